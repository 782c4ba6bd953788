"""Everyone asks for anything, links break and the host crashes."""

import json

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from tabletop.protocol import requests as r
from tabletop.rules.moves import Do
from tabletop.text import words
from tests.support.mangle import mangled
from tests.support.party import UNANSWERED, Party, Raw


def any_request(rng, view):
    one, other = (rng.choice(view.seats).player.id for _ in range(2))
    return rng.choice(
        [
            *(r.Say(words("Hm")), r.Applaud(rng.randrange(40)), r.Rename("Snag", 1), r.Claim(one), r.Leave()),
            *(r.Prepare(roll=True), r.AddBot(), r.RemoveBot(one), r.Kick(one), r.StandIn(one), r.NewCode()),
            *(r.GiveSeat(one, other), r.ReplaceLord(one), r.EndRound(view.round), r.Crown(view.round, one)),
            *[r.Start(view.round + 1)] * 3,
        ]
    )


def any_offered_move(rng, peer):
    offers = [offer for offer in peer.view.offers if offer.why is None and offer.do != "tell_and_blame"]
    if not offers:
        return None
    offer = rng.choice(offers)
    step = r.Step(Do(offer.do), offer.goblin, (offer.card,) if offer.card else (), words("So."), offer.aim)
    return r.Play(peer.view.round, (step,))


@settings(max_examples=25)
@given(st.randoms(use_true_random=True))
def test_every_offer_is_honoured_and_every_story_equals_the_journal(rng):
    party = Party(seed=rng.random())
    peers = [party.own, *party.gather(3)]
    for _ in range(150):
        peer, luck = rng.choice([party.own, rng.choice(peers), rng.choice(peers)]), rng.random()
        if peer.guest.gone:
            peers[peers.index(peer)] = party.join("Snag", code=party.own.view.code, watch=luck < 0.2)
        elif peer.parted:
            peer.connect()
        elif luck < 0.01:
            party.crash_and_resume()
            for guest in peers[1:]:
                guest.lose_link()
        elif luck < 0.2 and peer is not party.own:
            peer.hang_up()
        elif luck < 0.25:
            party.clock.run(2)
        elif luck < 0.6 and (move := any_offered_move(rng, peer)):
            peer.must(move)
        else:
            assert peer.ask(any_request(rng, peer.view)) != UNANSWERED
        for peer in (peer for peer in peers if not peer.parted):
            assert peer.story == [entry.seen_by(peer.id) for entry in party.journal.entries()]
            assert [seat.player.id for seat in peer.view.seats if seat.role == "lord"] == [peer.view.lord]
            assert peer.seat_of(peer).presence in ("here", "left")


@settings(max_examples=15)
@given(st.randoms(use_true_random=True))
def test_no_mangled_request_disturbs_the_others(rng):
    party = Party()
    raw = Raw(party).hello(secret="s" * 22)
    party.own.must(r.Crown(0, "p2"))
    ann, _ = party.gather(2)
    for number in range(80):
        if raw.farewell:
            raw = Raw(party).hello(secret="s" * 22)
        move = r.Play(1, (r.Step(rng.choice(list(Do)), ann.id, (1,), words("So."), "turn 0"),))
        request = rng.choice([move, any_request(rng, ann.view)])
        request.id = str(number)
        raw.send(mangled(json.loads(msgspec.json.encode(request)), rng))
    ann.must(r.Say(words("Still here")))
