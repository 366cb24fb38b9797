"""Store files other than our own: adding their games, and backing up. Any call may be slow."""

import sqlite3
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from models.play.play import MOST_STARS, new_id
from models.store import schema
from models.store.connection import (
    DAMAGE,
    connect,
    connect_as_found,
    copy_to_file,
    replacing,
    temporary_copy,
)
from models.store.contents import Changes
from models.store.database import Database
from models.store.store import Store
from models.store.store_file import StoreFile
from models.words import tr

_FIRST_COLUMNS = {
    "games": ["id", "game", "title"],
    "starts": ["id", "level", "options"],
    "events": ["id", "number", "event"],
}


class Additions(NamedTuple):
    """What another store has that ours lacks."""

    changes: Changes
    extended_games: int
    """How many of the games are ours already, with fewer moves."""
    stars: int
    levels: int
    """How many days and levels it has finished without a star, and we have not."""
    damaged: bool


def compare(store: Store, path: Path) -> Additions:
    """What a file would add. It is left untouched. Raises one of ``FAULTS``."""
    _check_is_a_store(path)
    with temporary_copy(path) as copy, closing(StoreFile(copy, store.game_named)) as file:
        theirs = file.use(_everything)
    return store.use_file(partial(_missing, theirs=theirs, damaged=bool(file.news)))


def back_up(store: Store, pending: Changes, path: Path) -> None:
    """Copy the store as of one moment, with what it has yet to write. Raises one of ``FAULTS``."""
    if path.resolve() == store.path.resolve():
        raise OSError(tr("it is the file that was to be backed up"))
    with replacing(path.resolve()) as temporary:
        store.use_file(lambda database: copy_to_file(database.sql, temporary))
        with closing(Database.open(temporary)) as database:
            # So that it is never taken for the file that it was made from.
            database.sql.execute("UPDATE generation SET number = random() / 4")
            database.write(pending)


def save_elsewhere(pending: Changes, path: Path) -> None:
    """Add what could not be written to another store. Raises one of ``FAULTS``."""
    if path.exists():
        _check_is_a_store(path)
    with closing(Database.open(path)) as database:
        database.write(pending)


def _check_is_a_store(path: Path) -> None:
    with suppress(*DAMAGE), closing(connect_as_found(path)) as sql:
        if _has_our_tables(sql):
            return
    if Path(f"{path}-wal").exists():  # A version 1 store may have even its tables in its log.
        with temporary_copy(path) as copy, suppress(*DAMAGE), closing(connect(copy)) as sql:
            if _has_our_tables(sql):
                return
    raise schema.NotAStore


def _has_our_tables(sql: sqlite3.Connection) -> bool:
    """Views and triggers are programs, which no store of ours has."""
    kinds = {kind for (kind,) in sql.execute("SELECT type FROM sqlite_master")}
    return kinds <= {"table", "index"} and all(
        schema.columns_of(sql, table)[:3] == columns for table, columns in _FIRST_COLUMNS.items()
    )


def _everything(database: Database) -> Changes:
    """Its games and stars, and the drafts with work in them. Settings are a player's own."""
    contents = database.contents(all_entries=True)
    return Changes(
        {play_id: game for play_id in contents.entries if (game := database.load(play_id))},
        contents.awards,
        {key: value for key, value in contents.settings.items() if key.startswith("hinted/")},
        {key: draft for key, draft in contents.drafts.items() if draft.unsaved},
    )


def _missing(database: Database, theirs: Changes, *, damaged: bool) -> Additions:
    ours = database.contents(all_entries=False)
    settings = {key: value for key, value in theirs.settings.items() if key not in ours.settings}
    games = {}
    awards = {}
    drafts = {}
    extended = stars = levels = 0
    for key, game in theirs.games.items():
        _, held = database.place_for(game)
        if held < len(game.events):
            games[key] = game
            extended += held > 0
    for level, earned in theirs.awards.items():
        if MOST_STARS >= earned > ours.awards.get(level, -1):
            awards[level] = earned
            stars += earned - ours.awards.get(level, 0)
            levels += earned == 0
    texts = {draft.text for draft in ours.drafts.values()}
    for draft in theirs.drafts.values():
        if draft.text not in texts:
            # Under a new id, and tied to no file: its path may be one of somebody else's choosing.
            own = draft._replace(id=new_id(), path="", file_print="")
            drafts[own.id] = own
    return Additions(Changes(games, awards, settings, drafts), extended, stars, levels, damaged)
