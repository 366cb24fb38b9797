"""Whatever a bit or a kill does to the file, Recess saves, and says what it lost."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from models.files.draft import SavedDraft
from models.play.record import Target
from models.store.contents import RECENT
from models.store.other_stores import back_up
from models.store.raw_pages import raw_rows
from tests.models.counting import Add, Counting, counted
from tests.models.store.test_store import positions, sql

RELEASE_2 = Path(__file__).parents[2] / "release_2" / "store-v3.db"


@pytest.fixture
def file(opened):
    store, won = opened(), counted(1, 2, 7, title="Won", level_id="campaign/ten")
    won.set_target(Target(3))
    store.save(won)
    store.save(counted(4))
    store.keep_draft(SavedDraft("draft", "counting", "some work", "", "", True, 1.5))
    store.close()
    return store.path


def flip(file, at, bit=0):
    data = bytearray(file.read_bytes())
    data[at if isinstance(at, int) else data.index(at) + len(at) - 1] ^= 1 << bit
    file.write_bytes(data)


@pytest.mark.parametrize(
    ("at", "bit"),
    [
        *((at, 2) for at in (0, 16, 18, 19, 20, 21, 47, 52, 55, 59)),
        *((63, bit) for bit in range(4)),
        (60, 7),
        (b"CREATE TABLE", 7),
        (b"progress", 0),
    ],
)
def test_a_flip_in_the_header_or_schema_loses_nothing_and_saving_goes_on(opened, file, at, bit):
    flip(file, at, bit)
    store = opened()
    store.save(counted(5))
    assert (store.trouble, positions(opened())) == ("", [[1, 2, 7], [4], [5]])


def test_a_flipped_version_in_an_old_store_is_not_taken_for_a_newer_one(opened, home):
    home.mkdir()
    flip(shutil.copy(RELEASE_2, home / "recess.db"), 63, 2)
    store = opened()
    assert (store.trouble, len(store.entries()), len(store.notices)) == ("", 11, 1)


def test_a_move_that_became_another_cuts_its_game_short_and_that_is_said(opened, file):
    flip(file, b'"add", 2')
    store = opened()
    assert positions(store) == [[1], [4]]
    assert store.notices[0].endswith("1 game is cut short or cannot be read: Won")
    (entry,) = store.entries(title="Won")
    assert (entry.progress, store.stars("counting")) == ("At 1", {"campaign/ten": 3})


def test_a_game_that_lacks_its_last_move_is_not_shortened_in_silence(opened, home, file):
    sql(home, "DELETE FROM events WHERE number >= 2")
    store = opened()
    assert positions(store) == [[1, 2], [4]]
    assert "cut short" in store.notices[0]


def test_garbled_stars_are_worked_out_again(opened, home, file):
    sql(home, "UPDATE awards SET stars = 1")
    store = opened()
    assert (store.stars("counting"), len(store.notices)) == ({"campaign/ten": 3}, 1)
    assert "Some stars were unreadable" in store.notices[0]


@pytest.mark.parametrize("figure", ["9e999", "-1.7e308", "'x'"])
def test_a_wild_figure_in_a_line_without_a_checksum_is_left_out(opened, home, file, figure):
    sql(home, "UPDATE games SET checksum = NULL")
    sql(home, f"UPDATE games SET score = {figure}, wasted = {figure}, seconds = {figure}")
    (entry,) = opened().entries(title="Won")
    assert (entry.result.score, entry.result.wasted, entry.seconds) == (None, None, 0)


def test_a_change_to_any_column_of_a_line_is_noticed(opened, home, file):
    sound = file.read_bytes()
    for _, column, *_ in sql(home, "PRAGMA table_info(games)"):
        file.write_bytes(sound)
        sql(home, f"UPDATE games SET {column} = ifnull({column}, 0) + 1 WHERE title = 'Won'")
        with closing(opened()) as store:
            assert "were damaged" in "".join(store.notices), column


def summed_up(store):
    """The lines in order. One that is worked out again gets another number, in the same order."""
    return [entry._replace(sequence=0) for entry in store.entries()]


@pytest.mark.parametrize("part", ["id", "counting", "campaign/ten", "At 10", "3 moves"])
def test_a_garbled_line_is_worked_out_again_and_that_is_said(opened, file, part):
    with closing(opened()) as store:
        before = summed_up(store)
    data, play_id = file.read_bytes(), before[1].id.encode()
    line = data.index(play_id + b"countingWon")
    flip(file, line if part == "id" else data.index(part.encode(), line))
    store = opened()
    title = "Recovered game" if part == "id" else "Won"
    assert before[1]._replace(title=title) in summed_up(store)
    assert (summed_up(store)[0], len(store.entries())) == (before[0], 2)
    assert store.stars("counting") == {"campaign/ten": 3}
    assert store.notices[0].endswith("worked out again from the moves.")
    assert opened().notices == []


def test_a_line_that_has_lost_its_checksum_too_is_not_taken_for_an_old_one(opened, home, file):
    sql(home, "UPDATE games SET score = 9, checksum = NULL")
    flip(file, b"CREATE TABLE", 7)
    assert opened().entries(title="Won")[0].result.score == 3


def test_a_lost_line_does_not_take_the_level_of_another_game(opened, file):
    store, first, second = opened(), counted(1, level_id="first"), counted(2, level_id="second")
    store.save(first)
    first.make(Add(1))
    store.save(first)  # Its line now has the rowid that the next game's start will get.
    store.save(second)
    store.close()
    flip(file, second.id.encode() + b"counting")
    assert opened().entries(id=second.id)[0].level_id == "second"


@pytest.mark.parametrize("harm", ["checksum = 1 WHERE number = 3", "event = '[]', checksum = NULL"])
def test_a_garbled_line_whose_moves_are_garbled_too_is_named(opened, home, file, harm):
    sql(home, "UPDATE games SET stars = 1 WHERE title = 'Won'")
    sql(home, f"UPDATE events SET {harm}")
    assert "1 game is cut short or cannot be read: Won" in opened().notices[0]


def test_a_garbled_line_is_not_made_to_look_sound_by_setting_it_aside(opened, home, file):
    store = opened()
    sql(home, "UPDATE games SET progress = 'At 5' WHERE progress = 'At 4'")
    store.take_off_continue(store.to_continue("counting"))
    assert (opened().entries()[0].progress, len(store.notices)) == ("At 4", 1)


def test_a_garbled_line_that_launch_does_not_read_is_noticed_in_history(opened, home, file):
    with closing(opened()) as store:
        for _ in range(RECENT):
            store.save(counted(10))
    sql(home, "UPDATE games SET score = 2 WHERE title = 'Won'")
    store = opened()
    assert store.notices == []
    assert (store.entries(title="Won")[0].result.score, len(store.notices)) == (3, 1)


@pytest.mark.parametrize("part", [b"volume", b"volume12"])
def test_a_garbled_setting_is_back_at_its_default_and_that_is_said(opened, file, part):
    with closing(opened()) as store:
        store.remember("volume", 12)
        store.remember("theme", "paper")
    flip(file, part)
    store = opened()
    assert (store.setting("volume", 5), store.setting("theme", "")) == (5, "paper")
    assert store.notices[0].endswith(
        "Some settings were unreadable, and are back at their defaults."
    )


def test_a_garbled_draft_is_kept_and_that_is_said(opened, file):
    flip(file, b"some work", 7)
    store = opened()
    assert [draft.text for draft in store.drafts("counting")] == ["some wor\ufffd"]
    assert store.notices[0].endswith("Part of a draft is garbled.")


@pytest.mark.parametrize(("reserved", "said"), [(12, 12), (32, 32), (12, 13), (0, 4)])
def test_long_rows_are_read_from_pages_with_reserved_bytes(tmp_path, reserved, said):
    with closing(sqlite3.connect(file := tmp_path / "reserved.db")) as connection:
        connection.execute("PRAGMA user_version = 1")
    empty = bytearray(file.read_bytes())
    empty[20], empty[105:107] = reserved, (4096 - reserved).to_bytes(2, "big")
    file.write_bytes(empty)
    texts = [" ".join(map(str, range(length))) for length in (5, 1040, 1200, 9000)]
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("CREATE TABLE t (text)")
        connection.executemany("INSERT INTO t VALUES (?)", zip(texts))
    data = file.read_bytes()
    file.write_bytes(data[:20] + bytes([said]) + data[21:])
    assert sorted(row.values[0] for row in raw_rows(file) if len(row.values) == 1) == texts


def test_every_commit_is_synced_to_outlast_a_power_cut(opened):
    def pragmas(database):
        names = ("journal_mode", "synchronous", "fullfsync")
        return [database.sql.execute(f"PRAGMA {name}").fetchone()[0] for name in names]

    assert opened().use_file(pragmas) == ["delete", 3, 1]


def kill_within_a_write(file):
    """Leave a file half written, beside the journal that undoes that."""
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        connection.execute("PRAGMA cache_size = 1")
        connection.execute("BEGIN")
        connection.execute("UPDATE generation SET number = number + 1")
        connection.execute("DELETE FROM games")
        connection.execute("DELETE FROM events")
        connection.execute("INSERT INTO settings VALUES ('filler', hex(zeroblob(99999)), 0)")
        left = {name: name.read_bytes() for name in file.parent.glob("recess.db*")}
    assert len(left) == 2
    for name, data in left.items():
        name.write_bytes(data)


def test_a_write_that_a_kill_cut_off_is_undone_without_a_word(opened, home, file):
    kill_within_a_write(file)
    store = opened()
    assert (positions(store), store.notices) == ([[1, 2, 7], [4]], [])
    assert [name.name for name in home.iterdir()] == ["recess.db"]


@pytest.mark.parametrize("moves_since", [1, 60])
@pytest.mark.parametrize("how", ["Back up", "copied"])
def test_a_backup_put_in_place_is_not_spoilt_by_the_journal_of_a_kill(
    opened, file, tmp_path, how, moves_since
):
    store = opened()
    if how == "copied":
        shutil.copy(file, tmp_path / "backup.db")
    else:
        back_up(store, store.writer.pending, tmp_path / "backup.db")
    for _ in range(moves_since):
        store.save(counted(*[0] * 9))
    store.close()
    kill_within_a_write(file)
    shutil.copy(tmp_path / "backup.db", file)
    store = opened()
    assert positions(store) == [[1, 2, 7], [4]]
    assert ["recess.db-journal" in notice for notice in store.notices] == [True]


def test_a_damaged_backup_is_kept_as_found_before_any_rollback(opened, home, file):
    damaged = RELEASE_2.read_bytes()[:-4096]
    kill_within_a_write(file)
    file.write_bytes(damaged)
    assert (opened().trouble, (home / "recess-as-found-1.db").read_bytes()) == ("", damaged)


def test_a_backup_is_not_spoilt_by_a_version_1_log(opened, home, file, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db", isolation_level=None)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("CREATE TABLE t (x)")
        shutil.copy(tmp_path / "old.db-wal", home / "recess.db-wal")
    assert positions(opened()) == [[1, 2, 7], [4]]


def test_the_journal_of_a_write_that_is_under_way_is_left_alone(opened, home, file):
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        connection.execute("DELETE FROM games")
        store = opened()
        assert (len(store.entries()), store.notices) == (2, [])
        assert (home / "recess.db-journal").exists()
    assert store.load(store.entries()[0].id, Counting).game.added == [4]
