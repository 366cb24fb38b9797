"""The parts that make a game a puzzle: its levels, their solving, editing and printing."""
