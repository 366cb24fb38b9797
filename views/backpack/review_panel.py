"""The player's packing beside a best one, pack by pack."""

from PyQt5.QtCore import Qt
from PyQt5.QtWidgets import QLayout, QWidget

from models.backpack.advice.coach import PackingReview
from models.backpack.level import Packing
from models.backpack.wording import digits, worth
from views.backpack.cards.card import ItemCard
from views.backpack.cards.grid import CardGrid
from views.backpack.cards.shapes import NAMED
from views.backpack.scene import Accent, BackpackScene, Load
from views.look.painting import CENTRE
from views.look.theme import LARGE, SMALL
from views.widgets.boxes import STRETCH, Card, Group, column, row
from views.widgets.label import Label
from views.widgets.picture import Icon

_MIDDLE_EMS = 7.0
_KEY = (
    (Accent.DROPPED, "Leave behind"),
    (Accent.ADDED, "Take instead"),
    (Accent.MOVED, "Give to someone else"),
)


class PackingReviewPanel(Group):
    """Two columns with the travellers between them, over a key and a word on greed."""

    def __init__(self) -> None:
        """Build it, with no rows."""
        self.yours = Label(size=LARGE, bold=True, align=CENTRE)
        self.best = Label(size=LARGE, bold=True, ink="good", align=CENTRE)
        self.greed = Label(align=CENTRE)
        self._rows = column(gap=0.3)
        key = row(STRETCH, gap=0.3)
        for accent, words in _KEY:
            role, icon, _ = accent.value
            key.add(Icon(icon, 1.1, role), Label(f"{words} ", SMALL, ink="muted"))
        key.add(STRETCH)
        self._key = Group(key)
        heading = _sides(self.yours, column(), self.best)
        super().__init__(column(heading, (self._rows, 1), self.greed, self._key, gap=0.3))
        self.setObjectName("review_panel")

    def show_review(
        self, scene: BackpackScene, review: PackingReview, best_loads: tuple[Load, ...], title: str
    ) -> None:
        """Set the scene's packing beside the review's best, which goes by this title."""
        self.yours.setText(f"Yours: {worth(review.value)}")
        self.best.setText(f"{title}: {worth(review.best_value)}")
        self.greed.setText(_on_greed(review))
        self._key.setVisible(bool(review.changed))
        while old := self._rows.takeAt(0):
            old.widget().hide()
            old.widget().deleteLater()
        for pack, (mine, best) in enumerate(zip(scene.loads, best_loads, strict=True)):
            weights = f"‹ {digits(mine.weight)}   {digits(best.weight)} ›"
            middle = column(
                STRETCH,
                Label(mine.traveller.name, bold=True, align=CENTRE),
                Label(weights, SMALL, align=CENTRE),
                Label(f"of {digits(mine.traveller.capacity)} kg", SMALL, ink="muted", align=CENTRE),
                STRETCH,
                gap=0,
            )
            left = _tray(scene, pack, review.packing, review.best, Accent.DROPPED)
            right = _tray(scene, pack, review.best, review.packing, Accent.ADDED)
            cards = max(len(left.cards), len(right.cards), 1)
            left.room_for = right.room_for = cards
            self._rows.add((Card(_sides(left, middle, right, pad=0.35)), 3 + cards))


def _sides(left: QWidget, middle: QLayout, right: QWidget, pad: float = 0.0) -> QLayout:
    """Two equal halves around a narrow middle."""
    return row((left, 1), Group(middle, width=_MIDDLE_EMS), (right, 1), gap=0.2, pad=pad)


def _tray(
    scene: BackpackScene, pack: int, packing: Packing, other: Packing, only_here: Accent
) -> CardGrid:
    """The cards in one pack, with those marked that the other packing has elsewhere."""
    cards, traveller = [], scene.loads[pack].traveller.name
    for item in sorted(scene.order, key=lambda item: packing[item] == other[item]):
        if packing[item] == pack:
            accent = Accent.NONE if other[item] == pack else Accent.MOVED
            cards.append(ItemCard(scene.faces[item]))
            cards[-1].show_state(only_here if other[item] is None else accent, traveller)
    grid = CardGrid(NAMED)
    grid.lay(cards, "" if cards else "Empty")
    grid.setFocusPolicy(Qt.TabFocus)
    names = ", ".join(card.face.item.name for card in cards) or "nothing"
    if only_here is Accent.DROPPED:
        grid.setAccessibleName(f"You gave {traveller} {names}")
    else:
        grid.setAccessibleName(f"The best gave {traveller} {names}")
    return grid


def _on_greed(review: PackingReview) -> str:
    """What greed would have carried."""
    if review.greedy_value is None:
        return (
            "Grabbing the best value for each kg first would have left no room for a required item."
        )
    carried, lead = worth(review.greedy_value), review.value - review.greedy_value
    if lead > 0:
        figures = f"{carried}, {worth(lead)} less than you"
    else:
        figures = f"{carried}, {worth(-lead)} more than you" if lead else f"{carried}, as you did"
    return f"Grabbing the best value for each kg first would have carried {figures}."
