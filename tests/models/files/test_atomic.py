import os

import pytest

from models.files.atomic import write_atomically


def test_a_failed_save_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError("No space left on device")

    file = tmp_path / "map.txt"
    write_atomically(file, "old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        write_atomically(file, "new")
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("map.txt", "old")]


def test_a_csv_file_with_accents_is_marked_for_spreadsheets(tmp_path):
    write_atomically(tmp_path / "list.csv", "Épée")
    assert (tmp_path / "list.csv").read_bytes() == "\ufeffÉpée".encode()
