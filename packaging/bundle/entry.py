"""Where a bundle starts."""

import os
import sys

from tabletop.cli.main import main

if sys.platform == "linux":
    # This process has read it already. A browser or file manager that the game opens must not load the game's Qt.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if "LD_LIBRARY_PATH_ORIG" in os.environ:
        os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG")

sys.exit(main())
