"""The player's record against each rival, from the series that results are filed under."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from models.battleship.battle.setup import FRIEND, Setup
from models.battleship.bots.roster import OPPONENTS, Opponent
from models.battleship.rules.rule_sets import RULE_SET_TITLES, STANDARD
from models.play.record import Result
from models.words import plural, tr, tr_noop

CLASSIC = tr_noop("Classic")
"""Classic's series, and its key among the records."""


class Record(NamedTuple):
    """Battles won and lost without help."""

    won: int = 0
    lost: int = 0


def series_of(setup: Setup) -> str:
    """The series of a battle, such as ``Density`` or ``Density quick``. These are stored keys."""
    if setup.classic:
        return CLASSIC
    if setup.bot:
        return tr_noop("Your bots")
    if setup.opponent == FRIEND:
        return tr_noop("Two players")
    return _key(setup.opponent, setup.rule_set.name)


def series_title(series: str) -> str:
    """What the window calls a series."""
    if series not in _rivals():
        return tr(series)
    rival, rule_set = _rivals()[series]
    if rule_set == STANDARD.name:
        return tr(rival.title)
    return tr("{rival}, {rules}", rival=tr(rival.title), rules=tr(RULE_SET_TITLES[rule_set]))


def score_in_words(score: float, series: str) -> str:
    """A best score, as History tells of it."""
    return plural(round(score), "{count} shot ({rival})", "{count} shots ({rival})", rival=series)


def records(results: Iterable[Result]) -> dict[str, Record]:
    """The record in Classic, and by each opponent's name the record in all rule sets together."""
    names = {series: rival.name for series, (rival, _) in _rivals().items()} | {CLASSIC: CLASSIC}
    found = dict.fromkeys(names.values(), Record())
    for result in results:
        if (name := names.get(result.series)) and result.won is not None and not result.hinted:
            won, lost = found[name]
            found[name] = Record(won + result.won, lost + (not result.won))
    return found


def _key(opponent: str, rule_set: str) -> str:
    """The series for an opponent and a rule set, by their names."""
    rival = opponent.capitalize()
    return rival if rule_set == STANDARD.name else f"{rival} {rule_set}"


@cache
def _rivals() -> dict[str, tuple[Opponent, str]]:
    """The opponent and the rule set's name for every series of Fleet."""
    return {_key(each.name, name): (each, name) for each in OPPONENTS for name in RULE_SET_TITLES}
