"""Who may see what, when two people share the screen."""

from controllers.battleship.scene import Viewpoint
from models.battleship.game import BattleshipGame
from views.battleship.scene import Stage


class Curtain:
    """It is up for one side, or down, or up for both with neither fleet on show."""

    def __init__(self, game: BattleshipGame) -> None:
        """Begin down, if the players already have secrets from each other."""
        secrets = game.screen_is_shared and any(game.battle.ready)
        self._viewer = None if secrets else game.people[0]
        self.both_watch = False

    def lower(self) -> None:
        """Show nothing."""
        self._viewer, self.both_watch = None, False

    def lift(self, side: int) -> None:
        """Show one side its boards."""
        self._viewer = side

    def lift_for_both(self) -> None:
        """Show the shots, but no fleet."""
        self.both_watch = True

    def viewpoint(self, game: BattleshipGame) -> Viewpoint:
        """From whose side the game is seen. While both watch, that follows the turn."""
        battle = game.battle
        if self.both_watch:
            return Viewpoint(Stage.PLAY, battle.winner or battle.to_move, both_watch=True)
        if self._viewer is None:
            return Viewpoint(Stage.PLAY if game.over else Stage.CURTAIN)
        return Viewpoint(Stage.PLAY, self._viewer)
