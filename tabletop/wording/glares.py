"""The reasons that lie ready for a glare."""

from tabletop.rules.events import Versions
from tabletop.text import words
from tabletop.wording.language import LANGUAGES, speaking, tr


def glare_reasons() -> tuple[str, ...]:
    return tr("Inconsistent!"), tr("Off the card!"), tr("Dull!"), tr("Insulting!"), tr("Too slow!")


def stock_reasons() -> list[Versions]:
    """Each of them in every language."""
    worded = []
    for language in LANGUAGES:
        with speaking(language):
            worded.append([words(reason) for reason in glare_reasons()])
    return [dict(zip(LANGUAGES, texts, strict=True)) for texts in zip(*worded, strict=True)]
