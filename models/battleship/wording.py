"""A battle in words: what just happened, and what to do now."""

from models.battleship.battle import Battle
from models.battleship.review import Luck, Verdict
from models.battleship.rules import Shot
from models.battleship.sea import latest_run
from models.battleship.setup import Setup
from models.words import counted

SHIP_NAMES = ("carrier", "battleship", "cruiser", "submarine", "destroyer")


def side_name(setup: Setup, side: int) -> str:
    """What a side is called at the start of a sentence."""
    if setup.two_players:
        return f"Player {side + 1}"
    if side == 0:
        return "You"
    return {"random": "The computer", "density": setup.rival}.get(
        setup.opponent, f"The {setup.rival}"
    )


def terms(setup: Setup) -> str:
    """The rules in force, in a line."""
    if setup.classic:
        return "A cross is a hit and a ring is a miss. Nobody is told when a ship sinks."
    touching = "Ships may touch" if setup.touching else "Ships keep apart"
    turns = "a hit earns another shot" if setup.hit_again else "each side fires once a turn"
    return f"{touching}, and {turns}."


def spots_left(battle: Battle) -> str:
    """The count that the label gives while placing. It is the only figure in that label."""
    return f"{counted(battle.spots_left(battle.placer or 0), 'spot')} left."


def instruction(battle: Battle, viewer: int, *, rearranging: bool = False) -> str:
    """What the label says to the side that is looking."""
    if battle.winner is not None:
        return _ending(battle, battle.winner)
    if battle.placer is not None:
        return _placing(battle, battle.placer, rearranging)
    if battle.shooter != viewer:
        return f"{news(battle)} Now pass the computer to {side_name(battle.setup, 1 - viewer)}."
    again = bool(battle.log) and battle.log[-1][0] == viewer
    return f"{news(battle)} {'Your turn again' if again else 'Your turn'}.".strip()


def news(battle: Battle) -> str:
    """What the latest shots did."""
    if not battle.log:
        return ""
    setup, (side, shot) = battle.setup, battle.log[-1]
    if setup.two_players or side == 0:
        return _report(side_name(setup, side), [shot])
    own = _report("You", [battle.shots(0)[-1]])
    return f"{own} {_report(side_name(setup, 1), latest_run(battle, 1))}"


def verdict_in_words(number: int, verdict: Verdict) -> str:
    """One shot of the review, numbered from 1."""
    shot = verdict.shot
    said = f"Shot {number} at {shot.cell.label} had a chance of {verdict.chance:.1%}"
    said += ", and hit." if shot.hit else ", and missed."
    if verdict.cost <= 0:
        return f"{said} Nothing was better."
    return f"{said} The best was {verdict.best_cell.label}, at {verdict.best_chance:.1%}."


def luck_in_words(luck: Luck) -> str:
    """How much of the result was luck."""
    said = f"{luck.hits} hits, where these shots make {luck.expected:.1f} on average"
    if abs(luck.surplus) < 0.5:
        return f"{said}: luck played next to no part."
    kind = "good" if luck.surplus > 0 else "bad"
    return f"{said}: {abs(luck.surplus):.1f} hits of {kind} luck."


def _placing(battle: Battle, side: int, rearranging: bool) -> str:
    """What to do before the first shot."""
    setup = battle.setup
    if not battle.spots_left(side):
        if rearranging:
            return "Drag a ship to move it, or click it to turn it. Then take your turn."
        if setup.two_players:
            return "Your fleet is ready. Hide it, and pass the computer on."
        return "Your fleet is ready. Your turn: fire at a cell in enemy waters."
    if setup.classic:
        return f"Place your ships: click any cells of your sea. {spots_left(battle)}"
    ship = SHIP_NAMES[len(battle.fleets[side])]
    return f"Place your {ship}: left click for vertical, right for horizontal. {spots_left(battle)}"


def _ending(battle: Battle, winner: int) -> str:
    """Who won."""
    name, shots = side_name(battle.setup, winner), len(battle.shots(winner))
    if battle.setup.two_players:
        return f"You win, {name}! Every ship is found, in {shots} shots."
    if winner == 0:
        return f"You win! Every enemy ship is found, in {shots} shots."
    return f"You lose. {name} found all your ships in {shots} shots."


def _report(name: str, shots: list[Shot]) -> str:
    """One side's run of shots."""
    deeds = [
        f"sank a ship of {shot.sunk} at {shot.cell.label}"
        if shot.sunk
        else f"{'hit' if shot.hit else 'missed'} at {shot.cell.label}"
        for shot in shots
    ]
    if len(deeds) > 3:
        deeds[:-1] = [f"hit {len(deeds) - 1} times"]
    return f"{name} {', then '.join(deeds)}."
