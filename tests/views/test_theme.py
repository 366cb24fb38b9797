import re
from itertools import product
from pathlib import Path

import pytest
from PyQt5.QtCore import QSize

import views
from views.battleship.art import palette as sea
from views.look.theme import CHALKBOARD, PAPER, mix
from views.widgets.status import TINT, Tone


def contrast(one, other):
    """The ratio as the Web Content Accessibility Guidelines define it."""

    def luminance(colour):
        channels = (
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
            for c in colour.getRgbF()[:3]
        )
        return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), channels, strict=True))

    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("look", [PAPER, CHALKBOARD], ids=lambda look: look.name)
def test_text_has_a_contrast_of_at_least_4_5(look):
    inks = (look.ink, look.muted, look.accent, look.error, look.good, look.gold)
    pairs = list(product(inks, (look.background, look.surface, look.water)))
    pairs += [(look.background, fill) for fill in (look.accent, look.gold, look.error, look.good)]
    pairs += [(look.ink, mix(look.background, getattr(look, tone.value[0]), TINT)) for tone in Tone]
    pairs += [(sea.BRIGHT, fill) for fill in (sea.UNLIKELY, sea.LIKELY, *sea.DAY, *sea.NIGHT)]
    pairs += [(sea.DARK, sea.ADVISED)]
    assert [(a.name(), b.name()) for a, b in pairs if contrast(a, b) < 4.5] == []


def test_no_widget_has_a_colour_of_its_own():
    literal = re.compile(
        r"QColor\(\s*[\d\"']|#[0-9A-Fa-f]{6}\b|Qt\.(white|black|red|green|blue|gray)\b"
    )
    paper = Path(views.__file__).with_name("paper.py")  # Printing has no theme.
    files = set(Path(views.__file__).parent.rglob("*.py")) - {paper}
    assert [file.name for file in files if literal.search(file.read_text(encoding="utf-8"))] == []


def test_type_follows_the_system_and_the_window_as_far_as_pages_fit():
    def em(width, height, system):
        return PAPER.sized_for(QSize(width, height), system).em

    assert [em(900, 600, 12), em(1920, 1080, 12), em(3840, 2160, 12)] == [14, 18, 37]
    assert [em(880, 480, 22), em(900, 600, 22), em(1440, 900, 22)] == [12, 14, 22]
