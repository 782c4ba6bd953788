"""Action cards, house rules and a Council, played by phone."""

from playwright.sync_api import expect

from tabletop.protocol.requests import Crown, Hide, Play, Prepare, Start, Step
from tabletop.rules.moves import Do, Mode
from tabletop.text import words
from tests.support.phones import Finger, play, take, tell_a_hint

RIGOR, GRUB, SNIK = "p1", "p2", "p3"


def test_a_round_of_action_cards_ends_on_a_skull(party, new_phone, rolls):
    host = party.host(mode=Mode.SPOKEN)
    grub = new_phone().scan(host.address.port).join("Grub")
    snik, finger = party.join(host.address).seated(), Finger(grub)
    host.ask(Prepare(mission="Steal the Moon", rules="actions", house={"patience": 2}))
    grub.shows(".laws", "Patience: 2")
    grub.tap("Menu", "Rules")
    grub.shows(".rules", "blame number 2")
    grub.shows(".rules", "Pass the Buck")
    expect(grub(".rules")).not_to_contain_text("token")
    expect(grub(".rules")).not_to_contain_text("Council")
    grub.tap("Close")

    rolls.extend([1, 1, 1, 1, 12, 35])  # places in the piles: a pass and a freeze with skulls, and an either
    host.ask(Start(1))
    play(host, "summon", SNIK)
    tell_a_hint(snik)
    tell_a_hint(snik)
    grub.shows("main", "Tax Collector")
    finger.drag(grub("[data-action='freeze skull'].playable"), grub(f"[data-seat={SNIK}]"))
    grub.press(grub("dialog [data-card='1']"))
    grub.shows(".latest", "Grub to Snik: Freeze!")
    play(snik, "blame", GRUB)
    grub.play_hint(2)
    grub.play_hint(3)
    finger.drag(grub("[data-action=either].playable"), grub(f"[data-seat={SNIK}]"))
    grub.shows(".edge", "No patience left")
    host.until(lambda: host.view.blames == 2)
    assert [entry.lead.action for entry in host.story if entry.lead.kind == "interrupt"] == ["freeze skull"]
    expect(grub("[data-action]")).to_have_attribute("data-action", "pass skull")
    expect(grub(".own img.eye")).to_have_count(2)

    play(host, "glare", GRUB)
    rolls.append(1)
    play(host, "pardon")
    grub.shows(".reveal.turned", "A skull!")
    grub.shows(".verdict", "The pardon turns up a skull: Grub is executed")


def test_a_council_frowns_votes_and_ends_its_evening(party, new_phone):
    host = party.host(mode=Mode.SPOKEN)
    grub = new_phone(locale="ru-RU").scan(host.address.port).join("Grub")
    snik = party.join(host.address).seated()
    host.ask(Prepare(house={"council": True}))
    host.ask(Start(1))
    snik.until(lambda: snik.view.council)
    for glares in (1, 2, 3):
        grub.tap("Нахмуриться")
        grub.shows(".edge", "1 из 2")
        snik.until(lambda: snik.view.council.frowns == 1)
        take(snik, "frown")
        snik.until(lambda glares=glares: snik.view.seat(RIGOR).glares == glares)  # the answer comes before the view
        expect(grub(f"[data-seat={RIGOR}] img.eye")).to_have_count(glares)
    grub.tap("Казнить")
    grub.shows(".edge", "казнить 1")
    take(snik, "vote_execute")
    expect(grub(".end .loser")).to_be_attached()
    take(host, "end_evening")
    expect(grub(".award")).to_have_count(3)
    grub.shows(".award:first-child", "Grub")
    take(host, "play_on")
    take(host, "next_round")
    grub.tab("История")
    grub.shows("[data-kind=summon]", "Совет")
    expect(grub("[data-kind=crowned]")).to_have_count(0)


def test_a_bots_words_follow_the_reader_and_a_hidden_post_leaves_the_kept_story(party, new_phone):
    host = party.host(bot=True)
    grub = new_phone(locale="ru-RU").scan(host.address.port).join("Grub")
    party.join(host.address).seated()
    host.ask(Start(1))
    versions = {"en": words("Fools!"), "ru": words("Болваны!")}
    assert host.ask(Play(1, (Step(Do.REMARK, text=words("Fools!"), versions=versions),))) is None
    grub.shows(".latest", "Болваны!")
    grub.tap("Меню", "English", "Close")
    grub.shows(".latest", "Fools!")
    with grub.page.expect_response("**/story/1.html*") as story:
        play(host, "adjourn")
    assert "Fools!" in story.value.text()

    host.ask(Crown(1, RIGOR))
    host.ask(Start(2))
    with grub.page.expect_response("**/story/1.html*") as story:
        assert host.ask(Hide(next(entry.n for entry in host.story if entry.lead.kind == "remark"))) is None
    assert "Fools!" not in story.value.text()
    grub.tab("Story")
    grub.shows("[data-kind=remark]", "These words have been hidden.")
