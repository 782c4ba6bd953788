"""Only one program at a time sits in a place at a table."""

import threading

from PySide6.QtCore import QLockFile

from tabletop.protocol.reasons import Reason
from tabletop.store.database import disk_trouble
from tabletop.store.folders import Folders
from tabletop.store.places import Place

_STALE_LOCK_MS = 1000
# Looking whether a place is free takes its lock for a moment, which must not turn away this program's own table.
_one_at_a_time = threading.Lock()


def lock_place(folders: Folders, place: Place) -> QLockFile | None:
    """None while another running program has it. A dead program's lock is taken over."""
    with _one_at_a_time:
        return _try_to_lock(folders, place)


def is_free(folders: Folders, place: Place) -> bool:
    with _one_at_a_time:
        if (lock := _try_to_lock(folders, place)) is not None:
            lock.unlock()
    return lock is not None


def _try_to_lock(folders: Folders, place: Place) -> QLockFile | None:
    lock = QLockFile(str(folders.data / f"place-{place.id}.lock"))
    # Past this age Qt asks the system whether the file is still held, instead of believing the pid in it,
    # which may be missing after a crash or belong to another program by now.
    lock.setStaleLockTime(_STALE_LOCK_MS)
    # A full or read-only disk takes no lock file, and that must not cost a player their seat.
    if lock.tryLock(0) or lock.error() != QLockFile.LockError.LockFailedError:
        return lock
    # Qt takes a dead lock over under a second lock file. Where it cannot make one, it calls the first held.
    trouble = disk_trouble(folders.data)
    if trouble == Reason.DATABASE_READ_ONLY or (trouble == Reason.DISK_FULL and lock.removeStaleLockFile()):
        lock.tryLock(0)
        return lock
    return None
