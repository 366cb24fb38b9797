"""Drive the real program and photograph it for the manual: ``python -m scripts.make_pictures``."""

import random
from pathlib import Path

from app.desktop import start_qt
from benchmarks.moves import next_click
from benchmarks.stage import Waiter, in_child, scratch, x_server
from tests.player import Player

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"


class Photographer(Player):
    """A player with a camera, who plays fairly well."""

    def snap(self, name: str) -> None:
        """Save the window as it is."""
        self.settle()
        self.window.grab().save(str(FOLDER / f"{name}.png"), quality=0)

    def go(self, *buttons: str) -> None:
        """Click these buttons, starting from the home screen."""
        while self.window.page is not self.shell.home.page:
            self.click("back")
        self.click(*buttons)

    def read_explanations(self) -> None:
        """Put away whatever explains a twist."""
        while self.sees("got_it"):
            self.click("got_it")

    def follow_packing_hint(self) -> None:
        """Ask Backpack for a step, and take it."""
        self.press("H", "H")
        for key in ("X",) if "Cross out" in self.status else ("Space", "Space"):
            if self.session("backpack").live:
                self.press(key)

    def play(self, game: str, clicks: int = 999) -> None:
        """Make so many clicks, or play to the end. In Battleship, mostly follow the hint."""
        for _ in range(clicks):
            target = next_click(self, game, random)
            if target == "again":
                return
            if target.startswith("guess") and random.random() < 0.8:
                self.click("hint")
                target = "guess_{}_{}".format(*self["guess_panel"].canvas.marks.chances.best[0])
            self.click(target)


def photograph() -> None:
    """Take every picture."""
    _application = start_qt()
    random.seed(4)
    with scratch() as home:
        player = Photographer(Waiter(), home)
        player.window.resize(1120, 720)
        player.go("settings", "reduced_motion", "theme_chalkboard")
        for opponent in ("random", "hunter", "random", "hunter", "hunter", "density"):
            player.go("battleship_fleet", f"opponent_{opponent}")
            player.play("battleship")
        player.click("review", "moment_0", "show_me")
        player.snap("battleship-review")
        player.go("battleship_fleet", "opponent_admiral")
        player.play("battleship", 22)
        player.snap("battleship")
        for level in range(1, 6):
            player.go("rush_levels", f"level_{level}")
            player.play("rush")
            player.go("backpack_levels", f"level_{level}")
            while not player.session("backpack").game.over:
                player.follow_packing_hint()
        player.go("backpack_levels", "level_10")
        while sum(pack is not None for pack in player.session("backpack").game.packing) < 2:
            player.follow_packing_hint()
        player.press("H", "H")
        player.snap("backpack")
        player.pick("edit_level")
        player["table"].go_to(1, 0)
        player.snap("backpack-editor")
        player.go("settings", "theme_paper")
        player.go("rush_levels", "level_31")
        player.read_explanations()
        player.press("Right", "Left", "Down", "P", "Right", "Right", "Right", "P", "Up", "Ctrl+Up")
        player.snap("rush")
        player.pick("edit_level")
        player.snap("rush-editor")
        player.go("battleship_solitaire", "new", "level_27", "hint")
        while "would break a rule" not in player.status:
            player.click("hint", "hint")
        player.snap("solitaire")
        player.go("history")
        player.snap("history")
        player.go("rush_levels")
        player.snap("levels")
        player.quit()


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with x_server():
        in_child("scripts.make_pictures:photograph")
