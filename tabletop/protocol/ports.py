"""What both ends of a conversation need from the world outside."""

from collections.abc import Callable
from typing import Protocol


class Link(Protocol):
    """One end of a connection. Nothing done to it calls back before it returns."""

    def send(self, message: str) -> None: ...

    def close(self) -> None: ...

    def flush(self) -> None:
        """Send now what would wait for the event loop."""

    def unsent(self) -> int:
        """Bytes that the other end has not taken yet."""


class Clock(Protocol):
    def now(self) -> float:
        """Seconds that never run backwards."""

    def date(self) -> float:
        """Seconds since 1970."""

    def later(self, seconds: float, action: Callable[[], None]) -> None: ...
