"""Announcing a game and finding one, by DNS-SD as KNavalBattle does.

Both block, so they run as tasks until they are cancelled. Both are a convenience: where
the network or a firewall refuses them they do nothing, and a typed address still works.
"""

import secrets
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from ipaddress import IPv4Interface
from queue import Empty, SimpleQueue

from controllers.battleship.network import interfaces
from controllers.worker import Task
from models.battleship.network.messages import LONGEST_NAME, one_line
from models.battleship.remote.address import Address, Listing, nearest
from models.cancel import CancelCheck
from models.words import tr

SERVICE = "_kbattleship._tcp.local."
MOST_LISTED = 50
_POLL_SECONDS = 0.1
_LABEL_BYTES = 56
"""DNS allows 63, and a number is added to a name that is taken."""


def announce(task: Task, name: str, bound: Address) -> None:
    """Announce a game until the task is cancelled, unless no other computer could join it."""
    hosts = [
        at.host for at in interfaces.reached_at(bound) if not at.loopback and ":" not in at.host
    ]
    if hosts:
        task.start(lambda stop: _announce(name, hosts, bound.port, stop), lambda _: None)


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


def browse(own: Sequence[IPv4Interface], check: CancelCheck) -> Iterator[list[Listing]]:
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
