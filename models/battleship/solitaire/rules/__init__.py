"""A puzzle, the marks on it, and the rules that they can break."""
