import gzip
import hashlib
import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection

import pytest

from tabletop.client.notices import Admitted
from tabletop.decks import photos
from tabletop.decks.built_in import built_in_deck, drawing_of
from tabletop.decks.pictures import Pictures
from tabletop.decks.standard import standard_deck
from tabletop.net import web_files
from tabletop.net.http import Request
from tabletop.palette import paint
from tabletop.protocol.cards import CASTLE_DECK
from tabletop.protocol.requests import ChooseDecks, Kick, Start
from tabletop.resources import resource
from tabletop.session.site_words import page_words
from tabletop.wording.help import EXAMPLE
from tabletop.wording.language import language
from tabletop.wording.reasons import SENTENCES
from tests.support.peers import LOOPBACK
from tests.support.phones import play
from tests.support.programs import PATIENCE

EDITION = r"/[0-9a-f]{16}(?=/)"


class Site:
    def __init__(self, party):
        self.host = party.host()
        self.guest = party.join(self.host.address).seated()
        party.join(self.host.address, home="other", name="Ugg").seated()
        self.port, self.key = self.host.address.port, f"?pass={self.guest.hears(Admitted).pass_}"

    def get(self, path, **headers):
        with closing(HTTPConnection(LOOPBACK, self.port, timeout=PATIENCE)) as connection:
            connection.request("GET", path, headers={name.replace("_", "-"): text for name, text in headers.items()})
            response = connection.getresponse()
            response.body = response.read()
            return response


@pytest.fixture
def site(party):
    return Site(party)


def test_anyone_gets_the_page_and_nothing_beside_it(site):
    page = site.get("/")
    policy = page.headers["Content-Security-Policy"]
    source = resource("web", "index.html").read_text("utf-8")
    assert re.sub(EDITION, "", page.body.decode()) == paint(source, languages="en ru")
    assert policy.startswith("default-src 'none'") and "unsafe" not in policy and "*" not in policy
    assert "evil" not in site.get("/", Host="a; script-src evil").headers["Content-Security-Policy"]
    assert site.get("/", If_None_Match=page.headers["ETag"]).status == 304
    assert site.get("/main.mjs").headers["Content-Type"].startswith("text/javascript")
    for path in ("/art/goblins/00-0.svg", *(f"/{picture}" for picture, _, _ in EXAMPLE)):
        assert site.get(path).body == resource(path[1:]).read_bytes()
    for path in (
        "/../theme.qss",
        "/art/%2e%2e/cards/missions.json",
        "/cards/05-suspicious-cheese.svg",
        "/words/x.json",
    ):
        assert site.get(path).status == 404


def test_only_what_is_under_its_own_hash_is_kept_and_only_who_asks_gets_it_compressed(site):
    page = site.get("/")
    (edition,) = set(re.findall(EDITION, page.body.decode()))
    for path in ("/main.mjs", "/styles/page.css", "/art/icon.svg"):
        whole, packed = site.get(edition + path), site.get(edition + path, Accept_Encoding="deflate, gzip;q=0.5")
        assert "immutable" in whole.headers["Cache-Control"] and packed.headers["Vary"] == "Accept-Encoding"
        assert gzip.decompress(packed.body) == whole.body and packed.headers["ETag"] != whole.headers["ETag"]
        assert site.get(edition + path, Accept_Encoding="gzip;q=0.0").body == whole.body
        assert not re.search(r"""["`]/(art|fonts)/|^@?import""", whole.body.decode(), re.MULTILINE)
    for path in ("/", "/main.mjs", "/art/icon.svg", "/fonts/text.woff2", "/words/en.json", f"/{'0' * 16}/art/icon.svg"):
        assert (site.get(path).status, site.get(path).headers["Cache-Control"]) == (200, "no-cache")


def test_a_redrawn_picture_changes_the_pages_addresses(monkeypatch):
    def page():
        web_files._edition.cache_clear()
        return web_files.page_file(Request("GET", "/", {}, {})).body

    before = page()
    with monkeypatch.context() as upgrade:
        upgrade.setitem(web_files._files(), "/art/die.svg", b"<svg/>")
        after = page()
    assert after != before == page()


