"""The player's bags and the best ones, on one scale, with the differences marked."""

import math
from typing import NamedTuple

from PyQt5.QtCore import QRectF
from PyQt5.QtGui import QPaintEvent, QResizeEvent
from PyQt5.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from models.words import tr, tr_noop
from views.backpack.art.scale import LOWEST, Space
from views.backpack.board.board import scale_for
from views.backpack.board.legend import BadgeLegend, LegendEntry
from views.backpack.board.pack_row import bag_room
from views.backpack.board.party import Party
from views.backpack.faces import sign_of
from views.backpack.scene import Accent, BackpackScene, ShapeScene
from views.backpack.shapes.drawing import draw_furniture, draw_position
from views.backpack.shapes.floor_plan import plan_bags
from views.backpack.shapes.speech import thing_in_words
from views.look.painting import painting
from views.look.theme import LARGE, SMALL, Themed, theme
from views.widgets.boxes import Group, column, row
from views.widgets.label import Label
from views.widgets.picture import Icon

_KEY = (
    (Accent.DROPPED, tr_noop("Leave behind")),
    (Accent.ADDED, tr_noop("Take instead")),
    (Accent.MOVED, tr_noop("Give to someone else")),
)


class ReviewSide(NamedTuple):
    """One of the two packings, under its heading."""

    heading: str
    scene: BackpackScene | ShapeScene


class _Bags(QWidget, Themed):
    """Bags that are only looked at, as large as there is room for."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[Party, BackpackScene] | None = None
        self._shapes: ShapeScene | None = None
        self.setSizePolicy(QSizePolicy.Expanding, QSizePolicy.Expanding)

    def show_scene(self, scene: BackpackScene | ShapeScene) -> None:
        """Show a packing."""
        if self._shown:
            self._shown[0].discard()
        self._shown = None
        self._shapes = None
        self.setAccessibleName("")
        self.update()
        if isinstance(scene, ShapeScene):
            self._shapes = scene
            packed = (item for pack in scene.packs for item in pack.items)
            self.setAccessibleName(". ".join(thing_in_words(scene, item) for item in packed))
            return
        party = Party(scene.level, self, playable=False)
        party.dress(scene)
        self._shown = party, scene
        self.restyle()
        party.show()

    def restyle(self) -> None:
        """Fill the room."""
        if self._shown:
            party, scene = self._shown
            level = scene.level
            em = theme().em
            room = max(bag_room(level, self.width()), em)
            scale = scale_for(level, Space(room, room, math.inf, em))
            spare = self.height() // len(scene.packs) - scale.bag_pitch
            height = max(scale.height + min(spare, 0), LOWEST * em)
            party.setGeometry(self.rect())
            party.show_packs(scene, scale._replace(height=int(height)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shapes:
            plan = plan_bags(self._shapes.level, QRectF(self.rect()), theme().em)
            with painting(self) as painter:
                draw_furniture(painter, plan)
                draw_position(painter, plan, self._shapes)


class PackingReviewPanel(Group):
    """What decides the level, the two packings, and a word on greed."""

    def __init__(self) -> None:
        self.moral = Label(bold=True)
        self.yours = Label(size=LARGE, bold=True)
        self.best = Label(size=LARGE, bold=True, ink="good")
        self.greed = Label(size=SMALL, ink="muted", wrap=True)
        self.key = BadgeLegend()
        self.bags = _Bags(), _Bags()
        self._sides = column(
            (column(row(self.yours, (self.key, 1), gap=1.5), (self.bags[0], 1), gap=0.25), 1),
            (column(row(self.best, (self.greed, 1), gap=1.5), (self.bags[1], 1), gap=0.25), 1),
            gap=0.25,
        )
        moral = row(Icon("lightbulb-on", 1.4, "gold"), (self.moral, 1), gap=0.4)
        super().__init__(column(moral, (self._sides, 1), gap=0.25))
        self.setObjectName("review_panel")

    def show_review(self, yours: ReviewSide, best: ReviewSide, moral: str, greed: str) -> None:
        """Show the two sides: bags of squares side by side, and long ones one over the other."""
        shaped = yours.scene.level.shaped
        self._sides.setDirection(QBoxLayout.LeftToRight if shaped else QBoxLayout.TopToBottom)
        self.moral.setText(moral)
        self.greed.setText(greed)
        self.yours.setText(yours.heading)
        self.best.setText(best.heading)
        used = {*yours.scene.accents, *best.scene.accents}
        self.key.show_entries([LegendEntry(sign_of(a), tr(word)) for a, word in _KEY if a in used])
        for bags, side in zip(self.bags, (yours, best), strict=True):
            bags.show_scene(side.scene)
