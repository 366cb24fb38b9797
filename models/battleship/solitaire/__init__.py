"""Battleship solitaire: a hidden fleet, found by reasoning from the counts of its lines."""
