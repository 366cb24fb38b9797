"""The count of actions, against the marks for the stars."""

from typing import NamedTuple

from models.play.play import MOST_STARS
from models.rush.rules import scoring, wording
from models.words import tr
from views.look.painting import RIGHT
from views.look.theme import LARGE
from views.widgets.boxes import Card, column, row
from views.widgets.label import Label
from views.widgets.star_gauge import StarGauge, StarMark, StarScene, share_along

_STOPS = (0.0, 0.66, 0.9, 1.0)
"""Where the start, the target, the last count with two stars and the next are along the bar."""
_INKS = ("error", "error", "gold", "good")
"""The bar's colour, by the stars that the count has not ruled out."""


class ActionCount(NamedTuple):
    """The actions so far, the target if there is one, and what is said of it."""

    actions: int
    target: int | None = None
    about: str = ""
    most_stars: int = MOST_STARS


class ActionGauge(Card):
    """The figures, over a bar that each action fills further."""

    def __init__(self) -> None:
        self._count = Label(size=LARGE, bold=True)
        self._about = Label(ink="muted", align=RIGHT)
        self._bar = StarGauge()
        figures = row((self._count, 4), (self._about, 5))
        super().__init__(column(figures, self._bar, gap=0, pad=0.7))

    def show_count(self, tally: ActionCount) -> None:
        """Show a count."""
        actions, target, about, most_stars = tally
        self._count.setText(count := wording.actions(actions))
        self._about.setText(about)
        if target is None:
            self._bar.show_stars(StarScene(), f"{count}, {about}" if about else count)
            return
        limit = scoring.two_star_limit(target)
        stars = scoring.stars(actions, target)
        marks = (
            StarMark(_STOPS[1], 3, str(target), stars == 3),
            StarMark(_STOPS[2], 2, str(limit), stars >= 2),
        )
        share = share_along(actions, (target, limit, limit + 1), _STOPS)
        scene = StarScene(share, marks, most_stars=most_stars, ink=_INKS[stars])
        self._bar.show_stars(
            scene,
            tr("{actions}, {par}. Two stars up to {limit}", actions=count, par=about, limit=limit),
        )
