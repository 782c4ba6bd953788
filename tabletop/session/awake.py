"""Asks the system not to sleep. Serving a socket is no reason for a laptop to stay up."""

import contextlib
import threading


class StayAwake:
    """On a thread of its own, because the system may take seconds to answer. A refusal changes nothing."""

    def __init__(self, display: bool = False) -> None:
        self._display = display
        self._released: threading.Event | None = None

    def hold(self) -> None:
        if self._released is None:
            self._released = threading.Event()
            threading.Thread(target=self._keep, args=(self._released,), name="awake", daemon=True).start()

    def release(self) -> None:
        if self._released is not None:
            self._released.set()
            self._released = None

    def _keep(self, released: threading.Event) -> None:
        from wakepy import keep

        mode = keep.presenting if self._display else keep.running
        # Letting go raises if the desktop's service has gone meanwhile, and then nothing is held.
        with contextlib.suppress(RuntimeError), mode(on_fail="pass") as held:
            if held.active:
                released.wait()
