"""Backpack's wiring: the item in hand, the moves, hints and the review."""

from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache, partial
from typing import Any

from PyQt5.QtCore import QRectF
from PyQt5.QtGui import QPainter

from assets import asset_folder
from controllers.backpack import status
from controllers.backpack.editor import BackpackEditor
from controllers.backpack.scene import Moment, Refusal, at_best, compared, stage
from controllers.game_spec import GameSpec
from controllers.puzzle import PuzzleController
from controllers.services import Services
from models.backpack import level_file
from models.backpack.advice.adviser import Adviser
from models.backpack.advice.coach import PackingHint, PackingReview
from models.backpack.advice.insights import Insight
from models.backpack.advice.solver import NoSolution
from models.backpack.game import BackpackGame
from models.backpack.rules.moves import Put, SetOff, Swap, TakeOut, items_of
from models.backpack.rules.order import Order
from models.backpack.rules.packing import completed
from models.backpack.rules.wording import worth
from models.cancel import CancelCheck
from models.files.document import Document
from models.play.play import Play
from models.play.puzzle_options import PuzzleOptions
from models.play.record import Move, Result, Start, Target
from views.backpack.help_text import HELP_TEXT
from views.backpack.page import BackpackPage
from views.backpack.review_panel import ReviewSide
from views.backpack.scene import Accent, Aim
from views.backpack.still import draw_still

