"""Backing up, and adding another store's games."""

import shutil
import sqlite3
import threading
from contextlib import closing

import pytest

from models.files.draft import SavedDraft
from models.play.record import Target
from models.store import schema
from models.store.contents import Changes
from models.store.other_stores import back_up, compare, save_elsewhere
from tests.controllers.journeys import INPUTS
from tests.models.counting import Counting, counted
from tests.models.store.test_damage import RELEASE_2, flip
from tests.models.store.test_store import positions, sql
from tests.models.store.test_the_file import move


@pytest.fixture
def copies(opened, tmp_path):
    """Two stores, each with the same game in hand."""
    ours, play = opened(), counted(1)
    ours.save(play)
    (tmp_path / "other").mkdir()
    back_up(ours, Changes(), tmp_path / "other" / "recess.db")
    theirs = opened(tmp_path / "other")
    return ours, play, theirs, theirs.load(play.id, Counting)


@pytest.mark.parametrize(
    ("our_moves", "their_moves", "games", "extended", "merged"),
    [
        ([], [2, 3], 1, 1, [[1, 2, 3]]),
        ([2, 3], [2], 0, 0, [[1, 2, 3]]),
        ([2], [2], 0, 0, [[1, 2]]),
        ([2, 3], [4, 3], 1, 0, [[1, 2, 3], [1, 4, 3]]),
    ],
    ids=["further on", "behind", "the same", "continued differently"],
)
def test_a_game_is_extended_or_else_both_are_kept(
    opened, copies, our_moves, their_moves, games, extended, merged
):
    ours, play, theirs, twin = copies
    for number in our_moves:
        move(ours, play, number)
    for number in their_moves:
        move(theirs, twin, number)
    before = ours.path.read_bytes(), theirs.path.read_bytes()
    found = compare(ours, theirs.path)
    assert (len(found.changes.games), found.extended_games) == (games, extended)
    assert (ours.path.read_bytes(), theirs.path.read_bytes()) == before
    ours.add(found.changes)
    assert positions(ours) == positions(opened()) == merged
    assert not compare(ours, theirs.path).changes


def test_stars_and_drafts_come_along_but_not_another_players_settings(copies):
    ours, _, theirs, _ = copies
    won = counted(10, level_id="campaign/ten")
    won.set_target(Target(1))
    theirs.save(won)
    theirs.delete([won.id])
    theirs.remember("theme", "paper")
    theirs.keep_draft(SavedDraft("draft", "counting", "work", "/a/file", "1:2", True, 1.5))
    found = compare(ours, theirs.path)
    ours.add(found.changes)
    assert (found.stars, ours.stars("counting")) == (3, {"campaign/ten": 3})
    assert [(draft.text, draft.path) for draft in ours.drafts("counting")] == [("work", "")]
    assert (ours.setting("theme", ""), bool(compare(ours, theirs.path).changes)) == ("", False)


@pytest.mark.parametrize(("file", "games"), [(INPUTS.parent / "store-v1.db", 7), (RELEASE_2, 11)])
def test_the_games_of_each_release_can_be_added(opened, tmp_path, file, games):
    store, copy = opened(), shutil.copy(file, tmp_path / "old.db")
    store.add(compare(store, copy).changes)
    assert (len(opened().entries()), copy.read_bytes()) == (games, file.read_bytes())


def test_a_damaged_copy_gives_what_it_can(copies):
    ours, _, theirs, _ = copies
    theirs.save(counted(5, 4))
    flip(theirs.path, b'"add", 4')
    found = compare(ours, theirs.path)
    ours.add(found.changes)
    assert (found.damaged, positions(ours), ours.notices) == (True, [[1], [5]], [])


@pytest.mark.parametrize(
    "script",
    [
        "CREATE TABLE logins (site, name, password); INSERT INTO logins VALUES ('a', 'b', 'c')",
        "CREATE TABLE games (id, home, away); PRAGMA user_version = 3",
        "PRAGMA user_version = 1",
    ],
)
def test_a_database_that_is_not_ours_is_neither_read_nor_written(opened, tmp_path, script):
    with closing(sqlite3.connect(file := tmp_path / "theirs.db")) as connection:
        connection.executescript(script)
    before = file.read_bytes()
    with pytest.raises(schema.NotAStore):
        compare(opened(), file)
    with pytest.raises(schema.NotAStore):
        save_elsewhere(Changes(settings={"a": "1"}), file)
    assert file.read_bytes() == before


def test_a_newer_store_is_not_merged(copies):
    ours, _, theirs, _ = copies
    sql(theirs.path.parent, f"PRAGMA user_version = {schema.VERSION + 1}")
    with pytest.raises(schema.NewerStore):
        compare(ours, theirs.path)


def test_backups_made_while_another_copy_moves_are_all_whole(opened, tmp_path):
    store, other, play, done = opened(), opened(), counted(0), threading.Event()
    other.save(play)

    def keep_moving():
        while not done.wait(0.001):
            move(other, play, 0)

    mover = threading.Thread(target=keep_moving)
    mover.start()
    try:
        for number in range(15):
            (tmp_path / str(number)).mkdir()
            back_up(store, Changes(), tmp_path / str(number) / "recess.db")
    finally:
        done.set()
        mover.join()
    for number in range(15):
        backup = opened(tmp_path / str(number))
        assert (len(positions(backup)), backup.notices) == (1, [])


def test_a_backup_has_what_could_not_be_saved_and_never_replaces_the_store(opened, tmp_path):
    store = opened()
    store.save(counted(1))
    with closing(sqlite3.connect(store.path, isolation_level=None)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        store.save(counted(2))
        back_up(store, store.writer.pending, tmp_path / "recess.db")
    assert positions(opened(tmp_path)) == [[1], [2]]
    with pytest.raises(OSError, match="the file that was to be backed up"):
        back_up(store, Changes(), store.path)
