"""A tiny game, to show that the shared layer knows no particular one: count up to ten."""

from models.play.game import Game, IllegalMove
from models.play.play import Play
from models.play.record import Result, Start


class Counting(Game):
    def __init__(self, start):
        super().__init__(start)
        self.added = []

    def apply(self, move):
        if sum(self.added) + move[1] > 10:
            raise IllegalMove("Too much.")
        self.added.append(move[1])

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
    play = Play(Counting(Start("counting", "10\n", title, level_id, {"é": [1]})))
    for number in numbers:
        play.make(("add", number))
    return play
