import itertools

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from tabletop.client.notices import News
from tabletop.protocol import limits
from tabletop.protocol.journal import Entry
from tabletop.protocol.requests import AddBot, Applaud, Crown, Prepare, Say, Start
from tabletop.rules.events import Told
from tabletop.rules.moves import Mode
from tabletop.text import plain, words
from tabletop.widgets.game.ending import WebArrow
from tabletop.widgets.game.records import Utterance
from tabletop.wording.reasons import sentence
from tests.support.windows import LEFT, OFFSCREEN_CHATTER, centre, find_item, items, until


def lit(player):
    return {row.name: row.target for row in player.game.model.seats.rows if row.target}


def on_the_table(player):
    return [row.face.number or None for row in player.game.model.stage.rows]


def menu_of(player):
    player.activate()
    pages = player.game.story.pages
    QTest.mouseClick(pages, LEFT, pos=centre(pages, until(lambda: find_item(pages, "post-menu"))))
    menu = until(lambda: next((menu for menu in player.game.findChildren(QMenu) if menu.isVisible()), None))
    menu.hide()
    return {action.text(): action for action in menu.actions()}


def moves(player):
    return [(e.kind, e.cards, plain(e.text)) for e in player.state.posts if e.is_move]


def test_a_dropped_hint_waits_in_sight_of_all_and_can_be_taken_back(table):
    lord, ann, _ = table
    name, card = ann.hint(), ann.view.hand[0]
    ann.drag(name, "slot")
    ann.type("So far")
    until(lambda: "So far" in lord.game.model.shown["words"].html)
    assert on_the_table(lord) == [card]
    assert len(ann.view.hand) == 3
    assert "press Enter" in ann.prompt

    ann.click(name)
    until(lambda: not on_the_table(lord))
    assert ann.sheet.toPlainText() == "So far"


def test_a_writer_can_hide_the_card_and_the_words(table):
    lord, ann, _ = table
    ann.press("peek")
    ann.drag(ann.hint(), "slot")
    ann.type("A surprise")
    until(lambda: on_the_table(lord) == [None])
    assert lord.game.model.shown["words"] == Utterance("Ann is writing…", "", "writing", ann.id)
    assert not lord.state.writing[ann.id].text


def test_targets_light_up_and_a_wrong_drop_comes_back_with_the_reason(table, party):
    lord, ann, bob = table
    home = ann.place("blame")
    ann.drag("blame", bob)
    assert ann.remark == sentence("play_a_hint_first")
    assert ann.place("blame") == home

    ann.move("tell", cards=ann.view.hand[:1], text="So.")
    at = ann.lift("blame", ann)
    assert lit(ann) == {"Bob": "blame"}
    ann.release(at)
    assert ann.remark == sentence("own_story")
    assert not lit(ann)
    ann.drag(ann.hint(), QPoint(5, ann.table.height() - 5))
    assert "on the table" in ann.remark
    assert len(moves(lord)) == 2


def test_blame_sends_the_waiting_story_with_it_and_clicks_do_what_drags_do(table):
    lord, ann, bob = table
    card = ann.view.hand[0]
    ann.click(ann.hint())
    ann.click("slot")
    ann.type("It sank")
    ann.click("blame")
    ann.click(bob)
    assert ann.item("asked").property("text") == "You blame Bob. What did they do?"
    ann.enter("He drilled it")
    ann.sees(lambda view: view.speaker == bob.id)
    assert moves(lord)[1:] == [("tell", (card,), "It sank"), ("blame", (), "He drilled it")]
    assert not ann.sheet.toPlainText()
    assert not ann.has("question")


def test_a_refused_blame_keeps_its_words(table):
    _, ann, bob = table
    ann.move("tell", cards=ann.view.hand[:1], text="So.")
    ann.drag("blame", bob)
    ann.type("He sneezed")
    bob.move("interrupt", ann, bob.view.hand[:1], "No!")
    ann.enter()
    assert ann.item("complaint").property("text") == sentence("answer_first")
    ann.click("cancel")
    ann.enter("Yes!")
    ann.sees(lambda view: not view.seat(ann.id).owes)
    ann.drag("blame", bob)
    assert ann.item("words").property("text") == "He sneezed"


