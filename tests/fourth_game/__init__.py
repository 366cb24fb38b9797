"""Stairs: a fourth game, made by the recipe in docs/architecture.md and nothing else."""
