"""Battleship's wiring."""

from collections.abc import Mapping
from typing import Any

from controllers.battleship.placing import Placing
from controllers.battleship.review import NO_ODDS, Hint, Review
from controllers.battleship.scene import show_boards
from controllers.battleship.starts import Starts
from controllers.game import GameController
from controllers.game_spec import GameSpec
from controllers.services import Services
from models.battleship import level_file, wording
from models.battleship.bots.roster import OPPONENTS
from models.battleship.computer import Computer, past_fleets
from models.battleship.game import BattleshipGame
from models.battleship.rules import Cell, cells_of
from models.battleship.setup import CLASSIC, Setup, stored
from models.play.game import IllegalMove
from models.play.play import Play
from models.play.record import Start
from models.store.settings import LEARNING
from views.battleship.page import BattleshipPage
from views.look.painting import shows_focus
from views.widgets.status import Tone


class BattleshipController(GameController[BattleshipGame, BattleshipPage]):
    """Firing, the curtain and the options. Placing and coaching have their own files."""

    def __init__(self, spec: GameSpec, services: Services) -> None:
        """Build the page and connect it."""
        page = BattleshipPage([(o.name, o.title, o.description, o.mean_shots) for o in OPPONENTS])
        super().__init__(spec, services, page)
        self.viewer: int | None = 0
        """The side whose ships may be shown, or None while the curtain is up."""
        self._computer: Computer | None = None
        self._starts = Starts(services)
        self._placing, self._hint, self._review = Placing(self), Hint(self), Review(self)
        self._share_fleet = page.more.offer("Copy my fleet's code", "copy_fleet", self._copy_fleet)
        page.guess_panel.guessed.connect(self._fire)
        page.options.changed.connect(self._change_options)
        page.hand_over.pressed_once.connect(self._hand_over)
        page.uncover.pressed_once.connect(self._uncover)

    # Getting into a battle

    def choose(self, choice: str = "") -> None:
        """Begin a battle in this mode, or else in the last one."""
        self.begin(self._starts.fresh(self._starts.setup({"mode": choice} if choice else {})))

    def launch(self, options: Mapping[str, Any]) -> None:
        """Begin a battle as the command line asks."""
        setup = self._starts.setup({"mode": CLASSIC, **options})
        self.begin(self._starts.fresh(setup, options.get("seed")))

    def new(self) -> None:
        """Begin the same kind of battle against a new enemy."""
        self.begin(self._starts.fresh(self._usual_setup))

    def again(self) -> None:
        """Play the player's own layout again, or else a new enemy."""
        self.begin(self._restarted(self._usual_setup))

    def onward_label(self) -> str:
        """After a win, suggest the next opponent."""
        game = self.play.game
        stronger = game.setup.stronger if game.battle.winner == 0 else None
        return f"Next: {stronger.rival}" if stronger else ""

    def onward(self) -> None:
        """Take on the next opponent."""
        self.begin(self._starts.fresh(self.play.game.setup.stronger or self.play.game.setup))

    def start_for(
        self, level: str, title: str, options: Mapping[str, Any], level_id: str = ""
    ) -> Start:
        """A file opens in Classic, unless it is asked for in Fleet or opened during Fleet."""
        if level_id:
            return self._starts.daily(level, title, level_id)
        mode = self.play.game.setup.mode if self.services.window.page is self.page else CLASSIC
        return self._starts.own(
            self._starts.setup({"mode": mode, **options}), level, title, options
        )

    def shared_options(self) -> dict[str, Any]:
        """The mode, and how the enemy's cells make ships."""
        options = self.play.start.options
        return {key: options[key] for key in ("mode", "touching", "ships") if key in options}

    def begin(self, start: Start) -> None:
        """Begin, and say so if the layout could not be played as asked."""
        super().begin(start)
        if caveat := start.options.get("caveat"):
            self.services.notify(caveat)

    def take_up(self, play: Play[BattleshipGame]) -> None:
        """Seat the computer or, between two people, put the curtain up."""
        setup = play.game.setup
        self._review.drop()
        self._review.wanted = False
        self._placing.reset()
        self._computer = self._computer_for(play)
        self.viewer = None if setup.two_players and play.game.battle.handed_over else 0
        self.page.rearrange.setChecked(False)
        super().take_up(play)

    def _computer_for(self, play: Play[BattleshipGame]) -> Computer | None:
        """The opponent, if there is one with shots to fire."""
        setup = play.game.setup
        if setup.two_players or play.game.over:
            return None
        learns = setup.opponent == "admiral" and self.services.store.setting(*LEARNING)
        habits = past_fleets(self.services.store) if learns else []
        return Computer(setup, play.start.options.get("seed"), habits)

    @property
    def _usual_setup(self) -> Setup:
        """The setup in hand or, after a daily game, the player's own last one."""
        return self._starts.setup({}) if self.play.start.level_id else self.play.game.setup

    def _restarted(self, setup: Setup) -> Start:
        """A new battle with this setup, which keeps the player's own layout if there is one."""
        start = self.play.start
        if not start.options.get("own"):
            return self._starts.fresh(setup)
        self._starts.remember(setup)
        return self._starts.own(setup, start.level, start.options["name"], start.options)

    def _change_options(self, changes: Mapping[str, Any]) -> None:
        """Begin again with other options, keeping as much of the fleet as is still legal."""
        old, focused = self.play, self.page.focusWidget()
        kept = {} if old.game.setup.classic else old.game.setup._asdict()
        setup = self._starts.setup({**kept, **changes})
        if setup == old.game.setup:
            self.refresh()
            return
        self.begin(self._restarted(setup))
        fleet = old.game.battle.fleets[0]
        if fleet and self.play.game.setup.mode == old.game.setup.mode:
            ships = [stored(ship) for ship in fleet]
            while not self.make(("arrange", ships)):
                ships.pop()
                self.services.notify("Your ships touched, so some have to be placed again.")
            self.services.store.supersede(old, self.play)
        if focused and focused.isVisible():
            focused.setFocus()

    # Playing

    def _fire(self, cell: Cell) -> None:
        """Play the guess and the reply to it. A cell tried before does nothing."""
        try:
            after = self.play.game.battle.fired(cell)
        except IllegalMove:
            return
        shot = after.log[-1][1]
        replies = self._computer.replies(after) if self._computer else []
        self.make(
            ("fire", *cell, replies), sound="sunk" if shot.sunk else "hit" if shot.hit else "miss"
        )

    def _hand_over(self) -> None:
        """Put the curtain up for the other player."""
        self.viewer = None
        self._placing.reset()
        if self.play.game.battle.placer is None or not self.make(("hide",)):
            self.forget()
            self.refresh()

    def _uncover(self) -> None:
        """Show the boards of the player whose turn it is."""
        self.viewer = self._to_move
        self.refresh()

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
            self._hint.ask(game.battle.shots(self.viewer or 0), game.setup.rules)

    def review(self) -> None:
        """Replay from the first shot, with the odds of each moment."""
        self._review.wanted = True
        self._review.go_to(0, 0)
        self.page.take_focus()
        if not self.play.game.has_odds:
            self.services.notify(NO_ODDS)

    def refuse(self, reason: str) -> None:
        """While placing, the label always counts the spots left."""
        battle = self.play.game.battle
        placing = battle.placer is not None and battle.spots_left(battle.placer)
        super().refuse(f"{reason} {wording.spots_left(battle)}" if placing else reason)

    def recover(self) -> None:
        """Seat the computer afresh as well."""
        super().recover()
        self._computer = self._computer_for(self.play)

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
        fleet = game.battle.fleets[self.viewer or 0]
        options: dict[str, Any] = {"mode": game.setup.mode}
        if not game.setup.classic:
            options |= {"touching": game.setup.touching, "ships": [stored(s) for s in fleet]}
        self.services.copy_code(self.spec.name, level_file.write(cells_of(fleet)), options)

    # Drawing

    @property
    def _to_move(self) -> int:
        """The side that places or fires next."""
        battle = self.play.game.battle
        return (battle.shooter or 0) if battle.placer is None else battle.placer

    def draw(self) -> None:
        """Show the position to whoever is looking, or the curtain."""
        page, game = self.page, self.shown.game
        covered = self.viewer is None and not (self.replaying or game.over)
        reviewing = self._review.open
        viewer = self._review.side if reviewing else 0 if self.replaying else self.viewer or 0
        page.curtain.setVisible(covered)
        page.table.setVisible(not covered)
        page.rules.setText(wording.terms(game.setup))
        page.review.setVisible(reviewing)
        page.own.setVisible(not reviewing)
        self._offer_controls(viewer, live=not (covered or self.replaying))
        secret = game.setup.two_players and not self.play.game.over and (covered or self.replaying)
        chances = self._review.chances() if reviewing else self._hint.chances
        show_boards(page, game, viewer, chances, own_in_sight=not secret)
        self._placing.draw()
        if covered:
            name = wording.side_name(game.setup, self._to_move)
            page.curtain_words.setText(f"{name}'s turn")
            page.status.say(f"Pass the computer to {name}. No peeking.")
        else:
            page.status.say(*self._instruction(viewer))
        if reviewing:
            self._review.draw()

    def _instruction(self, viewer: int) -> tuple[str, Tone]:
        """What the status line says."""
        battle = self.shown.game.battle
        if battle.winner is not None:
            lost = battle.winner == 1 and not battle.setup.two_players
            return wording.instruction(battle, viewer), Tone.LOST if lost else Tone.WON
        if self.replaying:
            news = wording.news(battle) or "The ships are being placed."
            return f"Replay: {news} Step with the arrow keys.", Tone.PLAIN
        if self._hint.chances:
            return self._hint.words, Tone.HINT
        rearranging = self.page.rearrange.isChecked()
        return wording.instruction(battle, viewer, rearranging=rearranging), Tone.PLAIN

    def _offer_controls(self, viewer: int, *, live: bool) -> None:
        """Show and enable what can be used now."""
        page, play = self.page, self.play
        battle, setup = play.game.battle, play.game.setup
        placing, firing = live and battle.placer == viewer, live and battle.shooter == viewer
        complete = not battle.spots_left(viewer)
        movable = placing and complete and not setup.classic
        was_ready = page.guess_panel.isEnabled() or not page.hand_over.isHidden()
        page.guess_panel.setEnabled(firing)
        page.undo.setEnabled(live and play.can_undo)
        page.redo.setEnabled(live and play.can_redo)
        page.hint.setEnabled(firing)
        page.random.setVisible(placing)
        page.rearrange.setVisible(movable)
        page.rearrange.setChecked(movable and page.rearrange.isChecked())
        turn_over = complete and not firing and not play.game.over
        page.hand_over.setVisible(live and setup.two_players and turn_over)
        adjustable = placing and viewer == 0 and not play.start.level_id
        page.options.setVisible(adjustable)
        page.options.show_setup(setup, friend_allowed=not play.start.options.get("own"))
        page.log.setVisible(not adjustable)
        self.share.setEnabled(not setup.two_players)
        self._share_fleet.setEnabled(live and complete)
        # Once the fleet is complete the keyboard moves on, unless it is busy pressing Random.
        if placing and complete and not was_ready and not shows_focus(page.random):
            page.focus_board()
