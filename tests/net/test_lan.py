"""Real programs on separate computers, with no gateway and no DNS."""

import json
import re

from tabletop.protocol.discovery import DISCOVERY_PORT, USUAL_PORT
from tabletop.rules.events import Moved
from tabletop.store.places import Role
from tests.support.programs import CODE, saved, story_is_the_journal

HOST = ("host", "--headless", "--code", CODE)
JOIN = ("join", "--headless", "--code", CODE)
ENDLESS = ("--rounds", 1000, "--pace", 0.05)


def test_guests_find_the_host_and_finish_a_round_that_the_referee_accepts(party, lan):
    computers = [lan.computer(eth0=f"192.168.7.{number}/24") for number in (1, 2, 3)]
    assert "default" not in computers[1].run("ip", "route")
    host = party.run("host", *HOST, "--pace", 0.01, computer=computers[0])
    guests = [party.run(f"guest{n}", *JOIN, "--pace", 0.01, computer=computers[n]) for n in (1, 2)]

    assert [program.exit_code() for program in (host, *guests)] == [0, 0, 0]

    assert [program.complaints for program in (host, *guests)] == [[], [], []]
    assert all(story_is_the_journal(guest.home, host.home) for guest in guests)
    script = party.folder / "script.json"
    assert party.run("host", "export", 1, "--format", "script", "-o", script).exit_code() == 0
    referee = party.run("host", "referee", script)
    assert referee.exit_code() == 0
    verdicts = [json.loads(line) for line in referee.lines]
    assert len(verdicts) == sum(isinstance(entry.lead, Moved) for entry in saved(host.home, Role.HOST)[1])
    assert all(verdict["ok"] for verdict in verdicts)
    assert verdicts[-1]["phase"] == "over"


def test_with_several_adapters_and_a_vpn_as_default_route_a_table_is_listed_once_and_works(party, lan):
    hosting = lan.computer(tun0="10.8.0.2/24", docker0="172.17.0.1/24", eth1="10.1.1.1/24", eth0="192.168.7.1/24")
    visiting = lan.computer(tun0="10.9.0.2/24", eth1="10.1.1.2/24", eth0="192.168.7.2/24")
    hosting.ip("route add default via 10.8.0.1")
    visiting.ip("route add default via 10.9.0.1")
    host = party.run("host", *HOST, computer=hosting)
    assert host.invitation[0][:2] == [f"192.168.7.1:{USUAL_PORT}", f"10.1.1.1:{USUAL_PORT}"]

    listing = party.run("guest", "discover", "--json", computer=visiting)
    party.run("guest", *JOIN, "--name", "Snik", computer=visiting)

    assert listing.exit_code() == 0
    (table,) = json.loads(listing.lines[0])
    assert (table["name"], table["port"]) == ("Rigor Mortis", USUAL_PORT)
    assert table["address"] in ("192.168.7.1", "10.1.1.1")
    host.says("Snik arrives")


def test_an_ipv6_address_and_a_pasted_link_can_be_typed(party, lan):
    hosting, visiting = lan.computer(eth0="192.168.7.1/24"), lan.computer(eth0="192.168.7.2/24")
    hosting.ip("address add fd07::1/64 dev eth0 nodad")
    visiting.ip("address add fd07::2/64 dev eth0 nodad")
    host = party.run("host", *HOST, "--goblins", 12, computer=hosting)
    link = f" http://192.168.7.1:{host.port}/#code={CODE} "

    party.run("six", *JOIN, f"[fd07::1]:{host.port}", "--name", "Six", computer=visiting)
    party.run("link", "join", link, "--headless", "--name", "Link", computer=visiting)

    host.says("Six arrives")
    host.says("Link arrives")


def test_with_only_ipv6_a_table_is_hosted_found_and_played_at(party, lan):
    hosting, visiting = lan.computer(eth0="fd07::1/64"), lan.computer(eth0="fd07::2/64")
    hosting.ip("address add 192.0.0.2/32 dev eth0")  # as on an iPhone's hotspot
    host = party.run("host", *HOST, "--bots", 1, *ENDLESS, computer=hosting)
    assert host.invitation[0] == [f"[fd07::1]:{USUAL_PORT}"]

    guest = party.run("guest", *JOIN, "--pace", 0.01, computer=visiting)

    guest.hears_past(6)
    assert host.stop() == guest.exit_code() == 0
    assert host.complaints == guest.complaints == []
    assert story_is_the_journal(guest.home, host.home)


def test_a_name_s_dead_addresses_do_not_hold_up_its_live_one(party, lan):
    hosting, visiting = lan.computer(eth0="192.168.7.9/24"), lan.computer(eth0="192.168.7.1/24")
    hosting.ip("address add 192.168.7.2/24 dev eth0", "address add 192.168.7.3/24 dev eth0")
    hosting.firewall("ip daddr { 192.168.7.2, 192.168.7.3 } tcp flags syn counter drop")
    (names := party.folder / "hosts").write_text("".join(f"192.168.7.{n} castle.test\n" for n in (2, 3, 9)))
    visiting.run("mount", "--bind", names, "/etc/hosts")
    host = party.run("host", *HOST, "--goblins", 12, computer=hosting)

    party.run("guest", *JOIN, f"castle.test:{host.port}", "--name", "Snik", computer=visiting)

    host.says("Snik arrives")  # tried in turn, the first would outlast the guest's patience
    assert not re.search(r"packets [01]\b", hosting.run("nft", "list", "ruleset"))


