"""``recess solve``, for each puzzle."""