def test_pictures_are_for_admitted_players_and_this_tables_cards(site):
    card = standard_deck().cards[4]
    path = f"/pictures/{card.picture}"
    private = Pictures(site.host.home / "data" / "pictures").add(b"\x89PNG\r\n\x1a\n from another deck")
    assert site.get(path + site.key).status == 404
    site.host.ask(Start(1))

    picture = site.get(path + site.key)
    assert picture.body == drawing_of(card).read_bytes()
    assert {"private", "immutable"} <= set(picture.headers["Cache-Control"].split(", "))
    assert site.get(f"/pictures/{private}{site.key}").status == 404
    assert [site.get(path + key).status for key in ("", "?pass=", "?pass=guess", "?pass=%D1%8F")] == [403] * 4
    site.host.ask(Kick(site.guest.view.you))
    assert site.get(path + site.key).status == 403


def test_a_castle_card_is_a_drawing_for_a_browser_and_what_a_released_guest_keeps_for_anyone_else(site):
    card = built_in_deck(CASTLE_DECK).cards[4]
    site.host.ask(ChooseDecks((CASTLE_DECK,)))
    site.host.ask(Start(1))
    path = f"/pictures/{card.picture}{site.key}"
    assert site.get(path, Accept="image/webp,image/svg+xml,*/*").body == drawing_of(card).read_bytes()
    copy = site.get(path).body
    assert hashlib.sha256(copy).hexdigest() == card.picture and photos.is_ready(copy)


def test_a_slow_export_holds_up_no_move_and_sees_no_other_hand(site, monkeypatch):
    begun, may_end, exported = threading.Event(), threading.Event(), []

    def slow_export(saved, format, pictures):
        exported.append(saved)
        begun.set()
        may_end.wait(PATIENCE)
        return b"the story"

    monkeypatch.setattr("tabletop.chronicle.export.export_round", slow_export)
    site.host.ask(Start(1))
    assert [site.get(path).status for path in ("/story/1.html", f"/story/2.html{site.key}")] == [403, 404]
    with ThreadPoolExecutor(1) as browser:
        download = browser.submit(site.get, f"/story/1.html{site.key}")
        assert begun.wait(PATIENCE)
        play(site.host, "summon", site.guest.view.you)
        assert site.get("/").status == 200
        assert site.get(f"/story/1.html{site.key}").status == 429
        assert not download.done()
        may_end.set()
        assert download.result().body == b"the story"
    rolls = [event for entry in exported[0].entries for event in entry.events if event.kind == "roll"]
    assert rolls and not any(event.cards for event in rolls)


def test_every_sentence_of_the_page_has_its_russian():
    # Not through lupdate, which passes over a file that it cannot parse.
    scripts = "".join(path.read_text(encoding="utf-8") for path in resource("web").rglob("*.mjs"))
    phrases = json.loads(page_words("ru"))["phrases"]
    assert set(re.findall(r'qsTr\(\s*"([^"]+)"', scripts)) == set(phrases)
    for english, russian in phrases.items():
        assert set(re.findall(r"{\w+}", english)) == set(re.findall(r"{\w+}", russian))


def test_an_english_host_gives_a_russian_phone_the_desktops_russian():
    russian = json.loads(page_words("ru"))
    assert language() == "en"
    assert set(russian["reasons"]) == set(SENTENCES)
    assert "4000" in russian["reasons"]["post_too_long"]
    tables = [russian[name].values() for name in ("reasons", "headings", "taken_back", "tips")]
    for text in (
        text for table in (*tables, russian["glares"], russian["starters"], *russian["lords_moves"]) for text in table
    ):
        assert re.search("[а-яё]", text), text


def test_the_styles_as_served_declare_every_colour_that_they_use(site):
    sheets = re.findall(r'href="([^"]+\.css)"', site.get("/").body.decode())
    styles = "".join(site.get(sheet).body.decode() for sheet in sheets)
    assert "--gold: #f0b63a; --gold-rgb: 240 182 58;" in styles and "$" not in styles
    assert set(re.findall(r"var\((--[\w-]+)\)", styles)) <= set(re.findall(r"(--[\w-]+):", styles))
