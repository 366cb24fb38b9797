from PyQt5.QtCore import pyqtSignal

from views.pages.game import GamePage
from views.pages.help import HelpText
from views.widgets.boxes import STRETCH, row
from views.widgets.buttons import Button

HELP_TEXT = HelpText("Land on the top step.", (("stairs", "Climb up to three at a time."),), ())


class StairsPage(GamePage):
    climb_wanted = pyqtSignal(int)

    def __init__(self):
        super().__init__("Stairs")
        buttons = row()
        for steps in (1, 2, 3):
            button = Button(f"Up {steps}", name=f"up_{steps}")
            button.activated.connect(lambda steps=steps: self.climb_wanted.emit(steps))
            buttons.add(button)
        self.body.add(buttons, STRETCH)
