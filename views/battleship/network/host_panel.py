"""What the host sees: their own address, the rules, and who is calling."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from PyQt5.QtCore import pyqtSignal

from models.battleship import wording
from models.battleship.network.knavalbattle import KNAVALBATTLE_FLEETS, NOT_PRIVATE, WHY_TWO_FLEETS
from models.battleship.remote.address import PORT, Address
from models.battleship.rules.rule_sets import CUSTOM, RULE_SET_TITLES, RULE_SETS, RuleSet
from models.words import listed, sentences, tr
from views.battleship.network.field import LineField
from views.battleship.network.people import PeopleList, PersonRow
from views.look.painting import set_tip
from views.look.theme import SMALL, TITLE
from views.widgets.boxes import Card, Group, column, row
from views.widgets.buttons import Button, Choice
from views.widgets.label import Label


class CallerInfo(NamedTuple):
    """A caller, as the host sees one."""

    name: str
    host: str
    recess: bool
    """Or else it is KNavalBattle."""
    resuming: bool


class HostPanel(Card):
    """Signals what the host decides about a caller, with the key that it was listed under."""

    accepted = pyqtSignal(object, str)
    """With a key of ``KNAVALBATTLE_FLEETS``, or none for the chosen rules."""
    declined = pyqtSignal(object)
    port_chosen = pyqtSignal(str)

    def __init__(self) -> None:
        self._rule_sets = dict(RULE_SETS)
        self._who = Label(size=TITLE, bold=True)
        self._where = Label(size=SMALL, ink="muted")
        self._who.setObjectName("host_address")
        self._port = LineField("port", tr("Port"), 5)
        self._port.editingFinished.connect(self._choose_port)
        titles = {name: tr(title) for name, title in RULE_SET_TITLES.items()}
        self._rules = Choice("host_rules", tr("Rules"), titles)
        self._rules.chosen.connect(self._describe_rules)
        self._terms = Label(size=SMALL, ink="muted", wrap=True)
        self._callers = PeopleList(tr("Callers"), tr("Nobody has asked to join yet."))
        self._why = Label(sentences(tr(WHY_TWO_FLEETS), tr(NOT_PRIVATE)), SMALL, wrap=True)
        self._why.setObjectName("why_two_fleets")
        self._port_row = Group(row(Label(tr("Port"), SMALL, ink="muted"), self._port), width=7.5)
        heading = row((column(self._who, self._where, gap=0), 1), self._port_row)
        rules = row(Label(tr("Rules"), bold=True), (self._rules, 1))
        parts = (heading, rules, self._terms, (self._callers, 1), self._why)
        super().__init__(column(*parts, pad=1.0, gap=0.7))

    @property
    def rule_set(self) -> RuleSet:
        """The rules that are chosen."""
        return self._rule_sets[self._rules.value]

    def offer_rules(self, chosen: RuleSet, custom: RuleSet | None) -> None:
        """Offer the rule sets, and the player's own if there is one."""
        own = chosen if chosen.name == CUSTOM else custom
        self._rule_sets = {**RULE_SETS, CUSTOM: own} if own else dict(RULE_SETS)
        self._rules.buttons[CUSTOM].setVisible(own is not None)
        self._rules.choose(chosen.name)
        self._describe_rules()

    def show_host(self, name: str, addresses: Sequence[Address], port: int) -> None:
        """Show where we can be called. With no address, the port has not opened.

        The port is out of sight while the usual one works, as few players know what it is.
        """
        first, *others = [address.short for address in addresses] or [""]
        self._who.setText(
            tr("{name} at {address}", name=name, address=first) if first else tr("Not hosting")
        )
        if not addresses:
            self._where.setText(
                tr("Type another number as the port, such as 54322, and press Enter.")
            )
        elif addresses[0].loopback:
            self._where.setText(tr("That address works only on this computer."))
        elif others:
            self._where.setText(tr("Also at {addresses}.", addresses=listed(others)))
        else:
            self._where.setText(
                tr("If you are not on your friend's list, they can type that address.")
            )
        self._port.setText(str(port))
        self._port_row.setVisible(port != PORT or not addresses)

    def show_callers(self, callers: Mapping[Any, CallerInfo]) -> None:
        """List the callers."""
        self._callers.show_rows({key: partial(self._row, key, callers[key]) for key in callers})
        self._why.setVisible(not all(caller.recess for caller in callers.values()))

    def _row(self, key: object, caller: CallerInfo) -> PersonRow:
        """A caller, with Accept for Recess, or a button for each of KNavalBattle's fleets."""
        if caller.recess:
            buttons = [self._accept_button(key, caller, "", tr("Accept"))]
        else:
            buttons = [
                self._accept_button(key, caller, "four", tr("Play with 4 ships")),
                self._accept_button(key, caller, "ten", tr("Play with 10 ships")),
            ]
        spoken = tr("Decline {name}", name=caller.name)
        decline = Button(tr("Decline"), name="decline", spoken=spoken)
        decline.activated.connect(partial(self.declined.emit, key))
        if caller.resuming:
            where = tr("{host} · to go on with your game", host=caller.host)
        else:
            program = "Recess" if caller.recess else "KNavalBattle"
            where = tr("{host} · {program}", host=caller.host, program=program)
        return PersonRow(caller.name, where, *buttons, decline)

    def _accept_button(self, key: object, caller: CallerInfo, fleet: str, words: str) -> Button:
        spoken = tr("{button}: play {name}", button=words, name=caller.name)
        button = Button(words, name=f"accept_{fleet}".rstrip("_"), spoken=spoken, primary=True)
        button.activated.connect(partial(self.accepted.emit, key, fleet))
        if fleet:
            lengths = listed(map(str, KNAVALBATTLE_FLEETS[fleet].lengths))
            set_tip(button, tr("Accept, with ships of {lengths}.", lengths=lengths))
        return button

    def _describe_rules(self) -> None:
        self._terms.setText(wording.rule_set(self.rule_set))

    def _choose_port(self) -> None:
        if self._port.isModified() and self.isVisible():
            self._port.setModified(False)
            self.port_chosen.emit(self._port.text())
