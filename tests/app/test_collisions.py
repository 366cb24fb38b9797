"""Recess in one environment with a student's project, whose packages have the same names."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from app.version import VERSION

ROOT = Path(__file__).parent.parent.parent


def recess(*path):
    """Run the command as its installed script does, with these folders first on the path."""
    script = "import sys; from recess_command import main; sys.exit(main())"
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (*path, ROOT)))}
    command = [sys.executable, "-c", script, "--version"]
    done = subprocess.run(
        command, cwd=path[0], env=environment, capture_output=True, text=True, check=False
    )
    assert "Traceback" not in done.stderr
    return done.returncode, done.stdout + done.stderr


@pytest.mark.parametrize("file", ["app.py", "app/__init__.py", "models.py", "views.py"])
def test_a_namesake_earlier_on_the_path_is_named_and_not_run(tmp_path, file):
    theirs = tmp_path / file
    theirs.parent.mkdir(exist_ok=True)
    theirs.write_text("print('Serving Flask app')")
    status, said = recess(tmp_path)
    assert (status, str(theirs) in said, "pipx" in said, "Flask" in said) == (2, True, True, False)


def test_a_project_installed_over_our_files_is_named(tmp_path):
    shutil.copytree(ROOT / "app", tmp_path / "app")
    (tmp_path / "app" / "__init__.py").write_text("from no_such_flask import Flask")
    record = tmp_path / "my_blog-1.0.dist-info"
    record.mkdir()
    (record / "METADATA").write_text("Name: my-blog\nVersion: 1.0\n")
    (record / "RECORD").write_text("app/__init__.py,,\n")
    status, said = recess(tmp_path)
    assert (status, "my-blog has installed its own 'app'" in said) == (2, True)


def test_a_students_backpack_and_item_do_no_harm(tmp_path):
    for name in ("backpack.py", "item.py"):
        (tmp_path / name).write_text("raise NotImplementedError")
    assert recess(tmp_path) == (0, f"recess {VERSION}\n")
