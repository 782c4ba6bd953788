"""Each limit from both sides, and words that could do harm."""

import json
from typing import get_args

import pytest

from tabletop.protocol import limits, wire
from tabletop.protocol import requests as r
from tabletop.text import Run, plain, words
from tests.support.party import Party, Peer, Raw, deck_of

PING = {"type": "ping"}


def test_a_name(party):
    ann = party.join("😈" * limits.NAME)
    assert ann.view.name_of(ann.id) == "😈" * limits.NAME
    for name, why in (("я" * (limits.NAME + 1), "name_too_long"), (" \u200b\u202e\n", "name_needed")):
        assert party.join(name).parted == ann.ask(r.Rename(name, 0)) == why


def test_a_mission(lord):
    assert lord.ask(r.Prepare(mission="я" * limits.MISSION)) is None
    assert lord.ask(r.Prepare(mission="ы" * (limits.MISSION + 1))) == "mission_too_long"
    assert lord.view.mission == {"*": "я" * limits.MISSION}


def test_a_post(party, lord):
    ann, *_ = party.begin()
    longest = "😈" * limits.POST
    assert ann.ask(ann.move("tell", text=longest + "!")) == ann.ask(r.Say(words(longest + "!"))) == "post_too_long"
    ann.tell(text=longest)
    assert plain(lord.story[-1].lead.text) == longest


def test_a_guest_does_not_send_what_would_cost_it_the_link(party):
    ann = party.join("Ann")
    room = limits.BYTES_TO_HOST - wire.size(r.Say((Run("a"),), id="1")) + 1
    assert ann.ask(r.Say(words("a" * room), id="1")) == "post_too_long"
    assert ann.ask(r.Say(words("a" * (room + 1)), id="2")) == "message_too_large"


@pytest.mark.parametrize(("size", "why"), [(9, "too_few_cards"), (10, None), (1000, None), (1001, "too_many_cards")])
def test_cards_in_a_deck(size, why):
    assert Party(decks={"own": deck_of(size)}).own.ask(r.ChooseDecks(("own",))) == why


def test_bytes_in_a_deck(party, lord, monkeypatch):
    size = wire.size(party.decks["standard"].cards)
    monkeypatch.setattr(limits, "DECK_BYTES", size - 1)
    assert lord.ask(r.ChooseDecks(("standard",))) == "too_many_cards"
    monkeypatch.setattr(limits, "DECK_BYTES", size)
    ann, *_ = party.begin()
    assert ann.decks


@pytest.mark.parametrize(("length", "why"), [(21, "malformed"), (22, None), (128, None), (129, "malformed")])
def test_a_secret(party, length, why):
    assert Raw(party).hello(secret="s" * length).farewell == why


def test_watchers(party):
    *_, last = (party.join("Olga", watch=True) for _ in range(limits.WATCHERS))
    assert (last.parted, party.join("Olga", watch=True).parted) == (None, "full")
    assert [goblin.parted for goblin in party.gather(limits.GOBLINS + 1)] == [None] * limits.GOBLINS + ["full"]
    last.lose_link()
    assert last.connect().parted is None
    last.hang_up()
    other = party.join("Olga", watch=True)
    assert (other.parted, last.connect().parted, last.guest.gone) == (None, "full", False)


def test_connections(party):
    *_, last, extra = (Raw(party, f"10.0.1.{n}") for n in range(limits.WEBSOCKETS + 1))
    assert (last.types, extra.farewell) == (["greeting"], "full")
    party.own.must(r.AddBot())
    party.host.disconnect(last.connection)
    assert party.join("Ann").parted is None


def test_silent_sockets_from_one_address_keep_nobody_out(party):
    silent = [Raw(party) for _ in range(limits.WEBSOCKETS)]
    assert [raw.farewell for raw in silent].count(None) == limits.SILENT_WEBSOCKETS
    guests = [party.join(f"Guest {n}", watch=True) for n in range(limits.WATCHERS)]
    assert [guest.parted for guest in guests] == [None] * limits.WATCHERS


