"""Runs one command. A failure is one plain sentence and a non-zero exit, never a traceback."""

import importlib
import io
import os
import sys
from collections.abc import Sequence

from tabletop.cli.arguments import Parser, build_parser, language_option
from tabletop.cli.console import Complaint, use_utf8_locale
from tabletop.log import log_errors
from tabletop.protocol.reasons import Failure, Reason
from tabletop.store.folders import folders
from tabletop.store.settings import load_settings
from tabletop.wording.language import use_language
from tabletop.wording.reasons import sentence


def main(arguments: Sequence[str] | None = None) -> int:
    use_utf8_locale()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # The language comes first, because the help is written in it.
    early = Parser(prog="tabletop", add_help=False)
    language_option(early)
    chosen = getattr(early.parse_known_args(arguments)[0], "lang", "")
    use_language(chosen or load_settings(folders().config).language)
    log_errors(folders().logs, lambda path: _complain(sentence(Reason.UNEXPECTED, str(path))))

    options = build_parser().parse_args(arguments)
    module, _, function = options.run.partition(":")
    try:
        return int(getattr(importlib.import_module(f"tabletop.cli.{module}"), function)(options))
    except Complaint as complaint:
        _complain(str(complaint))
    except Failure as failure:
        _complain(sentence(failure.why, failure.detail))
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again as it exits
    except KeyboardInterrupt:
        return 130
    return 1


def _complain(text: str) -> None:
    if sys.stderr is not None:  # a windowed bundle has none
        print(" ".join(text.splitlines()), file=sys.stderr, flush=True)
