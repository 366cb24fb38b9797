"""Sets of small numbers held as integers: ``n`` is a member when bit ``n`` is 1.

``a & b`` is then an intersection and ``a.bit_count()`` a size, each in one step of Python.
"""

from collections.abc import Iterable, Iterator, Sequence


def bitset(numbers: Iterable[int]) -> int:
    """The set of these numbers."""
    bits = 0
    for number in numbers:
        bits |= 1 << number
    return bits


def members(bits: int) -> list[int]:
    """The numbers in a set, largest first."""
    numbers = []
    while bits:
        number = bits.bit_length() - 1
        numbers.append(number)
        bits ^= 1 << number
    return numbers


def ascending(bits: int) -> list[int]:
    """The numbers in a set, smallest first."""
    return members(bits)[::-1]


def union(sets: Sequence[int], chosen: int) -> int:
    """The union of ``sets[n]`` for every ``n`` in ``chosen``."""
    bits = 0
    for number in members(chosen):
        bits |= sets[number]
    return bits


def pack(sets: Iterable[int], limit: int) -> bytes:
    """Sets of numbers below ``limit`` as rows of bytes, all of one width."""
    width = (limit + 7) // 8
    return b"".join([bits.to_bytes(width, "little") for bits in sets])


def columns(rows: bytes, limit: int) -> Iterator[int]:
    """For each number below ``limit``, which of the packed rows hold it.

    A slice takes one byte from every row, ``translate`` turns each into the digit for one of its
    bits, and ``int`` reads the digits as binary. So no loop in Python visits the rows.
    """
    width = (limit + 7) // 8
    for number in range(limit):
        byte, bit = divmod(number, 8)
        if bit == 0:
            stripe = rows[byte::width][::-1]
        digits = (b"0" * (1 << bit) + b"1" * (1 << bit)) * (128 >> bit)
        yield int(stripe.translate(digits) or b"0", 2)