def test_at_a_spoken_table_the_drop_is_the_whole_move(party):
    lord, ann, bob = party.host(mode=Mode.SPOKEN), party.join("Ann"), party.extra("Bob")
    party.start()
    lord.click(ann)
    lord.sees(lambda view: view.speaker)
    card = ann.view.hand[0]
    ann.drag(ann.hint(), "slot")
    ann.sees(lambda view: view.story)
    ann.drag("blame", bob)
    ann.sees(lambda view: view.speaker == bob.id)
    lord.click("applause")  # for the story, though the blame has come since
    until(lambda: ann.state.transcript.tally.applause_for(ann.state.last_line.n) == 1)
    assert ann.state.last_line.cards == (card,)
    assert not ann.sheet.isVisible()
    for _ in range(3):
        lord.move("glare", ann)
    ann.click("plead")
    until(lambda: moves(lord)[-1][0] == "plead")
    assert moves(lord)[1:3] == [("tell", (card,), ""), ("blame", (), "")]


def test_a_free_duplicate_is_announced_and_keeps_the_token(party, rolls):
    lord, ann, bob = party.host(), party.join("Ann"), party.extra("Bob")
    rolls += [1, 10, 11, 12, 11, 20, 21]  # the mission, then the hands
    party.start()
    lord.move("summon", bob)
    bob.move("tell", cards=[11], text="So.")
    assert "for free" in ann.prompt
    at = ann.lift("hint-11", bob)
    assert lit(ann) == {"Bob": "interrupt for free"}
    ann.release(at)
    ann.sees(lambda view: view.hand == (10, 12))
    assert ann.view.seat(ann.id).token
    assert ann.sheet.hasFocus()


def test_a_move_that_costs_a_glare_warns_first(table):
    lord, ann, bob = table
    ann.move("tell", cards=ann.view.hand[:2], text="So.")
    ann.move("blame", bob)
    bob.move("tell", cards=bob.view.hand[:1], text="So.")
    ann.drag(ann.hint(), bob)
    assert ann.item("asked").property("text") == "This will cost you a glare"
    ann.enter()  # lands on Cancel
    assert not ann.has("question")
    ann.drag(ann.hint(), bob)
    assert len(moves(lord)) == 4
    ann.click("choice-0")
    ann.sees(lambda view: view.seat(ann.id).glares == 1)


def test_a_glare_burns_a_waiting_hint_and_keeps_the_words(table, rolls):
    lord, ann, _ = table
    rolls += ann.view.hand  # even if the same hints come back
    ann.drag(ann.hint(), "slot")
    ann.type("Nearly done")
    lord.move("glare", ann)
    assert not ann.game.draft.waiting
    assert ann.sheet.toPlainText() == "Nearly done"
    assert "Your words are kept" in ann.remark


def test_nothing_that_arrives_disturbs_a_draft_a_drag_or_the_focus(table, party):
    lord, ann, bob = table
    ann.type("Half a thou")
    lord.move("remark", text="Hm.")
    bob.ask(Say(words("lol")))
    party.extra("Cy")
    assert ann.sheet.hasFocus()
    ann.type("ght")

    name = ann.hint()
    at = ann.lift(name, "slot")
    lord.move("glare", bob)
    lord.move("seat", party.seats[-1])
    assert ann.item(name).property("dragging")
    ann.release(at)
    ann.enter()
    ann.sees(lambda view: view.story)
    assert moves(lord)[-1][2] == "Half a thought"


def test_a_refused_post_keeps_its_text(table):
    lord, ann, _ = table
    ann.drag(ann.hint(), "slot")
    ann.sheet.insertPlainText("a" * (limits.POST + 1))
    ann.enter()
    until(lambda: ann.remark == sentence("post_too_long"))
    ann.key(Qt.Key.Key_Backspace)
    lord.move("silence")
    ann.enter()
    assert ann.remark == sentence("silence")
    lord.move("resume")
    ann.enter()
    ann.sees(lambda view: view.story)
    assert moves(lord)[-1][2] == "a" * limits.POST


def test_the_dark_lord_has_every_move_at_hand(table, party):
    lord, ann, bob = table
    assert [row.status for row in lord.game.model.seats.rows] == ["speaking", "waited longest"]
    cy = party.extra("Cy")
    assert "Cy is waiting for a seat" in lord.prompt

    def do(kind, *steps):
        before = len(moves(lord))
        for step in steps:
            lord.enter(step[1:]) if isinstance(step, str) and step[0] == ">" else lord.click(step)
        until(lambda: len(moves(lord)) > before and not lord.has("question"))
        assert moves(lord)[-1][0] == kind

    do("seat", "seat", "choice-0")
    do("remark", ">Well?")
    do("demand", "demand", bob, ">Speak")
    do("silence", "silence")
    do("resume", "resume")
    do("bench", "more", "choice-0", cy)
    do("glare", ann, "choice-0")
    do("take_back", "take_back")
    do("adjourn", "more", "choice-2", "choice-0")
    assert ann.view.seat(ann.id).glares == 0
    assert lord.has("finale")


