"""Applause travels without a view, and leaves each guest knowing what a view would have said."""

import json

from msgspec import structs

from tabletop.protocol import requests as r
from tabletop.protocol import wire
from tests.support.party import Raw


def applause_of(party, post, applauders, everyone):
    """Each view must be the one that the host would send now."""
    for applauder in applauders:
        applauder.must(r.Applaud(post))
        assert {json.loads(peer.received[-1])["type"] for peer in everyone} == {"applause"}
        assert all(peer.story[-1].lead.by == applauder.id and len(peer.received[-1]) < 250 for peer in everyone)
        amended = [peer.view for peer in everyone]
        party.host._announce()
        party.clock.run()
        assert amended == [peer.view for peer in everyone]


def test_in_a_round_after_its_verdict_and_in_the_next_lobby(party, lord):
    ann, bob, cy = party.begin()
    everyone = [lord, ann, bob, cy, party.join("Watcher", watch=True)]
    ann.tell()
    story = ann.story[-1].n
    applause_of(party, story, [bob], everyone)
    lord.play("adjourn")
    verdict = ann.story[-1].n
    applause_of(party, verdict, [bob, cy], everyone)
    assert (ann.view.summary.best_loved, ann.view.summary.applause) == (verdict, 2)
    lord.accept("crown")
    applause_of(party, story, [lord, cy], everyone)
    last = json.loads(ann.received[-2])
    assert structs.astuple(party.host.table.finales[1].summary)[2:4] == (last["best_loved"], last["applause"])


def test_a_whole_update_goes_to_one_who_did_not_ask_to_one_who_lags_and_to_the_awards(party, lord):
    ann, bob, cy = party.begin()
    released = Raw(party).hello()
    ann.tell()
    story = ann.story[-1].n
    cy.down.stalled = True
    cy.down.send(wire.write(r.Ping()) + " " * 2**18)
    bob.must(r.Applaud(story))
    assert released.messages[-1]["view"] and released.messages[-1]["entries"][0]["events"][0]["post"] == story
    cy.down.unstall()
    party.clock.run()
    assert cy.kinds[-1] == "applause" and json.loads(cy.received[-1])["view"]
    lord.play("adjourn")
    lord.must(r.EndEvening())
    cy.must(r.Applaud(story))
    assert bob.view.ceremony.lines[0].applause == 2
