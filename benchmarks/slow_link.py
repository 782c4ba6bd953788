"""A slow link to a port on loopback. Its connections share one line each way, and opening one takes a round trip."""

import asyncio
import contextlib
import re
import threading
import time

from tests.support.peers import LOOPBACK

_PACKET, _PACKET_HEAD = 1460, 40  # bytes


class _Line:
    def __init__(self, bits_per_second: float, delay: float) -> None:
        self._speed, self._delay = bits_per_second / 8, delay
        self._free_at = 0.0
        self.carried = 0

    async def carry(self, source: asyncio.StreamReader, sink: asyncio.StreamWriter, seen: list[bytes]) -> None:
        loop = asyncio.get_running_loop()
        with contextlib.suppress(OSError):
            while packet := await source.read(_PACKET):
                seen.append(packet)
                self.carried += len(packet)
                self._free_at = max(self._free_at, time.monotonic()) + (len(packet) + _PACKET_HEAD) / self._speed
                loop.call_at(self._free_at + self._delay, lambda data=packet: sink.is_closing() or sink.write(data))
                await asyncio.sleep(self._free_at - time.monotonic() - self._delay)  # so that connections take turns
        await asyncio.sleep(max(0, self._free_at - time.monotonic()) + self._delay + 0.001)
        sink.close()


class SlowLink:
    def __init__(self, far_port: int, bits_per_second: float, round_trip: float) -> None:
        self._far_port, self._round_trip = far_port, round_trip
        self._up, self._down = (_Line(bits_per_second, round_trip / 2) for _ in range(2))
        self._sent: list[bytes] = []
        listening = threading.Event()
        self._thread = threading.Thread(target=asyncio.run, args=(self._serve(listening),))
        self._thread.start()
        listening.wait()

    def __enter__(self) -> "SlowLink":
        return self

    def __exit__(self, *error: object) -> None:
        self._loop.call_soon_threadsafe(self._done.set)
        self._thread.join()

    @property
    def asked_for(self) -> list[str]:
        """The path of each HTTP request that has crossed it."""
        return [found[1].decode() for packet in self._sent if (found := re.match(rb"GET ([^ ?]+)", packet))]

    @property
    def bytes_down(self) -> int:
        return self._down.carried

    async def _serve(self, listening: threading.Event) -> None:
        self._loop, self._done = asyncio.get_running_loop(), asyncio.Event()
        server = await asyncio.start_server(self._pass_on, LOOPBACK, 0)
        self.port = server.sockets[0].getsockname()[1]
        listening.set()
        await self._done.wait()
        server.close()

    async def _pass_on(self, from_near: asyncio.StreamReader, to_near: asyncio.StreamWriter) -> None:
        with contextlib.suppress(OSError, asyncio.CancelledError), contextlib.closing(to_near):
            await asyncio.sleep(self._round_trip)
            from_far, to_far = await asyncio.open_connection(LOOPBACK, self._far_port)
            await asyncio.gather(self._up.carry(from_near, to_far, self._sent), self._down.carry(from_far, to_near, []))
