"""The coach's side of the review."""
