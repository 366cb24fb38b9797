import os
import sys

import pytest

from models.classroom.submissions import download
from models.classroom.submissions.submission import read_class, read_student
from models.files.errors import LevelError
from tests.models.classroom.downloads import LAYOUTS, NAMES, STALE, bot, user, write, zipped

HELPED = bot("helpers.START", "import helpers")


@pytest.fixture
def read(tmp_path):
    """Write a folder, and give its submissions by name, and what became of each file."""

    def read(files):
        work = read_class(str(write(tmp_path / "class", files)), "battleship")
        return {each.name: each for each in work.submissions}, {u.file: u for u in work.files}

    return read


def beside(submission, name):
    return submission.files.get((*submission.main[:-1], name), b"").decode()


@pytest.mark.parametrize("as_zip", [False, True])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_student_has_one_row_with_her_latest_work_and_her_own_helpers(
    tmp_path, layout, as_zip
):
    files = LAYOUTS[layout]
    path = (
        write(tmp_path, {"all.zip": zipped(files)}) / "all.zip"
        if as_zip
        else write(tmp_path, files)
    )
    work = read_class(str(path), "battleship")
    called = user if layout in ("canvas", "github") else str
    found = {each.name: each for each in work.submissions}
    assert sorted(each.name for each in work.submissions) == sorted(map(called, NAMES))
    for n, name in enumerate(NAMES):
        each = found[called(name)]
        code = each.files[each.main].decode()
        own = (beside(each, "helpers.py"), beside(each, "start.txt"))
        assert f"({n} +" in code or f"[{n}]" in code or f"START = {n}" in own or str(n) in own
        assert (each.unmarked, STALE in code) == ("", False)
        assert each.id == (str(700 + n) if layout.startswith(("moodle", "canvas")) else "")
        assert each.late == (n % 4 == 0 if layout == "canvas" else None)
    told = [use.file for use in work.files]
    assert len(told) == len(set(told))
    assert all(
        any(f"{file}/".startswith(f"{t}/") or t.startswith(file) for t in told) for file in files
    )
    assert all(use.cause for use in work.files if use.use == "skipped")


def test_a_flat_folder_shares_its_helpers_and_data_but_no_rival_or_mark_book(read):
    reader = bot(0, "import lib.tables, statistics\nopen(f'table_{1}.json'); open('ben.py')")
    found, files = read(
        {
            "ana.py": HELPED,
            "ben.py": HELPED,
            "cleo.py": reader,
            "sub/dev.py": HELPED,
            "helpers.py": "import more",
            "more.py": "",
            "lib/tables.py": "",
            "table_1.json": "",
            "statistics.py": bot(1),
            "heapq.py": "import heapq",
            "marks.csv": "1",
        }
    )
    assert {name: {"/".join(path) for path in each.files} for name, each in found.items()} == {
        "ana.py": {"ana.py", "helpers.py", "more.py"},
        "ben.py": {"ben.py", "helpers.py", "more.py"},
        "cleo.py": {"cleo.py", "lib/tables.py", "table_1.json"},
        "sub": {"dev.py", "helpers.py", "more.py"},
        "statistics.py": {"statistics.py"},
        "heapq.py": {"heapq.py"},
    }
    assert not any(each.unmarked for each in found.values())
    assert sorted(files["helpers.py"].students) == ["ana.py", "ben.py", "sub"]
    assert files["marks.csv"].use == "skipped"


def test_a_file_that_only_its_test_or_runner_imports_is_no_helper(read):
    files = {"ana.py": "def shoot(): pass", "test_ana.py": "import ana"}
    found, files = read(files | {"ben.py": bot(0), "run_it.py": "from ben import aim"})
    assert sorted(found) == ["ana.py", "ben.py"]
    assert (files["test_ana.py"].use, files["run_it.py"].use) == ("skipped", "skipped")


@pytest.mark.parametrize(
    "files",
    [
        {"a.py": HELPED, "helpers.py": "START = 1", "helpers(1).py": "START = 2"},
        {"a/bot.py": HELPED, "ben.py": HELPED, "helpers.py": "START = 1"},
        {"a - bot.py": HELPED, "Ben Li - bot.py": HELPED, "helpers.py": "START = 1"},
    ],
)
def test_a_helper_that_may_be_anothers_is_not_guessed(read, files):
    found, _ = read(files)
    assert (
        "helpers.py, but the download does not say whose"
        in (found.get("a") or found["a.py"]).unmarked
    )


