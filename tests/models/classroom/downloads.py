"""Messy downloads of a class, in each system's layout. Student N's right bot starts at cell N."""

import io
import json
import zipfile

NAMES = [
    f"{first} {last}"
    for last in ("Silva", "Müller", "O'Neil", "Smith-Lee", "Li")
    for first in ("Ana", "Ben", "Chloé", "Dev", "Eun Ji")
]
STALE = "def aim(shots): raise ValueError('an earlier attempt')"


def bot(start, top=""):
    return f"{top}\ndef aim(shots):\n    return divmod(({start} + len(shots)) % 100, 10)\n"


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def notebook(code):
    cells = [("markdown", "# Mine"), ("code", "%matplotlib inline\n!pip list"), ("code", code)]
    cells = [{"cell_type": kind, "source": text.splitlines(True)} for kind, text in cells]
    return json.dumps({"cells": cells})


def work_of(n):
    """A student's files in the order handed in. A second of one name is a resubmission."""
    helped = bot("helpers.START", "import helpers")
    helper = f"START = {n}"
    reader = bot("START", "START = int(open('start.txt').read())")
    kinds = [
        [("bot.py", bot(n))],
        [("bot.py", helped), ("helpers.py", helper)],
        [("bot.py", reader), ("start.txt", str(n)), ("report.pdf", "%PDF")],
        [("bot.py.txt", bot(n).encode("utf-16"))],
        [("bot.ipynb", notebook(bot(n)))],
        [
            (
                "work.zip",
                zipped({"p/src/bot.py": helped, "p/helpers.py": helper, "__MACOSX/._x": ""}),
            )
        ],
        [("mine.py", bot(n)), ("test_mine.py", f"import mine\n{STALE}")],
        [
            ("bot.py", STALE),
            ("helpers.py", "START = 99"),
            ("bot.py", helped),
            ("helpers.py", helper),
        ],
        [("bot.py", bot(n)), ("statistics.py", "raise ImportError")],
        [("bot.py", bot(f"statistics.median([{n}])", "import statistics"))],
        [("bot_v1.py", STALE), ("bot_v2.py", bot(n)), ("old_bot.py", STALE)],
        [("work.zip", zipped({"bot.py": STALE})), ("work.zip", zipped({"bot.py": bot(n)}))],
    ]
    return kinds[n % len(kinds)]


def numbered(n, mark):
    """A student's files, each repeated name with a mark before its suffix."""
    seen = set()
    for name, content in work_of(n):
        stem, dot, suffix = name.partition(".")
        yield f"{stem}{mark if name in seen else ''}{dot}{suffix}", content
        seen.add(name)


def user(name):
    return "".join(filter(str.isalpha, name)).lower()


def layout(path_of, mark):
    return {
        path_of(n, name, serial, file): content
        for n, name in enumerate(NAMES)
        for serial, (file, content) in enumerate(numbered(n, mark))
    }


def _suffixed(file, name):
    stem, dot, suffix = file.partition(".")
    stem, bracket, copy = stem.partition("(")
    return f"{stem} - {name}{bracket}{copy}{dot}{suffix}"


def _canvas(n, name, serial, file):
    return f"{user(name)}_{'LATE_' * (n % 4 == 0)}{700 + n}_{9000 + 10 * n + serial}_{file}"


STARTER = {
    f"battleship-submissions/battleship-{user(name)}/{file}": content
    for name in NAMES
    for file, content in {".git/HEAD": "ref", "README.md": "Task", "rival.py": STALE}.items()
}
LAYOUTS = {
    "moodle": layout(lambda n, who, _, f: f"{who}_{700 + n}_assignsubmission_file/{f}", " (1)"),
    "moodle-flat": layout(lambda n, who, _, f: f"{who}_{700 + n}_assignsubmission_file_{f}", "(1)"),
    "canvas": layout(_canvas, "-1"),
    "google": layout(lambda n, who, _, f: f"Task 3/{who} - {f}", "(1)"),
    "google-forms": layout(lambda n, who, _, f: f"Task 3/{_suffixed(f, who)}", "(1)"),
    "github": STARTER
    | layout(lambda n, who, _, f: f"battleship-submissions/battleship-{user(who)}/{f}", " (1)"),
    "folders": layout(lambda n, who, _, f: f"{who}/{f}", " - Copy"),
}
