"""A sentence for each prompt, decision and table offer that the host sends."""

from tabletop.protocol.view import AWAY, DOZING, LEFT, Decision, Prompt, Seat, TableOffer, View
from tabletop.wording.language import QT_TR_NOOP, tr

PROMPTS = {
    "scan": QT_TR_NOOP("Scan the code with your phone to join."),
    "heir_awaited": QT_TR_NOOP("The round is over. The Dark Lord is choosing an heir."),
    "missing": QT_TR_NOOP("The game is waiting: {name} is not at the table."),
    "pleading": QT_TR_NOOP("{name} is pleading for mercy. The Dark Lord will decide."),
    "silence": QT_TR_NOOP("Silence! Wait until the Dark Lord lets play resume."),
    "look_busy": QT_TR_NOOP("Look busy: the Dark Lord is choosing whom to summon."),
    "floor": QT_TR_NOOP("{name} has the floor."),
    "start_awaited": QT_TR_NOOP("Wait for the Dark Lord, {name}, to start the round."),
    "no_room": QT_TR_NOOP("Every seat is taken. You will watch until one is free."),
    "need_goblins": QT_TR_NOOP("You need two goblins or more. Invite friends, or add bots."),
    "prepare": QT_TR_NOOP("Write a mission or roll one, and start when everyone is here."),
    "name_heir": QT_TR_NOOP("Name the next Dark Lord: take the suggestion, or pick any goblin."),
    "benched": QT_TR_NOOP("You are on the bench until the Dark Lord seats you again."),
    "unseated": QT_TR_NOOP("You are watching. The Dark Lord can give you a seat."),
    "watching": QT_TR_NOOP("You are only watching. You can join the game at any time."),
    "judge": QT_TR_NOOP("{name} has three glares. Hear the plea, then pardon or execute."),
    "hushed": QT_TR_NOOP("The goblins are silent. Say your piece, then let play resume."),
    "summon": QT_TR_NOOP("Pick a goblin and ask why the mission failed."),
    "seat": QT_TR_NOOP("{name} is waiting for a seat. Press Seat to let them in."),
    "glare": QT_TR_NOOP("{name} has the floor. Drag the Glare onto anyone who displeases you."),
    "beg_more": QT_TR_NOOP("The Dark Lord is deciding. You may beg some more."),
    "plead": QT_TR_NOOP("Three glares! Write your plea for mercy, and make it good."),
    "plead_aloud": QT_TR_NOOP("Three glares! Beg aloud for mercy, then press Plead."),
    "write_story": QT_TR_NOOP("Write the story of this hint and press Enter. Click the card to take it back."),
    "owes_words": QT_TR_NOOP("You interrupted. Now write what really happened."),
    "owes_interrupted": QT_TR_NOOP("You were interrupted. Write your answer."),
    "owes_demanded": QT_TR_NOOP("The Dark Lord demands an explanation. Write it."),
    "interrupt_free": QT_TR_NOOP("You hold the very hint that {name} played. Interrupt with it for free!"),
    "tell_or_interrupt": QT_TR_NOOP(
        "Your turn! And you hold a hint that {name} played, so you may interrupt for free."
    ),
    "interrupt": QT_TR_NOOP("Listen, or drag a hint onto {name} to interrupt."),
    "tell": QT_TR_NOOP("Your turn! Drag a hint to the table and make an excuse of it."),
    "tell_aloud": QT_TR_NOOP("Your turn! Drag a hint to the table and tell your excuse aloud."),
    "blame": QT_TR_NOOP("Drag Blame onto the goblin whose fault it really was."),
    "more_first_circle": QT_TR_NOOP("Play another hint, or drag Blame onto a goblin who has not spoken yet."),
    "more": QT_TR_NOOP("Play another hint, or drag Blame onto a goblin."),
    "one_more": QT_TR_NOOP("Play one more hint. Then you may pass the buck."),
    "pass": QT_TR_NOOP("Drag Pass the Buck onto the goblin whose fault it really was."),
    "no_pass": QT_TR_NOOP("You have no card to pass the buck with. Concede, and take the glare."),
    "freeze": QT_TR_NOOP("Listen, or drag a Freeze onto {name} to interrupt."),
    "frown": QT_TR_NOOP("{name} has the floor. Frown if the excuse is a poor one."),
    "vote": QT_TR_NOOP("{name} has three glares. Hear the plea, then vote."),
    "voted": QT_TR_NOOP("Your vote is cast. The rest of the Council is deciding."),
    "need_people": QT_TR_NOOP("A Council needs three people. Invite friends, or play with a Dark Lord."),
    "heir_awaited_council": QT_TR_NOOP("The round is over. The Council has spoken."),
    "pleading_council": QT_TR_NOOP("{name} is pleading for mercy. The Council will vote."),
    "start_awaited_council": QT_TR_NOOP("Wait for the host to start the round. You will all be the judges."),
    "name_heir_council": QT_TR_NOOP("The Council has spoken. Go on to the next round when everyone is ready."),
    "benched_council": QT_TR_NOOP("You are on the bench until the host seats you again."),
    "unseated_council": QT_TR_NOOP("You are watching. The host can give you a seat."),
    "beg_more_council": QT_TR_NOOP("The Council is voting. You may beg some more."),
    "awards": QT_TR_NOOP("The evening is over. Here is what everyone has earned."),
}
# On a phone, where nothing is dragged.
TOUCH_PROMPTS = {
    "seat": QT_TR_NOOP("{name} is waiting for a seat. Tap them to let them in."),
    "glare": QT_TR_NOOP("{name} has the floor. Glare at anyone who displeases you."),
    "write_story": QT_TR_NOOP("Write the story of this hint. Tap the card to take it back."),
    "interrupt": QT_TR_NOOP("Listen, or interrupt {name} with a hint."),
    "tell": QT_TR_NOOP("Your turn! Tap a hint and make an excuse of it."),
    "tell_aloud": QT_TR_NOOP("Your turn! Play a hint and tell your excuse aloud."),
    "blame": QT_TR_NOOP("Blame the goblin whose fault it really was."),
    "more_first_circle": QT_TR_NOOP("Play another hint, or blame a goblin who has not spoken yet."),
    "more": QT_TR_NOOP("Play another hint, or shift the blame."),
    "pass": QT_TR_NOOP("Pass the buck to the goblin whose fault it really was."),
    "freeze": QT_TR_NOOP("Listen, or interrupt {name} with a Freeze."),
}
DECISIONS = {
    LEFT: QT_TR_NOOP("{name} has left the game."),
    AWAY: QT_TR_NOOP("{name} is away."),
    DOZING: QT_TR_NOOP("The game is waiting for {name}, whose phone is asleep."),
    "crowded": QT_TR_NOOP("Somebody is waiting for a seat, and {name} is not using theirs."),
    "no_voters": QT_TR_NOOP("{name} is pleading, and nobody is here to vote."),
    "claim": QT_TR_NOOP("{name} asks for the seat of {other}."),
    "claiming": QT_TR_NOOP("You have asked for the seat of {other}. The host or the Dark Lord will answer."),
    "claim_blocked": QT_TR_NOOP("{other} is at the table on another device, and has been asked for the seat there."),
    "name_taken": QT_TR_NOOP("The name “{wanted}” is taken at this table, so you are {name}."),
    "cannot_draw": QT_TR_NOOP("This version of the game cannot show these rules. To play, join in a browser."),
    "guest_cannot_draw": QT_TR_NOOP("{name} can only watch: their version lacks these rules. A browser will do."),
}
# The offers that are shown as buttons. The others have controls of their own.
CAPTIONS = {
    "rename": QT_TR_NOOP("Change my name or face…"),
    "watch": QT_TR_NOOP("Just watch"),
    "play": QT_TR_NOOP("Join the game"),
    "claim": QT_TR_NOOP("I am {name}"),
    "new_here": QT_TR_NOOP("No, I am new here"),
    "keep_name": QT_TR_NOOP("Got it"),
    "withdraw_claim": QT_TR_NOOP("Play as someone new"),
    "grant_claim": QT_TR_NOOP("Give it"),
    "refuse_claim": QT_TR_NOOP("Refuse"),
    "bench": QT_TR_NOOP("Send to the bench"),
    "stand_in": QT_TR_NOOP("Let a bot play"),
    "crown": QT_TR_NOOP("Make Dark Lord"),
    "remove_bot": QT_TR_NOOP("Send this bot away"),
    "replace_lord": QT_TR_NOOP("Hand the role to {other}"),
    "end_round": QT_TR_NOOP("End this round"),
    "give_seat": QT_TR_NOOP("Give this seat to {other}"),
    "move_seat": QT_TR_NOOP("Move my seat to the device of {other}"),
    "trust": QT_TR_NOOP("Lend them the host's powers"),
    "distrust": QT_TR_NOOP("Take back the host's powers"),
    "kick": QT_TR_NOOP("Remove from the table"),
}
PRESENCES = {
    DOZING: QT_TR_NOOP("phone asleep"),
    AWAY: QT_TR_NOOP("away"),
    LEFT: QT_TR_NOOP("has left"),
    "stand_in": QT_TR_NOOP("a bot stands in"),
    "bot": QT_TR_NOOP("bot"),
}


def prompt_line(view: View, prompt: Prompt | None, card_waits: bool = False) -> str:
    """Here and below, a code from a later version gets no words."""
    code = ((card_waits and prompt.with_card) or prompt.code) if prompt else ""
    return _worded(PROMPTS.get(code), view, prompt.player if prompt else "")


def decision_line(view: View, decision: Decision) -> str:
    return _worded(DECISIONS.get(decision.code), view, decision.player, decision.other, decision.wanted)


def caption(view: View, offer: TableOffer) -> str:
    return _worded(CAPTIONS.get(offer.do), view, offer.player, offer.other)


def presence(seat: Seat) -> str:
    """Empty for a person who is here."""
    key = "stand_in" if seat.stand_in else "bot" if seat.player.bot and not seat.away else seat.presence
    return tr(PRESENCES[key]) if key in PRESENCES else ""


def _worded(template: str | None, view: View, player: str, other: str = "", wanted: str = "") -> str:
    return tr(template).format(name=view.name_of(player), other=view.name_of(other), wanted=wanted) if template else ""
