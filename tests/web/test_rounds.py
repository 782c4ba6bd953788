"""Whole rounds, tapped out on emulated phones at a real table."""

import re

from playwright.sync_api import expect
from PySide6.QtGui import QColor, QImage

from tabletop.cli.main import main
from tabletop.client.transcript import Transcript
from tabletop.protocol.cards import BUILT_IN_DECKS
from tabletop.protocol.requests import ChooseDecks, Crown, Prepare, Say, Start
from tabletop.rules.moves import Mode
from tabletop.text import Run, plain
from tests.support.phones import play

RIGOR, GRUB, UGG, SNIK = "p1", "p2", "p3", "p4"


def moves(player, round):
    posts = (post for post in Transcript().add(player.story) if post.is_move and post.round == round)
    return [(post.kind, post.by, post.goblin, post.cards, plain(post.text)) for post in posts]


def test_two_phones_and_a_desktop_play_a_round_and_then_a_phone_is_dark_lord(party, new_phone, rolls):
    host = party.host()
    grub = new_phone().scan(host.address.port)
    grub.tap("Face 5")
    grub.join("Grab").tap_seat(GRUB)
    grub.tap("Change my name or face…")
    grub("#name").fill("Grub")
    grub.tap("Save")
    grub.settled()
    ugg = new_phone().scan(host.address.port).join("Ugg")
    snik = party.join(host.address).seated()
    assert (snik.view.seat(GRUB).player.portrait, snik.view.seat(GRUB).player.phone) == (4, True)
    rolls.extend([1, 63, 12, 40, 63, 5, 7, 8, 9, 10])  # the mission, then the hands
    host.ask(Start(1))
    grub.holds(63, 12, 40)
    grub.has_loaded(".hand .picture")

    play(host, "summon", GRUB, text="Where is my Moon?")
    grub.shows(".prompt", "Your turn!")
    assert grub.page.evaluate("buzzes.length") == 1
    grub.play_hint(12)
    grub.press(grub(".waits"))
    grub.tap("Put it back")
    grub.play_hint(63)
    grub.tap("Tell it")
    grub.shows(".toast", "Write a few words first.")
    grub("#post").fill("The troll took it.")
    ugg.shows(".waits", "Toll Bridge")
    ugg.shows("[data-kind=draft]", "The troll took it.")
    grub.tap("Hide my card and words until I send them")
    expect(ugg(".waits .back")).to_be_visible()
    expect(ugg(".felt")).not_to_contain_text("troll")

    grub.tap("Blame")
    grub.tap_seat(SNIK)
    grub("#aside").fill("Snik ate the toll.")
    grub.tap("Blame!")
    grub.holds(12, 40)
    expect(grub("#post")).to_have_count(0)

    ugg.shows(".hand .badge", "free interruption!")
    ugg.press(ugg("[data-kind=tell] .applause"))
    ugg.tap("Wait a Minute!", "Toll Bridge (63). free interruption!")
    ugg("#post").fill("There was no troll.")
    ugg.tap("Tell it")
    expect(ugg("#post")).to_have_count(0)
    grub.shows(".prompt", "You were interrupted.")
    grub("#post").fill("A small one.")
    grub.tap("Tell it")
    snik.until(lambda: snik.view.teller == GRUB and not snik.view.seat(GRUB).owes)
    assert snik.view.seat(UGG).token
    play(snik, "tell", cards=[8], text="I was at lunch.")
    play(snik, "blame", UGG)

    ugg.play_hint(5)
    ugg("#post").fill("It was the cheese")
    play(host, "glare", UGG, text="Too slow.")
    ugg.shows(".toast", "Your words are safe.")
    expect(ugg(".waits")).to_have_count(0)
    expect(ugg("#post")).to_have_value("It was the cheese")
    play(host, "glare", UGG)
    play(host, "glare", UGG)
    expect(grub(f"[data-seat={UGG}]")).to_have_attribute("aria-label", re.compile("Glares: 3 of 3"))
    ugg("#post").fill("Mercy!")
    ugg.tap("Plead")
    grub.shows("[data-kind=plead]", "Mercy!")
    ugg.shows(".prompt", "is deciding")
    play(host, "execute")
    grub.shows(".verdict", "Ugg is executed")
    grub.shows(".last-words", "Mercy!")
    grub.shows(".best", "The troll took it.")
    grub.shows(".grudges li", re.compile("^Grub×1"))
    with grub.page.expect_download() as download:
        grub.tap("Download the story")
    assert "Snik ate the toll." in download.value.path().read_text(encoding="utf-8")
    snik.until(lambda: snik.view.phase == "over")
    assert moves(snik, 1)[1:6] == [
        ("tell", GRUB, "", (63,), "The troll took it."),
        ("blame", GRUB, SNIK, (), "Snik ate the toll."),
        ("interrupt", UGG, GRUB, (63,), ""),
        ("tell", UGG, "", (), "There was no troll."),
        ("tell", GRUB, "", (), "A small one."),
    ]

    host.ask(Crown(1, UGG))
    lord = ugg
    for phone in (grub, lord):
        phone.tap("To the table")
    lord.tap("Roll one", "Add a bot")
    expect(lord("#mission")).not_to_have_value("")
    lord.tap_seat("p5")
    lord.tap("Send this bot away")
    lord.settled()
    lord("#mission").fill("Fetch my slippers")
    lord.tap("Told aloud", "Start the round")
    grub.shows(".mission", "Fetch my slippers")
    lord.tab("Story")
    expect(lord(".applause")).to_have_text(["1"])  # the last round's posts show their count, and take no more
    expect(lord(".applause")).to_be_disabled()
    lord.tab("Table")
    expect(lord("#post")).to_have_count(0)  # the table is spoken
    lord.tap("Menu")
    lord.press(lord("label:has-text('text box')"))
    lord.tap("Close")
    lord("#post").fill("Well?")
    lord.tap("Remark")
    expect(lord("#post")).to_have_value("")
    lord.tap("Summon")
    lord.tap_seat(GRUB)
    grub.shows(".prompt", "aloud")
    hint = int(grub(".hand .held").first.get_attribute("data-card"))
    grub.play_hint(hint)
    grub.tap("Blame")
    grub.tap_seat(SNIK)
    grub.settled()
    lord.tap("Silence!")
    grub.shows(".felt", "Silence!")
    lord.tap("Resume play")
    for goblin, order in ((SNIK, "Demand"), (RIGOR, "Bench"), (RIGOR, "Seat")):
        lord.order(goblin, order)
    lord.order(SNIK, "Glare", "Dull.")
    lord.tap("More", "Take back")
    for _ in range(3):
        lord.order(SNIK, "Glare")
    lord.tap("Pardon")
    lord.order(SNIK, "Glare")
    lord.tap("Execute", "Take back", "More", "Adjourn the round", "Adjourn")
    lord.settled()
    lord.tap("Name the next Dark Lord")
    lord.shows("dialog .seat:first-child", re.compile("^Ugg.*suggested"))
    lord.tap_seat(SNIK)
    snik.until(lambda: snik.view.lord == SNIK)
    assert moves(snik, 2)[:4] == [
        ("remark", UGG, "", (), "Well?"),
        ("summon", UGG, GRUB, (), ""),
        ("tell", GRUB, "", (hint,), ""),
        ("blame", GRUB, SNIK, (), ""),
    ]
    assert " ".join(move[0] for move in moves(snik, 2)[4:]) == (
        "silence resume demand bench seat glare take_back glare glare glare pardon glare execute take_back adjourn"
    )
    assert ("glare", UGG, SNIK, (), "Dull.") in moves(snik, 2)


