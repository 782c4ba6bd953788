"""The manual's links lead somewhere, and the guides name controls as the game does."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def links(page):
    for target in re.findall(r"\]\((?!https?:)([^)\s]+)\)", page.read_text("utf-8")):
        file, _, anchor = target.partition("#")
        yield (page.parent / file).resolve() if file else page, anchor


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere():
    found = [(page.name, file, anchor) for page in PAGES for file, anchor in links(page)]
    assert [link for link in found if not link[1].exists() or (link[2] and link[2] not in anchors(link[1]))] == []


def test_every_page_and_picture_is_linked_to():
    linked = {file for page in PAGES for file, _ in links(page)}
    assert [file.name for file in (ROOT / "docs").rglob("*.*") if file.resolve() not in linked] == []


@pytest.mark.parametrize(
    ("guide", "side", "verb"), [("guide.md", "source", "press(?:es)?"), ("guide.ru.md", "translation", "нажм\\w+")]
)
def test_what_a_guide_says_to_press_is_in_the_game(guide, side, verb):
    captions = {words.text for words in ElementTree.parse(ROOT / "resources" / "i18n" / "ru.ts").iter(side)}
    text = " ".join((ROOT / "docs" / guide).read_text("utf-8").split())
    named = {name.replace("…", "{name}") for name in re.findall(rf"{verb} \*\*([^*→]+)\*\*", text, re.IGNORECASE)}
    assert len(named) > 5
    assert named - captions - {"Русский"} == set()