def test_the_remedies_for_an_unclear_helper_work(read):
    files = {"Ana Li - bot.py": HELPED, "Ben Li - bot.py": HELPED, "Cleo Li - bot.py": HELPED}
    found, _ = read(files | {"shared/helpers.py": "START = 1", "Ana Li/helpers.py": "START = 2"})
    assert [
        (beside(found[f"{n} Li"], "helpers.py"), found[f"{n} Li"].unmarked) for n in ("Ana", "Ben")
    ] == [
        ("START = 2", ""),
        ("START = 1", ""),
    ]


def test_a_helper_is_never_taken_from_another_students_folder(read):
    found, _ = read({"ana/bot.py": HELPED, "ben/bot.py": HELPED, "ben/helpers.py": "START = 1"})
    assert list(found["ana"].files) == [("bot.py",)]


def test_loose_copies_are_attempts_unless_any_student_might_use_the_name(read):
    files = {"ana.py": STALE, "ana (1).py": bot(1), "ben.py": STALE, "late/ben_v2.py": bot(2)}
    found, _ = read(files | {"bot.py": bot(3), "bot(1).py": bot(4), "s-1.py": "", "s-2.py": ""})
    assert {name: each.file for name, each in found.items()} == {
        "ana.py": "ana (1).py",
        "ben.py": "late/ben_v2.py",
        **{name: name for name in ("bot.py", "bot(1).py", "s-1.py", "s-2.py")},
    }
    assert found["ben.py"].late
    assert "not ana.py" in found["ana.py"].notes[0]
    assert "does not say whose" in found["bot(1).py"].notes[0]


def test_a_later_time_outweighs_a_name(tmp_path):
    write(tmp_path, {"ana/bot.py": bot(1), "ana/bot (1).py": STALE, "ben.py": bot(2)})
    os.utime(tmp_path / "ana/bot (1).py", (10**9, 10**9))
    assert read_student(str(tmp_path), "ana", "battleship", confined=True).file == "ana/bot.py"


def test_a_student_with_nothing_to_run_keeps_her_row(read, tmp_path):
    (tmp_path / "class/eve").mkdir(parents=True)
    files = {"ana.py": bot(0), "ben/essay.pdf": "%PDF", "cleo.zip": "broken", "dev.rar": "Rar"}
    found, _ = read(files)
    causes = {"ben": "not Python", "cleo": "damaged", "dev": "by hand", "eve": "empty"}
    assert all(cause in found[name].unmarked for name, cause in causes.items())


def test_namesakes_are_told_apart_by_their_ids(read, tmp_path):
    read({f"Ana Li_{n}_assignsubmission_file/bot.py": bot(n) for n in (1, 2)})
    with pytest.raises(LevelError, match="give an id, from 1 and 2"):
        read_student(str(tmp_path / "class"), "Ana Li", "battleship", confined=True)
    assert read_student(str(tmp_path / "class"), "2", "battleship", confined=True).has_namesake


def test_no_name_in_a_zip_leads_out_of_its_folder(read):
    names = ("../../up.txt", "/root.txt", "C:\\drive.txt", "a\\..\\..\\back.txt")
    found, _ = read({"ana.zip": zipped({"bot.py": bot(0), **dict.fromkeys(names, "")}), "b.py": ""})
    assert {"/".join(path) for path in found["ana"].files} == {
        *("bot.py", "up.txt", "root.txt", "drive.txt", "a/back.txt")
    }


def test_one_students_zip_past_a_limit_spoils_no_other(read, monkeypatch):
    monkeypatch.setattr(download, "INNER_ZIP", download.Quota(5, download.MB))
    deep = zipped({"bot.py": bot(0)})
    for _ in range(download.DEEPEST_ZIP):
        deep = zipped({"again.zip": deep})
    many = zipped({f"{n}.py": "" for n in range(6)})
    found, _ = read(
        {"a.zip": deep, "b.zip": many, "c.zip": zipped({"x.py": bytes(2 * 10**6)}), "d.py": bot(0)}
    )
    assert "within too many others" in found["a"].unmarked
    assert all("more than 5 files or 1 MB" in found[name].unmarked for name in "bc")
    assert not found["d.py"].unmarked


def test_a_download_past_the_limit_is_refused(read, monkeypatch):
    monkeypatch.setattr(download, "WHOLE", download.Quota(2, download.MB))
    with pytest.raises(LevelError, match="more than 2 files"):
        read({f"{n}.py": bot(n) for n in range(3)})


