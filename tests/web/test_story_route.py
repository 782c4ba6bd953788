"""The host's side of taking a story home."""

import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException

import pytest

from tabletop.chronicle import export
from tabletop.protocol import limits
from tabletop.protocol.requests import Applaud, Crown, Start
from tabletop.store.archive import delete_round, list_rounds
from tabletop.store.database import Database
from tabletop.wording.language import language, tr
from tests.support.phones import play
from tests.support.programs import PATIENCE
from tests.web.test_site import Site


@pytest.fixture
def site(party):
    made = Site(party)
    made.host.ask(Start(1))
    play(made.host, "adjourn", text="Lunch.")
    made.host.until(lambda: made.host.view.summary)
    return made


@pytest.fixture
def exports(monkeypatch):
    """Each export's language, and meanwhile another thread's."""
    made, real = [], export.export_round

    def noting(*arguments):
        with ThreadPoolExecutor(1) as other:
            made.append((language(), other.submit(lambda: (language(), tr("Hall of shame"))).result()))
        return real(*arguments)

    monkeypatch.setattr(export, "export_round", noting)
    return made


def story(site, more=""):
    return site.get(f"/story/1.html{site.key}{more}")


def test_a_story_comes_in_the_language_asked_for_and_the_host_keeps_its_own(site, exports):
    assert "Доска позора" in story(site, "&lang=ru").body.decode()
    assert exports == [("ru", ("en", "Hall of shame"))]
    for more in ("", "&lang=en", "&lang=../ru", "&lang="):
        assert "Hall of shame" in story(site, more).body.decode()
    assert len(exports) == 2


def test_a_story_is_made_again_after_applause_and_is_gone_once_deleted(site, exports):
    assert b'class="best"' not in story(site).body
    site.guest.until(lambda: site.guest.view.summary)
    assert site.guest.ask(Applaud(site.guest.view.summary.verdict)) is None
    assert b'class="best"' in story(site).body
    site.host.ask(Crown(1, "p1"))
    assert story(site).status == 200 and len(exports) == 2
    with Database(site.host.home / "data") as database:
        delete_round(database, list_rounds(database)[0].id, table_is_open=True)
    assert story(site).status == 404


def test_the_evening_and_a_lines_picture_are_for_admitted_players(site):
    line = f"/line/1-{site.host.view.summary.verdict}.png"
    assert site.get(line + site.key).body.startswith(b"\x89PNG")
    assert site.get(f"/line/1-1.png{site.key}").status == site.get(f"/line/9-9.png{site.key}").status == 404
    evening = site.get(f"/story/evening.html{site.key}&lang=ru").body.decode()
    assert 'lang="ru"' in evening and "Lunch." in evening
    assert site.get(line).status == site.get("/story/evening.html?pass=0").status == 403


def join_phone(party, site, number):
    """Its pass, the finales that it was sent, and its socket."""
    peer = party.peer(site.port).greeted().hello(name=f"Phone {number}", phone=True)
    return peer.expect("welcome")["pass"], peer.expect("update")["finales"], peer


def test_forty_phones_share_one_export_and_a_closing_host_serves_them_all(party, site, monkeypatch):
    body, made = bytes(range(256)) * 8000, []
    monkeypatch.setattr(export, "export_round", lambda *arguments: made.append(1) or body)
    monkeypatch.setattr(limits, "WATCHERS", 40)
    for wait in ("STORY_QUIET_SECONDS", "STORY_GRACE_SECONDS"):
        monkeypatch.setattr(limits, wait, PATIENCE)  # however busy the machine is
    phones = [join_phone(party, site, number) for number in range(40)]
    assert {finales[0]["summary"]["verdict"] for _, finales, _ in phones} == {site.host.view.summary.verdict}
    site.host.table_thread.stop()
    site.guest.until(lambda: site.guest.view is None)
    for *_, peer in phones:
        peer.close()  # as a browser does, which leaves the host no other reason to wait
    with ThreadPoolExecutor(40) as browsers:
        assert all(browsers.map(lambda phone: site.get(f"/story/1.html?pass={phone[0]}").body == body, phones))
    assert made == [1]
    monkeypatch.setattr(limits, "STORY_QUIET_SECONDS", 0)
    site.host.until(lambda: site.host.ended)


def test_a_guest_who_keeps_asking_cannot_keep_a_closed_table_open(party, site, monkeypatch):
    monkeypatch.setattr(limits, "STORY_GRACE_SECONDS", 1.0)
    join_phone(party, site, 0)
    began = time.monotonic()
    site.host.table_thread.stop()
    with pytest.raises((OSError, HTTPException)):
        while time.monotonic() < began + 8:
            story(site)
    assert time.monotonic() - began >= 1
