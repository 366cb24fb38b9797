"""Backpack's wiring: the item in hand, the moves, hints and the review."""

from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache, partial
from typing import Any

from assets import asset_folder
from controllers.backpack import status
from controllers.backpack.editor import BackpackEditor
from controllers.backpack.scene import Moment, Refusal, loads_of, stage
from controllers.game_spec import GameSpec
from controllers.puzzle import PuzzleController
from controllers.services import Services
from models.backpack import level_file
from models.backpack.advice.adviser import Adviser
from models.backpack.advice.coach import PackingHint, PackingReview
from models.backpack.advice.solver import NoSolution
from models.backpack.game import BackpackGame
from models.backpack.moves import Put, SetOff, TakeOut, item_of
from models.backpack.order import Order
from models.backpack.wording import worth
from models.cancel import Checkpoint
from models.files.document import Document
from models.play.puzzle_options import PuzzleOptions
from models.play.record import Move, Start, Target
from views.backpack.help_text import HELP_TEXT
from views.backpack.page import BackpackPage

_FIRST_LESSON = "Drag each item to a pack, or click the item and then the pack. Then set off."


def _first_outing(packs: Sequence[Decimal] | None = None) -> str:
    """Five items, for two travellers or for these packs."""
    document = Document.read(asset_folder("backpack") / "first-outing.csv")
    return level_file.write(level_file.parse(document, packs).level)


