"""Keeping the program's memory flat on Linux."""

_M_MMAP_THRESHOLD, _LARGE_BYTES = -3, 256 * 1024


def give_back_pictures() -> None:
    """Once glibc has seen a large block freed, it keeps those of that size, such as every execution's scenery."""
    import ctypes

    if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
        mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)
