"""The rivals: a portrait, and the ladder from which one is chosen."""

from collections.abc import Mapping

from PyQt5.QtCore import QRectF, QSize, Qt, pyqtSignal
from PyQt5.QtGui import QPainter, QPaintEvent
from PyQt5.QtWidgets import QSizePolicy

from models.battleship import wording
from models.battleship.battle.setup import FRIEND, Setup
from models.battleship.bots.roster import OPPONENTS
from models.battleship.players.player import Persona
from models.battleship.players.record import Record
from models.files.safe_text import printable
from models.words import tr, tr_noop
from views.battleship.art.portraits import stamp_portrait
from views.look.painting import CENTRE, RIGHT, draw_panel, draw_text, painting, pen, set_tip
from views.look.theme import BODY, SMALL, Themed, theme
from views.widgets.boxes import STRETCH, Group, column, row
from views.widgets.buttons import Pressable
from views.widgets.label import Label
from views.widgets.screen_reader import PaintedImage

_ROW_EMS, _TALLEST_EMS = 2.4, 4.0
_STRENGTHS = (
    tr_noop("Easiest"),
    tr_noop("Easy"),
    tr_noop("Medium"),
    tr_noop("Hard"),
    tr_noop("Hardest"),
)


class Portrait(PaintedImage, Themed):
    """A player's face, or else their icon."""

    def __init__(self, ems: float) -> None:
        super().__init__()
        self._ems = ems
        self._name = "anchor"
        self.restyle()

    def show_persona(self, persona: Persona) -> None:
        """Show this player."""
        if persona.portrait != self._name:
            self._name = persona.portrait
            self.update()
        self.setAccessibleName(persona.name)

    def restyle(self) -> None:
        self.setFixedSize(theme().size(self._ems, self._ems))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            stamp_portrait(painter, QRectF(self.rect()), self._name)


class RivalCard(Group):
    """Who the player is up against: a portrait, a name, a motto, and the record so far."""

    def __init__(self) -> None:
        self._portrait = Portrait(5)
        self._name, self._record = Label(bold=True, align=CENTRE), Label(size=SMALL, align=CENTRE)
        self._motto = Label(size=SMALL, ink="muted", wrap=True, align=CENTRE)
        self._record.setObjectName("record")
        face = row(STRETCH, self._portrait, STRETCH)
        super().__init__(column(face, self._name, self._motto, self._record, gap=0.25))

    def show_rival(self, rival: Persona, record: str) -> None:
        """Show this rival."""
        self._portrait.show_persona(rival)
        self._name.setText(rival.name)
        self._motto.setText(tr("“{motto}”", motto=rival.motto))
        self._motto.setVisible(bool(rival.motto))
        self._record.setText(record)
        self._record.setVisible(bool(record))


class OpponentButton(Pressable, Themed):
    """A radio button with an opponent's portrait and name, its strength, and the score so far."""

    choosing_keys = (Qt.Key_Up, Qt.Key_Down)

    def __init__(self, name: str, title: str, portrait: str, motto: str) -> None:
        """Stand for one opponent. ``portrait`` may be the name of an icon."""
        super().__init__(f"opponent_{name}")
        self._title = title
        self._portrait = portrait
        self._motto = motto
        self._strength = self._score = ""
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setSizePolicy(QSizePolicy.Ignored, QSizePolicy.Minimum)
        self.restyle()

    def show_standing(self, strength: str, record: Record | None = None, pace: str = "") -> None:
        """Say how strong it is, and how the player has fared against it."""
        self._strength = strength
        self._score = tr("You won {won}", won=record.won) if record and record.won else ""
        details = [*filter(None, (pace, wording.record(record) if record else ""))]
        self.setAccessibleName(". ".join([self._title, strength, *details]))
        set_tip(self, "\n".join([self._motto, *details]))
        self.update()

    def restyle(self) -> None:
        self.setMaximumHeight(theme().px(_TALLEST_EMS))

    def sizeHint(self) -> QSize:
        return theme().size(10, _ROW_EMS)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        look = theme()
        chosen = self.isChecked()
        painter.setOpacity(1 if self.isEnabled() else 0.45)
        fill = self.touched(look.water if chosen else look.surface)
        draw_panel(painter, box, fill, pen(look.accent, look.em / 8) if chosen else None)
        side = min(self.height() - look.px(0.4), look.px(3))
        face = QRectF(look.px(0.3), (self.height() - side) // 2, side, side)
        stamp_portrait(painter, face, self._portrait)
        left = face.right() + look.px(0.4)
        line = QRectF(left, box.center().y() - look.px(1.15), 0, look.px(1.25))
        line.setRight(box.right() - look.px(0.4))
        draw_text(painter, line, self._title, look.font(BODY, bold=chosen), look.ink)
        line.translate(0, look.px(1.1))
        draw_text(painter, line, self._strength, look.font(0.8), look.muted)
        draw_text(painter, line, self._score, look.font(0.8, bold=True), look.ink, RIGHT)


class Ladder(Group):
    """The rivals from the weakest, and then a friend and a bot of the player's own."""

    chosen = pyqtSignal(str)

    def __init__(self) -> None:
        self._buttons = {
            each.name: OpponentButton(each.name, tr(each.full_name), each.name, tr(each.motto))
            for each in OPPONENTS
        }
        friend = OpponentButton(
            FRIEND, tr("A friend"), "account-multiple", tr("Two people take turns.")
        )
        friend.show_standing(tr("At this screen"))
        self._buttons[FRIEND] = friend
        self.bot = OpponentButton(
            "bot", tr("Your bot"), "robot", tr("Choose a Python file to run.")
        )
        rows = (*self._buttons.values(), self.bot)
        super().__init__(column(*((each, 9) for each in rows), STRETCH, gap=0.1))
        self.setAccessibleName(tr("Opponent"))
        for name, button in self._buttons.items():
            button.toggled.connect(lambda on, name=name: self.chosen.emit(name) if on else None)

    def show_setup(self, setup: Setup, records: Mapping[str, Record], *, friend: bool) -> None:
        """Show who is chosen, and each rival's strength under these rules."""
        for rival, strength in zip(OPPONENTS, _STRENGTHS, strict=True):
            mean = rival.mean_shots.get(setup.rule_set.name)
            pace = tr("Sinks a fleet in about {mean:.0f} shots", mean=mean) if mean else ""
            self._buttons[rival.name].show_standing(tr(strength), records[rival.name], pace)
        self._buttons[FRIEND].setEnabled(friend)
        self.bot.show_standing(
            printable(setup.bot.title) if setup.bot else tr("From a Python file")
        )
        self.bot.setCheckable(bool(setup.bot))  # Without a file, the arrows must not choose it.
        self._buttons.get(setup.opponent, self.bot).setChecked(True)
