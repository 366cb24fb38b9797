"""Computers that are network namespaces of our own, so that nothing reaches a real network."""

import json
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from tests.app.desktops.desk import Desk

ROOT = Path(__file__).parents[3]


def _can_make_namespaces():
    tools = all(map(shutil.which, ("unshare", "nsenter", "ip", "Xvfb", "xdotool")))
    return (
        tools
        and not subprocess.run(
            ["unshare", "-n", "true"], capture_output=True, check=False
        ).returncode
    )


needs_namespaces = pytest.mark.skipif(
    not _can_make_namespaces(), reason="needs root on Linux, with iproute2, Xvfb and xdotool"
)


class Computer(Desk):
    """A display, and a network with nothing on it but loopback."""

    def __init__(self, qtbot, home):
        super().__init__(qtbot, home)
        script = "ip link set lo up && echo up && exec sleep infinity"
        holder = self.start("unshare", "-n", "sh", "-c", script, stdout=subprocess.PIPE)
        assert holder.stdout.readline() == b"up\n"
        self.id = str(holder.pid)
        self.inside = ("nsenter", "-t", self.id, "-n")

    def ip(self, words):
        return self.run(*self.inside, "ip", *words.split())

    def wire_to(self, other):
        self.ip(f"link add lan type veth peer name lan netns {other.id}")
        for number, computer in enumerate((self, other), 1):
            computer.ip(f"address add 192.0.2.{number}/24 dev lan")
            computer.ip("link set lan up")
        # The kernel takes up to a second to say so, and Qt lists no interface until it has.
        self.until(lambda: all("state UP" in each.ip("link show lan") for each in (self, other)))

    def recess(self, name):
        command = (*self.inside, sys.executable, "-m", "tests.app.network.puppet", self.home, name)
        environment = self.environment | {"RECESS_LOOPBACK": ""}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        process = self.enter_context(subprocess.Popen(command, env=environment, cwd=ROOT, **pipes))
        self.callback(process.kill)
        strings = Strings(process)
        strings.until_told("")
        return strings


class Strings:
    """Calling a method here calls the one of that name on the puppet."""

    def __init__(self, process):
        self.process = process

    def __getattr__(self, deed):
        return partial(self._order, deed)

    def _order(self, *words):
        self.process.stdin.write(json.dumps(words).encode() + b"\n")
        self.process.stdin.flush()
        return json.loads(self.process.stdout.readline())
