import json

import pytest

from tabletop.session.launch_options import HostOptions
from tabletop.store.settings import load_settings
from tests.support.windows import OFFSCREEN_CHATTER, until

pytestmark = pytest.mark.qt_log_ignore(OFFSCREEN_CHATTER)


def named(party, name):
    """A computer whose settings were written by someone else."""
    (before := party.context("")).finish()
    (before.folders.config / "settings.json").write_text(json.dumps({"name": name, "mute": True}))
    return party.computer(before)


@pytest.mark.parametrize(("saved", "shown"), [("Щ" * 25, "Щ" * 24), ("\u200b\u2060", "Rigor Mortis")])
def test_a_name_that_no_table_would_take_does_not_block_hosting(party, saved, shown):
    lord = named(party, saved)
    lord.window.host(HostOptions(port=0))
    until(lambda: lord.game or lord.window.home.message.text())
    assert lord.game and lord.view.name == shown


def test_nor_does_it_block_joining(party):
    party.host()
    guest = named(party, "Щ" * 25)
    guest.window.show_joining(party.way_in(""))
    until(lambda: guest.game)
    assert guest.view.seat(guest.id).player.name == "Щ" * 24


def test_two_open_copies_keep_each_other_s_changes(party):
    first = party.context("Ann")
    second = party.context(first)
    first.change(language="en", tips_seen=["drag"])
    first.finish()
    second.change(hide_typing=True, tips_seen=["blame"])
    second.finish()
    saved = load_settings(first.folders.config)
    assert (saved.language, saved.hide_typing, saved.tips_seen) == ("en", True, ["drag", "blame"])
