"""Where rooms and corridors go when a map is drawn."""
