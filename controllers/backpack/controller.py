"""Backpack's wiring: the item in hand, the moves, hints and the review."""

from collections.abc import Mapping
from functools import lru_cache, partial
from typing import Any

from assets import asset_folder
from controllers.backpack import status
from controllers.backpack.scene import Moment, Refusal, loads_of, stage
from controllers.game_spec import GameSpec
from controllers.puzzle import PuzzleController
from controllers.services import Services
from models.backpack.advice.adviser import Adviser
from models.backpack.advice.coach import PackingHint, PackingReview
from models.backpack.advice.solver import NoSolution
from models.backpack.game import BackpackGame
from models.backpack.order import Order
from models.backpack.wording import worth
from models.cancel import Checkpoint
from models.files.document import Document
from models.play.record import Move, Start, Target
from views.backpack.page import BackpackPage

_FIRST_LESSON = "Drag each item to a pack, or click the item and then the pack. Then set off."


class BackpackController(PuzzleController[BackpackGame, BackpackPage]):
    """Plays journeys."""

    def __init__(self, spec: GameSpec, services: Services) -> None:
        """Build the page, with the sort and filter as they were left."""
        page = BackpackPage()
        super().__init__(spec, services, page)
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
        page.set_off.pressed_once.connect(partial(self._try, ("set_off",)))
        for chooser in (board.left_behind.sort, board.left_behind.filter):
            key = f"{spec.name}.{chooser.objectName()}"
            chooser.choose(services.store.setting(key, ""))
            chooser.chosen.connect(partial(self._rearrange, key))

    # Which level

    def usual_start(self) -> Start | None:
        """The first outing, until some journey has been finished."""
        store, name = self.services.store, self.spec.name
        if store.stars(name) or store.entries(game=name, over=True, limit=1):
            return super().usual_start()
        return self._first_outing()

    def launch(self, options: Mapping[str, Any]) -> None:
        """With ``packs``, carry the first outing's items in those."""
        if packs := options.get("packs"):
            self.begin(self._first_outing(packs=packs)._replace(title="Your own packs", options={}))
        else:
            super().launch(options)

    def _first_outing(self, **options: Any) -> Start:
        """Two travellers and five items. It is no part of the campaign."""
        document = Document.read(asset_folder(self.spec.name) / "first-outing.csv")
        level = self.spec.write(self.spec.parse(document, **options).level)
        return Start(self.spec.name, level, "First outing", options={"lesson": _FIRST_LESSON})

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
            self._try(("out", item) if place is None else ("put", item, place))

    def _try(self, move: Move) -> None:
        """Make a move, or show on the board why not."""
        sound = "lift" if move[0] == "out" else "place"
        if self.page.board.scene.live and not self.make(move, sound=sound):
            self._change(held=None, refusal=Refusal(move, self.page.status.text()))

    def _escape(self) -> None:
        """Put down the item in hand, or close the review."""
        self._change(held=None, review=None)

    # Advice

    def find_target(self, start: Start, checkpoint: Checkpoint) -> Target:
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
                waiting=False, refusal=Refusal((), f"There is no hint to give. {hint.reason}")
            )
            return
        self.note_hint()
        self._change(hint=hint, waiting=False)
        if hint.move == ("set_off",):
            self.page.set_off.setFocus()
        elif self._moment.held is None:
            self.page.point_at(hint.move[1])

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
