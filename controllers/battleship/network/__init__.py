"""Battleship between two computers: the sockets, the lobby, and their hold on the game page."""