_FIRST_LESSON = (
    "A block is as long as its weight. Drag each to a pack, or click one and then the other."
)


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
        self._told: frozenset[Insight] = frozenset()
        """The reasons that hints have given in the game in hand."""
        self._adviser = lru_cache(maxsize=2)(Adviser)
        board = page.board
        board.item_chosen.connect(self._choose_item)
        board.item_hurried.connect(self._hurry)
        board.out_wanted.connect(partial(self._send, place=None))
        board.place_chosen.connect(self._choose_place)
        board.drag_begun.connect(self._hold)
        board.aimed.connect(self._aim)
        board.dropped.connect(self._drop)
        page.swap_wanted.connect(self._swap)
        page.move_wanted.connect(self._send)
        page.escaped.connect(self._escape)
        page.set_off.activated.connect(partial(self._try, SetOff()))
        for key, chooser in (
            ("backpack.sort", board.storeroom.sort),
            ("backpack.filter", board.storeroom.filter),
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

    def draw_level(self, start: Start[PuzzleOptions], painter: QPainter, box: QRectF) -> None:
        """The shelves and the empty bags."""
        draw_still(BackpackGame(start).level, painter, box)

    def twists_in_play(self) -> list[str]:
        """Sets, travellers who double, and groups that are kept apart."""
        level = self.play.game.level
        found = {
            "set": level.sets,
            "double": any(traveller.doubles for traveller in level.travellers),
            "apart": len(level.groups) > len(level.sets),
        }
        return [twist for twist, there in found.items() if there]

    def begin_usual(self) -> None:
        """The first outing, which is no part of the campaign, until some journey is won."""
        store, name = self.services.store, self.spec.name
        finished = store.entries(game=name, over=True)
        if any(store.stars(name).values()) or any(e.result and e.result.won for e in finished):
            super().begin_usual()
        else:
            options = PuzzleOptions(lesson=_FIRST_LESSON)
            self.begin(self.start_for(_first_outing(), "First outing", options))

    def begin_with_packs(self, packs: Sequence[Decimal]) -> None:
        """Carry the first outing's items in packs of these capacities."""
        self.begin(self.start_for(_first_outing(packs), "Your own packs", PuzzleOptions()))

    def take_up(self, play: Play[BackpackGame]) -> None:
        """In another game, hints may give the same reasons again."""
        self._told = frozenset()
        super().take_up(play)

    def onward_label(self) -> str:
        """A lost journey leads back to the packs, and one that awaits its verdict nowhere yet."""
        if self.play.result and self.play.result.won is None:
            return ""
        return "Back to packing" if self._lost else super().onward_label()

    def onward(self) -> None:
        """Call the party back from a lost journey, or go on from one that is won."""
        if self._lost:
            self.undo()
        else:
            super().onward()

    def sound_of(self, result: Result) -> str:
        """Footsteps, while the verdict is still to come."""
        return "step" if result.won is None else super().sound_of(result)

    @property
    def _lost(self) -> bool:
        return bool(self.play.result and self.play.result.won is False)

    # Drawing

    def draw(self) -> None:
        """Show the position, and what the player is in the middle of."""
        page, play, moment, shelves = self.page, self.shown, self._moment, self.page.board.storeroom
        live = not (self.replaying or play.game.over)
        scene = stage(play, moment, Order(shelves.sort.value), shelves.filter.value, live=live)
        page.show_scene(scene, status.gauge(play, moment), reviewing=moment.review is not None)
        page.end_bar.next.relabel(self.onward_label(), "undo" if self._lost else "arrow-right")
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
        self.services.store.remember(key, choice)
        self.refresh()

    # Packing

    def _choose_item(self, item: int) -> None:
        """Pick an item up or put it down. With another in hand, a packed block means its pack."""
        held, packing = self._moment.held, self.play.game.packing
        if held is not None and packing[item] not in (None, packing[held]):
            self._send(held, packing[item])
        else:
            self._hold(None if held == item else item)

    def _choose_place(self, place: int | None) -> None:
        if self._moment.held is not None:
            self._send(self._moment.held, place)

    def _hurry(self, item: int) -> None:
        game = self.play.game
        if game.packing[item] is not None:
            self._send(item, None)
            return
        rooms = game.rooms
        taking = [pack for pack in range(len(rooms)) if not game.objection(Put(item, pack))]
        self._send(item, taking[0] if taking else rooms.index(max(rooms)))

    def _hold(self, item: int | None) -> None:
        if self.page.board.scene.live:
            self._change(held=item, aim=None)

    def _aim(self, aim: Aim | None) -> None:
        if aim != self._moment.aim:
            self._change(aim=aim)

    def _drop(self, aim: Aim | None) -> None:
        """End a drag: in a pack, in the place of a packed block, on the shelves, or nowhere."""
        if move := self._moment._replace(aim=aim).intent(self.play.game):
            self._try(move)
        else:
            self._hold(None)

    def _swap(self, item: int) -> None:
        """Swap the item in hand with the packed block that it points at; or pick it up for that."""
        aim, game = self._moment.aim, self.play.game
        if self._moment.held is None:
            self._hold(item)
        elif aim and aim.other is not None and game.drop_on(item, aim.other):
            self._try(Swap(item, aim.other))
        else:
            self.refuse(
                "Point at a block in another pack, with the arrows or the mouse. Then X swaps."
            )

    def _send(self, item: int, place: int | None) -> None:
        """Move an item. If it is there already, it is only put down."""
        if self.play.game.packing[item] == place:
            self._hold(None)
        else:
            self._try(TakeOut(item) if place is None else Put(item, place))

    def _try(self, move: Move) -> None:
        """Make a move, or show on the board why not."""
        if not self.page.board.scene.live:
            return
        game, was_best = self.play.game, at_best(self.play)
        sets = [len(completed(game.level, each)) for each in (game.packing, game.after(move))]
        sound = "lift" if isinstance(move, TakeOut) else "bonus" if sets[1] > sets[0] else "place"
        if reason := self.make(move, sound=sound):
            self._change(held=None, aim=None, refusal=Refusal(move, reason))
        elif at_best(self.play) and not was_best:
            self.services.sounds.play("best")

    def _escape(self) -> None:
        self._change(held=None, review=None)

    # Advice

    def find_target(self, start: Start[PuzzleOptions], checkpoint: CancelCheck) -> Target:
        """The best value. The packing behind it is kept for hints."""
        return self._adviser(start.level).target(checkpoint)

    def target_found(self) -> None:
        """Show the marks, and sound the verdict on a journey that has been waiting for it."""
        super().target_found()
        if (result := self.play.result) and self.play.game.result(None).won is None:
            self.services.sounds.play(self.sound_of(result))

    def hint(self) -> None:
        """Ask for a reason, or go on to its step. A move calls off an answer that is to come."""
        if self._moment.hint:
            self._show_step(self._moment.hint)
            return
        level, packing, told = self.play.start.level, self.play.game.packing, self._told
        self._change(held=None, waiting=True)
        self.thinking.start(
            lambda check: self._adviser(level).hint(packing, told, check), self._show_reason
        )

    def _show_reason(self, hint: PackingHint | NoSolution) -> None:
        """Mark what a hint is about. To be told to set off gives nothing away, and is free."""
        if isinstance(hint, NoSolution):
            self._change(
                waiting=False, refusal=Refusal(None, f"There is no hint to give. {hint.reason}")
            )
        elif isinstance(hint.move, SetOff):
            self._show_step(hint)
        else:
            self.note_hint()
            self._told |= {hint.insight} if hint.insight else set()
            self._change(hint=hint, waiting=False)

    def _show_step(self, hint: PackingHint) -> None:
        self._change(held=None, hint=hint, step_shown=True, waiting=False)
        if items := items_of(hint.move):
            self.page.point_at(items[0])
        else:
            self.page.set_off.setFocus()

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
        level, mine, best = self.play.game.level, review.packing, review.best
        self.page.review.show_review(
            ReviewSide(
                f"Yours: {worth(review.value)}", compared(level, mine, best, Accent.DROPPED)
            ),
            ReviewSide(
                status.best_heading(self.play, review), compared(level, best, mine, Accent.ADDED)
            ),
            review.moral,
            status.on_greed(review),
        )
        self._change(review=review, waiting=False)
