from controllers.game import GameController
from models.difficulty import Difficulty
from models.seeded_random import new_seed
from tests.fourth_game.game import Climb, StairsGame
from tests.fourth_game.page import HELP_TEXT, StairsPage


class StairsController(GameController):
    def __init__(self, spec, services):
        super().__init__(spec, services, StairsPage(), StairsGame, HELP_TEXT)
        self.page.climb_wanted.connect(lambda steps: self.make(Climb(steps), sound="step"))

    def usual_options(self):
        return None

    def enter(self, entrance=""):
        difficulty = Difficulty.HARD if entrance else Difficulty.EASY
        self.generate(lambda: self.spec.generate(difficulty, new_seed()), "Stairs", None)

    def new(self):
        self.enter()

    def draw(self):
        game = self.shown.game
        self.page.status.say("You win!" if game.over else f"Climb: {game.progress}.")

    def hint(self):
        self.note_hint()
        self.page.status.say(f"Go up {min(3, self.play.game.left)}.")

    def review(self):
        self.replay()
