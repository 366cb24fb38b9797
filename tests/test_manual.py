"""The manual's examples run, and its links lead somewhere. The bot is run by the arena's tests."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_python_examples_print_what_the_manual_shows():
    failed, attempted = doctest.testfile(str(ROOT / "docs" / "python.md"), False, encoding="utf-8")
    assert (failed, attempted > 9) == (0, True)


@pytest.mark.skipif(sys.platform == "win32", reason="the examples are for a POSIX shell")
def test_the_command_line_examples_succeed(tmp_path):
    commands = [
        c for page in PAGES for c in re.findall(r"^\$ (recess .*)", page.read_text("utf-8"), re.M)
    ]
    assert len(commands) > 5
    path = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for command in commands:
        subprocess.run(command, shell=True, cwd=tmp_path, env=os.environ | path, check=True)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for target, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", page.read_text("utf-8")):
        file = page.parent / (target or page.name)
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", file.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
