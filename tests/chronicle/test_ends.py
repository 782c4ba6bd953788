import pytest
from PySide6.QtGui import QImage

from tabletop.chronicle.ends import end_for, still
from tabletop.resources import art_file


@pytest.mark.parametrize("round", range(9))
def test_every_end_is_drawn_with_the_losers_own_face(qapp, round):
    first, second = (QImage.fromData(still(end_for(round, 0), art_file(f"goblins/0{n}-3"))) for n in (0, 1))
    assert (first.width(), first.height()) == (800, 450)
    assert first != second


def test_three_rounds_in_a_row_never_share_an_end():
    possible = [{end_for(round, verdict).id for verdict in range(30)} for round in (4, 5, 6)]
    assert sum(map(len, possible)) == len(set.union(*possible)) == 9
