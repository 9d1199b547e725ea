"""Things to move. Each function returns an Explorer: controls, and a figure that follows them."""
