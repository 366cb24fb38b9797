"""Marking students' solvers, which needs the game, its solver and its generator."""
