"""The choice between Plan and Explore, for generated levels."""

from models.rush.rules.options import RushMode
from views.widgets.buttons import Choice


class ModeChoice(Choice):
    """A button for each mode."""

    def __init__(self) -> None:
        plan = RushMode.PLAN.value
        explore = RushMode.EXPLORE.value
        super().__init__("mode", "Way to play", {plan: "Plan", explore: "Explore"})
        self.buttons[plan].setToolTip("See the whole map, and find the shortest route.")
        self.buttons[explore].setToolTip("See only the rooms that you have entered.")
