"""Who may see what, when two people share the screen."""

from controllers.battleship.scene import Viewpoint
from controllers.session import GameSession
from models.battleship.battle.moves import Hide
from models.battleship.game import BattleshipGame
from models.play.record import Result
from views.battleship.page import BattleshipPage
from views.battleship.scene import Stage


class HotSeat:
    """The screen shows one side's boards, or a curtain, or both seas with neither fleet."""

    def __init__(self, session: GameSession[BattleshipGame], page: BattleshipPage) -> None:
        self._session = session
        self._viewer: int | None = None
        self._both_watch = False
        session.opened.connect(self._reset)
        session.moved.connect(self._cover_after_replay)
        session.ended.connect(self._cheer)
        page.show_fleets.activated.connect(self.hand_over)
        page.uncover.activated.connect(self._uncover)
        page.hide_both.activated.connect(self._hide_both)

    @property
    def viewpoint(self) -> Viewpoint:
        """From whose side the game is seen. While both watch, that follows the turn."""
        game = self._session.game
        if self._session.replaying:
            return Viewpoint(Stage.REPLAY, game.people[0])
        if self._both_watch:
            winner = game.battle.winner
            side = game.battle.to_move if winner is None else winner
            return Viewpoint(Stage.PLAY, side, both_watch=True)
        if self._viewer is None:
            return Viewpoint(Stage.PLAY if game.over else Stage.CURTAIN)
        return Viewpoint(Stage.PLAY, self._viewer)

    def hand_over(self) -> None:
        """Let the curtain down for the other player."""
        self._viewer = None
        self._both_watch = False
        if self._session.game.battle.placer is None:
            self._session.deselect()
        else:
            self._session.make(Hide())

    def _reset(self) -> None:
        """Begin behind the curtain, if the players already have secrets from each other."""
        game = self._session.game
        secrets = game.screen_is_shared and any(game.battle.ready)
        self._viewer = None if secrets else game.people[0]
        self._both_watch = False

    def _cover_after_replay(self) -> None:
        """Both may watch a replay, so that no fleet must show when it is closed."""
        if self._session.replaying and not self._both_watch:
            self._reset()

    def _cheer(self, _result: Result) -> None:
        if self._session.game.screen_is_shared:
            self._session.services.sounds.play("win")

    def _uncover(self) -> None:
        self._viewer = self._session.game.battle.to_move
        self._session.redraw()

    def _hide_both(self) -> None:
        self._both_watch = True
        self._session.redraw()
