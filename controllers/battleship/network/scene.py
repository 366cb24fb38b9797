"""What a network game changes in Battleship's scene and on its status line."""

from __future__ import annotations

from typing import TYPE_CHECKING

from models.battleship.network import wording
from models.words import sentences, tr
from views.battleship.scene import BattleScene, Stage
from views.widgets.status import Tone

if TYPE_CHECKING:
    from controllers.battleship.network.network_game import NetworkGame


def linked_scene(scene: BattleScene, link: NetworkGame) -> BattleScene:
    """The usual scene with the score, no options, and our shots in sight until they land."""
    game = link.play.game
    can = scene.controls
    in_flight = link.remote.in_flight
    place = can.place and not game.over
    fire = can.fire and not (game.over or in_flight) and link.connected
    controls = can._replace(
        place=place,
        fire=fire,
        salvo=can.salvo if fire else 0,
        hand_over=place and can.fleet_complete,
        change_options=False,
    )
    enemy = scene.enemy
    if scene.stage is Stage.PLAY and not fire:
        enemy = enemy._replace(marks=enemy.marks._replace(sights=in_flight))
    return scene._replace(controls=controls, enemy=enemy, record=wording.score(game))


def linked_status(link: NetworkGame, chosen: int, *, rearranging: bool) -> tuple[str, Tone]:
    """The words and their tone, given how much of a salvo is chosen."""
    game = link.play.game
    name = link.remote.pairing.name
    if game.over:
        tone = {True: Tone.WON, False: Tone.LOST, None: Tone.REFUSAL}[link.remote.won(game.battle)]
        return sentences(wording.outcome(game), _afterwards(link, name)), tone
    if link.connected:
        return wording.orders(game, rearranging=rearranging, chosen=chosen), Tone.PLAIN
    if link.obstacle:
        return sentences(tr("Not reconnected."), link.obstacle), Tone.REFUSAL
    if link.offline:
        words = tr("Your game with {name} is saved. Press Reconnect to go on.", name=name)
        return words, Tone.PLAIN
    if not (link.remote.key or link.remote.pairing.hosting):
        return tr("Waiting for {name} to accept your call.", name=name), Tone.PLAIN
    if link.remote.pairing.hosting:
        words = tr("Waiting for {name} to call back…", name=name)
    else:
        words = tr("Calling {name} again…", name=name)
    return sentences(tr("Not connected, but nothing is lost."), words), Tone.REFUSAL


def _afterwards(link: NetworkGame, name: str) -> str:
    if link.protocol and link.protocol.asked:
        return tr("{name} would like a rematch.", name=name)
    if link.protocol and link.protocol.offered:
        return tr("Waiting for {name} to agree to a rematch.", name=name)
    return tr("{name} has left.", name=name) if link.deserted and not link.remote.ending else ""
