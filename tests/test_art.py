import json
import re
import xml.etree.ElementTree as ET

from PIL import Image, ImageChops
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from dev.first_frame import first_frame
from tabletop.resources import resource

ART = resource("art")
ENDS = json.loads((ART / "ends" / "ends.json").read_text(encoding="utf-8"))
NOT_FOR_QT = re.compile(r"<(clipPath|filter|mask|style|text|image)|var\(")


def opacities(path):
    image = QImage(80, 45, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(path)).render(painter)
    alpha = image.convertToFormat(QImage.Format.Format_Alpha8)
    return bytes(alpha.constBits())


def test_qt_draws_every_picture_without_warnings(qapp, qtlog):
    pictures = list(ART.rglob("*.svg"))
    assert pictures
    for path in pictures:
        assert not NOT_FOR_QT.search(path.read_text(encoding="utf-8")), path
        assert any(opacities(path)), path
        assert not qtlog.records, path


def test_an_end_is_a_full_backdrop_under_clear_layers_of_the_same_size(qapp):
    for end in ENDS:
        assert end["layers"].count("face") == 1
        backdrop, *layers = [ART / "ends" / f"{name}.svg" for name in end["layers"] if name != "face"]
        assert {ET.parse(path).getroot().get("viewBox") for path in (backdrop, *layers)} == {"0 0 800 450"}
        assert min(opacities(backdrop)) >= 250, backdrop
        for path in layers:
            assert min(opacities(path)) == 0, path


def test_every_layer_belongs_to_an_end():
    named = {name for end in ENDS for name in end["layers"]} - {"face"}
    assert named == {path.stem for path in (ART / "ends").glob("*.svg")}


def test_every_end_has_a_caption_in_both_languages():
    for end in ENDS:
        assert re.fullmatch("[^а-яё]+", end["caption"]["en"], re.IGNORECASE)
        assert re.fullmatch("[^a-z]+", end["caption"]["ru"], re.IGNORECASE)


def test_the_first_frame_is_the_home_pages_backdrop(qapp):
    with Image.open(ART / "home.jpg") as saved:
        difference = ImageChops.difference(*(picture.reduce(10) for picture in (saved, first_frame())))
    assert max(most for _, most in difference.getextrema()) < 16, "run packaging/dev/first_frame.py"
