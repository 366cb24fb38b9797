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
from controllers.frame import GameFrame
from controllers.game_spec import GameSpec
from controllers.levels import Levels
from controllers.services import Services
from controllers.session import GameSession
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
from models.files.document import Document, Reading
from models.play.play import Play
from models.play.puzzle_options import PuzzleOptions
from models.play.record import Move, Start, Target
from models.words import tr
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


class BackpackController:
    """Plays journeys."""

    def __init__(self, spec: GameSpec[Any], services: Services) -> None:
        self.page = page = BackpackPage()
        self.session = session = GameSession(spec, services, page, BackpackGame)
        self.frame = GameFrame(session, HELP_TEXT)
        self.levels = Levels(
            session,
            self.frame.dailies,
            picture=_draw_level,
            solve=self._solve,
            editor=BackpackEditor,
        )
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
        page.hint.activated.connect(self._hint)
        page.end_bar.review.activated.connect(self._review)
        session.opened.connect(self._forget_reasons)
        session.moved.connect(self._clear_selection)
        session.scored.connect(self._sound_verdict)
        session.changed.connect(self._draw)
        for key, chooser in (
            ("backpack.sort", board.storeroom.sort),
            ("backpack.filter", board.storeroom.filter),
        ):
            chooser.choose(services.store.setting(key, ""))
            chooser.chosen.connect(partial(self._rearrange, key))

    # Which level

    def enter(self, entrance: str = "") -> None:
        """Play begins with the first outing, which is no part of the campaign, until one is won."""
        store = self.session.services.store
        name = self.session.spec.name
        won = any(e.result and e.result.won for e in store.entries(game=name, over=True))
        if entrance or won or any(store.stars(name).values()):
            self.levels.enter(entrance)
        else:
            options = PuzzleOptions(lesson=_FIRST_LESSON)
            self.session.begin(Start(name, _first_outing(), tr("First outing"), options))

    def open(self, reading: Reading[Any], title: str, shared: PuzzleOptions | None = None) -> None:
        self.levels.open(reading, title, shared)

    def begin_with_packs(self, packs: Sequence[Decimal]) -> None:
        """Carry the first outing's items in packs of these capacities."""
        level = _first_outing(packs)
        self.session.begin(
            Start(self.session.spec.name, level, tr("Your own packs"), PuzzleOptions())
        )

    # Drawing

    def _draw(self) -> None:
        """Show the position, and what the player is in the middle of."""
        page = self.page
        play = self.session.shown
        moment = self._moment
        shelves = page.board.storeroom
        live = self.session.live
        scene = stage(play, moment, Order(shelves.sort.value), shelves.filter.value, live=live)
        page.show_scene(scene, status.gauge(play, moment), reviewing=moment.review is not None)
        if (result := self.session.play.result) and not result.won:
            # A lost journey leads back to the packs, and one that awaits its verdict nowhere yet.
            page.end_bar.offer_next("" if result.won is None else tr("Back to packing"), "undo")
        said = status.replay_status(play) if self.session.replaying else status.status(play, moment)
        page.status.say(*said)

    def _forget_reasons(self) -> None:
        self._told = frozenset()

    def _clear_selection(self) -> None:
        self._moment = Moment()

    def _change(self, refusal: Refusal | None = None, **changes: Any) -> None:
        """Change what the player is in the middle of, which ends any refusal, and show it."""
        self._moment = self._moment._replace(refusal=refusal, **changes)
        self._draw()

    def _rearrange(self, key: str, choice: str) -> None:
        self.session.services.store.remember(key, choice)
        self.session.redraw()

    # Packing

    def _choose_item(self, item: int) -> None:
        """Pick an item up or put it down. With another in hand, a packed block means its pack."""
        held, packing = self._moment.held, self.session.game.packing
        if held is not None and packing[item] not in (None, packing[held]):
            self._send(held, packing[item])
        else:
            self._hold(None if held == item else item)

    def _choose_place(self, place: int | None) -> None:
        if self._moment.held is not None:
            self._send(self._moment.held, place)

    def _hurry(self, item: int) -> None:
        game = self.session.game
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
        if move := self._moment._replace(aim=aim).intent(self.session.game):
            self._try(move)
        else:
            self._hold(None)

    def _swap(self, item: int) -> None:
        """Swap the item in hand with the packed block that it points at; or pick it up for that."""
        aim, game = self._moment.aim, self.session.game
        if self._moment.held is None:
            self._hold(item)
        elif aim and aim.other is not None and game.drop_on(item, aim.other):
            self._try(Swap(item, aim.other))
        else:
            self.session.refuse(
                "Point at a block in another pack, with the arrows or the mouse. Then X swaps."
            )

    def _send(self, item: int, place: int | None) -> None:
        """Move an item. If it is there already, it is only put down."""
        if self.session.game.packing[item] == place:
            self._hold(None)
        else:
            self._try(TakeOut(item) if place is None else Put(item, place))

    def _try(self, move: Move) -> None:
        """Make a move, or show on the board why not."""
        if not self.page.board.scene.live:
            return
        game, was_best = self.session.game, at_best(self.session.play)
        sets = [len(completed(game.level, each)) for each in (game.packing, game.after(move))]
        sound = "lift" if isinstance(move, TakeOut) else "bonus" if sets[1] > sets[0] else "place"
        if reason := self.session.make(move, sound="step" if isinstance(move, SetOff) else sound):
            self._change(held=None, aim=None, refusal=Refusal(move, reason))
        elif at_best(self.session.play) and not was_best:
            self.session.services.sounds.play("best")

    def _escape(self) -> None:
        self._change(held=None, review=None)

    # Advice

    def _solve(self, start: Start[PuzzleOptions], checkpoint: CancelCheck) -> Target:
        """The best value. The packing behind it is kept for hints."""
        return self._adviser(start.level).target(checkpoint)

    def _sound_verdict(self, play: Play[BackpackGame]) -> None:
        """Sound the verdict on a journey that has been waiting for it."""
        waited = play.result and play.game.result(None).won is None
        if waited and play.result and self.session.on_show and play is self.session.play:
            self.session.services.sounds.play("win" if play.result.won else "lose")

    def _hint(self) -> None:
        """Ask for a reason, or go on to its step. A move calls off an answer that is to come."""
        if self._moment.hint:
            self._show_step(self._moment.hint)
            return
        level, position, told = (
            self.session.play.start.level,
            self.session.game.position,
            self._told,
        )
        self._change(held=None, waiting=True)
        self.session.thinking.start(
            lambda check: self._adviser(level).hint(position, told, check), self._show_reason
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
            self.session.note_hint()
            self._told |= {hint.insight} if hint.insight else set()
            self._change(hint=hint, waiting=False)

    def _show_step(self, hint: PackingHint) -> None:
        self._change(held=None, hint=hint, step_shown=True, waiting=False)
        if items := items_of(hint.move):
            self.page.point_at(items[0])
        else:
            self.page.set_off.setFocus()

    def _review(self) -> None:
        """Set the packing beside a best one, or go back from that to the packs."""
        if self._moment.review:
            self._change(review=None)
            return
        level, position = self.session.play.start.level, self.session.game.position
        self._change(waiting=True)
        self.session.thinking.start(
            lambda check: self._adviser(level).review(position, check), self._show_review
        )

    def _show_review(self, review: PackingReview) -> None:
        """Draw the review. If it gives a better packing away, it counts as a hint."""
        if review.changed:
            self.session.note_hint()
        level, mine, best = self.session.game.level, review.packing, review.best
        self.page.review.show_review(
            ReviewSide(
                f"Yours: {worth(review.value)}", compared(level, mine, best, Accent.DROPPED)
            ),
            ReviewSide(
                status.best_heading(self.session.play, review),
                compared(level, best, mine, Accent.ADDED),
            ),
            review.moral,
            status.on_greed(review),
        )
        self._change(review=review, waiting=False)


def _draw_level(start: Start[PuzzleOptions], painter: QPainter, box: QRectF) -> None:
    draw_still(BackpackGame(start).level, painter, box)
