"""A moment of a watched game becomes one value for the page, and the words of the status line."""

from models.battleship.advice import remarks
from models.battleship.arena.slips import shared_state_warning
from models.battleship.arena.watching import Recording
from models.battleship.battle.sea import Sea, sunk_first
from models.battleship.rules import cells_of
from models.files.safe_text import printable
from models.words import plural, sentences, tr
from views.battleship.scene import Chances, FramedSea, Marks, ShotRemark
from views.battleship.watch.page import WatchScene
from views.widgets.status import Tone

_MOST_SHOWN = 8000
"""Of a chatty bot's printing, only so many of the latest characters are on show."""


def watch_scene(
    game: Recording, shown: int, *, playing: bool, odds: bool, ships: bool
) -> WatchScene:
    """The page after so many shots, with the odds that the latest of them was aimed by."""
    trial = game.trial
    shots = game.shots[:shown]
    fleet = sunk_first(trial.fleet(trial.games - 1), game.shots) if ships else ()
    sea = Sea.seen(shots, trial.rules, fleet)
    sea = sea._replace(latest=tuple(shot.cell for shot in shots[-1:]))
    marks = Marks()
    heading = tr("The fleet that it hunts")
    if 0 < shown <= len(game.verdicts):
        verdict = game.verdicts[shown - 1]
        marks = Marks(graded=(verdict.weakest, verdict.grade))
        if odds:
            best = verdict.better if verdict.wasted else ()
            covered = cells_of(sea.ships) | {verdict.weakest}
            others = {cell: p for cell, p in verdict.clues.chances.items() if cell not in covered}
            marks = marks._replace(chances=Chances(others, best))
            heading = tr("The odds before shot {shot}", shot=shown)
    hits = sum(shot.hit for shot in shots)
    graded = game.ending and game.verdicts and len(game.verdicts) == len(game.shots)
    return WatchScene(
        title=tr(
            "{bot} · {rules} · seed {seed}",
            bot=_name(game),
            rules=tr(trial.rule_set.title),
            seed=trial.seed,
        ),
        sea=FramedSea(
            1,
            heading,
            sea,
            plural(shown, "{hits} of {count} shot hit", "{hits} of {count} shots hit", hits=hits),
            marks,
        ),
        shown=shown,
        shots=len(game.shots),
        playing=playing,
        verdicts=tuple(game.verdicts),
        wasted=sum(verdict.wasted for verdict in game.verdicts) if graded else None,
        remark=_remark(game, shown),
        printed=printable(_printed(game, shown)[-_MOST_SHOWN:]),
    )


def watch_status(game: Recording, shown: int, *, playing: bool) -> tuple[str, Tone]:
    """What the status line says, and in what tone."""
    name = _name(game)
    fired = len(game.shots)
    fault = game.ending and game.ending.fault
    if fault and shown == fired:
        cause = printable(str(fault)).partition("\n")[0].removesuffix(".")
        if not game.trial.file:
            return tr("It failed: {cause}.", cause=cause), Tone.REFUSAL
        return tr("{cause}. Mend the file and save it, to try again.", cause=cause), Tone.REFUSAL
    if game.ending and shown == fired:
        return plural(
            fired,
            "{name} sank the fleet in {count} shot. Step back, or try a new fleet.",
            "{name} sank the fleet in {count} shots. Step back through them, or try a new fleet.",
            name=name,
        ), Tone.WON
    said = [
        tr("{name} is hunting. Space pauses.", name=name)
        if playing
        else tr("Paused. Step with the arrow keys.")
    ]
    if fault:
        said.append(tr("It fails at shot {shot}: End goes there.", shot=fired + 1))
    elif game.trial.file:
        said.append(tr("Save the file to reload it."))
    return sentences(*said), Tone.PLAIN


def _name(game: Recording) -> str:
    return printable(game.trial.title)


def _remark(game: Recording, shown: int) -> ShotRemark:
    """What the coach says of the latest shot on show. Its cell is given as the bot gives it too."""
    if not shown:
        return ShotRemark(tr("No shot yet"), tr("The coach grades each shot against the odds."))
    name = remarks.volley_name(shown, salvo=False)
    cell = game.shots[shown - 1].cell
    if shown > len(game.verdicts):
        return ShotRemark(name, tr("Working out the odds…"))
    verdict = game.verdicts[shown - 1]
    aimed = tr(
        "It aimed at {pair}, which is {cell}, with a chance of {chance}.",
        pair=str(tuple(cell)),
        cell=cell.label,
        chance=remarks.chance(verdict.clues, cell),
    )
    words = sentences(aimed, *remarks.on_choice(verdict))
    return ShotRemark(remarks.on_grade(verdict, name), words, verdict.grade)


def _printed(game: Recording, shown: int) -> str:
    """What the bot has printed by now, under the number of each shot; and at last, any fault."""
    parts = [
        "\n".join([tr("— shot {shot} —", shot=number), text.rstrip()])
        for number, text in enumerate(game.printed[:shown], 1)
        if text
    ]
    if (ending := game.ending) and shown == len(game.shots):
        parts += [tr("— then —"), ending.printed.rstrip()] if ending.printed else []
        if fault := ending.fault:
            parts += filter(None, (tr("— it failed —"), fault.traceback, fault.cause, fault.advice))
        elif ending.changed and game.trial.series == 1:
            parts.append(shared_state_warning(_name(game), ending.changed))
    return "\n".join(parts)
