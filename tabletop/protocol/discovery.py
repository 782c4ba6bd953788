"""The two datagrams by which guests find tables."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from tabletop.protocol import limits
from tabletop.protocol.replies import TableId
from tabletop.rules.events import Count
from tabletop.text import one_line

USUAL_PORT = 47713
DISCOVERY_PORT = 47712


class Question(Struct, tag_field="type", tag="yes-dark-lord?"):
    pass


class Answer(Struct, tag_field="type", tag="yes-dark-lord!"):
    protocol: Count
    table: TableId
    name: str
    heads: Count
    port: Annotated[int, Meta(ge=1, le=65535)]

    def __post_init__(self) -> None:
        self.name = one_line(self.name)[: limits.NAME]


_decoder: msgspec.json.Decoder[Question | Answer] = msgspec.json.Decoder(Question | Answer)

# Padded to an answer's size, so that a forged sender gains nothing by asking.
QUESTION = msgspec.json.encode(Question()).ljust(256)


def read_datagram(data: bytes) -> Question | Answer | None:
    if len(data) > limits.BYTES_IN_A_DATAGRAM:
        return None
    try:
        message = _decoder.decode(data)
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        return None
    return None if isinstance(message, Question) and len(data) < len(QUESTION) else message
