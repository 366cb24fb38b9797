import sqlite3
import sys
import time
from contextlib import closing, suppress

import pytest

from models.play.record import Result, Target
from models.store import schema
from models.store.contents import RECENT
from models.store.history_csv import history_csv
from models.store.store import UnreadableGame
from tests.models.counting import Add, Counting, counted

removable = pytest.mark.skipif(
    sys.platform == "win32", reason="Windows keeps an open file in place"
)


def sql(home, statement):
    with closing(sqlite3.connect(home / "recess.db")) as connection, connection:
        return connection.execute(statement).fetchall()


def positions(store):
    return sorted(store.load(entry.id, Counting).game.added for entry in store.entries())


def test_a_game_comes_back_exactly_without_the_store_being_closed(opened):
    play = counted(1, 2, 3)
    play.undo()
    opened().save(play)
    back = opened().load(play.id, Counting)
    assert (back.start, back.game.added) == (play.start, [1, 2])
    back.redo()
    assert back.game.added == [1, 2, 3]


def test_each_move_appends_one_row(opened, home):
    store, play = opened(), counted()
    for moves in range(1, 4):
        play.make(Add(1))
        store.save(play)
        assert sql(home, "SELECT count(*) FROM events") == [(moves,)]


def test_a_game_that_was_only_looked_at_is_not_kept(opened):
    store, play = opened(), counted()
    play.set_target(Target(1))
    store.save(play)
    assert store.entries() == []


def test_the_second_copy_to_move_gets_its_own_game(opened):
    first, second, play = opened(), opened(), counted(1)
    first.save(play)
    twin = second.load(play.id, Counting)
    for _ in range(2):
        for store, game, number in ((first, play, 2), (second, twin, 3)):
            game.make(Add(number))
            store.save(game)
    assert positions(opened()) == [[1, 2, 2], [1, 3, 3]]


def test_a_game_deleted_by_another_copy_returns_whole_with_the_next_move(opened):
    store, play = opened(), counted(1)
    store.save(play)
    assert opened().delete([play.id])
    play.make(Add(2))
    store.save(play)
    assert positions(opened()) == [[1, 2]]


def test_a_superseded_game_stays_if_another_copy_has_moved_in_it(opened):
    store, other, old = opened(), opened(), counted(1)
    store.save(old)
    twin = other.load(old.id, Counting)
    twin.make(Add(2))
    other.save(twin)
    store.supersede(old, counted(4))
    assert positions(store) == [[1, 2], [4]]


def test_the_best_stars_outlive_deleted_history(opened):
    store = opened()
    for numbers in ((1, 4, 5), (10,), (2, 3, 5)):
        play = counted(*numbers, level_id="campaign/ten")
        play.set_target(Target(1))
        store.save(play)
    assert store.delete([entry.id for entry in store.entries()])
    assert (store.entries(), opened().stars("counting")) == ([], {"campaign/ten": 3})


def test_play_goes_on_where_no_folder_can_be_made_and_saving_catches_up(opened, tmp_path):
    obstacle = tmp_path / "file"
    obstacle.touch()
    store, play = opened(obstacle / "home"), counted(10, level_id="campaign/ten")
    play.set_target(Target(1))
    store.save(play)
    store.remember("theme", "paper")
    assert "not being saved" in store.trouble
    assert (positions(store), store.stars("counting")) == ([[10]], {"campaign/ten": 3})
    assert store.setting("theme", "") == "paper"
    obstacle.unlink()
    store.refresh()
    later = opened(obstacle / "home")
    assert (store.trouble, positions(later), later.setting("theme", "")) == ("", [[10]], "paper")


@pytest.mark.parametrize("from_the_start", [False, True])
def test_a_full_disk_loses_nothing(opened, from_the_start):
    resource = pytest.importorskip("resource")
    store, play = opened(), counted(1)
    store.save(play)
    if from_the_start:
        store.close()
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1, limits[1]))
    try:
        for _ in range(3):
            play.make(Add(2))
            store.save(play)
        trouble, meanwhile = store.trouble, positions(store)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert "not being saved" in trouble
    assert meanwhile == [[1, 2, 2, 2]]
    store.refresh()
    assert (store.trouble, store.notices, positions(opened())) == ("", [], [[1, 2, 2, 2]])