def test_the_address_by_which_a_guest_has_come_is_shown_first(party, lan):
    hosting, visiting = lan.computer(eth0="192.168.7.1/24", eth1="10.1.1.1/24"), lan.computer(eth0="10.1.1.2/24")
    host = party.run("host", *HOST, "--goblins", 12, computer=hosting)
    likeliest, other = host.invitation[0]

    party.run("guest", *JOIN, other, computer=visiting)

    host.says(f"{other}, {likeliest}")


def test_after_kill_9_the_host_resumes_at_a_new_address_and_the_guest_returns_by_itself(party, lan):
    hosting, visiting = lan.computer(eth0="192.168.7.1/24"), lan.computer(eth0="192.168.7.2/24")
    host = party.run("host", "host", "--headless", "--port", 50123, "--bots", 1, *ENDLESS, computer=hosting)
    code = host.invitation[1]
    guest = party.run("guest", "join", "192.168.7.1:50123", "--headless", "--code", code, computer=visiting)
    guest.hears_past(8)

    host.kill()
    hosting.ip("address flush dev eth0", "address add 192.168.7.99/24 dev eth0")
    guest.says("was lost")
    heard = max(guest.announced)
    assert saved(host.home, Role.HOST)[1][-1].n >= max(heard, *host.announced)
    resumed = party.run("host", "host", "--headless", "--resume", *ENDLESS, computer=hosting)

    assert resumed.invitation == (["192.168.7.99:50123"], code)
    guest.hears_past(heard + 5)
    assert resumed.stop() == guest.exit_code() == 0
    assert story_is_the_journal(guest.home, host.home)
    assert not any("arrives" in line for line in resumed.lines)


def test_play_goes_on_through_packet_loss_and_a_partition(party, lan):
    hosting, visiting = lan.computer(eth0="192.168.7.1/24"), lan.computer(eth0="192.168.7.2/24")
    host = party.run("host", *HOST, "--bots", 1, *ENDLESS, computer=hosting)
    guest = party.run("guest", *JOIN, host.invitation[0][0], "--pace", 0.01, computer=visiting)
    guest.hears_past(4)
    visiting.firewall("meta l4proto tcp numgen inc mod 4 == 0 counter drop")
    guest.hears_past(max(guest.announced) + 10)
    assert not re.search(r"packets 0\b", visiting.run("nft", "list", "ruleset"))

    for computer in (hosting, visiting):
        computer.firewall("iifname eth0 drop")
    guest.says("was lost")  # after the real fifteen seconds
    for computer in (hosting, visiting):
        computer.firewall()

    guest.hears_past(max(host.announced) + 3)
    assert host.stop() == guest.exit_code() == 0
    assert story_is_the_journal(guest.home, host.home)


def test_tabletop_loopback_lets_nothing_out_and_nothing_in(party, lan):
    confined, outside = lan.computer(eth0="192.168.7.1/24"), lan.computer(eth0="192.168.7.2/24")
    confined.ip("route add default via 192.168.7.2")
    confined.firewall("meta l4proto { tcp, udp } oifname != lo counter", "udp dport 53 counter", hook="output")
    loopback = {"computer": confined, "environment": {"TABLETOP_LOOPBACK": "1"}}
    host = party.run("host", *HOST, "--goblins", 12, **loopback)
    assert host.invitation[0] == [f"127.0.0.1:{USUAL_PORT}"]

    party.run("guest", *JOIN, "--name", "Snik", **loopback)
    strays = [party.run("stray", *JOIN, address, **loopback) for address in ("192.168.7.2", "castle.example")]
    doctor = party.run("stray", "doctor", "192.168.7.2", **loopback)
    listing = party.run("outside", "discover", "--json", computer=outside)

    host.says("Snik arrives")
    assert [program.exit_code() for program in (*strays, doctor, listing)] == [1, 1, 1, 0]
    assert listing.lines == ["[]"]
    listening = [line.split()[4] for line in confined.run("ss", "--no-header", "-lntu").splitlines()]
    assert sorted(listening) == [
        f"127.0.0.1:{DISCOVERY_PORT}",
        f"127.0.0.1:{USUAL_PORT}",
        f"127.255.255.255:{DISCOVERY_PORT}",
    ]
    assert re.findall(r"packets (\d+)", confined.run("nft", "list", "ruleset")) == ["0", "0"]


def test_on_a_full_disk_moves_are_refused_until_there_is_room_and_a_read_only_one_is_named(party, lan):
    computer, disk = lan.computer(eth0="192.168.7.1/24"), party.folder / "disk"
    disk.mkdir()
    computer.run("mount", "-t", "tmpfs", "-o", "size=8m", "disk", disk)
    host = party.run("disk", *HOST, "--bots", 3, *ENDLESS, computer=computer)
    guest = party.run("guest", *JOIN, host.invitation[0][0], computer=computer)
    guest.hears_past(0)

    computer.run("sh", "-c", 'cat /dev/zero > "$0" || true', disk / "ballast")
    host.says("The disk is full")
    computer.run("rm", disk / "ballast")
    party.run("late", *JOIN, host.invitation[0][0], "--name", "Late", computer=computer)
    guest.says("Late arrives")

    assert host.stop() == guest.exit_code() == 0
    computer.run("cp", "-r", disk, party.folder / "copy")
    assert story_is_the_journal(guest.home, party.folder / "copy")
    computer.run("mount", "-o", "remount,ro", "disk", disk)
    resumed = party.run("disk", *HOST, "--resume", computer=computer)
    assert resumed.exit_code() == 1
    (complaint,) = resumed.complaints
    assert "saved games are read-only" in complaint
