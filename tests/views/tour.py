"""A walk through every screen of the program, stopping at each."""

from models.rush.advice.solver import best_route
from tests.app.test_solvers import MANUAL
from tests.controllers.backpack.party import CAMP, play
from tests.controllers.battleship.solitaire.charts import winning_move
from tests.controllers.journeys import ENDING, INPUTS, NAMES, begin
from tests.controllers.solvers import watch_solver


def tour(player):
    """Yield the name of each screen while it is on show."""

    def go(*buttons):
        for _ in range(9):
            player.window.go_back()
        player.click(*buttons)

    for door in ("settings", "history", "paste_code", "rush_levels", "backpack_levels"):
        go(door)
        yield door
    for game in NAMES:
        begin(player, game)
        player.click("hint")
        yield f"{game} with a hint"
        player.click("help")
        yield f"{game} help"
        player.click("back")
        player.pick("replay")
        yield f"{game} replay"
        player.click("leave_replay", *ENDING[game])
        yield f"{game} won"
        player.click("review")
        yield f"{game} review"
    go("battleship_classic")
    yield "classic placing"
    player.pick("lessons")
    yield "battleship lesson"
    player.click("back", "mode_fleet", "random")
    yield "fleet placed"
    player.click("opponent_friend", "hand_over")
    yield "cover"
    player.click("uncover", "random", "hand_over")
    yield "cover with both fleets placed"
    player.click("hide_both")
    yield "both fleets hidden"
    go("battleship_fleet", "opponent_density", "rules_salvo", "random")
    yield "salvo"
    player.click("rules_custom", "board_more", "board_more")
    yield "custom rules"
    player.click("custom_done", "rules_standard")
    go("battleship_network")
    yield "lobby"
    player.click("join")
    yield "joining"
    for game in ("rush", "backpack"):
        go(f"{game}_editor")
        yield f"{game} editor"
        go(f"{game}_levels", "level_24")
        yield f"{game} last level"
    play(player, CAMP)
    yield "shapes with a new twist"
    player.click(*["got_it"] * 3, "item_8", "pack_0")
    yield "shapes with a refusal"
    player.click("hint", "hint")
    yield "shapes with a hint"
    player.click("item_5")
    player.press("1", "Space", "G")
    player.click("review")
    yield "shapes review"
    player.pick("edit_level")
    yield "shapes in the editor"
    go("battleship_solitaire")
    yield "solitaire"
    player.click("hint", "hint", "help")
    yield "solitaire help"
    player.click("back", "new")
    yield "solitaire levels"
    player.click("level_32")
    while not player["chart"].scene.deduction or not player["chart"].scene.deduction.chain:
        player.click("hint")
    yield "solitaire with a what-if"
    player.session("solitaire").make(winning_move(player.session("solitaire").game))
    player.settle()
    yield "solitaire won"
    player.click("review")
    yield "solitaire review"
    go("today_rush")
    controller = player.controller("rush")
    controller.session.make(*best_route(controller.session.play.game.position))
    player.settle()
    yield "daily won"
    player.click("next")
    yield "calendar"
    player.open(INPUTS / "rush/warned")
    yield "a level set"
    for game, code in MANUAL.items():
        go()
        watch_solver(player, game, code)
        player.press("End")
        yield f"{game} solver"
    go()
    watch_solver(player, "rush", "def solve(level): return 1 / 0")
    yield "a solver that fails"
    go("history")
    yield "history with games"
    go()
    yield "home"
    player.open(INPUTS / "rush/refused/space-in-course.txt")
    yield "home with a notice"
