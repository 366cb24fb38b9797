"""A puzzle's lists of levels, and their pages: its campaign, and the player's folders."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from PyQt5.QtCore import QObject, QRectF, pyqtSignal
from PyQt5.QtGui import QPainter

from controllers.puzzle.printing import Printer
from controllers.session import GameSession
from models.files.safe_text import printable
from models.play import level_set
from models.play.campaign import Campaign, CampaignLevel, LevelList
from models.play.level_ids import SET_PREFIX
from models.play.level_set import LevelSet
from models.play.record import Start
from models.store.settings import level_folder
from models.words import plural, tr
from views.pages.level_picker import CampaignPicker, LevelPicker
from views.widgets.picture import Drawing

DrawLevel = Callable[[Start[Any], QPainter, QRectF], None]
"""Draws a small picture of a level, which gives away nothing that it hides."""

_LONGEST_PICTURED = 50_000
"""In characters of a level's file."""


class LevelLists(QObject):
    """Knows which list a level is in. A page is built when it is first shown."""

    picked = pyqtSignal(CampaignLevel)
    picker_built = pyqtSignal(CampaignPicker)

    def __init__(self, session: GameSession[Any], picture: DrawLevel) -> None:
        super().__init__()
        assert session.spec.campaign is not None, "a puzzle has a campaign"
        self.campaign = Campaign(session.spec.campaign)
        self._session = session
        self._spec = session.spec
        self._store = session.services.store
        self._picture = picture
        self._sets: dict[Path, LevelSet] = {}
        """Those that have been opened, by their folders."""
        self._set_on_page: LevelSet | None = None

    def start_of(self, level: CampaignLevel) -> Start[Any]:
        """What a game of a level begins from."""
        return level.start(self._spec.name, self._session.game_class.json_forms)

    def unfinished(self, level: CampaignLevel) -> str | None:
        """The id of the latest play of a level, if it was left unfinished and not given up."""
        latest = self._store.entries(game=self._spec.name, level_id=level.id, limit=1)
        return next((e.id for e in latest if not (e.over or e.set_aside)), None)

    def open_set(self, levels: LevelSet) -> None:
        """Go to the levels of a player's folder."""
        self._sets[levels.folder] = levels
        self._store.carry_stars_over(self._spec.name, levels.new_ids)
        self._store.remember(level_folder(self._spec.name).key, str(levels.folder))
        self.show(levels.levels)

    def show(self, levels: LevelList) -> None:
        """Go to the page of a set, or of the campaign."""
        found = next((each for each in self._sets.values() if each.levels is levels), None)
        if found and found is not self._set_on_page:
            self._set_on_page = found
            causes = [printable(str(fault)) for fault in found.faults]
            self._set_page.show_levels(levels.chapters, self._picture_of, causes)
        self._session.services.window.show_page(self._set_page if found else self._campaign_page)

    def find(self, level_id: str, then: Callable[[LevelList], None]) -> None:
        """Go on with the list that a level is in. Failing that, read the latest set again."""

        def go_on(levels: LevelSet | None) -> None:
            if levels:
                self._sets[levels.folder] = levels
            then(levels.levels if levels else self.campaign)

        known = (s for s in self._sets.values() if level_id in [one.id for one in s.levels.levels])
        if not level_id.startswith(SET_PREFIX):
            then(self.campaign)
        elif levels := next(known, None):
            go_on(levels)
        else:
            folder = Path(self._store.setting(*level_folder(self._spec.name)))
            kinds = self._session.services.file_kinds
            read = partial(level_set.read_again, folder, [self._spec.files], kinds)
            self._session.thinking.start(read, go_on)

    @cached_property
    def _campaign_page(self) -> CampaignPicker:
        page = CampaignPicker(tr(self._spec.title))
        self._connect(page)
        page.show_levels(self.campaign.chapters, self._picture_of)
        self.picker_built.emit(page)
        return page

    @cached_property
    def _set_page(self) -> LevelPicker:
        page = LevelPicker(tr(self._spec.title))
        self._connect(page)
        return page

    def _connect(self, page: LevelPicker) -> None:
        page.picked.connect(self.picked)
        page.entered.connect(partial(self._show_stars, page))
        page.print.setVisible(self._spec.load_pictures is not None)
        page.print.activated.connect(partial(self._print, page))

    @cached_property
    def printer(self) -> Printer:
        """What puts levels on paper."""
        return Printer(self._spec, self._session.services)

    def _print(self, page: LevelPicker) -> None:
        folder = None if isinstance(page, CampaignPicker) else self._set_on_page
        levels = (folder.levels if folder else self.campaign).levels
        self.printer.print([self.start_of(level)._replace(title=level.name) for level in levels])

    def _show_stars(self, page: LevelPicker) -> None:
        folder = None if isinstance(page, CampaignPicker) else self._set_on_page
        levels = folder.levels if folder else self.campaign
        stars = self._store.stars(self._spec.name)
        begun = [level.id for level in levels.levels if self.unfinished(level)]
        tally = [levels.tally(stars)]
        if folder and folder.faults:
            faulty = len({fault.source for fault in folder.faults})
            tally.append(plural(faulty, "{count} faulty file", "{count} faulty files"))
        page.show_stars(stars, begun, levels.first_unwon(stars), " · ".join(tally))

    def _picture_of(self, level: CampaignLevel) -> Drawing:
        """What draws a level, which is read only once it is on show. A huge one stays blank."""
        if len(level.text) > _LONGEST_PICTURED:
            return lambda _painter, _box: None
        return lambda painter, box: self._picture(self.start_of(level), painter, box)
