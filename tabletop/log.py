"""The rotating log of unexpected errors. It is safe to send to a stranger: whatever looks like a secret is blanked."""

import logging
import re
import sys
import threading
from collections.abc import Callable
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QLoggingCategory

from tabletop import __version__
from tabletop.protocol import limits

_FILE_BYTES = 512 * 1024
_OLD_FILES = 3
# Nothing logs a secret on purpose, but an error's own text may quote anything.
_SECRET = re.compile(rf"[\w-]{{{limits.SHORTEST_SECRET},}}|(?<![\w.:-])\d{{{limits.CODE_DIGITS}}}(?![\w-])", re.ASCII)


class _RedactingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        lines = super().format(record).split("\n")
        return "\n".join(line if line.startswith('  File "') else _SECRET.sub("…", line) for line in lines)


class _LazyFile(RotatingFileHandler):
    def emit(self, record: logging.LogRecord) -> None:
        try:
            Path(self.baseFilename).parent.mkdir(parents=True, exist_ok=True)
        except OSError:
            return
        super().emit(record)


def quieten_qt() -> None:
    """Qt keeps one set of rules, so all are here.

    A damaged picture is reported in our own words, QtMultimedia names each sound system that it does not find, and
    every WebSocket misses the TLS that it does not use.
    """
    quiet = ("qt.gui.imageio*.warning", "qt.gui.icc.warning", "qt.multimedia*", "qt.network.ssl")
    QLoggingCategory.setFilterRules("\n".join(f"{category}=false" for category in quiet))


def log_errors(folder: Path, report: Callable[[Path], None]) -> None:
    """Send every uncaught error, from any thread, to the log, and then call `report` with the log's path."""
    path = folder / "tabletop.log"
    handler = _LazyFile(path, maxBytes=_FILE_BYTES, backupCount=_OLD_FILES, encoding="utf-8", delay=True)
    handler.setFormatter(_RedactingFormatter("%(asctime)s %(levelname)s %(message)s"))
    logging.raiseExceptions = False  # a full disk must not turn one error into two
    logger = logging.getLogger("tabletop")
    for old in logger.handlers:
        old.close()
    logger.handlers, logger.propagate = [handler], False

    def caught(kind: type[BaseException], error: BaseException | None, trace: TracebackType | None) -> None:
        logger.error(
            "Unexpected error in version %s on %s", __version__, sys.platform, exc_info=(kind, error or kind(), trace)
        )
        report(path)

    sys.excepthook = caught
    threading.excepthook = lambda failure: caught(failure.exc_type, failure.exc_value, failure.exc_traceback)
