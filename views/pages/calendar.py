"""A month of daily games."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from PyQt5.QtCore import QLocale, QRectF, QSize, pyqtSignal
from PyQt5.QtGui import QPainter
from PyQt5.QtWidgets import QSizePolicy

from models.language import language
from models.play.play import stars_in_words
from models.words import tr
from views.look.icons import draw_icon
from views.look.painting import CENTRE, draw_panel, draw_stars, draw_text, inset, pen, square
from views.look.theme import LARGE, SMALL, mix, theme
from views.pages.page import Page
from views.widgets.boxes import STRETCH, Group, column, row
from views.widgets.buttons import Button, Pressable
from views.widgets.label import Label

_WEEKS = 6


class DayRecord(NamedTuple):
    """How a day's level went, and whether the day counts toward a streak."""

    stars: int | None = None
    """None until it is finished. A game without stars then has 0."""
    kept: bool = False


class DayTile(Pressable):
    """One day: its number, a flame if it was kept, and its stars or a tick."""

    def __init__(self) -> None:
        super().__init__()
        self.day = date.min
        self.record = DayRecord()
        self._today = False
        policy = QSizePolicy(QSizePolicy.Ignored, QSizePolicy.Ignored)
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)

    def show_day(self, day: date, record: DayRecord, today: date) -> None:
        """Stand for a day, which can be pressed unless it is still to come."""
        self.day = day
        self.record = record
        self._today = day == today
        played = stars_in_words(record.stars) if record.stars else tr("played")
        spoken: list[str] = [
            tr(
                "{day} {month} {year}",
                day=day.day,
                month=_locale().monthName(day.month),
                year=day.year,
            )
        ]
        spoken.append(tr("not won yet") if record.stars is None else played)
        self.setAccessibleName(", ".join([*spoken, *[tr("in a streak")] * record.kept]))
        self.setObjectName(f"day_{day}")
        self.setEnabled(day <= today)
        self.update()

    def minimumSizeHint(self) -> QSize:
        return theme().size(5, 3.4)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        """Draw the day."""
        look = theme()
        stars, kept = self.record
        fill = mix(look.surface, look.gold, 0.12 * kept) if self.isEnabled() else look.background
        edge = pen(look.accent, look.em / 5) if self._today else pen(look.line)
        draw_panel(painter, box, self.touched(fill), edge)
        top = QRectF(inset(box, look.px(0.5)))
        top.setHeight(look.px(1.3))
        number = tr("{day} · today", day=self.day.day) if self._today else str(self.day.day)
        ink = look.ink if self.isEnabled() else look.muted
        draw_text(painter, top, number, look.font(bold=self.isEnabled()), ink)
        if kept:
            draw_icon(
                painter, "fire", top.adjusted(top.width() - top.height(), 0, 0, 0), look.error
            )
        below = QRectF(box.left(), top.bottom(), box.width(), box.bottom() - top.bottom())
        side = min(look.px(1.7), below.height() * 0.75)
        mark = square(below.center(), side)
        if stars:
            draw_stars(painter, mark.adjusted(-side, 0, side, 0), stars)
        elif stars is not None:
            draw_icon(painter, "check-bold", mark, look.good)
        elif self.isEnabled():
            draw_icon(
                painter,
                "play-circle-outline",
                mark,
                look.accent if self._today else mix(look.line, look.muted, 0.3),
            )


class CalendarPage(Page):
    """A grid of days."""

    picked = pyqtSignal(date)
    month_wanted = pyqtSignal(date)

    def __init__(self, title: str) -> None:
        super().__init__(title)
        self.month = date.min
        self._name = Label(size=LARGE, bold=True, align=CENTRE)
        self._earlier = Button(icon="chevron-left", name="earlier", spoken=tr("The month before"))
        self._later = Button(icon="chevron-right", name="later", spoken=tr("The month after"))
        self._heads = [Label(size=SMALL, ink="muted", align=CENTRE) for _ in range(7)]
        self._tiles = [DayTile() for _ in range(_WEEKS * 7)]
        weeks = (self._tiles[first : first + 7] for first in range(0, len(self._tiles), 7))
        self.body.add(
            row(STRETCH, self._earlier, Group(row(self._name), width=13), self._later, STRETCH),
            row(*((head, 1) for head in self._heads), gap=0.4),
            (column(*((row(*((t, 1) for t in week), gap=0.4), 1) for week in weeks), gap=0.4), 1),
        )
        for button, key, days in ((self._earlier, "PgUp", -1), (self._later, "PgDown", 31)):
            button.bind(key)
            button.activated.connect(
                lambda d=days: self.month_wanted.emit(self.month + timedelta(d))
            )
        for tile in self._tiles:
            tile.activated.connect(lambda tile=tile: self.picked.emit(tile.day))

    def show_month(
        self,
        within: date,
        today: date,
        record_of: Callable[[date], DayRecord],
        levels: Sequence[str],
    ) -> None:
        """Show the month of a day. ``levels`` says how hard each weekday is, if they differ."""
        self.month = month = min(within, today).replace(day=1)
        self._name.setText(
            tr("{month} {year}", month=_locale().standaloneMonthName(month.month), year=month.year)
        )
        self._later.setEnabled(month < today.replace(day=1))
        for number, head in enumerate(self._heads):
            head.setText(
                " · ".join(
                    [
                        _locale().standaloneDayName(number + 1, QLocale.ShortFormat),
                        *levels[number : number + 1],
                    ]
                )
            )
        monday = month - timedelta(month.weekday())
        for number, tile in enumerate(self._tiles):
            day = monday + timedelta(number)
            tile.show_day(day, record_of(day), today)
            tile.setVisible(day.month == month.month)

    def take_focus(self) -> None:
        """Start on the latest day that can be played."""
        next(t for t in reversed(self._tiles) if t.isEnabled() and not t.isHidden()).setFocus()


def _locale() -> QLocale:
    """The language of the words round the dates."""
    return QLocale(language())
