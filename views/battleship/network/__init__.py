"""The lobby, and what a network game adds to Battleship's page."""
