"""Which loads some items can make, kept as the bits of one integer.

Bit w says that some of the items weigh exactly w. One more item can be left out or put in, so it
adds a copy of the bits, shifted by its weight.
"""

from collections.abc import Sequence

from models.backpack.search.instance import Work

BITS_IN_A_TURN = 600_000


def subset_sums(weights: Sequence[int], limit: int) -> Work[list[int]]:
    """For each n, the loads up to the limit that ``weights[n:]`` can make."""
    limit = min(limit, sum(weights))
    allowed = (2 << limit) - 1
    sums = [1]
    for count, weight in enumerate(reversed(weights), 1):
        sums.append((sums[-1] | sums[-1] << weight) & allowed if weight <= limit else sums[-1])
        if count % (BITS_IN_A_TURN // (3 * limit + 1) + 1) == 0:
            yield None
    return sums[::-1]


def fullest(sums: int, room: int) -> int:
    """The heaviest of these loads that fits the room."""
    if sums.bit_length() > room:
        sums &= (2 << room) - 1
    return sums.bit_length() - 1
