import base64
import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from msgspec import structs
from PySide6.QtGui import QImage

from tabletop import typefaces
from tabletop.chronicle.export import SUFFIXES, export_evening, export_round
from tabletop.chronicle.markup import Markdown
from tabletop.chronicle.pdf import as_pdf
from tabletop.chronicle.story_document import tell
from tabletop.decks.pictures import Pictures
from tabletop.decks.standard import standard_deck
from tabletop.protocol.requests import Applaud, Explain, Hide, Play
from tabletop.store.archive import list_rounds, search_rounds
from tabletop.store.database import Database
from tabletop.text import Run, plain, words
from tabletop.wording.language import use_language
from tests.support.chronicle import Evening, own_deck, png, saved_evening, saved_round
from tests.support.pdfs import poppler
from tests.support.phones import chromium

__all__ = ["chromium"]

NAMES = ("<u>a</u>&amp;", "1. *b*|`c`", '[u]"d"[/u]{by}')
MISSION = "</title><script>1</script> # [url=x]y[/url] _m_"
POST = '<img src="x.png"> ![a](b) **c** ~~d~~ [/spoiler][img]e[/img]\n# f\n\n    g\n- h\n===\n> i\\'
TITLE = '"]</summary><u>*{n}*'
LINE = "[/spoiler]</details>\n\n# <u>_j_"
MARKUP = [*NAMES, MISSION, POST, TITLE.replace("{n}", "1"), LINE]
DM_TAG = re.compile(r"\[(/?)(b|i|u|s|pre|spoiler|quote|img|ul|ol|li|link|tab|code|private)(=[^\]]*)?\]")
COMMONMARK = MarkdownIt("commonmark").enable(["table", "strikethrough"])


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data


def squeezed(text):
    return "".join(text.split())


@pytest.fixture
def export(home, qapp):
    typefaces.register()

    def export(format, saved=None, evening=False):
        write, what = (export_evening, saved_evening(home)) if evening else (export_round, saved or saved_round(home))
        data = write(what, format, Pictures(home / "data" / "pictures"))
        return data if format == "pdf" else data.decode()

    return export


@pytest.fixture
def read(export):
    """What a reader of this format sees, without the spaces."""

    def read(format, evening=False):
        text = export(format, evening=evening)
        if format == "pdf":
            return squeezed(poppler("pdftotext", text, "-raw", "-enc", "UTF-8", "-", "-").decode())
        if format == "dm":
            return squeezed(DM_TAG.sub("", text))
        if format == "bbcode":
            return squeezed(re.sub(r'\[spoiler="([^"\]]*)"\]|\[[^\]]*\]', r"\1", text))
        return squeezed(Parsed(COMMONMARK.render(text) if format == "md" else text).text)

    return read


@pytest.fixture
def plain_round(home):
    with Evening(home) as evening:
        evening.round(
            excuse=(Run("It "), Run("was ", bold=True), Run("not", strike=True), Run(" cheese.", italic=True))
        )


@pytest.mark.parametrize("format", SUFFIXES)
def test_every_format_tells_the_round_in_order(plain_round, read, format):
    told = ["Steal the Moon", "Dark Lord: Rigor", "summons Snik", "It was not cheese.", "Card 1 (1)", "Its line."]
    told += [
        "Snik blames Мымра",
        "Third glare at Snik",
        "Snik is executed",
        "The best-loved line",
        "It was not cheese.",
    ]
    told += ["Who blamed whom", "Hall of shame", "Grub"]
    assert re.search(".*".join(re.escape(squeezed(part)) for part in told), read(format))


@pytest.mark.parametrize("format", SUFFIXES)
def test_no_format_shows_an_unplayed_hint_or_the_discussion(home, read, format):
    with Evening(home) as evening:
        evening.round()
        evening.crown(evening.goblins[0])
        evening.round()  # the host has every roll, and holds 1 to 3
    assert set(re.findall(r"Card(\d+)\(", read(format))) == {"4", "7"}
    evening = read(format, evening=True)
    assert set(re.findall(r"Card(\d+)\(", evening)) == {"1", "4", "7"}
    assert "crisps" not in read(format) + evening


