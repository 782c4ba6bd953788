"""The home page's list of tables to go back to."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QFrame, QWidget

from tabletop.protocol.cards import in_language
from tabletop.session.unfinished import UnfinishedTable
from tabletop.text import one_line
from tabletop.widgets.parts import STRETCH, button, column, confirm, frame, label, prose, row, scrolling
from tabletop.wording.language import language, tr

Action = Callable[[UnfinishedTable], object]

_LONGEST_LINE = 120


def unfinished_list(tables: Sequence[UnfinishedTable], go_back: Action, dismiss: Action) -> QWidget:
    """In the middle of its space, and scrolling once it fills it."""
    page = QWidget()
    rows = column(label(tr("Unfinished tables"), "heading"), *(_row(t, go_back, dismiss) for t in tables), margin=12)
    page.setLayout(column(STRETCH, frame(rows, "bar"), STRETCH, margin=20))
    scroll = scrolling(page)
    scroll.setObjectName("unfinished")
    return scroll


def _line(text: str, look: str) -> QWidget:
    text = one_line(text)
    return prose(text if len(text) <= _LONGEST_LINE else text[:_LONGEST_LINE].rstrip() + "…", look)


def _row(table: UnfinishedTable, go_back: Action, dismiss: Action) -> QFrame:
    outline = table.outline
    whose = tr("Your table") if table.hosted else tr("The table of {name}").format(name=table.place.name)
    when = QLocale().toString(QDateTime.fromSecsSinceEpoch(int(table.visited)), "d MMM yyyy, HH:mm")
    stage = tr("Round {round}").format(round=outline.round) if outline.round else tr("Not begun")
    title = f"{whose} · {stage} · {when}"
    details = (in_language(outline.mission, language()), ", ".join(outline.players))
    words = column(_line(title, "strong"), *(_line(text, "quiet") for text in details if text), spacing=2)

    def ask() -> None:
        # It asks, because the next row slides under a double click.
        text = tr("It leaves this list. Its story stays in the chronicle.")
        confirm(made, tr("Dismiss this table?"), f"{title}\n\n{text}", tr("Dismiss"), partial(dismiss, table))

    caption, name = (tr("Resume your table"), "resume") if table.hosted else (tr("Back to your seat"), "return")
    buttons = (
        button(caption, partial(go_back, table), "primary", name),
        button(tr("Dismiss"), ask, "quiet", "dismiss"),
    )
    for choice in buttons:
        choice.setAccessibleDescription(title)
    layout = row(words, column(*buttons, STRETCH, spacing=4), spacing=12, margin=10, grow=words)
    return (made := frame(layout, "panel"))
