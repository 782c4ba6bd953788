"""The phone page's own files, and the built-in art that it shows."""

import gzip
import hashlib
import re
from collections.abc import Mapping
from functools import cache, lru_cache
from http import HTTPStatus
from pathlib import Path

from tabletop.net.http import Request, Response
from tabletop.net.web_bundles import joined_script, joined_styles
from tabletop.palette import paint
from tabletop.resources import resource
from tabletop.wording.language import LANGUAGES

# Not `mimetypes`: on Windows it reads the registry, where scripts are often plain text, which no browser will run.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
    "connect-src 'self'{socket}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)
_PLAIN_HOST = re.compile(r"[A-Za-z0-9.-]+(:[0-9]+)?")
_TAKES_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(?![.0]*[1-9]))", re.IGNORECASE)
_EDITION = re.compile(r"/[0-9a-f]{16}(?=/)")
_OWN_ADDRESS = re.compile(rb'(?<=["`])(?=/(?:art/|fonts/|styles/|main\.mjs|too-old\.js))')

NOT_FOUND = Response(HTTPStatus.NOT_FOUND)


@cache
def _files() -> dict[str, bytes]:
    """By address. A request's path is only ever looked up here, never joined to a folder."""
    found = {"/": paint(resource("web", "index.html").read_text("utf-8"), languages=" ".join(LANGUAGES)).encode()}
    for prefix, folder in (("/", resource("web")), ("/art/", resource("art"))):
        for path in sorted(folder.rglob("*")):
            if path.suffix in (".js", ".mjs", ".css", ".svg", ".woff2"):
                body = paint(path.read_text("utf-8")).encode() if path.suffix == ".css" else path.read_bytes()
                found[prefix + path.relative_to(folder).as_posix()] = body
    return found


@cache
def _edition() -> tuple[str, dict[str, bytes]]:
    """The page, and all that it loads under the hash of it all: those addresses never give anything else."""

    def read(name: str) -> str:
        return _files()[f"/{name}"].decode().replace("\r\n", "\n")

    files = _files() | {
        "/main.mjs": joined_script("main.mjs", read).encode(),
        "/styles/page.css": joined_styles("styles/page.css", read).encode(),
    }
    prefix = "/" + hashlib.sha256(b"".join(path.encode() + body for path, body in files.items())).hexdigest()[:16]
    for path in ("/", "/main.mjs", "/styles/page.css"):
        files[path] = _OWN_ADDRESS.sub(prefix.encode(), files[path])
    return prefix, files


def file_response(request: Request, path: Path | None, headers: Mapping[str, str]) -> Response:
    if path is None or not path.is_file():
        return NOT_FOUND
    return sparing(request, Response(body=path.read_bytes(), content_type=_TYPES[path.suffix], headers=headers))


def page_file(request: Request) -> Response:
    """The first one reads the disk."""
    prefix, edition = _edition()
    asked = found[0] if (found := _EDITION.match(request.path)) else ""
    path = request.path.removeprefix(asked)
    # A page that has stayed open through an upgrade still gets its art, but may not keep it.
    if (body := (edition if asked or path == "/" else _files()).get(path)) is None or (asked and path == "/"):
        return NOT_FOUND
    host = request.headers.get("host", "")
    # Before version 15.4, Safari does not count the page's own WebSocket as 'self'.
    policy = _POLICY.format(socket=f" ws://{host}" if _PLAIN_HOST.fullmatch(host) else "")
    caching = "max-age=31536000, immutable" if asked == prefix else "no-cache"
    headers = {"Content-Security-Policy": policy, "Cache-Control": caching}
    return sparing(request, Response(body=body, content_type=_TYPES[Path(path).suffix or ".html"], headers=headers))


def sparing(request: Request, response: Response) -> Response:
    """Nothing if the browser has it already, and compressed if it takes that."""
    body, headers = response.body, dict(response.headers)
    if response.content_type.startswith(("text/", "image/svg", "application/json")):
        headers["Vary"] = ", ".join(filter(None, (headers.get("Vary"), "Accept-Encoding")))
        if _TAKES_GZIP.search(request.headers.get("accept-encoding", "")):
            body, headers["Content-Encoding"] = _compressed(body), "gzip"
    headers["ETag"] = f'"{hashlib.sha256(body).hexdigest()[:32]}"'
    if request.headers.get("if-none-match") == headers["ETag"]:
        return Response(HTTPStatus.NOT_MODIFIED, b"", response.content_type, headers)
    return Response(response.status, body, response.content_type, headers)


@lru_cache(maxsize=256)
def _compressed(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=6, mtime=0)
