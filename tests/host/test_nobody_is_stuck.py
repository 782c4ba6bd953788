"""People on both kinds of device join, leave, doze, claim, watch and are removed, in every phase."""

import random
from collections import Counter

from tabletop.client.guest import Ticket
from tabletop.protocol import limits
from tabletop.protocol import requests as r
from tabletop.protocol.table_offers import request_of
from tabletop.text import words
from tabletop.wording.help import TIPS
from tabletop.wording.prompts import decision_line, prompt_line
from tests.support.party import Party, Saved

NAMES = ("Ann", "Bob", "Cat", "Dan")
ODDS = {"glare": 12, "summon": 12, "blame": 6, "tell": 4, "resume": 4, "execute": 4, "adjourn": 0.2}
RARE = ("leave", "lock", "new_code", "say", "applaud")  # the test does these itself, or they would only slow it


def awaited(view):
    """Whom play waits on. Worked out here, and not by the host's own code."""
    if view.pleading:
        return view.lord if view.pleaded else view.pleading
    return view.speaker if view.speaker and not view.silence else view.lord


class Evening:
    def __init__(self, seed):
        self.rng, self.party = random.Random(seed), Party(seed=seed, pace=10**6)  # its bots never hide a hold-up
        self.guests, self.seen = [], Counter()

    @property
    def present(self):
        return [self.party.own, *(guest for guest in self.guests if not guest.parted)]

    def join(self, ticket=None):
        traits = {"phone": self.rng.random() < 0.5, "watch": self.rng.random() < 0.15}
        guest = self.party.join(self.rng.choice(NAMES), tickets=Saved(ticket := ticket or Ticket()), **traits)
        guest.ticket = ticket
        self.guests.append(guest)

    def happen(self):
        rng, party, phase = self.rng, self.party, self.party.own.view.phase
        guest = rng.choice(self.guests) if self.guests else None
        what = rng.choices(["join", "doze", "leave", "offer", "move", "crash"], [2, 5, 2, 7, 14, 0.2])[0]
        if guest is None or (what == "join" and len(self.guests) < 7):
            self.join()
        elif guest.parted and what != "move":
            self.guests.remove(guest)
            self.join(None if guest.parted == "kicked" else guest.ticket)
        elif what in ("doze", "leave"):
            guest.hang_up() if what == "doze" else guest.go_home()
            self.seen[what, phase] += 1
        elif what == "crash":
            party.crash_and_resume()
            for other in self.guests:
                other.lose_link()
        elif what == "offer" or phase in ("lobby", "over"):
            self.take_an_offer(rng.choice([party.own, *self.present]), phase)
        else:
            self.move(rng.choice(self.present))

    def take_an_offer(self, peer, phase):
        offers = [*peer.view.table_offers, *(o for decision in peer.view.decisions for o in decision.offers)]
        kinds = sorted(
            {offer.do for offer in offers}
            - {*RARE, "hide", "explain", "make_card", "write_mission", "allow_making", "forbid_making"}
        )
        do = self.rng.choices(
            kinds,
            [{"start": 5, "claim": 8, "frown": 12, "vote_pardon": 12, "watch": 0.3}.get(kind, 1) for kind in kinds],
        )[0]
        peer.must(request_of(self.rng.choice([offer for offer in offers if offer.do == do])))
        self.seen[do, phase] += 1

    def move(self, peer):
        if offers := [offer for offer in peer.view.offers if offer.why is None and offer.do != "tell_and_blame"]:
            o = self.rng.choices(offers, [ODDS.get(offer.do, 1) for offer in offers])[0]
            peer.must(
                r.Play(peer.view.round, (r.Step(o.do, o.goblin, (o.card,) if o.card else (), words("So."), o.aim),))
            )

    def check(self):
        view = self.party.own.view
        assert len({seat.player.name.casefold() for seat in view.seats}) == len(view.seats)
        assert not [seat for seat in view.seats if seat.claims and seat.role != "watcher"]
        for peer in self.present:
            own = peer.view
            assert own.seats == view.seats
            assert prompt_line(own, own.prompt) and prompt_line(own, own.prompt, True) and set(own.tips) <= set(TIPS)
            assert prompt_line(own, own.announcement) and all(decision_line(own, each) for each in own.decisions)
        if not view.in_play:
            deeds = {offer.do for peer in self.present for offer in peer.view.table_offers}
            assert deeds & ({"start", "add_bot"} if view.phase == "lobby" else {"crown", "play", "next_round"})
            return
        assert view.lord or view.phase != "summons"
        if (seat := view.seat(awaited(view))) is None:  # the Council has heard a plea
            voters = [peer for peer in self.present if peer.view.may("vote_pardon")]
            assert 0 <= view.council.voters - len(voters) <= sum(seat.presence == "dozing" for seat in view.seats)
            assert voters or view.open_offers("adjourn")
            return
        if seat.presence != "here" and not seat.stand_in:
            if seat.presence == "dozing":
                self.party.clock.run(limits.HOLD_UP_SECONDS + 1)
                if view.council and self.party.host.table.question != view.council.question:
                    return  # the Council has decided meanwhile
            ways = [d.offers for peer in self.present for d in peer.view.decisions if d.player == seat.player.id]
            assert any(offer.do in ("bench", "stand_in") for offers in ways for offer in offers)
            self.seen["held up by " + seat.presence, view.phase] += 1


def test_whenever_play_waits_on_someone_gone_someone_present_is_offered_a_way_on():
    seen = Counter()
    for seed in range(12, 29):
        evening = Evening(seed)
        for _ in range(300):
            evening.happen()
            evening.check()
        seen += evening.seen
    phases = ("lobby", "summons", "excuses", "plea", "over")
    wanted = {(what, phase) for what in ("doze", "leave", "claim", "kick") for phase in phases}
    wanted |= {(f"held up by {why}", phase) for why in ("dozing", "away", "left") for phase in phases[1:4]}
    assert wanted - set(seen) == set()


def test_nor_is_anybody_stuck_under_a_council_with_action_cards():
    seen = Counter()
    for seed in range(3, 7):
        evening = Evening(seed)
        evening.party.own.must(r.Prepare(rules="actions", house={"council": True, "swap": True, "patience": 1}))
        for _ in range(300):
            evening.happen()
            evening.check()
        seen += evening.seen
    assert {"frown", "vote_pardon", "next_round", "held up by dozing"} <= {what for what, _ in seen}
