"""What a player's results add up to."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import NamedTuple

from models.store.history import HistoryEntry


class Statistics(NamedTuple):
    """The figures for one game. ``scores`` has each series' scores, oldest first."""

    played: int
    won: int
    streak: int
    longest_streak: int
    scores: Mapping[str, list[float]]
    wasted: list[float]
    """The shots wasted in the games that were graded, oldest first."""

    @classmethod
    def of(cls, entries: Iterable[HistoryEntry]) -> "Statistics":
        """Add up entries given newest first.

        Scores and streaks count only games without help. One between two people breaks no streak.
        """
        results = [entry.result for entry in entries if entry.result][::-1]
        unaided = [result for result in results if not result.hinted]
        wins = [result.won for result in unaided if result.won is not None]
        runs = [len(list(run)) if won else 0 for won, run in groupby(wins)] or [0]
        scores: dict[str, list[float]] = {}
        for result in unaided:
            if result.score is not None:
                scores.setdefault(result.series, []).append(result.score)
        wasted = [result.wasted for result in unaided if result.wasted is not None]
        won = sum(bool(result.won) for result in results)
        return cls(len(results), won, runs[-1], max(runs), scores, wasted)

    @property
    def bests(self) -> dict[str, float]:
        """The lowest score of each series."""
        return {series: min(scores) for series, scores in self.scores.items()}
