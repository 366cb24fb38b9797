"""The key to the badges: each twist in one line of words."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from PyQt5.QtCore import QRectF
from PyQt5.QtGui import QFontMetricsF, QPaintEvent
from PyQt5.QtWidgets import QWidget

from models.backpack.rules.level import ItemTwist, Level
from models.words import tr
from views.backpack.art import palette
from views.backpack.art.badges import REQUIRED, BlockBadge, doubling_badge, draw_badge
from views.backpack.art.scale import shelve
from views.backpack.faces import badges_of, knack_of, rule_of
from views.look.painting import draw_text, painting, set_tip
from views.look.theme import SMALL, colour, theme

_MOST_LINES = 4
_LINE, _GAP, _INDENT = 1.3, 1.1, 1.55
_NOT_TO_SCALE = BlockBadge("ruler", palette.STEEL.rgb())


class LegendEntry(NamedTuple):
    """A badge and its meaning, in a colour of the theme."""

    badge: BlockBadge
    words: str
    ink: str = "ink"


class BadgeLegend(QWidget):
    """Entries that run on like words in a paragraph."""

    def __init__(self) -> None:
        super().__init__()
        self.entries: Sequence[LegendEntry] = ()

    def show_entries(self, entries: Sequence[LegendEntry]) -> None:
        """Show these."""
        if entries != self.entries:
            self.entries = entries
            self.setAccessibleName(". ".join(entry.words for entry in entries))
            set_tip(self, "\n".join(entry.words for entry in entries))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        look = theme()
        boxes = flow(self.entries, self.width())
        top = (self.height() - boxes[-1].bottom()) / 2 if boxes else 0
        with painting(self) as painter:
            painter.translate(0, round(top))
            for (badge, words, ink), box in zip(self.entries, boxes, strict=True):
                side = box.height() - 1
                draw_badge(painter, QRectF(box.left(), box.top(), side, side), badge)
                line = box.adjusted(look.px(_INDENT), 0, 0, 0)
                draw_text(painter, line, words, look.font(SMALL), colour(ink))


def legend_of(
    level: Level, whole: Container[ItemTwist] = (), *, to_scale: bool = True
) -> list[LegendEntry]:
    """What the legend says. A set that is whole in a pack is ticked."""
    entries = [
        LegendEntry(badge._replace(icon="check-bold"), rule_of(level, twist), "good")
        if twist in whole
        else LegendEntry(badge, rule_of(level, twist))
        for twist, badge in badges_of(level).items()
    ]
    doublers = (each for each in level.travellers if each.doubles)
    entries += [LegendEntry(doubling_badge(each.doubles), knack_of(each)) for each in doublers]
    if any(item.required for item in level.items):
        entries.append(LegendEntry(REQUIRED, tr("Required: you must take it")))
    if not to_scale:
        entries.append(LegendEntry(_NOT_TO_SCALE, tr("Jagged end: its length is not to scale")))
    return entries


def flow(entries: Sequence[LegendEntry], width: float) -> list[QRectF]:
    """Where each entry goes in this width. If they would take too many lines, they are cut."""
    look = theme()
    longest = width
    metrics = QFontMetricsF(look.font(SMALL))
    wanted = [metrics.horizontalAdvance(entry.words) + look.px(_INDENT) + 2 for entry in entries]
    while True:
        lengths = [min(length, longest) for length in wanted]
        spots = shelve(lengths, width, look.px(_GAP))
        if not spots or spots[-1][0] < _MOST_LINES or longest < look.px(4):
            height = look.px(_LINE)
            return [
                QRectF(along, line * height, length, height)
                for (line, along), length in zip(spots, lengths, strict=True)
            ]
        longest *= 0.9
