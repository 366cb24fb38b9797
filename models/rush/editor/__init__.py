"""The changes that the editor makes to a map."""
