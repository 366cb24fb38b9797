"""A puzzle's lists of levels: its campaign, and the player's folders."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from controllers.game_spec import GameSpec
from controllers.pages.levels import LevelsController
from controllers.services import Services
from controllers.worker import Task
from models.play import level_set
from models.play.campaign import Campaign, CampaignLevel, LevelList
from models.play.level_set import LevelSet
from models.store.settings import level_folder
from views.pages.level_picker import LevelPicker
from views.widgets.picture import Drawing


class LevelLists:
    """Knows which list a level is in, and has a page for each. Those are built when first shown."""

    def __init__(
        self,
        spec: GameSpec[Any],
        services: Services,
        campaign_picker: Callable[[], LevelPicker],
        picture_of: Callable[[CampaignLevel], Drawing],
        play: Callable[[CampaignLevel], None],
    ) -> None:
        """Load the campaign. A level that is picked is handed to ``play``."""
        assert spec.campaign is not None, "a puzzle has a campaign"
        self.campaign = Campaign(spec.campaign)
        self._spec, self._services = spec, services
        self._campaign_picker, self._picture_of, self._play = campaign_picker, picture_of, play
        self._sets: dict[Path, LevelSet] = {}
        """Those that have been opened, by their folders."""

    def open_set(self, levels: LevelSet) -> None:
        """Go to the levels of a player's folder."""
        self._sets[levels.folder] = levels
        self._services.store.remember(level_folder(self._spec.name).key, str(levels.folder))
        self.show(levels.levels)

    def show(self, levels: LevelList) -> None:
        """Go to the page of the set, or of the campaign."""
        if found := [each for each in self._sets.values() if each.levels is levels]:
            self._set_page.show(levels, found[0].faults)
        else:
            self._campaign_page.show(self.campaign)

    def find(self, level_id: str, errand: Task, then: Callable[[LevelList], None]) -> None:
        """Go on with the list that a level is in. Failing that, read the latest set again."""

        def go_on(levels: LevelSet | None) -> None:
            """Take the set, or the campaign if that has gone."""
            if levels:
                self._sets[levels.folder] = levels
            then(levels.levels if levels else self.campaign)

        known = (s for s in self._sets.values() if level_id in [one.id for one in s.levels.levels])
        if not level_id.startswith(level_set.PREFIX):
            then(self.campaign)
        elif levels := next(known, None):
            go_on(levels)
        else:
            folder = Path(self._services.store.setting(*level_folder(self._spec.name)))
            kinds = [self._spec.files], self._services.file_kinds
            errand.start(partial(level_set.read_again, folder, *kinds), go_on)

    @cached_property
    def _campaign_page(self) -> LevelsController:
        return self._wired(self._campaign_picker())

    @cached_property
    def _set_page(self) -> LevelsController:
        return self._wired(LevelPicker(self._spec.title))

    def _wired(self, picker: LevelPicker) -> LevelsController:
        picker.picked.connect(self._play)
        return LevelsController(picker, self._spec.name, self._services, self._picture_of)