class BackpackController(PuzzleController[BackpackGame, PuzzleOptions, BackpackPage]):
    """Plays journeys."""

    def __init__(self, spec: GameSpec[Any], services: Services) -> None:
        """Build the page, with the sort and filter as they were left."""
        page = BackpackPage()
        super().__init__(spec, services, page, BackpackGame, HELP_TEXT)
        self._moment = Moment()
        self._adviser = lru_cache(maxsize=2)(Adviser)
        board = page.board
        board.item_chosen.connect(self._choose_item)
        board.item_hurried.connect(self._hurry)
        board.out_wanted.connect(partial(self._send, place=None))
        board.place_chosen.connect(self._choose_place)
        board.drag_begun.connect(self._hold)
        board.drag_abandoned.connect(partial(self._hold, None))
        page.move_wanted.connect(self._send)
        page.escaped.connect(self._escape)
        page.set_off.pressed_once.connect(partial(self._try, SetOff()))
        for key, chooser in (
            ("backpack.sort", board.left_behind.sort),
            ("backpack.filter", board.left_behind.filter),
        ):
            chooser.choose(services.store.setting(key, ""))
            chooser.chosen.connect(partial(self._rearrange, key))

    # Which level

    def usual_options(self) -> PuzzleOptions:
        """Backpack has none of its own."""
        return PuzzleOptions()

    def build_editor(self) -> BackpackEditor:
        """The table editor."""
        return BackpackEditor(self.spec, self.services, self.try_level)

    def begin_usual(self) -> None:
        """The first outing, which is no part of the campaign, until some journey is finished."""
        store, name = self.services.store, self.spec.name
        if store.stars(name) or store.entries(game=name, over=True, limit=1):
            super().begin_usual()
        else:
            options = PuzzleOptions(lesson=_FIRST_LESSON)
            self.begin(self.start_for(_first_outing(), "First outing", options))

    def begin_with_packs(self, packs: Sequence[Decimal]) -> None:
        """Carry the first outing's items in packs of these capacities."""
        self.begin(self.start_for(_first_outing(packs), "Your own packs", PuzzleOptions()))

    # Drawing

    def draw(self) -> None:
        """Show the position, and what the player is in the middle of."""
        page, play, moment, ground = (
            self.page,
            self.shown,
            self._moment,
            self.page.board.left_behind,
        )
        live = not (self.replaying or play.game.over)
        scene = stage(play, moment, Order(ground.sort.value), ground.filter.value, live=live)
        page.show_scene(scene, reviewing=moment.review is not None)
        page.value.setText(f"Value carried  {worth(play.game.value)}")
        page.goal.setText(status.goal(play))
        said = status.replay_status(play) if self.replaying else status.status(play, moment)
        page.status.say(*said)

    def forget(self) -> None:
        """Let go of the item in hand, and of any hint, refusal or review."""
        super().forget()
        self._moment = Moment()

    def _change(self, refusal: Refusal | None = None, **changes: Any) -> None:
        """Change what the player is in the middle of, which ends any refusal, and show it."""
        self._moment = self._moment._replace(refusal=refusal, **changes)
        self.draw()

    def _rearrange(self, key: str, choice: str) -> None:
        """Remember a sort or a filter, and show it."""
        self.services.store.remember(key, choice)
        self.refresh()

    # Packing

    def _choose_item(self, item: int) -> None:
        """Pick an item up or put it down. With another in hand, a packed card means its pack."""
        held, packing = self._moment.held, self.play.game.packing
        if held is not None and packing[item] not in (None, packing[held]):
            self._send(held, packing[item])
        else:
            self._hold(None if held == item else item)

    def _choose_place(self, place: int | None) -> None:
        """Put the item in hand in a pack, or on the ground."""
        if self._moment.held is not None:
            self._send(self._moment.held, place)

    def _hurry(self, item: int) -> None:
        """Take a packed item out, or give a loose one to the first pack that suits it best."""
        game = self.play.game
        nearest = min(range(len(game.level.travellers)), key=partial(game.overfill, item))
        self._send(item, nearest if game.packing[item] is None else None)

    def _hold(self, item: int | None) -> None:
        """Have this item in hand, or none."""
        if self.page.board.scene.live:
            self._change(held=item)

    def _send(self, item: int, place: int | None) -> None:
        """Move an item. If it is there already, it is only put down."""
        if self.play.game.packing[item] == place:
            self._hold(None)
        else:
            self._try(TakeOut(item) if place is None else Put(item, place))

    def _try(self, move: Move) -> None:
        """Make a move, or show on the board why not."""
        sound = "lift" if isinstance(move, TakeOut) else "place"
        if self.page.board.scene.live and (reason := self.make(move, sound=sound)):
            self._change(held=None, refusal=Refusal(move, reason))

    def _escape(self) -> None:
        """Put down the item in hand, or close the review."""
        self._change(held=None, review=None)

    # Advice

    def find_target(self, start: Start[PuzzleOptions], checkpoint: Checkpoint) -> Target:
        """The best value. The packing behind it is kept for hints."""
        return self._adviser(start.level).target(checkpoint)

    def hint(self) -> None:
        """Ask for one step. The answer waits for the solver, and a move calls it off."""
        level, packing = self.play.start.level, self.play.game.packing
        self._change(held=None, waiting=True)
        self.thinking.start(
            lambda check: self._adviser(level).hint(packing, check), self._show_hint
        )

    def _show_hint(self, hint: PackingHint | NoSolution) -> None:
        """Draw a hint, and bring the keyboard cursor to it."""
        if isinstance(hint, NoSolution):
            self._change(
                waiting=False, refusal=Refusal(None, f"There is no hint to give. {hint.reason}")
            )
            return
        self.note_hint()
        self._change(hint=hint, waiting=False)
        if (item := item_of(hint.move)) is None:
            self.page.set_off.setFocus()
        elif self._moment.held is None:
            self.page.point_at(item)

    def review(self) -> None:
        """Set the packing beside a best one, or go back from that to the packs."""
        if self._moment.review:
            self._change(review=None)
            return
        level, packing = self.play.start.level, self.play.game.packing
        self._change(waiting=True)
        self.thinking.start(
            lambda check: self._adviser(level).review(packing, check), self._show_review
        )

    def _show_review(self, review: PackingReview) -> None:
        """Draw the review. If it gives a better packing away, it counts as a hint."""
        if review.changed:
            self.note_hint()
        title = status.best_title(self.play, review)
        best_loads = loads_of(self.play.game.level, review.best)
        self.page.review.show_review(self.page.board.scene, review, best_loads, title)
        self._change(review=review, waiting=False)
