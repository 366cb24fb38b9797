"""The commands that show a failure again, as they are typed in a shell."""

import re
import shlex
import sys

from models.battleship.arena.trial import Trial
from models.battleship.rules.rule_sets import STANDARD
from models.classroom.limits import PATIENT_LIMIT
from models.classroom.submissions.submission import Submission


def watch_command(trial: Trial, game: int, hider: str = "uniform") -> str:
    """The command that shows a game in the window."""
    again = trial.ending_with(game)
    words = ["battleship", "--watch", *_shooter_words(trial), *_options(again, hider)]
    return typed([*words, "--seed", str(again.seed)])


def replay_command(trial: Trial, game: int, hider: str) -> str:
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
