"""The order in which a table shows its addresses. The first goes into the QR code."""

from tabletop.net import adapters


class ShownAddresses:
    def __init__(self) -> None:
        self._proven: set[str] = set()
        self._chosen = ""

    def in_order(self) -> list[str]:
        """The host's own choice, then those by which a guest has come, then the likeliest."""
        ranked = sorted(adapters.own_addresses(), key=lambda address: address not in self._proven)
        first = ranked.index(self._chosen) if self._chosen in ranked else 0
        return ranked[first:] + ranked[:first]

    def flip(self) -> None:
        ranked = self.in_order()
        self._chosen = ranked[1 % len(ranked)]

    def note_arrival(self, at: str, guest: str) -> bool:
        """Whether it is news. A browser on this very computer proves nothing."""
        news = at not in self._proven and guest != at and not guest.startswith("127.")
        if news:
            self._proven.add(at)
        return news
