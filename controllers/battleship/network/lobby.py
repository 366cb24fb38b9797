"""The lobby's wiring: from Host or Join to a connection with a game on it."""

from PyQt5.QtCore import QObject, pyqtSignal

from controllers.battleship.network import interfaces
from controllers.battleship.network.address_book import AddressBook
from controllers.battleship.network.client import ACCEPTING_SECONDS, GameClient
from controllers.battleship.network.discovery import Discovery
from controllers.battleship.network.message_socket import MessageSocket
from controllers.battleship.network.server import Caller, CannotListen, GameServer
from controllers.battleship.starts import Starts
from controllers.services import Services
from controllers.worker import Worker
from models.battleship.network import handshake
from models.battleship.network.greeting import Greeting
from models.battleship.network.handshake import Resumption
from models.battleship.network.knavalbattle import KNAVALBATTLE_FLEETS
from models.battleship.network.protocol_state import ProtocolState
from models.battleship.network.transcript import BattlePlay, remote_of
from models.battleship.remote.address import PORT, Address, address_to_host, address_to_join
from models.battleship.remote.endings import EarlyEnd
from models.battleship.rules.rule_sets import RuleSet
from models.words import tr, tr_noop
from views.battleship.network.host_panel import CallerInfo
from views.battleship.network.lobby_page import LobbyPage, Role
from views.widgets.status import Tone


