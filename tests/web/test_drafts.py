"""On a phone, words go only where they were meant, and the prompt is about what is on the screen."""

import re

import pytest
from playwright.sync_api import expect

from tabletop.bots.voice import plea_starters
from tabletop.protocol.requests import Crown, Prepare, Start
from tabletop.protocol.view import Writing
from tabletop.rules.moves import Mode
from tabletop.text import Run
from tests.support.phones import play
from tests.web.test_rounds import moves

RIGOR, GRUB, ANN, BOB = "p1", "p2", "p3", "p4"


@pytest.fixture
def company(party, new_phone, rolls):
    host = party.host()
    grub = new_phone().scan(host.address.port).join("Grub")
    ann, bob = (party.join(host.address, name=name).seated() for name in ("Ann", "Bob"))
    rolls.extend([1, 63, 12, 40, 5, 6, 7, 8, 9, 12])
    return host, grub, ann, bob


def heard(host, round, count):
    return host.until(lambda: len(told := moves(host, round)) >= count and told)


def sees_written(player, text):
    player.until(lambda: text in [writing.text for writing in player.all(Writing)])


def test_a_blame_keeps_to_its_goblin_and_shows_the_story_that_goes_with_it(company):
    host, grub, _, _ = company
    host.ask(Start(1))
    play(host, "summon", GRUB)
    grub.play_hint(63)
    grub.tap("Blame")
    grub.tap_seat(BOB)
    grub("#aside").fill("Bob ate it.")
    grub.tap("Blame!")
    grub.shows(".toast", "First write the story of your hint: Toll Bridge (63).")
    expect(grub("dialog #story")).to_be_focused()
    grub.page.keyboard.type("A troll.")
    grub.page.reload()
    expect(grub("#post")).to_have_value("A troll.")
    grub.tap("Blame")
    grub.tap_seat(BOB)
    expect(grub("#aside")).to_have_value("Bob ate it.")

    play(host, "demand", GRUB)
    grub.shows(".prompt", "demands an explanation")
    expect(grub("dialog")).to_have_count(0)
    grub.tap("Blame")
    grub.tap_seat(ANN)
    expect(grub("#story")).to_have_value("A troll.")
    grub.tap("Blame!")
    assert heard(host, 1, 4)[2:] == [("tell", GRUB, "", (63,), "A troll."), ("blame", GRUB, ANN, (), "")]


def test_the_interrupted_and_the_blamed_are_told_so_on_every_tab(company):
    host, grub, ann, bob = company
    host.ask(Start(1))
    play(host, "summon", BOB)
    play(bob, "tell", cards=[12], text="Well.")
    play(bob, "blame", GRUB)
    grub.shows(".prompt", "Your turn! And you hold a hint that Bob played")
    grub.tap("Wait a Minute!")
    play(ann, "interrupt", BOB, [5], "No!")
    grub.shows(".toast", "That goblin has no story on the table to interrupt.")
    expect(grub("dialog")).to_have_count(0)

    grub.play_hint(63)
    grub("#post").fill("A troll.")
    grub.tap("Tell it")
    grub.play_hint(40)
    grub.tap("Bold, italic and strike")
    play(bob, "interrupt", GRUB, [8], "No!")
    grub.shows(".prompt", re.compile(r"You were interrupted.* \(8\)$"))
    expect(grub(".in-play [data-card='8']")).to_be_visible()
    grub.press(grub(".cited"))
    grub.shows("dialog .number", "8")
    grub.tap("Close")
    grub.tab("Chat")
    expect(grub(".prompt")).not_to_contain_text("Write your answer")
    grub.press(grub(".way-back"))
    expect(grub("#post")).to_be_focused()


