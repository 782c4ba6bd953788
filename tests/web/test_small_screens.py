"""From 320x568 up, either way round and above a keyboard: cards can be read, and nothing is cut off or out of reach."""

from pathlib import Path

from playwright.sync_api import expect

from tabletop.cli.main import main
from tabletop.protocol import limits
from tabletop.protocol.cards import BUILT_IN_DECKS
from tabletop.protocol.requests import AddBot, ChooseDecks, Crown, Leave, Prepare, Start
from tests.support.phones import play, tell_a_hint
from tests.support.screens import SCREENS, faults, sweep

GRUB, SNIK = "p2", "p3"
OWN_SEAT = (".strip .own", ".strip .own .eye", ".strip .own .token")
HAND = ".hand .held"
WRITING = ("#post", ".dock .actions > .plum")
TWINS = ("Bartholomew the Unready1", "Bartholomew the Unready2")


def press(phone, *selectors):
    for selector in selectors:
        phone.press(phone.within_reach.locator(selector).first)


def in_a_sheet(phone, opener, *in_sight, keyboard=False):
    press(phone, opener)
    phone("dialog").wait_for()
    found = sweep(phone, *in_sight, keyboard=keyboard)
    press(phone, ".close")
    phone.settled()
    return found


def test_a_goblin_of_two_listens_is_summoned_and_writes(party, new_phone, rolls):
    host = party.host()
    grub = new_phone().scan(host.address.port)
    grub("#name").wait_for()
    found = sweep(grub, keyboard=False)
    grub.join("Grub")
    snik = party.join(host.address).seated()
    found += sweep(grub, keyboard=False)
    rolls.extend([1, 63, 65, 76, 63, 5, 7])
    host.ask(Start(1))
    play(host, "summon", SNIK, text="Where is my Moon?")
    play(snik, "tell", cards=[63], text="The troll at the bridge took it for a toll, Master, and gave no change.")
    grub(".hand .badge").wait_for()
    found += sweep(grub, *OWN_SEAT, HAND, ".in-play .held", ".dock .gold", keyboard=False)
    found += in_a_sheet(grub, ".dock .gold", ".picks .held")

    play(snik, "blame", GRUB, text="Grub had the purse.")
    grub("#post").wait_for()
    found += sweep(grub, *OWN_SEAT, HAND, *WRITING, roomy=[".tip"])
    found += in_a_sheet(grub, HAND, ".close-up .card", ".close-up .line", "dialog .green")
    grub.play_hint(65)
    grub("#post").fill("It was the hairdresser, Master, who kept us waiting all afternoon. " * 3)
    found += sweep(grub, *OWN_SEAT, HAND, ".waits", *WRITING)
    press(grub, ".dock .actions > .plum")
    grub.holds(63, 76)
    grub.play_hint(76)
    play(snik, "interrupt", GRUB, cards=[5])
    grub(".cited").wait_for()
    found += sweep(grub, *OWN_SEAT, HAND, ".waits", *WRITING, ".cited", ".in-play .held:last-child")
    for tab, wanted in (("Story", (".waits", *WRITING)), ("Chat", ("#chat",)), ("My cards", ())):
        grub.tab(tab)
        found += sweep(grub, *OWN_SEAT, *wanted, keyboard=bool(wanted))
    found += in_a_sheet(grub, ".menu")

    play(host, "adjourn")
    assert host.ask(Crown(1, SNIK)) is None
    grub(".onward").wait_for()
    assert found + sweep(grub, ".onward button", keyboard=False) == []


def test_a_goblin_of_twelve_writes_under_a_banner(party, new_phone, rolls):
    host = party.host()
    party.join(host.address, name=TWINS[0]).seated()
    party.join(host.address, name=TWINS[1], home="twin").seated()
    for _ in range(limits.GOBLINS - 3):
        host.ask(AddBot())
    phone = new_phone().scan(host.address.port).join(TWINS[0])
    me = host.until(lambda: host.view.seats[limits.GOBLINS :])[0].player.id
    host.ask(Prepare(mission="Устроить к пятнице небольшой, но приличный конец света"))  # the longest standard one
    host.ask(Start(1))
    play(host, "summon", me, text="Well?")
    phone("#post").wait_for()
    found = sweep(phone, *OWN_SEAT, HAND, *WRITING, ".decision", roomy=[".decision button"])
    phone.play_hint(phone(HAND).first.get_attribute("data-card"))
    phone("#post").fill("It was like this, Master. " * 9)
    found += sweep(phone, *OWN_SEAT, HAND, ".waits", *WRITING, ".decision")
    press(phone, ".styler")
    found += sweep(phone, *OWN_SEAT, HAND, ".waits", *WRITING, ".style", ".decision p")
    found += in_a_sheet(phone, ".dock .blood")

    found += faults(phone, *SCREENS[0])
    phone(".row").evaluate("(row) => row.scrollTo({ left: 0, behavior: 'instant' })")
    found += faults(phone, *SCREENS[0], OWN_SEAT)
    assert found == []
    expect(phone(".row .name > :last-child").nth(0)).to_have_text("1")
    expect(phone(".row .name > :last-child").nth(1)).to_have_text("2")
    for end in phone(".row .name > :last-child").all()[:2]:
        expect(end).to_be_in_viewport(ratio=0.99)


