"""Telling a bot's author what went wrong, and how to see it happen again."""

import re
import shlex
import sys
from collections.abc import Sequence

from models.battleship.arena.trial import GameReport, Trial
from models.battleship.rules import Cell, Rules, Shot
from models.battleship.rules.rule_sets import STANDARD
from models.classroom.faults import Fault
from models.classroom.limits import PATIENT_LIMIT
from models.classroom.submissions.submission import Submission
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
        tr("To play it again: {command}", command=_replay_command(trial, game, hider)),
    )


def watch_command(trial: Trial, game: int, hider: str = "uniform") -> str:
    """The command that shows a game in the window."""
    again = trial.ending_with(game)
    words = ["battleship", "--watch", *_shooter_words(trial), *_options(again, hider)]
    return typed([*words, "--seed", str(again.seed)])


def _replay_command(trial: Trial, game: int, hider: str = "uniform") -> str:
    """The command that plays a game again, after the games before it in its series."""
    again = trial.ending_with(game)
    words = ["arena", "--shooter", *_shooter_words(trial), *_options(again, hider)]
    return typed([*words, "--games", str(again.games), "--seed", str(again.seed)])


def student_words(submission: Submission) -> list[str]:
    """The words that name a student's work in a download."""
    student = submission.id if submission.has_namesake else submission.name
    named = [f"--student={student}"] if student.startswith("-") else ["--student", student]
    return [_path(submission.download), *named, *([] if submission.confined else ["--trust"])]


def _shooter_words(trial: Trial) -> list[str]:
    return student_words(trial.submission) if trial.submission else [_path(trial.shooter)]


def _options(trial: Trial, hider: str) -> list[str]:
    """The options that are not as they would be anyway."""
    words = ["--hider", _path(hider)] if hider != "uniform" else []
    words += ["--rules", trial.rule_set.name] if trial.rule_set != STANDARD else []
    words += ["--series", str(trial.series)] if trial.series > 1 else []
    if trial.move_limit != PATIENT_LIMIT:
        words += ["--move-limit", f"{trial.move_limit:.15g}"]
    return words


def _path(name: str) -> str:
    """A name that cannot be taken for an option."""
    return f"./{name}" if name.startswith("-") else name


def typed(words: list[str]) -> str:
    """A command of ours, as it is typed."""
    return " ".join(["recess", *(quoted(word, sys.platform) for word in words)])


def quoted(word: str, platform: str) -> str:
    """A word for a shell. Double quotes are used where they do, as cmd.exe knows no others."""
    if platform == "win32":
        if re.fullmatch(r"[\w./:\\-]+", word):
            return word
        # A backslash would escape the closing quote. Between two %, the quotes hide a variable.
        parts = (re.sub(r"(\\+)$", r"\1\1", part) for part in word.split("%"))
        return "%".join(f'"{part}"' for part in parts)
    if re.fullmatch(r"[\w./:-]+", word):
        return word
    return shlex.quote(word) if re.search(r'["$`\\!]', word) else f'"{word}"'


def _paragraphs(*parts: str) -> str:
    """Those of the parts that say something, one under another."""
    return "\n".join(filter(None, parts))
