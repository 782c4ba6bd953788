"""Choosing the rules in the lobby, and piles at a hosted table."""

import json

import pytest

from tabletop.cli.referee import judge
from tabletop.protocol import requests as r
from tabletop.protocol.script import script_of
from tabletop.rules.house import House
from tests.support.party import Party, deck_of


def round_of(party, count=3, **choices):
    party.own.must(r.Prepare(**choices))
    return party.begin(count)


def test_a_length_sets_patience_from_the_goblins_and_lasts_the_evening(party):
    party.own.must(r.Prepare(length="short", house={"swap": True}))
    party.gather(2)
    two = party.own.view.house.patience
    party.join("Cy")
    party.start()
    three = party.own.view.house.patience
    party.crash_and_resume()
    party.own.play("adjourn")
    party.own.accept("crown", party.own)
    assert 0 < two < three == party.own.view.house.patience
    assert (party.own.view.length, party.host.table.choices.house) == ("short", House(swap=True))


def test_a_number_and_a_length_replace_each_other(party):
    for request, expected in (
        (r.Prepare(house={"patience": 7, "hand": 5}), ("", 7, 5)),
        (r.Prepare(length="endless"), ("endless", 0, 5)),
        (r.Prepare(house={"patience": 9}), ("", 9, 5)),
        (r.Prepare(house={"patience": 0, "hand": False}), ("endless", 0, 3)),
    ):
        party.own.must(request)
        assert (party.own.view.length, party.own.view.house.patience, party.own.view.house.hand) == expected


@pytest.mark.parametrize("house", [{"hand": 6}, {"hand": True}, {"patience": -1}, {"countdown": 3}, {"swap": 2}])
def test_a_house_rule_out_of_range_is_refused(party, house):
    assert (party.own.ask(r.Prepare(house=house)), party.own.view.house) == ("bad_house_rule", House())


def test_the_lobby_suggests_fresh_cards_for_a_small_deck():
    party = Party(decks={"big": deck_of(40)})
    assert party.own.view.suggests_fresh
    party.own.must(r.ChooseDecks(("big",)))
    assert not party.own.view.suggests_fresh


def test_nobody_is_sent_anothers_actions_or_what_a_pile_holds(party):
    ann, bob, _ = round_of(party, rules="actions", house={"fresh": True})
    watcher = party.join("Wat", watch=True)
    party.own.play("glare", bob)
    for peer in (ann, watcher, party.own):
        updates = [json.loads(message) for message in peer.received]
        events = [event for update in updates for entry in update.get("entries", ()) for event in entry["events"]]
        assert {event["goblin"] for event in events if "actions" in event} == ({ann.id} if peer is ann else set())
        assert [event for event in events if event["kind"] == "stack"] == [{"kind": "stack", "count": 20}]
        assert (len(peer.view.actions), peer.seat_of(bob).actions) == (3 if peer is ann else 0, 3)


def test_piles_survive_a_restart_and_what_is_taken_back_is_discarded(party):
    _, bob, _ = round_of(party, rules="actions")
    hand = bob.view.hand, bob.view.actions
    party.own.play("glare", bob)
    party.own.play("take_back")
    before, piles = party.host.table.round, party.own.view.piles
    assert (piles.hints, piles.hint_discards, piles.actions, piles.action_discards) == (8, 3, 25, 3)
    party.crash_and_resume()
    assert (party.host.table.round, party.own.view.piles) == (before, piles)
    assert (bob.connect().view.hand, bob.view.actions) == hand


def test_no_fresh_card_returns_until_all_have_been_seen_even_with_another_deck_mixed_in():
    party = Party(decks={"more": deck_of(24)})
    goblins, seen = round_of(party, 2, house={"fresh": True}), []
    for number in range(4):
        seen += [card for goblin in goblins for card in goblin.view.hand]
        party.own.play("adjourn")
        party.own.accept("crown", party.own)
        if number == 1:
            party.own.must(r.ChooseDecks(("more",)))
            party.crash_and_resume()
            goblins = [goblin.connect() for goblin in goblins]
        party.start()
    assert sorted(seen) == list(range(1, 25))
    assert party.own.view.piles.hints == 18


@pytest.mark.parametrize(
    ("choices", "role"),
    [
        ({"house": {"fresh": True}}, "goblin"),
        ({"rules": "actions"}, "watcher"),
        ({"length": "short"}, "watcher"),
        ({"house": {"hand": 4}}, "watcher"),
        ({"house": {"council": True}}, "watcher"),
    ],
)
def test_a_released_guest_plays_only_what_it_can_show(party, choices, role):
    old = party.join("Old", draws=("forum",))
    party.own.must(r.Prepare(**choices))
    party.gather(2)
    party.start()
    assert (old.view.role, old.matters) == (role, [("cannot_draw", old.id, [])] if role == "watcher" else [])


def test_the_script_of_a_round_of_action_cards_plays_to_the_same_end(party):
    ann, bob, cy = round_of(party, rules="actions", mode="spoken", house={"hand": 4, "swap": True, "countdown": 30})
    bob.play("swap")
    ann.tell()
    ann.play("concede")
    while party.own.view.in_play:
        party.own.play(*(("pardon",) if party.own.view.pleading else ("glare", cy)))
    table = party.host.table
    script = script_of(party.journal.entries(), table.players.values())
    *lines, last = judge(script)
    assert (script.rules, script.house, script.moves[-1].do) == ("actions", House(4, swap=True), "pardon")
    assert (all(line["ok"] for line in lines), last["phase"]) == (True, "over")
    assert [goblin["hand"] for goblin in last["goblins"].values()] == [
        sorted(g.hand) for g in table.round.goblins.values()
    ]


def test_prompts_lead_a_goblin_through_a_turn_of_action_cards():
    # Ann is dealt passes, and Bob freezes.
    rolls = iter([1] * 6 + [1] * 3 + [10] * 3)
    party = Party(die=lambda faces: next(rolls, 1))
    ann, bob = round_of(party, 2, rules="actions", mission="Steal")
    said = []
    for speaker, other in ((ann, bob), (bob, ann)):
        for _ in range(2):
            speaker.tell()
            said.append((speaker.view.prompt.code, other.view.prompt.code))
        if speaker is ann:
            ann.play("blame", bob)
    assert said == [
        ("one_more", "freeze"),
        ("more_first_circle", "freeze"),
        ("one_more", "floor"),
        ("no_pass", "floor"),
    ]
    bob.play("concede")
    party.own.play("summon", ann)
    ann.tell()
    ann.tell()
    assert (ann.view.prompt.code, ann.view.tips[0]) == ("pass", "pass")
