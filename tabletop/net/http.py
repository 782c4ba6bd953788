"""Just enough HTTP for a phone's browser: one GET for each connection."""

import email.parser
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from http import HTTPStatus
from urllib.parse import parse_qsl, unquote, urlsplit

END_OF_HEAD = b"\r\n\r\n"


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
        lines = [f"HTTP/1.1 {self.status.value} {self.status.phrase}", *(f"{k}: {v}" for k, v in headers.items())]
        return "\r\n".join(lines).encode("latin-1") + END_OF_HEAD


Site = Callable[[Request, Callable[[Response], None]], None]
"""Answers a request by calling its second argument once, now or later, on the same thread."""


def read_request(head: bytes) -> Request | None:
    line, _, rest = head.decode("latin-1").partition("\r\n")
    try:
        method, target, version = line.split(" ")
        url = urlsplit(target)
    except ValueError:
        return None
    if not version.startswith("HTTP/1."):
        return None
    headers = {name.lower(): str(value).strip() for name, value in email.parser.HeaderParser().parsestr(rest).items()}
    return Request(method, unquote(url.path), dict(parse_qsl(url.query)), headers)
