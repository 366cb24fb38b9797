"""After a win: the player's route beside a best one."""

from views.pages.page import Page
from views.rush.map.card import MapCard, bind_map_keys
from views.rush.review.route_map import RouteMap
from views.rush.review.step_list import StepList
from views.widgets.boxes import Card, Group, column, row
from views.widgets.label import Label


class RoutePanel(Group):
    """One route: on the map, and action by action."""

    def __init__(self, name: str, spoken: str, ink: str) -> None:
        """Name its parts ``name_map``, ``name_title`` and ``name_steps``."""
        self.map = RouteMap(f"{name}_map", f"{spoken} on the map", ink)
        self.title = Label(bold=True)
        self.title.setObjectName(f"{name}_title")
        self.steps = StepList(f"{name}_steps", f"{spoken}, action by action")
        card = MapCard(self.map, (row(self.title, pad=0.3), 1))
        super().__init__(column((card, 1), Card(row(self.steps, pad=0.5)), gap=0.5))


class ReviewPage(Page):
    """Two routes side by side."""

    def __init__(self) -> None:
        """Lay the page out."""
        super().__init__("Rush")
        self.played = RoutePanel("played", "Your route", "accent")
        self.best = RoutePanel("best", "A best route", "good")
        self.body.add(row((self.played, 1), (self.best, 1)))
        bind_map_keys(self, self.played.map, self.best.map)

    def take_focus(self) -> None:
        """Start on the player's actions."""
        self.played.steps.setFocus()
