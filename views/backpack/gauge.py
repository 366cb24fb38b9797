"""The value carried, against the marks for the stars."""

from decimal import Decimal

from PyQt5.QtCore import QRectF
from PyQt5.QtGui import QFontMetricsF, QPaintEvent

from models.backpack.rules.wording import signed, worth
from models.words import tr, tr_noop
from views.backpack.scene import GaugeScene
from views.look.painting import draw_text, painting
from views.look.theme import TITLE, theme
from views.widgets.star_gauge import StarGauge, StarMark, StarScene, share_along

_STOPS = (0.0, 0.6, 0.83, 1.0)
"""Where nothing and each star are along the bar. The last few per cent get room to be seen."""


def share_of(value: Decimal, marks: tuple[Decimal, ...]) -> float:
    """How far along the bar a value reaches."""
    return share_along(float(value), [float(mark) for mark in marks], _STOPS)


class ValueGauge(StarGauge):
    """The value in figures, with what the item in hand would add or take away, before the bar."""

    def __init__(self) -> None:
        super().__init__()
        self.scene = GaugeScene()

    def show_scene(self, scene: GaugeScene) -> None:
        """Show a value."""
        if scene == self.scene:
            return
        self.scene = scene
        value = scene.value
        said = [tr("Value carried: {value}", value=worth(value)), scene.note]
        if scene.marks:
            one, two, three = map(worth, scene.marks)
            marked = tr_noop("One star at {one}, two at {two}, three at {three}")
            said.append(tr(marked, one=one, two=two, three=three))
        marks = (
            StarMark(_STOPS[stars], stars, worth(mark), value >= mark)
            for stars, mark in enumerate(scene.marks, 1)
        )
        stars = StarScene(
            share_of(value, scene.marks),
            tuple(marks),
            share_of(value + scene.gain, scene.marks) if scene.gain else None,
            scene.note,
            scene.most_stars,
            scene.at_best,
        )
        self.show_stars(stars, ". ".join(filter(None, said)))

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the figures, and the bar after the longest that they can be."""
        look = theme()
        scene = self.scene
        height = self.height()
        large = look.font(TITLE, bold=True)
        small = look.font(bold=True)
        longest = worth(max((scene.value, *scene.marks)))
        heading = tr("Value packed")
        words = QRectF(look.px(0.8), 0, QFontMetricsF(small).horizontalAdvance(heading) + 2, height)
        width = QFontMetricsF(large).horizontalAdvance(longest) + 4
        value = QRectF(words.right() + look.px(0.5), 0, width, height)
        self.indent = value.right() + QFontMetricsF(small).horizontalAdvance(f" +{longest}  ")
        super().paintEvent(event)
        with painting(self) as painter:
            draw_text(painter, words, heading, small, look.muted)
            ink = look.gold if scene.at_best else look.ink
            draw_text(painter, value, worth(scene.value), large, ink)
            if scene.gain:
                gain = QRectF(value.right() + look.px(0.2), 0, self.indent - value.right(), height)
                ink = look.good if scene.gain > 0 else look.error
                draw_text(painter, gain, signed(scene.gain), small, ink)
