"""One connection as messages in and out, with limits on how much and how little may come."""

from models.battleship.network.encryption import Cipher, NotAuthentic
from models.battleship.network.messages import Encrypted, Ping, WireMessage
from models.battleship.network.reading import MessageReader, decode_message
from models.battleship.network.writing import encode_message
from models.battleship.remote.endings import EarlyEnd, ProtocolError

SILENT_SECONDS = 8
"""How long another Recess may say nothing before the connection counts as lost."""
BURST = 60
PER_SECOND = 10
"""How many messages may come that are not part of the game: at once, and in the long run."""


class Channel:
    """Its only clock is ``tick``, so a computer that has slept blames nobody for the silence."""

    def __init__(self) -> None:
        self._reader = MessageReader()
        self._unsent = bytearray()
        self._allowance = BURST
        self._quiet = 0
        self.cipher: Cipher | None = None
        """Once it is set, every message in either direction is encrypted."""
        self.age = 0
        """In seconds."""
        self.pinging = False
        """Whether both sides are Recess, and so say every second that they are there."""

    def feed(self, data: bytes) -> None:
        """Take bytes that have arrived."""
        self._reader.feed(data)

    def next_message(self) -> WireMessage | None:
        """The oldest whole message, if there is one. Raises ProtocolError."""
        message = self._next_decrypted(self.cipher) if self.cipher else self._reader.next_message()
        if message:
            self._quiet = 0
        return message

    def charge(self) -> None:
        """Count a message whose number the rules do not limit. Raises ProtocolError."""
        self._allowance -= 1
        if self._allowance < 0:
            raise ProtocolError(EarlyEnd.FLOOD)

    def pass_over(self) -> None:
        """Drop what has come, from a caller who is waiting. Raises ProtocolError."""
        while self.next_message():
            self.charge()

    def send(self, *messages: WireMessage) -> None:
        """Queue messages for ``take_unsent``."""
        for message in messages:
            data = encode_message(message)
            if self.cipher:
                data = encode_message(Encrypted(self.cipher.encrypt(data)))
            self._unsent += data

    def take_unsent(self) -> bytes:
        """The bytes that are to go out now."""
        unsent = self._unsent
        self._unsent = bytearray()
        return bytes(unsent)

    def tick(self) -> None:
        """Let a second pass."""
        self.age += 1
        self._allowance = min(BURST, self._allowance + PER_SECOND)
        if self.pinging:
            self._quiet += 1
            self.send(Ping())

    @property
    def silent(self) -> bool:
        """Whether the other side should have been heard from by now."""
        return self._quiet >= SILENT_SECONDS

    def _next_decrypted(self, cipher: Cipher) -> WireMessage | None:
        """Whatever is wrong outside the box may be anyone's doing, and so is NotAuthentic."""
        while True:
            try:
                message = self._reader.next_message()
            except ProtocolError:
                raise NotAuthentic from None
            if message is None:
                return None
            if isinstance(message, Encrypted):
                return decode_message(cipher.decrypt(message.box))
            if cipher.received:
                raise NotAuthentic
            # A guest that had to wait for our header has greeted us as it would release 2.
