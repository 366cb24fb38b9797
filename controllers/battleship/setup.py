"""Which battle is played: the ways into one, the options beside it, and what follows it."""

from dataclasses import replace

from controllers.battleship.bots.launcher import BotLauncher
from controllers.battleship.starts import Starts
from controllers.session import GameSession
from models.battleship import level_file
from models.battleship.battle.moves import Arrange
from models.battleship.battle.setup import FRIEND, BattleMode, Duel, Setup, SetupChange
from models.battleship.bots.roster import opponent
from models.battleship.game import BattleshipGame
from models.battleship.players.record import CLASSIC, records
from models.battleship.rules import Layout
from models.battleship.rules.fleet import still_fitting, stored
from models.battleship.rules.rule_sets import CUSTOM
from models.battleship.starts import (
    DAILY,
    BattleOptions,
    BattleStart,
    hidden_start,
    own_start,
)
from models.files.document import Reading
from models.play.play import Play
from models.seeded_random import new_seed
from models.words import sentences, tr
from views.battleship.page import BattleshipPage


class BattleSetup:
    """Turns the player's choices into starts."""

    def __init__(self, session: GameSession[BattleshipGame], page: BattleshipPage) -> None:
        self._session = session
        self._page = page
        self.starts = Starts(session.services.store)
        self.records = records(())
        """The player's record, which is shown beside every battle."""
        self.bots = BotLauncher(session.services)
        self.bots.challenged.connect(lambda change: self.begin_fresh(self.setup_after(change)))
        page.options.changed.connect(self._change_setup)
        page.options.bot_wanted.connect(self._choose_bot)
        page.options.custom_wanted.connect(self._customise)
        page.names.renamed.connect(self._rename)
        page.end_bar.next.activated.connect(self._next_opponent)
        session.opened.connect(self._read_records)
        session.ended.connect(self._count_battle)
        session.changed.connect(self._offer_next)

    # Getting into a battle

    def enter(self, mode: str = "") -> None:
        """Begin a battle in this mode, or else in the last one."""
        self.begin_fresh(self.setup_after(SetupChange(BattleMode(mode) if mode else None)))

    def begin_fresh(self, setup: Setup, seed: int | None = None) -> None:
        """Begin a battle against a new enemy."""
        self._begin(self.starts.fresh(setup, seed))

    def setup_after(self, change: SetupChange) -> Setup:
        """The player's last setup, with some of it changed."""
        return change.applied_to(self.starts.last_setup)

    def options_for(self, shared: BattleOptions | None) -> BattleOptions:
        """A code has the say over the ships. A file opens in Classic, unless during Fleet."""
        if shared:
            change = SetupChange(shared.setup.mode, rule_set=shared.setup.rule_set)
            return BattleOptions(self.setup_after(change), ships=shared.ships)
        mode = self._session.game.setup.mode if self._session.on_show else BattleMode.CLASSIC
        return BattleOptions(self.setup_after(SetupChange(mode)))

    def open(self, reading: Reading[Layout], title: str, options: BattleOptions) -> None:
        """Begin a battle against the player's own layout."""
        start = _own_start(level_file.write(reading.level), replace(options, name=title))
        self._begin(start, *reading.warnings)

    def _begin(self, start: BattleStart, *warnings: object, duel: Duel | None = None) -> None:
        """Begin, and say so if the layout could not be played as asked."""
        if start.options.setup.opponent == FRIEND:
            start = start._replace(
                options=replace(start.options, duel=duel or self.starts.new_duel)
            )
        self._session.begin(start, filter(None, (start.options.caveat, *warnings)))

    # Going on to another

    def new(self) -> None:
        """Begin the same kind of battle against a new enemy."""
        self._begin(self.starts.fresh(self._usual_setup), duel=self._duel)

    def again(self) -> None:
        """Play the player's own layout again, or else the same rival with a new fleet."""
        daily = self._session.start.level_id
        start = hidden_start(DAILY, new_seed()) if daily else self._restarted(self._usual_setup)
        self._begin(start, duel=self._duel)

    @property
    def _duel(self) -> Duel | None:
        """How two people at this screen stand, with the game in hand if it is won."""
        game = self._session.game
        return game.start.options.duel.after(game.battle.winner) if game.screen_is_shared else None

    def _read_records(self) -> None:
        self.records = self.starts.records()

    def _count_battle(self) -> None:
        self.starts.note_finished(self._session.start)
        self._read_records()

    def _offer_next(self) -> None:
        """After a win, suggest the next opponent; or after a first win in Classic, Fleet."""
        game = self._session.game
        won = game.battle.winner == 0
        label = ""
        if won and game.setup.classic and self.records[CLASSIC].won <= 1:
            label = tr("Next: try Fleet")
        elif won and (stronger := game.setup.stronger):
            label = tr("Next: {rival}", rival=tr(opponent(stronger.opponent).full_name))
        self._page.end_bar.offer_next(label)

    def _next_opponent(self) -> None:
        self.begin_fresh(self._session.game.setup.stronger or self._fleet_alone)

    @property
    def _usual_setup(self) -> Setup:
        """The setup in hand or, after a daily game, the last one, but without any friend."""
        if not self._session.start.level_id:
            return self._session.game.setup
        return Setup() if self.starts.last_setup.classic else self._fleet_alone

    @property
    def _fleet_alone(self) -> Setup:
        setup = self.setup_after(SetupChange(BattleMode.FLEET))
        return setup._replace(opponent=DAILY.opponent) if setup.opponent == FRIEND else setup

    def _restarted(self, setup: Setup) -> BattleStart:
        """A new battle with this setup, which keeps the player's own layout if there is one."""
        options = self._session.start.options
        if not options.own:
            return self.starts.fresh(setup)
        self.starts.remember(setup)
        return _own_start(self._session.start.level, replace(options, setup=setup))

    # Changing the options

    def _change_setup(self, change: SetupChange) -> None:
        """Begin again with other options, unless no battle can be fought by them."""
        before = self._session.game.setup
        setup = self.setup_after(change) if before.classic else change.applied_to(before)
        if setup == before:
            self._session.redraw()
        elif fault := setup.rule_set.fault:
            self._session.redraw()
            self._session.refuse(sentences(fault, tr("The rules stay as they were.")))
        else:
            self._begin_again(setup, self._duel)

    def _rename(self, one: str, other: str) -> None:
        """Other names are other people, whose score begins afresh."""
        game = self._session.game
        duel = Duel.between(one, other)
        if duel.names == game.start.options.duel.names:
            return
        self.starts.remember_names(duel)
        if self._session.on_show and game.screen_is_shared and game.battle.placer == 0:
            self._begin_again(game.setup, duel)

    def _begin_again(self, setup: Setup, duel: Duel | None) -> None:
        old = self._session.play
        focused = self._page.focusWidget()
        self._begin(self._restarted(setup), duel=duel)
        self._carry_fleet_over(old)
        if focused and focused.isVisible():
            focused.setFocus()

    def _carry_fleet_over(self, old: Play[BattleshipGame]) -> None:
        """Take the place of a battle in the same mode, with as much of its fleet as is legal."""
        fleet = old.game.battle.fleets[0]
        before = old.game.setup
        now = self._session.game.setup
        if not fleet or now.mode is not before.mode:
            return
        same_ships = now.rule_set.has_board_of(before.rule_set)
        kept = still_fitting(fleet, now.rules) if same_ships else ()
        self._session.make(Arrange(tuple(map(stored, kept))))
        if same_ships and kept != fleet:
            self._session.services.notify(
                tr("Your ships touched, so some have to be placed again.")
            )
        self._session.services.store.supersede(old, self._session.play)

    def _choose_bot(self) -> None:
        """Take on a bot from a file, if the player picks one."""
        self._change_setup(SetupChange(opponent=self.bots.choose()))

    def _customise(self) -> None:
        """Go back to the rules that the player last made up, unless a layout has the say."""
        stay = self._session.start.options.own or self._session.game.setup.rule_set.name == CUSTOM
        self._change_setup(SetupChange(rule_set=None if stay else self.starts.last_custom_rules))


def _own_start(level: str, options: BattleOptions) -> BattleStart:
    """Only a seed that the player gave is kept."""
    seed = options.seed if isinstance(options.seed, int) else new_seed()
    return own_start(level, replace(options, seed=seed))
