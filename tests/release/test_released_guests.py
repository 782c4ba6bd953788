"""Today's host, spoken to as the first release's guests spoke to its host."""

import contextlib
import hashlib
import http.client
import json
import re
import socket
from collections import defaultdict

import msgspec
import pytest

from tests.release import schema
from tests.release.recordings import FIXTURES, copy_home, idle_host, recorded_lines
from tests.support.peers import LOOPBACK, Peer
from tests.support.programs import PATIENCE, Program

(PICTURE,) = (FIXTURES / "host/data/pictures").iterdir()


class Heard:
    """What a released guest makes of its frames, however they are cut, less what differs from run to run."""

    def __init__(self):
        self.view, self.entries, self.done, self.others, self.cards = None, [], [], [], defaultdict(list)

    def hear(self, text):
        message = msgspec.to_builtins(schema.read(text, schema.TO_GUEST))
        match message["type"]:
            case "update":
                self.view = _steady(message["view"]) if "view" in message else self.view
                self.done += message.get("done", ())
                for entry in message.get("entries", ()):
                    if entry["events"][0]["kind"] in schema.KINDS:
                        events = [_nameless_bot(e) for e in entry["events"] if e["kind"] in schema.KINDS]
                        self.entries.append(entry | {"events": events})
            case "cards":
                self.cards[message["deck"], message["total"]] += message["cards"]
            case "greeting" | "welcome" | "writes" | "refused" | "farewell":
                self.others.append({key: value for key, value in message.items() if key not in ("table", "pass")})


def _nameless_bot(part):
    """A new bot's name is drawn at random."""
    return part | {"player": part["player"] | {"name": ""}} if part.get("player", {}).get("bot") else part


def _steady(view):
    offers = [offer for offer in view.get("offers", ()) if offer["do"] in {*schema.MOVES, "tell_and_blame"}]
    seats = list(map(_nameless_bot, view["seats"]))
    return view | {"clock": 0, "addresses": len(view["addresses"]), "offers": sorted(offers, key=str), "seats": seats}


def connect(port):
    peer = Peer(socket.create_connection((LOOPBACK, port)))
    assert peer.upgrade() == 101
    peer.expect("greeting")
    return peer


def answers(message, asked):
    if asked["type"] == "hello":
        return "view" in message
    return "id" not in asked or asked["id"] in (message.get("id"), *message.get("done", ()))


def steps(lines):
    """Each frame that a guest sent, and all that anyone heard of it."""
    found = []
    for line in lines:
        if line["frame"]["type"] == "greeting" or ("from" in line and line["frame"]["type"] != "hello"):
            found.append({"heard": []})
        if "from" in line:
            found[-1] |= line
        else:
            found[-1]["heard"].append(line)
    return found


def replay(name, port, saved_entries=0):
    peers, live, released, today = {}, {}, {}, {}
    numbers = {}  # today's entries by their released numbers: new kinds may come between

    def renumbered(part):
        return part | {"post": numbers[part["post"]]} if "post" in part else part

    with contextlib.ExitStack() as stack:
        for step in steps(recorded_lines(name)):
            who, asked = step["from"], step["frame"]
            if asked["type"] == "hello":
                peers[who] = live[who] = stack.enter_context(contextlib.closing(connect(port)))
                released[who], today[who] = Heard(), Heard()
            live[who].send(**renumbered(asked))
            while asked["type"] != "draft" and (message := live[who].receive()) and not answers(message, asked):
                if message["type"] == "farewell":
                    del live[who]
                    break
            if asked["type"] == "leave":
                del live[who]
            for name in sorted(live, key=lambda name: name != who):
                live[name].send("ping")
                live[name].expect("pong")

            for line in step["heard"]:
                released[line["to"]].hear(json.dumps(line["frame"]))
            for name, peer in peers.items():
                then, now, where = released[name], today[name], f"{name}, after {who} sent {asked}"
                while peer.received:
                    now.hear(peer.received.pop(0))
                assert (now.others, now.done, now.cards) == (then.others, then.done, then.cards), where
                for old, new in zip(then.entries, now.entries, strict=False):
                    if old["n"] > saved_entries:
                        numbers.setdefault(old["n"], new["n"])
                        old |= {"n": numbers[old["n"]], "at": new["at"], "events": list(map(renumbered, old["events"]))}
                    else:
                        numbers.setdefault(old["n"], old["n"])
                assert now.entries == then.entries, where
                # The release took a guest for present between its goodbye and its hanging up.
                assert now.view == then.view or asked["type"] == "leave", where
                then.entries, now.entries = [], []


def first_hello(who):
    return next(line["frame"] for line in recorded_lines("resumed-table") if line.get("from") == who)


def test_a_table_killed_in_mid_round_resumes_and_plays_on_as_it_did(home):
    with idle_host(copy_home("host", home), "--resume") as host:
        replay("resumed-table", host.port, saved_entries=first_hello("ann")["since"])
        assert host.complaints == []


