"""The wiring of a battle: signals become moves, and positions become scenes."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from controllers.battleship.bots.opponent import BotOpponent
from controllers.battleship.coaching import Coaching
from controllers.battleship.curtain import Curtain
from controllers.battleship.grading import accuracy_is_owed
from controllers.battleship.hint import NO_ODDS, OddsHint
from controllers.battleship.placing import Placing
from controllers.battleship.salvo import SalvoSights
from controllers.battleship.scene import Viewpoint, scene_of
from controllers.battleship.setup import SetupController
from controllers.battleship.status import status_of
from controllers.game_spec import GameSpec
from controllers.services import Services
from models.battleship import level_file, wording
from models.battleship.battle.moves import Fire, Hide
from models.battleship.game import BattleshipGame
from models.battleship.rules import Cell, Shot, layout_on
from models.battleship.rules.fleet import stored
from models.battleship.rules.rule_sets import Turn
from models.battleship.starts import BattleOptions
from models.play.daily import Daily
from models.play.game import IllegalMove
from models.play.play import Play
from views.battleship.scene import BattleScene, Marks, Stage
from views.widgets.status import Tone


def sound_of_shots(shots: list[Shot]) -> str:
    """What is heard when these shots land together."""
    if any(shot.sunk for shot in shots):
        return "sunk"
    return "hit" if any(shot.hit for shot in shots) else "miss"


class BattleshipController(SetupController):
    """Plays the battle in hand. Placing, the curtain, hints and the review have their files."""

    def __init__(self, spec: GameSpec[Any], services: Services) -> None:
        super().__init__(spec, services)
        page = self.page
        self._opponent = BotOpponent(services, self.bots, page.status)
        self._sights = SalvoSights()
        self._hint = OddsHint(self.thinking, page.guess_panel, self.draw)
        self._coaching = Coaching(
            page, services, play=lambda: self.play, seek=super().seek, redraw=self.draw
        )
        self._curtain: Curtain
        self._drawn: tuple[Play[BattleshipGame], int] | None = None
        """The game that was last drawn, and after how many moves."""
        self._placing = Placing(
            page,
            battle=lambda: self.play.game.battle,
            may_place=lambda: self._viewpoint.plays(self.play.game.battle.placer),
            make=partial(self.make, sound="place"),
            refuse=self.refuse,
        )
        self._share_fleet = page.more.offer("Copy my fleet's code", "copy_fleet", self._copy_fleet)
        page.guess_panel.guessed.connect(self._guess)
        page.left.connect(self._opponent.dismiss)
        page.put_down_wanted.connect(self._empty_hands)
        page.grid.canvas.barrage.landed.connect(self._sound_reply)
        for button, action in (
            (page.fire, self._fire_salvo),
            (page.hand_over, self._hand_over),
            (page.show_fleets, self._hand_over),
            (page.uncover, self._uncover),
            (page.hide_both, self._hide_both),
            (page.rearrange, self._empty_hands),
        ):
            button.activated.connect(action)

    def take_up(self, play: Play[BattleshipGame]) -> None:
        """Seat the players, behind the curtain if they have secrets from each other."""
        game = play.game
        self._coaching.end()
        self._placing.reset()
        self._opponent.dismiss()
        self._seat(game)
        self._coaching.grading.follow(play)
        same = self._drawn is not None and self._drawn[0] is play
        if not same:
            self._sights.clear()
        if not (same and self._curtain.both_watch):
            self._curtain = Curtain(game)
        self.page.rearrange.setChecked(False)
        super().take_up(play)

    def _seat(self, game: BattleshipGame) -> None:
        """Have the players get ready, if there is still something to play."""
        for player in () if game.over else game.players:
            player.sit_down(self._starts.past_fleets)

    # Playing

    def _guess(self, cell: Cell) -> None:
        """Fire at a cell, or choose it for a salvo. One that is known does nothing."""
        battle = self.play.game.battle
        if battle.shooter is None or cell not in battle.open_cells(battle.shooter):
            return
        if battle.setup.rule_set.turn is not Turn.SALVO:
            self._fire(cell)
        elif self._sights.toggle(battle, cell):
            self.services.sounds.play("place" if cell in self._sights.chosen(battle) else "lift")
            self.draw()
        else:
            self.refuse(wording.full_salvo(battle.shots_due))

    def _fire_salvo(self) -> None:
        self._fire(*self._sights.chosen(self.play.game.battle))

    def _fire(self, *cells: Cell) -> None:
        with suppress(IllegalMove):
            self._opponent.guess(self.play.game, cells, self._make_guess)

    def _make_guess(self, move: Fire) -> None:
        shots = self.play.game.battle.fired(*move.cells).log[-len(move.cells) :]
        self.make(move, sound=sound_of_shots([shot for _, shot in shots]))

    def _sound_reply(self, cells: list[Cell]) -> None:
        """Let the other side's shots be heard as they land, unless the last word has been."""
        if not self.play.game.over:
            shots = self.page.grid.canvas.sea.shots
            self.services.sounds.play(
                sound_of_shots([shot for shot in shots if shot.cell in cells])
            )

    def note_ending(self) -> None:
        """Have the battle graded as well."""
        super().note_ending()
        if accuracy_is_owed(self.play):
            self._coaching.grading.grade(self.play)

    def _hand_over(self) -> None:
        """Let the curtain down for the other player."""
        self._curtain.lower()
        self._placing.reset()
        if self.play.game.battle.placer is None:
            self.forget()
            self.refresh()
        else:
            self.make(Hide())

    def _uncover(self) -> None:
        self._curtain.lift(self.play.game.battle.to_move)
        self.refresh()

    def _hide_both(self) -> None:
        self._curtain.lift_for_both()
        self.refresh()

    def _empty_hands(self) -> None:
        """After Esc or Rearrange, drop the ship in hand and the chosen shots."""
        self._sights.clear()
        self.forget()
        self.refresh()
        self.page.take_focus()

    def hint(self) -> None:
        """Draw the odds on the enemy's waters, or take them away again."""
        game = self.play.game
        if self._hint.chances or self.thinking.busy:
            self.forget()
            self.draw()
        elif not game.has_odds:
            self.refuse(f"{NO_ODDS} Your turn.")
        else:
            self.note_hint()
            self._hint.ask(game.battle)

    def recover(self) -> None:
        """Seat the players afresh as well."""
        super().recover()
        self._seat(self.play.game)

    def forget(self) -> None:
        """Drop the hint, and the ship in hand."""
        super().forget()
        self._opponent.forget()
        self._hint.chances = None
        self._placing.put_back()

    # Sharing

    def title_of_copy(self) -> str:
        """A code names only the layout. Whoever opens it adds their own rules and rival."""
        if Daily.of(self.start):
            return super().title_of_copy()
        rival = self.play.game.players[1].persona
        return self.start.options.name or wording.waters_of(rival)

    def when_judged(self, then: Callable[[Play[BattleshipGame]], None]) -> None:
        """Wait for the accuracy, if that is still being worked out."""
        if accuracy_is_owed(self.play):
            message = "Grading your shots. Your result is copied in a moment…"
            self.services.notify(message, bad=False)
            self._coaching.grading.grade(self.play).awaited_by = then
        else:
            then(self.play)

    def _copy_fleet(self) -> None:
        """Share the player's own fleet, for someone else to hunt."""
        game = self.play.game
        fleet = game.battle.fleets[self._viewpoint.side]
        ships = () if game.setup.classic else tuple(map(stored, fleet))
        level = level_file.write(layout_on(fleet, game.setup.rules))
        self.copy_code(level, BattleOptions(game.setup, ships=ships), "A friend's fleet")

    # Reviewing

    def review(self) -> None:
        """Have the coach go through the game, or just replay it if there are no odds."""
        if not self.play.game.has_odds:
            self.replay()
            self.services.notify(NO_ODDS)
            return
        self._coaching.begin(self._starts.past_fleets() if self._starts.learning else None)
        self.page.take_focus()

    def replay(self) -> None:
        """A plain replay has no coach."""
        self._coaching.end()
        super().replay()

    def seek(self, step: int) -> None:
        """In the review, the bar counts shots."""
        if self._coaching.review:
            self._coaching.go_to_shot(step - 1)
        else:
            super().seek(step)

    # Drawing

    @property
    def _viewpoint(self) -> Viewpoint:
        """What the page is being used for, and by whom."""
        if review := self._coaching.review:
            return Viewpoint(Stage.REVIEW, review.side)
        if self.replaying:
            return Viewpoint(Stage.REPLAY, self.play.game.people[0])
        return self._curtain.viewpoint(self.play.game)

    def draw(self) -> None:
        """Show the position to whoever is looking, or the curtain, or the coach."""
        game, viewpoint, moves = self.shown.game, self._viewpoint, len(self.shown.moves)
        drawn, self._drawn = self._drawn, (self.play, moves)
        self.share.setEnabled(bool(self.start.level))
        if review := self._coaching.review:
            self.page.show_coach(review.scene)
            self._share_fleet.setEnabled(False)
            self.page.status.say(review.status(game), Tone.WON if review.found else Tone.HINT)
            return
        sights = self._sights.chosen(game.battle) if viewpoint.stage is Stage.PLAY else ()
        marks = Marks(self._hint.chances, sights)
        scene = self._scene(marks)
        self.page.show_scene(scene)
        if drawn == (self.play, moves - 1):
            self.page.show_landings(game.latest_volleys)
        self._share_fleet.setEnabled(scene.controls.fleet_complete and not viewpoint.both_watch)
        self._placing.draw()
        self.page.status.say(*self._status(len(sights)))

    def _scene(self, marks: Marks) -> BattleScene:
        """The position on show, with these marks on the enemy's waters."""
        return scene_of(self.shown.game, self.play, self._viewpoint, marks, self._records)

    def _status(self, chosen: int) -> tuple[str, Tone]:
        """What the status line says of it, with so many shots of a salvo chosen."""
        hint = self._hint.words if self._hint.chances else ""
        rearranging = self.page.rearrange.isChecked()
        return status_of(self.shown.game, self._viewpoint, hint, chosen, rearranging=rearranging)