def test_action_cards_and_a_frown_fit_beside_four_hints(party, new_phone, rolls):
    host = party.host()
    grub = new_phone().scan(host.address.port).join("Grub")
    party.join(host.address).seated()
    host.ask(Prepare(rules="actions", length="short", house={"council": True, "hand": 4, "countdown": 60}))
    host.ask(Start(1))
    tell_a_hint(host, "The troll took it.")
    tell_a_hint(host, "And he sneezed.")
    grub(".in-hand.playable").first.wait_for()
    found = sweep(grub, ".strip .own", ".in-hand:first-child", ".frown", ".applaud", keyboard=False)
    play(host, "blame", GRUB, text="Grub had the purse.")
    grub("#post").wait_for()
    found += sweep(grub, ".strip .own", ".in-hand:first-child", ".dock .blood", *WRITING)
    assert not found, "\n".join(found)


def test_the_dark_lord_glares_judges_and_hears_of_a_leaver(party, new_phone, rolls):
    host = party.host()
    lord = new_phone().scan(host.address.port).join("Morg")
    snik = party.join(host.address, name=TWINS[0]).seated()
    ugg = party.join(host.address, name=TWINS[1], home="ugg").seated()
    host.ask(Crown(0, GRUB))
    lord("#mission").wait_for()
    found = sweep(lord, ".dock .gold")
    rolls.extend([1, 2, 3, 4, 63, 12, 40])
    press(lord, ".dock .gold")
    lord("#post").wait_for()
    press(lord, f"[data-seat={SNIK}]", ".gold")
    play(snik, "tell", cards=[63, 12], text="The troll sneezed on the dragon.")
    lord(".in-play").wait_for()
    controls = ("#post", ".dock > .actions > *", ".in-play .held:last-child")
    found += sweep(lord, *controls, roomy=[".tip"])
    found += in_a_sheet(lord, ".dock .blood", "dialog .seat")
    found += in_a_sheet(lord, f"[data-seat={SNIK}]", "#aside", keyboard=True)
    ugg.send(Leave())
    lord(".decision").wait_for()
    found += sweep(lord, *controls, roomy=[".decision button"])
    for glares in (1, 2, 3):
        press(lord, f"[data-glare={SNIK}]")
        host.until(lambda glares=glares: host.view.seat(SNIK).glares == glares)
    lord(".plea").wait_for()
    found += sweep(lord, ".dock > .actions > *", keyboard=False)
    press(lord, ".dock .blood")
    lord(".finale").wait_for()
    assert found + sweep(lord, keyboard=False) == []


def test_upright_photos_are_whole_and_hebrew_runs_right_to_left(party, new_phone, rolls, tmp_path, monkeypatch):
    monkeypatch.setenv("TABLETOP_HOME", str(tmp_path / "host"))
    assert main(["deck", "import", str(Path(__file__).with_name("upright-with-text")), "--id", "friends"]) == 0
    host = party.host(decks=("friends",))
    phone = new_phone().scan(host.address.port).join("שרה")
    david = party.join(host.address, name="דוד!").seated()
    host.ask(Prepare(mission="לגנוב את הירח!"))
    rolls.extend([1, 2, 3, 4, 5, 6])
    host.ask(Start(1))
    play(host, "summon", SNIK)
    play(david, "tell", cards=[4], text="הטרול לקח את זה, אדוני!")
    play(david, "blame", GRUB, text="היא איחרה.")
    phone("#post").wait_for()
    found = in_a_sheet(phone, HAND, ".close-up .picture")
    phone.play_hint(1)
    phone("#post").fill("זה לא אני!")
    assert found + sweep(phone, HAND, ".waits", *WRITING) == []

    phone.tab("Story")
    for text in ("#post", ".ribbon span", "[data-kind=tell] .words", f"[data-seat={SNIK}] .name"):
        expect(phone(text)).to_have_css("direction", "rtl")
    left_to_right = """(heading) => {
        const text = document.createTreeWalker(heading, NodeFilter.SHOW_TEXT).nextNode(), range = new Range();
        const placed = [...text.data].map((letter, index) => {
            range.setStart(text, index);
            range.setEnd(text, index + 1);
            return { letter, x: range.getBoundingClientRect().x };
        });
        return placed.sort((a, b) => a.x - b.x).map(({ letter }) => letter);
    }"""
    seen = "".join(filter(str.isprintable, phone("[data-kind=blame] h3").evaluate(left_to_right)))
    assert seen == f"{'דוד!'[::-1]} blames {'שרה'[::-1]}"


