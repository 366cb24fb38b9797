"""Which networks this computer is on, and whether Recess may use them."""

import os
from ipaddress import IPv4Interface

from PyQt5.QtNetwork import QAbstractSocket, QNetworkInterface

from models.battleship.remote.address import Address
from models.words import tr_noop

CONFINED = tr_noop("RECESS_LOOPBACK is set, so Recess keeps to this computer. Use 127.0.0.1.")


def confined() -> bool:
    """Whether the environment keeps network play to this computer."""
    return bool(os.environ.get("RECESS_LOOPBACK"))


def allowed(address: Address) -> bool:
    """Whether we may listen on this address, or call it."""
    return address.loopback or not confined()


def own_interfaces() -> list[IPv4Interface]:
    """The addresses at which other computers may be able to reach this one."""
    return [
        IPv4Interface((entry.ip().toString(), entry.prefixLength()))
        for interface in QNetworkInterface.allInterfaces()
        if interface.flags() & QNetworkInterface.IsUp
        for entry in interface.addressEntries()
        if entry.ip().protocol() == QAbstractSocket.IPv4Protocol
        and entry.prefixLength() >= 0
        and not entry.ip().isLoopback()
    ]


def reached_at(bound: Address) -> list[Address]:
    """The addresses that lead to a host that listens on this one."""
    if bound.host not in ("", "0.0.0.0", "::"):
        return [bound]
    hosts = [str(interface.ip) for interface in own_interfaces()] or ["127.0.0.1"]
    return [Address(host, bound.port) for host in hosts]
