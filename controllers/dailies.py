"""A game's daily levels: finding the game of a day, and what counts over all the tries at it."""

from typing import Any

from controllers.services import Services
from models.play import daily
from models.play.boast import Effort
from models.play.daily import Daily
from models.play.play import Play
from models.store.settings import hinted


def begun(services: Services, game: str, level: Daily) -> str | None:
    """The id of the play to go on with. For a past day, one that was begun late."""
    level_id = level.late_id if level.day < services.today() else level.id
    latest = services.store.entries(game=game, level_id=level_id, limit=1)
    return latest[0].id if latest else None


def count_hints(services: Services, play: Play[Any]) -> None:
    """A hint in any try at a daily game counts in all, even if that try is not kept."""
    if level := Daily.of(play.start):
        store, flag = services.store, hinted(play.start.game, level.id)
        if store.setting(*flag) and not play.game.over:
            play.note_hint()
        elif play.hinted and not store.setting(*flag):
            store.remember(flag.key, True)


def effort(services: Services, play: Play[Any], earlier: Effort) -> Effort:
    """What a result took: every stored try at a daily level, or else this and ``earlier`` ones."""
    level, store, game = Daily.of(play.start), services.store, play.start.game
    if level is None:
        return earlier.and_then(play)
    tries = [e for key in (level.id, level.late_id) for e in store.entries(game=game, level_id=key)]
    others = [entry.seconds for entry in tries if entry.id != play.id]
    days = daily.streak(store.stars(game), level.day) if play.start.level_id == level.id else 0
    return Effort(len(others), sum(others), days).and_then(play)


def praise(services: Services, play: Play[Any]) -> None:
    """At the end of one of today's games, say how long the streak now is."""
    level, today = Daily.of(play.start), services.today()
    if level and level.day == today:
        days = daily.streak(services.store.stars(play.start.game), today)
        services.notify(f"Today is done. Days in a row: {days}.", bad=False)
