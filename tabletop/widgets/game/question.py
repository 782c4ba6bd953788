"""A question put to the player on the table itself, which blocks nothing while it waits."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from tabletop.widgets.quick import Face


@dataclass(frozen=True)
class Choice:
    caption: str
    action: Callable[[str], object]  # given the words in the field
    look: str = ""
    face: Face | None = None  # shown as this card


@dataclass
class Question:
    title: str
    choices: Sequence[Choice]
    text: str = ""
    topic: str = ""  # with a topic it has a field, whose words are kept until they are accepted
    placeholder: str = ""
    suggestions: Sequence[str] = field(default_factory=tuple)
    cautious: bool = False  # the keyboard starts on Cancel
    expired: Callable[[], str | None] = lambda: None  # why it can no longer be answered
    complaint: str = ""
    busy: bool = False
