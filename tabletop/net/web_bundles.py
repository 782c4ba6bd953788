"""The page's modules as one script, and its sheets as one: on a slow link each request costs more than its bytes."""

import posixpath
import re
from collections.abc import Callable

Read = Callable[[str], str]
"""The text of a file of the page, by its path from the page's folder."""

_IMPORT = re.compile(r'^import (?:(\{[^}]*\})|\* as (\w+)) from "([^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:function|const|class) (\w+))", re.MULTILINE)
_NOT_CODE = re.compile(r"^ *(?://.*\n|/\*(?:[^*]|\*(?!/))*\*/\n|\n)|^ +", re.MULTILINE)  # a sixth of the bytes sent
_SHEET = re.compile(r'^@import "([^"]+)";', re.MULTILINE)


def _beside(file: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(file), path))


def joined_script(main: str, read: Read) -> str:
    """Each module runs in a function of its own, in the order in which a browser would run them.

    So there can be no circle of imports, no other form of `import` or `export` than the two patterns know, and no
    string of several lines.
    """
    parts: dict[str, str] = {}

    def add(name: str) -> None:
        def taken(found: re.Match[str]) -> str:
            if (other := _beside(name, found[3])) not in parts:
                add(other)
            return f'const {found[1] or found[2]} = modules["{other}"];'

        text = _IMPORT.sub(taken, _NOT_CODE.sub("", read(name)))
        exports = ", ".join(_EXPORT.findall(text))
        parts[name] = f'modules["{name}"] = (() => {{ {_EXPORT.sub("", text)}return {{ {exports} }};\n}})();\n'

    add(main)
    return "export const modules = {};\n" + "".join(parts.values())


def joined_styles(main: str, read: Read) -> str:
    return _NOT_CODE.sub("", _SHEET.sub(lambda found: read(_beside(main, found[1])), read(main)))
