"""A connection inside one program, for the host's own seat and its bots."""

from collections.abc import Callable

from tabletop.client.guest import Guest
from tabletop.host.host import Host
from tabletop.protocol.ports import Clock


class _Pipe:
    def __init__(self, clock: Clock, deliver: Callable[[str], None], hang_up: Callable[[], None]) -> None:
        self._clock, self._deliver, self._hang_up = clock, deliver, hang_up

    def send(self, message: str) -> None:
        self._clock.later(0, lambda: self._deliver(message))

    def close(self) -> None:
        self._clock.later(0, self._hang_up)

    def flush(self) -> None:
        pass

    def unsent(self) -> int:
        return 0


def link_locally(guest: Guest, host: Host, clock: Clock, bot_for: str = "") -> None:
    """Without `bot_for`, the guest is the host's own seat and has the host's powers."""
    connection = host.connect(_Pipe(clock, guest.receive, lambda: None), host=not bot_for, bot_for=bot_for)
    guest.linked(
        _Pipe(clock, lambda data: host.receive(connection, data), lambda: host.disconnect(connection)), local=True
    )
