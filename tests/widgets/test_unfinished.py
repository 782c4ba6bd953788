"""The home page's list of tables to go back to."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QPushButton, QScrollArea

from tabletop.protocol.requests import Prepare
from tabletop.session.unfinished import unfinished
from tabletop.store.database import Database
from tabletop.store.folders import folders
from tabletop.widgets.shell.states import State
from tests.support.chronicle import Evening, labels
from tests.support.windows import LEFT, OFFSCREEN_CHATTER, until

pytestmark = pytest.mark.qt_log_ignore(OFFSCREEN_CHATTER)


def listed(player, count):
    """Each row's words, and its buttons by name."""

    def rows():
        return [b.parent() for b in player.window.findChildren(QPushButton, "dismiss") if b.isVisible()]

    until(lambda: len(rows()) == count)
    return [
        (
            [line.text() for line in row.findChildren(QLabel)],
            {b.objectName(): b for b in row.findChildren(QPushButton)},
        )
        for row in rows()
    ]


def evenings(party, *missions):
    """A computer that was killed in mid-round at each of these."""
    context = party.context("Rigor")
    for mission in missions:
        with Evening(context.folders.data.parent) as evening:
            evening.begin(mission)
    return context


def test_a_round_is_within_reach_after_another_table_was_hosted_by_mistake(party):
    lord = party.host(bots=2, pace=3600)
    lord.ask(Prepare(mission="Steal <b>the Moon"))
    party.start()
    players = ", ".join(player.name for player in lord.state.transcript.players.values())
    lord.window.leave()
    lord.press("host")
    until(lambda: lord.game)
    lord.window.leave()

    (((title, *details), buttons),) = listed(lord, 1)
    assert title.startswith("Your table · Round 1 · ")
    assert details == ["Steal <b>the Moon", players]
    for _ in range(2):
        QTest.mouseClick(buttons["resume"], LEFT)
    until(lambda: lord.game)
    assert lord.state.mission == "Steal <b>the Moon"


def test_many_fit_and_any_one_can_be_resumed(party):
    lord = party.computer(evenings(party, *(f"Mission {n} " + "Щ" * 200 for n in range(12))))
    rows = listed(lord, 12)
    assert [words[1].split()[1] for words, _ in rows] == [str(n) for n in reversed(range(12))]
    scroll = lord.window.findChild(QScrollArea, "unfinished")
    until(lambda: scroll.verticalScrollBar().maximum())
    assert (lord.window.size().toTuple(), scroll.horizontalScrollBar().maximum()) == ((1280, 720), 0)

    rows[7][1]["resume"].click()
    until(lambda: lord.game)
    assert lord.state.mission.startswith("Mission 4 ")


def test_a_dismissed_table_keeps_its_story(party):
    lord = party.computer(evenings(party, "Old", "New"))
    QTest.mouseClick(listed(lord, 2)[0][1]["dismiss"], LEFT)
    lord.choose("Dismiss")
    assert listed(lord, 1)[0][0][1] == "Old"
    assert len(labels(lord.context.folders.data.parent)) == 2


def test_a_seat_that_is_being_waited_for_can_be_given_up(table, party):
    lord, ann, bob = table
    for seat in (ann, bob, lord):
        party.switch_off(seat)
    again = party.computer(ann.context)
    ((words, buttons),) = listed(again, 1)
    assert words[0].startswith("The table of Rigor · Round 1 · ")
    until(lambda: again.window.home.message.text() == "Waiting for the table to come back…")
    QTest.mouseClick(buttons["dismiss"], LEFT)
    again.choose("Dismiss")
    assert listed(again, 0) == []
    assert (again.window.state, again.window.session, again.window.home.message.text()) == (State.HOME, None, "")


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE entries SET entry = '{' WHERE place = 1",
        'UPDATE entries SET entry = \'{"events": [{"setup": {"mission": 3}, "player": []}]}\' WHERE place = 1',
        "UPDATE entries SET entry = CAST(x'ff00fe' AS TEXT) WHERE place = 1",
        "UPDATE places SET draft = CAST(x'ff' AS TEXT), visited = 'never' WHERE id = 1",
    ],
)
def test_a_damaged_row_hides_no_table(home, damage):
    for mission in ("Spoilt", "Whole"):
        with Evening(home) as evening:
            evening.begin(mission)
    with Database(home / "data") as database, database.writing() as sql:
        sql.exec_driver_sql(damage)

    whole, spoilt = unfinished(folders()).tables

    assert (list(whole.outline.mission.values()), spoilt.outline.round) == (["Whole"], 1)