def test_a_phone_plays_with_an_imported_photo_deck(party, new_phone, rolls, tmp_path, monkeypatch):
    folder = tmp_path / "holiday"
    folder.mkdir()
    rows = ["title,text,picture", "Uncle's Hat,Still missing.,"]
    for number in range(2, 11):
        photo = QImage(300 + number, 400, QImage.Format.Format_RGB32)
        photo.fill(QColor.fromHsv(number * 30, 200, 200))
        photo.save(str(folder / f"{number}.jpg"))
        rows.append(f",,{number}.jpg" if number == 2 else f"Beach {number},,{number}.jpg")
    (folder / "cards.csv").write_text("\n".join(rows), encoding="utf-8")
    monkeypatch.setenv("TABLETOP_HOME", str(tmp_path / "host"))
    assert main(["deck", "import", str(folder), "--id", "holiday"]) == 0

    host = party.host(decks=("holiday",), mode=Mode.SPOKEN)
    grub = new_phone().scan(host.address.port).join("Grub")
    ugg = party.join(host.address, name="Ugg").seated()
    fetched = []
    grub.page.on("request", lambda request: "/pictures/" in request.url and fetched.append(request.url))
    rolls.extend([1, 1, 2, 3, 4, 5, 6])
    host.ask(Start(1))
    grub.shows(".hand .wordy", "Still missing.")
    expect(grub(".hand .bare .picture")).to_have_js_property("naturalWidth", 302)
    grub.has_loaded(".hand .picture")
    assert len(set(fetched)) == 2  # only those in sight

    play(host, "summon", GRUB)
    for hint in (1, 2):
        grub.play_hint(hint)
    grub.press(grub(".hand .held"))
    grub.tap("Play this hint")
    grub.shows("dialog", "an empty hand draws a Withering Glare")
    grub.tap("Cancel", "Blame")
    grub.tap_seat(UGG)
    play(ugg, "tell", cards=[4])
    expect(grub(".in-play .picture")).to_have_js_property("naturalWidth", 304)
    grub.press(grub(".hand .held"))
    grub.tap("Wait a Minute, Ugg!", "Do it anyway")
    grub.settled()
    grub.tab("Story")
    grub.shows("[data-kind=glare]", "For an empty hand.")
    grub(".spoiler.bare").scroll_into_view_if_needed()
    grub.has_loaded(".spoiler.bare .picture")
    expect(grub("summary").filter(has_text="Hint 2")).to_have_count(0)
    grub.press(grub("summary").filter(has_text="Beach 4"))
    grub.has_loaded("details[open] .picture")
    grub.tab("My cards")
    grub.shows(".roll", "Round 1: you drew")
    expect(grub(".roll").first.locator(".number")).to_have_text(["· 1 ·", "· 2 ·", "· 3 ·"])
    host.until(lambda: host.view.seat(GRUB).glares == 1)
    for move in ("glare", "glare", "execute"):
        play(host, move, GRUB if move == "glare" else "")
    grub.shows(".verdict", "Grub is executed")


