"""A bot Dark Lord throws a post's words back at its teller, so hiding the post must hide those lines too."""

import re

from tabletop.host.ports import Journal
from tabletop.protocol.journal import Entry
from tabletop.rules.events import Moved, Worded
from tabletop.rules.moves import LORD_MOVES
from tabletop.text import plain

_QUOTED = re.compile(r"[“«]…?(.+?)…?[”»]")
_ENTRIES_LOOKED_AT = 200  # he answers only the latest story or plea


def quotations_of(post: int, journal: Journal) -> list[int]:
    """The later entries in which he quotes it."""
    entries = journal.entries(post - 1, _ENTRIES_LOOKED_AT)
    said = [text for entry in entries if entry.n == post for text in _wordings(entry)]
    his = (
        e for e in entries if e.n > post and isinstance(e.lead, Moved) and e.lead.kind in LORD_MOVES and e.lead.versions
    )
    return [e.n for e in his if any(q in text for line in _wordings(e) for q in _QUOTED.findall(line) for text in said)]


def _wordings(entry: Entry) -> list[str]:
    texts = (entry.lead.text, *entry.lead.versions.values()) if isinstance(entry.lead, Worded) else ()
    return [" ".join(plain(text).split()) for text in texts]