def test_addresses(party):
    ann, addresses = party.join("Ann"), [f"10.0.{n}.1:47713" for n in range(limits.ADDRESSES + 1)]
    party.host.set_addresses(addresses)
    party.clock.run()
    assert ann.view.addresses == tuple(addresses[:-1])


@pytest.mark.parametrize(
    ("pause", "why"), [(limits.MESSAGES_SECONDS - 0.1, "flooding"), (limits.MESSAGES_SECONDS, None)]
)
def test_messages(party, pause, why):
    raw = Raw(party).hello()
    for _ in range(limits.MESSAGES - 1):
        raw.send(PING)
    assert raw.types.count("pong") == limits.MESSAGES - 1
    party.clock.run(pause)
    assert raw.send(PING).farewell == why


def test_our_own_guest_paces_itself_even_when_the_link_stalls(party, lord):
    ann = party.join("Ann")
    ann.up.stalled = True
    for number in range(250):
        ann.guest.ask(r.Say(words(str(number))))
    party.clock.run(9.9)
    ann.up.unstall()
    party.clock.run(60)
    assert [plain(entry.lead.text) for entry in lord.story[-250:]] == [str(number) for number in range(250)]
    assert ann.parted is None


def test_the_greeting(party):
    prompt, slow = Raw(party), Raw(party)
    party.clock.run(limits.GREETING_SECONDS)
    prompt.hello()
    party.clock.run(1)
    assert (prompt.farewell, slow.farewell) == (None, "no_greeting")


def test_silence_at_either_end(party, lord):
    idle, lost = party.gather(2)
    lost.up.stalled = lost.down.stalled = True
    party.clock.run(limits.SILENCE_SECONDS - 0.1)
    assert (lost.parted, lord.seat_of(lost).away) == (None, False)
    party.clock.run(1.1)
    assert (lost.parted, lost.guest.gone, lord.seat_of(lost).away) == ("link_lost", False, True)
    party.clock.run(600)
    assert idle.parted is None


def test_wrong_codes(party):
    def guesses(count, code="0000"):
        return {Raw(party).hello(code=code).farewell for _ in range(count)}

    ann = party.join("Ann", address="10.0.0.9")
    assert guesses(10, code="") == guesses(limits.WRONG_CODES - 1) == {"wrong_code"}
    assert Raw(party).hello().farewell is None
    assert guesses(1, code="٤٨٢١") == {"wrong_code"}
    party.clock.run(limits.WRONG_CODES_SECONDS - 0.5)
    assert Raw(party).hello().farewell == "too_many_tries"
    assert Raw(party, "10.0.0.10").hello().farewell is None
    ann.hang_up()
    assert ann.connect("10.0.0.9").parted is None
    party.clock.run(0.5)
    assert Raw(party).hello().farewell is None


def long_table():
    party = Party(decks={"standard": deck_of(1000, excuses=("ы" * 500,))})
    party.begin(2)
    for _ in range(100):
        party.own.play("remark", text="😈" * limits.POST)
    return party


def test_history_and_cards_come_in_pieces_as_fast_as_they_are_read():
    party = long_table()
    late = Peer(party, "Late")
    party.clock.later(0, lambda: party.clock.later(0, lambda: setattr(late.down, "stalled", True)))
    late.connect()
    pieces = 0
    while late.down.unsent():
        assert late.down.unsent() < limits.BYTES_UNSENT + 2 * limits.BYTES_IN_A_PIECE
        if pieces < 20:
            party.own.play("remark")
        party.clock.run(2)
        late.down.take_one()
        pieces += 1
    assert pieces > 20
    assert max(len(message.encode()) for message in late.received) < 2 * limits.BYTES_IN_A_PIECE
    assert (late.story, late.decks, late.parted) == (party.own.story, party.own.decks, None)
    assert late.view.phase == "excuses"