def test_what_players_type_stays_text(party, new_phone):
    name, post = "<b>{goblin}</b>&amp;", '<img src="/x" onerror="alert(1)"> <3 &lt; $& {name}'
    host = party.host(name="<i>Rigor")
    phone = new_phone().scan(host.address.port)
    phone.shows(".door", "<i>Rigor")
    phone.join(name)
    other = party.join(host.address, name="<script>").seated()
    host.ask(Prepare(mission=post))
    host.ask(Start(1))
    play(host, "summon", GRUB, text=post)
    phone.shows(".mission", post)
    phone.shows(".seat", name)
    phone.shows(".latest", f"The Dark Lord summons {name}")
    phone.shows(".latest .words", post)

    other.ask(Say((Run("<s>", bold=True), Run("leaning", italic=True), Run("gone", strike=True))))
    phone.shows(".tab .count", "1")
    phone.tab("Chat")
    expect(phone.page.get_by_text("<s>")).to_have_css("font-weight", "700")
    expect(phone.page.get_by_text("leaning")).to_have_css("font-style", "italic")
    expect(phone.page.get_by_text("gone")).to_have_css("text-decoration-line", "line-through")
    phone("#chat").fill("a" * 4001)
    phone.tap("Say")
    phone.shows(".toast", "at most 4000 characters")
    expect(phone("#chat")).to_have_value("a" * 4001)
    # Half an emoji, as a keyboard's backspace can leave one.
    phone("#chat").evaluate("(box, text) => { box.value = text + '\\ud83d'; box.oninput({ target: box }); }", post)
    phone.tap("Say")
    assert other.until(lambda: other.said[1:]) == [post + "\ufffd"]
    phone.shows(".feed", post)
    expect(phone("#page :is(b, i, s, script, [onerror])")).to_have_count(0)


def test_a_laptops_browser_plays_a_turn_by_keyboard(party, new_phone, rolls):
    host = party.host()
    laptop = new_phone(viewport={"width": 1280, "height": 720}, is_mobile=False, has_touch=False)
    keys = laptop.scan(host.address.port).page.keyboard
    laptop("#name").fill("Grub")
    keys.press("Enter")
    laptop.shows(".feed", "The story will be written here.")
    party.join(host.address).seated()
    rolls.extend([1, 63, 12, 40])
    host.ask(Start(1))
    play(host, "summon", GRUB)
    laptop(".hand .playable").first.press("Enter")
    laptop("dialog .green").press("Enter")
    expect(laptop("#post")).to_be_focused()
    for key in ("a", "Shift+Enter", "b"):
        keys.press(key)
    laptop("#post").dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    keys.press("c")
    keys.press("Enter")
    assert host.until(lambda: moves(host, 1)[1:]) == [("tell", GRUB, "", (63,), "a\nbc")]


def test_no_built_in_card_is_clipped_in_either_language(party, new_phone):
    host = party.host(bots=2)
    phone = new_phone().scan(host.address.port).join("Grub")
    host.ask(ChooseDecks(BUILT_IN_DECKS))
    host.ask(Start(1))
    phone.shows(".hand .card", "·")
    clipped = """async (language) => {
        const { modules } = await import(document.querySelector("script[type=module]").src);
        const [{ patch }, { card }, { faceOf }, { loadWords }] =
            ["dom", "parts/cards", "table/view", "words"].map((name) => modules[`${name}.mjs`]);
        await loadWords(language);
        const sheet = document.body.appendChild(document.createElement("div"));
        sheet.style.setProperty("--card", "280px");
        patch(sheet, Array.from({ length: 154 }, (_, index) => card(faceOf(index + 1))));
        for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
        const parts = [...sheet.querySelectorAll(".card:not([data-fit~=brief]) :is(.title, .line)")];
        return [parts.length, parts.filter((p) => p.scrollHeight > p.clientHeight + 2).map((p) => p.textContent)];
    }"""
    assert [phone.page.evaluate(clipped, language) for language in ("en", "ru")] == [[308, []]] * 2


def test_a_story_typed_before_any_hint_asks_which_it_is_about(party, new_phone, rolls):
    host = party.host()
    grub = new_phone().scan(host.address.port).join("Grub")
    party.join(host.address).seated()
    rolls.extend([1, 63, 12, 40])
    host.ask(Start(1))
    play(host, "summon", GRUB)
    grub("#post").fill("It sneezed.")
    grub.tap("Tell it")
    grub.press(grub("dialog [data-card='12']"))
    host.until(lambda: moves(host, 1)[1:] == [("tell", GRUB, "", (12,), "It sneezed.")])
    expect(grub("#post")).to_have_value("")