def test_a_glare_lands_at_once_and_its_reason_may_follow(table):
    lord, ann, bob = table
    assert not lord.has("reason-0")
    lord.drag("glare", ann)
    lord.sees(lambda view: view.seat(ann.id).glares == 1)
    assert not lord.has("question")
    assert not ann.has("reason-0")
    lord.click("reason-2")
    until(lambda: ann.game.model.shown["words"] == Utterance("The Dark Lord to Ann", "Dull!", "explain", lord.id))
    until(lambda: not lord.has("reason-0"))

    lord.drag("glare", bob)
    lord.click("reason-5")
    ann.move("tell", cards=ann.view.hand[:1], text="So.")
    lord.enter("You giggled")
    until(lambda: (ann.state.posts[-1].goblin, plain(ann.state.posts[-1].text)) == (bob.id, "You giggled"))
    until(lambda: not lord.has("question"))


@pytest.mark.qt_log_ignore(OFFSCREEN_CHATTER)
def test_the_dark_lord_hides_a_post_from_the_table_and_the_story(table):
    lord, ann, _ = table
    ann.move("tell", cards=ann.view.hand[:1], text="Something rude")

    assert "Hide this post…" not in menu_of(ann)
    menu_of(lord)["Hide this post…"].trigger()
    lord.choose("Hide")
    until(lambda: ann.state.transcript.hidden and lord.state.transcript.hidden)
    for player in (lord, ann):
        said = [str(item.property("text")) for item in items(player.game.story.pages.rootObject())]
        assert "The words are hidden." in said
        assert "rude" not in str((said, player.state.posts, player.game.model.shown))


@pytest.mark.qt_log_ignore(OFFSCREEN_CHATTER)
def test_a_bots_line_is_read_and_copied_in_the_readers_language(table):
    lord, _, bob = table
    told = Told(by=bob.id, text=words("Это всё сыр"), versions={"en": words("It was the cheese")})
    lord.state.hear(News((Entry(lord.state.transcript.n + 1, 0, 1, (told,)),), lord.view, live=True))
    assert lord.game.model.shown["words"].html == "It was the cheese"
    until(lambda: "It was the cheese" in (item.property("html") for item in items(lord.game.story.pages.rootObject())))
    menu_of(lord)["Save as a picture…"].trigger()
    lord.choose("Copy the picture")
    assert not QGuiApplication.clipboard().image().isNull()


def test_the_finale_shows_the_best_loved_line_and_who_blamed_whom(table):
    lord, ann, bob = table
    ann.move("tell", cards=ann.view.hand[:1], text="A fine line")
    bob.ask(Applaud(ann.state.posts[-1].n))
    ann.move("blame", bob)
    for _ in range(3):
        lord.move("glare", bob)
    assert ann.item("pleader").isVisible()
    lord.move("execute")
    finale = ann.game.model.shown["finale"]
    assert (finale.title, finale.words.html) == ("Bob is executed", "A fine line")
    assert finale.blames == (WebArrow(start=0, end=1, count=1),)
    assert not ann.has(f"crown-{bob.id}")
    lord.click(ann)
    lord.click("choice-0")
    lord.sees(lambda view: view.lord == ann.id)
    assert until(lambda: ann.in_lobby("start")).property("available")


def test_the_moments_play_and_never_block_input(table):
    lord, ann, bob = table
    ann.context.change(reduced_motion=False)
    ann.move("tell", cards=ann.view.hand[:1], text="So.")
    bob.move("interrupt", ann, bob.view.hand[:1], "No!")
    ann.item("slam")
    ann.drag(ann.hint(), "slot")
    assert len(ann.game.draft.waiting) == 1
    lord.move("glare", bob)
    ann.item("beam")
    assert not lord.has("beam")  # he has reduced motion
    until(lambda: not ann.has("beam") and not ann.has("slam"))


def box(item):
    return item.mapRectToScene(item.boundingRect()).toRect().adjusted(2, 2, -2, -2)


