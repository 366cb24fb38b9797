"""A network game in words: whom we are waiting for, the score, and how far to trust the end."""

from models.battleship import wording
from models.battleship.game import BattleshipGame
from models.battleship.network.transcript import remote_of
from models.battleship.news import news
from models.battleship.remote.endings import EarlyEnd
from models.words import sentences, tr


def orders(game: BattleshipGame, *, rearranging: bool, chosen: int) -> str:
    """What the label says until the game is over, with so many shots of a salvo chosen."""
    battle = game.battle
    remote = remote_of(game)
    name = remote.pairing.name
    latest = news(battle, game.players)
    if battle.winner is not None:
        return sentences(latest, tr("Waiting for {name}'s fleet, to check the answers.", name=name))
    if battle.placer == 1:
        return tr("Waiting for {name} to finish placing.", name=name)
    if battle.placer == 0 and not battle.spots_left(0):
        if rearranging:
            return tr("Drag a ship to move it, or click it to turn it. Then press Ready.")
        return tr("Your fleet is placed. Press Ready, after which it cannot be moved.")
    if remote.in_flight:
        return tr("Waiting for {name}'s answer.", name=name)
    if battle.shooter == 1:
        return sentences(latest, tr("Waiting for {name} to fire.", name=name))
    return wording.instruction(battle, game.players, 0, chosen=chosen)


def outcome(game: BattleshipGame) -> str:
    """What the label says at the end: who won or why nobody did, and what the check found."""
    battle = game.battle
    remote = remote_of(game)
    name = remote.pairing.name
    audit = remote.audit
    verdict: str = tr(audit.sentence, name=name, cell=audit.cell)
    if remote.won(battle) is not None:
        return sentences(wording.instruction(battle, game.players, 0), verdict)
    if remote.ending not in (None, EarlyEnd.IMPOSSIBLE):
        verdict = remote.ending.sentence(name)
    return sentences(tr("No result."), verdict)


def score(game: BattleshipGame) -> str:
    """The running score of the series, with this game once it is over."""
    remote = remote_of(game)
    pairing = remote.pairing.scored(remote.won(game.battle) if game.over else None)
    return tr("You won {won}, lost {lost}", won=pairing.won, lost=pairing.lost)
