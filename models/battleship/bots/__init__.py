"""How the computer hides its ships, and how it aims."""
