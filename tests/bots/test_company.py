"""What makes the bots good company, seen from a person's seat."""

import itertools
import re
from collections import Counter

import pytest

from tabletop.bots import manners
from tabletop.bots.auto_host import AutoHost
from tabletop.bots.phrasebook import EVENING, signature
from tabletop.decks.standard import standard_deck
from tabletop.protocol import requests as r
from tabletop.rules.moves import Mode
from tabletop.text import plain, words
from tests.bots.test_play import HOUR, moves, played_out, table
from tests.bots.test_voice import LINES, SCRIPT
from tests.support.party import MemoryJournal


def practice(mode=Mode.WRITTEN, seed=1):
    """A bot is the Dark Lord of three more, and of a person."""
    party = table(4, mode, seed=seed)
    party.own.must(r.Crown(0, "p2"))
    party.start()
    return party, party.own


def play_a_round(party, me, on_turn):
    while party.clock.run(HOUR, until=lambda: me.view.speaker == me.id or not me.view.in_play) or me.view.in_play:
        if me.view.pleading == me.id:
            me.play("plead")
        elif me.view.pleading:
            party.clock.run(5)
            continue
        else:
            on_turn()
        party.clock.run(5)


def blame_somebody(me):
    if blames := me.view.open_offers("blame"):
        me.must(r.Play(me.view.round, (r.Step("blame", blames[0].goblin, aim=blames[0].aim),)))


def is_one_of(bag, move):
    return any(signature(line["en"]) in plain(move.versions["en"]) for line in bag)


@pytest.fixture(scope="module")
def practised():
    """Rounds in which the person's stories share no word with any card."""
    rounds, count = [], itertools.count()
    for seed in range(3):
        party, me = practice(seed=seed)

        def take_turn(party=party, me=me):
            me.tell(text=f"Our getaway lizard caught the flu, take {next(count)}")
            party.clock.run(60)
            if me.seat_of(me).owes and not me.view.pleading:
                me.play("tell", text="It was a very small lizard.")
            blame_somebody(me)

        play_a_round(party, me, take_turn)
        rounds.append(moves(party))
    return rounds


def test_the_dark_lord_asks_about_the_card_but_glares_only_on_a_whim(practised):
    mine = [move for round in practised for move in round if getattr(move, "goblin", "") == "p1"]
    glares = [move for move in mine if move.kind == "glare"]
    assert glares
    assert all(is_one_of(SCRIPT.lord["whim"], glare) for glare in glares)
    assert any(is_one_of(SCRIPT.lord["card_question"], move) for move in mine if move.kind == "demand")


def test_bots_blame_each_other_and_the_person_but_do_not_gang_up(practised):
    for round in practised:
        blamed = [move.goblin for move in round if move.kind == "blame" and move.by != "p1"]
        assert set(blamed) == {"p1", "p3", "p4", "p5"}
        assert ("p1", "p1") not in itertools.pairwise(blamed)


def test_he_glares_at_a_story_that_he_has_heard_word_for_word():
    party, me = practice()
    party.clock.run(HOUR, until=lambda: me.view.speaker == me.id)
    me.tell(text=plain(next(move.text for move in moves(party) if move.kind == "tell")))
    party.clock.run(60, until=lambda: me.kinds[-1] == "glare")
    assert is_one_of(SCRIPT.lord["repeated"], moves(party)[-1])


def interrupting(mode):
    """A person has just slammed down an interruption, with no words, on a bot's story."""
    party = table(2, mode)
    ann = party.join("Ann")
    party.start()
    party.own.must(r.Play(1, (r.Step("summon", "p2", aim="turn 0"),)))
    party.clock.run(HOUR, until=lambda: ann.kinds[-1] == "tell")
    ann.must(r.Play(1, (r.Step("interrupt", "p2", ann.view.hand[:1]),)))
    return party, ann


def test_a_bot_waits_for_the_words_of_an_interruption_for_as_long_as_they_are_being_written():
    party, ann = interrupting(Mode.WRITTEN)
    for letters in ("You", "You were"):
        party.clock.run(manners.WORDS_SECONDS - 1)
        ann.guest.draft(r.Draft(text=words(letters)))
    assert ann.kinds[-1] == "interrupt"
    ann.play("tell", text="You were asleep!")
    party.clock.run(10)
    assert [(move.kind, move.by) for move in moves(party)[2:5]] == [
        ("interrupt", ann.id),
        ("tell", ann.id),
        ("tell", "p2"),
    ]


def test_play_goes_on_when_the_words_never_come():
    party, _ = interrupting(Mode.WRITTEN)
    party.clock.run(manners.WORDS_SECONDS + 10)
    assert moves(party)[3].by == "p2"


