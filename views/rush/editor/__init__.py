"""The page of Rush's editor."""
