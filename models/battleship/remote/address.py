"""Where a game is hosted, as people type it."""

import re
from collections.abc import Iterable, Sequence
from ipaddress import IPv4Interface, ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

from models.files.safe_text import narrow, quote, tidy
from models.words import tr

PORT = 54321
"""KNavalBattle's, and so ours."""


class Address(NamedTuple):
    """A computer and a port. A host with no ``host`` listens on every address that it has."""

    host: str = ""
    port: int = PORT

    def __str__(self) -> str:
        """As it is typed: ``192.168.1.20:54321``, or ``[::1]:54321``."""
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def short(self) -> str:
        """The same without the port, if that is the usual one."""
        return self.host if self.port == PORT else str(self)

    @property
    def loopback(self) -> bool:
        """Whether no other computer can reach it."""
        return ip_address(self.host).is_loopback if _is_ip(self.host) else self.host == "localhost"


class Listing(NamedTuple):
    """A game that is announced on the network."""

    name: str
    address: Address


def address_to_join(text: str) -> Address:
    """Read ``HOST[:PORT]``, or KNavalBattle's link to one. Raises ValueError with a sentence."""
    if not text.strip():
        raise ValueError(tr("Type the address that is on the host's screen."))
    address = _split(text)
    if not address.host or address.host.isdigit():
        raise _not_an_address(text)
    if address.port == 0:
        raise _not_a_port(text)
    return address


def address_to_host(text: str) -> Address:
    """Read ``[ADDRESS:]PORT``, in which 0 is any free port. Raises ValueError with a sentence."""
    host, port = _split(f":{text.strip()}" if text.strip().isdigit() else text)
    if host and host != "localhost" and not _is_ip(host):
        raise ValueError(
            tr(
                "{text} is neither a port nor an IP address. Try {port}.",
                text=quote(text),
                port=str(PORT),
            )
        )
    return Address("127.0.0.1" if host == "localhost" else host, port)


def nearest(hosts: Iterable[str], own: Sequence[IPv4Interface]) -> str:
    """Of another computer's addresses, the likeliest to reach it from one that has ``own``."""

    def merit(host: str) -> tuple[bool, bool]:
        """It should not be ours too, as a container bridge's often is, but be on our network."""
        ip = ip_address(host)
        return all(ip != each.ip for each in own), any(ip in each.network for each in own)

    return max(hosts, key=merit)


def _split(text: str) -> Address:
    """The host, which may be empty, and the port."""
    typed = narrow(tidy(text)).strip().rpartition("://")[2].rstrip("/")
    if _is_ip(typed):
        return Address(typed)
    try:
        parts = urlsplit(f"//{typed}")
    except ValueError:
        raise _not_an_address(text) from None
    host = parts.hostname or ""
    named = re.fullmatch(r"[\w.-]{0,253}", host) and not re.fullmatch(r"[\d.]*\.[\d.]*", host)
    if parts.netloc != typed or "@" in typed or not (named or _is_ip(host)):
        raise _not_an_address(text)
    try:
        return Address(host, PORT if parts.port is None else parts.port)
    except ValueError:
        raise _not_a_port(text) from None


def _is_ip(text: str) -> bool:
    try:
        ip_address(text)
    except ValueError:
        return False
    return True


def _not_an_address(text: str) -> ValueError:
    return ValueError(
        tr("{text} is not an address. Type one such as 192.168.1.20.", text=quote(text))
    )


def _not_a_port(text: str) -> ValueError:
    return ValueError(tr("The port in {text} must be a number from 1 to 65535.", text=quote(text)))
