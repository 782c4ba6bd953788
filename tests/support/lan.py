"""Computers and switches made of Linux namespaces, with no way out to a real network.

A namespace has no name and lives as long as its keeper, a `cat` on a pipe. So two runs never collide,
and nothing is left behind even by a run that is killed.
"""

import contextlib
import itertools
import shutil
import subprocess

from tests.support.programs import ROOT

_SEARCH_PATH = "/usr/sbin:/usr/bin:/sbin:/bin"


class NoNamespaces(Exception):
    pass


def _tool(name):
    if path := shutil.which(name) or shutil.which(name, path=_SEARCH_PATH):
        return path
    raise NoNamespaces(f"{name} is not installed")


class Computer:
    """Its own adapters, firewall and mounts."""

    def __init__(self, cleanup):
        keep = [_tool("unshare"), "--net", "--mount", "sh", "-c", "echo ready && exec cat"]
        pipe = subprocess.PIPE
        keeper = cleanup.enter_context(subprocess.Popen(keep, stdin=pipe, stdout=pipe, stderr=pipe, text=True))
        # Until it says so, the keeper is still on the real network.
        if keeper.stdout.readline() != "ready\n":
            raise NoNamespaces(keeper.stderr.read().strip())
        self.pid = keeper.pid
        self.enter = [_tool("nsenter"), f"--target={self.pid}", "--net", "--mount", f"--wd={ROOT}"]
        self.ip("link set lo up")

    def run(self, tool, *arguments, text=None):
        command = [*self.enter, _tool(tool), *map(str, arguments)]
        done = subprocess.run(command, input=text, capture_output=True, text=True, timeout=60)
        if done.returncode and ("not supported" in done.stderr or "Unknown device type" in done.stderr):
            raise NoNamespaces(f"{tool}: {done.stderr.strip()}")
        assert done.returncode == 0, (command, done.stderr)
        return done.stdout

    def ip(self, *commands):
        self.run("ip", "-batch", "-", text="\n".join(commands))

    def firewall(self, *rules, hook="input"):
        """Replaces the nftables rules. With none, everything passes."""
        chain = "\n".join([f"type filter hook {hook} priority 0;", *rules])
        self.run("nft", "-f", "-", text=f"flush ruleset\ntable inet test {{\nchain gate {{\n{chain}\n}}\n}}\n")


class Lan(contextlib.ExitStack):
    """Raises `NoNamespaces` where they cannot be made."""

    def __init__(self):
        super().__init__()
        self._closet = None
        self._switches = set()
        self._cables = itertools.count()

    def computer(self, **adapters):
        """`eth0="192.168.7.2/24"`. Addresses that share their first three numbers share a switch.

        So do IPv6 addresses that are the same up to their `::`.
        """
        computer = Computer(self)
        self._closet = closet = self._closet or Computer(self)
        for name, address in adapters.items():
            network, ipv6, _ = address.partition("::")
            switch, cable = f"s{network if ipv6 else address.rpartition('.')[0]}", f"cable{next(self._cables)}"
            if switch not in self._switches:
                self._switches.add(switch)
                closet.ip(f"link add {switch} type bridge", f"link set {switch} up")
            closet.ip(
                f"link add {cable} type veth peer name {name} netns {computer.pid}",
                f"link set {cable} master {switch} up",
            )
            computer.ip(f"address add {address} dev {name} {'nodad' if ipv6 else ''}", f"link set {name} up")
        return computer
