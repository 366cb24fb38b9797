"""The league's table: for people, as JSON, and as CSV for a mark book."""

import csv
import io
from collections.abc import Sequence
from typing import Any

from rich.table import Table

from app.commands import arena_failure as failure
from app.commands.tables import page
from models.battleship.arena.league import Entrant
from models.battleship.arena.slips import shared_state_warning
from models.battleship.arena.trial import Trial
from models.battleship.bots.roster import OPPONENTS
from models.files.safe_text import guard_cell, printable
from models.words import plural

Standings = Sequence[tuple[int, Entrant]]

_CSV_COLUMNS = ("name", "rank", "mean", "stderr", "faults", "move_ms", "fault", "watch")


def as_json(terms: Trial, table: Standings) -> dict[str, object]:
    """The results as plain data, best first."""
    return {
        "games": terms.games,
        "seed": terms.seed,
        "rules": terms.rule_set.name,
        "move_limit": terms.move_limit,
        "bots": [_row(rank, entrant) for rank, entrant in table],
        "landmarks": _landmarks(terms),
    }


def as_csv(table: Standings) -> str:
    """One row for each bot. No text in it can be taken for a formula."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(_CSV_COLUMNS)
    for rank, entrant in table:
        row = _row(rank, entrant)
        writer.writerow(_cell(row[column]) for column in _CSV_COLUMNS)
    return text.getvalue()


def print_failures(table: Standings) -> None:
    """Print the first fault of each bot that had one, and warn of shared state."""
    for _, entrant in table:
        if entrant.first_failure:
            story = failure.of_game(entrant.name, entrant.trial, entrant.first_failure)
        elif entrant.load_fault:
            story = f"{entrant.name} does not load: {failure.of_loading(entrant.load_fault)}"
        elif entrant.changed:
            story = shared_state_warning(entrant.name, entrant.changed)
        else:
            continue
        print(printable(story), end="\n\n")


def print_table(terms: Trial, table: Standings) -> None:
    """Print the bots in order, with the built-in opponents where they would come."""
    rows = [(each.scores.mean, _words(rank, each), "") for rank, each in table]
    for name, mean in _landmarks(terms).items():
        rows.append((mean, ["", f"({name})", f"{mean:.1f} "], "dim"))
    printed = Table(box=None, pad_edge=False)
    for title in ("Rank", "Bot", "Mean", "Error", "Faults", "ms a move", ""):
        words = title in ("Bot", "")
        printed.add_column(title, justify="left" if words else "right", overflow="fold")
    for _, cells, style in sorted(rows, key=lambda row: row[0]):
        printed.add_row(*cells, style=style)
    games = plural(terms.games, "1 game each", "{count:,} games each")
    with page() as console:
        console.print(f"{terms.rule_set.title} rules, {games}, seed {terms.seed}", style="bold")
        console.print(printed)
        console.print(
            f"Fewer shots are better. A game with a fault counts as {terms.rules.size**2}.\n"
            "Bots that these fleets cannot tell apart share a rank.\n"
            "Those that never sank a fleet come last, and none of them has rank 1.\n"
            "Our own rivals, in brackets, stand at their long-run means.",
            style="dim",
        )


def _landmarks(terms: Trial) -> dict[str, float]:
    return {each.name: each.mean_shots[terms.rule_set.name] for each in OPPONENTS}


def _row(rank: int, entrant: Entrant) -> dict[str, Any]:
    trial, scores, failed = entrant.trial, entrant.scores, entrant.first_failure
    fault = str(entrant.fault) if entrant.fault else None
    return {
        "name": entrant.name,
        "rank": rank,
        "mean": scores.mean,
        "stderr": scores.stderr,
        "faults": entrant.faults,
        "fault": f"{failure.when(trial, failed)}: {fault}" if failed else fault,
        "retired": entrant.retired_after is not None,
        "move_ms": round(scores.mean_move_ms, 3) if scores.timed else None,
        "watch": failure.watch_command(trial, failed.game if failed else 0) if fault else None,
    }


def _cell(value: object) -> object:
    """A value as a spreadsheet should get it."""
    if isinstance(value, str):
        return guard_cell(_one_line(value))
    return round(value, 3) if isinstance(value, float) else value


def _words(rank: int, entrant: Entrant) -> list[str]:
    scores = entrant.scores
    error = f"±{scores.stderr:.2f}" if entrant.trial.games > 1 else "-"
    time = f"{scores.mean_move_ms:.2f}" if scores.timed else "-"
    figures = [f"{scores.mean:.2f}", error, f"{entrant.faults:,}", time]
    return [str(rank), _one_line(entrant.name), *figures, _note(entrant)]


def _note(entrant: Entrant) -> str:
    """Why a bot's figures say little of its aim, if they do."""
    if entrant.load_fault:
        return "does not load"
    if entrant.retired_after:
        return plural(
            entrant.retired_after, "retired after 1 game", "retired after {count:,} games"
        )
    return "" if entrant.sank_a_fleet else "never sank a fleet"


def _one_line(text: str) -> str:
    return printable(text).replace("\n", " ")
