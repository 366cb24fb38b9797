"""``recess league``: from a class's download to its marks."""
