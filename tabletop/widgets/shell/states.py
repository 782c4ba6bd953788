"""Where the main window can be, and what takes it from one state to the next."""

from enum import Enum, auto


class Page(Enum):
    NONE = auto()
    HOME = auto()
    JOIN = auto()
    GAME = auto()
    ROOM = auto()  # the card room, the deck editor or the chronicle


class State(Enum):
    """The page that is shown, and whether there is a session with a table."""

    STARTING = Page.NONE, False
    DEALING = Page.NONE, True  # practice from the command line
    HOME = Page.HOME, False
    OPENING = Page.HOME, True  # a table of one's own, or the way back to a seat
    JOINING = Page.JOIN, False
    CONNECTING = Page.JOIN, True
    BROWSING = Page.ROOM, False
    PLAYING = Page.GAME, True
    CLOSED = None, False  # the last page stays, unseen

    def __init__(self, page: Page | None, has_session: bool) -> None:
        self.page, self.has_session = page, has_session


class Trigger(Enum):
    LEAVE = auto()
    JOIN = auto()
    BROWSE = auto()
    CONNECT = auto()
    SEATED = auto()
    TURNED_AWAY = auto()
    RESTYLE = auto()
    CLOSE = auto()


S, T = State, Trigger
_ANYWHERE = {T.LEAVE: S.HOME, T.JOIN: S.JOINING, T.CLOSE: S.CLOSED}
_TRANSITIONS: dict[State, dict[Trigger, State]] = {
    S.STARTING: _ANYWHERE | {T.CONNECT: S.DEALING},
    S.DEALING: _ANYWHERE | {T.SEATED: S.PLAYING, T.TURNED_AWAY: S.HOME},
    S.HOME: _ANYWHERE | {T.CONNECT: S.OPENING, T.BROWSE: S.BROWSING, T.RESTYLE: S.HOME},
    S.OPENING: _ANYWHERE | {T.CONNECT: S.OPENING, T.SEATED: S.PLAYING, T.TURNED_AWAY: S.HOME, T.RESTYLE: S.OPENING},
    S.JOINING: _ANYWHERE | {T.CONNECT: S.CONNECTING, T.BROWSE: S.BROWSING, T.RESTYLE: S.JOINING},
    S.BROWSING: _ANYWHERE | {T.BROWSE: S.BROWSING, T.RESTYLE: S.BROWSING},
    S.CONNECTING: _ANYWHERE | {T.SEATED: S.PLAYING, T.TURNED_AWAY: S.JOINING, T.RESTYLE: S.JOINING},
    # Someone who is turned away stays to read the story, under a banner.
    S.PLAYING: _ANYWHERE | {T.RESTYLE: S.PLAYING},
    S.CLOSED: {},
}


def next_state(state: State, trigger: Trigger) -> State | None:
    """None where the trigger means nothing."""
    return _TRANSITIONS[state].get(trigger)
