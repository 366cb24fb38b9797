"""The results of a trial, and the statistics of them."""

import statistics
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from math import sqrt


class Scores:
    """The length of each game, and the time of each move."""

    def __init__(self) -> None:
        self.shots: list[int] = []
        self.wasted: list[float] = []
        """The shots wasted in each game that the coach has graded, if any."""
        self._microseconds: Counter[int] = Counter()

    def add(self, seconds: Sequence[float], counts_as: int | None = None) -> None:
        """Add a game, given how long each of its shots took. It may count as more shots."""
        self.shots.append(counts_as or len(seconds))
        self._microseconds.update([round(each * 1e6) for each in seconds])

    @property
    def mean(self) -> float:
        """The mean shots to win."""
        return statistics.fmean(self.shots)

    @property
    def stderr(self) -> float:
        """The standard error of the mean, or 0 for a single game, which shows no spread."""
        games = len(self.shots)
        return statistics.stdev(self.shots) / sqrt(games) if games > 1 else 0.0

    @property
    def median(self) -> float:
        """The shots of the middle game."""
        return statistics.median(self.shots)

    def histogram(self, width: int = 1) -> dict[int, int]:
        """How many games fall in each band of this width, by the band's lowest number of shots."""
        bands = Counter(shots // width * width for shots in self.shots)
        return {low: bands[low] for low in range(min(bands), max(bands) + 1, width)}

    def series_means(self, series: int) -> list[float]:
        """The mean of the first games of each series, of the second games, and so on."""
        return [
            statistics.fmean(self.shots[n::series]) for n in range(min(series, len(self.shots)))
        ]

    @property
    def timed(self) -> bool:
        """Whether any move has been made."""
        return bool(self._microseconds)

    @property
    def mean_move_ms(self) -> float:
        """The mean time for a move."""
        moves = self._microseconds
        return sum(time * count for time, count in moves.items()) / moves.total() / 1000

    def move_ms(self, share: float) -> float:
        """The time within which this share of the moves were made."""
        times = sorted(self._microseconds)
        so_far = list(accumulate(self._microseconds[time] for time in times))
        return times[bisect_left(so_far, share * so_far[-1])] / 1000


def evenly_by_length(lengths: Sequence[int], most: int) -> list[int]:
    """Which games to grade: all, or so many from the shortest to the longest, evenly spread.

    Waste goes with length, so such a stratified sample is far steadier than a random one.
    """
    games = sorted(range(len(lengths)), key=lengths.__getitem__)
    count = min(most, len(games))
    return [games[(2 * n + 1) * len(games) // (2 * count)] for n in range(count)]
