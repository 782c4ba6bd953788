"""Keeping the program's memory flat on Linux."""

import ctypes

_M_MMAP_THRESHOLD, _LARGE_BYTES = -3, 256 * 1024


def give_back_pictures() -> None:
    """Once glibc has seen a large block freed, it keeps those of that size, such as every execution's scenery."""
    if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
        mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)
