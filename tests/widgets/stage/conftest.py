import pytest

from tests.support.stage import big_screen


@pytest.fixture
def room(party):
    """Two goblins without windows, and the Dark Lord's big screen. Ann has been summoned."""
    lord, ann, bob = party.host(), party.extra("Ann"), party.extra("Bob")
    party.start()
    lord.move("summon", ann)
    return lord, ann, bob, big_screen(lord)
