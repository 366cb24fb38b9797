import io
import os
import zipfile

import pytest

from app.games import GAMES
from assets import asset_folder
from models.files import document
from models.files.document import MOST_BYTES, MOST_LINES, NOT_TEXT, Document
from models.files.errors import LevelError, Problem, explain

posix = pytest.mark.skipif(os.name != "posix", reason="needs pipes and devices with names")


def complaint(path):
    with pytest.raises((OSError, LevelError)) as caught:
        Document.read(path)
    return explain(caught.value)


def workbook():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("[Content_Types].xml", "<Types/>")
        archive.writestr("xl/workbook.xml", "<workbook/>")
    return data.getvalue()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (workbook(), NOT_TEXT),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", NOT_TEXT),
        ((asset_folder("icon") / "recess.png").read_bytes(), NOT_TEXT),
        (b"\xff\xd8\xff\xe0", NOT_TEXT),
        (bytes(range(256)), NOT_TEXT),
        (b"\xff\xfe1\x00 ", NOT_TEXT),
    ],
    ids=["nothing", "spaces", "xlsx", "xls", "png", "jpeg", "binary", "cut UTF-16"],
)
def test_a_file_that_is_not_text_gets_one_plain_message(data, cause, tmp_path):
    path = tmp_path / "level.txt"
    path.write_bytes(data)
    assert complaint(path).startswith("level.txt: ")
    assert cause in complaint(path)


@pytest.mark.parametrize(
    "data",
    [
        b'<?xml version="1.0"?>\n<svg width="1"/>',
        b"%PDF-1.7\n",
        b"{\\rtf1\\ansi 1 CSE231}",
        b"<!DOCTYPE html>\n<p>1 CSE231",
        b"\x89PNG\r\n\x1a\n",
        bytes(100),
        b"\xef\xbb\xbfcaf\xe9",
        b"caf\x81",
    ],
)
def test_a_file_that_only_passes_for_text_is_refused_by_every_game(data, tmp_path):
    path = tmp_path / "level.txt"
    path.write_bytes(data)
    for spec in GAMES:
        with pytest.raises(LevelError, match=r"^level\.txt: this is not "):
            spec.files.load().parse(Document.read(path))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "names", ["Чай", "é", "⛺ Tent|🔥 Stove", "Палатка|Épée", "水筒|テント", "Łódź|Śpiwór"]
)
def test_names_in_any_script_are_read_as_written(names, encoding, tmp_path):
    rows = ["name,weight,value,capacity", *(f"{name},1,2," for name in names.split("|"))]
    (tmp_path / "a").write_text("\n".join(rows), encoding=encoding)
    assert list(Document.read(tmp_path / "a").lines) == rows


@pytest.mark.parametrize("text", ["BMX bike,9,50", "PK knife,1,5", "<b>x</b>,1,2", "GIF,1,2"])
def test_text_that_begins_a_little_like_a_picture_is_text(text, tmp_path):
    (tmp_path / "a").write_text(text)
    assert Document.read(tmp_path / "a").lines == (text,)


def test_a_folder_and_a_missing_file_do_not_open(tmp_path):
    with pytest.raises(IsADirectoryError):
        Document.read(tmp_path)
    assert complaint(tmp_path) == f"{tmp_path}: this is a folder, not a file"
    assert complaint(tmp_path / "gone") == f"{tmp_path / 'gone'}: there is no such file or folder"
    assert complaint("a\0b") == "a\\x00b: there is no such file or folder"


def test_a_file_may_have_five_megabytes_and_no_more(tmp_path):
    path = tmp_path / "big"
    path.write_bytes(b"x" * MOST_BYTES)
    assert len(Document.read(path).lines[0]) == 5_000_000
    path.write_bytes(b"x" * (MOST_BYTES + 1))
    assert "5 MB" in complaint(path)


@pytest.mark.parametrize(("unit", "most"), [("x", MOST_BYTES), ("\r", MOST_LINES)])
def test_text_in_memory_has_the_same_limits(unit, most):
    with pytest.raises(LevelError, match=r"5 MB|1,000,000 lines"):
        Document.from_text(unit * (most + 1))


@posix
def test_an_endless_device_is_refused():
    assert complaint("/dev/zero") == "zero: this is a device, not a file"


@posix
def test_a_pipe_that_nobody_writes_to_is_empty(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert "empty" in complaint(tmp_path / "pipe")


@posix
def test_a_pipe_is_read_once_it_ends_and_given_up_if_it_never_does(monkeypatch):
    monkeypatch.setattr(document, "PIPE_SECONDS", 0)
    source, sink = os.pipe()
    assert "did not end" in complaint(f"/dev/fd/{source}")
    os.write(sink, b"1 CSE231\n")
    os.close(sink)
    assert Document.read(f"/dev/fd/{source}").lines == ("1 CSE231",)
    os.close(source)


def test_lines_are_numbered_as_an_editor_numbers_them():
    assert Document.from_text("a\r\nb\rc\n\nd\u2028e").lines == ("a", "b", "c", "", "d", "e")


def test_a_message_cannot_be_bent_by_the_name_of_a_file():
    error = LevelError(Problem("a\x1b[2J\nb", 3, "no"), Problem("c", None, "never"))
    assert explain(error) == "a\\x1b[2J b, line 3: no\nc: never"


def test_utf_8_with_a_terminals_colours_is_still_text(tmp_path):
    (tmp_path / "a").write_text("\x1b[31mЧай\x1b[0m,1,2\x1a", encoding="utf-8")
    assert Document.read(tmp_path / "a") == ("a", ("Чай,1,2",), ())
