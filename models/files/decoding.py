"""Turn a file's bytes into text, or say what else they are."""

import codecs
import re

_SAVE_AS_TEXT = "save it as plain text or CSV"
_SIGNATURES = (
    (rb"PK\x03\x04.{26}(?:xl/|.*?(?:xl/|opendocument\.spreadsheet))", "a workbook; save it as CSV"),
    (rb"PK\x03\x04", f"a workbook, a document or a zip archive; {_SAVE_AS_TEXT}"),
    (rb"\xd0\xcf\x11\xe0", f"an Excel workbook or a Word document; {_SAVE_AS_TEXT}"),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM.{4}\0{4}", "a picture, not text"),
    (rb"RIFF.{4}WEBP|\0.{3}ftyp(?:hei|avif|mif)|(?:<\?xml.*?)?<svg\s", "a picture, not text"),
    (rb"%PDF-", f"a PDF; copy the level out of it and {_SAVE_AS_TEXT}"),
    (rb"\{\\rtf", f"rich text (RTF); {_SAVE_AS_TEXT}"),
    (rb"\s*(?i:<!doctype html|<html[\s>].*<(?:head|body))", f"a web page; {_SAVE_AS_TEXT}"),
    (rb"<\?xml\s", f"an XML document; {_SAVE_AS_TEXT}"),
)
# UTF-32 comes first, since its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "UTF-32"),
    (codecs.BOM_UTF32_BE, "UTF-32"),
    (codecs.BOM_UTF16_LE, "UTF-16"),
    (codecs.BOM_UTF16_BE, "UTF-16"),
    (codecs.BOM_UTF8, "UTF-8"),
)
_SAMPLE = 4096
_BINARY = "this is a binary file, not text"


def decode(data: bytes) -> str:
    """Follow a byte-order mark, else try UTF-8, else cp1252. Raises ValueError with the cause."""
    head = data[:_SAMPLE]
    for signature, kind in _SIGNATURES:
        if re.match(signature, head.removeprefix(codecs.BOM_UTF8), re.DOTALL):
            raise ValueError(f"this is {kind}")
    for encoding in _encodings(head):
        try:
            text = data.decode(encoding).rstrip("\0\x1a")  # old programs pad or close with these
        except UnicodeDecodeError:
            continue
        if _is_binary(text) or (not text and b"\0" in data):
            raise ValueError(_BINARY)
        return text
    if _is_binary(head.decode("latin-1")) and len(_encodings(head)) > 1:
        raise ValueError(_BINARY)
    raise ValueError("this text is damaged or in an unknown encoding; save it as UTF-8")


def _encodings(head: bytes) -> tuple[str, ...]:
    """The encodings to try on a file that begins with these bytes."""
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return (encoding,)
    # Without a mark, UTF-16 shows itself by a zero byte beside each digit and space.
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 8 + 4 * min(even, odd):
        return ("UTF-16-BE" if even > odd else "UTF-16-LE",)
    return ("UTF-8", "cp1252")


def _is_binary(text: str) -> bool:
    """Whether it holds a zero, or more control characters than a few odd names could."""
    sample = text[:_SAMPLE]
    controls = re.findall("[\x01-\x06\x0e-\x1a\x1c-\x1f]", sample)
    return "\0" in text or len(controls) > max(4, len(sample) / 20)
