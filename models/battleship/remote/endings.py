"""Why a connection or a game ends before its time."""

from enum import Enum

from models.words import tr, tr_noop


class EarlyEnd(Enum):
    """A reason. The values are stored, and sent to the other side."""

    DECLINED = "declined"
    OUTDATED = "outdated"
    YOU_LEFT = "left"
    PEER_LEFT = "peer-left"
    PEER_OBJECTED = "peer-objected"
    CONNECTION_LOST = "connection-lost"
    RESTARTED = "restarted"
    GARBLED = "garbled"
    TOO_LONG = "too-long"
    FLOOD = "flood"
    BAD_RULES = "bad-rules"
    OUT_OF_TURN = "out-of-turn"
    REPEATED = "repeated"
    OFF_THE_BOARD = "off-the-board"
    IMPOSSIBLE = "impossible"
    OUT_OF_STEP = "out-of-step"

    def sentence(self, name: str) -> str:
        """The reason, for a player whose opponent has this name."""
        words = {
            EarlyEnd.DECLINED: tr_noop(
                "{name} declined, or is in another game. Ask them, then try again."
            ),
            EarlyEnd.OUTDATED: tr_noop("{name} has an older Recess. Ask them to update it."),
            EarlyEnd.YOU_LEFT: tr_noop("You called the game off."),
            EarlyEnd.PEER_LEFT: tr_noop("{name} called the game off."),
            EarlyEnd.PEER_OBJECTED: tr_noop("{name} could not accept what this computer sent."),
            EarlyEnd.CONNECTION_LOST: tr_noop(
                "The connection ended, and KNavalBattle cannot resume."
            ),
            EarlyEnd.RESTARTED: tr_noop("{name} began another game."),
            EarlyEnd.GARBLED: tr_noop("{name} sent something that is not Battleship."),
            EarlyEnd.TOO_LONG: tr_noop("{name} sent a message that is too long."),
            EarlyEnd.FLOOD: tr_noop("{name} sent too many messages."),
            EarlyEnd.BAD_RULES: tr_noop("{name} offered rules that Recess cannot play."),
            EarlyEnd.OUT_OF_TURN: tr_noop("{name} played out of turn."),
            EarlyEnd.REPEATED: tr_noop("{name} fired at the same cell twice."),
            EarlyEnd.OFF_THE_BOARD: tr_noop("{name} fired off the board."),
            EarlyEnd.IMPOSSIBLE: tr_noop("{name} gave an answer that no fleet could give."),
            EarlyEnd.OUT_OF_STEP: tr_noop("{name} has a different record of this game."),
        }[self]
        return tr(words, name=name)


class ProtocolError(ValueError):
    """The other side has sent something after which the connection cannot go on."""

    def __init__(self, ending: EarlyEnd) -> None:
        super().__init__(ending.value)
        self.ending = ending
