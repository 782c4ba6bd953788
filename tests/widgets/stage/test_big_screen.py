import json

import pytest

from tabletop.protocol.requests import AddBot, Applaud
from tabletop.resources import art_file, resource
from tabletop.widgets.game.ending import comic_end
from tests.support.stage import big_screen, speech
from tests.support.windows import OFFSCREEN_CHATTER, find_item, items, read, scanned, until

pytestmark = pytest.mark.qt_log_ignore(OFFSCREEN_CHATTER)


def test_the_longest_post_is_shown_whole_in_large_letters_and_the_next_waits_for_it(room):
    _, ann, bob, screen = room
    story = " ".join(f"Щупальце{n}." for n in range(300))
    ann.move("tell", cards=ann.view.hand[:1], text=story)
    ann.move("blame", bob, text="<b>He</b> did it")
    seen, box = [], find_item(screen.table, "speech")
    while "did it" not in speech(screen):
        until(lambda: box.property("whole"))
        assert box.property("size") >= 28
        seen.append(speech(screen))
        screen.model.recital.turn_the_page()
    assert " ".join(seen) == story
    assert speech(screen) == "&lt;b&gt;He&lt;/b&gt; did it"
    assert find_item(screen.table, f"told-{ann.state.transcript.moves[-2].cards[0]}")


def test_pages_turn_by_themselves_and_a_move_with_no_words_leaves_the_story_up(room):
    _, ann, bob, screen = room
    screen.model.recital.pace = 100
    ann.move("tell", cards=ann.view.hand[:1], text="So it went. " * 30 + "The end.")
    ann.move("blame", bob)
    until(lambda: speech(screen).endswith("The end."))
    assert find_item(screen.table, "news").property("text") == "Ann blames Bob"


def test_applause_bursts_and_the_execution_plays_unless_motion_is_reduced(room):
    lord, ann, bob, screen = room
    ann.move("tell", cards=ann.view.hand[:1], text="So.")
    post = ann.state.transcript.moves[-1].n
    bob.ask(Applaud(post))
    assert find_item(screen.table, "claps").property("count") == 1
    assert not find_item(screen.table, "burst")
    for _ in range(3):
        lord.move("glare", bob)
    lord.move("execute")
    face = f"goblins/{lord.view.seat(bob.id).player.portrait:02}-3"
    assert find_item(screen.table, face) and lord.has(face) and not lord.has("execution")
    lord.move("take_back")
    lord.context.change(reduced_motion=False)
    lord.ask(Applaud(post))
    until(lambda: find_item(screen.table, "burst"))
    lord.move("execute")
    scene = lord.item("execution")
    assert face in [item.objectName() for item in items(scene)]
    assert read(scene, "end.caption") == lord.item("end").property("text")
    lord.click("execution")
    assert lord.has("execution")  # the curtain is still down
    scene.setProperty("parted", 1)
    lord.click("execution")
    assert not lord.has("execution") and find_item(screen.table, "execution")
    lord.move("take_back")
    assert not find_item(screen.table, "execution")


def test_every_end_is_drawn_animated_and_has_the_losers_face(party):
    lord = party.host()
    drawn, moves = (json.loads(resource("art", "ends", f"{name}.json").read_bytes()) for name in ("ends", "moves"))
    ends = [comic_end(lord.state, lord.id, round, 0) for round in range(len(drawn))]
    assert len({end.caption for end in ends}) == len(drawn) >= 6
    for end, listed in zip(ends, drawn, strict=True):
        assert all(art_file(layer.art).exists() for layer in end.layers)
        assert [bool(layer.poses) for layer in end.layers if layer.art.startswith("goblins/")] == [True]
        assert moves[listed["id"]].keys() <= set(listed["layers"])


def test_the_lobby_has_room_for_twelve_beside_a_code_that_scans(party):
    lord = party.host(pace=3600)
    screen = big_screen(lord)
    for _ in range(12):
        lord.ask(AddBot())
    link = f"http://{lord.view.addresses[0]}/#code={lord.view.code}"
    until(lambda: scanned(screen) == [link])
    qr = find_item(screen.table, "qr")
    assert qr.height() > screen.height() / 2
    seats = [find_item(screen.table, f"seat-{seat.player.id}") for seat in lord.view.goblins]
    taken = [item.mapRectToScene(item.boundingRect()).adjusted(1, 1, -1, -1) for item in (qr, *seats)]
    assert all(screen.rect().toRectF().contains(place) for place in taken)
    assert not [a for at, a in enumerate(taken) for b in taken[:at] if a.intersects(b)]
