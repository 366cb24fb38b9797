"""Battleship's wiring."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from controllers.battleship.bots.desk import BotDesk
from controllers.battleship.bots.opponent import BotOpponent
from controllers.battleship.coaching import Coaching
from controllers.battleship.curtain import Curtain
from controllers.battleship.hint import NO_ODDS, OddsHint
from controllers.battleship.placing import Placing
from controllers.battleship.salvo import SalvoSights
from controllers.battleship.scene import Viewpoint, scene_of
from controllers.battleship.starts import Starts
from controllers.battleship.status import status_of
from controllers.game import GameController
from controllers.game_spec import GameSpec
from controllers.services import Services
from models.battleship import level_file, wording
from models.battleship.bots.roster import opponent
from models.battleship.fleet import still_fitting, stored
from models.battleship.game import BattleshipGame
from models.battleship.moves import Arrange, Fire, Hide
from models.battleship.players.record import CLASSIC, records
from models.battleship.rule_sets import CUSTOM, Turn
from models.battleship.rules import Cell, Shot, layout_on
from models.battleship.setup import FRIEND, BattleMode, BattleOptions, Setup, SetupChange
from models.battleship.starts import DAILY, BattleStart, daily_start, hidden_start, own_start
from models.dice import new_seed
from models.play.game import IllegalMove
from models.play.play import Play
from views.battleship.help_text import HELP_TEXT
from views.battleship.page import BattleshipPage
from views.battleship.scene import BattleScene, Marks, Stage
from views.widgets.status import Tone


def sound_of_shots(shots: list[Shot]) -> str:
    """What is heard when these shots land together."""
    if any(shot.sunk for shot in shots):
        return "sunk"
    return "hit" if any(shot.hit for shot in shots) else "miss"


class BattleshipController(GameController[BattleshipGame, BattleOptions, BattleshipPage]):
    """Starts, options and firing. Placing, the curtain, hints and the review have their files."""

    def __init__(self, spec: GameSpec[Any], services: Services) -> None:
        """Build the page and connect it."""
        super().__init__(spec, services, page := BattleshipPage(), BattleshipGame, HELP_TEXT)
        self.bots = BotDesk(services, lambda change: self.begin_fresh(self.setup_after(change)))
        self._opponent = BotOpponent(services, self.bots, page.status)
        self._starts = Starts(services.store)
        self._records = records(())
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
            may_place=lambda: self._viewpoint[:2] == (Stage.PLAY, self.play.game.battle.placer),
            make=partial(self.make, sound="place"),
            refuse=self.refuse,
        )
        self._share_fleet = page.more.offer("Copy my fleet's code", "copy_fleet", self._copy_fleet)
        page.guess_panel.guessed.connect(self._guess)
        page.options.changed.connect(self._change_setup)
        page.options.bot_wanted.connect(self._choose_bot)
        page.left.connect(self._opponent.dismiss)
        page.options.custom_wanted.connect(self._customise)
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
            button.pressed_once.connect(action)

    # Getting into a battle

    def enter(self, entrance: str = "") -> None:
        """Begin a battle in this mode, or else in the last one."""
        self.begin_fresh(self.setup_after(SetupChange(BattleMode(entrance) if entrance else None)))

    def launch(self) -> None:
        """The command line begins with Classic."""
        self.begin_fresh(Setup())

    def begin_fresh(self, setup: Setup, seed: int | None = None) -> None:
        """Begin a battle against a new enemy."""
        self.begin(self._starts.fresh(setup, seed))

    def setup_after(self, change: SetupChange) -> Setup:
        """The player's last setup, with some of it changed."""
        return change.applied_to(self._starts.last_setup)

    def new(self) -> None:
        """Begin the same kind of battle against a new enemy."""
        self.begin_fresh(self._usual_setup)

    def again(self) -> None:
        """Play the player's own layout again, or else the same rival with a new fleet."""
        daily = self.start.level_id
        self.begin(hidden_start(DAILY, new_seed()) if daily else self._restarted(self._usual_setup))

    def onward_label(self) -> str:
        """After a win, suggest the next opponent; or after a first win in Classic, Fleet."""
        game = self.play.game
        if game.battle.winner != 0:
            return ""
        if game.setup.classic:
            return "Next: try Fleet" if self._records[CLASSIC].won <= 1 else ""
        stronger = game.setup.stronger
        return f"Next: {opponent(stronger.opponent).full_name}" if stronger else ""

    def onward(self) -> None:
        """Take on the next opponent."""
        self.begin_fresh(self.play.game.setup.stronger or self._fleet_alone)

    def usual_options(self) -> BattleOptions:
        """A file opens in Classic, unless it is opened during Fleet."""
        during = self.services.window.page is self.page
        mode = self.play.game.setup.mode if during else BattleMode.CLASSIC
        return BattleOptions(self.setup_after(SetupChange(mode)))

    def options_from_code(self, shared: BattleOptions) -> BattleOptions:
        """A code has the say over the ships, and the player over the opponent."""
        change = SetupChange(shared.setup.mode, rule_set=shared.setup.rule_set)
        return BattleOptions(self.setup_after(change), ships=shared.ships)

    def start_for(
        self, level: str, title: str, options: BattleOptions, level_id: str = ""
    ) -> BattleStart:
        """The day's battle, or one against the player's own layout."""
        if level_id:
            return daily_start(level, title, level_id)
        seed = options.seed if isinstance(options.seed, int) else new_seed()
        return own_start(level, replace(options, seed=seed, name=title))

    def begin(self, start: BattleStart) -> None:
        """Begin, and say so if the layout could not be played as asked."""
        super().begin(start)
        if start.options.caveat:
            self.services.notify(start.options.caveat)

    def take_up(self, play: Play[BattleshipGame]) -> None:
        """Seat the players, behind the curtain if they have secrets from each other."""
        game = play.game
        self._coaching.end()
        self._placing.reset()
        self._opponent.dismiss()
        self._seat(game)
        self._coaching.grading.follow(play)
        self._records = self._starts.records()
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

    @property
    def _usual_setup(self) -> Setup:
        """The setup in hand or, after a daily game, the last one, but without any friend."""
        if not self.start.level_id:
            return self.play.game.setup
        return Setup() if self._starts.last_setup.classic else self._fleet_alone

    @property
    def _fleet_alone(self) -> Setup:
        """Fleet's last options, against the computer."""
        setup = self.setup_after(SetupChange(BattleMode.FLEET))
        return setup._replace(opponent=DAILY.opponent) if setup.opponent == FRIEND else setup

    def _restarted(self, setup: Setup) -> BattleStart:
        """A new battle with this setup, which keeps the player's own layout if there is one."""
        options = self.start.options
        if not options.own:
            return self._starts.fresh(setup)
        self._starts.remember(setup)
        return self.start_for(self.start.level, options.name, replace(options, setup=setup))

    def _change_setup(self, change: SetupChange) -> None:
        """Begin again with other options, keeping as much of the fleet as is still legal."""
        old, focused = self.play, self.page.focusWidget()
        before = old.game.setup
        setup = self.setup_after(change) if before.classic else change.applied_to(before)
        if setup == before or setup.rule_set.fault:
            self.refresh()
            if setup != before:
                self.refuse(setup.rule_set.fault)
            return
        self.begin(self._restarted(setup))
        fleet, now = old.game.battle.fleets[0], self.play.game.setup
        if fleet and now.mode is before.mode:
            same_ships = now.rule_set[:2] == before.rule_set[:2]
            kept = still_fitting(fleet if same_ships else (), now.rules)
            self.make(Arrange(tuple(map(stored, kept))))
            if same_ships and kept != fleet:
                self.services.notify("Your ships touched, so some have to be placed again.")
            self.services.store.supersede(old, self.play)
        if focused and focused.isVisible():
            focused.setFocus()

    def _choose_bot(self) -> None:
        """Take on a bot from a file, if the player picks one."""
        self._change_setup(SetupChange(opponent=self.bots.choose()))

    def _customise(self) -> None:
        """Go back to the rules that the player last made up, unless a layout has the say."""
        stay = self.start.options.own or self.play.game.setup.rule_set.name == CUSTOM
        self._change_setup(SetupChange(rule_set=None if stay else self._starts.last_custom_rules))

    # Playing

    def _guess(self, cell: Cell) -> None:
        """Fire at a cell, or choose it for a salvo. One that is known does nothing."""
        battle = self.play.game.battle
        if battle.shooter is None or cell not in battle.open_cells(battle.shooter):
            return
        if battle.setup.rule_set.turn is Turn.SALVO:
            self._sights.toggle(battle, cell)
            self.services.sounds.play("place" if cell in self._sights.chosen(battle) else "lift")
            self.draw()
        else:
            self._fire(cell)

    def _fire_salvo(self) -> None:
        """Fire the chosen shots together."""
        self._fire(*self._sights.chosen(self.play.game.battle))

    def _fire(self, *cells: Cell) -> None:
        """Play the guess and the reply to it."""
        with suppress(IllegalMove):
            self._opponent.guess(self.play.game, cells, self._make_guess)

    def _make_guess(self, move: Fire) -> None:
        """Make the move, with the sound of the player's own shots."""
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
        """Count the battle in the record, and have it graded."""
        game = self.play.game
        self._starts.note_finished(self.start)
        self._records = self._starts.records()
        if game.has_odds and not game.screen_is_shared:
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
        """Show the boards of the player whose turn it is."""
        self._curtain.lift(self.play.game.battle.to_move)
        self.refresh()

    def _hide_both(self) -> None:
        """Let both players watch, with neither fleet on show."""
        self._curtain.lift_for_both()
        self.refresh()

    def _empty_hands(self) -> None:
        """After Esc or Rearrange, drop the ship in hand, and say what to do now."""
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

    def refuse(self, reason: str) -> None:
        """While placing, the label always counts the spots left."""
        battle = self.play.game.battle
        placing = battle.placer is not None and battle.spots_left(battle.placer)
        super().refuse(f"{reason} {wording.spots_left(battle)}" if placing else reason)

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
            self.page.status.say(review.status(game), Tone.HINT)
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
