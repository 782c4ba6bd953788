"""Messages to and from JSON. Whatever the peer sends, only `Malformed` is raised."""

import hashlib
import json
import re
from collections.abc import Sequence
from typing import Generic, TypeVar, get_args

import msgspec

from tabletop.protocol.cards import Card
from tabletop.protocol.journal import decode
from tabletop.protocol.replies import ToGuest
from tabletop.protocol.requests import ToHost
from tabletop.rules.events import Id
from tabletop.text import encodable

M = TypeVar("M")

_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]|[\ud800-\udfff]")


class Malformed(Exception):
    """The peer sent something that is not a message."""


class Unknown(msgspec.Struct):
    """A message from a later version of the protocol."""

    type: str
    id: Id = ""


class _Reader(Generic[M]):
    def __init__(self, decoder: msgspec.json.Decoder[M]) -> None:
        self._decoder = decoder
        self._known = {kind.__struct_config__.tag for kind in get_args(decoder.type)}

    def __call__(self, data: str) -> M | Unknown:
        try:
            # A browser writes half an emoji as an escape, which msgspec would refuse along with the whole post.
            if _SURROGATE.search(data):
                data = encodable(json.dumps(json.loads(data), ensure_ascii=False))
            try:
                return decode(self._decoder, data)
            except msgspec.ValidationError:
                unknown = msgspec.json.decode(data, type=Unknown)
                if unknown.type in self._known:
                    raise
                return unknown
        except (msgspec.DecodeError, RecursionError, ValueError) as error:
            raise Malformed(type(error).__name__) from None  # its text might quote a secret


read_from_guest: _Reader[ToHost] = _Reader(msgspec.json.Decoder(ToHost))
read_from_host: _Reader[ToGuest] = _Reader(msgspec.json.Decoder(ToGuest))

_encoder = msgspec.json.Encoder()


def write(message: msgspec.Struct) -> str:
    return _encoder.encode(message).decode()


def size(value: object) -> int:
    return len(_encoder.encode(value))


def deck_hash(cards: Sequence[Card]) -> str:
    return hashlib.sha256(_encoder.encode(cards)).hexdigest()
