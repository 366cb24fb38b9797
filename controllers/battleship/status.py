"""What the status line says during a battle and its replay."""

from controllers.battleship.scene import Viewpoint
from models.battleship import wording
from models.battleship.game import BattleshipGame
from models.battleship.rules.rule_sets import Turn
from models.words import tr
from views.battleship.scene import Stage
from views.widgets.status import Tone


def status_of(
    game: BattleshipGame, viewpoint: Viewpoint, hint: str, chosen: int, *, rearranging: bool
) -> tuple[str, Tone]:
    """The words and their tone, given any hint on show and how much of a salvo is chosen."""
    battle, players = game.battle, game.players
    stage, side, both_watch = viewpoint
    if stage is Stage.CURTAIN:
        name = players[battle.to_move].persona.name
        return tr("Pass the computer to {name}. No peeking.", name=name), Tone.PLAIN
    instruction = wording.instruction(battle, players, side, rearranging=rearranging, chosen=chosen)
    if battle.winner is not None:
        return instruction, Tone.WON if battle.winner in game.people else Tone.LOST
    if stage is not Stage.PLAY:
        news = wording.news(battle, players) or tr("The ships are being placed.")
        return wording.sentences(tr("Replay:"), news, tr("Step with the arrow keys.")), Tone.PLAIN
    if hint:
        salvo = game.setup.rule_set.turn is Turn.SALVO
        now = wording.salvo_orders(battle.shots_due, chosen) if salvo else tr("Your turn.")
        return wording.sentences(hint, now), Tone.HINT
    return wording.side_by_side(battle, players, chosen) if both_watch else instruction, Tone.PLAIN
