"""The view. It says what the player wants, and knows no rules."""

from functools import partial

from PyQt5.QtCore import QRectF, pyqtSignal
from PyQt5.QtGui import QPainter

from models.words import tr, tr_noop
from views.look.icons import draw_icon
from views.look.theme import theme
from views.pages.game import GamePage
from views.pages.help import HelpText
from views.widgets.boxes import STRETCH, row
from views.widgets.buttons import Button

HELP_TEXT = HelpText(
    tr_noop("Land on the top step."), (("stairs", tr_noop("Climb up to three at a time.")),), ()
)


class StairsPage(GamePage):
    """A button for each stride."""

    climb_wanted = pyqtSignal(int)

    def __init__(self) -> None:
        super().__init__(tr("Stairs"))
        buttons = row()
        for steps in (1, 2, 3):
            button = Button(tr("Up {steps}", steps=steps), name=f"up_{steps}")
            button.activated.connect(partial(self.climb_wanted.emit, steps))
            buttons.add(button)
        self.body.add(buttons, STRETCH)


def draw_stairs(painter: QPainter, box: QRectF) -> None:
    """The picture on the home card, and on each level's tile."""
    draw_icon(painter, "stairs", box, theme().ink)
