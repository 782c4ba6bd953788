"""Everything that a guest and a watcher are sent over a whole round, against the host's own journal."""

import json
import secrets
from concurrent.futures import ThreadPoolExecutor

from tabletop.protocol.proofs import fingerprint
from tabletop.store.places import Role
from tests.support.programs import CODE, saved

# Every field with a number in it. One that is not here fails the test until somebody has thought about it.
NO_CARDS = {
    *("largest", "edition", "posts", "verdict", "last_words", "best_loved", "applause"),
    *("executions", "blame_given", "blame_taken"),
    *("protocol", "heads", "since", "start", "total", "n", "at", "round", "count", "level", "post", "portrait"),
    *("deck_size", "turn", "clock", "hints", "glares", "pardons", "glare_after", "blames"),
}
WISHES = ("plead", "blame", "tell")


def numbers(value, key="", owner=None):
    """Each number in a message, with its field and the object that has the field."""
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from numbers(inner, name, value)
    elif isinstance(value, list):
        for inner in value:
            yield from numbers(inner, key, owner)
    elif type(value) in (int, float):
        yield key, value, owner


def check_cards(messages, you, journal):
    """A card's number may be sent only once it was played, or to the one who rolled it."""
    own, played, read = set(), set(), 0
    for message in messages:
        for entry in message.get("entries", ()):
            read += 1
            for event in journal[entry["n"] - 1].events:
                if event.kind in ("tell", "interrupt"):
                    played.update(event.cards)
                elif event.kind == "roll" and event.goblin == you:
                    own.update(event.cards)
        for key, number, owner in numbers(message):
            if owner.get("kind") == "roll" and key == "cards":
                assert owner["goblin"] == you, owner
            elif key in ("hand", "card") or (key == "retold" and "hand" in owner):
                assert number in own, (key, owner)
            elif key not in NO_CARDS and (key, number) != ("size", 0):  # a picture's, in a blank offer
                assert key in ("cards", "story", "retold") and number in played, (key, owner)
    assert read == len(journal)
    return own


def test_a_guest_and_a_watcher_receive_no_other_hand_roll_or_secret(party):
    host = party.run(
        "host", "host", "--headless", "--port", 0, "--code", CODE, "--bots", 2, "--goblins", 4, "--pace", 0
    )
    keys = {name: secrets.token_urlsafe(24) for name in ("guest", "watcher")}
    peers = {name: party.peer(host.port).admitted(secret=key, watch=name == "watcher") for name, key in keys.items()}

    def play(name):
        """The guest tells a hint, shifts the blame and begs, whenever it may. Begging without end would be a flood."""
        peer, view, waiting = peers[name], {}, False
        for number, message in enumerate(iter(peer.receive, None)):
            view = message.get("view", view)
            waiting = waiting and message["type"] != "refused" and not message.get("done")
            offers = [o for o in view.get("offers", ()) if "why" not in o and o["do"] in WISHES and "aim" in o]
            if offers and not waiting and not view.get("pleaded"):
                offer, waiting = min(offers, key=lambda offer: WISHES.index(offer["do"])), True
                move = {key: offer[key] for key in ("do", "goblin", "aim") if key in offer}
                cards = [offer["card"]] if "card" in offer else []
                peer.send("play", id=str(number), round=1, moves=[move | {"cards": cards, "text": [{"text": "No"}]}])

    with ThreadPoolExecutor() as pool:
        playing = [pool.submit(play, name) for name in peers]
        other = party.run("other", "join", f"127.0.0.1:{host.port}", "--headless", "--code", CODE, "--pace", 0)
        assert host.exit_code() == other.exit_code() == 0
        for future in playing:
            future.result()

    place, journal = saved(host.home, Role.HOST)
    all_secrets = [*keys.values(), place.secret, saved(other.home, Role.GUEST)[0].secret]
    heard = {name: [json.loads(message) for message in peer.received] for name, peer in peers.items()}
    assert check_cards(heard["guest"], heard["guest"][1]["you"], journal)
    assert not check_cards(heard["watcher"], heard["watcher"][1]["you"], journal)
    for name, peer in peers.items():
        others_passes = [messages[1]["pass"] for whose, messages in heard.items() if whose != name]
        for secret in (*all_secrets, *map(fingerprint, all_secrets), *others_passes):
            assert secret not in "".join(peer.received)
