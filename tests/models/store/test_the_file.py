"""The store is one file, which may be copied, replaced, deleted, locked or on a slow disk."""

import shutil
import sqlite3
import threading
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from models.store.connection import uri_of
from models.store.database import Database
from models.store.other_stores import compare
from models.store.store import StoreBusy
from tests.controllers.journeys import INPUTS
from tests.models.counting import Add, Counting, counted
from tests.models.store.test_store import positions, removable


def move(store, play, number):
    play.make(Add(number))
    store.save(play)


def test_a_copy_of_the_one_file_is_whole_while_recess_is_open(opened, home, tmp_path):
    store = opened()
    for number in range(1, 6):
        store.save(counted(number))
    assert [file.name for file in home.iterdir()] == ["recess.db"]
    shutil.copy(home / "recess.db", tmp_path)
    assert positions(opened(tmp_path)) == [[1], [2], [3], [4], [5]]


@pytest.mark.parametrize("damaged", [False, True])
def test_a_version_1_store_is_taken_over_with_its_log(opened, home, tmp_path, damaged):
    home.mkdir()
    shutil.copy(INPUTS.parent / "store-v1.db", old := tmp_path / "recess.db")
    with closing(sqlite3.connect(old, isolation_level=None)) as sql:
        sql.execute("PRAGMA journal_mode = WAL")
        sql.execute("INSERT INTO awards VALUES ('rush', 'campaign/in-the-log', 2)")
        draft = '{"text": "1 CSE231", "path": "", "unsaved": true}'
        sql.execute("INSERT OR REPLACE INTO settings VALUES ('rush.draft', ?)", (draft,))
        for name in ("recess.db", "recess.db-wal"):  # As a kill leaves them.
            shutil.copy(tmp_path / name, home)
    if damaged:
        (home / "recess.db").write_bytes(bytes(4096) + (home / "recess.db").read_bytes()[4096:])
    store = opened()
    assert store.stars("rush") == {"campaign/first-bell": 3, "campaign/in-the-log": 2}
    assert [(d.text, d.unsaved) for d in store.drafts("rush")] == [("1 CSE231", True)]
    assert (len(store.entries()), len(store.notices)) == (7, damaged)
    assert not (home / "recess.db-wal").exists()


@removable
def test_a_deleted_store_is_put_back_with_the_game_in_hand(opened, home):
    store, play = opened(), counted(1)
    store.save(counted(7))
    store.save(play)
    shutil.rmtree(home)
    move(store, play, 2)
    assert positions(opened()) == [[1, 2], [7]]
    assert ["deleted" in notice for notice in store.notices] == [True]


@pytest.mark.parametrize(
    "how", ["copied over it", pytest.param("renamed over it", marks=removable)]
)
@pytest.mark.parametrize("backup", ["of this store", "of another"])
def test_a_replaced_store_keeps_its_games_and_gets_the_game_in_hand(
    opened, home, tmp_path, how, backup
):
    store, play = opened(), counted(1)
    first = store if backup == "of this store" else opened(tmp_path / "other")
    first.save(counted(7))
    first.save(play if first is store else counted(1))
    shutil.copy(first.path, copy := tmp_path / "backup.db")
    store.save(counted(9))
    move(store, play, 2)
    (shutil.copyfile if how == "copied over it" else shutil.move)(copy, store.path)
    store.refresh()  # No further move is needed.
    assert positions(opened()) == [[1], [1, 2], [7]][first is store :]
    assert ["replaced" in notice for notice in store.notices] == [True]
    if how == "renamed over it":
        store.add(compare(store, home / "recess-replaced-1.db").changes)
        assert [9] in positions(store)


def test_another_copys_writing_is_no_news(opened):
    one, other = opened(), opened()
    for number in range(1, 4):
        one.save(counted(number))
        other.save(counted(number, 1))
    one.refresh()
    assert (len(one.entries()), one.notices, other.notices) == (6, [], [])


def test_a_game_that_one_copy_deletes_and_both_go_on_with_is_two_games(opened):
    one, other, play = opened(), opened(), counted(1)
    one.save(play)
    twin = other.load(play.id, Counting)
    move(one, play, 2)
    other.delete([play.id])
    move(other, twin, 3)
    move(one, play, 4)
    assert positions(opened()) == [[1, 2, 4], [1, 3]]


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\server\homes\ana\r.db"), "file:////server/homes/ana/r.db?mode=ro"),
        (PureWindowsPath(r"C:\Users\é #\r.db"), "file:///C:/Users/%C3%A9%20%23/r.db?mode=ro"),
        (PurePosixPath("/home/ana/r.db"), "file:///home/ana/r.db?mode=ro"),
    ],
)
def test_no_folder_is_taken_for_an_authority(path, uri):
    assert uri_of(path, "mode=ro") == uri
    with pytest.raises(sqlite3.OperationalError, match="unable to open"):
        sqlite3.connect(uri, uri=True)


@pytest.mark.parametrize("lock", ["IMMEDIATE", "EXCLUSIVE"])
def test_under_another_programs_lock_the_games_are_still_listed_and_later_saved(opened, lock):
    store, play = opened(), counted(1)
    store.save(counted(7))
    store.entries()
    with closing(sqlite3.connect(store.path, isolation_level=None)) as sql:
        sql.execute(f"BEGIN {lock}")
        move(store, play, 2)
        assert ("locked" in store.trouble, len(store.entries())) == (True, 2)
    store.refresh()
    assert (store.trouble, positions(opened())) == ("", [[1, 2], [7]])


def test_a_disk_that_hangs_holds_nothing_up_and_loses_nothing(opened, monkeypatch):
    old, play, freed, write = counted(7), counted(1), threading.Event(), Database.write
    opened().save(old)
    store, told = opened(timeout=0.001), []
    with monkeypatch.context() as patch:
        patch.setattr(Database, "write", lambda *args: freed.wait(30) and write(*args))
        for number in (2, 3):
            move(store, play, number)
            store.remember("last", number)
        store.when_saved(play, lambda: told.append(play.saved))
        store.poll()
        assert (store.behind, store.setting("last", 0), len(store.entries())) == (True, 3, 2)
        patch.setattr("models.store.writer.STUCK_SECONDS", 0)
        with pytest.raises(StoreBusy):
            store.load(old.id, Counting)
    assert told == []
    freed.set()
    store.flush()
    store.poll()
    assert told == [3]
    assert (positions(opened()), opened().setting("last", 0)) == ([[1, 2, 3], [7]], 3)
