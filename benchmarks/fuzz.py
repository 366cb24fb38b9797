"""Feed a parser damaged files, and check that it only ever raises LevelError.

Whatever it accepts must also read back from its clean form, and no name or message may hold a
control character. Run as ``python -m benchmarks.fuzz GAME [--seconds 600] [--seed 0]``.
"""

import argparse
import contextlib
import importlib
import random
import time
import traceback
from collections import Counter
from pathlib import Path
from types import ModuleType

from models.files.document import Document, decode
from models.files.errors import LevelError
from models.files.safe_text import printable

GAMES = ("battleship", "rush", "backpack", "solitaire")
SAMPLES = Path(__file__).parent.parent / "tests" / "fixtures" / "inputs"
SCRAPS = (
    *",;\t|\"' \n\r#:.-=+@0123456789xXAJgR_?()$€",
    *"\0\x1b\x7f\x85\xa0\xad\u0301\u0345\u200b\u202e\u2028\ufeffßİŉǰΐ²٣１“”…艦😀",
    *("\r\n", '""', "  ", ",,,,,,,,,\n", ";;;\n", "----------\n", "sep=;\n", "My title\n"),
    *("nan", "inf", "1e999999", "1e3", "1,500", "1.500", "0.0001", "1 000", "-0", "9" * 5000),
    *(" kg", " g", " lb", "yes", "no", ",required", ",qty", ",unit", "name,weight,value\n"),
    *("Total", "'Total", "Sum,0,0\n", "Total,28.8,426\n", "Total,,,23\n", "=1+1", "'=", "a" * 199),
    *(" R2", " u1", " D9:key", ":card", " L3:pass", "CSE231", "\n7 X\n", "<b>x</b>", "{0}", "%s"),
    *("\nmonitor 2", "\nswitch 1 3", "\nopen 1 2", "\nshut 2 3", "\nwet 4", "wet ", " oz", "1/2"),
    *(",twist", ",set A 40", ",apart Fire", ",double Common", "set ", "double ", ",worn"),
    *("<", "^", "v", "M", "S", "/", "//c", "/11g", "z", "-ff", "HINT 9 9 T\n", "Solitaire 1\n"),
)
ENCODINGS = ("utf-8",) * 6 + ("utf-8-sig", "utf-16", "utf-16-le", "cp1252")


def game_of(sample: Path) -> str:
    """The game that a sample file is for."""
    named = (game for game in GAMES if game in sample.parts[-3:])
    return next(named, "backpack" if sample.suffix == ".csv" else "rush")


def damage(text: str, rng: random.Random) -> str:
    """Make one change: put in, replace or cut some text, or move, copy or drop a line."""
    start = rng.randint(0, len(text))
    lines = text.splitlines(keepends=True) or [""]
    match rng.randrange(7):
        case 0 | 1:
            return text[:start] + rng.choice(SCRAPS) + text[start:]
        case 2:
            return text[:start] + rng.choice(SCRAPS) + text[start + rng.randint(1, 8) :]
        case 3:
            return text[:start] + text[start + rng.choice((1, 1, 3, 20, 500)) :]
        case 4:
            return text.replace(text[start : start + 1] or ",", rng.choice(SCRAPS)[:4])
        case 5:
            lines.insert(rng.randint(0, len(lines)), rng.choice(lines))
        case _:
            line = lines.pop(rng.randrange(len(lines)))
            lines.insert(rng.randint(0, len(lines)), rng.choice((line, "")))
    return "".join(lines)


def save(text: str, rng: random.Random) -> bytes:
    """Encode the text, and now and then spoil a byte."""
    data = bytearray(text.encode(rng.choice(ENCODINGS), "replace"))
    if data and rng.random() < 0.05:
        data[rng.randrange(len(data))] = rng.randrange(256)
    return bytes(data)


def check(reader: ModuleType, text: str) -> bool:
    """Say whether the parser accepts the text. Raises if it breaks one of its promises."""
    try:
        document = Document.from_text(text)
        assert 0 <= reader.resemblance(document) <= 1
        level = reader.parse(document).level
    except LevelError as error:
        assert all(printable(problem.cause) == problem.cause for problem in error.problems)
        return False
    clean = reader.write(level)
    assert printable(clean) == clean, "a name holds a control character"
    again = reader.parse(Document.from_text(clean)).level
    assert again == level, "the clean form reads back as another level"
    return True


def fuzz(game: str, seconds: float, seed: int) -> Counter[str]:
    """Try damaged files for this long, printing the first few that break a promise."""
    package = "battleship.solitaire" if game == "solitaire" else game
    reader = importlib.import_module(f"models.{package}.level_file")
    files = sorted(path for path in SAMPLES.rglob("*") if path.is_file())
    every = [decode(path.read_bytes())[0] for path in files]
    own = [text for path, text in zip(files, every, strict=True) if game_of(path) == game]
    accepted = own * 20
    rng, counts, end = random.Random(seed), Counter[str](), time.monotonic() + seconds
    while time.monotonic() < end:
        text = rng.choice(rng.choices((own, accepted, every), (3, 6, 1))[0])
        for _ in range(rng.choice((1, 1, 2, 3, 8))):
            text = damage(text, rng)
        with contextlib.suppress(ValueError):  # bytes that are not text go in as they were
            text, _ = decode(save(text, rng))
        try:
            outcome = "accepted" if check(reader, text) else "refused"
        except Exception:
            outcome = "failed"
            if counts[outcome] < 5:
                print(ascii(text), traceback.format_exc(limit=-2), sep="\n")
        counts[outcome] += 1
        if outcome == "accepted" and len(text) < 1000:
            accepted[rng.randrange(len(accepted))] = text
    return counts


def main() -> int:
    """Fuzz one parser and print the counts. The exit status is 1 if anything failed."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    counts = fuzz(options.game, options.seconds, options.seed)
    print(
        f"{options.game}: {counts.total():,} files in {options.seconds:g} s "
        f"({time.process_time():.0f} s of CPU): {counts['accepted']:,} accepted and read back, "
        f"{counts['refused']:,} refused, {counts['failed']:,} failed (target 0)"
    )
    return bool(counts["failed"])


if __name__ == "__main__":
    raise SystemExit(main())