def test_nothing_covers_a_goblin_from_the_smallest_window_to_the_largest(party):
    lord, ann, _ = party.host(pace=3600), party.join("Ann"), party.extra("Bob")
    for goblins in (2, 6, 8, 12):
        while len(lord.view.goblins) < goblins:
            lord.ask(AddBot())
        if crowded := goblins > 6:
            lord.ask(Prepare(rules="actions", length="usual", house={"hand": 5}))
        party.start()
        lord.move("summon", ann)
        ann.move("tell", cards=ann.view.hand[:1], text="And then it rained. " * 20)
        for player, size in itertools.product((ann, lord), ((944, 500), (3840, 2160), (1366, 705))):
            player.window.resize(*size)
            until(lambda p=player, size=size: p.window.size().toTuple() == size and p.table.width() > size[0] * 0.6)
            named = [(item.objectName(), item) for item in items(player.table.rootObject())]
            seats = [box(item) for name, item in named if name.startswith("seat-")]
            rest = ("hint-", "told-", "slot", "token", "blame", "glare", "silence", "demand", "applause", "mission")
            rest += ("action-", "pile-", "decree", "patience")
            things = [box(item) for name, item in named if name.startswith((*rest, "bubble", "prompt"))]
            assert (len(seats), len(things)) == (goblins, (11 + 9 * crowded) if player is ann else (9 + 5 * crowded))
            assert all(player.table.rect().contains(seat) and seat.width() > size[0] / 17 for seat in seats)
            assert not [(a, b) for a in seats for b in seats + things if a is not b and a.intersects(b)]
        lord.move("adjourn")
        lord.ask(Crown(lord.view.round, lord.id))


@pytest.mark.parametrize(("choice", "cards"), [("choice-1", slice(1, 2)), ("choice-3", slice(0))])
def test_a_story_typed_before_any_hint_asks_which_it_is_about(table, choice, cards):
    lord, ann, _ = table
    hand = ann.view.hand
    ann.enter("It was raining")
    ann.click(choice)
    ann.sees(lambda view: view.teller)
    assert moves(lord)[1:] == [("tell", hand[cards], "It was raining")]


def test_a_summons_carries_fresh_words_and_old_ones_ride_along_with_nothing(party):
    lord, ann, bob = party.host(mode=Mode.SPOKEN), party.extra("Ann"), party.extra("Bob")
    party.start()
    assert not lord.sheet.isVisible()
    lord.type("Where is my cloud?")
    lord.click(ann)
    lord.sees(lambda view: view.speaker)
    assert moves(lord) == [("summon", (), "Where is my cloud?")]
    lord.type("Fools")
    lord.move("adjourn")
    lord.ask(Crown(1, bob.id))
    bob.ask(Start(2))
    bob.move("summon", lord)
    card = lord.view.hand[0]
    lord.drag(lord.hint(), "slot")
    lord.sees(lambda view: view.story)
    assert moves(bob)[-1] == ("tell", (card,), "")
    assert lord.sheet.toPlainText() == ""


def test_typing_over_a_goblins_menu_presses_nothing(table):
    lord, ann, _ = table
    lord.click(ann)
    lord.enter("what a fine story")
    until(lambda: len(moves(lord)) == 2)
    assert moves(lord)[-1] == ("remark", (), "what a fine story")


def test_an_enlarged_hint_can_be_grabbed_by_its_picture(table):
    _, ann, _ = table
    name = ann.hint()
    middle = ann.place(name)
    picture = middle - QPoint(0, round(ann.item(name).height() * 0.8))
    for at in (middle, picture):
        QTest.mouseMove(ann.window.windowHandle(), ann.table.mapTo(ann.window, at))
    ann.drag(picture, "slot")
    assert len(ann.game.draft.waiting) == 1


def test_a_card_on_the_table_enlarges_for_a_moving_pointer_only(table):
    lord, ann, _ = table
    middle = QPoint(lord.table.width() // 2, lord.table.height() // 3)

    def point_at(at):
        QTest.mouseMove(lord.window.windowHandle(), lord.table.mapTo(lord.window, at))

    point_at(middle)
    ann.move("tell", cards=ann.view.hand[:1], text="So.")
    card = lord.item(f"told-{ann.view.story[0]}")
    point_at(middle + QPoint(1, 0))
    assert card.scale() == 1
    point_at(middle + QPoint(12, 0))
    assert card.scale() > 1.3
