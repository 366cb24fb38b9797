"""A network game in words: whom we are waiting for, the score, and how far to trust the end."""

from models.battleship import wording
from models.battleship.game import BattleshipGame
from models.battleship.network.transcript import remote_of
from models.battleship.remote.endings import EarlyEnd


def orders(game: BattleshipGame, *, rearranging: bool, chosen: int) -> str:
    """What the label says until the game is over, with so many shots of a salvo chosen."""
    battle, remote = game.battle, remote_of(game)
    name, news = remote.pairing.name, wording.news(battle, game.players)
    if battle.winner is not None:
        return f"{news} Waiting for {name}'s fleet, to check the answers."
    if battle.placer == 1:
        return f"Waiting for {name} to finish placing."
    if battle.placer == 0 and not battle.spots_left(0):
        if rearranging:
            return "Drag a ship to move it, or click it to turn it. Then press Ready."
        return "Your fleet is placed. Press Ready, after which it cannot be moved."
    if remote.in_flight:
        return f"Waiting for {name}'s answer."
    if battle.shooter == 1:
        return f"{news} Waiting for {name} to fire.".strip()
    return wording.instruction(battle, game.players, 0, chosen=chosen)


def outcome(game: BattleshipGame) -> str:
    """What the label says at the end: who won or why nobody did, and what the check found."""
    battle, remote = game.battle, remote_of(game)
    name, audit = remote.pairing.name, remote.audit
    verdict = audit.sentence.format(name=name, cell=audit.cell)
    if remote.won(battle) is not None:
        return f"{wording.instruction(battle, game.players, 0)} {verdict}"
    if remote.ending in (None, EarlyEnd.IMPOSSIBLE):
        return f"No result. {verdict}"
    return f"No result. {remote.ending.sentence(name)}"


def score(game: BattleshipGame) -> str:
    """The running score of the series, with this game once it is over."""
    remote = remote_of(game)
    pairing = remote.pairing.scored(remote.won(game.battle) if game.over else None)
    return f"You won {pairing.won}, lost {pairing.lost}"
