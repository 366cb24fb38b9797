"""Backpack's wiring: which level, what to draw, hints and the review."""

from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache, partial
from typing import Any

from PyQt5.QtCore import QRectF
from PyQt5.QtGui import QPainter

from assets import asset_folder
from controllers.backpack import status
from controllers.backpack.block_input import BlockInput
from controllers.backpack.editor import BackpackEditor
from controllers.backpack.gauge import gauge_scene
from controllers.backpack.packer import Packer
from controllers.backpack.scene import Refusal, UiState, block_scene, compared, shape_scene
from controllers.backpack.shape_input import ShapeInput
from controllers.frame import GameFrame
from controllers.game_spec import GameSpec
from controllers.puzzle.levels import Levels
from controllers.services import Services
from controllers.session import GameSession
from models.backpack import level_file
from models.backpack.advice.adviser import Adviser
from models.backpack.advice.coach import PackingHint, PackingReview
from models.backpack.advice.insights import Insight
from models.backpack.advice.solver import NoSolution
from models.backpack.game import BackpackGame, level_of
from models.backpack.rules.layout import Arrangement
from models.backpack.rules.moves import SetOff, items_of
from models.backpack.rules.order import Order
from models.backpack.rules.wording import worth
from models.cancel import CancelCheck
from models.files.document import Document, Reading
from models.play.play import Play
from models.play.puzzle_options import PuzzleOptions
from models.play.record import Start, Target
from models.words import sentences, tr
from views.backpack.board.storeroom import ANY_RARITY, is_long
from views.backpack.help_text import HELP_TEXT
from views.backpack.page import BackpackPage
from views.backpack.review_panel import ReviewSide
from views.backpack.scene import Accent, BackpackScene, ShapeScene
from views.backpack.still import draw_still
from views.widgets.buttons import Choice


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
            modes=_kinds_of_level,
        )
        self._packer = packer = Packer(session)
        BlockInput(packer, page)
        ShapeInput(packer, page)
        self._told: frozenset[Insight] = frozenset()
        """The reasons that hints have given in the game in hand."""
        self._adviser = lru_cache(maxsize=2)(Adviser)
        page.escaped.connect(self._escape)
        page.set_off.activated.connect(partial(packer.attempt, SetOff()))
        page.hint.activated.connect(self._hint)
        page.end_bar.review.activated.connect(self._review)
        session.opened.connect(self._forget_reasons)
        packer.changed.connect(self._draw)
        session.scored.connect(self._sound_verdict)
        session.changed.connect(self._draw)
        for key, chooser in (
            ("backpack.sort", page.board.storeroom.sort),
            ("backpack.filter", page.board.storeroom.filter),
        ):
            chooser.choose(services.store.setting(key, ""))
            chooser.chosen.connect(partial(self._rearrange, key))

    # Which level

    def enter(self, entrance: str = "") -> None:
        self.levels.enter(entrance)

    def open(self, reading: Reading[Any], title: str, shared: PuzzleOptions | None = None) -> None:
        self.levels.open(reading, title, shared)

    def begin_with_packs(self, packs: Sequence[Decimal]) -> None:
        """Carry the first outing's items in packs of these capacities."""
        document = Document.read(asset_folder("backpack") / "first-outing.csv")
        level = level_file.write(level_file.parse(document, packs).level)
        self.session.begin(
            Start(self.session.spec.name, level, tr("Your own bags"), PuzzleOptions())
        )

    # Drawing

    def _draw(self) -> None:
        """Show the position, and what the player is in the middle of."""
        page = self.page
        play = self.session.shown
        state = self._packer.state
        scene = self._scene(play, state)
        page.show_scene(scene, gauge_scene(play, state), reviewing=state.review is not None)
        if (result := self.session.play.result) and not result.won:
            # A lost journey leads back to the packs, and one that awaits its verdict nowhere yet.
            page.end_bar.offer_next("" if result.won is None else tr("Repack"), "undo")
        said = status.replay_status(play) if self.session.replaying else status.status(play, state)
        page.status.say(*said)

    def _scene(self, play: Play[BackpackGame], state: UiState) -> BackpackScene | ShapeScene:
        live = self.session.live
        if play.game.level.shaped:
            first = play.start.level_id == self.levels.campaign.levels[0].id
            return shape_scene(play, state, live=live, beckons=first)
        if not is_long(play.game.level):
            return block_scene(play, state, Order.VALUE, ANY_RARITY, live=live)
        shelves = self.page.board.storeroom
        return block_scene(play, state, Order(shelves.sort.value), shelves.filter.value, live=live)

    def _forget_reasons(self) -> None:
        self._told = frozenset()

    def _rearrange(self, key: str, choice: str) -> None:
        self.session.services.store.remember(key, choice)
        self.session.redraw()

    def _escape(self) -> None:
        self._packer.change(held=None, review=None)

    # Advice

    def _solve(self, start: Start[PuzzleOptions], cancel_check: CancelCheck) -> Target:
        """The best value. The packing behind it is kept for hints."""
        return self._adviser(level_of(start)).target(cancel_check)

    def _sound_verdict(self, play: Play[BackpackGame]) -> None:
        """Sound the verdict on a journey that has been waiting for it."""
        waited = play.result and play.game.result(None).won is None
        if waited and play.result and self.session.on_show and play is self.session.play:
            self.session.services.sounds.play("win" if play.result.won else "lose")

    def _hint(self) -> None:
        """Ask for a reason, or go on to its step. A move calls off an answer that is to come."""
        if self._packer.state.hint:
            self._show_step(self._packer.state.hint)
            return
        level = self.session.game.level
        position = self.session.game.position
        told = self._told
        self._packer.change(held=None, waiting=True)
        self.session.thinking.start(
            lambda check: self._adviser(level).hint(position, told, check), self._show_reason
        )

    def _show_reason(self, hint: PackingHint | NoSolution) -> None:
        """Mark what a hint is about. To be told to set off gives nothing away, and is free."""
        if isinstance(hint, NoSolution):
            reason = sentences(tr("There is no hint to give."), hint.reason)
            self._packer.change(waiting=False, refusal=Refusal(None, reason))
        elif isinstance(hint.move, SetOff):
            self._show_step(hint)
        else:
            self.session.note_hint()
            self._told |= {hint.insight} if hint.insight else set()
            self._packer.change(hint=hint, waiting=False)

    def _show_step(self, hint: PackingHint) -> None:
        self._packer.change(held=None, hint=hint, step_shown=True, waiting=False)
        if items := items_of(hint.move):
            self.page.point_at(items[0])
        else:
            self.page.set_off.setFocus()

    def _review(self) -> None:
        """Set the packing beside a best one, or go back from that to the packs."""
        if self._packer.state.review:
            self._packer.change(review=None)
            return
        level = self.session.game.level
        position = self.session.game.position
        self._packer.change(waiting=True)
        self.session.thinking.start(
            lambda check: self._adviser(level).review(position, check), self._show_review
        )

    def _show_review(self, review: PackingReview) -> None:
        """Draw the review. If it gives a better packing away, it counts as a hint."""
        if review.changed:
            self.session.note_hint()
        level = self.session.game.level
        mine = Arrangement(review.packing, review.layout)
        best = Arrangement(review.best, review.best_layout)
        self.page.review.show_review(
            ReviewSide(
                tr("Yours: {value}", value=worth(review.value)),
                compared(level, mine, review.best, Accent.DROPPED),
            ),
            ReviewSide(
                status.best_heading(self.session.play, review),
                compared(level, best, review.packing, Accent.ADDED),
            ),
            review.moral,
            status.on_greed(level, review),
        )
        self._packer.change(review=review, waiting=False)


def _kinds_of_level() -> Choice:
    kinds = {
        "shapes": tr("Shapes"),
        "weights": tr("Weights"),
        "twists": tr("Weights with extra rules"),
    }
    return Choice("kind", tr("Kind of level"), kinds)


def _draw_level(start: Start[PuzzleOptions], painter: QPainter, box: QRectF) -> None:
    draw_still(level_of(start), painter, box)
