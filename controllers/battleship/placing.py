"""Turns presses and keys on the player's own sea into placing moves."""

from typing import NamedTuple

from controllers.battleship.hot_seat import HotSeat
from controllers.session import GameSession
from models.battleship import wording
from models.battleship.battle.moves import Arrange, Place
from models.battleship.battle.position import Battle
from models.battleship.battle.sea import kinds_of
from models.battleship.bots.hiders import completed, new_hider
from models.battleship.game import BattleshipGame
from models.battleship.rules import Cell, Fleet, Ship
from models.battleship.rules.fleet import Misfit, stored
from models.battleship.rules.placements import ship_at
from models.seeded_random import new_seed
from models.words import sentences, tr
from views.battleship.board.placement_grid import Ghost
from views.battleship.page import BattleshipPage
from views.widgets.status import Tone


class Held(NamedTuple):
    """A placed ship in hand: its number, how far along it was grabbed, and which way it lies."""

    number: int
    along: int
    vertical: bool
    by_keyboard: bool


def _stroke(start: Cell, end: Cell) -> list[Cell]:
    """The cells on a straight line, of which a quick pointer reports only the ends."""
    down, right = end.row - start.row, end.col - start.col
    steps = max(abs(down), abs(right), 1)
    return [
        Cell(start.row + round(down * n / steps), start.col + round(right * n / steps))
        for n in range(1, steps + 1)
    ]


