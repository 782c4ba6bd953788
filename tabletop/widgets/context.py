"""What every window shares: the folders, the settings, the decks and the QML engine."""

import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec import structs
from PySide6.QtCore import QObject, QSize, Qt, Signal, Slot
from shiboken6 import isValid

from tabletop.lifetime import prepare_for_threads
from tabletop.store.folders import Folders
from tabletop.store.settings import Settings, load_settings, save_settings
from tabletop.widgets import theme
from tabletop.wording.language import language, use_language

if TYPE_CHECKING:
    from tabletop.decks.shelf import Shelf
    from tabletop.widgets.quick import Quick

T = TypeVar("T")


class Context(QObject):
    settings_changed = Signal()
    restyled = Signal()  # the language or the text size has changed: windows word and lay themselves out again
    zoomed = Signal()
    decks_changed = Signal()
    finishing = Signal()
    _finished = Signal(object)

    def __init__(self, folders: Folders, parent: QObject | None = None, styled: bool = True) -> None:
        """Unless `styled`, call `style` before any control is made."""
        super().__init__(parent)
        self.folders = folders
        self.settings = self._saved = load_settings(folders.config)
        self.zoom = 1.0
        self._in_order = ThreadPoolExecutor(1, "in-order")
        self._long = ThreadPoolExecutor(2, "long")
        # Queued, or work that is over at once would be delivered inside `in_background`, ahead of earlier work.
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        use_language(language())
        if styled:
            self.style()

    def style(self) -> None:
        theme.apply(self.settings.text_size, self.zoom)

    @cached_property
    def shelf(self) -> "Shelf":
        from tabletop.decks.shelf import Shelf

        return Shelf(self.folders.data)

    @cached_property
    def quick(self) -> "Quick":
        """Made when first needed: the home page is drawn without loading Qt Quick."""
        from tabletop.widgets.quick import Quick

        quick = Quick(lambda: self.settings, lambda: self.zoom, self)
        self.settings_changed.connect(quick.follow_settings)
        self.zoomed.connect(quick.follow_settings)
        self.restyled.connect(quick.engine.retranslate)
        return quick

    def change(self, **changes: Any) -> None:
        """Change settings, and remember them."""
        old, self.settings = self.settings, structs.replace(self.settings, **changes)
        if "language" in changes:
            use_language(self.settings.language)
        if self.settings.text_size != old.text_size:
            self.style()
        if self.settings != old:
            self.in_background(partial(self._save, self.settings), self, failed=_not_remembered)
            self.settings_changed.emit()
        if "language" in changes or self.settings.text_size != old.text_size:
            self.restyled.emit()

    def zoom_to(self, window: QSize) -> None:
        """Controls and words grow with the main window."""
        if (zoom := theme.zoom_for(window)) != self.zoom:
            self.zoom = zoom
            self.style()
            self.zoomed.emit()

    def in_background(
        self,
        work: Callable[[], T],
        owner: QObject,
        done: Callable[[T], object] | None = None,
        failed: Callable[[BaseException], object] | None = None,
        long: bool = False,
    ) -> None:
        """Run `work` off the GUI thread, then `done` or `failed` on it, unless `owner` is gone by then.

        Work runs in the order given, except `long` work, which runs beside it.
        """
        prepare_for_threads()
        future = (self._long if long else self._in_order).submit(work)
        future.add_done_callback(lambda _: self._finished.emit((future, owner, done, failed)))

    def finish(self) -> None:
        """Let what is being saved be saved. For the program's last moment."""
        self.finishing.emit()
        self._in_order.shutdown()
        self._long.shutdown(cancel_futures=True)

    def _save(self, settings: Settings) -> None:
        save_settings(self.folders.config, self._saved, settings)
        self._saved = settings  # only now, so that a change that was not saved goes with the next

    @Slot(object)
    def _deliver(self, result: tuple[Future[Any], QObject, Any, Any]) -> None:
        future, owner, done, failed = result
        if future.cancelled() or not isValid(owner):
            return
        if (error := future.exception()) is None:
            if done is not None:
                done(future.result())
        elif failed is not None:
            failed(error)
        else:
            raise error


def _not_remembered(error: BaseException) -> None:
    logging.getLogger(__name__).warning("The settings could not be saved: %s", error)
