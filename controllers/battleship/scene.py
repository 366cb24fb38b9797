"""Turns a position into a scene, which shows each person only what they may see."""

from typing import NamedTuple

from models.battleship import wording
from models.battleship.game import BattleshipGame
from models.battleship.sea import Sea
from views.battleship.scene import BattleControls, BattleScene, Chances, FramedSea, Stage


class Viewpoint(NamedTuple):
    """What the page is being used for, and from whose side."""

    stage: Stage
    side: int = 0


def scene_of(
    shown: BattleshipGame, in_hand: BattleshipGame, viewpoint: Viewpoint, chances: Chances | None
) -> BattleScene:
    """The scene for the position on show, which is the game in hand or an earlier step of it."""
    battle, (stage, side) = shown.battle, viewpoint
    secret = shown.screen_is_shared and not in_hand.over and stage is not Stage.PLAY
    own = Sea.of(battle, side, open_=not secret, own=True)
    enemy = Sea.of(battle, 1 - side, open_=shown.over)
    if shown.over and shown.setup.classic:
        enemy = enemy._replace(ships=shown.ships(1) or enemy.ships)
    personas = [player.persona for player in shown.players]
    viewer, other = personas[side], personas[1 - side]
    return BattleScene(
        stage,
        in_hand.setup,
        _framed(shown, viewer.say(viewer.fleet), own),
        _framed(shown, other.say(other.waters), enemy),
        chances,
        tuple((personas[shooter].icon, shot) for shooter, shot in battle.log),
        _controls(in_hand, viewpoint),
        f"{personas[in_hand.battle.to_move].name}'s turn" if stage is Stage.CURTAIN else "",
    )


def _framed(game: BattleshipGame, heading: str, sea: Sea) -> FramedSea:
    """A sea under its heading. It gets a caption once the placing is over."""
    placing = game.battle.placer is not None
    return FramedSea(heading, sea, "" if placing else wording.damage(game.setup, sea))


def _controls(game: BattleshipGame, viewpoint: Viewpoint) -> BattleControls:
    """What the one who is looking can do in the game in hand."""
    battle, side, live = game.battle, viewpoint.side, viewpoint.stage is Stage.PLAY
    place, fire = live and battle.placer == side, live and battle.shooter == side
    complete = live and not battle.spots_left(side)
    return BattleControls(
        place=place,
        fleet_complete=complete,
        fire=fire,
        hand_over=game.screen_is_shared and complete and not fire and not game.over,
        change_options=place and side == 0 and not game.start.level_id,
        choose_friend=not game.start.options.own,
    )
