import pytest

from tabletop.session.launch_options import HostOptions
from tabletop.widgets.shell.states import Page, State, Trigger, next_state
from tests.support.windows import OFFSCREEN_CHATTER, until

pytestmark = pytest.mark.qt_log_ignore(OFFSCREEN_CHATTER)

STEPS = [(old, trigger, new) for old in State for trigger in Trigger if (new := next_state(old, trigger))]


def test_every_state_is_reached_and_can_be_left():
    assert {new for _, _, new in STEPS} == set(State) - {State.STARTING}
    for way_out, end in ((Trigger.LEAVE, State.HOME), (Trigger.CLOSE, State.CLOSED)):
        assert {next_state(state, way_out) for state in State if state is not State.CLOSED} == {end}


def test_only_connecting_begins_a_session_and_only_a_seat_shows_the_game():
    assert {trigger for old, trigger, new in STEPS if new.has_session and not old.has_session} == {Trigger.CONNECT}
    assert {trigger for old, trigger, new in STEPS if new.page is Page.GAME is not old.page} == {Trigger.SEATED}


def test_choosing_to_join_gives_up_the_table_that_was_opening(party):
    ann = party.computer("Ann")
    ann.window.host(HostOptions(port=0))
    assert ann.window.state is State.OPENING
    ann.window.show_joining()
    assert (ann.window.state, ann.window.session) == (State.JOINING, None)
    ann.press("back")
    until(lambda: ann.window.home)
