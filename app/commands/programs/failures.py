"""Telling a program's author what went wrong, and how to see it happen again."""

from collections.abc import Sequence

from app.commands.programs.typed_commands import replay_command, watch_command
from models.battleship.arena.trial import GameReport, Trial
from models.battleship.rules import Cell, Rules, Shot
from models.classroom.faults import Fault
from models.words import tr


def of_loading(fault: Fault) -> str:
    """Why a bot could not play at all."""
    return _paragraphs(str(fault), fault.traceback, fault.advice)


def does_not_load(name: str, fault: Fault) -> str:
    """The same in a league."""
    return tr("{name} does not load: {fault}", name=name, fault=of_loading(fault))


def of_level(name: str, level: str, fault: Fault, command: str) -> str:
    """Why a solver did not solve a level."""
    return _paragraphs(
        tr("{name} failed on level {level}: {fault}", name=name, level=level, fault=str(fault)),
        fault.traceback,
        fault.advice,
        tr("To watch it: {command}", command=command),
    )


def of_game(name: str, trial: Trial, game: GameReport, hider: str = "uniform") -> str:
    """A game's fault, the author's own frames, the board as it stood, and what to do next."""
    assert game.fault
    return _paragraphs(
        f"{_failed(name, trial, game)}: {game.fault}",
        game.fault.traceback,
        _board(game.shots, trial.rules) if game.shots else "",
        game.fault.advice,
        commands(trial, game.game, hider),
    )


def when(trial: Trial, game: GameReport) -> str:
    """For JSON and CSV: for example ``game 3, shot 41``."""
    if _sank_the_fleet(trial, game):
        return f"game {game.game + 1}, after its last shot"
    return f"game {game.game + 1}, shot {len(game.shots) + 1}"


def _failed(name: str, trial: Trial, game: GameReport) -> str:
    fields = {"name": name, "game": game.game + 1}
    if _sank_the_fleet(trial, game):
        return tr("{name} failed in game {game}, after its last shot", **fields)
    return tr("{name} failed in game {game}, shot {shot}", shot=len(game.shots) + 1, **fields)


def _sank_the_fleet(trial: Trial, game: GameReport) -> bool:
    return sum(shot.hit for shot in game.shots) == sum(trial.rules.lengths)


def _board(shots: Sequence[Shot], rules: Rules) -> str:
    """What the bot knew, with rows and columns numbered as it numbers them."""
    marks = {shot.cell: " X " if shot.hit else " o " for shot in shots}
    marks |= {shot.cell: f"[{marks[shot.cell][1]}]" for shot in shots[-1:]}
    numbers = range(rules.size)
    lines = ["     " + "".join(f"{col:^3}" for col in numbers)]
    for row in numbers:
        lines.append(f"{row:4} " + "".join(marks.get(Cell(row, col), " . ") for col in numbers))
    lines.append("      " + tr("X hit, o miss, [ ] the last shot"))
    return "\n".join(line.rstrip() for line in lines)


def commands(trial: Trial, game: int, hider: str = "uniform") -> str:
    """The commands that show a game, and that play it again."""
    return _paragraphs(
        tr("To watch it: {command}", command=watch_command(trial, game, hider)),
        tr("To play it again: {command}", command=replay_command(trial, game, hider)),
    )


def _paragraphs(*parts: str) -> str:
    """Those of the parts that say something, one under another."""
    return "\n".join(filter(None, parts))
