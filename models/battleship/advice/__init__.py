"""The coach: grades for shots, the reasons for them, and a word on hiding."""
