"""Guests' own cards and missions."""

import hashlib

import pytest

from tabletop.bots.voice import Topic
from tabletop.client.transcript import Transcript
from tabletop.protocol import limits
from tabletop.protocol import requests as r
from tabletop.wording.story import footnote
from tests.support.party import Party, deck_of


def make(peer, title="My cat", picture=b"picture"):
    peer.guest.make_card(request := r.MakeCard(title), picture)
    peer.party.clock.run(20, until=lambda: request.id in peer.answers)
    peer.party.clock.run()
    return peer.answers[request.id]


def again(party):
    party.own.play("adjourn")
    party.own.accept("crown", party.own)
    party.start()


def test_a_card_is_a_surprise_to_all_but_its_maker_and_the_host(party):
    ann, bob = party.gather(2)
    picture = bytes(range(256)) * 7000
    assert make(ann, picture=picture) is None
    (made,) = ann.view.made
    assert (made.card.read("en").title, made.card.picture) == ("My cat", hashlib.sha256(picture).hexdigest())
    assert (party.own.view.made, bob.view.made, bob.view.cards_made) == ((made,), (), 1)
    assert "My cat" not in "".join(bob.received)


@pytest.mark.parametrize("rules", ["forum", "actions"])
def test_it_is_likelier_until_it_has_been_played_and_is_credited_then(rules):
    party = Party(decks={"standard": deck_of(500)})
    party.own.must(r.Prepare(rules=rules))
    goblins = party.gather(4)
    make(goblins[0])
    party.crash_and_resume()
    goblins = [goblin.connect() for goblin in goblins]
    party.start()
    (holder,) = (goblin for goblin in goblins if 501 in goblin.view.hand)
    party.own.play("summon", holder)
    holder.play("tell", cards=[501])
    assert footnote(Transcript().add(holder.story)[-1]) == "Card by Goblin 1."
    again(party)
    assert (holder.view.deck_size, [g for g in goblins if 501 in g.view.hand]) == (501, [])


def test_a_guests_mission_is_rolled_first_and_once(party):
    ann, _ = party.gather(2)
    assert ann.ask(r.WriteMission(" \n")) == "text_needed"
    ann.must(r.WriteMission("Feed the cat"))
    party.start()
    assert ann.view.mission == {"*": "Feed the cat"}
    again(party)
    assert "*" not in ann.view.mission


def test_the_host_removes_one_or_turns_it_all_off(party):
    ann, bob = party.gather(2)
    for title in ("Rude", "Fine"):
        make(ann, title)
    rude = ann.view.made[0].post
    assert bob.ask(r.Discard(rude)) == "not_the_host"
    party.own.must(r.Discard(rude))
    party.own.accept("forbid_making")
    assert (ann.view.may("make_card"), make(ann)) == ([], "making_is_off")
    party.start()
    assert ann.view.deck_size == 20
    party.own.accept("allow_making")
    again(party)
    assert [card.read("en").title for card in ann.decks[ann.view.deck][20:]] == ["Fine"]


def test_a_removed_guests_cards_go_with_them(party):
    make(ann := party.join("Ann"))
    party.own.must(r.Kick(ann.id))
    assert party.own.view.made == ()


def test_each_limit_has_its_reason(party, monkeypatch):
    monkeypatch.setattr(limits, "MADE_AT_A_TABLE", 11)
    ann, bob = party.gather(2)
    assert (make(ann, " "), make(ann, "x" * 81)) == ("title_needed", "title_too_long")
    assert make(ann, picture=bytes(limits.UPLOAD_BYTES + 1)) == "picture_too_large"
    assert make(ann, picture=bytes(limits.UPLOAD_BYTES)) is None
    assert [make(ann) for _ in range(10)] == [None] * 9 + ["made_enough"]
    assert [make(bob) for _ in range(2)] == [None, "table_made_enough"]


def test_a_link_that_breaks_on_the_way_loses_the_picture_and_one_that_breaks_later_does_not(party):
    ann = party.join("Ann")
    ann.up.stalled = True
    ann.guest.make_card(r.MakeCard("Lost", id="1"), b"picture")
    ann.lose_link()
    assert ann.connect().answers["1"] == "picture_lost"
    ann.guest.make_card(r.MakeCard("Kept", id="2"), b"picture")
    party.clock.run()
    ann.lose_link()
    ann.connect()
    party.clock.run(2)
    assert (ann.answers["2"], len(ann.view.made)) == (None, 1)


def test_a_bot_does_not_take_the_signature_for_the_cards_text(party):
    make(ann := party.join("Ann"))
    slots = Topic(card=ann.view.made[0].card).slots()
    assert (slots["title"]["en"], slots["line"]["en"]) == ("My cat", "")


def test_a_new_card_is_no_action_card_in_the_story(party):
    make(ann := party.join("Ann"))
    for story in (ann.story, party.journal.entries()):
        assert [post.action for post in Transcript().add(story) if post.kind == "make_card"] == [""]
