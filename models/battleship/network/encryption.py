"""The keys of one connection between two copies of Recess.

Each side makes a key pair for this connection alone, and sends its public half. That is an
ephemeral Diffie-Hellman exchange: both arrive at one secret, which an eavesdropper cannot work out
and no other connection has. Every key here is derived from that secret, so nothing that was
recorded on one connection means anything on another.

A new game keeps ``game_key``. To resume it, each side shows a ticket, whose key is derived from
both the game's key and the present connection's secret.
"""

import struct

from nacl.encoding import RawEncoder
from nacl.exceptions import CryptoError
from nacl.hash import blake2b
from nacl.public import Box, PrivateKey, PublicKey
from nacl.secret import SecretBox

from models.battleship.network.messages import Progress, Ticket
from models.battleship.remote.endings import EarlyEnd, ProtocolError

_PROGRESS = struct.Struct(">II")


class NotAuthentic(ProtocolError):
    """What has arrived is not from the other side, who is therefore not to blame for it."""

    def __init__(self) -> None:
        super().__init__(EarlyEnd.GARBLED)


class Cipher:
    """Each direction has a key, and counts its messages: none can be dropped, moved or repeated."""

    def __init__(self, ours: PrivateKey, theirs: bytes, *, hosting: bool) -> None:
        """Agree the secret, given the other side's public key. Raises NotAuthentic."""
        try:
            shared = Box(ours, PublicKey(theirs)).shared_key()
        except CryptoError:
            raise NotAuthentic from None
        public_keys = b"".join(sorted([bytes(ours.public_key), theirs]))
        self._secret = blake2b(public_keys, key=shared, encoder=RawEncoder)
        self._our_role, self._their_role = ("host", "guest") if hosting else ("guest", "host")
        self._outgoing = SecretBox(self._derive(f"messages {self._our_role}"))
        self._incoming = SecretBox(self._derive(f"messages {self._their_role}"))
        self._sent = 0
        self.received = 0
        self.game_key = self._derive("game key").hex()
        self.series = self._derive("series")[:16].hex()
        """These two are for a game that begins on this connection."""

    def encrypt(self, plain: bytes) -> bytes:
        """Our next message."""
        self._sent += 1
        return self._outgoing.encrypt(plain, _nonce(self._sent)).ciphertext

    def decrypt(self, box: bytes) -> bytes:
        """Their next message. Raises NotAuthentic."""
        try:
            plain = self._incoming.decrypt(box, _nonce(self.received + 1))
        except CryptoError:
            raise NotAuthentic from None
        self.received += 1
        return plain

    def ticket(self, game_key: str, progress: Progress) -> Ticket:
        """Where we stand in a game, for the other holder of its key alone to read."""
        box = SecretBox(self._derive(f"ticket {self._our_role} {game_key}"))
        return Ticket(bytes(box.encrypt(_PROGRESS.pack(*progress))))

    def read_ticket(self, game_key: str, ticket: Ticket) -> Progress | None:
        """Where they stand, if they made this ticket with this key, on this connection."""
        box = SecretBox(self._derive(f"ticket {self._their_role} {game_key}"))
        try:
            return Progress(*_PROGRESS.unpack(box.decrypt(ticket.box)))
        except (CryptoError, struct.error):
            return None

    def _derive(self, purpose: str) -> bytes:
        return blake2b(purpose.encode(), key=self._secret, encoder=RawEncoder)


def _nonce(count: int) -> bytes:
    return count.to_bytes(SecretBox.NONCE_SIZE, "big")
