"""Someone at another computer, whose fleet is kept there."""

from dataclasses import replace

from models.battleship.battle.position import Battle
from models.battleship.players.player import Persona, Player, PlayerKind
from models.battleship.remote import fairness
from models.battleship.remote.endings import EarlyEnd
from models.battleship.remote.fairness import Audit, Trust
from models.battleship.remote.moves import CallOff, Commit, Land, Launch, Meet, NetworkMove, Reveal
from models.battleship.remote.pairing import Pairing
from models.battleship.rules import Cell
from models.play.game import IllegalMove
from models.play.record import Result
from models.words import plural, tr, tr_noop

SERIES = tr_noop("Network")


class Remote(Player):
    """Side 1 of a network game. It holds what the moves have told of it, beyond the position."""

    def __init__(self, pairing: Pairing) -> None:
        super().__init__(Persona(PlayerKind.RIVAL, pairing.name, "account-network"))
        self.pairing = pairing
        self.key = ""
        """Known to the two of us alone."""
        self._may_lack_key = False
        self.committed = ""
        self.in_flight: tuple[Cell, ...] = ()
        """Our shots that it has yet to answer."""
        self.revealed = False
        self.ending: EarlyEnd | None = None
        self.audit: Audit = fairness.NOT_SHOWN if pairing.with_recess else fairness.NO_PROOF

    def after(self, move: NetworkMove, battle: Battle) -> Battle:
        """Note a move and return the position after it, or raise IllegalMove and note nothing."""
        match move:
            case Meet(key):
                self.key = key
                self._may_lack_key |= not key
            case Commit(commitment) if battle.placer == 1:
                self.committed = commitment
                battle = replace(battle, ready=(True, True))
            case Launch(cells) if battle.shooter == 0 and not self.in_flight:
                battle.check_guess(cells)
                self.in_flight = cells
            case Land(shots) if tuple(shot.cell for shot in shots) == self.in_flight:
                battle = battle.answered(*shots)
                self.in_flight = ()
            case Reveal() if battle.winner is not None and not self.revealed:
                battle = self._revealed(move, battle)
            case CallOff(ending):
                self.ending = ending
                self.in_flight = ()
                self.audit = fairness.IMPOSSIBLE if ending is EarlyEnd.IMPOSSIBLE else self.audit
            case _:
                raise IllegalMove(tr("Wait for {name}.", name=self.pairing.name))
        if self.key and isinstance(move, Commit | Land | Reveal):
            self._may_lack_key = False
        return battle

    def finished(self, battle: Battle) -> bool:
        """Whether the game is over. Until the reveal, the last answer may have to be sent again."""
        decided = battle.winner is not None and not self.pairing.with_recess
        return decided or self.revealed or self.ending is not None

    @property
    def may_resume(self) -> bool:
        """Whether the game can go on over another connection, or lead to a rematch."""
        return self.pairing.with_recess and self.ending is None

    @property
    def secrets(self) -> tuple[str, ...]:
        """What it may show in order to resume.

        That is the key. In a game from release 2 it is also the id of the series, until a move
        from the other side shows that it has saved a key.
        """
        known = (self.key, self.pairing.series if self._may_lack_key else "")
        return tuple(filter(None, known)) if self.may_resume else ()

    @property
    def lied(self) -> bool:
        """Whether it is known to have cheated."""
        return self.audit.trust is Trust.FALSE

    def won(self, battle: Battle) -> bool | None:
        """Whether the player here has won. A loss to false answers is no loss."""
        if battle.winner == 0:
            return True
        return False if battle.winner == 1 and not self.lied else None

    def result(self, battle: Battle, usual: Result) -> Result:
        """The result of the finished game, from what it would be against anyone else."""
        name = self.pairing.name
        won = self.won(battle)
        shots = len(battle.shots(0))
        if won:
            outcome = plural(
                shots,
                "Won against {name} in {count} shot",
                "Won against {name} in {count} shots",
                name=name,
            )
        elif won is None:
            outcome = tr("No result against {name}", name=name)
        else:
            outcome = tr(
                "Lost to {name} with {hits} of {spots} hit",
                name=name,
                hits=battle.hits(0),
                spots=battle.setup.spots,
            )
        summary = tr("{outcome} · {trust}", outcome=outcome, trust=tr(self.audit.trust.value))
        return usual._replace(won=won, summary=summary, series=SERIES, score=shots if won else None)

    def _revealed(self, shown: Reveal, battle: Battle) -> Battle:
        """Check the fleet, and put it on the board unless it is at odds with the shots there."""
        self.revealed = True
        self.audit = fairness.audit(battle, self.pairing, self.committed, shown)
        if self.lied:
            return battle
        fleet = tuple(sorted(shown.ships, key=len, reverse=True))
        return replace(battle, fleets=(battle.fleets[0], fleet))
