"""The coach: what each shot wasted and why, what to practise, and the lessons that teach it."""