@pytest.mark.parametrize("format", SUFFIXES)
def test_an_evening_has_its_standings_its_ten_best_lines_and_every_round(home, read, format):
    with Evening(home) as other:
        other.round("Elsewhere")
    with Evening(home) as evening:
        for number in range(4):
            evening.begin(f"Errand {number}")
            teller, *others = evening.goblins
            for line in range(3):
                post = evening.tell(teller, f"Joke {number}{line}.")
                for fan in [evening.lord, *others][: line + 1]:
                    fan.must(Applaud(post))
            evening.lord.play("adjourn")
    summary, rounds = read(format, evening=True).split(squeezed("summons Snik"), 1)
    assert re.search("Awards.*SilverTongue.?Snik.?Applauseearned:24.*standings.*Snik.*24.*bestlines", summary)
    assert re.findall(r"Joke(\d+)", summary) == ["32", "22", "12", "02", "31", "21", "11", "01", "30", "20"]
    assert re.search("Joke00.*Errand1.*Joke10.*Errand2.*Joke20.*Errand3.*Joke30", rounds)
    assert "Elsewhere" not in summary + rounds


def test_dm_has_only_that_forums_tags_and_names_a_card_before_its_spoiler(home, export):
    with Evening(home, NAMES, own_deck(home)) as evening:
        evening.round(MISSION, POST)
    text, open_tags = export("dm", evening=True), []
    assert "[b]Card 1 (1)[/b]\n[spoiler][i]Its line.[/i][/spoiler]" in text
    assert not set("[]") & set(DM_TAG.sub("", text))
    for closes, tag, argument in DM_TAG.findall(text):
        assert not argument and tag in ("b", "i", "u", "spoiler", "ul", "li")
        assert open_tags.pop() == tag if closes else open_tags.append(tag) is None
    assert open_tags == []


def test_the_pdf_is_set_in_the_games_typefaces(plain_round, export):
    fonts = poppler("pdffonts", export("pdf"), "-").decode()
    assert "Vollkorn" in fonts and "AlegreyaSans" in fonts


@pytest.mark.parametrize("format", SUFFIXES)
def test_players_text_stays_text(home, read, format):
    with Evening(home, NAMES, own_deck(home, TITLE, LINE)) as evening:
        evening.round(MISSION, POST)
    text = read(format, evening=True)
    if format in ("bbcode", "dm"):
        text = text.translate(str.maketrans("［］”", '[]"'))
    assert [typed for typed in MARKUP if squeezed(typed) not in text] == []


@pytest.mark.parametrize("format", ["html", "md", "bbcode"])
def test_players_text_adds_no_tag(home, export, format):
    def tags(names, title, line, mission, post):
        with Evening(home, names, own_deck(home, title, line)) as evening:
            evening.round(mission, post)
        text = export(format) + export(format, evening=True)
        if format == "bbcode":
            return set(re.findall(r"\[(/?\w+)", text)), text.count("[spoiler"), text.count("[/spoiler]")
        found = Parsed(COMMONMARK.render(text) if format == "md" else text).tags
        return [tag for tag in found if tag not in ("br", "p")]

    assert tags(NAMES, TITLE, LINE, MISSION, POST) == tags("abc", "Title", "Line\n\nMore", "Mission", "Post")


SIGNS = st.lists(st.sampled_from([*"\\`*_[]()<>&#|~!-+=:.1 a\n\t", "    ", "&amp;", "```", "---"]), max_size=8)


@given(st.lists(st.builds(Run, SIGNS.map("".join), st.booleans(), st.booleans(), st.booleans()), max_size=4))
def test_any_post_survives_markdown(runs):
    parsed = Parsed(COMMONMARK.render("Heading  \n" + Markdown().text(tuple(runs))))
    assert set(parsed.tags) <= {"p", "br", "b", "i", "s"}
    assert squeezed(parsed.text) == "Heading" + squeezed(plain(runs))


