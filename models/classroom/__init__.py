"""Running the programs that students write, for any game, each in a process of its own."""
