import pytest
from PySide6.QtGui import QImage

from tabletop.chronicle.ends import end_for, still
from tabletop.resources import art_file


@pytest.mark.parametrize("verdict", range(9))
def test_every_end_is_drawn_with_the_losers_own_face(qapp, verdict):
    first, second = (QImage.fromData(still(end_for(verdict), art_file(f"goblins/0{n}-3"))) for n in (0, 1))
    assert (first.width(), first.height()) == (800, 450)
    assert first != second
