import json
import os
import random
import sys

import pytest

from tabletop.store.places import Role
from tests.support.network import party  # noqa: F401
from tests.support.programs import CODE, saved, story_is_the_journal
from tests.support.systems import needs_refusals

# ruff: noqa: F811

HOST = ("host", "--headless", "--port", 0, "--code", CODE)


@pytest.mark.skipif(sys.platform != "linux", reason="the C locale and the XDG folders are Linux's")
def test_a_game_with_a_cyrillic_home_and_names_under_the_c_locale(party):
    home = party.folder / "Тёмный Властелин"
    plain = {name: "" for name in os.environ if name.startswith(("XDG_", "LANG", "LC_", "PYTHONUTF8", "PYTHONIO"))}
    plain |= {"LC_ALL": "C", "HOME": str(home), "TABLETOP_HOME": ""}
    host = party.run("", *HOST, "--name", "Ёж Ужасный", "--bots", 1, "--pace", 0, "--lang", "ru", environment=plain)
    address = host.says(r"127\.0\.0\.1:\d+")[0]
    guest = party.run(
        "", "join", address, "--headless", "--code", CODE, "--name", "Шнырь", "--pace", 0, environment=plain
    )

    assert host.exit_code() == guest.exit_code() == 0

    assert host.complaints == guest.complaints == []
    assert guest.says("Dark Lord: Ёж Ужасный") and host.says("Шнырь")
    assert (home / ".local/share/yes-dark-lord/tabletop.sqlite3").exists()
    games = party.run("", "games", "--json", environment=plain)
    assert games.exit_code() == 0
    assert [row["finished"] for row in json.loads("".join(games.lines))] == [True, True]  # the host's and the guest's


def test_a_host_killed_at_any_instant_loses_no_announced_move(party):
    rng, endless = random.Random(9), ("--rounds", 1000, "--pace", 0)
    host = party.run("host", *HOST, "--bots", 3, *endless)
    invitation = host.invitation
    for _ in range(3):
        host.hears_past(max(host.announced, default=0) + rng.randrange(1, 60))
        host.kill()
        journal = saved(host.home, Role.HOST)[1]
        assert [entry.n for entry in journal] == list(range(1, len(journal) + 1))
        assert len(journal) >= max(host.announced)

        host = party.run("host", "host", "--headless", "--resume", *endless)
        assert host.invitation == invitation

    host.hears_past(len(journal) + 10)
    assert host.complaints == []


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot ask a process to end")
def test_a_guest_killed_in_mid_round_finds_its_own_table_and_seat_with_no_address_or_code(party):
    host = party.run("host", *HOST, "--bots", 1, "--rounds", 1000, "--pace", 0.1)
    party.host(home="rival").seated()
    join = ("join", "--headless", "--pace", 0.1)
    first = party.run("guest", *join, f"127.0.0.1:{host.port}", "--code", CODE)
    first.hears_past(5)
    first.kill()

    second = party.run("guest", *join)
    second.hears_past(max(host.announced) + 3)

    assert host.stop() == second.exit_code() == 0
    assert host.complaints == second.complaints == []
    assert story_is_the_journal(second.home, host.home)


@needs_refusals
def test_a_failure_to_join_is_one_sentence(party):
    guest = party.run("guest", "join", party.closed_port(), "--headless", "--code", CODE)

    assert guest.exit_code() == 1
    (complaint,) = guest.complaints
    assert complaint.startswith("That computer has no table open")
