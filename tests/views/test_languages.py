import gettext
import re

import pytest
from PyQt5.QtGui import QFontMetricsF

from models.language import ENGLISH, LANGUAGES, OVERRULE
from tests.views.tour import tour
from tests.views.whole import layout_faults, shrink


class Longer(gettext.NullTranslations):
    """A language that takes 40% more letters to say anything."""

    def gettext(self, message):
        words = re.sub(r"\{[^}]*\}", "", message)
        if not re.search("[A-Za-z]", words):
            return message
        return message + ("·" + "änder " * len(words))[: round(0.4 * len(words))].rstrip()

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)

    def pgettext(self, context, message):
        return self.gettext(message)


@pytest.fixture
def spoken(request, monkeypatch):
    """Ask for this before the player, so that the window opens in it."""
    if request.param == "longer":
        monkeypatch.setattr("models.words.catalogue", lambda code: Longer())
    else:
        monkeypatch.setenv(OVERRULE, request.param)


@pytest.mark.parametrize("spoken", [*sorted(LANGUAGES.keys() - {ENGLISH}), "longer"], indirect=True)
def test_no_text_is_clipped_in_the_smallest_window(spoken, player, monkeypatch):
    elide = QFontMetricsF.elidedText
    cut = set()

    def watch(metrics, text, *how):
        if (shown := elide(metrics, text, *how)) != text:
            cut.add(text)
        return shown

    monkeypatch.setattr(QFontMetricsF, "elidedText", watch)
    shrink(player)
    faults = []
    for screen in tour(player):
        faults += [(screen, *fault) for fault in layout_faults(player)]
        cut.clear()
        player.window.grab()
        faults += [(screen, "elided", text) for text in cut]
    assert faults == []
