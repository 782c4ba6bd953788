"""How a player means to come to a table. Light to import, so that the window can make one at once."""

from dataclasses import dataclass

from tabletop.protocol.address import Address
from tabletop.protocol.discovery import USUAL_PORT
from tabletop.rules.moves import Mode

USUAL_PACE = 3.0  # seconds that a bot thinks


@dataclass(frozen=True, kw_only=True)
class _Options:
    name: str = ""
    portrait: int | None = None
    code: str = ""
    bot: bool = False  # a bot plays this seat
    pace: float = USUAL_PACE


@dataclass(frozen=True, kw_only=True)
class HostOptions(_Options):
    port: int | None = None  # the usual one, or a resumed table's own
    mode: Mode | None = None
    bots: int = 0
    decks: tuple[str, ...] = ()
    # None leaves each of these as the table has it.
    rules: str | None = None
    length: str | None = None
    hand: int | None = None
    swap: bool | None = None
    patience: int | None = None
    fresh: bool | None = None
    countdown: int | None = None
    council: bool | None = None
    resume: bool = False
    place: int = 0  # the one to resume, or else the latest
    practice: bool = False  # opens no port
    as_goblin: bool = False  # a bot is the Dark Lord

    @property
    def house(self) -> dict[str, int]:
        names = ("hand", "swap", "patience", "fresh", "countdown", "council")
        return {name: value for name in names if (value := getattr(self, name)) is not None}

    def port_to_try(self, saved: int) -> int:
        return (saved or USUAL_PORT) if self.port is None else self.port


@dataclass(frozen=True, kw_only=True)
class JoinOptions(_Options):
    addresses: tuple[Address, ...]
    watch: bool = False
    table: str = ""  # to return to this table wherever it now is, and wait for it if need be


LaunchOptions = HostOptions | JoinOptions
