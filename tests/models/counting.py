"""A tiny game, to show that the shared layer knows no particular one: count up to ten."""

from dataclasses import dataclass

from models.play.game import Game, IllegalMove
from models.play.json_forms import JsonForms
from models.play.play import Play
from models.play.record import Move, Result, Start


@dataclass(frozen=True)
class Add(Move):
    number: int


class CountingForms(JsonForms):
    def write_move(self, move):
        return ["add", move.number]

    def read_move(self, data):
        return Add(data[1])

    write_options = read_options = dict


class Counting(Game):
    json_forms = CountingForms()

    def __init__(self, start):
        super().__init__(start)
        self.added = []

    def apply(self, move):
        if sum(self.added) + move.number > 10:
            raise IllegalMove("Too much.")
        self.added.append(move.number)

    def take_back(self):
        self.added.pop()

    @property
    def over(self):
        return sum(self.added) == 10

    @property
    def progress(self):
        return f"At {sum(self.added)}"

    def result(self, target):
        stars = 0 if target is None else 3 if len(self.added) <= target.value else 1
        return Result(True, f"{len(self.added)} moves", "Ten", len(self.added), stars)


def counted(*numbers, title="Ten", level_id=""):
    play = Play(Counting(Start("counting", "10\n", title, {"é": [1]}, level_id)))
    for number in numbers:
        play.make(Add(number))
    return play
