"""Bots at a real table, with the standard deck."""

import itertools
from collections import Counter

import msgspec
import pytest

from tabletop.bots.auto_host import AutoHost
from tabletop.cli.referee import judge, read_script
from tabletop.decks.standard import standard_deck
from tabletop.protocol import limits
from tabletop.protocol import requests as r
from tabletop.protocol.script import script_of
from tabletop.rules.events import Moved
from tabletop.rules.moves import Do, Mode
from tabletop.text import plain
from tests.support.party import Party, deck_of

HOUR = 3600


def table(goblins, mode=Mode.WRITTEN, deck=None, **options):
    """The host's own seat is the Dark Lord, and the goblins are bots."""
    party = Party(decks={"standard": deck or standard_deck()}, **options)
    party.own.must(r.Prepare(mode))
    for _ in range(goblins):
        party.own.must(r.AddBot())
    return party


def played_out(goblins, mode=Mode.WRITTEN, pace=0.5, **options):
    party = table(goblins, mode, pace=pace, bot=True, **options)
    party.own.play_by_itself(pace, runs_the_table=AutoHost(goblins))
    party.clock.run(HOUR, until=lambda: party.own.view.phase == "over")
    return party


def moves(party):
    return [entry.lead for entry in party.journal.entries() if isinstance(entry.lead, Moved)]


@pytest.mark.parametrize(
    ("seed", "goblins", "mode", "language"),
    [
        (0, 2, Mode.WRITTEN, "en"),
        (1, 2, Mode.SPOKEN, "ru"),
        (2, 3, Mode.WRITTEN, "ru"),
        (3, 4, Mode.SPOKEN, "en"),
        (4, 7, Mode.SPOKEN, "ru"),
        (5, 12, Mode.WRITTEN, "en"),
    ],
)
def test_a_round_ends_in_an_execution_and_its_script_passes_the_referee(tmp_path, seed, goblins, mode, language):
    party = played_out(goblins, mode, [0, 0.5, 2][seed % 3], seed=seed, language=language)
    made = moves(party)
    assert [move.kind for move in made[-2:]] == ["plead", "execute"]
    assert 10 < len(made) <= 100 + 10 * goblins
    lines = Counter(plain(move.text) for move in made if move.text)
    assert max(lines.values()) == 1
    assert all(any("а" <= letter <= "я" for letter in line) == (language == "ru") for line in lines)

    path, state = tmp_path / "script.json", party.host.table
    path.write_bytes(msgspec.json.encode(script_of(party.journal.entries(), state.players.values())))
    verdicts = list(judge(read_script(path)))
    assert [line["ok"] for line in verdicts] == [True] * len(made)
    hands = [goblin["hand"] for goblin in verdicts[-1]["goblins"].values()]
    assert hands == [sorted(goblin.hand) for goblin in state.round.goblins.values()]


def test_bots_use_the_whole_game_and_answer_what_they_are_asked():
    rounds = [moves(played_out(3, seed=seed, deck=deck_of(10))) for seed in range(6)]
    made = [move for round in rounds for move in round]
    assert {"interrupt", "demand", "remark", "plead", "pardon"} <= {move.kind for move in made}
    assert any(move.free for move in made if move.kind == "interrupt")
    for round in rounds:
        for index, move in enumerate(round[:-12]):
            if move.kind in ("interrupt", "demand"):
                reply = next(later for later in round[index:] if later.by == move.goblin and later.kind != "plead")
                assert (reply.kind, reply.cards) == ("tell", ())


def test_a_headless_host_crowns_the_executed_and_plays_on():
    party = played_out(3)
    executed = party.own.view.executed
    party.clock.run(HOUR, until=lambda: party.own.view.round == 2)
    assert party.own.view.lord == executed
    party.clock.run(HOUR, until=lambda: party.own.view.round == 3)
    assert party.own.kinds.count("execute") == 2


