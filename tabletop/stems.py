"""Comparing words whatever their form, in English and Russian, for searches."""

import re
import unicodedata
from functools import lru_cache

_WORD = re.compile(r"\w+")
_LOST_VOWEL = re.compile(r"(.*[^аеиоуыэюяь])ь?([^аеиоуыэюяьй])")


def folded(text: str) -> str:
    """In any case, with е for ё, and one space for any."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("ё", "е").split())


@lru_cache(maxsize=20_000)
def stems(word: str) -> frozenset[str]:
    """Two folded words are forms of one if they share any of these."""
    import snowballstemmer  # type: ignore[import-untyped]  # here, because it loads three dozen languages

    russian = "а" <= word[-1] <= "я"
    # A new one each time, because a stemmer cannot be shared between threads.
    found = {word, snowballstemmer.stemmer("russian" if russian else "english").stemWord(word)}
    if not russian:
        return frozenset({*found, *(re.sub(r"(?<=\w\w)ves$", end, word) for end in ("f", "fe"))})  # wolves, knives
    # Snowball leaves льду whole and takes канала for a verb. Nor does it know the vowel that мешка and льду have lost.
    found.add(re.sub(r"(?<=\w\w)[аеиуыюя]$|(?<=\w[^т])о$", "", word))  # but кто is no cat
    # It also takes гусь, кровать and герой for a verb or an adjective, and leaves псам whole.
    found.add(re.sub(r"(?<=\w{3})[ьй]$|(?<=\w\w)[ая]ми?$|(?<=\w\w)(?:[ая]х|[ое][мв])$", "", word))
    short = filter(None, map(_LOST_VOWEL.fullmatch, found - {word}))
    whole = [f"{stem[1]}{vowel}{stem[2]}".replace("зайец", "заяц") for stem in short for vowel in "ео"]
    # The stop marks a whole word, so that карта does not meet the stem of карета.
    return frozenset({*found, *(f"{form}." for form in (*whole, word.removesuffix("ь")))})


def has_forms(text: str, phrase: str) -> bool:
    """Whether the phrase's words stand together in the text, each in any form. Both are folded."""
    wanted = [stems(word) for word in _WORD.findall(phrase)]
    # Stemming is slow, so it is kept for the words that begin alike.
    starts = [min(forms, key=len) for forms in wanted]
    pattern = r"\W+".join(rf"({start[: max(1, len(start) - 2)]}\w*)" for start in starts)
    found = re.finditer(rf"\b(?={pattern})", text) if wanted else ()
    return any(all(forms & stems(word) for forms, word in zip(wanted, at.groups(), strict=True)) for at in found)


def mentions(text: str, query: str) -> bool:
    """Whether the text has the query, letter for letter or in other forms of its words."""
    text, query = folded(text), folded(query)
    return query in text or has_forms(text, query)
