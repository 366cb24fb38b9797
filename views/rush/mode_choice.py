"""The kinds of fresh level."""

from models.rush.rules.options import RushMode
from models.words import tr
from views.widgets.buttons import Choice


def mode_choice() -> Choice:
    """A button for each kind. A map with twists has no fog, so one choice covers both."""
    kinds = {
        RushMode.PLAN.value: tr("Plain"),
        "twists": tr("Hall monitor or traps"),
        RushMode.EXPLORE.value: tr("In the fog"),
    }
    return Choice("mode", tr("Kind of level"), kinds)
