"""The phone page's own files, and the built-in art that it shows."""

import hashlib
import re
from collections.abc import Mapping
from functools import cache
from http import HTTPStatus
from pathlib import Path

from tabletop.net.http import Request, Response
from tabletop.palette import paint
from tabletop.resources import resource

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

NOT_FOUND = Response(HTTPStatus.NOT_FOUND)


@cache
def _files() -> dict[str, Path]:
    """Every address that is served. A request's path is only ever looked up here, never joined to a folder."""
    found = {"/": resource("web", "index.html")}
    for prefix, folder in (("/", resource("web")), ("/art/", resource("art"))):
        for path in folder.rglob("*"):
            if path.suffix in (".js", ".mjs", ".css", ".svg", ".woff2"):
                found[prefix + path.relative_to(folder).as_posix()] = path
    return found


def file_response(path: Path | None, headers: Mapping[str, str]) -> Response:
    if path is None or not path.is_file():
        return NOT_FOUND
    body = paint(path.read_text("utf-8")).encode() if path.suffix in (".html", ".css") else path.read_bytes()
    return Response(body=body, content_type=_TYPES[path.suffix], headers=headers)


def page_file(request: Request) -> Response:
    """Reads the disk."""
    host = request.headers.get("host", "")
    # Before version 15.4, Safari does not count the page's own WebSocket as 'self'.
    policy = _POLICY.format(socket=f" ws://{host}" if _PLAIN_HOST.fullmatch(host) else "")
    caching = "max-age=3600" if request.path.startswith(("/art/", "/fonts/")) else "no-cache"
    headers = {"Content-Security-Policy": policy, "Cache-Control": caching}
    return unless_cached(request, file_response(_files().get(request.path), headers))


def unless_cached(request: Request, response: Response) -> Response:
    """A waking phone reloads the page, and need not fetch again what it has."""
    if response.status is not HTTPStatus.OK:
        return response
    tag = f'"{hashlib.sha256(response.body).hexdigest()[:32]}"'
    headers = {**response.headers, "ETag": tag}
    if request.headers.get("if-none-match") == tag:
        return Response(HTTPStatus.NOT_MODIFIED, b"", response.content_type, headers)
    return Response(response.status, response.body, response.content_type, headers)