def test_a_new_table_admits_and_turns_away_as_it_did(home):
    (copy_home("host", home) / "data/tabletop.sqlite3").unlink()
    with idle_host(home, "--name", "Morgra", "--code", 4821, "--deck", "attic", "--mode", "spoken") as host:
        replay("new-table", host.port)
        assert host.complaints == []


def test_the_killed_table_has_every_released_kind_of_event():
    entries = [entry for line in recorded_lines("resumed-table") for entry in line["frame"].get("entries", ())]
    assert {event["kind"] for entry in entries for event in entry["events"]} == schema.KINDS


@pytest.fixture(scope="module")
def port(tmp_path_factory):
    with idle_host(copy_home("host", tmp_path_factory.mktemp("host")), "--resume") as host:
        yield host.port


@pytest.fixture
def cat(port):
    with contextlib.closing(connect(port)) as peer:
        peer.send(**first_hello("cat"))
        yield peer


def test_a_released_guests_database_opens_its_seat_at_the_locked_table(port, cat, home):
    ann = first_hello("ann")["you"]
    with Program(copy_home("guest", home), "join", f"{LOOPBACK}:{port}", "--headless", "--pace", 3600):
        for _ in range(int(PATIENCE)):
            cat.send("ping")
            seats = (cat.expect("update").get("view") or {}).get("seats", ())
            if here := [seat["player"]["id"] for seat in seats if seat["role"] == "lord" and not seat.get("away")]:
                break
    assert here == [ann]


def test_the_table_is_discovered(port, home):
    greeting = recorded_lines("resumed-table")[0]["frame"]
    with Program(home, "discover", "--json") as discover:
        assert discover.exit_code() == 0
    (found,) = [table for table in json.loads("".join(discover.lines)) if table["port"] == port]
    assert found.items() >= {"name": "Morgra", "address": LOOPBACK, "players": greeting["heads"], "protocol": 1}.items()

    with socket.socket(type=socket.SOCK_DGRAM) as asker:
        asker.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
        asker.settimeout(PATIENCE)
        asker.bind((LOOPBACK, 0))
        for address in ("127.255.255.255", LOOPBACK):
            with contextlib.suppress(OSError):  # macOS has no broadcast on loopback
                asker.sendto(b'{"type":"yes-dark-lord?"}'.ljust(256), (address, 47712))
        answer = next(a for a in iter(lambda: asker.recv(2048), None) if json.loads(a)["port"] == port)
    assert len(answer) <= 512 and json.loads(answer).items() >= (greeting | {"type": "yes-dark-lord!"}).items()


def get(port, path):
    with contextlib.closing(http.client.HTTPConnection(LOOPBACK, port, timeout=PATIENCE)) as connection:
        connection.request("GET", path)
        response = connection.getresponse()
        return response.status, response.headers, response.read()


def test_the_public_routes(port):
    page = get(port, "/")[2].decode()
    (script, *_), (style, *_) = (re.findall(rf'"/?([\w/-]+\.{suffix})"', page) for suffix in ("mjs", "css"))
    words = {language: json.loads(get(port, f"/words/{language}.json")[2]) for language in ("en", "ru")}
    for path, kind in {
        "/": "text/html",
        f"/{script}": "text/javascript",
        f"/{style}": "text/css",
        "/art/icon.svg": "image/svg+xml",
        words["en"]["example"][0][0]: "image/svg+xml",
        "/words/ru.json": "application/json",
    }.items():
        status, headers, _ = get(port, path)
        assert (status, headers.get_content_type()) == (200, kind), path
    assert "default-src 'none'" in get(port, "/")[1]["Content-Security-Policy"]
    keys = "languages phrases reasons headings glares taken_back example tips rules starters fewest_goblins passing"
    assert words["en"].keys() & words["ru"].keys() >= {*keys.split(), "limits"}
    assert words["en"]["reasons"]["wrong_code"] != words["ru"]["reasons"]["wrong_code"]
    assert words["en"]["limits"].items() >= {"PROTOCOL": 1, "NAME": 24, "POST": 4000}.items()
    assert get(port, "/nothing")[0] == 404


def test_the_routes_that_need_a_pass(port, cat):
    query, picture = f"?pass={cat.expect('welcome')['pass']}", f"/pictures/{PICTURE.stem}"

    status, headers, body = get(port, picture + query)
    assert (status, headers["Content-Type"], hashlib.sha256(body).hexdigest()) == (200, "image/png", PICTURE.stem)
    status, headers, body = get(port, "/story/3.html" + query)
    assert (status, headers["Content-Disposition"]) == (200, 'attachment; filename="yes-dark-lord-3.html"')
    assert b"I have kittens." in body
    for path in (picture, "/story/3.html"):
        assert get(port, path)[0] == get(port, f"{path}?pass=wrong")[0] == 403
    for path in (f"/pictures/{'0' * 64}", "/story/1.html", "/story/9.html"):
        assert get(port, path + query)[0] == 404
