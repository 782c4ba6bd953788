"""Where a table is, as people type or paste it."""

import ipaddress
import re
from dataclasses import dataclass
from urllib.parse import parse_qs, urlsplit

from tabletop.protocol import limits
from tabletop.protocol.discovery import USUAL_PORT
from tabletop.text import visible

_HOST_NAME = re.compile(r"[\w-]{1,63}(\.[\w-]{1,63})*\.?")


@dataclass(frozen=True, slots=True)
class Address:
    host: str
    port: int = USUAL_PORT
    code: str = ""  # a join link carries it

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def join_link(address: str, code: str) -> str:
    """The code is in the fragment, which a browser does not send."""
    return f"http://{address}/#code={code}"


def is_code(text: str) -> bool:
    return len(text) == limits.CODE_DIGITS and text.isascii() and text.isdigit()


def read_address(text: str) -> Address | None:
    text = visible(text)
    if _is_ip(text):
        return Address(text)
    # On a Russian keyboard the number pad types a comma.
    text = re.sub(r"^(\d+)[.,](\d+)[.,](\d+)[.,](\d+)", r"\1.\2.\3.\4", text)
    try:
        parts = urlsplit(text if "://" in text else f"//{text}")
        host, port = parts.hostname or "", parts.port
    except ValueError:
        return None
    looks_numeric = re.fullmatch(r"[\d.]+", host)
    if port == 0 or not (_is_ip(host) or (_HOST_NAME.fullmatch(host) and not looks_numeric)):
        return None
    code = parse_qs(parts.fragment or parts.query).get("code", [""])[0]
    return Address(host, port or USUAL_PORT, code if is_code(code) else "")


def _is_ip(text: str) -> bool:
    try:
        ipaddress.ip_address(text)
    except ValueError:
        return False
    # An IPv6 address may name its adapter, and `ipaddress` takes anything for that name.
    return re.fullmatch(r"[\w.-]*", text.partition("%")[2], re.ASCII) is not None