@pytest.mark.skipif(sys.platform == "win32", reason="A link needs special rights there")
def test_a_link_in_a_students_folder_is_not_followed(read, tmp_path):
    write(tmp_path, {"dummy.txt": "private", "class/ana/bot.py": bot(0, "open('key.txt')")})
    (tmp_path / "class/ana/key.txt").symlink_to(tmp_path / "dummy.txt")
    found, files = read({"ben.py": bot(0)})
    assert list(found["ana"].files) == [("bot.py",)]
    assert "link" in files["ana/key.txt"].cause


def test_a_latest_attempt_is_marked_even_if_many_have_it_alike(read):
    found, _ = read(
        {f"{n}/bot (1).py": bot(0) for n in ("ana", "ben", "cleo")} | {"ana/bot.py": STALE}
    )
    assert found["ana"].file == "ana/bot (1).py"


def test_a_row_says_when_a_skipped_file_may_be_later_work(tmp_path):
    later = {"ana/work.zip": b"PK cut short", "ben/test_final.py": bot(1), "cleo/report.pdf": b"%"}
    folder = write(
        tmp_path, {f"{n}/bot.py": bot(len(n) * ord(n[0])) for n in ("ana", "ben", "cleo")}
    )
    for file in folder.glob("*/bot.py"):
        os.utime(file, (1e9, 1e9))
    found = read_class(str(write(folder, later)), "battleship").submissions
    notes = {each.name: " ".join(each.notes) for each in found}
    assert "ana/work.zip" in notes["ana"] and "ben/test_final.py" in notes["ben"]
    assert notes["cleo"] == ""


def test_a_name_is_found_on_either_side_of_the_dash(read):
    files = ("Ana Hunter - Sea Dog.py", "Ben Li - bot.py", "Cleo Li - bot.py", "bot - Dev Li.py")
    assert set(read(dict.fromkeys(files, bot(0)))[0]) == {
        "Ana Hunter",
        "Ben Li",
        "Cleo Li",
        "Dev Li",
    }


def test_a_copy_of_recess_and_another_games_solver_are_passed_over(tmp_path):
    solver = "def solve(level): pass"
    mine = {"bot.py": bot(0), "models/battleship/bots/z9.py": bot(1)}
    mine |= {"rush_solver.py": solver, "backpack_2.py": solver}
    files = {f"task-ana/{name}": code for name, code in mine.items()}
    write(tmp_path, files | {f"{name}/bot.py": "" for name in ("task-ben", "task-cleo", "task")})
    for game, file in (("battleship", "bot"), ("rush", "rush_solver"), ("backpack", "backpack_2")):
        assert read_student(str(tmp_path), "ana", game, confined=True).file == f"task-ana/{file}.py"


def test_a_resubmission_is_marked_even_if_it_is_no_bot(read):
    found, _ = read({"ana_11_501_bot.py": bot(0), "ana_11_502_bot-1.py": "def shoot(): pass"})
    assert found["ana"].file == "ana_11_502_bot-1.py"


@pytest.mark.parametrize("sections", [("9A", "9B"), ("Period 1", "Period 2"), ("Oak", "Elm")])
@pytest.mark.parametrize("form", ["{}.py", "{}/bot.py", "{}/src/bot.py", "{} - bot.py"])
def test_each_student_of_a_section_has_a_row_though_a_namesake_is_in_another(read, sections, form):
    rolls = (("Ana Li", "Ben Li", "Cleo Li"), ("Ana Li", "Dev Li", "Eve Li"))
    students = [(one, name) for one, roll in zip(sections, rolls, strict=True) for name in roll]
    paths = {f"{one}/{name}": f"{one}/{form.format(name)}" for one, name in students}
    found, _ = read({path: bot(n) for n, path in enumerate(paths.values())})
    assert {name.removesuffix(".py"): each.file for name, each in found.items()} == paths


def test_a_section_has_its_own_helpers_late_work_and_zip(read):
    files = {"9A/ana.py": HELPED, "9A/ben.py": STALE, "9A/late/ben.py": bot(1), "zoe.py": bot(2)}
    files |= {"9B.zip": zipped({"9B/cleo.py": HELPED, "9B/helpers.py": "START = 2"})}
    files |= {"9C/dev.py": bot(0, "import grid"), "shared/grid.py": "SIZE = 10"}
    found, _ = read(files | {"9A/helpers.py": "START = 1"})
    assert sorted(found) == ["9A/ana.py", "9A/ben.py", "9B/cleo.py", "9C/dev.py", "zoe.py"]
    assert beside(found["9A/ana.py"], "helpers.py") == "START = 1"
    assert beside(found["9B/cleo.py"], "helpers.py") == "START = 2"
    assert beside(found["9C/dev.py"], "grid.py") == "SIZE = 10"
    assert found["9A/ben.py"].file == "9A/late/ben.py"
    assert not any(each.unmarked for each in found.values())


