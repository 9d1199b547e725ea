"""Drawing code that is too long for a lesson. Each function returns a matplotlib Figure."""
