"""Sends a query off the GUI thread, and brings back its answer or says what went wrong."""

import logging
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from tabletop.protocol.reasons import Failure
from tabletop.widgets import parts
from tabletop.widgets.context import Context
from tabletop.wording.complaint import Complaint
from tabletop.wording.language import tr
from tabletop.wording.reasons import sentence

if TYPE_CHECKING:
    from tabletop.widgets.chronicle.queries import Queries

T = TypeVar("T")


def run(
    context: Context,
    owner: QWidget,
    query: Callable[["Queries"], T],
    done: Callable[[T], object],
    failed: Callable[[str], object],
) -> None:
    folders, pictures = context.folders, context.shelf.pictures

    def work() -> tuple[T, str]:
        from tabletop.widgets.chronicle.queries import Queries

        queries = Queries(folders, pictures)
        return query(queries), queries.warning

    def returned(outcome: tuple[T, str]) -> None:
        result, warning = outcome
        if warning:
            parts.inform(owner, tr("Chronicle"), warning)
        done(result)

    context.in_background(work, owner, returned, lambda error: failed(_explain(error)), long=True)


def act(context: Context, owner: QWidget, query: Callable[["Queries"], T], done: Callable[[T], object]) -> None:
    """For what the player has asked for and is waiting on."""

    def finished(result: T) -> None:
        owner.unsetCursor()
        done(result)

    def failed(why: str) -> None:
        owner.unsetCursor()
        parts.inform(owner, tr("That did not work"), why)

    owner.setCursor(Qt.CursorShape.BusyCursor)
    run(context, owner, query, finished, failed)


def _explain(error: BaseException) -> str:
    if isinstance(error, Complaint):
        return str(error)
    if isinstance(error, Failure):
        return sentence(error.why, error.detail)
    logging.getLogger(__name__).error("The chronicle could not be read", exc_info=error)
    return tr("The chronicle could not be read. The details are in the log.")
