import logging
import sys
import threading

import pytest

from tabletop.cli.main import main
from tests.support.network import party

__all__ = ["party"]


@pytest.fixture
def run(capsys, monkeypatch):
    # `main` takes these over for the life of the program.
    for owner, name in ((sys, "excepthook"), (threading, "excepthook"), (logging.getLogger("tabletop"), "handlers")):
        monkeypatch.setattr(owner, name, getattr(owner, name))

    def command(*arguments):
        status, (printed, complaints) = main(list(map(str, arguments))), capsys.readouterr()
        assert (status, complaints) == (0, "")
        return printed

    return command
