"""Who a network game is against, and what else it must remember in order to go on."""

import secrets
from typing import NamedTuple

from models.battleship.remote.address import Address


def new_secret() -> str:
    """128 random bits, for a salt or the id of a series."""
    return secrets.token_hex(16)


class Pairing(NamedTuple):
    """One game of a series against another computer. The player here is always side 0."""

    name: str
    """The other player's."""
    hosting: bool
    address: Address
    """Where we listen if we are hosting, or else where the host does."""
    series: str = ""
    """Empty against KNavalBattle."""
    salt: str = ""
    """Kept secret until the end. Without it, trying every fleet would open our commitment."""
    number: int = 0
    won: int = 0
    lost: int = 0
    """The score before this game."""

    @property
    def with_recess(self) -> bool:
        """Whether the other side can commit to its fleet, resume, and play a rematch."""
        return bool(self.series)

    @property
    def first(self) -> int:
        """The side that fires first: the host, and in rematches each in turn."""
        return (self.number + (not self.hosting)) % 2

    def scored(self, won: bool | None) -> "Pairing":
        """With a result added to the score."""
        return self._replace(won=self.won + (won is True), lost=self.lost + (won is False))

    def rematch(self, won: bool | None) -> "Pairing":
        """For the game after one with this result."""
        return self.scored(won)._replace(number=self.number + 1, salt=new_secret())
