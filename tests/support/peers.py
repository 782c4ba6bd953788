"""The other end of a socket, with no Qt and no manners: a bare WebSocket, a false host, and a cable to cut."""

import base64
import contextlib
import hashlib
import json
import re
import secrets
import select
import socket
import struct
import threading

from tabletop.protocol import limits
from tabletop.protocol.address import Address
from tests.support.programs import CODE, PATIENCE

LOOPBACK = "127.0.0.1"
TEXT, BINARY, CLOSE, PING = 1, 2, 8, 9


def frame(payload, kind=TEXT, last=True, masked=True, claims=None):
    size, mask = len(payload) if claims is None else claims, 0x80 * masked
    if size < 126:
        length = bytes([mask | size])
    else:
        length = struct.pack("!BH", mask | 126, size) if size < 2**16 else struct.pack("!BQ", mask | 127, size)
    return bytes([0x80 * last | kind]) + length + bytes(4 * masked) + payload  # a mask of zeros changes nothing


class Peer:
    def __init__(self, connected, masks=True):
        self.socket, self._masks = connected, masks
        self.socket.settimeout(PATIENCE)
        self._file = connected.makefile("rb")
        self.received = []  # every text message, as it came
        self.close_code = None

    def close(self):
        self._file.close()
        self.socket.close()

    def write(self, data):
        """Whether the other end took it."""
        try:
            self.socket.sendall(data)
        except ConnectionError:
            return False
        return True

    def read(self, size=-1):
        try:
            return self._file.read(size)
        except ConnectionError:
            return b""

    def head(self):
        lines = []
        with contextlib.suppress(ConnectionError):
            while (line := self._file.readline()).strip():
                lines.append(line.decode("latin-1"))
        return "".join(lines)

    def request(self, path="/", method="GET", **headers):
        """The HTTP status, or None."""
        headers = {"Host": "{}:{}".format(*self.socket.getpeername()), **headers}
        lines = "".join(f"{name.replace('_', '-')}: {value}\r\n" for name, value in headers.items())
        self.write(f"{method} {path} HTTP/1.1\r\n{lines}\r\n".encode())
        return self.status()

    def status(self):
        head = self.head()
        return int(head.split()[1]) if head else None

    def upgrade(self, **headers):
        key = base64.b64encode(secrets.token_bytes(16)).decode()
        usual = {"Connection": "Upgrade", "Sec_WebSocket_Key": key, "Sec_WebSocket_Version": 13}
        return self.request(Upgrade="websocket", **(usual | headers))

    def accept_upgrade(self):
        if not (asked := re.search(r"(?i)sec-websocket-key: (\S+)", self.head())):
            raise ConnectionAbortedError
        digest = hashlib.sha1(f"{asked[1]}258EAFA5-E914-47DA-95CA-C5AB0DC85B11".encode()).digest()
        self.write(
            b"HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            b"Sec-WebSocket-Accept: %s\r\n\r\n" % base64.b64encode(digest)
        )

    def send(self, type, **fields):
        return self.write(frame(json.dumps({"type": type, **fields}).encode(), masked=self._masks))

    def receive(self):
        """The next message, or None once the other end has closed."""
        message = b""
        while len(head := self.read(2)) == 2:
            kind, size = head[0] & 15, head[1] & 127
            if size >= 126:
                size = int.from_bytes(self.read(2 if size == 126 else 8))
            mask = self.read(4) if head[1] & 128 else None
            payload = self.read(size)
            if mask:
                payload = bytes(byte ^ mask[index % 4] for index, byte in enumerate(payload))
            if kind == CLOSE:
                self.close_code = int.from_bytes(payload[:2])
                break
            if kind < CLOSE and len(payload) == size:
                message += payload
                if head[0] & 128:
                    self.received.append(message.decode())
                    return json.loads(message)
        return None

    def expect(self, type):
        while (message := self.receive()) is not None:
            if message["type"] == type:
                return message
        raise AssertionError(f"closed before a {type}: {self.received[-2:]}")

    def rest(self):
        return list(iter(self.receive, None))

    def greeted(self):
        assert self.upgrade() == 101
        self.expect("greeting")
        return self

    def hello(self, **fields):
        usual = {"protocol": limits.PROTOCOL, "secret": secrets.token_urlsafe(24), "name": "Pest", "code": CODE}
        self.send("hello", **(usual | fields))
        return self

    def admitted(self, **fields):
        self.greeted().hello(**fields).expect("welcome")
        return self


class Listener:
    """Gives each connection to `serve`, on a thread of its own."""

    def __init__(self, serve):
        self._serve = serve
        self._socket = socket.create_server((LOOPBACK, 0))
        self.address = Address(LOOPBACK, self._socket.getsockname()[1])
        self._closed = threading.Event()
        self._accepted = []
        self._threads = [threading.Thread(target=self._accept, daemon=True)]
        self._threads[0].start()

    def _accept(self):
        while not self._closed.is_set():
            if select.select([self._socket], [], [], 0.02)[0]:
                self._accepted.append(connection := self._socket.accept()[0])
                self._threads.append(threading.Thread(target=self._run, args=(connection,), daemon=True))
                self._threads[-1].start()

    def _run(self, connection):
        with contextlib.closing(Peer(connection, masks=False)) as peer, contextlib.suppress(OSError):
            self._serve(peer)

    def cut(self):
        for connection in self._accepted:
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def close(self):
        self._closed.set()
        self._threads[0].join()
        self.cut()
        for thread in self._threads:
            thread.join()
        self._socket.close()


class Cable(Listener):
    """Stands between a guest and its host. `cut` breaks only the guest's end: the host keeps a dead socket."""

    def __init__(self, port):
        self.to_host = self.to_guest = True  # whether bytes get through
        self.swallowed = threading.Event()
        self._port, self._far_ends = port, []
        super().__init__(self._carry)

    def _carry(self, guest):
        near, far = guest.socket, socket.create_connection((LOOPBACK, self._port))
        self._far_ends.append(far)
        while True:
            for end in select.select([near, far], [], [])[0]:
                if not (data := end.recv(2**16)):
                    return
                if self.to_host if end is near else self.to_guest:
                    (far if end is near else near).sendall(data)
                else:
                    self.swallowed.set()

    def close(self):
        super().close()
        for far in self._far_ends:
            far.close()
