"""Battleship's moves and options as the store and share codes hold them."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from models.battleship.battle.moves import Arrange, Fire, Hide, Place
from models.battleship.battle.setup import FRIEND, NEW_DUEL, USUAL_OPPONENT, BattleMode, Duel, Setup
from models.battleship.bots.bot_name import BotName
from models.battleship.bots.roster import OPPONENTS
from models.battleship.remote.json_forms import read_network_move, read_pairing, write_network_move
from models.battleship.remote.moves import NetworkMove
from models.battleship.rules import Cell
from models.battleship.rules.fleet import StoredShip
from models.battleship.rules.rule_sets import STANDARD, RuleSet, Turn
from models.battleship.starts import BattleOptions
from models.play.json_forms import JsonForms
from models.play.record import Move


class BattleshipForms(JsonForms[BattleOptions]):
    """Cells and ships are tuples already, which JSON writes as arrays."""

    def write_move(self, move: Move) -> list[Any]:
        """A verb and its arguments."""
        match move:
            case Place(number, ship):
                return ["place", number, *ship]
            case Arrange(ships):
                return ["arrange", ships]
            case NetworkMove():
                return write_network_move(move)
            case Hide():
                return ["hide"]
            case Fire([cell], replies):
                return ["fire", *cell, replies]
            case Fire(cells, replies):
                return ["salvo", cells, replies]
        raise ValueError(f"{move!r} is not a move in Battleship")

    def read_move(self, data: Sequence[Any]) -> Move:
        """The move that was written so."""
        match data:
            case ["place", number, row, col, vertical]:
                return Place(number, StoredShip(row, col, vertical))
            case ["arrange", ships]:
                return Arrange(_read_ships(ships))
            case ["hide"]:
                return Hide()
            case ["fire", row, col, replies]:
                return Fire((Cell(row, col),), _read_cells(replies))
            case ["salvo", cells, replies]:
                return Fire(_read_cells(cells), _read_cells(replies))
        return read_network_move(data)

    def write_options(self, options: BattleOptions) -> dict[str, Any]:
        """The setup and the seed, and whatever else is set."""
        rest = {
            "name": options.name,
            "ships": options.ships,
            "own": options.own,
            "pairing": options.pairing,
            "duel": None if options.duel == NEW_DUEL else options.duel,
        }
        always = write_setup(options.setup) | {"seed": options.seed}
        return always | {key: value for key, value in rest.items() if value}

    def read_options(self, data: Mapping[str, Any]) -> BattleOptions:
        """Options from anywhere. Ships that are not ships are left out."""
        ships: tuple[StoredShip, ...] = ()
        with suppress(TypeError, ValueError, OverflowError):
            ships = _read_ships(data.get("ships"))
        seed = data.get("seed")
        return BattleOptions(
            read_setup(data).in_force,
            seed if isinstance(seed, int | str) else None,
            ships,
            str(data.get("name") or ""),
            bool(data.get("own")),
            pairing=read_pairing(data.get("pairing")),
            duel=read_duel(data.get("duel")),
        )

    def write_shared(self, options: BattleOptions) -> dict[str, Any]:
        """The mode, the rule set, and how the enemy's cells make ships."""
        written = self.write_options(options)
        private = ("opponent", "seed", "name", "own", "pairing", "duel")
        return {key: value for key, value in written.items() if key not in private}


def write_setup(setup: Setup) -> dict[str, Any]:
    """A setup, which is also a setting."""
    return {"mode": setup.mode.value, "opponent": setup.opponent} | write_rule_set(setup.rule_set)


def read_setup(data: Mapping[str, Any]) -> Setup:
    """A setup from anywhere. Fleet's options are kept even if its mode is Classic."""
    name = str(data.get("opponent"))
    known = name in (FRIEND, *(each.name for each in OPPONENTS)) or BotName.read(name).path
    return Setup(
        BattleMode.FLEET if data.get("mode") == BattleMode.FLEET.value else BattleMode.CLASSIC,
        name if known else USUAL_OPPONENT,
        read_rule_set(data),
    )


def write_rule_set(rule_set: RuleSet) -> dict[str, Any]:
    """A rule set, without the board if that is the usual one."""
    size, lengths, touching, turn = rule_set
    written: dict[str, Any] = {"touching": touching, "hit_again": turn is Turn.HIT_AGAIN}
    if turn is Turn.SALVO:
        written["salvo"] = True
    if not rule_set.has_board_of(STANDARD):
        written |= {"size": size, "lengths": list(lengths)}
    return written


def read_rule_set(data: Mapping[str, Any]) -> RuleSet:
    """A rule set from anywhere. One under which no battle can be fought is read as Standard."""
    turn = Turn.HIT_AGAIN if data.get("hit_again") is True else Turn.ONE_SHOT
    rule_set = STANDARD._replace(
        touching=data.get("touching") is not False,
        turn=Turn.SALVO if data.get("salvo") is True else turn,
    )
    match data:
        case {"size": size, "lengths": [*lengths]} if {*map(type, (size, *lengths))} == {int}:
            rule_set = rule_set._replace(size=size, lengths=tuple(sorted(lengths, reverse=True)))
    return STANDARD if rule_set.fault else rule_set


def read_duel(data: Any) -> Duel:
    """A duel from anywhere, which is also a setting."""
    match data:
        case [[one, other], [int(won), int(lost)]]:
            return Duel.between(one, other)._replace(score=(won, lost))
    return NEW_DUEL


def _read_cells(data: Any) -> tuple[Cell, ...]:
    """Cells, each of which was written as ``[row, col]``."""
    return tuple(Cell(*cell) for cell in data)


def _read_ships(data: Any) -> tuple[StoredShip, ...]:
    """Ships, each of which was written as ``[row, col, vertical]``."""
    return tuple(StoredShip(int(row), int(col), bool(vertical)) for row, col, vertical in data)