@removable
def test_a_store_deleted_during_play_is_made_again(opened, home):
    store, play = opened(), counted(1)
    store.save(play)
    for file in home.iterdir():
        file.unlink()
    play.make(Add(2))
    store.save(play)
    assert positions(opened()) == [[1, 2]]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"not a database" * 99,
        lambda data: data[:5000],
        lambda data: data[:100] + bytes(len(data)),
    ],
    ids=["overwritten", "cut short", "zeroed"],
)
def test_a_damaged_store_is_set_aside_and_the_player_told(opened, home, spoil):
    store = opened()
    store.save(counted(1))
    store.close()
    damaged = spoil((home / "recess.db").read_bytes())
    for number in (1, 2):
        (home / "recess.db").write_bytes(damaged)
        store = opened()
        store.save(counted(2))
        aside = home / f"recess-damaged-{number}.db"
        assert aside.read_bytes() == damaged
        assert [str(aside) in notice for notice in store.notices] == [True]
        assert (store.trouble, positions(store)) == ("", [[2]])
        store.close()


def test_what_can_be_read_from_a_damaged_store_is_carried_over(opened, home):
    store = opened()
    store.save(counted(1))
    store.close()
    sql(home, "DROP TABLE settings")
    store = opened()
    assert store.setting("theme", "system") == "system"
    assert (len(store.notices), positions(store)) == (1, [[1]])


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE events SET event = '{oops'",
        'UPDATE events SET event = \'["move", "add", 99]\'',
        "UPDATE events SET event = '[]'",
        "UPDATE starts SET options = x'ff'",
        "DELETE FROM events",
        "DELETE FROM starts",
    ],
)
def test_one_unreadable_game_does_not_hide_the_others(opened, home, change):
    store, good, bad = opened(), counted(1), counted(2)
    store.save(good)
    store.save(bad)
    sql(home, f"{change} WHERE id = '{bad.id}'")
    assert len(store.entries()) == 2
    assert all(e.when and (not e.result or 0 <= e.result.stars <= 3) for e in store.entries())
    with pytest.raises(UnreadableGame):
        store.load(bad.id, Counting)
    assert store.load(good.id, Counting).game.added == [1]


def test_a_game_whose_summary_is_garbled_is_listed_and_still_opens(opened, home):
    store, play = opened(), counted(2)
    store.save(play)
    store.close()  # Windows could not set a damaged file aside while another copy has it open.
    sql(
        home,
        "UPDATE games SET events = 'x', updated = 'x', title = x'ff00', summary = 4, stars = 1e99,"
        " sequence = NULL, checksum = NULL",
    )
    store = opened()
    assert [(bool(entry.when), entry.result.stars) for entry in store.entries()] == [(True, 3)]
    assert store.load(play.id, Counting).game.added == [2]


def test_a_store_from_a_newer_version_is_left_untouched(opened, home):
    store = opened()
    store.save(counted(1))
    store.close()
    sql(home, f"PRAGMA user_version = {schema.VERSION + 1}")
    before = {file.name: file.read_bytes() for file in home.iterdir()}
    store = opened()
    store.save(counted(2))
    store.remember("theme", "paper")
    assert positions(store) == [[2]]
    store.close()
    assert "newer Recess" in store.trouble
    assert {file.name: file.read_bytes() for file in home.iterdir()} == before


def test_a_garbled_setting_gives_the_default(opened, home):
    store = opened()
    store.remember("a", "text")
    store.remember("b", 1)
    sql(home, "UPDATE settings SET value = '{' WHERE key = 'b'")
    store = opened()
    assert (store.setting("a", 7), store.setting("b", 7), store.setting("c", 7)) == (7, 7, 7)


def test_names_and_paths_stay_text(opened, tmp_path):
    title = "'); DROP TABLE games; -- %s \udcff"
    store = opened(tmp_path / ("é #%20" if sys.platform == "win32" else "é ?#%20"))
    store.save(counted(1, title=title))
    assert store.trouble == ""
    assert store.entries()[0].title.startswith(title[:-1])