def test_a_guest_who_never_reads_is_dropped_while_the_others_play_on():
    party = long_table()
    deaf = Raw(party)
    deaf.down.stalled = True
    deaf.hello()
    for _ in range(round(limits.SILENCE_SECONDS)):
        party.own.play("remark", text="😈" * limits.POST)
        party.clock.run(1)
        assert deaf.send(PING).farewell is None
    party.clock.run(2)
    assert deaf.farewell == "link_lost"
    assert deaf.down.unsent() < limits.BYTES_UNSENT + 2 * limits.BYTES_IN_A_PIECE


@pytest.mark.parametrize(
    "junk",
    ["", "null", "{}", '{"type":"say","id":"1","text":7}', '{"type":"ping","x":' + "[" * 30_000],
    ids=lambda junk: junk[:20],
)
def test_junk_ends_only_its_senders_connection(party, junk):
    ann, *_ = party.begin()
    assert Raw(party).hello().send(junk).farewell == "malformed"
    ann.tell()


def test_a_later_versions_messages_and_fields_are_borne(party):
    raw = Raw(party).hello(protocol=2, hat="tall").send({"type": "wink"}).send({"type": "bribe", "id": "7"})
    assert raw.messages[-1] == {"type": "refused", "id": "7", "why": "unknown_request"}


HARMFUL = "a\x00\x1b\u202e\u2066b\ud83d"
DISARMED = "ab\ufffd"


def test_harmful_characters_from_a_browser_are_disarmed(party, lord):
    raw = Raw(party).hello(name=HARMFUL).send({"type": "say", "id": "1", "text": [{"text": HARMFUL + "😈"}]})
    assert (raw.farewell, lord.view.name_of("p2")) == (None, DISARMED)
    assert json.dumps(party.journal.saved[-1].entry.lead.text[0].text) == json.dumps(DISARMED + "😈")


def test_harmful_characters_from_our_own_window_are_disarmed(party, lord):
    ann = party.join(HARMFUL)
    lord.must(r.Prepare(mission=HARMFUL))
    lord.must(r.Rename(HARMFUL + "\nc", 0))
    assert (ann.view.mission, ann.view.name) == ({"*": DISARMED}, DISARMED + " c")
    assert ann.view.name_of(ann.id) == DISARMED


@pytest.mark.parametrize("kind", get_args(r.AnyRequest), ids=lambda kind: kind.__struct_config__.tag)
def test_a_request_with_every_default_left_out_is_answered(party, kind):
    raw = Raw(party).hello()
    party.own.must(r.Crown(0, "p2"))
    raw.send({"type": kind.__struct_config__.tag, "id": "1"})
    answers = [message for message in raw.messages if "1" in (message.get("id"), *message.get("done", ()))]
    assert (raw.farewell, len(answers)) == (None, 1)


def test_a_run_may_leave_its_text_out(party, lord):
    Raw(party).hello().send({"type": "say", "id": "1", "text": [{"bold": True}, {"text": "a"}]})
    assert lord.story[-1].lead.text == words("a")


def test_an_unknown_move_mode_or_rule_set_is_refused_and_the_link_stays(party, lord):
    assert lord.ask(r.Prepare(mode="sung")) == lord.ask(r.Prepare(rules="chess")) == "unknown_request"
    ann, *_ = party.begin()
    assert [ann.ask(r.Play(1, steps)) for steps in ((r.Step("juggle"),), (r.Step(),), ())] == ["unknown_request"] * 3
    ann.tell()


def test_the_longest_story_and_blame_with_every_letter_a_run_can_be_sent_and_read(party, lord):
    ann, bob, _ = party.begin()
    text = tuple(Run("😈", bool(place % 2), True, True) for place in range(limits.POST))
    tell = r.Step("tell", cards=ann.view.hand[:1], text=text, aim="turn 1")
    ann.must(r.Play(1, (tell, r.Step("blame", bob.id, text=text, aim="turn 1"))))
    assert [entry.lead.text for entry in bob.story[-2:]] == [text, text]
    assert max(len(message.encode()) for message in bob.received) < limits.BYTES_TO_GUEST


def test_hello_may_name_so_many_decks(party):
    farewells = [Raw(party).hello(decks=["d"] * (limits.DECKS_IN_HELLO + more)).farewell for more in (0, 1)]
    assert farewells == [None, "malformed"]
