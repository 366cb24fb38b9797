"""A person at this computer: alone, or taking turns with a friend."""

from models.battleship.players.player import Persona, Player

YOU = Persona(
    name="You",
    icon="account",
    victory="You win! Every enemy ship is found, in {shots}.",
    summary="Won in {shots} · {battle}",
    counts_as_won=True,
)

PLAYER_ONE = Persona(
    name="Player 1",
    icon="numeric-1-box",
    victory="You win, {name}! Every ship is found, in {shots}.",
    summary="{name} won in {shots}",
    counts_as_won=None,
    fleet="{name}'s fleet",
    waters="{name}'s waters",
    ready="Your fleet is ready. Hide it, and pass the computer on.",
)

PLAYER_TWO = PLAYER_ONE._replace(name="Player 2", icon="numeric-2-box-outline")


class Person(Player):
    """Places and fires by clicks and keys, each of which is a move."""

    at_screen = True
