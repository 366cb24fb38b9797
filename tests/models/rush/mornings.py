"""Maps and shorthand that the Rush tests share."""

from models.play.record import Start
from models.rush.game import RushGame
from models.rush.rules.moves import Drop, Go, Take
from models.rush.rules.options import RushMode, RushOptions
from models.rush.rules.position import Position

SMALL = """
1 MTH132 R2 pencil apple
2 PHY183 eraser L1 D3 paper
3 CSE231 U2 cheatsheet
"""
SMALL_WIN = "+pencil R +eraser +paper D +cheatsheet"


def moves(script):
    """Moves in short: a letter walks, +item takes and -item drops."""
    verbs = {"+": Take, "-": Drop}
    return [verbs[w[0]](w[1:]) if w[0] in verbs else Go(w) for w in script.split()]


def played(level, script="", mode="plan"):
    game = RushGame(Start("rush", level, "Test", RushOptions(mode=RushMode(mode))))
    for move in moves(script):
        game.apply(move)
    return game


def never_strands(campus):
    """Whether the start can be walked back to from every room, with no key at all."""
    return all(Position(campus, room).route_to(min(campus)) is not None for room in campus)
