import itertools

import pytest

from tests.support.desktop import desktop
from tests.support.windows import Party

__all__ = ["desktop"]


@pytest.fixture
def rolls(monkeypatch):
    """The die's next rolls. After them it counts up, so that no two hands share a hint by chance."""
    planned, counter = [], itertools.count()
    monkeypatch.setattr(
        "tabletop.session.own_table.roll", lambda faces: planned.pop(0) if planned else next(counter) % faces + 1
    )
    return planned


@pytest.fixture
def party(qtbot, tmp_path, rolls, monkeypatch):
    monkeypatch.setattr("tabletop.widgets.game.suspense.DRAW_MS", 0)
    made = Party(tmp_path)
    yield made
    made.end()


@pytest.fixture
def table(party):
    """A Dark Lord, Ann at a window and Bob without one. Ann has been summoned."""
    lord, ann, bob = party.host(), party.join("Ann"), party.extra("Bob")
    party.start()
    lord.move("summon", ann)
    return lord, ann, bob
