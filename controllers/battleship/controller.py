"""Battleship's wiring."""

from dataclasses import replace
from functools import partial
from typing import Any

from controllers.battleship.hint import NO_ODDS, OddsHint
from controllers.battleship.placing import Placing
from controllers.battleship.review import ShotReviewController, reviewed_side
from controllers.battleship.scene import Viewpoint, scene_of
from controllers.battleship.starts import Starts
from controllers.game import GameController
from controllers.game_spec import GameSpec
from controllers.services import Services
from controllers.worker import Errand
from models.battleship import level_file, wording
from models.battleship.bots.roster import opponent
from models.battleship.fleet import still_fitting, stored
from models.battleship.game import BattleshipGame
from models.battleship.moves import Arrange, Hide
from models.battleship.rules import Cell, layout_on
from models.battleship.setup import BattleMode, BattleOptions, Setup, SetupChange
from models.battleship.starts import BattleStart, daily_start, own_start
from models.dice import new_seed
from models.play.game import IllegalMove
from models.play.play import Play
from views.battleship.help_text import HELP_TEXT
from views.battleship.page import BattleshipPage
from views.battleship.scene import Stage
from views.widgets.status import Tone


class BattleshipController(GameController[BattleshipGame, BattleOptions, BattleshipPage]):
    """Firing, the curtain and the options. Placing, hints and the review have their own files."""

    def __init__(self, spec: GameSpec[Any], services: Services) -> None:
        """Build the page and connect it."""
        super().__init__(spec, services, page := BattleshipPage(), BattleshipGame, HELP_TEXT)
        self.viewer: int | None = 0
        """The side whose ships may be shown, or None while the curtain is down."""
        self._review_wanted = False
        self._starts = Starts(services.store)
        self._hint = OddsHint(self.thinking, page.guess_panel, self.draw)
        self._review = ShotReviewController(Errand(services.worker), page.review, self.draw)
        self._placing = Placing(
            page,
            battle=lambda: self.play.game.battle,
            may_place=lambda: self._viewpoint == (Stage.PLAY, self.play.game.battle.placer),
            make=partial(self.make, sound="place"),
            refuse=self.refuse,
        )
        self._share_fleet = page.more.offer("Copy my fleet's code", "copy_fleet", self._copy_fleet)
        page.guess_panel.guessed.connect(self._fire)
        page.options.changed.connect(self._change_setup)
        page.hand_over.pressed_once.connect(self._hand_over)
        page.uncover.pressed_once.connect(self._uncover)
        page.put_down_wanted.connect(self._empty_hands)
        page.rearrange.pressed_once.connect(self._empty_hands)
        page.review.shot_wanted.connect(self._go_to_shot)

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
        """Play the player's own layout again, or else a new enemy."""
        self.begin(self._restarted(self._usual_setup))

    def onward_label(self) -> str:
        """After a win, suggest the next opponent."""
        game = self.play.game
        stronger = game.setup.stronger if game.battle.winner == 0 else None
        return f"Next: {opponent(stronger.opponent).full_name}" if stronger else ""

    def onward(self) -> None:
        """Take on the next opponent."""
        self.begin_fresh(self.play.game.setup.stronger or self.play.game.setup)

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
        self._review.drop()
        self._review_wanted = False
        self._placing.reset()
        self._seat(game)
        self.viewer = None if game.screen_is_shared and any(game.battle.ready) else game.people[0]
        self.page.rearrange.setChecked(False)
        super().take_up(play)

    def _seat(self, game: BattleshipGame) -> None:
        """Have the players get ready, if there is still something to play."""
        for player in () if game.over else game.players:
            player.sit_down(self._starts.past_fleets)

    @property
    def _usual_setup(self) -> Setup:
        """The setup in hand or, after a daily game, the player's own last one."""
        return self._starts.last_setup.in_force if self.start.level_id else self.play.game.setup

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
        if setup == before:
            self.refresh()
            return
        self.begin(self._restarted(setup))
        fleet, now = old.game.battle.fleets[0], self.play.game.setup
        if fleet and now.mode is before.mode:
            kept = still_fitting(fleet, now.rules)
            self.make(Arrange(tuple(map(stored, kept))))
            if kept != fleet:
                self.services.notify("Your ships touched, so some have to be placed again.")
            self.services.store.supersede(old, self.play)
        if focused and focused.isVisible():
            focused.setFocus()

    # Playing

    def _fire(self, cell: Cell) -> None:
        """Play the guess and the reply to it. A cell tried before does nothing."""
        game = self.play.game
        try:
            move, (_, shot) = game.guess(cell), game.battle.fired(cell).log[-1]
        except IllegalMove:
            return
        self.make(move, sound="sunk" if shot.sunk else "hit" if shot.hit else "miss")

    def _hand_over(self) -> None:
        """Let the curtain down for the other player."""
        self.viewer = None
        self._placing.reset()
        if self.play.game.battle.placer is None:
            self.forget()
            self.refresh()
        else:
            self.make(Hide())

    def _uncover(self) -> None:
        """Show the boards of the player whose turn it is."""
        self.viewer = self.play.game.battle.to_move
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
            self._hint.ask(game.battle.shots(self._viewpoint.side), game.setup.rules)

    def review(self) -> None:
        """Replay from the first shot, with the odds of each moment."""
        self._review_wanted = True
        self._seek_shot(self.play.game.people[0], 0)
        self.page.take_focus()
        if not self.play.game.has_odds:
            self.services.notify(NO_ODDS)

    def _go_to_shot(self, shot: int) -> None:
        """Step to another shot of the side under review."""
        self._seek_shot(reviewed_side(self.shown.game), shot)

    def _seek_shot(self, side: int, shot: int) -> None:
        """Step to a side's shot. Shots cannot be undone, so they are the game's last steps."""
        self.seek(len(self.play.steps()) - 1 - self.play.game.moves_since(side, shot))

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
        self._hint.chances = None
        self._placing.put_back()

    def leave(self) -> None:
        """Stop reviewing as well."""
        super().leave()
        self._review.drop()

    def _copy_fleet(self) -> None:
        """Share the player's own fleet, for someone else to hunt."""
        game = self.play.game
        fleet = game.battle.fleets[self._viewpoint.side]
        ships = () if game.setup.classic else tuple(map(stored, fleet))
        level = level_file.write(layout_on(fleet, game.setup.rules))
        self.copy_code(level, BattleOptions(game.setup, ships=ships))

    # Drawing

    @property
    def _viewpoint(self) -> Viewpoint:
        """What the page is being used for, and by whom."""
        game = self.play.game
        if self.replaying and self._review_wanted and game.has_odds:
            return Viewpoint(Stage.REVIEW, reviewed_side(self.shown.game))
        if self.replaying:
            return Viewpoint(Stage.REPLAY, game.people[0])
        if self.viewer is None:
            return Viewpoint(Stage.PLAY if game.over else Stage.CURTAIN)
        return Viewpoint(Stage.PLAY, self.viewer)

    def draw(self) -> None:
        """Show the position to whoever is looking, or the curtain."""
        shown, game, viewpoint = self.shown.game, self.play.game, self._viewpoint
        reviewing = viewpoint.stage is Stage.REVIEW
        chances = self._review.chances(shown) if reviewing else self._hint.chances
        scene = scene_of(shown, game, viewpoint, chances)
        self.page.show_scene(scene)
        self.share.setEnabled(bool(self.start.level))
        self._share_fleet.setEnabled(scene.controls.fleet_complete)
        self._placing.draw()
        if reviewing:
            self._review.draw(game, shown)
        self.page.status.say(*self._status(viewpoint))

    def _status(self, viewpoint: Viewpoint) -> tuple[str, Tone]:
        """What the status line says."""
        game, (stage, side) = self.shown.game, viewpoint
        battle, players = game.battle, game.players
        if stage is Stage.CURTAIN:
            name = players[battle.to_move].persona.name
            return f"Pass the computer to {name}. No peeking.", Tone.PLAIN
        rearranging = self.page.rearrange.isChecked()
        instruction = wording.instruction(battle, players, side, rearranging=rearranging)
        if stage is Stage.REVIEW and (verdict := self._review.words(game)):
            return f"{verdict} {instruction}" if game.over else verdict, Tone.HINT
        if battle.winner is not None:
            return instruction, Tone.WON if battle.winner in game.people else Tone.LOST
        if stage is not Stage.PLAY:
            news = wording.news(battle, players) or "The ships are being placed."
            return f"Replay: {news} Step with the arrow keys.", Tone.PLAIN
        if self._hint.chances:
            return self._hint.words, Tone.HINT
        return instruction, Tone.PLAIN
