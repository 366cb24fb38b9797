"""The wiring of a battle: clicks become moves, and positions become scenes."""

from typing import Any

from controllers.battleship.coaching import Coaching
from controllers.battleship.hint import OddsHint
from controllers.battleship.hot_seat import HotSeat
from controllers.battleship.network.turns import NetworkTurns
from controllers.battleship.placing import Placing
from controllers.battleship.scene import scene_of, status_of
from controllers.battleship.setup import BattleSetup
from controllers.battleship.turns import LocalTurns, SalvoSights, Turns, sound_of_shots
from controllers.frame import GameFrame
from controllers.game_spec import GameSpec
from controllers.services import Services
from controllers.session import GameSession
from controllers.share_codes import copy_code
from models.battleship import level_file, wording
from models.battleship.game import BattleshipGame
from models.battleship.rules import Cell, layout_on
from models.battleship.rules.fleet import stored
from models.battleship.rules.rule_sets import Turn
from models.battleship.starts import BattleOptions
from models.files.document import Reading
from models.play.play import Play
from models.play.share_code import Shared
from models.words import tr
from views.battleship.help_text import HELP_TEXT
from views.battleship.page import BattleshipPage
from views.battleship.scene import Marks, Stage


class BattleshipController:
    """Fires and draws. Everything else is a part that listens to the session."""

    levels = None

    def __init__(self, spec: GameSpec[Any], services: Services) -> None:
        self.page = page = BattleshipPage()
        self.session = session = GameSession(spec, services, page, BattleshipGame)
        self.frame = GameFrame(session, HELP_TEXT)
        self.setup = BattleSetup(session, page)
        self._hot_seat = HotSeat(session, page)
        self._placing = Placing(session, page, self._hot_seat)
        self._hint = OddsHint(session, page)
        self._coaching = Coaching(session, page)
        self._sights = SalvoSights()
        self._drawn: tuple[Play[BattleshipGame], int] | None = None
        """The game that was last drawn, and after how many moves."""
        self._share_fleet = page.more.offer(
            tr("Share my fleet, for a friend to sink"), "copy_fleet", self._copy_fleet
        )
        session.opened.connect(self._sights.clear)
        session.changed.connect(self._draw)
        self._local = LocalTurns(session, self.setup, self._hot_seat)
        self.network = NetworkTurns(session, page)
        page.guess_panel.guessed.connect(self._guess)
        page.fire.activated.connect(self._fire_salvo)
        page.hand_over.activated.connect(self._hand_over)
        page.new.activated.connect(self._new)
        page.end_bar.again.activated.connect(self._again)
        page.put_down_wanted.connect(self._empty_hands)
        page.rearrange.activated.connect(self._empty_hands)
        page.grid.canvas.barrage.landed.connect(self._sound_reply)

    def enter(self, entrance: str = "") -> None:
        """Go to the lobby, or begin a battle in this mode or else in the last one."""
        if entrance == "network":
            self.network.show_lobby()
        else:
            self.setup.enter(entrance)

    def open(self, reading: Reading[Any], title: str, shared: BattleOptions | None = None) -> None:
        """Begin a battle against the layout of a file or a code."""
        self.setup.open(reading, title, self.setup.options_for(shared))

    @property
    def _turns(self) -> Turns:
        return self.network if self.session.game.remote else self._local

    def _guess(self, cell: Cell) -> None:
        """Fire at a cell, or choose it for a salvo. One that is known does nothing."""
        battle = self.session.game.battle
        if not self.session.live or battle.shooter is None:
            return
        if cell not in battle.open_cells(battle.shooter):
            return
        if battle.setup.rule_set.turn is not Turn.SALVO:
            self._turns.fire((cell,))
        elif self._sights.toggle(battle, cell):
            sound = "place" if cell in self._sights.chosen(battle) else "lift"
            self.session.services.sounds.play(sound)
            self.session.redraw()
        else:
            self.session.refuse(wording.full_salvo(battle.shots_due))

    def _fire_salvo(self) -> None:
        self._turns.fire(self._sights.chosen(self.session.game.battle))

    def _hand_over(self) -> None:
        self._turns.hand_over()

    def _new(self) -> None:
        self._turns.new()

    def _again(self) -> None:
        self._turns.again()

    def _sound_reply(self, cells: list[Cell]) -> None:
        """Let the other side's shots be heard as they land, unless the last word has been."""
        if not self.session.game.over:
            landed = [shot for shot in self.page.grid.canvas.sea.shots if shot.cell in cells]
            self.session.services.sounds.play(sound_of_shots(landed))

    def _empty_hands(self) -> None:
        """After Esc or Rearrange, drop the ship in hand and the chosen shots."""
        self._sights.clear()
        self.session.deselect()
        self.page.take_focus()

    def _copy_fleet(self) -> None:
        """Share the player's own fleet, for someone else to hunt."""
        game = self.session.game
        fleet = game.battle.fleets[self._hot_seat.viewpoint.side]
        ships = () if game.setup.classic else tuple(map(stored, fleet))
        level = level_file.write(layout_on(fleet, game.setup.rules))
        options = game.json_forms.write_shared(BattleOptions(game.setup, ships=ships))
        shared = Shared(game.start.game, level, options, tr("A friend's fleet"))
        copy_code(shared, self.session.services)

    def _draw(self) -> None:
        """Show the position to whoever is looking, or the curtain, or the coach."""
        page = self.page
        play = self.session.play
        game = self.session.shown.game
        moves = len(self.session.shown.moves)
        one_move_on = self._drawn == (play, moves - 1)
        self._drawn = (play, moves)
        if self._coaching.review:
            self._coaching.draw()
            self._share_fleet.setEnabled(False)
            return
        viewpoint = self._hot_seat.viewpoint
        sights = self._sights.chosen(game.battle) if viewpoint.stage is Stage.PLAY else ()
        marks = Marks(self._hint.chances, sights)
        scene = self._turns.adjust(scene_of(game, play.game, viewpoint, marks, self.setup.records))
        page.show_scene(scene)
        if one_move_on:
            page.show_landings(game.latest_volleys)
        self._share_fleet.setEnabled(scene.controls.fleet_complete and not viewpoint.both_watch)
        self._placing.draw()
        rearranging = page.rearrange.isChecked()
        status = self._turns.status(len(sights), rearranging=rearranging) or status_of(
            game, viewpoint, self._hint.words, len(sights), rearranging=rearranging
        )
        page.status.say(*status)
