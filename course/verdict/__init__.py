"""A verdict on any table: `course.evaluate` and `course evaluate`. docs/evaluate.md gives its rules."""
