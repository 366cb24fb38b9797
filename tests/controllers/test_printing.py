import os
import shutil
import subprocess
import sys

import pytest

from app.cli import main
from tests.app.test_league import folder_of
from tests.app.test_solvers import LIST, MAP, PUZZLE, SHAPES
from views import dialogs

pytestmark = pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler-utils")


def pages(pdf):
    text = subprocess.check_output(["pdftotext", "-layout", pdf, "-"], encoding="utf-8")
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]


def has_colour(pdf):
    image = subprocess.check_output(["pdftoppm", "-r", "40", "-f", "1", "-l", "1", pdf])
    dots = image.split(b"\n", 3)[3]
    return not dots[0::3] == dots[1::3] == dots[2::3]


@pytest.mark.parametrize(
    ("game", "level", "asked", "answered"),
    [
        ("rush", MAP, "START", "best possible is 7 actions"),
        ("backpack", LIST.replace("Axe", "<b>Axe"), "1. <b>Axe 3 kg 50", "best value is 95"),
        ("backpack", SHAPES, "may be turned", "best value is 115"),
        ("solitaire", PUZZLE, "never touch", "Answer: 2. b"),
    ],
)
def test_a_set_is_printed_in_black_and_white_with_its_answers_apart(
    qapp, tmp_path, game, level, asked, answered
):
    folder = folder_of(tmp_path / "set", {"a.txt": level, "b.txt": level})
    pdf = tmp_path / "set.pdf"
    assert main(["print", game, str(folder), "--output", str(pdf)]) == 0
    questions, answers = pages(pdf)
    assert (questions.count(asked), "Answer" in questions) == (2, False)
    assert answered in answers
    assert not has_colour(pdf)


@pytest.mark.parametrize(
    ("first", "second", "explained"),
    [
        ("R2", "L1", []),
        ("R2", "", ["one-way"]),
        ("R2:key key", "L1:key", ["marked with a thing"]),
        ("R2:key key", "L1", ["marked with a thing", "only that way"]),
    ],
)
def test_a_sheet_explains_just_the_doors_that_its_map_has(qapp, tmp_path, first, second, explained):
    rooms = f"1 ART1 {first} pencil paper\n2 CSE231 {second} eraser cheatsheet\n"
    folder_of(tmp_path, {"a.txt": rooms})
    assert main(["print", "rush", str(tmp_path / "a.txt"), "--output", f"{tmp_path}/a.pdf"]) == 0
    rules = ("one-way", "marked with a thing", "only that way")
    assert [rule for rule in rules if rule in pages(tmp_path / "a.pdf")[0]] == explained


def test_a_map_too_large_to_draw_is_listed_and_one_with_no_route_says_so(qapp, tmp_path):
    rooms = "".join(f"{n} ART{n} R{n + 1}\n" for n in range(1, 60)) + "60 CSE231\n"
    folder_of(tmp_path, {"long.txt": rooms})
    assert main(["print", "rush", str(tmp_path / "long.txt"), "--output", f"{tmp_path}/a.pdf"]) == 0
    *questions, answer = pages(tmp_path / "a.pdf")
    assert all(line in " ".join(questions) for line in rooms.splitlines())
    assert "No solution was found" in answer


@pytest.mark.skipif(sys.platform != "linux", reason="Linux only")
def test_it_needs_no_display_and_never_writes_over_a_level(tmp_path):
    level = folder_of(tmp_path, {"a.txt": MAP}) / "a.txt"
    assert main(["print", "rush", str(level), "--output", str(level)]) == 2
    command = [sys.executable, "-m", "app", "print", "rush", level, "--output", tmp_path / "a.pdf"]
    bare = os.environ | {"DISPLAY": "", "QT_QPA_PLATFORM": ""}
    assert subprocess.run(command, env=bare, capture_output=True, check=True).stderr == b""
    assert len(pages(tmp_path / "a.pdf")) == 2


def test_the_window_prints_a_level_and_a_set(player, tmp_path, monkeypatch):
    monkeypatch.setattr(dialogs, "ask_to_save", lambda _, suggested: tmp_path / suggested.name)
    player.open(folder_of(tmp_path / "set", {"a.txt": MAP, "b.txt": MAP}))
    player.click("print_levels")
    assert "Answer: 2. b" in pages(tmp_path / "rush.pdf")[-1]
    player.open(tmp_path / "set/a.txt")
    player.pick("print_level")
    assert "ready to print" in player.notice
    assert pages(tmp_path / "rush.pdf")[-1].startswith("Answer: a.txt")
    assert player.session("rush").play.hinted