def test_a_plea_a_question_a_reason_and_a_verdict_are_each_their_own(company):
    host, grub, ann, _ = company
    host.ask(Start(1))
    play(host, "summon", GRUB)
    grub("#post").fill("My excuse")
    grub.tap("Menu")
    for _ in range(3):
        play(host, "glare", GRUB)
    grub.shows(".prompt", "Three glares!")
    expect(grub("dialog")).to_have_count(0)
    grub.tap("Stuck? Get a few words to start with")
    plea = grub("#post").input_value()
    assert plea in plea_starters("en")
    sees_written(ann, (Run(plea.strip()),))
    play(host, "pardon")
    expect(grub("#post")).to_have_value("My excuse")
    play(host, "glare", GRUB)
    expect(grub("#post")).to_have_value(plea)
    play(host, "execute")

    host.ask(Crown(1, GRUB))
    lord = grub
    lord.tap("To the table", "Start the round")
    lord.shows(".prompt", "Pick a goblin")
    expect(lord("#post")).to_have_value("")
    lord("#post").fill("Well?")
    lord.tap_seat(BOB)
    expect(lord("#question")).to_have_value("Well?")
    lord("#aside").fill("Bob is dull.")
    lord.tap("Close", "Summon")
    expect(lord("#aside")).to_have_value("Well?")
    lord.tap_seat(ANN)
    lord.tap("More", "Demand")
    lord("#aside").fill("Too slow.")
    lord.tap("Close", "Glare")
    lord.tap_seat(ANN)
    lord.settled()
    lord("#post").fill("A remark")
    lord.order(ANN, "Glare")
    lord.tap("More", "Demand", "Bring back: Too slow.")
    lord.tap_seat(ANN)
    lord.tap("Glare at Ann", "Execute")
    assert [(kind, text) for kind, *_, text in heard(host, 2, 6)] == [
        ("summon", "Well?"),
        ("glare", ""),
        ("glare", ""),
        ("demand", "Too slow."),
        ("glare", ""),
        ("execute", ""),
    ]


def test_the_released_pages_words_are_offered_and_a_spoken_move_shows_what_it_sends(company):
    host, grub, _, _ = company
    host.ask(Prepare(mode=Mode.SPOKEN))
    host.ask(Start(1))
    play(host, "summon", GRUB)
    grub.shows(".prompt", "Your turn!")
    grub.page.add_init_script("""{
        const name = Object.keys(localStorage).find((key) => key.startsWith("v1/table/"));
        const { drafts, ...ticket } = JSON.parse(localStorage[name]);
        localStorage[name] = JSON.stringify({ ...ticket, post: "Mercy!", aside: "Bob did it.", chat: "brb" });
    }""")
    grub.page.reload()
    grub.play_hint(63)
    grub.tap("Bring back: Mercy!")
    grub.press(grub(".hand [data-card='12']"))
    grub.shows("dialog .going", "Mercy!")
    grub.tap("Close", "Blame")
    grub.tap_seat(ANN)
    expect(grub("#story")).to_have_value("Mercy!")
    grub.shows("dialog .leftover", "Bob did it.")
    grub.tap("Discard these words")
    expect(grub(".leftover")).to_have_count(0)
    grub.tap("Blame!")
    assert [text for *_, text in heard(host, 1, 4)[1:]] == ["", "Mercy!", ""]
    grub.settled()
    grub.tab("Chat")
    expect(grub("#chat")).to_have_value("brb")


def test_bold_italic_and_strike_are_written_seen_live_and_kept_over_a_reload(company):
    host, grub, ann, _ = company
    host.ask(Start(1))
    play(host, "summon", GRUB)
    grub.play_hint(63)
    grub("#post").fill("*It* <b>was ")
    grub.tap("Bold, italic and strike", "Bold")
    composing = grub.page.context.new_cdp_session(grub.page)
    for text in ("h", "hi", "hin"):
        composing.send("Input.imeSetComposition", {"text": text, "selectionStart": 9, "selectionEnd": 9})
    grub.page.keyboard.insert_text("him")
    grub.page.keyboard.press("Control+b")
    grub.page.keyboard.type("!")
    grub("#post").evaluate("(box) => box.setSelectionRange(0, 4)")
    grub.tap("Italic", "Strike")
    styled = (Run("*It*", italic=True, strike=True), Run(" <b>was "), Run("him", bold=True), Run("!"))
    sees_written(ann, styled)
    grub.page.reload()
    expect(grub(".proof .bold")).to_have_text("him")
    grub.tap("Tell it")
    assert ann.until(lambda: [entry.lead.text for entry in ann.story if entry.lead.kind == "tell"]) == [styled]
    expect(grub("#post")).to_have_value("")


def test_a_watcher_is_told_so(company):
    host, grub, _, _ = company
    grub.tap("Menu", "Just watch")
    host.until(lambda: host.view.seat(GRUB).player.watching)
    host.ask(Start(1))
    grub.shows("[data-phase=summons] .prompt", "You are only watching.")
