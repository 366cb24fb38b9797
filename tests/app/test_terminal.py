"""What a pipe is given does not depend on the system."""

import subprocess
import sys

from tests.controllers.journeys import CLEAN

RECESS = [sys.executable, "-m", "app"]
TABLE = """\
╭──────────────┬───────────┬───────╮
│ Packing list │    Weight │ Value │
├──────────────┼───────────┼───────┤
│ Pack 1       │ 2 of 3 kg │     9 │
│   Épée       │    2.0 kg │     9 │
╰──────────────┴───────────┴───────╯
Value carried: 9. That is the best there is.
"""


def piped(*args):
    return subprocess.run([*RECESS, *args], capture_output=True, check=False)


def test_lines_end_as_on_unix_on_both_streams():
    assert piped("check", "rush", CLEAN["rush"]).stdout == CLEAN["rush"].read_bytes()
    refusal = piped("check", "rush", CLEAN["backpack"]).stderr
    assert (refusal.endswith(b"\n"), b"\r" in refusal) == (True, False)


def test_a_table_has_the_same_bytes_everywhere(tmp_path):
    (file := tmp_path / "list.csv").write_bytes("name,weight,value\nÉpée,2,9\n".encode())
    assert piped("solve", "backpack", file, "--packs", "3").stdout.decode() == TABLE


def test_a_reader_that_leaves_is_no_fault():
    command = [*RECESS, "check", "rush", CLEAN["rush"]]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as recess:
        recess.stdout.close()
        assert (recess.stderr.read(), recess.wait()) == (b"", 0)