@pytest.mark.parametrize(
    "paths",
    [
        "ana/sniper.py ana/parity.py ben/bot.py",
        "ana/easy.py ana/hard.py ben/easy.py ben/hard.py",
        "1a/bot.py 1a/bot_v2.py 1b/src/bot.py",
    ],
)
def test_a_student_with_several_bots_is_no_section(read, paths):
    found, _ = read({path: bot(n) for n, path in enumerate(paths.split())})
    assert set(found) == {path.partition("/")[0] for path in paths.split()}


@pytest.mark.parametrize(
    ("own", "marked"),
    [
        ({"bot.py": bot(0), "old/bot.py": STALE}, "bot.py"),
        ({"bot.py": bot(0), "bot_backup.py": STALE}, "bot.py"),
        ({"bot.py": STALE, "bot_final.py": bot(0)}, "bot_final.py"),
        ({"bot_v2.py": STALE, "bot_v10.py": bot(0)}, "bot_v10.py"),
        ({"bot.py": "def aim(shots): raise NotImplementedError", "mine.py": bot(0)}, "mine.py"),
        ({}, ""),
    ],
)
def test_work_that_many_have_alike_beats_an_old_copy_and_an_example_is_no_work(read, own, marked):
    students = {"ana": own} | {name: {"bot.py": bot(0)} for name in ("ben", "cy", "di", "ed")}
    found, _ = read(
        {
            f"{name}/{path}": text
            for name, files in students.items()
            for path, text in (files | {"examples/random_bot.py": bot(1)}).items()
        }
    )
    assert found["ana"].file.removeprefix("ana/") == marked
    assert "Half the class or more has this very file." in found["ben"].notes


def test_a_student_who_handed_in_only_a_loose_document_has_a_row(read):
    theirs = ("ivy.pdf", "Ivy_report.docx", "9A/ana.png", "1234567.pdf")
    others = ("ana.pdf", "ben report.pdf", "cleo.pdf", "rubric.pdf", "Assignment 3.pdf", "~$x.docx")
    files = {"ana_silva.py": bot(0), "ben.py": bot(1), "cleo/bot.py": bot(2), "9A/dev.py": bot(3)}
    found, uses = read(files | dict.fromkeys((*theirs, *others), "%PDF"))
    unmarked = {name for name, each in found.items() if "No Python file" in each.unmarked}
    assert (unmarked, len(found)) == ({"ivy.pdf", "9A/ana.png", "1234567.pdf"}, 7)
    assert uses["Ivy_report.docx"].students == ["ivy.pdf"]


def test_a_loose_document_in_a_moodle_download_is_the_teachers(read):
    found, _ = read({"Ana Li_1_assignsubmission_file/bot.py": bot(0), "ivy.pdf": "%PDF"})
    assert list(found) == ["Ana Li"]


@pytest.mark.parametrize(
    ("game", "code", "hint"),
    [
        ("battleship", "def solve(level): pass", "--game rush, backpack or solitaire"),
        ("rush", bot(0), "leave out --game"),
    ],
)
def test_a_class_that_wrote_for_another_game_is_told_apart(tmp_path, game, code, hint):
    write(tmp_path, {"ana.py": code, "ben.py": code, "cleo.py": ""})
    with pytest.raises(LevelError, match=hint):
        read_class(str(tmp_path), game)


def test_a_bot_is_never_taken_for_the_solver_beside_it(tmp_path):
    files = {"ana/plan.py": "def solve(level): pass", "ana/v2.py": "class Mine(Shooter): pass"}
    write(tmp_path, files | {"ben.py": ""})
    assert read_student(str(tmp_path), "ana", "rush", confined=True).file == "ana/plan.py"


def test_the_teachers_example_is_skipped_as_that(read):
    files = {f"{name}/example.py": bot(0) for name in ("ana", "ben", "cleo")}
    found, uses = read(files | {"ben/bot.py": bot(1), "cleo/bot.py": bot(2)})
    assert "handed out" in found["ana"].unmarked
    assert {uses[file].cause for file in files} == {"half the class or more has this very file"}
