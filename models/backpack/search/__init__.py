"""The inside of the solver: the multiple knapsack problem on whole numbers.

A set of items is an integer whose bit ``i`` stands for item ``i``. Every slow function is a
generator that yields None after each small, roughly equal piece of work. That lets several
searches take turns, and lets the caller stop at any moment.
"""
