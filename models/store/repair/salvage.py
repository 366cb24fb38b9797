"""Takes what can be read from another store's file into ours, and rebuilds what follows from it."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from models.play.game import Game
from models.store.database import AWARD, Database
from models.store.history import HistoryEntry
from models.store.repair.raw_pages import raw_rows
from models.store.schema import DRAFTS_FROM_SETTINGS

GameNamed = Callable[[str], type[Game[Any]]]
"""Finds a game's class by its name, or raises LookupError."""

_GAME_COLUMNS = 17
_UNTITLED = "Recovered game"
_EARNED = "SELECT game, level_id, stars FROM games WHERE level_id != '' AND stars NOT NULL"


def take_in(database: Database, path: Path, game_named: GameNamed) -> int:
    """Add the file's games, stars, drafts and settings. Returns how many games were new."""
    rows = _rows_by_table(path)
    known = {play_id for (play_id,) in database.sql.execute("SELECT id FROM games")}
    with database.writing():
        for table in ("games", "starts", "events", "drafts", "settings"):
            for row in rows[table]:
                if row[0] not in known:
                    database.insert(table, row, conflict="IGNORE")
        # A version 1 store has its drafts among its settings.
        for statement in DRAFTS_FROM_SETTINGS:
            database.sql.execute(statement)
    # A game's row only sums it up. If that is lost, the indexes still say which game it is.
    summed_up = known | {row[0] for row in rows["games"]}
    indexed = {rowid: rest for *rest, rowid in rows["games_by_level"]}
    unlisted = {row[0] for row in rows["starts"]} - summed_up
    for play_id, rowid in rows["ids"]:
        if play_id in unlisted and rowid in indexed:
            game, level_id, updated = indexed[rowid]
            entry = HistoryEntry(play_id, game, _UNTITLED, level_id, updated, False, "", None)
            _sum_up(database, entry, game_named)
    with database.writing() as sql:
        sql.executemany(AWARD, rows["awards"] + sql.execute(_EARNED).fetchall())
        return int(sql.execute("SELECT count(*) FROM games").fetchone()[0]) - len(known)


def _rows_by_table(path: Path) -> defaultdict[str, list[tuple[Any, ...]]]:
    """The file's rows. No two of our tables and indexes have rows of the same shape."""
    rows = defaultdict[str, list[tuple[Any, ...]]](list)
    for rowid, values in raw_rows(path):
        match rowid, values:
            case int(), (str(), str(), str(), str(), *_) if len(values) in (15, 16, _GAME_COLUMNS):
                rows["games"].append((*values, None, None)[:_GAME_COLUMNS])
            case int(), (str(), str(), str()):
                rows["starts"].append(values)
            case int(), (str(), str(), str(), str(), str(), int(), _):
                rows["drafts"].append(values)
            case None, (str(), int(), str()):
                rows["events"].append(values)
            case None, (str(), str(), int()):
                rows["awards"].append(values)
            case None, (str(), str()):
                rows["settings"].append(values)
            case None, (str(), str(), int() | float(), int()):
                rows["games_by_level"].append(values)
            case None, (str(), int()):
                rows["ids"].append(values)
    return rows


def _sum_up(database: Database, entry: HistoryEntry, game_named: GameNamed) -> None:
    """List a game by what is known of it, and then by replaying it, if that can be done."""
    with database.writing():
        database.summarise(entry, 0)
    if stored := database.load(entry.id):
        with suppress(Exception):  # A garbled record can break a game's rules in any way.
            entry = HistoryEntry.of(stored.replayed(game_named(entry.game)), entry.updated)
        with database.writing():
            database.summarise(entry, len(stored.events))
