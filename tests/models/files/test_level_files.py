"""What holds for the level files of all three games."""

import random
from itertools import count
from types import SimpleNamespace

import pytest

from app.games import GAMES as SPECS
from benchmarks import fuzz
from models.backpack import level_file as backpack
from models.battleship import level_file as battleship
from models.battleship.solitaire import level_file as solitaire
from models.files.document import Document
from models.files.errors import LevelError
from models.files.recognition import recognise
from models.rush import level_file as rush
from tests.models.saving import INPUTS, WAYS_OF_SAVING, read, refusal

GAMES = {"battleship": battleship, "rush": rush, "backpack": backpack, "solitaire": solitaire}
SAMPLES = sorted(path.relative_to(INPUTS) for path in INPUTS.rglob("*.*"))
PROSE = "Dear all,\n\nThe exam is on 3 May, in room 101.\nBring a pencil, paper, and patience.\n"


def clean(game):
    return next((INPUTS / game).glob("clean.*")).read_text(encoding="utf-8")


@pytest.mark.parametrize("sample", [s for s in SAMPLES if s.parent.name == "same"], ids=str)
def test_an_ordinary_file_prints_as_the_clean_one(sample):
    game = sample.parts[0]
    reading = GAMES[game].parse(Document.read(INPUTS / sample))
    assert GAMES[game].write(reading.level) == clean(game)
    assert all("is not UTF-8" in warning.cause for warning in reading.warnings)
    assert bool(reading.warnings) == (sample.stem in ("european-excel", "notepad"))


@pytest.mark.parametrize("way", WAYS_OF_SAVING)
@pytest.mark.parametrize("game", GAMES)
def test_the_way_of_saving_changes_nothing(game, way, tmp_path):
    path = tmp_path / "mon niveau é.txt"
    path.write_bytes(WAYS_OF_SAVING[way](clean(game)))
    reading, expected = GAMES[game].parse(Document.read(path)), read(GAMES[game], clean(game))
    guessed = "without a mark" in way or "1252" in way
    others = [warning for warning in reading.warnings if not (guessed and "UTF-8" in warning.cause)]
    assert (reading.level, tuple(others)) == (expected.level, expected.warnings)


@pytest.mark.parametrize(
    ("sample", "line", "cause"),
    [
        ("battleship/refused/sixteen-spots.txt", None, "16 ship spots where 17 are needed"),
        ("battleship/refused/short-row.txt", 4, "has 9 cells"),
        ("battleship/refused/unknown-mark.txt", 6, "“?”"),
        ("battleship/refused/twenty-spots.txt", None, "20 ship spots where 17 are needed"),
        ("battleship/refused/coordinates.csv", None, "a list of coordinates, and a grid is needed"),
        ("backpack/refused/two-bare-columns.csv", 1, "the names and order of its columns are"),
        ("rush/refused/same-id-twice.txt", 6, "repeats room 2, from line 2"),
        ("rush/refused/two-exits-one-way.txt", 1, "two exits to the right"),
        ("rush/refused/space-in-course.txt", 3, "“231” is neither an exit nor an item; a course"),
        ("backpack/refused/negative-weight.csv", 6, "negative"),
        ("backpack/refused/weight-missing.csv", 6, "no weight"),
        ("backpack/refused/comma-twice-over.csv", 2, "both separator and decimal mark"),
    ],
)
def test_a_refusal_names_the_file_the_line_and_the_cause(sample, line, cause):
    with pytest.raises(LevelError) as caught:
        GAMES[sample.split("/")[0]].parse(Document.read(INPUTS / sample))
    problem = caught.value.problems[0]
    assert (problem.source, problem.line) == (sample.split("/")[-1], line)
    assert cause in problem.cause


@pytest.mark.parametrize(
    ("sample", "line", "cause"),
    [
        ("rush/warned/exit-to-nowhere.txt", 5, "room 9, which is not in the file"),
        ("rush/warned/no-eraser.txt", None, "cannot be won, as there is no eraser"),
        ("backpack/warned/total-row.csv", 10, "is a total, and is left out"),
    ],
)
def test_an_odd_file_is_read_with_one_warning(sample, line, cause):
    (warning,) = GAMES[sample.split("/")[0]].parse(Document.read(INPUTS / sample)).warnings
    assert warning.line == line
    assert cause in warning.cause


# Two bare numbers on each line are also rooms, with odd names for their courses.
NOBODYS = ("no-name-column", "two-bare-columns", "numbered-rows", "spaces", "ten-columns")


def test_a_table_of_ten_columns_is_no_layout():
    assert not battleship.resemblance(Document.read(INPUTS / "backpack/guesses/ten-columns.csv"))


@pytest.mark.parametrize(
    "sample", [s for s in SAMPLES if s.stem not in NOBODYS and s.suffix != ".code"], ids=str
)
def test_a_file_resembles_its_own_game_and_the_others_say_it_is_not_theirs(sample):
    document = Document.read(INPUTS / sample)
    kinds = {spec.files: spec.name for spec in SPECS}
    assert kinds[recognise(document, list(kinds))] == fuzz.game_of(sample)
    for game, level_file in GAMES.items():
        if game == fuzz.game_of(sample):
            assert level_file.resemblance(document) > 0.9
        elif "solitaire" not in (game, fuzz.game_of(sample)):  # Its grids are like layouts.
            assert level_file.resemblance(document) < 0.1
            assert f"not a {game.title()}" in refusal(level_file, "\n".join(document.lines))


@pytest.mark.parametrize("game", GAMES)
def test_prose_and_nothing_at_all_are_no_level(game):
    for text, cause in ((PROSE, f"not a {game.title()}"), (" \n", "empty")):
        assert GAMES[game].resemblance(Document.from_text(text)) < 0.1
        assert cause in refusal(GAMES[game], text)


@pytest.mark.parametrize("game", GAMES)
def test_a_damaged_file_is_refused_or_reads_back_from_its_clean_form(game):
    rng = random.Random(1)
    outcomes = {fuzz.check(GAMES[game], fuzz.damage(clean(game), rng)) for _ in range(300)}
    assert outcomes == {True, False}


def test_the_fuzzer_tries_the_sample_files(monkeypatch):
    monkeypatch.setattr(fuzz, "time", SimpleNamespace(monotonic=count().__next__))
    outcomes = fuzz.fuzz("backpack", seconds=50, seed=1)
    assert set(outcomes) == {"accepted", "refused"}
