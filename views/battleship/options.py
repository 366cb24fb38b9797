"""The options of a battle, which can be changed until its first shot."""

from PyQt5.QtCore import QRectF, QSize, pyqtSignal
from PyQt5.QtGui import QPainter
from PyQt5.QtWidgets import QSizePolicy

from models.battleship.bots.roster import OPPONENTS
from models.battleship.rule_sets import STANDARD, Turn
from models.battleship.setup import FRIEND, BattleMode, Setup, SetupChange
from views.battleship.board_frame import PANEL_EMS
from views.look.icons import draw_icon
from views.look.painting import draw_panel, draw_text, set_tip
from views.look.theme import BODY, SMALL, theme
from views.widgets.boxes import STRETCH, Card, Group, column
from views.widgets.buttons import Choice, Pressable, Switch
from views.widgets.label import Label

_CLASSIC = (
    "Mark any 17 cells as your ships.\n\nThe computer fires at random, and nobody is told when "
    "a ship sinks.\n\nFleet has real ships and stronger opponents."
)


class OpponentButton(Pressable):
    """An opponent's name, above how strong it is."""

    def __init__(self, name: str, title: str, strength: str, description: str) -> None:
        """Stand for one opponent."""
        super().__init__(f"opponent_{name}", f"{title}. {description} {strength}.")
        self._title, self._strength = title, strength
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Ignored, QSizePolicy.Fixed)
        set_tip(self, description)

    def sizeHint(self) -> QSize:
        """Two lines."""
        return theme().size(10, 2.6)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        """Draw a radio mark and the two lines."""
        look, chosen = theme(), self.isChecked()
        painter.setOpacity(1 if self.isEnabled() else 0.45)
        draw_panel(painter, box, self.touched(look.water if chosen else look.surface))
        mark = QRectF(look.px(0.3), 0, look.px(1.25), box.height())
        icon = "radiobox-marked" if chosen else "radiobox-blank"
        draw_icon(painter, icon, mark, look.accent if chosen else look.muted)
        line = QRectF(look.px(1.9), look.px(0.2), box.width() - look.px(2), look.px(1.25))
        draw_text(painter, line, self._title, look.font(BODY, bold=chosen), look.ink)
        line.translate(0, look.px(1.15))
        draw_text(painter, line, self._strength, look.font(0.8), look.muted)


class OptionsPanel(Card):
    """Signals each change that the player asks for."""

    changed = pyqtSignal(SetupChange)

    def __init__(self) -> None:
        """Offer the modes, the opponents and the two switches."""
        modes = {BattleMode.CLASSIC.value: "Classic", BattleMode.FLEET.value: "Fleet"}
        self._mode = Choice("mode", "Mode", modes)
        self._opponents = {
            each.name: OpponentButton(
                each.name,
                each.title,
                f"Wins in {each.mean_shots[STANDARD.name]:.1f} shots",
                each.motto,
            )
            for each in OPPONENTS
        }
        self._opponents[FRIEND] = OpponentButton(
            FRIEND, "A friend", "On this computer", "Two people take turns."
        )
        self._apart = Switch("No touching", name="no_touching")
        self._again = Switch("Hits go again", name="hit_again")
        set_tip(self._apart, "Ships may not touch, even at their corners.")
        set_tip(self._again, "A hit earns another shot.")
        fleet = (*self._opponents.values(), self._apart, self._again)
        self._fleet = Group(column(*fleet, gap=0.15))
        self._classic = Label(_CLASSIC, SMALL, ink="muted", wrap=True)
        super().__init__(
            column(self._mode, self._classic, self._fleet, STRETCH, pad=0.45), width=PANEL_EMS
        )
        self._mode.chosen.connect(lambda mode: self.changed.emit(SetupChange(BattleMode(mode))))
        self._apart.pressed_once.connect(self._switch)
        self._again.pressed_once.connect(self._switch)
        for name, button in self._opponents.items():
            button.pressed_once.connect(
                lambda name=name: self.changed.emit(SetupChange(opponent=name))
            )

    def show_setup(self, setup: Setup, *, friend_allowed: bool) -> None:
        """Show the options in force."""
        self._mode.choose(setup.mode.value)
        self._classic.setVisible(setup.classic)
        self._fleet.setVisible(not setup.classic)
        for name, button in self._opponents.items():
            button.setChecked(name == setup.opponent)
        self._opponents[FRIEND].setEnabled(friend_allowed)
        self._apart.setChecked(not setup.rule_set.touching)
        self._again.setChecked(setup.rule_set.turn is Turn.HIT_AGAIN)

    def _switch(self) -> None:
        """Ask for the rules that the switches show."""
        turn = Turn.HIT_AGAIN if self._again.isChecked() else Turn.ONE_SHOT
        rule_set = STANDARD._replace(touching=not self._apart.isChecked(), turn=turn)
        self.changed.emit(SetupChange(rule_set=rule_set))
