"""What the QML of the table and of the story pane is given."""

from tabletop.widgets.qml_types import Record
from tabletop.widgets.quick import Face, LabelledFace


class WayIn(Record, frozen=True):
    qr: str = ""
    address: str = ""
    code: str = ""
    wifi_qr: str = ""
    wifi: str = ""  # its name


class Extra(Record, frozen=True):
    """A move that is seldom needed, as a small button beside the prompt."""

    move: str
    caption: str
    look: str = ""


class Reading(Record, frozen=True):
    """What a gauge shows. Without a caption there is no gauge."""

    caption: str = ""
    share: float = 0
    spoken: str = ""


class Clocks(Record, frozen=True):
    """In whole seconds."""

    turn: int = 0  # how long the speaker has taken
    vote: int = 0  # until the Council's vote closes, once someone has voted


class PileRow(Record, frozen=True):
    key: str
    art: str
    count: int
    spoken: str
    discards: bool = False


class Scene(Record, frozen=True):
    phase: str = ""
    role: str = "screen"
    mission: str = ""
    lord: str = ""
    silence: bool = False
    spoken: bool = False
    lit: int = -1  # the seat in the spotlight
    pleader_portrait: str = ""
    onlookers: str = ""
    prompt: str = ""
    invitation: WayIn = WayIn()
    in_force: tuple[str, ...] = ()
    action_cards: bool = False
    council: bool = False
    piles: tuple[PileRow, ...] = ()
    patience: Reading = Reading()
    poll: Reading = Reading()  # the Council's frowns, or its votes on a plea
    countdown: int = 0  # seconds to a turn
    # The big screen has none of the rest.
    urgent: bool = False
    presides: bool = False
    speaks: bool = False
    pleads: bool = False
    held: str = ""
    waiting: int = 0
    token: bool = False
    open: tuple[str, ...] = ()  # the moves and other offers that would be accepted
    table_target: bool = False
    can_tell: bool = False
    glare_level: int = 1
    applaudable: bool = False
    clapped: bool = False
    free_blame: bool = False
    must_concede: bool = False
    frowning: bool = False
    vote: str = ""
    reasons: tuple[str, ...] = ()  # that may follow a glare
    extras: tuple[Extra, ...] = ()


class SeatRow(Record, frozen=True):
    key: str
    name: str
    portrait: str
    you: bool
    dealt: bool
    glares: int
    pardons: int
    hints: int
    actions: int
    token: bool
    speaks: bool
    pleads: bool
    executed: bool
    owes: bool
    lost: bool
    tag: str
    status: str
    target: str
    spoken: str


class HintRow(Record, frozen=True):
    key: int
    face: Face
    rolled: bool
    waits: bool
    place: int
    fan: int
    ribbon: str
    free: bool


class ActionLook(Record, frozen=True):
    kind: str = ""
    title: str = ""
    line: str = ""
    skull: bool = False


class ActionRow(Record, frozen=True):
    key: str
    look: ActionLook
    place: int
    fan: int
    ready: bool
    spoken: str


class StageRow(Record, frozen=True):
    key: str
    player: str
    face: Face  # blank while it lies face down
    waits: bool
    own: bool


class Utterance(Record, frozen=True):
    heading: str = ""
    html: str = ""
    kind: str = ""
    by: str = ""
    claps: int = 0


class Answer(Record, frozen=True):
    place: int
    caption: str
    look: str
    face: Face


class Asking(Record, frozen=True):
    title: str = ""
    text: str = ""
    placeholder: str = ""
    suggestions: tuple[str, ...] = ()
    cautious: bool = False
    complaint: str = ""
    cards: tuple[Answer, ...] = ()
    buttons: tuple[Answer, ...] = ()


class PostRow(Record, frozen=True):
    kind: str
    heading: str
    html: str
    spoken: str
    footnote: str
    action: ActionLook  # that it spent or turned up
    level: int
    by_council: bool
    portrait: str
    cards: tuple[LabelledFace, ...]
    applaudable: bool
    claps: int
    clapped: bool
    has_menu: bool


class Panel(Record, frozen=True):
    picture: str
    title: str
    words: str


class Comic(Record, frozen=True):
    panels: tuple[Panel, ...] = ()
