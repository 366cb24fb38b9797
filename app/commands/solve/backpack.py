"""``recess solve backpack``: the best packing, as a packing list or as JSON."""

import argparse
import json
import sys
from decimal import Decimal
from string import ascii_uppercase

from rich import box
from rich.table import Table

from app.commands.tables import page
from app.exits import DONE, NO_SOLUTION
from models.backpack.advice import solver
from models.backpack.advice.solver import NoSolution, Solution
from models.backpack.level_file.twists import write_twist
from models.backpack.rules.layout import covered, occupants
from models.backpack.rules.level import Level, Treasure
from models.backpack.rules.packing import completed, contents, load, value_in
from models.backpack.rules.shapes import Polyomino, Square
from models.backpack.rules.wording import WORTHLESS, figure, kg, kg_of, worth
from models.files.safe_text import printable
from models.words import tr


def solve(level: Level, args: argparse.Namespace) -> int:
    """Print the answer, and return the exit status: 0, or 1 if there is no solution."""
    answer = solver.solve(level, time_limit=args.time_limit)
    if isinstance(answer, NoSolution):
        refusal = {"solvable": False, "proven": answer.proven, "reason": answer.reason}
        print(json.dumps(refusal) if args.json else answer.reason)
        return NO_SOLUTION
    if args.json:
        print(json.dumps(_as_json(level, answer)))
    else:
        _print_list(level, answer)
    return DONE


def _as_json(level: Level, solution: Solution) -> dict[str, object]:
    """The answer for scripts. One that is not proven also gives the bound."""
    packs = []
    for pack, traveller in enumerate(level.travellers):
        items = contents(solution.packing, pack)
        names = [level.items[item].name for item in items]
        entry = {"name": traveller.name, "capacity": float(traveller.capacity), "items": names}
        if level.shaped:
            entry["cells"] = [sorted(covered(level, n, solution.layout[n])) for n in items]
        packs.append(entry)
    answer = {"solvable": True, "value": figure(solution.value), "optimal": solution.optimal}
    bound = {} if solution.optimal else {"bound": figure(solution.bound)}
    return {**answer, **bound, "packs": packs}


def _print_list(level: Level, solution: Solution) -> None:
    if level.worthless:
        verdict = tr(WORTHLESS)
    elif solution.optimal:
        verdict = tr("That is the best there is.")
    else:
        verdict = tr(
            "That is the best found in the time allowed (--time-limit). "
            "No packing carries more than {bound:,}.",
            bound=figure(solution.bound),
        )
    with page() as console:
        console.print(_table(level, solution))
        for pack, traveller in enumerate(level.travellers):
            if traveller.shape:
                taken = occupants(level, solution.layout, pack)
                console.print(_shown(traveller.name), _picture(traveller.shape, taken), sep="\n")
        carried = tr("Value carried: {value:,}.", value=figure(solution.value))
        console.print(carried, verdict, style="bold")


def _table(level: Level, solution: Solution) -> Table:
    """A section for each pack, and one for what is left behind."""
    table = Table(box=box.ROUNDED)
    table.add_column(tr("Packing list"), overflow="fold")
    table.add_column(tr("Weight"), justify="right", no_wrap=True)
    table.add_column(tr("Value"), justify="right", no_wrap=True)
    for pack, traveller in enumerate(level.travellers):
        name = traveller.name
        if traveller.doubles:
            name = tr("{name} ({rarity} ×2)", name=name, rarity=tr(traveller.doubles))
        weight = kg_of(load(level, solution.packing, pack), traveller.capacity)
        value = value_in(level, solution.packing, pack)
        table.add_row(_shown(name), weight, worth(value), style="bold")
        for number in contents(solution.packing, pack):
            item = level.items[number]
            table.add_row(
                _labelled(item, ascii_uppercase[number] if level.shaped else " "),
                kg(item.weight, point=True),
                worth(traveller.value_of(item)),
            )
        for item_set, place in completed(level, solution.packing).items():
            if place == pack:
                bonus = tr("Bonus for {set}", set=item_set.name)
                table.add_row(_shown(f"  {bonus}"), "", worth(item_set.bonus))
        table.add_section()
    if left := [level.items[item] for item in contents(solution.packing, None)]:
        weight = kg(sum((item.weight for item in left), Decimal(0)), point=True)
        table.add_row(
            tr("Left behind"), weight, worth(sum(i.value for i in left)), style="bold dim"
        )
        for item in left:
            table.add_row(
                _labelled(item), kg(item.weight, point=True), worth(item.value), style="dim"
            )
    return table


def _labelled(item: Treasure, letter: str = " ") -> str:
    """An item's letter in the picture and its name, with what the file says is special about it."""
    notes = [*filter(None, (tr("required") if item.required else "", write_twist(item)))]
    label = f"{letter} {item.name}"
    return _shown(f"{label} ({', '.join(notes)})" if notes else label)


def _picture(bag: Polyomino, taken: dict[Square, int]) -> str:
    """A bag, with each item's letter on its squares and a dot on the empty ones."""
    marks = dict.fromkeys(bag.squares, ".") | {s: ascii_uppercase[n] for s, n in taken.items()}
    rows = ([marks.get((row, col), " ") for col in range(bag.width)] for row in range(bag.height))
    return "\n".join("  " + " ".join(row).rstrip() for row in rows)


def _shown(name: str) -> str:
    """A name that is harmless in a terminal, in characters that this one can show."""
    encoding = sys.stdout.encoding or "utf-8"
    return printable(name).encode(encoding, "backslashreplace").decode(encoding)
