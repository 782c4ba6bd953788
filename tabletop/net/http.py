"""Just enough HTTP for a phone's browser: one GET for each connection."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from http import HTTPStatus
from urllib.parse import parse_qsl, unquote, urlsplit

import h11

from tabletop.protocol import limits


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    query: Mapping[str, str]
    headers: Mapping[str, str]  # names in lower case

    @property
    def wants_websocket(self) -> bool:
        return self.headers.get("upgrade", "").lower() == "websocket"

    @property
    def is_foreign(self) -> bool:
        """Whether a page from some other site is asking. Programs send no Origin."""
        origin = self.headers.get("origin", "")
        return bool(origin) and origin.lower() != f"http://{self.headers.get('host', '')}".lower()


@dataclass(frozen=True)
class Response:
    status: HTTPStatus = HTTPStatus.OK
    body: bytes = b""
    content_type: str = "text/plain; charset=utf-8"
    headers: Mapping[str, str] = field(default_factory=dict)

    def head(self) -> bytes:
        headers = {
            "Content-Type": self.content_type,
            "Content-Length": str(len(self.body)),
            "Content-Security-Policy": "default-src 'none'",
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
            "Cache-Control": "no-cache",
            "Connection": "close",
            **self.headers,
        }
        head = h11.Response(status_code=self.status, reason=self.status.phrase, headers=list(headers.items()))
        return h11.Connection(h11.SERVER).send(head)


Site = Callable[[Request, Callable[[Response], None]], None]
"""Answers a request by calling its second argument once, now or later, on the same thread."""


def read_request(data: bytes) -> Request | HTTPStatus | None:
    """From all that has come so far: the request, the status that refuses it, or None if more must come."""
    parser = h11.Connection(h11.SERVER, max_incomplete_event_size=limits.HTTP_HEADER_BYTES - 1)
    # Read as 1.0, where Host is optional: programs have always been free to leave it out.
    parser.receive_data(data.replace(b" HTTP/1.1\r\n", b" HTTP/1.0\r\n", 1))
    try:
        if not data or not isinstance(head := parser.next_event(), h11.Request):
            return None
        url = urlsplit(head.target.decode())
    except h11.RemoteProtocolError as error:
        return HTTPStatus(error.error_status_hint)
    except ValueError:
        return HTTPStatus.BAD_REQUEST
    if not head.http_version.startswith(b"1."):
        return HTTPStatus.BAD_REQUEST
    headers = {name.decode(): value.decode("latin-1") for name, value in head.headers}
    return Request(head.method.decode(), unquote(url.path), dict(parse_qsl(url.query)), headers)
