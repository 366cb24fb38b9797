"""Battleship between two computers, without the sockets: bytes in, events and bytes out."""
