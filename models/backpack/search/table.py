"""The dynamic programme for one pack, kept as a list of the loads that nothing lighter beats."""

from bisect import bisect_right
from typing import NamedTuple


class ValueTable(NamedTuple):
    """Rising weights, and for each the most value that so much room can hold."""

    weights: list[int]
    values: list[int]

    def best(self, room: int) -> int:
        """The most that fits this room."""
        return self.values[bisect_right(self.weights, room) - 1]

    def merged(self, other: "ValueTable", weight: int, value: int, capacity: int) -> "ValueTable":
        """The better of this table, and of the other one with one more piece."""
        fitting = bisect_right(other.weights, capacity - weight)
        loads = self.weights + [load + weight for load in other.weights[:fitting]]
        worths = self.values + [worth + value for worth in other.values[:fitting]]
        weights = [0]
        values = [worths[0]]
        for entry in sorted(range(len(loads)), key=loads.__getitem__):
            if worths[entry] > values[-1]:
                weights.append(loads[entry])
                values.append(worths[entry])
        return ValueTable(weights, values)

    def thinned(self, longest: int) -> "ValueTable":
        """Half the entries, if it is too long. It may then promise too much, but never too little.

        Each value that is kept moves down to its lighter neighbour's weight.
        """
        if len(self.weights) <= longest:
            return self
        return ValueTable(self.weights[::2], [*self.values, self.values[-1]][1::2])