class Lobby(QObject):
    """Opens a socket only after Host or Join, and closes them all when its page is left."""

    starting = pyqtSignal()
    """A socket is about to be opened, so any earlier game should let go of its own."""
    met = pyqtSignal(MessageSocket, ProtocolState, object)
    """With the host's ``GameServer``, if the guest may need it to come back."""

    def __init__(self, services: Services, worker: Worker) -> None:
        """Build the page and connect it. The worker is for announcing and browsing."""
        super().__init__(services.window)
        self._services = services
        self._book = AddressBook(services.store)
        self._starts = Starts(services.store)
        self._discovery = Discovery(worker, self)
        self.server: GameServer | None = None
        self.client: GameClient | None = None
        self._wanted = Address()
        self._hosted: list[BattlePlay] = []
        """The games that their guests may call to go on with."""
        self.page = page = LobbyPage()
        page.host.activated.connect(lambda: self.host(self._wanted))
        page.join.activated.connect(self.browse)
        page.name.editingFinished.connect(self._rename)
        page.hosting.port_chosen.connect(self._move_to_port)
        page.hosting.accepted.connect(self._accept)
        page.hosting.declined.connect(self._decline)
        page.joining.typed.connect(self._call_typed)
        page.joining.picked.connect(self._call)
        page.left.connect(self._rest)
        self._discovery.listed.connect(page.joining.show_listings)
        self._discovery.networks_changed.connect(self._show_address)

    def show(self, rule_set: RuleSet | None = None) -> None:
        """Go to the page, with these rules chosen or else the last ones, and open nothing."""
        self._rest()
        self.page.name.setText(self._book.name)
        chosen = rule_set or self._starts.last_setup.rule_set
        self.page.hosting.offer_rules(chosen, self._starts.last_custom_rules)
        self.page.joining.address.setText(self._book.last_called)
        self._services.window.show_page(self.page)

    def host(self, address: Address) -> None:
        """Listen, and announce that we do."""
        self._begin(Role.HOST)
        self._wanted = address
        self._hosted = self._book.resumable(hosting=True)
        try:
            self.server = server = GameServer(address, self)
        except CannotListen as error:
            self.page.hosting.show_host(self._book.name, [], address.port)
            self.page.status.say(str(error), Tone.REFUSAL)
            return
        server.called.connect(self._screen)
        server.changed.connect(self._show_callers)
        server.outdated.connect(self._report_outdated)
        self._introduce(server)
        self._show_callers()

    def browse(self) -> None:
        """List the games that are announced."""
        self._begin(Role.GUEST)
        self.page.status.say(
            tr("Pick your friend from the list, or type the address on their screen.")
        )
        self._discovery.browse()

    def join(self, address: Address) -> None:
        """Call an address that is known already, without looking for others."""
        self._begin(Role.GUEST)
        self._call(address)

    def _begin(self, role: Role) -> None:
        """Take a role, with nothing left open from before."""
        self._close()
        self._rename()
        self.starting.emit()
        self.page.show_role(role)

    def _rest(self) -> None:
        self._close()
        self.page.show_role(Role.UNDECIDED)
        self.page.status.say(tr("One of you hosts a game, and the other joins it."))

    def _close(self) -> None:
        self._discovery.stop()
        self._hang_up()
        if self.server:
            self.server.close()
        self.server = None
        self.page.hosting.show_callers({})
        self.page.joining.show_listings([])

    def _rename(self) -> None:
        if self.page.name.text() != self._book.name:
            self._book.name = self.page.name.text()
            self.page.name.setText(self._book.name)
            if self.server:
                self._introduce(self.server)

    # Hosting

    def _introduce(self, server: GameServer) -> None:
        self._show_address()
        self._discovery.announce(self._book.name, server.address)

    def _show_address(self) -> None:
        if self.server:
            bound = self.server.address
            self.page.hosting.show_host(self._book.name, interfaces.reached_at(bound), bound.port)

    def _move_to_port(self, typed: str) -> None:
        try:
            port = address_to_host(typed or str(PORT)).port
        except ValueError as error:
            self.page.status.say(str(error), Tone.REFUSAL)
        else:
            if not self.server or port != self.server.address.port:
                self.host(self._wanted._replace(port=port))

    def _screen(self, caller: Caller, greeting: Greeting) -> None:
        """Let in whoever holds the key of an unfinished game. The player judges other callers."""
        resumption = self._resumption(caller)
        if resumption and resumption.proven:
            self._accept(caller)
        elif resumption or greeting.name:
            self._show_callers()
            self._services.sounds.play("bonus")
        else:
            self._decline(caller)

    def _resumption(self, caller: Caller) -> Resumption | None:
        assert caller.greeting
        found = handshake.resumptions(caller.connection.channel, caller.greeting, self._hosted)
        return next((each for each in found if each.unfinished), None)

    def _describe(self, caller: Caller) -> CallerInfo:
        assert caller.greeting
        resumption = self._resumption(caller)
        name = remote_of(resumption.play.game).pairing.name if resumption else caller.greeting.name
        recess = bool(caller.connection.channel.cipher)
        return CallerInfo(name, caller.host, recess, resuming=bool(resumption))

    def _show_callers(self) -> None:
        waiting = self.server.callers if self.server else []
        callers = {caller: self._describe(caller) for caller in waiting if caller.greeting}
        self.page.hosting.show_callers(callers)
        if not callers:
            self.page.status.say(tr("Waiting for your friend. Ask them to choose Join a game."))
            return
        newest = [*callers.values()][-1]
        if newest.resuming:
            words = tr_noop(
                "Someone at {host} would like to go on with your game against {name}. "
                "Accept only if that is {name}."
            )
        else:
            words = tr_noop("{name} would like to play, from {host}. Accept, or decline.")
        self.page.status.say(tr(words, name=newest.name, host=newest.host))

    def _report_outdated(self, name: str) -> None:
        self.page.status.say(EarlyEnd.OUTDATED.sentence(name), Tone.REFUSAL)

    def _accept(self, caller: Caller, fleet: str = "") -> None:
        """Resume a game, or begin one: by the chosen rules, or with a fleet of KNavalBattle's."""
        assert self.server and caller.greeting
        self._rename()
        channel = caller.connection.channel
        name = self._book.name
        if resumption := self._resumption(caller):
            protocol = handshake.welcome_back(channel, resumption, name)
        else:
            rules = self.page.hosting.rule_set
            if fleet:
                rules = KNAVALBATTLE_FLEETS[fleet]._replace(touching=rules.touching)
            protocol = handshake.welcome(channel, caller.greeting, name, rules, self.server.address)
        self._seat(caller, protocol)

    def _decline(self, caller: Caller) -> None:
        if self.server:
            self.server.decline(caller)

    def _seat(self, caller: Caller, protocol: ProtocolState) -> None:
        server = self.server
        assert server
        connection = server.accept(caller)
        if not connection.channel.cipher:
            self._hand_over(connection, protocol)
            return
        self.server = None
        server.called.disconnect()
        server.changed.disconnect()
        server.outdated.disconnect()
        server.decline_all()
        self._hand_over(connection, protocol, server)

    # Joining

    def _call_typed(self, typed: str) -> None:
        try:
            address = address_to_join(typed)
        except ValueError as error:
            self.page.status.say(str(error), Tone.REFUSAL)
        else:
            self._call(address)

    def _call(self, address: Address) -> None:
        self._hang_up()
        self._rename()
        self.page.joining.address.setText(address.short)
        self.page.status.say(tr("Calling {address}…", address=address.short))
        plays = self._book.resumable(hosting=False)
        self.client = GameClient(address, self._book.name, plays, ACCEPTING_SECONDS, self)
        self.client.waiting.connect(self.page.status.say)
        self.client.answered.connect(self._hand_over)
        self.client.failed.connect(self._explain)

    def _explain(self, sentence: str) -> None:
        self.client = None
        self.page.status.say(sentence, Tone.REFUSAL)
        self._services.sounds.play("refuse")

    def _hang_up(self) -> None:
        if self.client:
            self.client.hang_up()
        self.client = None

    def _hand_over(
        self, connection: MessageSocket, protocol: ProtocolState, server: GameServer | None = None
    ) -> None:
        """Leave the page, so that Back from the game does not lead here, and begin."""
        self.client = None
        connection.hand_to(self)
        self._services.window.go_back()
        self.met.emit(connection, protocol, server)
