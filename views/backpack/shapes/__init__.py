"""The board of a level with shapes: treasure on a table, and bags of squares."""
