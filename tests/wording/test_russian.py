import importlib.util
import re
from pathlib import Path

import pytest

from tabletop.protocol.reasons import Reason
from tabletop.resources import resource
from tabletop.rules.moves import Why
from tabletop.wording.language import system_language, tr, use_language
from tabletop.wording.reasons import SENTENCES, sentence

_tool = importlib.util.spec_from_file_location(
    "translate", Path(__file__).parents[2] / "packaging" / "dev" / "translate.py"
)
translate = importlib.util.module_from_spec(_tool)
_tool.loader.exec_module(translate)


def blanks(text):
    return set(re.findall(r"{\w+}|%\d", text))


def test_no_string_lacks_its_russian():
    written = translate.read(translate.CATALOGUE)
    assert list(written) == translate.strings(), "run packaging/dev/translate.py"
    assert [source for source, russian in written.items() if not russian or blanks(russian) != blanks(source)] == []
    # Which also shows that the compiled file is current.
    use_language("ru")
    assert {source: tr(source) for source in written} == written


def test_qml_looks_its_strings_up_in_the_one_context():
    """Qt ignores the pragma in a file where no binding is a bare `qsTr`. Such a file uses `qsTranslate`."""
    using = {path.name: text for path in resource("qml").rglob("*.qml") if "qsTr(" in (text := path.read_text("utf-8"))}
    bare = re.compile(r'\w: qsTr\("[^"]*"\)\s*[;}\n]')
    assert using
    assert [
        name for name, text in using.items() if 'pragma Translator: "tabletop"' not in text or not bare.search(text)
    ] == []


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_refusal_has_a_sentence_of_its_own(language):
    use_language(language)
    assert set(SENTENCES) == {*Why, *Reason}
    assert len({sentence(code) for code in [*SENTENCES, "from_a_later_version"]}) == len(SENTENCES) + 1


@pytest.mark.parametrize(("preferred", "chosen"), [("ru", "ru"), ("de:ru:en", "ru"), ("en_GB:ru", "en"), ("de", "en")])
def test_the_language_follows_the_system(monkeypatch, preferred, chosen):
    monkeypatch.setattr("tabletop.wording.language.QLocale.uiLanguages", lambda _: preferred.split(":"))
    assert system_language() == chosen
