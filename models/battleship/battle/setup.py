"""How a battle is played, and against whom."""

from enum import Enum
from typing import NamedTuple

from models.battleship.bots.bot_name import BotName
from models.battleship.bots.roster import OPPONENTS, opponent
from models.battleship.rules import SPOTS, Rules
from models.battleship.rules.rule_sets import STANDARD, RuleSet
from models.files.safe_text import printable, tidy
from models.words import tr

FRIEND = "friend"
"""In place of an opponent's name: a second person, here or, with a pairing, at another computer."""
USUAL_OPPONENT = "hunter"
LONGEST_NAME = 16


class BattleMode(Enum):
    """The two ways to play. The values are stored."""

    CLASSIC = "classic"
    FLEET = "fleet"


class Setup(NamedTuple):
    """What the player chooses before a battle."""

    mode: BattleMode = BattleMode.CLASSIC
    opponent: str = "random"
    rule_set: RuleSet = STANDARD

    @property
    def classic(self) -> bool:
        """Whether this is the Classic game."""
        return self.mode is BattleMode.CLASSIC

    @property
    def bot(self) -> BotName | None:
        """The opponent, if it is a user's bot. Its name has the whole path of its file."""
        name = BotName.read(self.opponent)
        return name if name.path else None

    @property
    def in_force(self) -> "Setup":
        """What a battle makes of these choices: Classic has no options."""
        return Setup() if self.classic else self

    @property
    def rules(self) -> Rules:
        """The rules that the engines are given."""
        return Rules(tell_sunk=False) if self.classic else self.rule_set.rules

    @property
    def lengths(self) -> tuple[int, ...]:
        """What a player places, in order. A Classic spot is a ship of one cell."""
        return (1,) * SPOTS if self.classic else self.rule_set.lengths

    @property
    def spots(self) -> int:
        """How many cells a fleet covers."""
        return sum(self.lengths)

    @property
    def title(self) -> str:
        """For example ``Classic``, ``Fleet · Captain Marlin`` or ``Quick · Two players``."""
        if self.classic:
            return tr("Classic")
        rules = tr("Fleet") if self.rule_set == STANDARD else self.rule_set.title
        if self.bot:
            rival = printable(self.bot.title)
        elif self.opponent == FRIEND:
            rival = tr("Two players")
        else:
            rival = tr(opponent(self.opponent).full_name)
        return tr("{rules} · {rival}", rules=rules, rival=rival)

    @property
    def stronger(self) -> "Setup | None":
        """The same battle against the next opponent, if there is one."""
        names = [each.name for each in OPPONENTS]
        if self.classic or self.opponent not in names[:-1]:
            return None
        return self._replace(opponent=names[names.index(self.opponent) + 1])


class SetupChange(NamedTuple):
    """Some of a setup's fields. Those that are None stay as they are."""

    mode: BattleMode | None = None
    opponent: str | None = None
    rule_set: RuleSet | None = None

    def applied_to(self, setup: Setup) -> Setup:
        """The setup that is in force after the change."""
        changed = {field: value for field, value in self._asdict().items() if value is not None}
        return setup._replace(**changed).in_force


class Duel(NamedTuple):
    """Two people at one screen: the names that they gave, and the games that each has won."""

    names: tuple[str, str] = ("", "")
    score: tuple[int, int] = (0, 0)

    @classmethod
    def between(cls, one: object, other: object) -> "Duel":
        """A first game, between names from anywhere."""
        names = [" ".join(tidy(str(name)).split())[:LONGEST_NAME] for name in (one, other)]
        return cls((names[0], names[1]))

    @property
    def first(self) -> int:
        """The side that fires first, which each does in turn."""
        return sum(self.score) % 2

    def after(self, winner: int | None) -> "Duel":
        """With a game added to the score, if it has a winner."""
        one, other = self.score
        return self._replace(score=(one + (winner == 0), other + (winner == 1)))


NEW_DUEL = Duel()
