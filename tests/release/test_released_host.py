"""Today's guest, at a table that can only say what the first release's host said."""

import contextlib
import json
import re
import threading
from concurrent.futures import Future

from tests.release import schema
from tests.release.recordings import FIXTURES, recorded_lines
from tests.support.peers import Listener
from tests.support.programs import CODE, PATIENCE, Program

(PICTURE,) = (FIXTURES / "host/data/pictures").iterdir()


class ReleasedHost:
    """Where the recorded guest spoke, it waits for the like from today's, and refuses whatever else comes."""

    def __init__(self):
        self.asked, self.fetched, self.outcome = [], threading.Event(), Future()
        self._lines, self._view = recorded_lines("host"), None

    def __call__(self, peer):
        head = peer.head()
        if "websocket" not in head.lower():
            self._serve_picture(peer, head)
            return
        peer.head = lambda: head
        peer.accept_upgrade()
        try:
            self._play(peer)
            self.outcome.set_result(None)
        except Exception as error:
            self.outcome.set_exception(error)
        peer.rest()

    def _serve_picture(self, peer, head):
        pass_ = next(line["frame"]["pass"] for line in self._lines if line["frame"]["type"] == "welcome")
        if head.startswith(f"GET /pictures/{PICTURE.stem}?pass={pass_} HTTP/1.1"):
            body = PICTURE.read_bytes()
            peer.write(b"HTTP/1.1 200 OK\r\nContent-Type: image/png\r\nContent-Length: %d\r\n\r\n" % len(body) + body)
            self.fetched.set()

    def _play(self, peer):
        ids = {}
        for line in self._lines:
            frame = line["frame"]
            if "from" in line:
                ids[frame.get("id")] = self._await(peer, frame)
                continue
            if frame["type"] == "farewell":
                assert self.fetched.wait(PATIENCE)
            if "view" in frame:
                self._view = schema.read(json.dumps(frame), schema.TO_GUEST).view
            peer.send(**frame | ({"done": [ids[id] for id in frame["done"]]} if "done" in frame else {}))

    def _await(self, peer, frame):
        wanted = schema.read(json.dumps(frame), schema.TO_HOST)
        while message := peer.receive():
            request = schema.read(peer.received[-1], schema.TO_HOST)
            if message["type"] == "ping":
                peer.send("pong")
            elif type(request) is type(wanted) and self._will_do(request, wanted):
                self.asked.append(request.moves[0].do if message["type"] == "play" else message["type"])
                return message.get("id")
            elif "id" in message:
                why = "unknown_request" if isinstance(request, schema.Unknown) else "stale"
                peer.send("refused", id=message["id"], why=why)
        raise AssertionError(f"the guest went without sending the like of {frame}")

    def _will_do(self, request, wanted):
        if hasattr(request, "secret"):
            assert (request.protocol, request.name, request.code, request.bot) == (1, "Snag", CODE, True)
            assert len(request.secret) >= 22
            return True
        assert request.id and request.round == wanted.round
        if not hasattr(request, "moves"):
            return True
        move, recorded = request.moves[0], wanted.moves[0]
        if (move.do, bool(move.cards)) != (recorded.do, bool(recorded.cards)):
            return False
        card = move.cards[0] if move.cards else 0
        offers = [o for o in self._view.offers if o.do == move.do and o.goblin in ("", move.goblin)]
        offer = max((o for o in offers if o.card in (0, card)), key=lambda o: (bool(o.goblin), bool(o.card)))
        assert (offer.why, offer.aim) == (None, move.aim) and set(move.cards) <= set(self._view.hand)
        assert move.text or not offer.needs_words
        return True


def test_todays_guest_plays_a_round_is_crowned_and_begins_the_next(home, tmp_path):
    host = ReleasedHost()
    with (
        contextlib.closing(Listener(host)) as table,
        Program(home, "join", table.address, "--headless", "--name", "Snag", "--code", CODE, "--pace", 0) as guest,
    ):
        host.outcome.result(PATIENCE)
        assert (guest.exit_code(), guest.complaints) == (0, [])
    assert host.asked == ["hello", "tell", "blame", "tell", "plead", "start", "summon"]

    with Program(home, "export", 1, "--format", "md", "-o", tmp_path / "story.md") as export:
        assert export.exit_code() == 0
    story = ("Steal the moon", "It was too high", "The ladder was short", "It shrank in the rain", "Spare me")
    assert re.search(".*".join(story), (tmp_path / "story.md").read_text("utf-8"), re.DOTALL)
