"""A story as one HTML file that runs nothing and fetches nothing."""

import base64
from collections.abc import Sequence
from contextlib import suppress
from html import escape
from pathlib import Path

from tabletop import __version__
from tabletop.chronicle import diagram
from tabletop.chronicle.evening_document import EveningDocument, Honour
from tabletop.chronicle.line import Hint
from tabletop.chronicle.story_document import INKS, Captions, Culprit, Passage, StoryDocument, applauded
from tabletop.palette import paint
from tabletop.resources import art_file, resource
from tabletop.text import as_html, one_line
from tabletop.typefaces import DISPLAY, TEXT
from tabletop.wording.language import language

_TYPES = {".svg": "image/svg+xml", ".jpg": "image/jpeg", ".png": "image/png", ".webp": "image/webp"}
_FONTS = {  # the phone page's, which are cut down to a tenth of their size
    "display": (DISPLAY, "400", "normal"),
    "display-bold": (DISPLAY, "700", "normal"),
    "display-italic": (DISPLAY, "400", "italic"),
    "text": (TEXT, "400", "normal"),
    "text-bold": (TEXT, "700", "normal"),
}
_POLICY = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'"


def as_page(document: StoryDocument | EveningDocument) -> bytes:
    page = _Page()
    return (page.round(document) if isinstance(document, StoryDocument) else page.evening(document)).encode()


