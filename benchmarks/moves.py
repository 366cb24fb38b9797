"""A player for the benchmarks, who knows what to click next in any game."""

import random

from models.rush.advice import coach
from tests.player import Player


def next_click(player: Player, name: str, rng: random.Random) -> str:
    """The object name of a button that moves the game on."""
    controller = player.controller(name)
    game = controller.session.play.game
    if game.over:
        return "again"
    if name == "battleship":
        if game.battle.shooter is None:
            return "random"
        tried = {shot.cell for shot in game.battle.shots(0)}
        cell = rng.choice([cell for cell in game.setup.rules.cells if cell not in tried])
        return f"guess_{cell.row}_{cell.col}"
    if name == "rush":
        if controller.session.play.can_undo and rng.random() < 0.2:
            return "undo"
        return "_".join(game.json_forms.write_move(coach.hint(game.history()).move))
    if game.level.shaped and (held := controller.page.shape_board.scene.held) is not None:
        return rng.choice(
            [f"pack_{rng.randrange(len(game.level.travellers))}", "turn", f"item_{held}"]
        )
    if controller.page.board.scene.held is not None:
        return f"pack_{rng.randrange(len(game.level.travellers))}"
    if any(pack is not None for pack in game.packing) and not game.missing and rng.random() < 0.1:
        return "set_off"
    return f"item_{rng.randrange(len(game.level.items))}"
