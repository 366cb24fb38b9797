"""The arena's report, for people and as JSON."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from rich.table import Table
from rich.text import Text

from app.commands.tables import page
from models.battleship.arena.ranking import Difference
from models.battleship.arena.scores import Scores
from models.battleship.arena.trial import Trial
from models.battleship.bots.roster import OPPONENTS
from models.files.safe_text import printable
from models.words import tr

BAND = 5
LONGEST_BAR = 40
SERIES_SHOWN = 10


class Measured(NamedTuple):
    """A trial that was played to its end."""

    trial: Trial
    scores: Scores


def as_json(results: Sequence[Measured], hider: str) -> dict[str, object]:
    """One shooter's results; or each one's, and how many more shots it took than the first."""
    shooters = [_one_as_json(trial, hider, scores) for trial, scores in results]
    if len(shooters) == 1:
        return shooters[0]
    return {
        "shooters": shooters,
        "differences": [
            {"shooter": name, "mean": gap.mean, "stderr": gap.stderr, "clear": clear}
            for name, gap, clear in _differences(results)
        ],
    }


def print_comparison(results: Sequence[Measured]) -> None:
    """Print whether each later shooter is better than the first."""
    first = results[0].trial.shooter
    for name, gap, clear in _differences(results):
        fields = {"first": first, "other": name, "gap": abs(gap.mean), "error": gap.stderr}
        if gap.games == 1:
            verdict = tr("One fleet cannot tell {first} from {other}. Play more games.", **fields)
        elif clear:
            fields["better"], fields["worse"] = (name, first) if gap.mean < 0 else (first, name)
            verdict = tr(
                "{better} beats {worse} by {gap:.2f} ± {error:.2f} shots a game, "
                "on the same fleets.",
                **fields,
            )
        else:
            verdict = tr(
                "These fleets cannot tell {first} from {other}: "
                "they differ by {gap:.2f} ± {error:.2f} shots a game.",
                **fields,
            )
        print(printable(verdict))


def _differences(results: Sequence[Measured]) -> list[tuple[str, Difference, bool]]:
    """Each later shooter, its difference from the first, and whether that is more than luck."""
    first, *others = results
    gaps = [Difference.between(each.scores.shots, first.scores.shots) for each in others]
    return [
        (each.trial.shooter, gap, gap.is_clear(len(others)))
        for each, gap in zip(others, gaps, strict=True)
    ]


def _one_as_json(trial: Trial, hider: str, scores: Scores) -> dict[str, object]:
    """The results as plain data. All but ``move_ms`` is fixed by the seed."""
    coach = {"wasted": fmean(scores.wasted), "graded": len(scores.wasted)} if scores.wasted else {}
    return {
        "shooter": trial.shooter,
        "hider": hider,
        "games": trial.games,
        "series": trial.series,
        "seed": trial.seed,
        "rules": trial.rule_set.name,
        "mean": scores.mean,
        "stderr": scores.stderr,
        "median": scores.median,
        "min": min(scores.shots),
        "max": max(scores.shots),
        **coach,
        "histogram": scores.histogram(),
        "series_means": scores.series_means(trial.series),
        "move_ms": {
            "mean": round(scores.mean_move_ms, 3),
            "p99": scores.move_ms(0.99),
            "max": scores.move_ms(1),
        },
    }


def print_report(trial: Trial, hider: str, scores: Scores) -> None:
    """Print the figures, a histogram, and the built-in opponents to compare with."""
    rules = trial.rule_set.name
    ours = ", ".join(f"{each.name} {each.mean_shots[rules]:.1f}" for each in OPPONENTS)
    title = tr("{shooter} against {hider}", shooter=trial.shooter, hider=hider)
    with page() as console:
        console.print(printable(title), style="bold", soft_wrap=True)
        console.print(_figures(trial, scores))
        console.print()
        console.print(_histogram(scores, "#" if console.options.ascii_only else "█"))
        console.print()
        console.print(
            tr("Against uniform fleets: {means}", means=ours), style="dim", soft_wrap=True
        )


def _figures(trial: Trial, scores: Scores) -> Table:
    table = Table(box=None, show_header=False, pad_edge=False)
    mean = f"{scores.mean:.2f}"
    if trial.games > 1:
        mean = tr(
            "{mean:.2f} ± {error:.2f} (standard error)", mean=scores.mean, error=scores.stderr
        )
    table.add_row(
        tr("Games"), tr("{games:,}, from seed {seed}", games=trial.games, seed=trial.seed)
    )
    table.add_row(tr("Mean shots"), Text(mean, style="bold"))
    table.add_row(tr("Median"), f"{scores.median:g}")
    table.add_row(tr("Best, worst"), f"{min(scores.shots)}, {max(scores.shots)}")
    if scores.wasted:
        wasted = tr(
            "{mean:.1f} a game (games graded: {graded})",
            mean=fmean(scores.wasted),
            graded=len(scores.wasted),
        )
        table.add_row(tr("Shots wasted"), wasted)
    if trial.series > 1:
        means = [f"{mean:.1f}" for mean in scores.series_means(trial.series)]
        more = ", ..." if len(means) > SERIES_SHOWN else ""
        table.add_row(tr("Through a series"), ", ".join(means[:SERIES_SHOWN]) + more)
    table.add_row(
        tr("Time for a move"),
        tr(
            "mean {mean:.3f} ms, 99% within {most:.3f} ms, worst {worst:.3f} ms",
            mean=scores.mean_move_ms,
            most=scores.move_ms(0.99),
            worst=scores.move_ms(1),
        ),
    )
    return table


def _histogram(scores: Scores, block: str) -> Table:
    """A bar for each band of game lengths."""
    table = Table(box=None, pad_edge=False)
    table.add_column(tr("Shots"), justify="right")
    table.add_column(tr("Games"), justify="right")
    table.add_column(style="cyan", no_wrap=True, overflow="crop")
    bands = scores.histogram(BAND)
    for low, games in bands.items():
        bar = block * round(LONGEST_BAR * games / max(bands.values()))
        table.add_row(f"{low}-{low + BAND - 1}", f"{games:,}", bar)
    return table