class _Page:
    def __init__(self) -> None:
        self._captions = Captions()
        self._pictures: dict[Path | bytes, int] = {}

    def round(self, document: StoryDocument) -> str:
        captions = self._captions
        hall = _section(captions.hall, self._hall(captions.shame_columns, document.hall))
        header = _header(self._crest(document.crest), "h1", document.mission, *document.credits)
        return self._file(one_line(document.mission), [header, "<main>", *self._story(document), hall, "</main>"])

    def evening(self, evening: EveningDocument) -> str:
        captions = self._captions
        links = "".join(
            f'<li><a href="#round-{at}"><b>{escape(story.name)}</b> {escape(story.short_mission)}</a>'
            f"<small>{escape(story.ending)}</small></li>"
            for at, story in enumerate(evening.rounds, 1)
        )
        top = "".join(f'<div class="best">{self._passage(line, face_up=True)}</div>' for line in evening.top)
        body = [
            _header(self._crest(evening.rounds[0].crest), "h1", evening.title, evening.byline, evening.cast),
            "<main>",
            _section(captions.awards, self._awards(evening.awards)),
            _section(captions.standings, self._hall(captions.standings_columns, evening.standings)),
            _section(captions.top, top or f'<p class="remark">{escape(captions.no_applause)}</p>'),
            _section(captions.rounds, f"<nav><ol>{links}</ol></nav>"),
            "</main>",
        ]
        for at, story in enumerate(evening.rounds, 1):
            header = _header("", "h2", story.mission, *story.credits)
            body += [f'<div id="round-{at}">{header}<div class="sheet">', *self._story(story), "</div></div>"]
        return self._file(f"{evening.title} · {evening.byline}", body)

    def _crest(self, judge: Path) -> str:
        title = self._picture(art_file(f"title-{language()}"), "game", self._captions.game)
        return title + self._picture(judge, "crest")

    def _awards(self, awards: Sequence[Honour]) -> str:
        podiums = "".join(
            f"<li><div>{self._picture(award.portrait, 'winner')}{self._picture(award.trophy, 'trophy')}</div>"
            f"<b>{escape(award.title)}</b><h3>{escape(award.name)}</h3><small>{escape(award.citation)}</small></li>"
            for award in awards
        )
        return podiums and f'<ul class="awards">{podiums}</ul>'

    def _story(self, document: StoryDocument) -> list[str]:
        captions, scene = self._captions, document.scene
        return [
            _section(captions.story, "\n".join(map(self._passage, document.story))),
            f'<section class="ending" style="--shape:{scene.shape:.3f}">{self._picture(scene.svg, "scene")}',
            f'<h2>{escape(document.ending)}</h2><p class="remark">{escape(scene.caption)}</p></section>',
            _section(captions.best, f'<div class="best">{self._passage(document.best)}</div>' if document.best else ""),
            _section(captions.blames, self._diagram(document.diagram, document.blames) if document.diagram else ""),
        ]

    def _file(self, title: str, body: list[str]) -> str:
        head = [
            f'<!DOCTYPE html><html lang="{language()}"><head><meta charset="utf-8">',
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f'<meta name="generator" content="tabletop {__version__}"><link rel="icon" href="data:,">',
            f"<title>{escape(title)} · {escape(self._captions.game)}</title>",
            f"<style>{self._style()}</style></head><body>",
        ]
        return "\n".join([*head, *body, "</body></html>\n"])

    def _style(self) -> str:
        rules = [paint(resource("chronicle.css").read_text(encoding="utf-8"))]
        rules += (f".{look}{{--paper:{i.paper};--heading:{i.heading};--words:{i.words}}}" for look, i in INKS.items())
        for file, (family, weight, style) in _FONTS.items():
            source = _data_url("font/woff2", resource("web", "fonts", f"{file}.woff2").read_bytes())
            rules.append(f'@font-face{{font-family:"{family}";font-weight:{weight};font-style:{style};src:{source}}}')
        for picture, number in self._pictures.items():
            with suppress(OSError):  # the card keeps its words
                kind, data = (".svg", picture) if isinstance(picture, bytes) else (picture.suffix, picture.read_bytes())
                rules.append(f".p{number}{{background-image:{_data_url(_TYPES[kind], data)}}}")
        return "\n".join(rules)

    def _picture(self, path: Path | bytes | None, role: str, description: str = "") -> str:
        """A class carries the picture, so the file holds it once however often it is shown."""
        if path is None:
            return ""
        number = self._pictures.setdefault(path, len(self._pictures))
        spoken = f' role="img" aria-label="{escape(description)}"' if description else ""
        return f'<span class="picture {role} p{number}"{spoken}></span>'

    def _passage(self, passage: Passage, face_up: bool = False) -> str:
        parts = [f'<article class="{passage.look}">{self._picture(passage.icon, "face")}<div>']
        if passage.applause:
            clap = self._picture(art_file("clap"), "sign")
            title = applauded(passage.applause)
            parts.append(f'<span class="applause" title="{title}">{clap}{passage.applause}</span>')
        parts.append(f"<h3>{escape(passage.heading)}</h3>")
        if passage.text:
            parts.append(f"<p>{as_html(passage.text)}</p>")
        if action := passage.action:
            pictures = "".join(self._picture(picture, "scene") for picture in action.pictures)
            parts.append(f'<small class="action">{pictures}{escape(action.caption)}</small>')
        if passage.footnote:
            parts.append(f"<small>{escape(passage.footnote)}</small>")
        return "".join([*parts, *map(self._thumbnail if face_up else self._spoiler, passage.hints), "</div></article>"])

    def _thumbnail(self, hint: Hint) -> str:
        picture = self._picture(hint.picture, "scene", "" if hint.caption else hint.label)
        return f"<figure>{picture}<figcaption>{escape(hint.caption)}</figcaption></figure>"

    def _spoiler(self, hint: Hint) -> str:
        title = f"<b>{escape(hint.title)}</b>" if hint.title else ""
        picture = self._picture(hint.picture, "scene" if hint.title or hint.text else "scan", hint.label)
        text = f"<i>{escape(hint.text)}</i>" if hint.text else ""
        card = f'<div class="card">{title}{picture}{text}<small>· {hint.number} ·</small></div>'
        if not hint.caption:
            return f'<div class="face-up">{card}</div>'
        return f"<details><summary>{escape(hint.label)}</summary>{card}</details>"

    def _diagram(self, drawn: diagram.Diagram, blames: list[str]) -> str:
        def box(x: float, top: float, width: float, height: float) -> str:
            sides = {"left": x - width / 2, "top": top, "width": width, "height": height}
            return ";".join(f"{side}:{units / drawn.side:.2%}" for side, units in sides.items())

        summary = "; ".join(blames)
        size = f"max-width:{drawn.side * 0.9:.0f}px;--names:{100 * diagram.NAME_SIZE / drawn.side:.2f}cqw"
        parts = [f'<div class="diagram" role="img" aria-label="{escape(summary)}" style="{size}">{drawn.svg}']
        for spot in drawn.spots:
            face = box(spot.x, spot.y - diagram.FACE / 2, diagram.FACE, diagram.FACE)
            name = box(spot.x, spot.name_top, diagram.NAME_WIDTH, diagram.NAME_HEIGHT)
            edge = "end" if spot.name_above else "start"
            parts.append(f'<div style="{face}">{self._picture(spot.portrait, "seat")}</div>')
            parts.append(f'<div style="{name};color:{spot.colour};align-items:{edge}">{escape(spot.name)}</div>')
        return "".join([*parts, "</div>"])

    def _hall(self, columns: Sequence[tuple[str, Path]], hall: Sequence[Culprit]) -> str:
        heads = "".join(
            f'<th scope="col">{self._picture(icon, "sign")}<span class="caption">{escape(caption)}</span></th>'
            for caption, icon in columns
        )
        rows = "".join(
            f'<tr><th scope="row"><div>{self._picture(culprit.portrait, "face")}{escape(culprit.name)}</div></th>'
            + "".join(f"<td>{figure or '–'}</td>" for figure in culprit.figures)
            + "</tr>"
            for culprit in hall
        )
        return f"<table><thead><tr><td></td>{heads}</tr></thead><tbody>{rows}</tbody></table>"


def _data_url(kind: str, data: bytes) -> str:
    return f"url(data:{kind};base64,{base64.b64encode(data).decode()})"


def _header(crest: str, level: str, title: str, *lines: str) -> str:
    below = "".join(f"<p>{escape(line)}</p>" for line in lines if line)
    return f'<header>{crest}<{level} class="ribbon">{escape(title)}</{level}>{below}</header>'


def _section(caption: str, content: str) -> str:
    return f"<section><h2>{escape(caption)}</h2>\n{content}</section>" if content else ""
