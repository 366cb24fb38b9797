"""After a win: the player and a best student walk their routes in step."""

from models.words import tr
from views.look.theme import SMALL
from views.pages.page import Page
from views.pages.walk_bar import WalkBar
from views.rush.map.card import MapCard, bind_map_keys
from views.rush.map.walk_map import WalkMap
from views.rush.review.step_list import StepList
from views.widgets.boxes import Card, Group, column, row
from views.widgets.buttons import Button
from views.widgets.label import Label


class RoutePanel(Group):
    """One route: on the map, and action by action."""

    def __init__(self, name: str, spoken: str, top: str, ink: str) -> None:
        """Name its parts ``name_map``, ``name_title`` and ``name_steps``, and dress its student."""
        self.map = WalkMap(f"{name}_map", tr("{route} on the map", route=spoken), top, ink)
        self.map.live = False
        self.map.finder.least_ems = 2.4
        self.title = Label(bold=True)
        self.title.setObjectName(f"{name}_title")
        self.steps = StepList(f"{name}_steps", tr("{route}, action by action", route=spoken))
        self.action = Label(size=SMALL)
        self.action.setObjectName(f"{name}_action")
        card = MapCard(self.map, (column(self.title, self.action, gap=0), 1))
        super().__init__(column((card, 1), Card(row(self.steps, pad=0.4)), gap=0.5))


class ReviewPage(Page):
    """Two routes side by side, over one slider."""

    def __init__(self) -> None:
        super().__init__(tr("Rush"))
        self.played = RoutePanel("played", tr("Your route"), "jumper", "accent")
        self.best = RoutePanel("best", tr("A best route"), "rival", "good")
        self.bar = WalkBar()
        self.slip = Button(tr("First mistake"), "alert-circle-outline", name="first_slip")
        self.slip.bind("S")
        self.tools.add(self.slip)
        self.body.add((row((self.played, 1), (self.best, 1)), 1), self.bar)
        self.bar.show()
        self.left.connect(lambda: self.bar.walk(on=False))
        bind_map_keys(self, self.played.map, self.best.map)

    def take_focus(self) -> None:
        """Start on the slider."""
        self.bar.slider.setFocus()
