"""Finales stay to be read, and stories outlive their host."""

import re

import pytest
from playwright.sync_api import expect

from tabletop.protocol.requests import Applaud, Crown, Start
from tabletop.store.archive import delete_round, list_rounds
from tabletop.store.database import Database
from tests.support.phones import Router, play
from tests.support.programs import CODE

RIGOR, GRUB, SNIK = "p1", "p2", "p3"


def execute(host, goblin, words):
    play(host, "summon", goblin)
    for _ in range(3):
        play(host, "glare", goblin)
    play(host, "execute", text=words)


def next_round(host):
    assert host.ask(Crown(host.view.round, RIGOR)) is None
    assert host.ask(Start(host.view.round + 1)) is None


def downloaded(phone, round, label="Download"):
    with phone.page.expect_download() as download:
        row = phone(".stories li").filter(has=phone.page.locator("h3", has_text=f" {round} · "))
        phone.press(row.get_by_role("button", name=label))
    assert download.value.suggested_filename.endswith(f"-{round}.html")
    return download.value.path().read_text(encoding="utf-8")


def fetches(phone, round, language="en"):
    return phone.page.expect_request_finished(lambda r: f"/story/{round}.html" in r.url and r.url.endswith(language))


@pytest.fixture
def table(party, new_phone):
    host = party.host()
    router = party.closing(Router(host.address.port))
    phone = new_phone().scan(router.port).join("Grub")
    snik = party.join(host.address).seated()
    host.ask(Start(1))
    return host, router, phone, snik


def test_a_finale_stays_until_it_is_dismissed_and_opens_again(table, new_phone):
    host, router, phone, _ = table
    execute(host, SNIK, "Too soon.")
    phone.shows(".verdict", "Too soon.")
    play(host, "take_back")
    expect(phone(".finale")).to_have_count(0)
    play(host, "execute", text="To the pit.")
    host.ask(Crown(1, RIGOR))
    phone.shows(".onward", "The next round is being prepared.")
    host.ask(Start(2))
    phone.shows(".onward", "Round 2 has begun.")
    phone.page.reload()
    phone.shows(".verdict", "To the pit.")
    play(host, "summon", GRUB)
    phone.shows(".onward", "Your turn!")
    phone.tap("To the table")
    phone.shows(".prompt", "Your turn!")
    phone.page.reload()
    expect(phone(".hand")).to_be_visible()

    router.cut()  # it sleeps through two endings
    play(host, "adjourn", text="Lunch.")
    next_round(host)
    execute(host, SNIK, "Again.")
    next_round(host)
    router.mend()
    phone.shows(".verdict", "Again.")
    phone.tap("To the table", "Menu", "Stories and finales")
    phone(".stories li").filter(has_text="Round 2").get_by_role("button", name="Finale").tap()
    phone.shows(".verdict", "Lunch.")
    expect(phone(".finale .scene")).to_have_attribute("src", re.compile("/art/adjourned.svg$"))

    late = new_phone()
    with fetches(late, 1):
        late.scan(host.address.port).join("Late")
    expect(late(".finale")).to_have_count(0)


def test_the_copy_follows_applause_a_take_back_and_the_language_and_outlives_the_table(table):
    host, router, phone, snik = table
    with fetches(phone, 1):
        execute(host, SNIK, "Too soon.")
    with fetches(phone, 1):
        play(host, "take_back")
    with fetches(phone, 1):
        play(host, "execute", text="To the pit.")
    with fetches(phone, 1):
        snik.ask(Applaud(host.view.summary.verdict))
    next_round(host)
    phone.tap("To the table", "Menu")
    with fetches(phone, 1, "ru"):
        phone.tap("Русский")
    play(host, "remark", text="Unfinished business.")
    with fetches(phone, 2, "ru"):
        host.hang_up()
    router.cut()
    phone.shows(".dock", "Организатор закрыл стол.")
    phone.tap("Истории и финалы")
    story = downloaded(phone, 1, "Скачать")
    assert 'lang="ru"' in story and "To the pit." in story and 'class="best"' in story
    assert "Unfinished business." in downloaded(phone, 2, "Скачать")
    with phone.page.expect_console_message(lambda message: "WebSocket connection" in message.text):
        phone.page.evaluate("dispatchEvent(new Event('online'))")
    assert downloaded(phone, 1, "Скачать") == story  # the sheet is still open


def test_a_deleted_round_is_said_to_be_so_and_a_kept_one_outlasts_a_reload_at_another_table(table, party):
    host, router, phone, _ = table
    with fetches(phone, 1):
        execute(host, SNIK, "Kept.")
    next_round(host)
    phone.page.route("**/story/2.html*", lambda route: route.abort())
    execute(host, SNIK, "Never seen.")
    next_round(host)
    with Database(host.home / "data") as database:
        for label in list_rounds(database)[1:]:
            delete_round(database, label.id, table_is_open=True)
    with fetches(phone, 2):
        phone.page.unroute_all()
    phone.tap("Menu", "Stories and finales")
    phone.shows(".stories li", "The host has deleted this story.")

    router.host_port = party.host(home="tomorrow").address.port
    phone.page.reload()
    phone("#name").wait_for()
    phone.press(phone(".kept summary"))
    expect(phone(".stories li")).to_have_count(1)
    expect(phone("[aria-disabled=true]")).to_have_count(0)  # the button has risen under the finger
    assert "Kept." in downloaded(phone, 1)


def watch_bots(party, phone, rounds):
    host = party.run(
        "host",
        "host",
        "--headless",
        "--port",
        0,
        "--code",
        CODE,
        "--bots",
        2,
        "--goblins",
        3,
        "--pace",
        0.02,
        "--rounds",
        rounds,
    )
    phone.scan(host.port)("#name").fill("Grub")
    phone.tap("Just watch" if phone("html").get_attribute("lang") == "en" else "Только посмотреть")
    phone("main.table").wait_for()
    party.run("guest", "join", f"127.0.0.1:{host.port}", "--headless", "--code", CODE, "--pace", 0.02)
    return host


def test_a_host_that_closes_at_its_verdict_still_hands_over_the_story(party, new_phone):
    phone = new_phone(locale="ru-RU")
    phone.page.add_init_script("delete window.indexedDB")  # and the browser will keep nothing
    assert watch_bots(party, phone, rounds=1).exit_code() == 0
    phone.shows(".dock", "Организатор закрыл стол.")
    with phone.page.expect_download() as download:
        phone.tap("Скачать историю")
    story = download.value.path().read_text(encoding="utf-8")
    assert "Доска позора" in story and phone(".verdict h3").inner_text() in story


def test_the_story_is_there_after_its_host_is_killed(party, new_phone):
    phone = new_phone()
    with fetches(phone, 1):
        host = watch_bots(party, phone, rounds=99)
    phone(".onward").wait_for()
    host.kill()
    phone.shows(".which", "Round 1")
    with phone.page.expect_download() as download:
        phone.tap("Download the story")
    assert phone(".verdict h3").inner_text() in download.value.path().read_text(encoding="utf-8")
