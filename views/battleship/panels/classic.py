"""Classic has no options, so their place goes to its rival and its rules."""

from models.battleship.battle.sea import ShipKind
from models.words import tr, tr_noop
from views.battleship.art.patch import sea_patch, ship_of
from views.battleship.art.shots import draw_fire, draw_miss
from views.battleship.panels.rivals import RivalCard
from views.look.painting import CENTRE
from views.look.theme import SMALL
from views.widgets.boxes import STRETCH, Group, column, row
from views.widgets.label import Label
from views.widgets.picture import Drawing, Illustration

_CELL_EMS = 2.1
_STEPS: tuple[tuple[str, Drawing], ...] = (
    (
        tr_noop("Mark any 17 cells as ships."),
        sea_patch(1, 2, (ship_of(ShipKind.DESTROYER), 0, 0, 2)),
    ),
    (
        tr_noop("Take turns to fire one shot."),
        sea_patch(1, 2, (draw_miss, 0, 0, 1), (draw_fire, 0, 1, 1)),
    ),
    (
        tr_noop("First to hit all 17 wins."),
        sea_patch(1, 2, (draw_fire, 0, 0, 1), (draw_fire, 0, 1, 1)),
    ),
)


class ClassicPrimer(Group):
    """The rival, the game in three pictures, and a word on Fleet, spread over the height."""

    def __init__(self) -> None:
        self.rival = RivalCard()
        parts = column(STRETCH, self.rival, STRETCH, gap=0.3, pad=0.25)
        for words, drawing in _STEPS:
            picture = Illustration(drawing, 2 * _CELL_EMS, _CELL_EMS)
            parts.add(row(picture, (Label(tr(words), SMALL, wrap=True), 1), gap=0.5), STRETCH)
        fleet = tr("Want the usual five ships, or a stronger rival? Choose Fleet.")
        parts.add(Label(fleet, SMALL, ink="muted", wrap=True, align=CENTRE), STRETCH)
        super().__init__(parts)