def test_a_headless_host_waits_for_the_company_and_then_for_the_absent():
    party = table(1)
    party.own.play_by_itself(0.5, runs_the_table=AutoHost(3))
    ann = party.join("Ann")
    party.clock.run(HOUR)
    assert party.own.view.phase == "lobby"
    bob = party.join("Bob")
    party.clock.run(HOUR)
    speaker = next(peer for peer in (ann, bob) if peer.id == party.own.view.speaker)
    speaker.hang_up()
    for seconds, replaced in ((1, False), (limits.HOLD_UP_SECONDS - 3, False), (4, True)):
        party.clock.run(seconds)
        assert party.own.seat_of(speaker).stand_in == replaced


def practice(mode=Mode.WRITTEN):
    """The host's own seat is a person's goblin, and it is their turn."""
    party = table(3, mode)
    party.own.must(r.Crown(0, "p2"))
    party.start()
    party.clock.run(HOUR)
    assert party.own.view.speaker == party.own.id
    return party, party.own


@pytest.mark.parametrize("mode", Mode)
def test_he_never_hurries_a_person(mode):
    party, me = practice(mode)
    before = len(moves(party))
    party.clock.run(HOUR)
    assert (len(moves(party)), me.seat_of(me).glares) == (before, 0)


def test_he_glares_at_an_empty_story_waits_for_the_plea_and_spares_a_person_once():
    party, me = practice()
    for verdict in ("pardon", "execute"):
        for _ in range(3 - me.seat_of(me).glares):
            me.tell(text="Um.")
            party.clock.run(HOUR)
        assert (me.view.pleading, me.kinds[-1]) == (me.id, "glare")
        me.play("plead", text="I have eleven small goblins at home.")
        party.clock.run(HOUR)
        assert verdict in me.kinds


def test_he_seats_a_latecomer_but_not_one_who_came_to_watch():
    party, _ = practice()
    late, watcher = party.join("Late"), party.join("Olga", watch=True)
    party.clock.run(10)
    assert (late.view.role, watcher.view.role) == ("goblin", "watcher")


def test_bots_obey_a_persons_silence_and_are_seen_typing():
    party = table(3, pace=2)
    lord = party.own
    party.start()
    lord.must(r.Play(1, (r.Step(Do.SUMMON, "p2", aim="turn 0"),)))
    lord.play("silence")
    party.clock.run(HOUR)
    assert lord.kinds[-1] == "silence"
    lord.play("resume")
    party.clock.run(HOUR, until=lambda: lord.kinds[-1] == "tell")
    story = lord.story[-1].lead
    party.clock.run(1)
    assert len(lord.writings) > 1
    assert all(plain(story.text).startswith(plain(writing.text)) for writing in lord.writings)
    russian = plain(lord.writings[-1].text_in("ru"))
    assert russian and plain(story.versions["ru"]).startswith(russian) and russian != plain(lord.writings[-1].text)
    lord.play("remark")
    assert lord.view.writing == ()


def test_bots_wait_out_a_full_disk_quietly_and_then_play_on():
    party = table(3)
    party.own.play_by_itself(runs_the_table=AutoHost())
    party.clock.run(10)
    party.journal.full = True
    party.clock.run(60)
    assert 0 < len(party.unsaved) <= 4 * 6
    party.journal.full = False
    party.clock.run(HOUR, until=lambda: party.own.view.executed)
    assert party.own.view.executed


def test_a_script_tells_apart_a_goblin_called_lord():
    party = table(1)
    party.join("lord")
    party.start()
    assert script_of(party.journal.entries(), party.host.table.players.values()).goblins[1] == "lord 2"


def test_at_a_pace_for_people_each_post_stays_long_enough_to_be_read():
    entries = [entry for entry in played_out(3, pace=3).journal.entries() if isinstance(entry.lead, Moved)]
    speeds = [
        min(len(plain(post.lead.text)), 280) / (following.at - post.at)
        for post, following in itertools.pairwise(entries)
        if following.lead.kind not in ("tell", "plead")  # these may already be half typed
    ]
    assert len(speeds) > 5
    assert max(speeds) < 25  # letters a second
