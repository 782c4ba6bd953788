import socket

import pytest

from tabletop.net import discovery
from tabletop.net.adapters import LOOPBACK
from tests.support.network import lan, party  # noqa: F401


@pytest.fixture
def own_port(monkeypatch):
    """A discovery port that no other test and no running game shares."""
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.bind((LOOPBACK, 0))
        monkeypatch.setattr(discovery, "DISCOVERY_PORT", probe.getsockname()[1])
