"""Announcing a game and finding one, by DNS-SD as KNavalBattle does.

Both block, so they run as tasks until they are cancelled. Both are a convenience: where
the network or a firewall refuses them they do nothing, and a typed address still works.
"""

import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from ipaddress import IPv4Interface
from queue import Empty, SimpleQueue

from PyQt5.QtCore import QObject, QTimer, pyqtSignal

from controllers.battleship.network import interfaces
from controllers.worker import Task, Worker
from models.battleship.network.messages import LONGEST_NAME, one_line
from models.battleship.remote.address import Address, Listing, nearest
from models.cancel import CancelCheck
from models.words import tr

SERVICE = "_kbattleship._tcp.local."
MOST_LISTED = 50
_POLL_SECONDS = 0.1
_WATCH_MS = 2000
_LABEL_BYTES = 56
"""DNS allows 63, and a number is added to a name that is taken."""


class Discovery(QObject):
    """Announces a game or browses, until it is stopped.

    It begins again whenever this computer joins or leaves a network, as when Wi-Fi comes back.
    """

    listed = pyqtSignal(list)
    """With all the games that are in sight."""
    networks_changed = pyqtSignal()

    def __init__(self, worker: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self._task = Task(worker)
        self._networks: list[IPv4Interface] = []
        self._begin: Callable[[], None] = self.stop
        self._watch = QTimer(self)
        self._watch.setObjectName("networks")
        self._watch.setInterval(_WATCH_MS)
        self._watch.timeout.connect(self._follow_networks)

    def announce(self, name: str, bound: Address) -> None:
        """Announce a game on the networks from which another computer could join it."""
        self._keep_up(partial(self._begin_announcing, name, bound))

    def browse(self) -> None:
        """Look for games, on every network that Recess may use."""
        self._keep_up(self._begin_browsing)

    def stop(self) -> None:
        """Withdraw the announcement, or look no more."""
        self._watch.stop()
        self._task.cancel()

    def _keep_up(self, begin: Callable[[], None]) -> None:
        self._task.cancel()
        self._networks = interfaces.own_interfaces()
        self._begin = begin
        self._watch.start()
        begin()

    def _follow_networks(self) -> None:
        if interfaces.own_interfaces() != self._networks:
            self._keep_up(self._begin)
            self.networks_changed.emit()

    def _begin_announcing(self, name: str, bound: Address) -> None:
        addresses = interfaces.reached_at(bound)
        if hosts := [at.host for at in addresses if not at.loopback and ":" not in at.host]:
            self._task.start(partial(_announce, name, hosts, bound.port), lambda _: None)

    def _begin_browsing(self) -> None:
        self.listed.emit([])
        if self._networks and not interfaces.confined():
            self._task.stream(partial(_browse, self._networks), self.listed.emit)


def _announce(name: str, hosts: list[str], port: int, check: CancelCheck) -> None:
    """Keep the announcement up. Closing withdraws it."""
    from zeroconf import Error, ServiceInfo, Zeroconf

    label = name.replace(".", " ").encode()[:_LABEL_BYTES].decode(errors="ignore")
    server = f"recess-{secrets.token_hex(4)}.local."
    with suppress(OSError, Error), Zeroconf(interfaces=hosts) as zeroconf:
        info = ServiceInfo(
            SERVICE, f"{label}.{SERVICE}", port, server=server, parsed_addresses=hosts
        )
        zeroconf.register_service(info, allow_name_change=True)
        while True:
            check()
            time.sleep(_POLL_SECONDS)


def _browse(own: Sequence[IPv4Interface], check: CancelCheck) -> Iterator[list[Listing]]:
    """The games that are announced on these networks, each time that they change."""
    from zeroconf import Error, IPVersion, ServiceBrowser, ServiceStateChange, Zeroconf

    news: SimpleQueue[tuple[str, ServiceStateChange]] = SimpleQueue()
    found: dict[str, Listing] = {}

    def note(name: str, state_change: ServiceStateChange, **_rest: object) -> None:
        news.put((name, state_change))

    with (
        suppress(OSError, Error),
        Zeroconf(interfaces=[str(interface.ip) for interface in own]) as zeroconf,
        ServiceBrowser(zeroconf, SERVICE, handlers=[note]),
    ):
        while True:
            check()
            with suppress(Empty, Error):
                key, change = news.get(timeout=_POLL_SECONDS)
                found.pop(key, None)
                wanted = change is not ServiceStateChange.Removed and len(found) < MOST_LISTED
                info = zeroconf.get_service_info(SERVICE, key, 1500) if wanted else None
                if info and info.port and (hosts := info.parsed_addresses(IPVersion.V4Only)):
                    name = one_line(info.get_name(), LONGEST_NAME) or tr("Someone")
                    found[key] = Listing(name, Address(nearest(hosts, own), info.port))
                yield sorted(found.values())
