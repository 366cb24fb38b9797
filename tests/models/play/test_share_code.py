import base64
import random
import string
import textwrap
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.play.share_code import CodeError, Shared, decode, encode
from tests.models.saving import INPUTS

LEVEL = Shared("rush", "1 MTH132 R2 café\n2 CSE231 L1\n", {"mode": "explore"})


def code_of(data):
    packer = zlib.compressobj(wbits=-15)
    packed = packer.compress(data) + packer.flush()
    raw = packed + zlib.crc32(packed).to_bytes(4, "big")
    return "RECESS1-" + base64.b32encode(raw).decode().rstrip("=")


@given(st.text())
def test_any_level_comes_back(level):
    assert decode(encode(Shared("backpack", level, {}))).level == level


def test_a_version_1_code_opens_for_ever():
    code = (
        "RECESS1-RNLCUKRNZZINEUJSKTYA34JQGQ3FECBSKJEE4TB3XQZCNT2IYE45"
        "RVOI3BIMDRZQEZHUTJ22FE3T6JKVZFFCTNNCEAT36KCVVE3BMAARLVV36"
    )
    assert decode(code) == LEVEL


@pytest.mark.parametrize(
    "mangle",
    [
        lambda code: "\r\n".join(textwrap.wrap(code, 20)),
        " ".join,
        lambda code: "\n".join(f"> {line}" for line in textwrap.wrap(code, 30)),
        lambda code: f"Try this: `{code.lower()}`.",
        lambda code: f"At recess 1 of us made this ({code}), can you beat it?",
        lambda code: f"[{code}](mailto:me) and RECESS1-AAAA",
        lambda code: f"{code}, 10 minutes max!",
        lambda code: f"{code}\n-- \nSent from my phone",
        lambda code: f"试试这个：{code}。很难",
        lambda code: "=\n".join(textwrap.wrap(code, 30)),
        lambda code: f"_{code}_",
        lambda code: code[:30] + "\u200b\u00a0\u00ad" + code[30:],
    ],
)
def test_a_code_survives_a_chat_program(mangle):
    assert decode(mangle(encode(LEVEL))) == LEVEL


def test_every_single_mistyped_or_missing_letter_is_refused():
    code = encode(LEVEL)
    for at in set(range(len(code))) - {code.index("-")}:
        for letter in {"", *string.ascii_uppercase, *string.digits, "é"} - {code[at]}:
            with pytest.raises(CodeError):
                decode(code[:at] + letter + code[at + 1 :])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a Recess code"),
        ("RECESS2-AAAA", "newer Recess"),
        ("RECESS1-" + "A" * 150_000, "too long"),
        (code_of(b" " * 9_000_000), "too large"),
        (code_of(b"[" * 100_000), "mistyped"),
        (code_of(b'["rush", 1, {}]'), "mistyped"),
        ((INPUTS / "long-pairing.code").read_text(), "more than a level"),
    ],
    ids=range(7),
)
def test_a_bad_code_is_refused_with_its_cause(text, cause):
    with pytest.raises(CodeError, match=cause):
        decode(text)


def test_a_level_too_large_for_a_code_says_so():
    with pytest.raises(CodeError, match="Share its file"):
        encode(Shared("rush", random.Random(1).randbytes(90_000).hex(), {}))
