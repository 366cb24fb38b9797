"""Rules of the player's own: the board, the fleet, and what a turn is."""

from functools import partial

from PyQt5.QtCore import QRectF, QSize, pyqtSignal
from PyQt5.QtGui import QPainter
from PyQt5.QtWidgets import QWidget

from models.battleship.battle.sea import kinds_of
from models.battleship.rules.rule_sets import SHIP_LENGTHS, STANDARD, RuleSet, Turn
from models.words import tr
from views.battleship.art.ships import stamp_ship
from views.look.painting import CENTRE, set_tip
from views.look.theme import theme
from views.widgets.boxes import STRETCH, Group, column, row
from views.widgets.buttons import Button, Switch
from views.widgets.label import Label
from views.widgets.picture import Illustration

_LINE_EMS = 2.0


class _Step(Button):
    """A small plus or minus."""

    def sizeHint(self) -> QSize:
        return theme().size(_LINE_EMS, _LINE_EMS)


class _Stepper(Group):
    """Something, and a number of it between a minus and a plus."""

    stepped = pyqtSignal(int)

    def __init__(self, what: QWidget, name: str, spoken: str) -> None:
        """Name the buttons ``name_less`` and ``name_more``."""
        self._spoken = spoken
        self._figure = Label(bold=True, align=CENTRE)
        self._less = _Step(icon="minus", name=f"{name}_less")
        self._more = _Step(icon="plus", name=f"{name}_more")
        figure = Group(row(self._figure), width=1.9)
        super().__init__(row(what, STRETCH, self._less, figure, self._more, gap=0))
        self._less.activated.connect(partial(self.stepped.emit, -1))
        self._more.activated.connect(partial(self.stepped.emit, 1))

    def show_number(self, number: int) -> None:
        """Show the number, and tell it to screen readers on both buttons."""
        self._figure.setText(str(number))
        self._less.setAccessibleName(
            tr("{what}: {number}. Fewer", what=self._spoken, number=number)
        )
        self._more.setAccessibleName(tr("{what}: {number}. More", what=self._spoken, number=number))


class CustomRules(Group):
    """Asks for each change at once, so that the boards show it or the status line refuses it."""

    wanted = pyqtSignal(RuleSet)

    def __init__(self) -> None:
        self._rule_set = STANDARD
        self._size = _Stepper(Label(tr("Board")), "board", tr("Cells a side"))
        self._ships = {
            length: _Stepper(
                _picture(length), f"ships_{length}", tr("Ships of {length}", length=length)
            )
            for length in reversed(SHIP_LENGTHS)
        }
        self._apart = Switch(tr("No touching"), name="no_touching")
        self._turns = {
            Turn.HIT_AGAIN: Switch(tr("Hits go again"), name="hit_again"),
            Turn.SALVO: Switch(tr("Salvo"), name="salvo"),
        }
        set_tip(self._apart, tr("Ships may not touch, even at their corners."))
        set_tip(self._turns[Turn.HIT_AGAIN], tr("A hit earns another shot."))
        set_tip(self._turns[Turn.SALVO], tr("A turn has a shot for each of your ships afloat."))
        self.done = Button(tr("Done"), "check", name="custom_done", primary=True)
        switches = column(self._apart, *self._turns.values(), gap=0)
        steppers = (self._size, *self._ships.values())
        super().__init__(column(*steppers, switches, STRETCH, self.done, gap=0.2))
        self._size.stepped.connect(self._resize)
        self._apart.activated.connect(self._switch_touching)
        for length, stepper in self._ships.items():
            stepper.stepped.connect(partial(self._recount, length))
        for turn, switch in self._turns.items():
            switch.activated.connect(partial(self._switch_turn, turn))

    def show_rule_set(self, rule_set: RuleSet, *, board_fixed: bool) -> None:
        """Show the rules in force."""
        self._rule_set = rule_set
        self._size.show_number(rule_set.size)
        self._size.setEnabled(not board_fixed)
        for length, stepper in self._ships.items():
            stepper.show_number(rule_set.lengths.count(length))
            stepper.setEnabled(not board_fixed)
        self._apart.setChecked(not rule_set.touching)
        for turn, switch in self._turns.items():
            switch.setChecked(rule_set.turn is turn)

    def _resize(self, by: int) -> None:
        self.wanted.emit(self._rule_set._replace(size=self._rule_set.size + by))

    def _recount(self, length: int, by: int) -> None:
        count = self._rule_set.lengths.count(length) + by
        self.wanted.emit(self._rule_set.with_ships(length, count))

    def _switch_touching(self) -> None:
        self.wanted.emit(self._rule_set._replace(touching=not self._rule_set.touching))

    def _switch_turn(self, turn: Turn) -> None:
        """Ask for this kind of turn or, if it is in force, for the plain one."""
        on = self._rule_set.turn is not turn
        self.wanted.emit(self._rule_set._replace(turn=turn if on else Turn.ONE_SHOT))


def _picture(length: int) -> Illustration:
    def draw(painter: QPainter, box: QRectF) -> None:
        side = int(box.height())
        stamp_ship(painter, QRectF(0, 0, side * length, side), kinds_of([length])[0])

    picture = Illustration(draw, 7, 1.35)
    set_tip(picture, tr("Ships of {length}", length=length))
    return picture
