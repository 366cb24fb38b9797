import os

import pytest

from models.files.atomic import write_atomically
from models.files.errors import explain


def test_a_failed_save_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError("No space left on device")

    file = tmp_path / "map.txt"
    write_atomically(file, "old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        write_atomically(file, "new")
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("map.txt", "old")]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="Windows has no named pipes of this kind")
def test_a_pipe_or_a_device_is_not_replaced_by_a_file(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with pytest.raises(OSError, match="not a file"):
        write_atomically(pipe, "text")
    assert pipe.is_fifo()


def test_a_read_only_file_is_left_as_it_is(tmp_path, monkeypatch):
    write_atomically(file := tmp_path / "map.txt", "old")
    monkeypatch.setattr(os, "access", lambda *_: False)  # Whatever its mode, root may write it.
    with pytest.raises(PermissionError, match="read-only"):
        write_atomically(file, "new")
    assert file.read_text() == "old"


def test_a_fault_names_the_file_that_was_asked_for(tmp_path):
    with pytest.raises(FileNotFoundError) as caught:
        write_atomically(file := tmp_path / "missing" / "sheet.pdf", b"")
    assert explain(caught.value) == f"{file}: there is no such file or folder"


def test_a_csv_file_with_accents_is_marked_for_spreadsheets(tmp_path):
    write_atomically(tmp_path / "list.csv", "Épée")
    assert (tmp_path / "list.csv").read_bytes() == "\ufeffÉpée".encode()
