"""Makes a new store from the pages of our own damaged file, and says which games lost moves."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from models.play.game import Game
from models.store import schema
from models.store.contents import StoredGame
from models.store.database import Database
from models.store.history import HistoryEntry
from models.store.raw_pages import raw_rows
from models.words import plural, tr

GameNamed = Callable[[str], type[Game[Any]]]
"""Finds a game's class by its name, or raises LookupError."""

_FEWEST_GAME_COLUMNS = 15
_EARLIEST_TIME = 1000
"""Where an award has its stars, an index of the same shape has a time."""
_UNCOUNTED = -1
_MOST_TITLES = 3
_EARNED = """
    SELECT game, level_id, stars FROM games
    WHERE level_id != '' AND won AND stars IN (0, 1, 2, 3)"""


def salvage(damaged: Path, database: Database, game_named: GameNamed) -> list[str]:
    """Fill a new database. Returns what was lost, in a sentence for each kind of loss."""
    rows = _rows_by_table(damaged)
    garbled = set()
    with database.writing() as sql:
        for table in ("games", *schema.CHECKSUMMED, "settings"):
            width = len(schema.columns_of(sql, table))
            add = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * width)})"
            # The rows of an earlier version lack the later columns.
            for row in ((*row, *[None] * width)[:width] for row in rows[table]):
                if table not in schema.CHECKSUMMED or schema.is_intact(row):
                    sql.execute(add, row)
                    continue
                garbled.add(table)
                if table == "drafts":  # One with a wrong letter is better than none.
                    sql.execute(add, (*row[:-1], None))
        _list_unlisted(database, rows)
        for statement in schema.UPDATE_OLD_ROWS:
            sql.execute(statement)
        nameless = sql.execute("DELETE FROM starts WHERE id NOT IN (SELECT id FROM games)").rowcount
        sql.execute("DELETE FROM events WHERE id NOT IN (SELECT id FROM starts)")
        listed = sql.execute("SELECT id, events FROM games").fetchall()
        losses = [_repair(database, play_id, events, game_named) for play_id, events in listed]
        for game, level_id, stars in sql.execute(_EARNED).fetchall():
            database.award(game, level_id, stars)
    titles = [title for title in losses if title is not None] + [tr("Untitled")] * nameless
    return list(_report(titles, garbled))


def _report(titles: list[str], garbled: set[str]) -> Iterator[str]:
    if titles:
        yield plural(
            len(titles),
            "{count} game is cut short or cannot be read: {titles}",
            "{count} games are cut short or cannot be read: {titles}",
            titles=", ".join(titles[:_MOST_TITLES]) + ("…" if titles[_MOST_TITLES:] else ""),
        )
    if "awards" in garbled:
        yield tr("Some stars were unreadable, and have been worked out again from History.")
    if "drafts" in garbled:
        yield tr("Part of a draft is garbled.")


def _rows_by_table(path: Path) -> defaultdict[str, list[tuple[Any, ...]]]:
    """The file's rows. Their shapes tell our tables and indexes apart."""
    rows = defaultdict[str, list[tuple[Any, ...]]](list)
    for rowid, values in raw_rows(path):
        match rowid, values:
            case int(), (str(), str(), _, str(), *_) if len(values) >= _FEWEST_GAME_COLUMNS:
                rows["games"].append(values)
            case int(), (str(), str(), str()) | (str(), str(), str(), int()):
                rows["starts"].append(values)
            case int(), (str(), str(), str(), str(), str(), int(), _, *_):
                rows["drafts"].append(values)
            case None, (str(), int(), str(), *_):
                rows["events"].append(values)
            case None, (str(), str(), int(stars), *_) if stars < _EARLIEST_TIME:
                rows["awards"].append(values)
            case None, (str(), str()):
                rows["settings"].append(values)
            case None, (str(), str(), int() | float(), int()):
                rows["games_by_level"].append(values)
            case None, (str(), int()):
                rows["ids"].append(values)
    return rows


def _list_unlisted(database: Database, rows: defaultdict[str, list[tuple[Any, ...]]]) -> None:
    """A game's row only sums it up. If that is lost, the indexes still say which game it is."""
    indexed = {rowid: rest for *rest, rowid in rows["games_by_level"]}
    unlisted = {row[0] for row in rows["starts"]} - {row[0] for row in rows["games"]}
    for play_id, rowid in rows["ids"]:
        if play_id in unlisted and rowid in indexed:
            game, level_id, updated = indexed[rowid]
            title = tr("Recovered game")
            entry = HistoryEntry(play_id, game, title, level_id, updated, False, "", None)
            database.summarise(entry, _UNCOUNTED)
            # It is then put in order by its time, as an old row is.
            database.sql.execute("UPDATE games SET sequence = NULL WHERE id = ?", (play_id,))


def _repair(database: Database, play_id: str, listed: int, game_named: GameNamed) -> str | None:
    """Keep a game as far as its events run without a gap. Returns its title if any are lost."""
    sql = database.sql
    found = dict(sql.execute("SELECT number, event FROM events WHERE id = ?", (play_id,)))
    kept = next(number for number in count() if number not in found)
    entry = database.entry(play_id)
    if entry is None or kept == listed == len(found):
        return None
    sql.execute("DELETE FROM events WHERE id = ? AND number NOT BETWEEN 0 AND ?", (play_id, kept))
    for level, options in sql.execute("SELECT level, options FROM starts WHERE id = ?", (play_id,)):
        game = StoredGame(entry, level, options, tuple(found[n] for n in range(kept)))
        with suppress(Exception):  # A garbled record can break a game's rules in any way.
            play = game.replayed(game_named(entry.game))
            now = HistoryEntry.of(play, entry.updated, entry.sequence)
            entry = now._replace(result=entry.result or now.result, set_aside=entry.set_aside)
    database.summarise(entry, kept)
    is_whole = listed == _UNCOUNTED and 0 < kept == len(found)
    return None if is_whole else entry.title
