"""Levels with their stars: a campaign with the generator beside it, or a player's folder."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from itertools import islice

from PyQt5.QtCore import pyqtSignal
from PyQt5.QtWidgets import QGridLayout

from models.difficulty import Difficulty
from models.files.safe_text import printable
from models.play.campaign import CampaignLevel, Chapter
from models.words import tr
from views.look.theme import LARGE, SMALL, Themed, theme
from views.pages.level_tile import LevelTile
from views.pages.page import Page
from views.widgets.boxes import STRETCH, Box, Card, Group, Scroller, column, row
from views.widgets.buttons import Button
from views.widgets.label import Label
from views.widgets.picture import Drawing, Icon

_COLUMNS = 8


class _Tiles(QGridLayout, Themed):
    """The grid that one chapter's tiles sit in."""

    def __init__(self, tiles: Iterable[LevelTile]) -> None:
        super().__init__()
        for index, tile in enumerate(tiles):
            self.addWidget(tile, *divmod(index, _COLUMNS))
        for place in range(_COLUMNS):
            self.setColumnStretch(place, 1)
        self.restyle()

    def restyle(self) -> None:
        """Size itself by the theme, whose em follows the window."""
        self.setSpacing(theme().px(0.4))


def _heading(chapter: Chapter) -> Box:
    about = Label(chapter.about, SMALL, ink="muted")
    return row(Icon(chapter.icon), Label(chapter.name, bold=True), (about, 1))


def _faults_card(faults: Sequence[str]) -> Card:
    """Why some files are not among the levels."""
    causes = Label("\n".join(faults), SMALL, wrap=True)
    causes.setObjectName("faults")
    title = row(
        Icon("alert", ink="error"), (Label(tr("These files cannot be played"), bold=True), 1)
    )
    return Card(column(title, causes, gap=0.3, pad=0.7))


class LevelPicker(Page):
    """Every level is open from the start."""

    picked = pyqtSignal(CampaignLevel)

    def __init__(self, title: str) -> None:
        super().__init__(title)
        self._tiles: list[LevelTile] = []
        self._scroller = Scroller(Group(column()))
        self.print = Button(tr("Print…"), "printer", name="print_levels")
        self.tools.add(self.print)
        self.body.add((self._scroller, 1))

    def show_levels(
        self,
        chapters: Sequence[Chapter],
        picture_of: Callable[[CampaignLevel], Drawing],
        faults: Sequence[str] = (),
    ) -> None:
        """Make a tile for each level, and list any faults under them."""
        levels = (level for chapter in chapters for level in chapter.levels)
        self._tiles = [LevelTile(n, level, picture_of(level)) for n, level in enumerate(levels, 1)]
        listing = column(gap=0.35)
        tiles = iter(self._tiles)
        for chapter in chapters:
            if chapter.heading:
                listing.add(row(Label(chapter.heading, LARGE, bold=True), pad=0.5))
            listing.add(_heading(chapter), _Tiles(islice(tiles, len(chapter.levels))))
        listing.add(*([_faults_card(faults)] if faults else []), STRETCH)
        self._scroller.hold(Group(listing))
        for tile in self._tiles:
            tile.activated.connect(lambda tile=tile: self.picked.emit(tile.level))
            tile.considered.connect(lambda tile=tile: self.status.say(_about(tile.level)))

    def show_stars(
        self,
        stars: Mapping[str, int],
        begun: Container[str],
        up_next: CampaignLevel | None,
        tally: str,
    ) -> None:
        """Show each level's stars and whether it is begun, both by its id."""
        for tile in self._tiles:
            level = tile.level
            tile.show_stars(
                stars.get(level.id, 0), begun=level.id in begun, up_next=level is up_next
            )
        self.subtitle.setText(tally)
        self.status.say(_about(up_next) if up_next else tr("You have won them all. Pick any."))

    def take_focus(self) -> None:
        """Start on the level to play next, and bring it into sight."""
        tile = next((tile for tile in self._tiles if tile.up_next), self._tiles[0])
        tile.setFocus()
        self._scroller.ensureWidgetVisible(tile, 0, theme().px(2.5))


def _about(level: CampaignLevel) -> str:
    """A level's title, and what it teaches or what is odd about its file."""
    if level.warnings:
        return tr(
            "{title}. Warning: {cause}.",
            title=level.title,
            cause=printable(level.warnings[0].cause),
        )
    lesson = level.lesson and tr(level.lesson)
    return tr("{title}. {lesson}", title=level.title, lesson=lesson) if lesson else level.title


class CampaignPicker(LevelPicker):
    """With the generator's buttons. ``extras`` takes a game's options for generated levels."""

    generate_wanted = pyqtSignal(Difficulty)

    def __init__(self, title: str) -> None:
        super().__init__(title)
        self.edit = Button(tr("Editor"), "pencil-ruler", name="editor")
        self.tools.add(self.edit)
        self.extras = row()
        fresh = row(Label(tr("A fresh level"), bold=True), self.extras, STRETCH, pad=0.6)
        fresh.add(Label(tr("Start one:")))
        for difficulty in Difficulty:
            button = Button(difficulty.label, name=f"generate_{difficulty.value}")
            button.activated.connect(lambda d=difficulty: self.generate_wanted.emit(d))
            fresh.add(button)
        self.body.add(Card(fresh))
