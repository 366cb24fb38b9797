"""The sea and all that is on it, as vectors."""
