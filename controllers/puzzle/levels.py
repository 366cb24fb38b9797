"""What makes a game a puzzle: a campaign, level sets, fresh levels, and perhaps an editor."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import Any

from controllers.dailies import Dailies
from controllers.puzzle.editor import EditorController, EditorSession
from controllers.puzzle.level_lists import DrawLevel, LevelLists
from controllers.puzzle.targets import Solve, Targets
from controllers.session import GameSession
from models.difficulty import Difficulty
from models.files.document import Reading
from models.play import daily
from models.play.campaign import CampaignLevel, LevelList
from models.play.daily import Daily
from models.play.play import MOST_STARS
from models.play.record import Result, Start
from models.seeded_random import new_seed
from models.store.settings import TWISTS, fresh_mode
from models.words import tr
from views.pages.level_picker import CampaignPicker
from views.widgets.buttons import Choice


class Levels:
    """Answers Levels, Restart, Again and Next. The game's options are ``PuzzleOptions``."""

    def __init__(
        self,
        session: GameSession[Any],
        dailies: Dailies,
        *,
        picture: DrawLevel,
        solve: Solve | None = None,
        editor: Callable[[GameSession[Any]], EditorController] | None = None,
        modes: Callable[[], Choice] | None = None,
    ) -> None:
        """``modes`` offers kinds of fresh level: generators' names, or ``mode`` options."""
        self._session = session
        self._spec = session.spec
        self._store = session.services.store
        self._dailies = dailies
        self._build_editor = editor
        self._build_modes = modes
        self.targets = Targets(session, solve) if solve else None
        self.lists = LevelLists(session, picture)
        self.lists.picked.connect(self.play)
        self.lists.picker_built.connect(self._connect_picker)
        self.campaign = self.lists.campaign
        page = session.page
        page.offer_levels()
        page.new.activated.connect(self._show_list)
        page.restart.activated.connect(session.restart)
        page.end_bar.again.activated.connect(session.restart)
        page.end_bar.next.activated.connect(self._go_on)
        self.edit_line = page.more.offer(tr("Edit this level"), "edit_level", self.edit)
        self.edit_line.setVisible(editor is not None)
        self._print_line = page.more.offer(tr("Print…"), "print_level", self._print)
        session.opened.connect(page.hint.forget_cost)
        session.opened.connect(page.end_bar.review.forget_cost)
        session.ended.connect(self._praise)
        session.changed.connect(self._draw)

    @property
    def editor(self) -> EditorSession:
        """The level editor, of a puzzle that has one."""
        return self._editor.session

    @cached_property
    def _editor(self) -> EditorController:
        assert self._build_editor is not None
        return self._build_editor(self._session)

    def enter(self, entrance: str = "") -> None:
        """Go to the editor, to the levels, or to the first level without a star."""
        level = self.campaign.first_unwon(self._stars)
        if entrance == "editor":
            self.editor.show()
        elif entrance or level is None:
            self.lists.show(self.campaign)
        else:
            self.play(level)

    def open(self, reading: Reading[Any], title: str, shared: Any = None) -> None:
        """Begin the level of a file, or of a code with its options."""
        options = shared or self._session.game_class.json_forms.read_options({})
        with self._session.services.window.waiting():
            level = self._spec.files.load().write(reading.level)
            self._session.begin(Start(self._spec.name, level, title, options), reading.warnings)

    def play(self, level: CampaignLevel) -> None:
        """Go on with a level where it was left, or else begin it and show its file's warnings."""
        play_id = self.lists.unfinished(level)
        if not (play_id and self._session.resume(play_id)):
            self._session.begin(self.lists.start_of(level), level.warnings)

    @property
    def _stars(self) -> dict[str, int]:
        return self._store.stars(self._spec.name)

    def _connect_picker(self, picker: CampaignPicker) -> None:
        picker.generate_wanted.connect(lambda difficulty: self._generate(difficulty, self._mode))
        picker.edit.setVisible(self._build_editor is not None)
        picker.edit.activated.connect(lambda: self.enter("editor"))
        if self._build_modes:
            modes = self._build_modes()
            modes.choose(self._mode)
            modes.chosen.connect(self._choose_mode)
            picker.extras.add(modes)
            self._store.remember(fresh_mode(self._spec.name).key, modes.value)

    @property
    def _mode(self) -> str:
        """The kind of fresh level that was last chosen. Earlier stores have a tick for twists."""
        ticked = self._store.setting(*TWISTS) and "twists" in self._spec.load_rules().generators
        return "twists" if ticked else str(self._store.setting(*fresh_mode(self._spec.name)))

    def _choose_mode(self, mode: str) -> None:
        self._store.remember(fresh_mode(self._spec.name).key, mode)
        self._store.remember(TWISTS.key, False)

    def _generate(self, difficulty: Difficulty, mode: str) -> None:
        variety = mode if mode in self._spec.load_rules().generators else "plain"
        options = self._session.game_class.json_forms.read_options({"mode": mode})
        options = replace(options, difficulty=difficulty, twists=variety == "twists")
        seed = new_seed()
        title = difficulty.level_title
        self._session.generate(
            lambda: Start(
                self._spec.name, self._spec.generate(difficulty, seed, variety), title, options
            )
        )

    def edit(self) -> None:
        """Open the level in hand in the editor."""
        self.editor.load(self._session.start.level)

    def _print(self) -> None:
        if self.lists.printer.print([self._session.start]) and self._session.live:
            self._session.note_hint()

    def _show_list(self) -> None:
        self.lists.find(self._session.start.level_id, self.lists.show)

    def _go_on(self) -> None:
        """Answer Next: take a lost ending back, or go on to another level of the same kind."""
        start = self._session.start
        result = self._session.play.result
        if result and result.won is False:
            self._session.undo()
        elif start.options.trial:
            self.editor.show()
        elif Daily.of(start.level_id):
            self._dailies.show_calendar()
        elif start.options.difficulty:
            self._generate(
                start.options.difficulty, "twists" if start.options.twists else self._mode
            )
        else:
            self.lists.find(start.level_id, self._go_on_in)

    def _go_on_in(self, levels: LevelList) -> None:
        if following := levels.after(self._session.start.level_id):
            self.play(following)
        elif levels is self.campaign:
            self.enter()
        else:
            self.lists.show(levels)

    def _praise(self, result: Result) -> None:
        praise = self.campaign.praise(self._session.start.level_id, self._stars)
        if praise and result.won:
            self._session.services.praise(praise)

    def _draw(self) -> None:
        page = self._session.page
        play = self._session.play
        level = Daily.of(play.start.level_id)
        best = daily.stars_on(self._stars, level.day) if level else None
        help_costs = bool(level) and not play.hinted and best != MOST_STARS
        page.hint.show_cost(star=help_costs)
        # The sheet has the answer on it, which would cost a daily its third star.
        self._print_line.setVisible(self._spec.load_pictures is not None and not help_costs)
        if play.game.over:
            page.end_bar.offer_next(self._next_label())
            page.end_bar.review.show_cost(star=help_costs)

    def _next_label(self) -> str:
        start = self._session.start
        if Daily.of(start.level_id):
            return tr("Calendar")
        return tr("Back to the editor") if start.options.trial else tr("Next")
