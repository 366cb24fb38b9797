"""Proof by contradiction: suppose a mark, follow a few steps, and meet a broken rule.

Steps are followed breadth first. When a rule breaks, a backward slice keeps only the steps, and
the cells of each, on which that rests.
"""

from collections.abc import Iterator, Sequence

from models.battleship.solitaire.advice.deduction import Deduction, Technique
from models.battleship.solitaire.advice.techniques import EASY, MEDIUM, Finder
from models.battleship.solitaire.rules.grid import singly
from models.battleship.solitaire.rules.position import Chart, propagated
from models.battleship.solitaire.rules.violations import Violation, violations
from models.cancel import CancelCheck, never_cancel
from models.difficulty import Difficulty
from models.words import tr

SHORT = 3
"""The most steps in a what-if on the ladder."""


def with_easy_steps(chart: Chart) -> Iterator[Deduction]:
    """The short what-ifs that need only easy steps, shortest first."""
    found = []
    for guess in _guesses(chart):
        # Most guesses lead nowhere, which is quicker to see without the sentences.
        outcome = propagated(chart.marked(guess.ships, guess.water))
        doomed = outcome is None or any(violations(outcome))
        if doomed and (proof := _disprove(chart, guess, SHORT, ())):
            found.append(proof)
    yield from sorted(found, key=lambda proof: len(proof.chain))


def with_medium_steps(
    chart: Chart, most_steps: int = SHORT, cancel_check: CancelCheck = never_cancel
) -> Iterator[Deduction]:
    """The what-ifs of at most so many easy or medium steps."""
    for guess in _guesses(chart):
        cancel_check()
        if proof := _disprove(chart, guess, most_steps, MEDIUM):
            yield proof


def in_full(chart: Chart, proof: Deduction) -> Deduction:
    """A what-if for showing, in which each step marks every ship cell that its sentence forces.

    The slice leaves out those that the proof can do without. With them, a rule may break sooner.
    """
    supposed, *steps, ending = proof.chain
    chain = [supposed]
    chart = chart.marked(supposed.ships, supposed.water)
    for step in steps:
        same = (found for find in EASY for found in find(chart) if found.reason == step.reason)
        ships = next(same, step).ships & chart.free
        if ships or step.water & chart.free:
            chain.append(step._replace(ships=ships, water=step.water & chart.free))
            chart = chart.marked(ships, chain[-1].water)
        if endings := [_ending(broken) for broken in violations(chart)]:
            ending = ending if ending in endings else endings[0]
            break
    return proof._replace(chain=(*chain, ending))


def _ending(broken: Violation) -> Deduction:
    return Deduction(Technique.WHAT_IF, broken.reason, basis=broken.cells, line=broken.line)


def _guesses(chart: Chart) -> Iterator[Deduction]:
    for cell in singly(chart.free):
        yield Deduction(Technique.WHAT_IF, "", ships=cell)
        yield Deduction(Technique.WHAT_IF, "", water=cell)


def _disprove(
    start: Chart, guess: Deduction, most_steps: int, harder: Sequence[Finder]
) -> Deduction | None:
    chart = start.marked(guess.ships, guess.water)
    steps: list[Deduction] = []
    for rounds in range(most_steps + 1):
        if broken := next(violations(chart), None):
            return _proof(start, guess, steps, broken, most_steps)
        if rounds == most_steps:
            break
        news = [step for find in EASY for step in find(chart)]
        if not news and harder and len(steps) <= most_steps:
            if broken := _stranded(chart):
                return _proof(start, guess, steps, broken, most_steps)
            news = [step for find in harder for step in find(chart)][:1]
        if not news:
            break
        for step in news:
            steps.append(
                step._replace(ships=step.ships & chart.free, water=step.water & chart.free)
            )
            chart = chart.marked(steps[-1].ships, steps[-1].water)
    return None


def _stranded(chart: Chart) -> Violation | None:
    for length, count in chart.missing.items():
        if len(chart.places(length)) < count:
            reason = tr(
                "A ship of {length} has nowhere to go that the numbers allow.", length=length
            )
            return Violation(reason, chart.grid.everything)
    return None


def _proof(
    start: Chart, guess: Deduction, steps: list[Deduction], broken: Violation, most_steps: int
) -> Deduction | None:
    grid = start.grid
    needed = broken.basis
    kept: list[Deduction] = []
    for step in reversed(steps):
        if step.cells & needed:
            kept.insert(0, step._replace(ships=step.ships & needed, water=step.water & needed))
            easy = step.technique.grade is Difficulty.EASY
            needed |= step.basis if easy else grid.everything
    if len(kept) > most_steps:
        return None
    cell = grid.names(guess.cells)
    if guess.ships:
        supposed = tr("Suppose that {cell} is a ship cell.", cell=cell)
        reason = tr("A ship at {cell} would break a rule, as the numbered steps show.", cell=cell)
    else:
        supposed = tr("Suppose that {cell} is water.", cell=cell)
        reason = tr("Water at {cell} would break a rule, as the numbered steps show.", cell=cell)
    chain = (guess._replace(reason=supposed), *kept, _ending(broken))
    return Deduction(Technique.WHAT_IF, reason, guess.water, guess.ships, chain=chain)