def test_a_bot_drops_a_half_typed_story_when_it_is_asked_a_question():
    party = table(2)
    party.start()
    party.own.must(r.Play(1, (r.Step("summon", "p2", aim="turn 0"),)))
    party.clock.run(HOUR, until=lambda: party.own.writings)
    party.own.must(r.Play(1, (r.Step("demand", "p2", text=words("Well?")),)))
    party.clock.run(HOUR, until=lambda: party.own.kinds[-1] == "tell")
    assert moves(party)[-1].cards == ()


def test_at_a_spoken_table_a_bot_hears_an_interruption_out_and_then_answers_it():
    party, ann = interrupting(Mode.SPOKEN)
    party.clock.run(manners.STORY_SECONDS - 1)
    assert ann.kinds[-1] == "interrupt"
    party.clock.run(10)
    answer = moves(party)[3]
    assert (answer.by, answer.kind, answer.cards) == ("p2", "tell", ())
    assert "Ann" in plain(answer.text)


def test_at_a_spoken_table_bots_leave_a_person_time_to_talk_and_one_at_most_interrupts_a_turn():
    gaps = []
    for seed in range(3):
        party, me = practice(Mode.SPOKEN, seed)

        def take_turn(party=party, me=me):
            me.tell(text="")
            party.clock.run(90)
            blame_somebody(me)

        play_a_round(party, me, take_turn)
        entries = [entry for entry in party.journal.entries() if entry.lead in moves(party)]
        for entry, following in itertools.pairwise(entries):
            talks = (entry.lead.kind, entry.lead.by) == ("tell", me.id)
            if talks or (entry.lead.kind == "interrupt" and entry.lead.goblin == me.id):
                gaps.append((following.at - entry.at, entry.lead.kind))
        kinds = " ".join(entry.lead.kind for entry in entries)
        assert max(turn.count("interrupt") for turn in kinds.split("blame")) <= 1
    assert {kind for _, kind in gaps} == {"tell", "interrupt"}
    assert min(gaps)[0] >= manners.STORY_SECONDS


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_bot_takes_up_its_accuser_and_their_card_and_the_mission_in_each_readers_language(language):
    party = played_out(3, language="ru")
    made, view, cards = moves(party), party.own.view, standard_deck().cards
    assert all(move.text == move.versions["ru"] for move in made if move.text)
    said = [plain(move.versions[language]) for move in made if move.text]
    assert all(
        bool(re.search("[а-я]", re.sub("|".join(s.player.name for s in view.seats), "", text))) == (language == "ru")
        for text in said
    )
    blames = [index for index, move in enumerate(made) if move.kind == "blame"]
    for index in blames:
        blame = made[index]
        theirs = next(m for m in reversed(made[:index]) if m.kind == "tell" and m.by == blame.by and m.cards).cards[-1]
        if reply := next((m for m in made[index:] if m.kind == "tell" and m.by == blame.goblin and m.cards), None):
            assert view.name_of(blame.by) in plain(reply.versions[language])
            assert cards[theirs - 1].read(language).title.removesuffix(".") in plain(reply.versions[language])
    assert sum(view.mission[language] in text for text in said[1:]) >= len(blames) // 6 > 0


def test_no_line_returns_in_an_evening_of_ten_rounds_even_after_a_restart():
    party = table(3, pace=0.5, bot=True)
    party.own.must(r.Prepare(length="usual"))
    party.own.play_by_itself(0.5, runs_the_table=AutoHost(3))
    party.clock.run(HOUR, until=lambda: party.own.view.round == 4)
    # The old host's bots live on in this test's memory, so they are left a journal of their own.
    party.own.bot, party.journal = None, MemoryJournal(party.journal.saved, party.journal.decks)
    party.crash_and_resume()
    party.own.play_by_itself(0.5, runs_the_table=AutoHost(3))
    party.clock.run(HOUR, until=lambda: party.own.view.round == EVENING and party.own.view.executed)
    assert party.own.view.round == EVENING
    # The Dark Lord throws goblins' words back at them on purpose.
    quoting = ("remark", "demand", "pardon", "execute")
    texts = ((move.kind, plain(move.versions["en"])) for move in moves(party) if move.text)
    said = "\n".join(re.sub("“.*?”", "“”", text) if kind in quoting else text for kind, text in texts)
    excuses = [excuse for card in standard_deck().cards for excuse in card.read("en").excuses]
    heard = Counter({mark: said.count(mark) for mark in [signature(line["en"]) for line in LINES] + excuses})
    assert heard.total() > 600
    assert [mark for mark, times in heard.items() if times > 1 and len(mark) > 20] == []
