"""A number as Excel shows it. A file holds 0.5 and `0%`, where its author typed 50%."""

import datetime
import math
import re
from decimal import ROUND_HALF_UP, Context, Decimal

from tabletop.decks.importers.sheet import Sheet
from tabletop.wording.language import tr

# A file only names these. The rest, up to 163, are dates, or depend on the reader's country.
BUILT_IN = {0: "General", 1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 49: "@"}
BUILT_IN |= dict.fromkeys((*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59)), "d")
BUILT_IN |= {20: "h:mm"}

# Quoted or escaped letters, a currency, and what only colours or pads.
_LITERAL = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[A-Za-z]{3,}\]|[_*].')
_PLAIN = re.compile(r"([^#0?@.\[A-Za-z]*)([#,]*[0,]*[0#])(?:\.(0+))?([^#0?@,./\[A-Za-z]*)")


def put_number(sheet: Sheet, row: int, column: int, value: float, code: str, from_1904: bool) -> None:
    text, exact = shown(value, code, from_1904)
    sheet.put(row, column, text)
    if not exact:
        sheet.remark(row, column, tr("Read as {text}, which the sheet may show in another way.").format(text=text))


def shown(value: float, code: str, from_1904: bool = False) -> tuple[str, bool]:
    """The text, and whether it is surely what the sheet shows."""
    general, literals = f"{value:.15g}", []

    def set_aside(match: re.Match[str]) -> str:
        literals.append("".join(filter(None, match.groups())))
        return "\0"

    sections = _LITERAL.sub(set_aside, code[:255]).split(";")
    pattern = sections[0]
    if pattern.casefold() in ("general", "@") or not math.isfinite(value):
        return general, True
    if re.search("[dmyhs]", pattern, re.IGNORECASE) and 0 <= value < 2_900_000:
        epoch = datetime.datetime(1904, 1, 1) if from_1904 else datetime.datetime(1899, 12, 30)
        moment = epoch + datetime.timedelta(seconds=round(value * 86400))
        time = f"{moment.hour}:{moment:%M:%S}".removesuffix(":00")
        parts = [moment.date().isoformat()] * (value >= 1) + [time] * (value < 1 or value % 1 > 0)
        return " ".join(parts), pattern == "h:mm" and value < 1
    plain = _PLAIN.fullmatch(pattern)
    if plain is None or (len(sections) > 1 and value <= 0):
        return general, False
    before, whole, decimals, after = plain.groups("")
    number = abs(Decimal(general)) * 100 ** pattern.count("%")
    number = number.quantize(Decimal(10) ** -len(decimals), ROUND_HALF_UP, Context(prec=1200))
    digits, point, fraction = format(number, ",f" if "," in whole else "f").partition(".")
    text = "-" * (value < 0) + before + digits.zfill(whole.count("0")) + point + fraction + after
    return re.sub("\0", lambda _: literals.pop(0) if literals else "", text), True
