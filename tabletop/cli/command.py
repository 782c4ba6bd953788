"""Runs one command. A failure is one plain sentence and a non-zero exit, never a traceback."""

import importlib
import io
import os
import sys
from collections.abc import Sequence

from tabletop.cli.arguments import chosen_language, parse
from tabletop.cli.console import is_closed_pipe, use_utf8_locale
from tabletop.log import log_errors
from tabletop.protocol.reasons import Failure, Reason
from tabletop.store.folders import folders
from tabletop.store.settings import load_settings
from tabletop.wording.complaint import Complaint
from tabletop.wording.language import use_language


def run(arguments: Sequence[str]) -> int:
    use_utf8_locale()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # The language comes first, because the help is written in it.
    use_language(chosen_language(arguments) or load_settings(folders().config).language)
    log_errors(folders().logs, lambda path: _explain(Reason.UNEXPECTED, str(path)))

    options = parse(arguments)
    module, _, function = options.run.partition(":")
    try:
        getattr(importlib.import_module(f"tabletop.cli.{module}"), function)(options)
        print(end="", flush=True)  # a reader that has gone is noticed here, and not as Python exits
        return 0
    except Complaint as complaint:
        _complain(str(complaint))
    except Failure as failure:
        _explain(failure.why, failure.detail)
    except OSError as error:
        if not is_closed_pipe(error):
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again as it exits
    except KeyboardInterrupt:
        return 130
    return 1


def _explain(why: str, detail: str) -> None:
    from tabletop.wording.reasons import sentence

    _complain(sentence(why, detail))


def _complain(text: str) -> None:
    if sys.stderr is not None:  # a windowed bundle has none
        print(" ".join(text.splitlines()), file=sys.stderr, flush=True)
