"""What a screen reader says of things and bags. Rows and columns count from 1."""

from collections.abc import Collection
from itertools import groupby

from models.backpack.rules.layout import Spot, bag_squares, covered, occupants
from models.backpack.rules.shapes import Square
from models.backpack.rules.wording import kg_of
from models.words import plural, tr
from views.backpack.faces import describe, knack_of
from views.backpack.scene import Prospect, ShapeScene


def thing_in_words(scene: ShapeScene, item: int) -> str:
    """A thing, the squares that it covers or is held over, and how it stands out."""
    level = scene.level
    held = scene.held == item
    spot = scene.spot if held else scene.layout[item]
    squares = _squares(covered(level, item, spot or Spot(0, 0, 0, scene.turns if held else 0)))
    if spot:
        carrier = level.travellers[spot.pack].label
        where = tr("in the bag of {traveller}, on {squares}", traveller=carrier, squares=squares)
    else:
        where = tr("on the table, with the shape {squares}", squares=squares)
    said = [describe(level.items[item]), where, tr(scene.accents[item].words)]
    if item in scene.ruled_out:
        said.append(tr("crossed out"))
    return ", ".join(filter(None, said))


def bag_in_words(scene: ShapeScene, pack: int) -> str:
    """A bag, its free squares, and those that a hint points at."""
    level = scene.level
    traveller = level.travellers[pack]
    said = [traveller.label, kg_of(scene.packs[pack].weight, traveller.capacity)]
    said.append(knack_of(traveller))
    if free := bag_squares(level, pack) - occupants(level, scene.layout, pack).keys():
        said.append(tr("free: {squares}", squares=_squares(free)))
    if hinted := hinted_squares(scene, pack):
        said.append(hinted)
    return ", ".join(filter(None, said))


def hinted_squares(scene: ShapeScene, pack: int) -> str:
    """The squares of a bag that a hint's step shows, or else those that its reason marks."""
    squares: Collection[Square] = [square for place, square in scene.marked if place == pack]
    for item, spot, prospect, *_ in scene.ghosts:
        if prospect is Prospect.HINTED and spot.pack == pack:
            squares = covered(scene.level, item, spot)
    if not squares:
        return ""
    name = scene.level.travellers[pack].label
    return tr(
        "Hint, in the bag of {traveller}: {squares}", traveller=name, squares=_squares(squares)
    )


def _squares(squares: Collection[Square]) -> str:
    """For example ``row 1 column 1; row 2 columns 1, 2``."""
    said = []
    for row, same in groupby(sorted(squares), key=lambda square: square[0]):
        columns = [str(col + 1) for _, col in same]
        said.append(
            plural(
                len(columns),
                "row {row} column {columns}",
                "row {row} columns {columns}",
                row=row + 1,
                columns=", ".join(columns),
            )
        )
    return "; ".join(said)
