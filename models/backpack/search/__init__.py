"""The inside of the solver: the multiple knapsack problem on whole numbers.

A set of items is an integer whose bit ``i`` stands for item ``i``. Every slow function is a
generator that yields None after each small, roughly equal piece of work. That lets several
searches take turns, and lets the caller stop at any moment.

Three searches share the best packing so far and a bound; when the two meet, the best is proven.
``pooled`` chooses items as if for one big pack, which suits roomy packs. ``priced`` puts a price on
each item and lets each pack choose alone, which suits packs of two or three items. ``refill``
only finds a good packing early. With twists or shapes ``branch_and_bound`` searches alone,
and asks ``tiling``, an exact-cover search, whether each load fits.
"""
