"""Feed the network protocol damaged streams, and check that it raises nothing but ProtocolError.

Each stream is one side of a whole game, damaged and cut at random. It goes to a bare reader, and
to the guest of that game, which must end up with a game that its own record reproduces. Between
two copies of Recess the damage is done before the encryption, as a hostile peer would do it.
Run as ``python -m benchmarks.network_fuzz [--seconds 600] [--seed 0]``.
"""

import argparse
import random
import re
import time
import traceback
from collections import Counter
from contextlib import suppress

from models.battleship.network.channel import Channel
from models.battleship.network.greeting import GreetingReader
from models.battleship.network.messages import Chat, Encrypted, Nick
from models.battleship.network.reading import MessageReader
from models.battleship.network.writing import encode_message
from models.battleship.remote.endings import ProtocolError
from models.battleship.rules.rule_sets import RULE_SETS
from models.files.safe_text import printable
from tests.models.battleship.network.table import Seat, Table, as_knavalbattle, stored_copy

SCRAPS = (
    *(bytes([byte]) for byte in b"<>/&;\"'=-+ \n\t\0\x1b\xff\xc3019"),
    *(b"</kmessage>", b"<kmessage>", b"<!DOCTYPE kmessage>", b"<![CDATA[", b"]]>", b"<!--", b"-->"),
    *(b'<!DOCTYPE k [<!ENTITY a "aaaa">]>', b"&a;", b"&#0;", b"&#xD800;", b"&#x202E;", b"&#27;"),
    *(b'<?xml version="1.0" encoding="utf-7"?>', b"<a>" * 900, b' xmlns="x"', b"<a:b/>"),
    *(b"<death>true</death>", b"<ship5>9 9 1</ship5>", b"<ship>1</ship>", b"<recess/>"),
    *(b"<xstart>0</xstart>", b"<turn>SALVO</turn>", b'<ships size="5" number="999999"/>'),
    *(b"9" * 5000, b"nan", "²٣１😀\ufffe".encode(), b"{0}", b"%s", b"<b>x</b>"),
)
NUMBERS = (*range(-1, 13), 99, 100, 999999)
KNAVALBATTLE_SEEDS = (10, 11)


def damage(stream: bytes, rng: random.Random) -> bytes:
    """Make one change: to some bytes, to a number, or to the order of the messages."""
    start, lines = rng.randint(0, len(stream)), stream.splitlines(keepends=True) or [b""]
    match rng.randrange(8):
        case 0:
            return stream[:start] + rng.choice(SCRAPS) + stream[start + rng.choice((0, 0, 1, 9)) :]
        case 1:
            return stream[:start] + stream[start + rng.choice((1, 3, 20, 500)) :]
        case 2:
            field = stream.find(b">", start) + 1
            return stream[:field] + rng.choice(SCRAPS) + stream[field:]
        case 3 | 4 | 5:
            number = b"%d" % rng.choice(NUMBERS)
            return stream[:start] + re.sub(
                rb'(?<=[>" ])\d+(?=[<" ])', number, stream[start:], count=1
            )
        case 6:
            lines.insert(rng.randint(0, len(lines)), rng.choice(lines) * rng.choice((1, 1, 1, 99)))
        case _:
            line = lines.pop(rng.randrange(len(lines)))
            lines.insert(rng.randint(0, len(lines)), rng.choice((line, b"")))
    return b"".join(lines)


def pieces(stream: bytes, rng: random.Random) -> list[bytes]:
    """The stream, cut at random."""
    cuts = sorted(rng.randint(0, len(stream)) for _ in range(rng.choice((0, 3, 40))))
    return [stream[a:b] for a, b in zip([0, *cuts], [*cuts, len(stream)], strict=True)]


def check_reader(stream: list[bytes]) -> str:
    """Read a stream to its end, or to our own error."""
    reader = MessageReader()
    with suppress(ProtocolError):
        for piece in stream:
            reader.feed(piece)
            while message := reader.next_message():
                match message:
                    case Chat(text) | Nick(text):
                        assert printable(text) == text and "\n" not in text
        return "read"
    return "refused"


def check_guest(stream: bytes, seed: int) -> None:
    """Have the guest of the recorded game play against the stream, a line at a time."""
    guest = Seat("Ben", seed + 1)
    host = Channel()
    if seed not in KNAVALBATTLE_SEEDS:
        host.feed(guest.speak())
        GreetingReader(host, hosting=True).read()
        guest.hear(host.take_unsent())
    with suppress(ProtocolError):
        for line in stream.splitlines(keepends=True):
            guest.hear(
                encode_message(Encrypted(host.cipher.encrypt(line))) if host.cipher else line
            )
            while guest.act():
                pass
    if guest.protocol:
        assert stored_copy(guest.play).result == guest.play.result
        assert guest.play.game.over or not guest.protocol.closed, "closed without a reason"


def recordings() -> list[tuple[int, bytes]]:
    """All that the host said in some whole games, each with its seed."""
    found = []
    for seed, rule_set in enumerate([*RULE_SETS.values()] * 2):
        table = Table(rule_set, seed)
        table.host.protocol.say("Good luck, <Ben> & é")
        table.play_out()
        found.append((seed, bytes(table.host.said)))
    for seed in KNAVALBATTLE_SEEDS:
        table = as_knavalbattle(seed)
        table.play_out()
        found.append((seed, bytes(table.host.said)))
    return found


def fuzz(seconds: float, seed: int) -> Counter[str]:
    """Try damaged streams for this long, printing the first few that break a promise."""
    games, rng, counts = recordings(), random.Random(seed), Counter[str]()
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        game, stream = rng.choice(games)
        whole = rng.random() < 0.02
        if not whole:
            lines = stream.splitlines(keepends=True)
            start = rng.choice((0, len(lines) - 6, rng.randrange(len(lines))))
            stream = b"".join(lines[start : start + 6])
        for _ in range(rng.choice((1, 1, 2, 3, 8))):
            stream = damage(stream, rng)
        try:
            outcome = check_reader(pieces(stream, rng))
            if whole:
                check_guest(stream, game)
                counts["games"] += 1
        except Exception:
            outcome = "failed"
            if counts[outcome] < 5:
                print(game, stream, traceback.format_exc(limit=-3), sep="\n")
        counts[outcome] += 1
    return counts


def main() -> int:
    """Fuzz, and print the counts. The exit status is 1 if anything failed."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    counts = fuzz(options.seconds, options.seed)
    print(
        f"In {options.seconds:g} s ({time.process_time():.0f} s of CPU): "
        f"{counts['read']:,} streams read and {counts['refused']:,} refused, "
        f"{counts['games']:,} of them played as games; {counts['failed']:,} failed (target 0)"
    )
    return bool(counts["failed"])


if __name__ == "__main__":
    raise SystemExit(main())