def test_styles_and_spoilers_use_each_formats_own_markup(plain_round, export):
    for format in ("html", "md"):
        assert "It <b>was </b><s>not</s><i> cheese.</i>" in export(format)
        assert "<details><summary>Card 1 (1)</summary>" in export(format)
    assert "It [b]was [/b][s]not[/s][i] cheese.[/i]" in export("bbcode")
    assert '[spoiler="Card 1 (1)"][i]Its line.[/i][/spoiler]' in export("bbcode")
    assert "| Snik | 1 | 3 | 0 | 1 | 0 |" in export("md")
    assert "[*]Snik → Мымра: 1" in export("bbcode")


def test_the_page_holds_each_picture_once(plain_round, export):
    page = export("html")
    pictures = re.findall(r"base64,([^)]*)", page)
    assert page.count('<div class="card">') == 3
    assert pictures.count(base64.b64encode(png("magenta")).decode()) == 1
    assert len(set(pictures)) == len(pictures)


def test_the_page_fits_a_phone_and_fetches_nothing(home, export, chromium, tmp_path):
    with Evening(home, ["Ш" * 24, *NAMES], standard_deck()) as evening:
        evening.round("M" * 500, POST + "W" * 500)
    (file := tmp_path / "round.html").write_text(export("html", evening=True), encoding="utf-8")
    page, fetched, complaints = chromium.new_page(viewport={"width": 340, "height": 700}), [], []
    page.on("request", lambda request: fetched.append(request.url))
    page.on("console", lambda message: complaints.append(message.text))
    page.goto(file.as_uri())
    picture = page.locator(".card .picture").first
    assert not picture.is_visible()
    page.locator("summary").first.click()
    assert picture.bounding_box()["height"] > 100
    assert page.evaluate("[document.documentElement.scrollWidth, document.scripts.length]") == [340, 0]
    loaded = "document.fonts.ready.then(all => [...all].filter(one => one.status == 'loaded').map(one => one.family))"
    assert set(page.evaluate(loaded)) == {"Vollkorn", "Alegreya Sans"}
    assert ([url for url in fetched if not url.startswith("data:")], complaints) == ([file.as_uri()], [])
    page.close()


def test_the_pdf_shows_the_cards_pictures(plain_round, export):
    page = QImage.fromData(poppler("pdftoppm", export("pdf"), "-png", "-singlefile", "-r", "18", "-"))
    assert any(page.pixelColor(35, y).red() > 240 and page.pixelColor(35, y).green() < 20 for y in range(200))


def test_a_post_longer_than_a_page_loses_no_line(home, read):
    lines = [f"line{n}." for n in range(150)]
    with Evening(home) as evening:
        evening.begin()
        evening.tell(evening.goblins[0], "\n".join(lines))
    assert re.findall(r"line\d+\.", read("pdf")) == lines


def test_no_page_is_empty_and_no_post_is_parted_from_its_heading_or_its_card_torn(plain_round, home, qapp):
    document = tell(saved_round(home), Pictures(home / "data" / "pictures"))
    post = next(passage for passage in document.story if passage.hints)
    story = [replace(post, heading="Head", text=words("opens" + "\nmore" * n), applause=0) for n in range(64)]
    pages = poppler("pdftotext", as_pdf(replace(document, story=story, best=None)), "-raw", "-", "-").decode()
    for page in pages.split("\f")[:-1]:
        assert len(page.splitlines()) > 1
        assert (page.count("Head"), page.count("Card 1")) == (page.count("opens"), page.count("Its line."))
    assert [pages.count(word) for word in ("opens", "more", "Its line.")] == [64, sum(range(64)), 64]


def test_typed_text_brings_no_local_file_into_the_pdf(home, export, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "s").write_bytes(png("cyan"))

    def pictures(typed):
        with Evening(home, [typed + n for n in "123"], own_deck(home, typed, typed)) as evening:
            evening.round(typed, typed)
        return export("pdf").count(b"/Subtype /Image")

    assert pictures('"><img src=s>') == pictures("Plain") > 0


@pytest.mark.parametrize("format", SUFFIXES)
def test_a_card_whose_picture_is_gone_keeps_its_words(plain_round, home, read, format):
    for picture in (home / "data" / "pictures").iterdir():
        picture.unlink()
    assert "Card1(1)" in read(format)


