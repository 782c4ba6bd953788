"""The page uses nothing that iOS 15.0 or Chrome 100 lacks. The lists follow MDN's compatibility tables.

They hold what would break the page. What an old browser can do without, such as `accent-color`, is not listed.
"""

import re

import pytest

from tabletop.resources import resource

# Each pattern, and what to write in its place.
STYLES = {
    r":has\(": "a class, through `marks`",
    r"@container|container(-type|-name)?:|\dcq(w|h|i|b|min|max)\b": "`measured` in device.mjs",
    r"\d[dsl]v(w|h|i|b|min|max)\b": "var(--height)",
    r"\dr?lh\b": "em",
    r"(?<![\w-])(rotate|scale|translate):": "transform",
    r"(align|justify|place)-(items|self|content): *(safe|start|end)\b": "flex-start, flex-end or center",
    r"overflow(-[xy])?: *clip": "hidden",
    r"overflow-wrap: *anywhere": "break-word",
    r"\b(color-mix|light-dark|(ok)?l(ab|ch)|hwb)\(|\(from ": "rgb(var(--NAME-rgb) / 50%)",
    r"(?<![\w-])(round|mod|rem|abs|sign|sin|cos|pow|sqrt|linear|anchor)\(": "calc, min or max",
    r"@media[^{]*([<>]|\bor\b)": "min-width, max-width and commas",
    r"&|@(layer|property|scope|starting-style)\b": "plain rules",
    r"(?<![\w-])(contain|content-visibility|field-sizing|anchor-name|position-area):|subgrid": "flex or grid",
    r"::backdrop|:(dir\(|modal|open|popover-open|user-(in)?valid)|:nth-[\w-]+\([^)]* of ": "a class or an attribute",
    r",[^{};]*:focus-visible|:focus-visible[^{};]*,": "a rule of its own, since an unknown selector voids its list",
}
PREFIXED = ("appearance", "backdrop-filter", "hyphens", "mask", "mask-image", "user-select")
SCRIPTS = {
    r"\.(at|findLast|findLastIndex|toReversed|toSorted|toSpliced|with|(is|to)WellFormed)\(": "ES2021",
    r"Object\.(hasOwn|groupBy)|Map\.groupBy|withResolvers|Intl\.Segmenter|\(\?<[=!]": "ES2021",
    r"\.(showModal|requestSubmit|checkVisibility|startViewTransition|(show|hide|toggle)Popover)\(": "device.mjs",
    r"\b(structuredClone|BroadcastChannel|OffscreenCanvas|CloseWatcher|reportError)\b": "something older",
    r"AbortSignal\.(timeout|any)|URL\.(parse|canParse)|\b(inert|popover)[:,]|\.inert\b|scrollend": "something older",
    r"\.(randomUUID|subtle)[(.]|navigator\.(clipboard|share|wakeLock|storage|locks)\b": "what plain HTTP has",
}


def too_new(name, text):
    text = re.sub(r"/\*.*?\*/|(?<![:\w])// [^\n]*", "", text, flags=re.S)
    if name.endswith(".css"):
        # A declaration is safe straight after another of the same property, which an old browser keeps.
        text = re.sub(r"(?<![\w-])(?:-webkit-)?([\w-]+):[^;{}]+;\s*\1:[^;{}]+", lambda m: m[0].split(";")[0], text)
        rules = STYLES | {rf"(?<![\w-]){each}:": f"-webkit-{each} before it" for each in PREFIXED}
    else:
        text = re.sub(r"if \((\w+\.\w+)\) \1\(", "", text)  # it has looked first
        rules = SCRIPTS
    return [f"{name}: {found[0]!r}: use {way}" for rule, way in rules.items() for found in re.finditer(rule, text)]


def test_the_page_uses_nothing_too_new():
    files = [path for path in resource("web").rglob("*") if path.suffix in (".css", ".mjs")]
    assert files and [fault for path in files for fault in too_new(path.name, path.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    ("name", "planted"),
    [
        ("a.css", ".board:has(.hand) { color: red; }"),
        ("a.css", ".held { --card: min(31cqw, 9px); }"),
        ("a.css", ".page { height: 100dvh; }"),
        ("a.css", ".held { top: 0; rotate: 2deg; }"),
        ("a.css", ".door { mask: none; }"),
        ("a.css", "@media (width < 355px) { a { top: 0; } }"),
        ("a.css", "a:hover, a:focus-visible { top: 0; }"),
        ("a.mjs", "posts.at(-1);"),
        ("a.mjs", "dialog.showModal();"),
        ("a.mjs", "text.split(/(?<=a)/);"),
    ],
)
def test_a_planted_one_is_found(name, planted):
    assert len(too_new(name, planted)) == 1
