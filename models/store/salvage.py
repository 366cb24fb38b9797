"""Makes a new store from the pages of our own damaged file, and says which games lost moves."""

from collections import Counter, defaultdict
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
from models.store.stored_text import read_text
from models.words import plural, tr

GameNamed = Callable[[str], type[Game[Any]]]
"""Finds a game's class by its name, or raises LookupError."""

_FEWEST_GAME_COLUMNS = 15
_EARLIEST_TIME = 1000
"""Where an award has its stars, an index of the same shape has a time."""
_UNCOUNTED = -1
_MOST_TITLES = 3
_GARBLED_LINES = f"""FROM games
    WHERE checksum != {schema.LINE_CHECKSUM} OR (checksum IS NULL AND sequence IS NOT NULL)"""
"""A line from an earlier version has neither a checksum nor a sequence."""
_EARNED = """
    SELECT game, level_id, stars FROM games
    WHERE level_id != '' AND won AND stars IN (0, 1, 2, 3)"""


def salvage(damaged: Path, database: Database, game_named: GameNamed) -> list[str]:
    """Fill a new database. Returns what was lost, in a sentence for each kind of loss."""
    rows = _rows_by_table(damaged)
    garbled = set()
    cut = set()
    with database.writing() as sql:
        for table in schema.CHECKSUMMED:
            width = len(schema.columns_of(sql, table))
            add = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * width)})"
            # The rows of an earlier version lack the later columns.
            for row in ((*row, *[None] * width)[:width] for row in rows[table]):
                if table == "games" or schema.is_intact(row):
                    sql.execute(add, row)
                    continue
                garbled.add(table)
                if table == "events":
                    cut.add(row[0])
                elif table == "drafts":  # One with a wrong letter is better than none.
                    sql.execute(add, row)
        if _list_again(database, rows):
            garbled.add("games")
        for statement in schema.UPDATE_OLD_ROWS:
            sql.execute(statement)
        nameless = sql.execute("DELETE FROM starts WHERE id NOT IN (SELECT id FROM games)").rowcount
        sql.execute("DELETE FROM events WHERE id NOT IN (SELECT id FROM starts)")
        listed = sql.execute("SELECT id, events FROM games").fetchall()
        losses = [_repair(database, key, events, key in cut, game_named) for key, events in listed]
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
    if "games" in garbled:
        yield tr("Part of History was unreadable, and has been worked out again from the moves.")
    if "settings" in garbled:
        yield tr("Some settings were unreadable, and are back at their defaults.")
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
                rows["ids_of_starts"].append((values[0], rowid))
            case int(), (str(), str(), str(), str(), str(), int(), _, *_):
                rows["drafts"].append(values)
            case None, (str(), int(), str(), *_):
                rows["events"].append(values)
            case None, (str(), str(), int(stars), *_) if stars < _EARLIEST_TIME:
                rows["awards"].append(values)
            case None, (str(), str()) | (str(), str(), int()):
                rows["settings"].append(values)
            case None, (str(), str(), int() | float(), int()):
                rows["games_by_level"].append(values)
            case None, (str(), int()):
                rows["ids"].append(values)
    return rows


def _list_again(database: Database, rows: defaultdict[str, list[tuple[Any, ...]]]) -> bool:
    """Give a blank line to each game whose own is lost or garbled. Returns whether any got one.

    A line only sums a game up, and the indexes also say which game it is. But nothing else has
    its title, so that is kept even from a garbled line.
    """
    sql = database.sql
    garbled = sql.execute(f"SELECT id, title, game, level_id, updated {_GARBLED_LINES}").fetchall()
    sql.execute(f"DELETE {_GARBLED_LINES}")
    titles = {play_id: read_text(title) for play_id, title, *_ in garbled}
    known = {play_id: rest for play_id, _, *rest in garbled}
    indexed = {rowid: rest for *rest, rowid in rows["games_by_level"]}
    ids = Counter(rows["ids"]) - Counter(rows["ids_of_starts"])
    known |= {play_id: indexed[rowid] for play_id, rowid in ids if rowid in indexed}
    unlisted = sql.execute("SELECT id FROM starts EXCEPT SELECT id FROM games")
    found = [play_id for (play_id,) in unlisted if play_id in known]
    for play_id in found:
        game, level_id, updated = known[play_id]
        title = titles.get(play_id, tr("Recovered game"))
        entry = HistoryEntry(play_id, game, title, level_id, updated, False, "", None)
        database.summarise(entry, _UNCOUNTED)
        # It is then put in order by its time, as an old row is.
        sql.execute("UPDATE games SET sequence = NULL WHERE id = ?", (play_id,))
    return bool(found)


def _repair(
    database: Database, play_id: str, listed: int, is_cut: bool, game_named: GameNamed
) -> str | None:
    """Keep a game as far as its events run without a gap. Returns its title if any are lost."""
    sql = database.sql
    found = dict(sql.execute("SELECT number, event FROM events WHERE id = ?", (play_id,)))
    kept = next(number for number in count() if number not in found)
    entry = database.entry(play_id)
    if entry is None or kept == listed == len(found):
        return None
    sql.execute("DELETE FROM events WHERE id = ? AND number NOT BETWEEN 0 AND ?", (play_id, kept))
    is_whole = False
    for level, options in sql.execute("SELECT level, options FROM starts WHERE id = ?", (play_id,)):
        game = StoredGame(entry, level, options, tuple(found[n] for n in range(kept)))
        with suppress(Exception):  # A garbled record can break a game's rules in any way.
            play = game.replayed(game_named(entry.game))
            now = HistoryEntry.of(play, entry.updated, entry.sequence)
            entry = now._replace(result=entry.result or now.result, set_aside=entry.set_aside)
            is_whole = listed == _UNCOUNTED and 0 < kept == len(found) and not is_cut
    database.summarise(entry, kept)
    return None if is_whole else entry.title
