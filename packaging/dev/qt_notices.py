"""Renew the notices of others' code inside Qt, which its wheels leave out, from Qt's own manual.

apt-get download qt6-{base,declarative,imageformats,multimedia,svg}-doc-html      on the Debian nearest to our Qt
python3 packaging/dev/qt_notices.py qt6-*.deb
"""

import html
import re
import subprocess
import sys
import tempfile
from pathlib import Path

NOTICES = Path(__file__).resolve().parents[1] / "bundle" / "licences" / "THIRD-PARTY.txt"
# Other systems, Qt's build and examples, and the parts that bundle/qt_parts.py leaves out.
_NOT_CARRIED = re.compile(
    "android|cmake|kwin|ffmpeg|libtiff|-font|-icons?$|map-of|^qt(quickcontrols|spatialaudio|testlib)-"
)
_LONG = 1500  # a text of this length is a licence, and several parts may share it


def plain(markup: str) -> str:
    return html.unescape(re.sub(r"<[^>]*>", "", markup)).strip("\n").rstrip()


def notices(pages: list[Path]) -> str:
    first_under: dict[str, str] = {}
    sections = []
    for page in pages:
        markup = page.read_text("utf-8")
        title = plain(re.findall(r"<title>(.*?)</title>", markup)[0])
        description = re.findall(r'<div class="descr".*?<!-- @@@', markup, re.S)[0]
        texts = [plain(block) for _, block in re.findall(r"<(p|pre|li)\b[^>]*>(.*?)</\1>", description, re.S)]
        section = [f"{title}\n{'=' * len(title)}"]
        for text in texts:
            if len(text) > _LONG and first_under.setdefault(text, title) != title:
                section.append(f"Its text is above, under “{first_under[text]}”.")
            elif not text.startswith(("The sources can be found", "Project Homepage")):
                section.append(text)
        sections.append("\n\n".join(section))
    return "\n\n\n".join(sections) + "\n"


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        for package in sys.argv[1:]:
            subprocess.run(["dpkg-deb", "--extract", package, folder], check=True)
        found = sorted(Path(folder).rglob("*-attribution-*.html"), key=lambda page: page.name)
        NOTICES.write_text(notices([page for page in found if not _NOT_CARRIED.search(page.stem)]), "utf-8")
