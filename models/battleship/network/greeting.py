"""How a connection opens: each side sends a header, its rules and its name."""

from types import MappingProxyType
from typing import NamedTuple

from models.battleship.network.channel import Channel
from models.battleship.network.messages import GameOptions, Header, Nick, Reject
from models.battleship.remote.endings import EarlyEnd, ProtocolError
from models.battleship.rules import SIZE
from models.battleship.rules.rule_sets import RuleSet

NAMELESS = "Someone"

KNAVALBATTLE_FLEETS = MappingProxyType(
    {
        "four": RuleSet(lengths=(4, 3, 2, 1)),
        "ten": RuleSet(lengths=(4, 3, 3, 2, 2, 2, 1, 1, 1, 1)),
    }
)
"""All that KNavalBattle can play, but that ships may also be kept from touching."""
WHY_TWO_FLEETS = (
    "KNavalBattle needs a ship of every length, a 10×10 board and one shot a turn. "
    "So only its own two fleets can be played."
)


class Greeting(NamedTuple):
    """All that a side says before a game."""

    header: Header
    rule_set: RuleSet
    name: str

    def send(self, channel: Channel) -> None:
        """Say it. The name comes last, since that sets KNavalBattle placing."""
        channel.send(self.header, GameOptions(self.rule_set), Nick(self.name))

    def rules_to_play(self) -> RuleSet:
        """The rules of a host that greets so. Raises ProtocolError if they cannot be played."""
        # KNavalBattle's board has one size, whatever it says.
        rule_set = self.rule_set if self.header.recess else self.rule_set._replace(size=SIZE)
        if rule_set.fault or (self.header.recess and not self.header.series):
            raise ProtocolError(EarlyEnd.BAD_RULES)
        return rule_set


class GreetingReader:
    """Puts the other side's greeting together."""

    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self._header: Header | None = None
        self._rule_set = KNAVALBATTLE_FLEETS["four"]  # What its oldest versions play, unsaid.

    def read(self) -> Greeting | None:
        """The greeting, once it is whole. What follows is left unread. Raises ProtocolError."""
        while message := self._channel.next_message():
            self._channel.charge()
            match message:
                case Header():
                    self._header = message
                case GameOptions(rule_set):
                    self._rule_set = rule_set
                case Nick(name) if self._header:
                    return Greeting(self._header, self._rule_set, name or NAMELESS)
                case Reject():
                    raise ProtocolError(EarlyEnd.DECLINED)
        return None
