"""A game over one connection: the other side's messages become moves, and our moves messages."""

from models.battleship.battle.moves import Fire
from models.battleship.battle.position import Battle
from models.battleship.network.channel import Channel
from models.battleship.network.encryption import NotAuthentic
from models.battleship.network.messages import (
    LONGEST_CHAT,
    Begin,
    Chat,
    GameOver,
    Notification,
    Progress,
    Reject,
    Restart,
    Shoot,
    WireMessage,
    one_line,
)
from models.battleship.network.transcript import BattlePlay, new_play, remote_of, transcript
from models.battleship.remote.endings import EarlyEnd, ProtocolError
from models.battleship.remote.fairness import is_fleet, possible
from models.battleship.remote.moves import CallOff, Commit, Land, Meet, Reveal
from models.battleship.remote.player import Remote
from models.battleship.rules import Cell, Ship, Shot
from models.play.record import Move
from models.words import tr

ProtocolEvent = Move | Chat | Restart
"""What came of a message: a move that has been made, a line of chat, or a wish for a rematch."""


class ProtocolState:
    """Makes the moves on ``play``, which is to be saved before the channel's bytes are sent."""

    offered: bool
    """Whether we have asked for a rematch."""
    asked: bool
    """Whether the other side has."""

    def __init__(self, channel: Channel, play: BattlePlay, theirs: Progress, key: str) -> None:
        """Go on from where the other side stands. Against KNavalBattle, the key is empty."""
        self._channel = channel
        self._key = key
        self._events: list[ProtocolEvent] = []
        self.closed = False
        """Whether the connection is to be ended, once what is queued has been sent."""
        self.broken = False
        """Whether a third party has spoilt the connection, so that the game needs another."""
        self._start(play)
        if key != self._remote.key and not play.game.over:  # It began in release 2.
            self._make(Meet(key))
        channel.pinging = self._remote.pairing.with_recess
        ahead = theirs.number - self._remote.pairing.number
        if ahead == 1 and play.game.over:  # The break came just as a rematch was agreed.
            self._start_rematch()
        self._sent = 0 if ahead == -1 else theirs.heard
        known = ahead == -1 or theirs.number == self._remote.pairing.number
        if not known or self._sent > len(transcript(self.play.game)):
            self.call_off(EarlyEnd.OUT_OF_STEP)

    def receive(self) -> list[ProtocolEvent]:
        """Act on all that the channel has been fed, and on any move that was made here."""
        try:
            self._send_unsent()
            while not self.closed and (message := self._channel.next_message()):
                self._hear(message)
                self._send_unsent()
        except NotAuthentic:
            self.broken = True
        except ProtocolError as error:
            self.call_off(error.ending)
        events = self._events
        self._events = []
        return events

    def offer_rematch(self) -> None:
        """Ask for a rematch, or agree to one, after which ``play`` is the new game."""
        if self._remote.revealed and self._remote.may_resume and not self.offered:
            self._send_unsent()
            self._channel.send(Restart())
            self.offered = True
            if self.asked:
                self._start_rematch()

    def call_off(self, ending: EarlyEnd) -> None:
        """End the connection, and the game if it is not over, and tell the other side why."""
        if not self.play.game.over:
            self._make(CallOff(ending))
        if not self.closed:
            self._channel.send(Reject(ending.value))
        self.closed = True

    def say(self, text: str) -> str:
        """Send a line of chat. Returns it as it will be shown."""
        if line := one_line(text, LONGEST_CHAT):
            self._channel.send(Chat(line))
        return line

    @property
    def _peer_is_ready(self) -> bool:
        return self._begin is not None or self._battle.ready[1]

    @property
    def _battle(self) -> Battle:
        return self.play.game.battle

    @property
    def _remote(self) -> Remote:
        return remote_of(self.play.game)

    def _start(self, play: BattlePlay) -> None:
        """Make this the game in hand, of which nothing has been said yet."""
        self.play = play
        self._sent = 0
        self.offered = self.asked = False
        self._begin: Begin | None = None
        """Kept until our fleet is hidden too, so that placing can be undone until then."""
        self._incoming: list[Cell] = []
        self._answers: list[Shot] = []
        """These two are a salvo's messages so far. Only a whole one is a move."""
        self._wrecks: list[Ship] = []

    def _start_rematch(self) -> None:
        pairing = self._remote.pairing.rematch(self._remote.won(self._battle))
        self._start(new_play(self._battle.setup.rule_set, pairing, self._key))

    def _make(self, move: Move) -> None:
        self.play.make(move)
        self._events.append(move)

    def _send_unsent(self) -> None:
        if self.closed:
            return
        if self._begin and self._battle.placer == 1:
            self._make(Commit(self._begin.commitment))
        unsaid = transcript(self.play.game)[self._sent :]
        self._channel.send(*unsaid)
        self._sent += len(unsaid)
        if unsaid and self._battle.winner == 1 and not self._remote.pairing.with_recess:
            # KNavalBattle misses its own first win, and would leave its player waiting.
            self.say(tr("You have sunk my last ship, and won. Well played!"))

    def _hear(self, message: WireMessage) -> None:
        match message:
            case Begin():
                self._hear_begin(message)
            case Shoot(cell):
                self._hear_shot(cell)
            case Notification(shot, wreck):
                self._hear_answer(shot, wreck)
            case GameOver():
                self._hear_fleet(message)
            case Reject(reason):
                left = reason == EarlyEnd.YOU_LEFT.value
                raise ProtocolError(EarlyEnd.PEER_LEFT if left else EarlyEnd.PEER_OBJECTED)
            case _:
                self._channel.charge()
                self._hear_aside(message)

    def _hear_aside(self, message: WireMessage) -> None:
        match message:
            case Chat(text) if text:
                self._events.append(message)
            case Restart() if self._remote.revealed and self._remote.may_resume:
                if self.offered:
                    self._start_rematch()
                elif not self.asked:
                    self.asked = True
                    self._events.append(message)

    def _hear_begin(self, begin: Begin) -> None:
        """The other fleet is placed. A second time is the only sign of KNavalBattle's Restart."""
        if self._peer_is_ready:
            raise ProtocolError(EarlyEnd.RESTARTED)
        if self._remote.pairing.with_recess and not begin.commitment:
            raise ProtocolError(EarlyEnd.GARBLED)
        self._begin = begin

    def _hear_shot(self, cell: Cell) -> None:
        """Take a shot, and once the turn's shots are all here, let them land."""
        battle = self._battle
        if battle.shooter != 1:
            raise ProtocolError(EarlyEnd.OUT_OF_TURN)
        if not battle.setup.rules.on_board(cell):
            raise ProtocolError(EarlyEnd.OFF_THE_BOARD)
        if cell in self._incoming or any(shot.cell == cell for shot in battle.shots(1)):
            raise ProtocolError(EarlyEnd.REPEATED)
        self._incoming.append(cell)
        if len(self._incoming) == battle.shots_due:
            self._make(Fire(tuple(self._incoming)))
            self._incoming = []

    def _hear_answer(self, shot: Shot, wreck: Ship) -> None:
        """Take an answer, and once our shots all have theirs, check them and let them land."""
        in_flight = self._remote.in_flight
        answers = self._answers
        if in_flight[len(answers) : len(answers) + 1] != (shot.cell,):
            raise ProtocolError(EarlyEnd.OUT_OF_TURN)
        answers.append(shot)
        shots = (*self._battle.shots(0), *answers)
        if (shot.sunk and not shot.hit) or (wreck and not self._could_be_wreck(wreck, shots)):
            raise ProtocolError(EarlyEnd.IMPOSSIBLE)
        self._wrecks += [wreck] if wreck else []
        if len(answers) == len(in_flight):
            if not possible(shots, self._battle.setup.rules):
                raise ProtocolError(EarlyEnd.IMPOSSIBLE)
            self._make(Land(tuple(answers)))
            self._answers = []

    def _could_be_wreck(self, wreck: Ship, shots: tuple[Shot, ...]) -> bool:
        """Whether the latest shot is on this ship, all of which is hit and is no other wreck's."""
        burning = {shot.cell for shot in shots if shot.hit}.difference(*self._wrecks)
        return shots[-1].cell in wreck and burning.issuperset(wreck)

    def _hear_fleet(self, shown: GameOver) -> None:
        """Take the reveal. KNavalBattle's is pieced together, if there are pieces enough."""
        if self._battle.winner is None or self._remote.revealed:
            raise ProtocolError(EarlyEnd.OUT_OF_TURN)
        if self._remote.pairing.with_recess:
            self._make(Reveal(shown.ships, shown.salt))
        elif is_fleet(ships := (*self._wrecks, *shown.ships), self._battle.setup.rules):
            self._make(Reveal(ships, ""))
        else:
            self._channel.charge()