def test_the_story_marks_new_posts_keeps_the_place_and_jumps_to_the_end(party, new_phone):
    host = party.host()
    phone = new_phone().scan(host.address.port).join("Grub")
    party.join(host.address).seated()
    host.ask(Start(1))

    def remarks(numbers):
        for number in numbers:
            play(host, "remark", text=f"Remark {number}.")

    def remark(number):
        return phone(".feed").get_by_text(f"Remark {number}.")

    remarks(range(20))
    phone.shows(".latest", "Remark 19.")
    expect(phone(".tab .dot")).to_be_visible()
    phone.tab("Story")
    expect(remark(19)).to_be_in_viewport()
    phone.tab("Table")
    expect(phone(".tab .dot")).to_have_count(0)

    remarks(range(20, 30))
    phone.shows(".latest", "Remark 29.")
    phone.tab("Story")
    expect(remark(19)).to_be_in_viewport()
    expect(phone(".new-from + .post")).to_contain_text("Remark 20.")
    phone.tap("New posts: 10")
    expect(remark(29)).to_be_in_viewport()
    expect(phone(".jump button")).to_have_count(0)

    remark(5).evaluate("(words) => words.parentElement.scrollIntoView()")
    phone.shows(".jump button", "To the end")
    place = remark(5).bounding_box()
    remarks([30])
    phone.shows(".jump button", "New posts: 1")
    assert remark(5).bounding_box() == place
    phone.tab("My cards")
    phone.tab("Story")
    assert remark(5).bounding_box() == place
    assert faults(phone, *SCREENS[-1], [".jump button"]) == []
    expect(remark(5)).to_be_in_viewport()
    phone.tap("New posts: 1")
    remarks([31])
    expect(remark(31)).to_be_in_viewport()
    phone.tab("Table")
    phone.page.reload()
    phone.shows(".latest", "Remark 31.")
    expect(phone(".tab .dot")).to_have_count(0)


def test_every_built_in_title_is_whole_on_the_smallest_card(party, new_phone):
    host = party.host(bots=2)
    phone = new_phone().scan(host.address.port).join("Grub")
    host.ask(ChooseDecks(BUILT_IN_DECKS))
    host.ask(Start(1))
    phone(HAND).first.wait_for()
    faults(phone, *SCREENS[3])
    assert faults(phone, 568, 160) == []
    broken = """async (language) => {
        const { modules } = await import(document.querySelector("script[type=module]").src);
        const [{ patch }, { card }, { faceOf }, { loadWords }] =
            ["dom", "parts/cards", "table/view", "words"].map((name) => modules[`${name}.mjs`]);
        await loadWords(language);
        const sheet = document.body.appendChild(document.createElement("div"));
        const { offsetWidth, offsetHeight } = document.querySelector(".hand .card");
        sheet.style.cssText = `--card: ${offsetWidth}px; --card-h: ${offsetHeight}px`;
        patch(sheet, Array.from({ length: 154 }, (_, index) => card(faceOf(index + 1))));
        for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
        const titles = (selector) => [...sheet.querySelectorAll(`${selector} .title`)].map((each) => each.textContent);
        return [titles("[data-fit]").length, titles("[data-fit~=broken]")];
    }"""
    assert [phone.page.evaluate(broken, language) for language in ("en", "ru")] == [[154, []]] * 2


def test_the_measure_finds_planted_faults(party, new_phone):
    host = party.host(bots=2)
    phone = new_phone().scan(host.address.port).join("Grub")
    host.ask(Start(1))
    phone(HAND).first.wait_for()
    phone.page.evaluate("""() => [
        ".tab { width: 20px; flex: none }", ".shelf .held { --card: 40px }",
        ".picture { object-fit: cover }", ".own { transform: translateX(900px) }",
    ].forEach((rule) => document.styleSheets[0].insertRule(`#page ${rule}`))""")
    found = " ".join(faults(phone, *SCREENS[1], OWN_SEAT))
    assert [
        fault for fault in ("is cut off", "is 40 wide", "is cropped", "is out of sight") if fault not in found
    ] == []
