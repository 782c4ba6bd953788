"""Messages, datagrams and addresses: the good ones are read, and no bad one raises anything unexpected."""

import json

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tabletop.protocol import limits, requests, wire
from tabletop.protocol.address import Address, join_link, read_address
from tabletop.protocol.discovery import QUESTION, USUAL_PORT, Answer, Question, read_datagram
from tabletop.text import Run, sanitize
from tests.support.mangle import mangled

ANY_TEXT = st.text(st.characters() | st.sampled_from('\ud83d\ude08\u202e\\"u{}[]:,'))
ANSWER = Answer(1, "ab" * 16, "😈" * limits.NAME, 45, 47713)
MESSAGES = [
    {"type": "hello", "protocol": 1, "secret": "s", "name": "Ann", "portrait": 1, "decks": ["d"]},
    {"type": "play", "id": "1", "round": 1, "moves": [{"do": "tell", "cards": [1], "text": [{"text": "So."}]}]},
    {"type": "prepare", "id": "1", "mode": "spoken", "mission": "Steal it"},
    {"type": "cards", "deck": "d", "start": 0, "total": 1, "cards": [{"id": "c", "words": {"en": {"title": "T"}}}]},
    {"type": "update", "entries": [{"n": 1, "at": 0, "round": 0, "events": [{"kind": "say"}]}], "view": {"you": "p1"}},
]


@given(ANY_TEXT | st.builds(mangled, st.sampled_from(MESSAGES), st.randoms()).map(json.dumps))
def test_whatever_is_read_can_be_written_and_read_again(data):
    for read in (wire.read_from_guest, wire.read_from_host):
        try:
            message = read(data)
        except wire.Malformed:
            continue
        assert read(wire.write(message)) == message


@given(ANY_TEXT)
def test_any_words_that_a_browser_writes_arrive(text):
    data = json.dumps({"type": "say", "text": [{"text": text}]})
    assert wire.read_from_guest(data).text == (Run(sanitize(json.loads(json.dumps(text)))),)


@pytest.mark.parametrize(
    "data",
    [
        '{"type":"applaud","post":' + "9" * 5000 + "}",
        '{"type":"applaud","x":"\\ud800","post":' + "9" * 5000 + "}",
        '{"type":"ping","x":"\\ud800","y":' + "[" * 50_000,
        '{"type":"applaud","x":"\\ud800","post":NaN}',
        '{"type":"play","round":1,"moves":[{},{},{}]}',
        '{"type":7}',
    ],
    ids=range(6),
)
def test_a_malformed_message(data):
    with pytest.raises(wire.Malformed):
        wire.read_from_guest(data)


def test_a_complaint_does_not_quote_the_secret():
    with pytest.raises(wire.Malformed) as error:
        wire.read_from_guest('{"type":"prepare","roll":"my-secret"}')
    assert "my-secret" not in repr(error.value)
    assert error.value.__suppress_context__


def test_defaults_stay_off_the_wire():
    assert wire.write(requests.Draft()) == '{"type":"draft"}'


def test_a_question_is_never_shorter_than_its_answer():
    assert len(msgspec.json.encode(ANSWER)) <= len(QUESTION)
    assert (read_datagram(QUESTION), read_datagram(QUESTION[:-1])) == (Question(), None)


def test_the_longest_datagram():
    longest = msgspec.json.encode(ANSWER).ljust(limits.BYTES_IN_A_DATAGRAM)
    assert (read_datagram(longest), read_datagram(longest + b" ")) == (ANSWER, None)


@given(st.binary() | st.randoms().map(lambda rng: json.dumps(mangled(msgspec.to_builtins(ANSWER), rng)).encode()))
def test_a_datagram_is_a_sound_answer_or_nothing(data):
    answer = read_datagram(data)
    assert answer is None or (1 <= answer.port <= 65535 and len(answer.name) <= limits.NAME and len(answer.table) == 32)


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("192.168.1.5", Address("192.168.1.5", USUAL_PORT)),
        (" 192.168.1.5 : 5000\n", Address("192.168.1.5", 5000)),
        ("192,168,1,5:5000", Address("192.168.1.5", 5000)),
        ("\u200e192.168.1.5:5000\u200b", Address("192.168.1.5", 5000)),
        ("[fe80::1%eth0]:5000", Address("fe80::1%eth0", 5000)),
        ("::1", Address("::1")),
        ("Tower.local", Address("tower.local")),
        ("башня:65535", Address("башня", 65535)),
        ("http://192.168.1.5:5000/#code=0042", Address("192.168.1.5", 5000, "0042")),
        ("192.168.1.5/?code=42", Address("192.168.1.5")),
    ],
)
def test_an_address_as_people_type_it(typed, address):
    assert read_address(typed) == address


@pytest.mark.parametrize(
    "typed", ["", "4821", "192.168.1", "192.168.1.256", "tower:0", "tower:65536", "tower:x", "[::1", "a..b", "::1%a]@b"]
)
def test_what_is_no_address(typed):
    assert read_address(typed) is None


@given(st.lists(st.sampled_from([*"[]:./#%@,0a я\x00\ud800", "::1", "10.0.0.1", "http://", "80"])).map("".join))
def test_an_address_that_is_read_reads_the_same_when_shown(typed):
    if address := read_address(typed):
        assert read_address(str(address)) == Address(address.host, address.port)


@given(st.ip_addresses(), st.integers(1, 65535), st.integers(0, 9999))
def test_a_join_link_leads_back(ip, port, code):
    address = Address(str(ip), port, f"{code:04}")
    assert read_address(join_link(str(address), address.code)) == address
