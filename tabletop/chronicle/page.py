"""A story as one HTML file that runs nothing and fetches nothing."""

import base64
from html import escape
from pathlib import Path

from tabletop import __version__
from tabletop.chronicle import diagram
from tabletop.chronicle.story_document import INKS, Captions, Hint, Passage, StoryDocument, applauded
from tabletop.palette import paint
from tabletop.resources import art_file, resource
from tabletop.text import as_html, one_line
from tabletop.wording.language import language

_TYPES = {".svg": "image/svg+xml", ".jpg": "image/jpeg", ".png": "image/png", ".webp": "image/webp"}
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


def as_page(document: StoryDocument) -> bytes:
    return _Page(document).html().encode()


class _Page:
    def __init__(self, document: StoryDocument) -> None:
        self._document = document
        self._captions = Captions()
        self._pictures: dict[Path, int] = {}

    def html(self) -> str:
        document, captions = self._document, self._captions
        body = [
            f'<header>{self._picture(art_file("lord"), "crest")}<p class="game">{escape(captions.game)}</p>',
            f"<h1>{escape(document.mission)}</h1><p>{escape(document.byline)}</p><p>{escape(document.cast)}</p></header><main>",
            _section(captions.story, "\n".join(map(self._passage, document.story))),
            f'<section class="ending">{self._picture(document.ending_picture, "scene")}',
            f"<h2>{escape(document.ending)}</h2></section>",
            _section(captions.best, f'<div class="best">{self._passage(document.best)}</div>' if document.best else ""),
            _section(captions.blames, self._diagram(document.diagram) if document.diagram else ""),
            _section(captions.hall, self._hall()),
            "</main>",
        ]
        head = [
            f'<!DOCTYPE html><html lang="{language()}"><head><meta charset="utf-8">',
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f'<meta name="generator" content="tabletop {__version__}"><link rel="icon" href="data:,">',
            f"<title>{escape(one_line(document.mission))} · {escape(captions.game)}</title>",
            f"<style>{self._style()}</style></head><body>",
        ]
        return "\n".join([*head, *body, "</body></html>\n"])

    def _style(self) -> str:
        rules = [paint(resource("chronicle.css").read_text(encoding="utf-8"))]
        rules += (f".{look}{{--paper:{i.paper};--heading:{i.heading};--words:{i.words}}}" for look, i in INKS.items())
        for path, number in self._pictures.items():
            try:
                data = base64.b64encode(path.read_bytes()).decode()
            except OSError:
                continue  # the card keeps its words
            rules.append(f".p{number}{{background-image:url(data:{_TYPES[path.suffix]};base64,{data})}}")
        return "\n".join(rules)

    def _picture(self, path: Path | None, role: str, description: str = "") -> str:
        """A class carries the picture, so the file holds it once however often it is shown."""
        if path is None:
            return ""
        number = self._pictures.setdefault(path, len(self._pictures))
        spoken = f' role="img" aria-label="{escape(description)}"' if description else ""
        return f'<span class="picture {role} p{number}"{spoken}></span>'

    def _passage(self, passage: Passage) -> str:
        parts = [f'<article class="{passage.look}">{self._picture(passage.icon, "face")}<div>']
        if passage.applause:
            clap = self._picture(art_file("clap"), "sign")
            title = applauded(passage.applause)
            parts.append(f'<span class="applause" title="{title}">{clap}{passage.applause}</span>')
        parts.append(f"<h3>{escape(passage.heading)}</h3>")
        if passage.text:
            parts.append(f"<p>{as_html(passage.text)}</p>")
        if passage.footnote:
            parts.append(f"<small>{escape(passage.footnote)}</small>")
        return "".join([*parts, *map(self._spoiler, passage.hints), "</div></article>"])

    def _spoiler(self, hint: Hint) -> str:
        title = f"<b>{escape(hint.title)}</b>" if hint.title else ""
        picture = self._picture(hint.picture, "scene" if hint.title or hint.text else "scan", hint.label)
        text = f"<i>{escape(hint.text)}</i>" if hint.text else ""
        card = f'<div class="card">{title}{picture}{text}<small>· {hint.number} ·</small></div>'
        return f"<details><summary>{escape(hint.label)}</summary>{card}</details>"

    def _diagram(self, drawn: diagram.Diagram) -> str:
        def box(x: float, top: float, width: float, height: float) -> str:
            sides = {"left": x - width / 2, "top": top, "width": width, "height": height}
            return ";".join(f"{side}:{units / drawn.side:.2%}" for side, units in sides.items())

        summary = "; ".join(self._document.blames)
        size = f"max-width:{drawn.side * 0.9:.0f}px;--names:{100 * diagram.NAME_SIZE / drawn.side:.2f}cqw"
        parts = [f'<div class="diagram" role="img" aria-label="{escape(summary)}" style="{size}">{drawn.svg}']
        for spot in drawn.spots:
            face = box(spot.x, spot.y - diagram.FACE / 2, diagram.FACE, diagram.FACE)
            name = box(spot.x, spot.name_top, diagram.NAME_WIDTH, diagram.NAME_HEIGHT)
            edge = "end" if spot.name_above else "start"
            parts.append(f'<div style="{face}">{self._picture(spot.portrait, "seat")}</div>')
            parts.append(f'<div style="{name};color:{spot.colour};align-items:{edge}">{escape(spot.name)}</div>')
        return "".join([*parts, "</div>"])

    def _hall(self) -> str:
        heads = "".join(
            f'<th scope="col">{self._picture(icon, "sign")}<span class="caption">{escape(caption)}</span></th>'
            for caption, icon in self._captions.shame_columns
        )
        rows = "".join(
            f'<tr><th scope="row"><div>{self._picture(culprit.portrait, "face")}{escape(culprit.name)}</div></th>'
            + "".join(f"<td>{figure or '–'}</td>" for figure in culprit.figures)
            + "</tr>"
            for culprit in self._document.hall
        )
        return f"<table><thead><tr><td></td>{heads}</tr></thead><tbody>{rows}</tbody></table>"


def _section(caption: str, content: str) -> str:
    return f"<section><h2>{escape(caption)}</h2>\n{content}</section>" if content else ""