def test_one_bad_page_costs_only_the_games_on_it(opened, home):
    store = opened()
    for _ in range(100):
        store.save(counted(*[0] * 40))
    store.close()
    data = bytearray((home / "recess.db").read_bytes())
    pages = [
        at
        for at in range(0, len(data), 4096)
        if data[at] == 10 and b'"add"' in data[at : at + 4096]
    ]
    data[pages[len(pages) // 2] : pages[len(pages) // 2] + 4096] = b"\xff" * 4096
    (home / "recess.db").write_bytes(data)
    store, readable = opened(), 0
    for entry in store.entries():
        with suppress(UnreadableGame):
            readable += len(store.load(entry.id, Counting).moves) == 40
    assert len(store.notices) == 1
    assert 95 <= readable < 100


@pytest.mark.parametrize("table", ["starts", "events"])
def test_the_game_in_hand_is_written_again_if_damage_took_part_of_it(opened, home, table):
    store, play = opened(), counted(1, 2)
    store.save(play)
    sql(home, f"DROP TABLE {table}")
    play.make(Add(3))
    store.save(play)
    assert positions(opened()) == [[1, 2, 3]]


def test_a_store_upgraded_by_a_newer_copy_meanwhile_is_not_called_damaged(opened, home):
    store, play = opened(), counted(1)
    store.save(play)
    sql(home, "ALTER TABLE games RENAME TO plays")
    sql(home, f"PRAGMA user_version = {schema.VERSION + 1}")
    play.make(Add(2))
    store.save(play)
    store.entries()
    assert ("newer Recess" in store.trouble, store.notices) == (True, [])
    assert sql(home, "SELECT count(*) FROM events") == [(1,)]


def test_a_read_only_store_is_read_and_written_again_once_it_may_be(opened, home, monkeypatch):
    store = opened()
    store.save(counted(1))
    store.close()
    with monkeypatch.context() as patch:
        patch.setattr("os.access", lambda *_: False)  # No permission would stop root.
        store.save(counted(2))
        assert ("read-only" in store.trouble, positions(store)) == (True, [[1], [2]])
        assert [file.name for file in home.iterdir()] == ["recess.db"]
    store.close()
    assert positions(opened()) == [[1], [2]]


def test_the_latest_game_is_the_last_one_moved_in_whatever_the_clock_says(opened, monkeypatch):
    first, second = counted(1, level_id="daily/x"), counted(2, level_id="daily/x")
    opened().save(first)
    an_hour_ago = time.time() - 3600
    monkeypatch.setattr(time, "time", lambda: an_hour_ago)
    opened().save(second)
    store = opened()
    assert store.to_continue("counting").id == second.id
    assert [entry.id for entry in store.entries(level_id="daily/x")] == [second.id, first.id]


def test_being_set_aside_is_part_of_a_game_and_ends_with_its_next_move(opened, home):
    store, play = opened(), counted(1)
    store.save(play)
    store.take_off_continue(store.to_continue("counting"))
    play.set_target(Target(2))
    store.save(play)
    assert (store.to_continue("counting"), opened().to_continue("counting")) == (None, None)
    assert sql(home, "SELECT * FROM settings") == []
    play.make(Add(2))
    store.save(play)
    assert opened().to_continue("counting").id == play.id


def test_home_reads_only_the_end_of_a_long_history(opened):
    store, unfinished = opened(), [counted(1) for _ in range(RECENT + 1)]
    for play in (*unfinished, *(counted(10, title=str(n)) for n in range(3 * RECENT))):
        store.save(play)
    store = opened()
    assert store.entries(game="counting", over=True, limit=1)[0].title == str(3 * RECENT - 1)
    for play in reversed(unfinished):
        entry = store.to_continue("counting")
        assert entry.id == play.id
        store.take_off_continue(entry)
    assert len(store.writer.contents().entries) == 2 * RECENT
    assert len(store.entries()) == 4 * RECENT + 1


def test_wasted_shots_are_kept_and_exported(opened, monkeypatch):
    monkeypatch.setattr(Counting, "result", lambda *_: Result(True, "Won", wasted=9.5))
    opened().save(counted(10))
    entries = opened().entries()
    assert (entries[0].result.wasted, history_csv(entries).endswith(",9.5\n")) == (9.5, True)


def test_whoever_waits_for_a_move_is_told_when_it_cannot_be_saved(opened, tmp_path):
    (tmp_path / "file").touch()
    store, play, told = opened(tmp_path / "file" / "home"), counted(1), []
    store.save(play)
    store.when_saved(play, lambda: told.append(play.saved))
    assert told == [None]
