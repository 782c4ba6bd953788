"""The window's handle on a table, which lives on a worker thread so that neither can stall the other."""

import logging
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QThread, QTimer, Signal, Slot
from shiboken6 import isValid

from tabletop.client.notices import News, Parted, Unsent
from tabletop.lifetime import discard, prepare_for_threads
from tabletop.protocol.reasons import Failure, Reason
from tabletop.protocol.requests import Draft, MakeCard, Request
from tabletop.session.launch_options import HostOptions, LaunchOptions
from tabletop.store.folders import Folders

if TYPE_CHECKING:
    from tabletop.session.endpoint import Endpoint


class TableThread(QObject):
    """Lives in the window's thread. It deletes itself once it has stopped."""

    heard = Signal(object)  # a `Notice`
    ended = Signal()
    _posted = Signal(object)

    def __init__(self, options: LaunchOptions, folders: Folders, parent: QObject) -> None:
        super().__init__(parent)
        self.options = options
        self._stopped = False
        self._backlog: deque[object] = deque()
        self._breath = QTimer(self, singleShot=True, interval=0)
        self._breath.timeout.connect(self._work_off_the_backlog)
        self._thread = QThread(self)
        self._worker = _Worker(options, folders)
        self._worker.moveToThread(self._thread)
        self._worker.heard.connect(self._pass_on)
        self._posted.connect(self._worker.run)
        self._thread.finished.connect(self._worker.discard)
        self._thread.finished.connect(self._finished)
        self.destroyed.connect(partial(_abandon, self._thread, self._worker))
        prepare_for_threads()
        self._thread.start()
        self._posted.emit(_Worker.begin)

    def ask(self, request: Request, picture: bytes = b"") -> None:
        if isinstance(request, MakeCard):
            self.call(lambda table: table.guest.make_card(request, picture))
        else:
            self.call(lambda table: table.guest.ask(request))

    def show_draft(self, draft: Draft) -> None:
        self.call(lambda table: table.guest.draft(draft))

    def keep_draft(self, draft: Unsent) -> None:
        self.call(lambda table: table.keep_draft(draft))

    def show_next_address(self) -> None:
        self.call(lambda table: table.show_next_address())

    def call(self, task: "Callable[[Endpoint], None]") -> None:
        """Run this on the table's thread."""
        if not self._stopped:
            self._posted.emit(lambda worker: task(worker.table) if worker.table else None)

    def stop(self, for_good: bool = True) -> None:
        if not self._stopped:
            self._stopped = True
            self._posted.emit(lambda worker: worker.end(for_good))

    def wait(self) -> None:
        """Only for the program's last moment, when there is no window left to stall."""
        self.stop()
        self._thread.wait()

    @Slot(object)
    def _pass_on(self, notice: object) -> None:
        self._backlog.append(notice)
        self._work_off_the_backlog()

    @Slot()
    def _work_off_the_backlog(self) -> None:
        """The window answers between the pieces of a long history."""
        while self._backlog and not self._stopped and not self._breath.isActive():
            notice = self._backlog.popleft()
            if isinstance(notice, News) and notice.entries and notice.view is None:
                self._breath.start()
            self.heard.emit(notice)

    @Slot()
    def _finished(self) -> None:
        self._thread.wait()
        self.ended.emit()
        discard(self)


def _abandon(thread: QThread, worker: "_Worker") -> None:
    """The parent may go without calling `stop`, and Qt aborts the program if a running thread is deleted."""
    if isValid(thread) and thread.isRunning():
        worker.abandoned.emit()
        thread.wait()


class _Worker(QObject):
    heard = Signal(object)
    abandoned = Signal()

    def __init__(self, options: LaunchOptions, folders: Folders) -> None:
        super().__init__()
        self.table: Endpoint | None = None
        self._options, self._folders = options, folders
        self._ending = False
        self.abandoned.connect(self._end_abandoned)

    @Slot(object)
    def run(self, task: "Callable[[_Worker], None]") -> None:
        task(self)

    def begin(self) -> None:
        table = None
        try:
            table = self._make_endpoint()
            table.start()
        except Failure as failure:
            parted = Parted(failure.why, True, failure.detail)
        except Exception:
            logging.getLogger(__name__).exception("The table could not be started")
            parted = Parted(Reason.UNEXPECTED, True, str(self._folders.logs))
        else:
            self.table = table
            return
        if table is not None:
            table.release()
        self.heard.emit(parted)

    def _make_endpoint(self) -> "Endpoint":
        # Imported here, on this thread: SQLAlchemy takes longer to load than a window takes to draw.
        if isinstance(self._options, HostOptions) and self._options.practice:
            from tabletop.session.practice import Practice

            return Practice(self._options, self._folders, self.heard.emit, self)
        if isinstance(self._options, HostOptions):
            from tabletop.session.hosting import Hosting

            return Hosting(self._options, self._folders, self.heard.emit, self)
        from tabletop.session.joining import Joining

        return Joining(self._options, self._folders, self.heard.emit, self)

    def end(self, for_good: bool) -> None:
        if self._ending:
            return
        table, self.table, self._ending = self.table, None, True
        if table is None:
            QThread.currentThread().quit()
            return
        try:
            table.stop(QThread.currentThread().quit, for_good)
        except Exception:
            QThread.currentThread().quit()  # the window is waiting for this thread to end
            table.release()
            raise

    @Slot()
    def discard(self) -> None:
        discard(self)

    @Slot()
    def _end_abandoned(self) -> None:
        self.end(for_good=False)