@pytest.mark.parametrize("format", ["html", "pdf"])
def test_an_untitled_card_is_shown_by_its_picture(home, read, export, format):
    with Evening(home, deck=own_deck(home, title="", text="")) as evening:
        evening.round()
    assert "Hint1" not in read(format)
    assert b"/Image" in export("pdf") if format == "pdf" else '<div class="face-up">' in export("html")


def test_where_no_picture_can_go_an_untitled_card_is_named_by_its_first_words(home, read):
    with Evening(home, deck=own_deck(home, title="", text="A goose  asked\nfor our papers.")) as evening:
        evening.round()
    assert [format for format in ("md", "bbcode", "dm") if "Agooseaskedfor…(1)" not in read(format)] == []


def test_a_round_whose_cards_never_arrived_names_them_by_number(plain_round, home, export):
    assert "<summary>Hint 4</summary>" in export("html", replace(saved_round(home), cards=()))


@pytest.mark.parametrize("format", SUFFIXES)
def test_an_export_is_in_the_readers_language(home, read, format):
    with Evening(home, deck=standard_deck()) as evening:
        evening.round()
    use_language("ru")
    text = read(format)
    assert "Доскапозора" in text
    assert squeezed(standard_deck().cards[0].read("ru").title) in text


def test_exports_work_off_the_gui_thread(home, export):
    with Evening(home) as evening:
        evening.round(excuse="A long tale. " * 300)
    with ThreadPoolExecutor(1) as worker:
        page, document = worker.map(export, ["html", "pdf"])
    assert page == export("html")
    assert document.startswith(b"%PDF")


@pytest.mark.parametrize("format", SUFFIXES)
def test_a_councils_round_of_action_cards_is_told_with_its_rules_and_its_draw(home, read, format):
    with Evening(home, rules="actions", house={"council": True, "swap": True, "patience": 6}) as evening:
        evening.play_at_random(seed=2)
    told = ["Goblins: Rigor, Snik", "Action cards · The Council · Swap a bad hand · Blames until patience runs out: 6"]
    told += ["The Council summons", "with a skull.", "The pardon turns up a skull"]
    text = read(format)
    assert re.search(".*".join(re.escape(squeezed(part)) for part in told), text)
    anywhere = ("Card played: “", "swaps a bad hand", "Patience has run out", "runs out of excuses")
    assert [part for part in anywhere if squeezed(part) not in text] == []
    assert "?" not in text and "DarkLord:" not in text


@pytest.mark.parametrize("format", SUFFIXES)
def test_a_post_hidden_a_round_later_is_in_no_export_of_host_or_guest(home, tmp_path, export, read, format):
    with Evening(home) as evening:
        evening.join_from(tmp_path / "guest", "Ugg")
        evening.round(excuse="Rudeness.")
        post = next(entry.n for entry in evening.host.story if entry.lead.kind == "tell")
        evening.begin()
        evening.lord.play("glare", evening.goblins[0], text="")
        evening.lord.must(Explain(evening.host.story[-1].n, words("Too quiet.")))
        evening.host.must(Hide(post))
    summary, rounds = read(format, evening=True).split("summonsSnik", 1)
    assert "Rudeness" not in summary + rounds + str(export("md", saved_round(tmp_path / "guest", 1)))
    assert "Applause:" not in summary + rounds and "SilverTongue" not in summary
    assert re.search("Thewordsarehidden.*FirstglareatSnik.*DarkLordtoSnikTooquiet", rounds)
    with Database(home / "data") as database:
        found = [len(search_rounds(database, list_rounds(database), query)) for query in ("rudeness", "too quiet")]
    assert found == [0, 1]


def test_a_bots_post_is_read_and_found_in_the_readers_language(home, read):
    with Evening(home, names=["Snik"]) as evening:
        evening.goblins.insert(0, bot := evening.party.join("Tin", bot=True))
        evening.begin()
        step = structs.replace(
            bot.step("tell", cards=[bot.view.hand[0]], text="Cheese."), versions={"ru": words("Сыр.")}
        )
        bot.must(Play(1, (step,)))
    assert read("md", evening=True).count("Cheese.") == 2
    use_language("ru")
    assert read("md", evening=True).count("Сыр.") == 2 and "Cheese" not in read("html")
    with Database(home / "data") as database:
        assert search_rounds(database, list_rounds(database), "сыр")
