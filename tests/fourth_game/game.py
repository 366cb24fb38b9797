"""Climb one, two or three steps at a time, and land exactly on the top."""

from dataclasses import dataclass

from models.files.document import Document
from models.play.game import Game, IllegalMove
from models.play.json_forms import JsonForms
from models.play.record import Move, Result
from tests.fourth_game import level_file


@dataclass(frozen=True)
class Climb(Move):
    steps: int


class StairsForms(JsonForms):
    def write_move(self, move):
        return ["climb", move.steps]

    def read_move(self, data):
        return Climb(data[1])

    def write_options(self, options):
        return {}

    def read_options(self, data):
        return None


class StairsGame(Game):
    json_forms = StairsForms()

    def __init__(self, start):
        super().__init__(start)
        self.top = level_file.parse(Document.from_text(start.level)).level
        self.climbs = []

    @property
    def left(self):
        return self.top - sum(self.climbs)

    def apply(self, move):
        if move.steps > self.left:
            raise IllegalMove("That would be past the top.")
        self.climbs.append(move.steps)

    def take_back(self):
        self.climbs.pop()

    @property
    def over(self):
        return self.left == 0

    @property
    def progress(self):
        return f"{self.left} to go"

    def result(self, target):
        return Result(True, f"Up in {len(self.climbs)}", "Stairs", len(self.climbs))
