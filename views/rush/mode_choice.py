"""The choice between Plan and Explore, for generated levels."""

from models.rush.rules.options import RushMode
from models.words import tr
from views.widgets.buttons import Choice


class ModeChoice(Choice):
    """A button for each mode."""

    def __init__(self) -> None:
        plan = RushMode.PLAN.value
        explore = RushMode.EXPLORE.value
        super().__init__("mode", tr("Way to play"), {plan: tr("Whole map"), explore: tr("Fog")})
        self.buttons[plan].setToolTip(tr("See the whole map, and find the shortest route."))
        self.buttons[explore].setToolTip(tr("See only the rooms that you have entered."))