class Placing:
    """Knows what is in hand and what is pointed at, and keeps the ghosts true to them."""

    def __init__(
        self, session: GameSession[BattleshipGame], page: BattleshipPage, hot_seat: HotSeat
    ) -> None:
        self._session = session
        self._page = page
        self._hot_seat = hot_seat
        self._held: Held | None = None
        self._at: Cell | None = None
        self._by_keyboard = False
        self._vertical = False
        """Which way the keyboard lays the next ship."""
        self._painting = False
        """Whether a button is held down over Classic's sea."""
        grid = self._page.grid
        grid.pointed.connect(self._point)
        grid.grabbed.connect(self._press)
        grid.let_go.connect(self._release)
        grid.confirmed.connect(self._confirm)
        grid.turn_wanted.connect(self._turn)
        self._page.random.activated.connect(self._shuffle)
        page.hand_over.activated.connect(self._reset)
        session.opened.connect(self._reset)
        session.moved.connect(self._put_back)

    def _put_back(self) -> None:
        """Let go of the ship in hand, which stays where it was."""
        self._hold(None)

    def _reset(self) -> None:
        """Leave no trace of where the last ship went, for the next player to see."""
        self._at = None
        self._vertical = False
        self._painting = False
        self._page.rearrange.setChecked(False)
        self._page.grid.reset_cursor()

    def draw(self) -> None:
        """Preview the move under the pointer."""
        ghosts = []
        if self._at and self._open:
            kinds = kinds_of(self._battle.setup.lengths)
            ghosts = [
                Ghost(ship, kinds[number], not self._battle.misfit(number, ship), letter)
                for number, ship, letter in self._previews(self._at)
            ]
        self._page.grid.show_ghosts(ghosts)

    @property
    def _battle(self) -> Battle:
        return self._session.game.battle

    @property
    def _fleet(self) -> Fleet:
        """The ships placed so far."""
        return self._battle.fleets[self._battle.placer or 0]

    @property
    def _complete(self) -> bool:
        return not self._battle.spots_left(self._battle.placer or 0)

    @property
    def _open(self) -> bool:
        """Whether the grid takes clicks: until the fleet is complete, and while rearranging."""
        unlocked = not self._complete or self._page.rearrange.isChecked()
        return unlocked and self._hot_seat.viewpoint.plays(self._battle.placer)

    def _number_at(self, cell: Cell) -> int | None:
        """Which ship is on a cell."""
        return next((number for number, ship in enumerate(self._fleet) if cell in ship), None)

    def _in_hand(self, held: Held, cell: Cell) -> Ship:
        """Where the ship in hand lies when the hand is on this cell."""
        down, across = held.along * held.vertical, held.along * (not held.vertical)
        first = Cell(cell.row - down, cell.col - across)
        return ship_at(first, len(self._fleet[held.number]), held.vertical)

    def _previews(self, cell: Cell) -> list[tuple[int, Ship, str]]:
        """What a click or a key here would place: a number, a ship, and its mouse button."""
        if self._held:
            return [(self._held.number, self._in_hand(self._held, cell), "")]
        if self._complete or self._number_at(cell) is not None:
            return []
        number = len(self._fleet)
        length = self._battle.setup.lengths[number]
        both = length > 1 and not self._by_keyboard
        # Translators: one letter each, for the left and the right button of the mouse.
        left, _, right = tr("L/R").partition("/")
        ways = ((True, left), (False, right)) if both else ((self._vertical, ""),)
        return [(number, ship_at(cell, length, vertical), letter) for vertical, letter in ways]

    def _point(self, cell: Cell | None, by_keyboard: bool) -> None:
        """Follow the pointer or the cursor. In Classic, a drag paints every cell on its way."""
        before = self._at
        self._at = cell
        self._by_keyboard = by_keyboard
        if self._painting and cell and not by_keyboard:
            for passed in _stroke(before or cell, cell):
                if self._open:
                    self._take_or_place(passed, False, by_keyboard=False)
        self.draw()

    def _hold(self, held: Held | None) -> None:
        self._held = held
        self._page.holding = held is not None
        self.draw()

    def _take_or_place(self, cell: Cell, vertical: bool, *, by_keyboard: bool) -> None:
        number = self._number_at(cell)
        if number is not None and not self._battle.setup.classic:
            ship = self._fleet[number]
            self._hold(Held(number, ship.index(cell), stored(ship).vertical, by_keyboard))
        elif number is None and not self._complete:
            length = self._battle.setup.lengths[len(self._fleet)]
            self._place(len(self._fleet), ship_at(cell, length, vertical))

    def _press(self, cell: Cell, left: bool) -> None:
        """A button went down. The second one, during a drag, turns the ship."""
        if self._held and not self._held.by_keyboard:
            self._turn(cell)
        elif self._open:
            self._put_back()
            self._painting = self._battle.setup.classic
            self._take_or_place(cell, left, by_keyboard=False)

    def _release(self) -> None:
        """End a drag. One that went nowhere was a click on a ship."""
        held = self._held
        cell = self._at
        self._painting = False
        if held is None or held.by_keyboard:
            return
        self._put_back()
        if cell is None:
            return
        ship = self._in_hand(held, cell)
        if ship != self._fleet[held.number]:
            self._place(held.number, ship)
        elif self._complete:
            self._turn(cell)
        else:
            self._session.refuse(self._with_count(Misfit.OVERLAP.reason))

    def _confirm(self, cell: Cell) -> None:
        """Space or Enter: put down what is in hand, or else take or place."""
        self._point(cell, by_keyboard=True)
        if self._held:
            self._place(self._held.number, self._in_hand(self._held, cell))
        elif self._open:
            self._take_or_place(cell, self._vertical, by_keyboard=True)
            if self._held:
                how = tr("Arrows move it, R turns it, Enter puts it down.")
                self._page.status.say(self._with_count(how))

    def _turn(self, cell: Cell) -> None:
        if not self._open or self._battle.setup.classic:
            return
        if self._held:
            self._hold(self._held._replace(vertical=not self._held.vertical))
        elif (number := self._number_at(cell)) is not None:
            self._place(number, self._battle.turned(number, cell))
        else:
            self._vertical = not self._vertical
            self._at = cell
        self.draw()

    def _place(self, number: int, ship: Ship) -> None:
        """Ask for a ship to lie here."""
        if refusal := self._session.make(Place(number, stored(ship)), sound="place"):
            self._page.status.say(self._with_count(refusal), Tone.REFUSAL)

    def _with_count(self, words: str) -> str:
        """Whatever is said of a ship, the label goes on counting the spots left."""
        return sentences(words, "" if self._complete else wording.spots_left(self._battle))

    def _shuffle(self) -> None:
        """Place what is left. A fleet that is complete, or leaves no room, is placed afresh."""
        setup = self._battle.setup
        own = () if self._complete else self._fleet
        hider = new_hider("uniform", new_seed())
        fleet = hider.hide(setup.rules)
        if setup.classic:
            spots = [(cell,) for ship in fleet for cell in ship if (cell,) not in own]
            fleet = (*own, *spots)[: len(setup.lengths)]
        elif own:
            fleet = completed(own, setup.lengths, setup.rules, hider.rng.choice) or fleet
        self._session.make(Arrange(tuple(map(stored, fleet))), sound="place")
