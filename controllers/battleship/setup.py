"""Which battle is played: the ways into one, the options beside it, and what follows it."""

from dataclasses import replace
from typing import Any

from controllers.battleship.bots.desk import BotDesk
from controllers.battleship.starts import Starts
from controllers.game import GameController
from controllers.game_spec import GameSpec
from controllers.services import Services
from models.battleship.battle.moves import Arrange
from models.battleship.battle.setup import FRIEND, BattleMode, Setup, SetupChange
from models.battleship.bots.roster import opponent
from models.battleship.game import BattleshipGame
from models.battleship.players.record import CLASSIC, records
from models.battleship.rules.fleet import still_fitting, stored
from models.battleship.rules.rule_sets import CUSTOM
from models.battleship.starts import (
    DAILY,
    BattleOptions,
    BattleStart,
    daily_start,
    hidden_start,
    own_start,
)
from models.play.play import Play
from models.seeded_random import new_seed
from views.battleship.help_text import HELP_TEXT
from views.battleship.page import BattleshipPage


class SetupController(GameController[BattleshipGame, BattleOptions, BattleshipPage]):
    """Turns the player's choices into starts. Its subclass plays the battles."""

    def __init__(self, spec: GameSpec[Any], services: Services) -> None:
        super().__init__(spec, services, page := BattleshipPage(), BattleshipGame, HELP_TEXT)
        self.bots = BotDesk(services, lambda change: self.begin_fresh(self.setup_after(change)))
        self._starts = Starts(services.store)
        self._records = records(())
        page.options.changed.connect(self._change_setup)
        page.options.bot_wanted.connect(self._choose_bot)
        page.options.custom_wanted.connect(self._customise)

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
        """Look up the player's record, which is shown beside every battle."""
        self._records = self._starts.records()
        super().take_up(play)

    # Going on to another

    def note_ending(self) -> None:
        """Count the battle in the record."""
        self._starts.note_finished(self.start)
        self._records = self._starts.records()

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

    @property
    def _usual_setup(self) -> Setup:
        """The setup in hand or, after a daily game, the last one, but without any friend."""
        if not self.start.level_id:
            return self.play.game.setup
        return Setup() if self._starts.last_setup.classic else self._fleet_alone

    @property
    def _fleet_alone(self) -> Setup:
        setup = self.setup_after(SetupChange(BattleMode.FLEET))
        return setup._replace(opponent=DAILY.opponent) if setup.opponent == FRIEND else setup

    def _restarted(self, setup: Setup) -> BattleStart:
        """A new battle with this setup, which keeps the player's own layout if there is one."""
        options = self.start.options
        if not options.own:
            return self._starts.fresh(setup)
        self._starts.remember(setup)
        return self.start_for(self.start.level, options.name, replace(options, setup=setup))

    # Changing the options

    def _change_setup(self, change: SetupChange) -> None:
        """Begin again with other options, unless no battle can be fought by them."""
        old, focused = self.play, self.page.focusWidget()
        before = old.game.setup
        setup = self.setup_after(change) if before.classic else change.applied_to(before)
        if setup == before:
            self.refresh()
        elif fault := setup.rule_set.fault:
            self.refresh()
            self.refuse(f"{fault} The rules stay as they were.")
        else:
            self.begin(self._restarted(setup))
            self._carry_fleet_over(old)
            if focused and focused.isVisible():
                focused.setFocus()

    def _carry_fleet_over(self, old: Play[BattleshipGame]) -> None:
        """Take the place of a battle in the same mode, with as much of its fleet as is legal."""
        fleet, before, now = old.game.battle.fleets[0], old.game.setup, self.play.game.setup
        if not fleet or now.mode is not before.mode:
            return
        same_ships = now.rule_set.has_board_of(before.rule_set)
        kept = still_fitting(fleet, now.rules) if same_ships else ()
        self.make(Arrange(tuple(map(stored, kept))))
        if same_ships and kept != fleet:
            self.services.notify("Your ships touched, so some have to be placed again.")
        self.services.store.supersede(old, self.play)

    def _choose_bot(self) -> None:
        """Take on a bot from a file, if the player picks one."""
        self._change_setup(SetupChange(opponent=self.bots.choose()))

    def _customise(self) -> None:
        """Go back to the rules that the player last made up, unless a layout has the say."""
        stay = self.start.options.own or self.play.game.setup.rule_set.name == CUSTOM
        self._change_setup(SetupChange(rule_set=None if stay else self._starts.last_custom_rules))
