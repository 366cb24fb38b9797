"""Whichever page of a store is damaged, only that page's own rows are lost."""

import sqlite3
from contextlib import closing, suppress

import pytest

from models.files.draft import SavedDraft
from models.play.record import Target
from models.store.store import Store, UnreadableGame
from tests.models.counting import Counting, counted

PAGE = 4096
TABLES = ("games", "starts", "events", "awards", "settings", "drafts")


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """The bytes of a store in which every table has branches or long rows, and what it holds."""
    store, doomed = Store(tmp_path_factory.mktemp("sound")), counted(*[0] * 200)
    store.save(doomed)
    for number in range(60):
        play = counted(0, 0, 0, 10, title=f"Title {number:02}", level_id=f"campaign/{number:02}")
        play.set_target(Target(4))
        store.save(play)
    store.remember("theme", "paper")
    store.keep_draft(SavedDraft("draft", "counting", "a long draft " * 800, "", "", True, 1.5))
    store.delete([doomed.id])
    store.close()
    return store.path.read_bytes(), rows_of(store.path)


def rows_of(path):
    with closing(sqlite3.connect(path)) as sql:
        assert sql.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return {table: set(sql.execute(f"SELECT * FROM {table}")) for table in TABLES}


def is_on(page, table, row):
    """Whether a row is on a page, going by the bytes that it begins with."""
    if table == "events":
        number = b"" if row[1] < 2 else bytes([row[1]])
        return row[0].encode() + number + row[2].encode() in page
    if table == "drafts":
        return b"a long draft " in page
    return (row[0] + row[1]).encode() in page


def mended(opened, folder, data):
    folder.mkdir()
    (folder / "recess.db").write_bytes(data)
    store = opened(folder)
    # The damage is met as a player would meet it.
    for entry in store.entries():
        store.entries(game=entry.game, level_id=entry.level_id)
        with suppress(UnreadableGame):
            store.load(entry.id, Counting)
    store.to_continue("counting"), store.stars("counting"), store.drafts("counting")
    store.setting("theme", ""), store.entries(game="counting", over=True)
    store.keep_draft(SavedDraft("new", "counting", "x" * 2 * PAGE, "", "", True, 2.5))
    return store


def test_each_page_in_turn(opened, tmp_path, sound):
    data, before = sound
    assert len(data) > 15 * PAGE
    for at in range(0, len(data), PAGE):
        page = data[at : at + PAGE]
        store = mended(opened, tmp_path / str(at), data[:at] + bytes(PAGE) + data[at + PAGE :])
        if not store.notices and b"a long draft " in page:
            continue  # Nothing shows that the end of a long text is blank.
        after = rows_of(store.path)
        lost = {table: before[table] - after[table] for table in TABLES}
        hit = {row[0] for t in ("starts", "events") for row in lost[t] if is_on(page, t, row)}
        for table in ("starts", "events", "settings", "drafts"):
            assert all(row[0] in hit or is_on(page, table, row) for row in lost[table]), (at, table)
        # A game's row is worked out again, but for its title, and the stars from the games.
        untitled = [
            {row[:2] + row[3:18] for row in rows["games"] if row[0] not in hit}
            for rows in (before, after)
        ]
        assert (untitled[0], before["awards"]) == (untitled[1], after["awards"]), at
        assert (f"{len(hit)} games are cut short" in "".join(store.notices)) == bool(hit), at
        store.close()


def test_a_store_with_its_end_cut_off_gives_up_the_rest(opened, tmp_path, sound):
    data, before = sound
    store = mended(opened, tmp_path / "cut", data[:-PAGE])
    after = rows_of(store.path)
    assert (len(store.notices), len(store.entries())) == (1, 60)
    assert all(is_on(data[-PAGE:], t, row) for t in TABLES for row in before[t] - after[t])


def test_a_game_that_lost_its_latest_moves_opens_without_them(opened, home):
    store, play = opened(), counted(1, 2, 3)
    store.save(play)
    with closing(sqlite3.connect(store.path)) as sql, sql:
        sql.execute("DELETE FROM events WHERE number = 1")
    assert store.load(play.id, Counting).game.added == [1]


def test_a_disk_too_full_to_salvage_is_tried_again_later(opened, home, sound):
    resource = pytest.importorskip("resource")
    home.mkdir()
    (home / "recess.db").write_bytes(damaged := sound[0][:-PAGE])
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (14 * PAGE, limits[1]))
    try:
        store = opened()
        store.save(counted(1))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert "not being saved" in store.trouble
    assert {file.name: file.read_bytes() for file in home.iterdir()} == {"recess.db": damaged}
    store.refresh()
    assert (store.trouble, len(store.notices), len(opened().entries())) == ("", 1, 61)
