"""Action cards, a Council, hidden posts and the awards, on the big screen and in the window."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QPushButton

from tabletop.protocol.requests import Applaud, Explain, Hide, Play, Prepare, Step
from tabletop.protocol.table_offers import request_of
from tabletop.rules.moves import Do
from tabletop.store import archive
from tabletop.store.database import Database
from tabletop.text import words
from tabletop.widgets.game import suspense
from tabletop.widgets.game.replay_window import open_replay
from tests.support.stage import big_screen, speech, written_on
from tests.support.windows import LEFT, OFFSCREEN_CHATTER, centre, find_item, read, until

pytestmark = pytest.mark.qt_log_ignore(OFFSCREEN_CHATTER)


def take(player, do):
    player.ask(request_of(player.view.may(do)[0]))


def replay_of(player):
    with Database(player.context.folders.data) as database:
        saved = archive.read_round(database, archive.list_rounds(database)[0].id)
    window = open_replay(player.context, saved, player.window)
    window.pause()
    window.switch_view()
    return window


def test_nothing_tells_of_a_skull_until_its_card_has_turned_nor_in_a_replay(party, rolls, monkeypatch):
    heard = []
    monkeypatch.setattr("tabletop.widgets.game.sounds.Sounds.play", lambda sounds, name: heard.append(name))
    lord, ann, bob = party.host(), party.extra("Ann"), party.extra("Bob")
    lord.ask(Prepare(rules="actions", house={"patience": 1, "countdown": 60}))
    party.start()
    screen = big_screen(lord)
    lord.move("summon", ann)
    assert {"Action cards", "Patience: 1"} <= written_on(screen.table)
    assert find_item(screen.table, "countdown").property("text") in ("1:00", "0:59", "0:58")
    assert find_item(screen.table, "pile-actions").width() > 50
    for _ in range(2):
        ann.move("tell", cards=ann.view.hand[:1], text="So.")
    assert read(find_item(screen.table, f"seat-{ann.id}"), "item.hints") == 1
    ann.move("blame", bob)
    assert "Patience has run out: everyone is on two glares" in written_on(screen.table)
    bob.move("concede")
    assert "Third glare at Bob. For conceding." in written_on(screen.table)

    monkeypatch.setattr(suspense, "DRAW_MS", 60_000)
    lord.context.change(mute=False)
    rolls.append(1)
    lord.state.ask(Play(1, (Step(Do.PARDON, aim=lord.view.offer("pardon").aim),)))
    for view in (lord.table, screen.table):
        until(lambda view=view: find_item(view, "draw"))
        assert not any(find_item(view, name) for name in ("drawn", "outcome", "finale"))
    assert lord.view.pleading == bob.id and lord.state.posts[-1].kind != "execute" and heard == ["draw"]
    lord.item("draw").setProperty("turned", 1)
    assert lord.has("skull") and lord.item("outcome").property("text") == "A skull!"
    lord.state.suspense.end()
    until(lambda: lord.has("finale"))
    assert not lord.has("draw") and heard == ["draw", "execute"]
    assert "The pardon turns up a skull: Bob is executed" in written_on(screen.table)

    window = replay_of(lord)
    window.go_to(window.replay.last - 1)
    window.step(1)
    assert find_item(window.shown.table, "draw") and not window.state.view.executed
    assert window.slider.value() == window.replay.last - 1
    assert not {"Again", str(window.replay.last)} & {
        part.text() for part in window.findChildren(QPushButton) + window.findChildren(QLabel)
    }
    window.step(-1)
    assert not find_item(window.shown.table, "draw") and window.state.view.pleading == bob.id
    drawn = [post.event for post in window.state.posts if post.kind == "roll"]
    assert not window.state.view.actions and not drawn
    assert window.state.view.piles.actions == lord.view.piles.actions + 1


def test_a_council_is_counted_then_goes_on_without_an_heir_and_the_evening_ends(party):
    host, ann, bob = party.host(), party.extra("Ann"), party.extra("Bob")
    host.ask(Prepare(house={"council": True}))
    party.start()
    screen = big_screen(host)
    until(lambda: host.view.speaker == host.id)
    host.move("tell", cards=host.view.hand[:1], text="It was the cheese.")
    ann.ask(Applaud(host.state.last_line.n))
    for _ in range(3):
        take(ann, "frown")
        until(lambda: "Frowns: 1 of 2" in written_on(screen.table))
        take(bob, "frown")
        until(lambda: not ann.view.council.frowning)
    assert not find_item(screen.table, "lord")
    take(ann, "vote_execute")
    until(lambda: find_item(screen.table, "countdown"))
    take(bob, "vote_execute")
    host.click("end_evening")
    until(lambda: host.game.awards)
    awards = host.game.awards.view
    for view in (awards, screen.table):
        assert {"Rigor", "Ann", "Bob", "Silver Tongue", "It was the cheese."} <= written_on(view)
    assert not find_item(screen.table, "play-on") and host.state.place

    host.ask(Hide(host.view.ceremony.lines[0].post))
    assert "It was the cheese." not in written_on(awards) | written_on(screen.table)
    QTest.mouseClick(awards, LEFT, pos=centre(awards, find_item(awards, "play-on")))
    until(host.table.isVisible)
    assert "It was the cheese." not in written_on(host.table) | written_on(screen.table)

    window = replay_of(host)
    for _ in range(window.replay.last):
        window.step(1)
        assert not any("cheese" in line or "Frowns" in line for line in written_on(window.shown.table))
    assert find_item(window.shown.table, "finale")
    assert [seat.player for seat in window.state.view.goblins] == [seat.player for seat in host.view.goblins]
    window.close()
    host.click("next_round")
    host.sees(lambda view: view.phase == "lobby")


def test_a_hidden_post_leaves_the_screen_and_the_queue_and_a_reason_is_shown(room):
    lord, ann, bob, screen = room
    recital = screen.model.recital
    recital.pace = 0.001
    ann.move("tell", cards=ann.view.hand[:1], text="Rude. " * 100)
    ann.move("blame", bob, text="Ruder")
    first, second = (move.n for move in lord.state.transcript.moves[-2:])
    lord.move("glare", bob)
    lord.ask(Explain(lord.state.transcript.moves[-1].n, text=words("Dull!")))
    lord.ask(Hide(second))
    assert speech(screen).startswith("Rude.")
    lord.ask(Hide(first))
    assert speech(screen) == "Dull!"
    assert not any("Rude" in line for line in written_on(big_screen(lord).table))


def test_a_story_told_aloud_has_big_cards_and_its_interrupter_is_named(party):
    lord, ann, bob = party.host(), party.extra("Ann"), party.extra("Bob")
    lord.ask(Prepare(mode="spoken"))
    party.start()
    screen = big_screen(lord)
    lord.move("summon", ann)
    card = ann.view.hand[0]
    ann.move("tell", cards=(card,))
    assert until(lambda: find_item(screen.table, f"told-{card}")).height() > screen.height() / 2
    bob.move("interrupt", ann, cards=bob.view.hand[:1])
    assert "Bob" in find_item(screen.table, "news").property("text")
