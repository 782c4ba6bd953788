"""The rotating log of unexpected errors. Nothing that a player sent, and no secret, is ever passed to it."""

import logging
import sys
import threading
from collections.abc import Callable
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

_FILE_BYTES = 512 * 1024
_OLD_FILES = 3


class _LazyFile(RotatingFileHandler):
    def emit(self, record: logging.LogRecord) -> None:
        try:
            Path(self.baseFilename).parent.mkdir(parents=True, exist_ok=True)
        except OSError:
            return
        super().emit(record)


def log_errors(folder: Path, report: Callable[[Path], None]) -> None:
    """Send every uncaught error, from any thread, to the log, and then call `report` with the log's path."""
    path = folder / "tabletop.log"
    handler = _LazyFile(path, maxBytes=_FILE_BYTES, backupCount=_OLD_FILES, encoding="utf-8", delay=True)
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    logging.raiseExceptions = False  # a full disk must not turn one error into two
    logger = logging.getLogger("tabletop")
    logger.handlers, logger.propagate = [handler], False

    def caught(kind: type[BaseException], error: BaseException | None, trace: TracebackType | None) -> None:
        logger.error("Unexpected error", exc_info=(kind, error or kind(), trace))
        report(path)

    sys.excepthook = caught
    threading.excepthook = lambda failure: caught(failure.exc_type, failure.exc_value, failure.exc_traceback)
