"""On a program's PYTHONPATH, makes each size of die roll the series that it rolled for the recordings."""

import itertools
import random
import zlib
from collections import defaultdict

_rolls = defaultdict(itertools.count)
random.SystemRandom._randbelow = lambda _, faces: zlib.crc32(b"roll %d" % next(_rolls[faces])) % faces
