"""Two players of a network game, with no socket between them."""

import json
import random

from models.battleship.battle.moves import Arrange, Hide
from models.battleship.bots.hiders import new_hider
from models.battleship.game import BattleshipGame
from models.battleship.network import handshake
from models.battleship.network.channel import Channel
from models.battleship.network.greeting import GreetingReader
from models.battleship.network.knavalbattle import KNAVALBATTLE_FLEETS
from models.battleship.network.messages import GameOptions, Header, Nick, Progress
from models.battleship.network.protocol_state import ProtocolState
from models.battleship.network.reading import MessageReader
from models.battleship.network.transcript import new_play
from models.battleship.network.writing import encode_message
from models.battleship.remote.address import Address
from models.battleship.remote.moves import Launch, Meet
from models.battleship.remote.pairing import Pairing
from models.battleship.rules.fleet import stored
from models.battleship.rules.rule_sets import STANDARD
from models.play.play import Play
from models.play.record import Start

HERE = Address("127.0.0.1")


def read(*pieces):
    reader, found = MessageReader(), []
    for piece in pieces:
        reader.feed(piece)
        found += iter(reader.next_message, None)
    return found


def greeting(name, header=None, rule_set=STANDARD):
    """A greeting in the clear: KNavalBattle's, unless the header says otherwise."""
    return b"".join(map(encode_message, [header or Header(), GameOptions(rule_set), Nick(name)]))


def from_release_2(play):
    """The game as it would be without a key."""
    return Play(BattleshipGame(play.start), [Meet(), *play.events[1:]])


def stored_copy(play):
    """The game as it comes back from the store."""
    forms, start = BattleshipGame.json_forms, play.start
    options = forms.read_options(json.loads(json.dumps(forms.write_options(start.options))))
    moves = [forms.read_move(json.loads(json.dumps(forms.write_move(m)))) for m in play.moves]
    return Play(BattleshipGame(Start(start.game, start.level, start.title, options)), moves)


def next_move(game, seed):
    """What a simple player does now, if anything: it fires beside its hits, or else at random."""
    battle, rng = game.battle, random.Random(seed * 1000 + len(game.battle.log))
    if game.over:
        return None
    if battle.placer == 0 and battle.spots_left(0):
        fleet = new_hider("uniform", seed).hide(game.setup.rules)
        return Arrange(tuple(map(stored, fleet)))
    if battle.placer == 0:
        return Hide()
    if battle.shooter != 0 or game.remote.in_flight:
        return None
    hits = [shot.cell for shot in battle.shots(0) if shot.hit]
    beside = {(r + a, c + b) for r, c in hits for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0))}
    cells = sorted(sorted(battle.open_cells(0)), key=lambda c: (c not in beside, rng.random()))
    return Launch(tuple(cells[: battle.shots_due]))


class Tap(Channel):
    """Lets messages be seen, and changed, before they are encrypted."""

    def __init__(self, tamper):
        super().__init__()
        self.tamper, self.said = tamper, bytearray()

    def send(self, *messages):
        self.said += (data := self.tamper(b"".join(map(encode_message, messages))))
        super().send(*read(data))


class Seat:
    """One side. It is the guest, unless it is given rules to host."""

    def __init__(self, name, seed, rule_set=None, tamper=bytes):
        self.name, self.seed, self.rule_set = name, seed, rule_set
        self.protocol, self.saved = None, None
        self.tamper, self.events = tamper, []
        self.connect()

    @property
    def play(self):
        return self.protocol.play if self.protocol else self.saved

    @property
    def battle(self):
        return self.play.game.battle

    @property
    def remote(self):
        return self.play.game.remote

    @property
    def said(self):
        return self.channel.said

    def connect(self):
        """Begin a connection, knowing nothing but what was saved."""
        self.saved, self.protocol = self.play and stored_copy(self.play), None
        self.channel = Tap(self.tamper)
        self.plays = [self.saved] if self.saved else []
        if self.rule_set:
            self.reader = GreetingReader(self.channel, hosting=True)
        else:
            self.call = handshake.GuestHandshake(self.channel, self.name, HERE, self.plays)

    def hear(self, data):
        self.channel.feed(data)
        if not self.protocol:
            self.protocol = self.accept() if self.rule_set else self.call.receive()
        if self.protocol:
            self.events += self.protocol.receive()

    def accept(self):
        if not (guest := self.reader.read()):
            return None
        self.resumptions = handshake.resumptions(self.channel, guest, self.plays)
        if self.resumptions:
            return handshake.welcome_back(self.channel, self.resumptions[0], self.name)
        return handshake.welcome(self.channel, guest, self.name, self.rule_set, HERE)

    def act(self):
        """Make a move, if there is one to make."""
        if move := self.protocol and next_move(self.play.game, self.seed):
            self.play.make(move)
            self.hear(b"")
        return bool(move)

    def speak(self):
        return self.channel.take_unsent()


class Table:
    """A host and a guest. ``tamper`` changes what the host says."""

    def __init__(self, rule_set, seed=0, tamper=bytes):
        self.host, self.guest = Seat("Ana", seed, rule_set, tamper), Seat("Ben", seed + 1)
        self.seats = self.host, self.guest
        self.host.hear(self.guest.speak())
        self.exchange()

    def downgrade(self):
        """Begin again from the games that release 2 would have saved."""
        for seat in self.seats:
            seat.saved, seat.protocol = from_release_2(seat.play), None
            seat.connect()

    def tell_guest(self, *messages):
        """Put words into the host's mouth."""
        self.host.channel.send(*messages)
        self.guest.hear(self.host.speak())

    def exchange(self):
        """Carry all that is waiting, each way. Returns whether there was any."""
        down = self.host.speak()
        self.guest.hear(down)
        self.host.hear(up := self.guest.speak())
        return bool(down or up)

    def play_out(self, until=lambda: False):
        while not until() and (self.exchange() | self.host.act() | self.guest.act()):
            pass


def as_knavalbattle(seed=0, fleet="four", **options):
    """A table whose host says only what KNavalBattle would."""
    rule_set = KNAVALBATTLE_FLEETS[fleet]
    table = Table(rule_set, seed, **options)
    table.guest.connect(), table.guest.speak()
    channel = table.host.channel = Tap(table.host.tamper)
    channel.send(*read(greeting("Kay", rule_set=rule_set)))
    play = new_play(rule_set, Pairing("Ben", True, HERE), "")
    table.host.protocol = ProtocolState(channel, play, Progress(), "")
    return table
