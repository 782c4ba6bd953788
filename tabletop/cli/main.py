"""The program's entry. It makes loading quicker before it loads anything."""

import builtins
import gc
import importlib
import sys
from collections.abc import Sequence

_OBJECTS_BETWEEN_COLLECTIONS = 20_000


def main(arguments: Sequence[str] | None = None) -> int:
    # Loading makes many objects and no garbage, which Python would look for after every 700.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # PySide's hook reads and keeps the source of every module, for `from __feature__ import`, which is never used here.
    importlib.import_module("PySide6.QtCore")
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)

    from tabletop.cli.command import run

    return run(sys.argv[1:] if arguments is None else arguments)
