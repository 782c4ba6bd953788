"""Install what is missing, then open the game. The arguments go to `tabletop`: try `start.py --help`."""

import os
import signal
import subprocess
import sys

from environment import PYTHON, ROOT, prepare
from system import TO_PLAY


def main() -> int:
    prepare(TO_PLAY)
    # The current folder stays the user's, for the paths among the arguments; -P keeps it from being imported.
    command = [str(PYTHON), "-P", "-m", "tabletop", *sys.argv[1:]]
    variables = {**os.environ, "PYTHONPATH": str(ROOT)}
    if os.name != "nt":
        os.execve(PYTHON, command, variables)
    # Windows cannot replace a process. Ctrl+C reaches the game too, which needs a moment to close its table.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command, env=variables)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
