"""Two players of a network game, with no socket between them."""

import json
import random

from models.battleship.battle.moves import Arrange, Hide
from models.battleship.bots.hiders import new_hider
from models.battleship.game import BattleshipGame
from models.battleship.network import handshake
from models.battleship.network.channel import Channel
from models.battleship.network.greeting import KNAVALBATTLE_FLEETS, Greeting, GreetingReader
from models.battleship.network.messages import Header
from models.battleship.network.protocol_state import ProtocolState
from models.battleship.network.transcript import new_play
from models.battleship.remote.address import Address
from models.battleship.remote.moves import Launch
from models.battleship.remote.pairing import Pairing
from models.battleship.rules.fleet import stored
from models.play.play import Play
from models.play.record import Start

HERE = Address("127.0.0.1")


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


class Seat:
    """One side. It is the guest, unless it is given rules to host."""

    def __init__(self, name, seed, rule_set=None):
        self.name, self.seed, self.rule_set = name, seed, rule_set
        self.protocol, self.saved = None, None
        self.said, self.events = bytearray(), []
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

    def connect(self):
        """Begin a connection, knowing nothing but what was saved."""
        self.saved, self.protocol = self.play and stored_copy(self.play), None
        self.channel = Channel()
        self.reader = GreetingReader(self.channel)
        if not self.rule_set:
            handshake.call(self.channel, self.name, self.saved)

    def hear(self, data):
        self.channel.feed(data)
        if not self.protocol and (greeting := self.reader.read()):
            self.protocol = self.sit_down(greeting)
        if self.protocol:
            self.events += self.protocol.receive()

    def sit_down(self, greeting):
        if not self.rule_set:
            return handshake.enter(self.channel, greeting, HERE, self.saved)
        if self.saved and handshake.continues(greeting, self.saved):
            return handshake.welcome_back(self.channel, greeting, self.name, self.saved)
        return handshake.welcome(self.channel, greeting, self.name, self.rule_set, HERE)

    def act(self):
        """Make a move, if there is one to make."""
        if move := self.protocol and next_move(self.play.game, self.seed):
            self.play.make(move)
            self.hear(b"")
        return bool(move)

    def speak(self):
        self.said += (data := self.channel.take_unsent())
        return data


class Table:
    """A host and a guest. ``tamper`` changes what the host says, on its way."""

    def __init__(self, rule_set, seed=0, tamper=lambda data: data):
        self.seats = self.host, self.guest = Seat("Ana", seed, rule_set), Seat("Ben", seed + 1)
        self.tamper = tamper
        self.host.hear(self.guest.speak())

    def exchange(self):
        """Carry all that is waiting, each way. Returns whether there was any."""
        down = self.tamper(self.host.speak())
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
    channel = table.host.channel = Channel()
    Greeting(Header(), rule_set, "Kay").send(channel)
    table.host.protocol = ProtocolState(
        channel, new_play(rule_set, Pairing("Ben", True, HERE)), Header()
    )
    return table
