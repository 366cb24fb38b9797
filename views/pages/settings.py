"""The settings page."""

from functools import partial

from PyQt5.QtCore import pyqtSignal
from PyQt5.QtWidgets import QWidget

from models.language import LANGUAGES
from models.store.settings import DEAD_END_WARNING, LEARNING, REDUCED_MOTION, SOUND
from models.words import tr
from views.look.theme import SMALL
from views.pages.page import MenuButton, Page
from views.widgets.boxes import STRETCH, Card, Group, column, row
from views.widgets.buttons import Choice, Switch
from views.widgets.label import Label
from views.widgets.picture import Icon


class SettingsPage(Page):
    """A card for each setting."""

    language_chosen = pyqtSignal(str)

    def __init__(self, store_path: str) -> None:
        super().__init__(tr("Settings"))
        self.status.say(tr("Changes take effect at once, and are remembered."))
        themes = {"system": tr("System"), "paper": tr("Paper"), "chalkboard": tr("Chalkboard")}
        self.theme = Choice("theme", tr("Theme"), themes)
        self.switches = {
            SOUND: Switch(tr("Play sounds"), name="sound"),
            REDUCED_MOTION: Switch(tr("Reduce motion"), name="reduced_motion"),
            LEARNING: Switch(tr("Let the Admiral learn"), name="learning"),
            DEAD_END_WARNING: Switch(tr("Warn of dead ends"), name="dead_end_warning"),
        }
        sound, motion, learning, warning = self.switches.values()
        self.language = MenuButton(tr("Language"), "menu-down", name="language")
        for code, name in {"": tr("As the system"), **LANGUAGES}.items():
            self.language.offer(name, f"language_{code}", partial(self.language_chosen.emit, code))
        cards = column(
            _card(
                "translate", tr("Language"), tr("Changing it reopens the window."), self.language
            ),
            _card(
                "palette-outline",
                tr("Theme"),
                tr("Light, dark, or to match your computer."),
                self.theme,
            ),
            _card("volume-high", tr("Sound"), tr("Short and quiet."), sound),
            _card(
                "motion-outline", tr("Motion"), tr("Shots, steps and stars are animated."), motion
            ),
            _card(
                "anchor",
                tr("Battleship"),
                tr("The Admiral, your hardest rival, can learn where you hide."),
                learning,
            ),
            _card(
                "run-fast",
                tr("Rush"),
                tr("Says when you cannot win any more, which gives a lot away."),
                warning,
            ),
            Label(tr("Games and settings are kept in {path}", path=store_path), SMALL, ink="muted"),
            STRETCH,
            gap=0.4,
        )
        self.body.add(row(STRETCH, Group(cards, width=62), STRETCH))

    def take_focus(self) -> None:
        """Start on the theme."""
        self.theme.buttons[self.theme.value].setFocus()


def _card(icon: str, title: str, explanation: str, control: QWidget) -> Card:
    words = column(Label(title, bold=True), Label(explanation, ink="muted"), gap=0.1)
    return Card(row(Icon(icon, 1.8), (words, 1), Group(row(control), width=24), gap=1.0, pad=0.65))
