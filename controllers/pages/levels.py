"""Keeps a page of levels true to the store."""

from collections.abc import Callable, Sequence

from controllers.services import Services
from models.files.errors import Problem
from models.files.safe_text import printable
from models.play.campaign import CampaignLevel, LevelList
from models.store.store import Store
from models.words import plural
from views.pages.level_picker import LevelPicker
from views.widgets.picture import Drawing


def unfinished(store: Store, game: str, level: CampaignLevel) -> str | None:
    """The id of the latest play of a level, if it was left unfinished and not given up."""
    latest = store.entries(game=game, level_id=level.id, limit=1)
    return next((e.id for e in latest if not (e.over or store.is_off_continue(e))), None)


class LevelsController:
    """Shows a campaign or a set on a picker."""

    def __init__(
        self,
        page: LevelPicker,
        game: str,
        services: Services,
        picture_of: Callable[[CampaignLevel], Drawing],
    ) -> None:
        self.page, self._game, self._services, self._picture_of = page, game, services, picture_of
        self._levels = LevelList((), "")
        self._faulty = 0
        page.entered.connect(self._show_stars)
        page.folder.activated.connect(services.window.folder_wanted)

    def show(self, levels: LevelList, faults: Sequence[Problem] = ()) -> None:
        """Go to the page, with these levels on it."""
        if levels is not self._levels:
            self._levels, self._faulty = levels, len({fault.source for fault in faults})
            causes = [printable(str(fault)) for fault in faults]
            self.page.show_levels(levels.chapters, self._picture_of, causes)
        self._services.window.show_page(self.page)

    def _show_stars(self) -> None:
        store, levels = self._services.store, self._levels
        stars = store.stars(self._game)
        begun = [level.id for level in levels.levels if unfinished(store, self._game, level)]
        tally = [levels.tally(stars)]
        if self._faulty:
            tally.append(plural(self._faulty, "{count} faulty file", "{count} faulty files"))
        self.page.show_stars(stars, begun, levels.first_unwon(stars), " · ".join(tally))
