import json

import pytest

from models.battleship.rules import Cell
from models.battleship.solitaire.game import SolitaireGame
from models.battleship.solitaire.rules.moves import Erase, MarkCells
from models.battleship.solitaire.rules.position import Chart
from models.play.game import IllegalMove
from models.play.play import Play
from models.play.puzzle_options import PuzzleOptions
from models.play.record import Start
from tests.models.battleship.solitaire.brute_force import puzzle_of

SMALL = "Solitaire, ships 2 1\n1 1 1\n2 <??\n0 ???\n1 ???"


def begin(level=SMALL):
    return Play(SolitaireGame(Start("solitaire", level, "Test", PuzzleOptions())))


def test_the_ships_win_without_the_water():
    play = begin()
    assert play.game.progress == "0 of 2 ships"
    play.make(MarkCells((Cell(0, 1),), (Cell(0, 2),)))
    assert (play.game.progress, play.result) == ("1 of 2 ships", None)
    play.make(MarkCells((Cell(2, 2),)))
    assert play.result[:5] == (True, "Solved without a wrong mark", "3×3", 0, 3)


def test_a_wrong_mark_counts_even_if_it_is_undone():
    play = begin()
    play.make(MarkCells((Cell(2, 0),), (Cell(2, 2),)))
    play.undo()
    play.make(MarkCells((Cell(0, 1), Cell(2, 2))))
    assert (play.result.summary, play.result.score) == ("Solved after 2 wrong marks", 2)


@pytest.mark.parametrize("ships", [(Cell(0, 0), Cell(2, 2)), (Cell(0, 2), Cell(2, 0))])
def test_any_of_several_solutions_wins(ships):
    play = begin("Solitaire, ships 1 1\n1 0 1\n1 ???\n0 ???\n1 ???")
    play.make(MarkCells(ships))
    assert play.result.won


@pytest.mark.parametrize("cell", [Cell(0, 0), Cell(3, 0), Cell(0, 3), Cell(-1, 1)])
def test_only_open_cells_can_be_marked(cell):
    play = begin()
    with pytest.raises(IllegalMove):
        play.make(MarkCells(water=(Cell(1, 1), cell)))
    assert play.game.chart.water == 0


@pytest.mark.parametrize(
    ("move", "text"),
    [
        (MarkCells((Cell(0, 1),), (Cell(2, 0),)), '["mark", [[0, 1]], [[2, 0]]]'),
        (Erase((Cell(1, 2),)), '["erase", [[1, 2]]]'),
    ],
)
def test_moves_keep_their_json_forms(move, text):
    assert json.dumps(SolitaireGame.json_forms.write_move(move)) == text
    assert SolitaireGame.json_forms.read_move(json.loads(text)) == move


@pytest.mark.parametrize(
    ("text", "ships", "unfound"),
    [
        ("3 2;? ? ? ?;? ????;? ????", "A1 A2", [3, 2]),  # It may yet grow.
        ("3 2;? ? ? ?;2 ????;? ????", "A1 A2", [3]),  # Its row is full.
        ("3 2;? ? 0 ?;? ????;? ????", "A1 A2", [3]),  # So is the next column.
        ("3 2;? ? ? ?;? ????;? ????", "A1 A2 A3", [2]),  # None is longer.
        ("3 2;? ? ? ?;2 ?M??;? ????", "A1", [3, 2]),  # A middle is no end.
        ("2 1;? 0 ? ?;? <???;? ????", "", [2, 1]),  # An end is no boat.
        ("2 1;? ? ? ?;? S???;? ????", "A2", [2]),  # A given boat stays one.
        ("2 1;? ? ? ?;? S???;? ????", "B2", [2]),
    ],
)
def test_a_ship_is_found_once_the_rules_keep_it_from_growing(text, ships, unfound):
    opening = Chart.opening(puzzle_of(f"Solitaire, ships {text}"))
    grid = opening.grid
    cells = [cell for cell in grid.cells(grid.everything) if cell.label in ships.split()]
    assert list(opening.marked(grid.bits(cells)).unfound.elements()) == unfound
