"""The one line that says what a player can do now."""

from tabletop.protocol.view import BENCHED_ROLE, GOBLIN_ROLE, LOBBY, LORD_ROLE, WATCHER_ROLE, View
from tabletop.rules.moves import Do, Mode
from tabletop.rules.round import FEWEST_GOBLINS, Debt, Phase
from tabletop.wording.language import tr


def prompt(view: View, waiting: bool = False, pleaded: bool = False) -> str:
    """`waiting`: a card of the player's lies on the table with no words yet. `pleaded`: the latest move was a plea."""
    if pleaded and view.pleading == view.you:
        return tr("The Dark Lord is deciding. You may beg some more.")
    if view.phase == LOBBY:
        return _in_the_lobby(view)
    if view.phase == Phase.OVER:
        if view.presides:
            return tr("Name the next Dark Lord: take the suggestion, or pick any goblin.")
        return tr("The round is over. The Dark Lord is choosing an heir.")
    if view.role == LORD_ROLE:
        return _for_the_lord(view)
    if view.role == GOBLIN_ROLE:
        return _for_a_goblin(view, waiting)
    if view.role == BENCHED_ROLE:
        return tr("You are on the bench until the Dark Lord seats you again.")
    return tr("You are watching. The Dark Lord can give you a seat.")


def announcement(view: View) -> str:
    """The same line for a screen that belongs to nobody."""
    if view.phase == LOBBY:
        return tr("Scan the code with your phone to join.")
    if view.phase == Phase.OVER:
        return tr("The round is over. The Dark Lord is choosing an heir.")
    if view.pleading:
        return tr("{name} is pleading for mercy. The Dark Lord will decide.").format(name=view.name_of(view.pleading))
    if view.silence:
        return tr("Silence! Wait until the Dark Lord lets play resume.")
    if view.phase == Phase.SUMMONS:
        return tr("Look busy: the Dark Lord is choosing whom to summon.")
    return tr("{name} has the floor.").format(name=view.name_of(view.speaker))


def _in_the_lobby(view: View) -> str:
    if not view.presides:
        return tr("Wait for the Dark Lord, {name}, to start the round.").format(name=view.name_of(view.lord))
    if len(view.goblins) < FEWEST_GOBLINS:
        return tr("You need two goblins or more. Invite friends, or add bots.")
    return tr("Write a mission or roll one, and start when everyone is here.")


def _for_the_lord(view: View) -> str:
    if view.pleading:
        return tr("{name} has three glares. Hear the plea, then pardon or execute.").format(
            name=view.name_of(view.pleading)
        )
    if view.silence:
        return tr("The goblins are silent. Say your piece, then let play resume.")
    if view.phase == Phase.SUMMONS:
        return tr("Pick a goblin and ask why the mission failed.")
    if (speaker := view.seat(view.speaker)) and speaker.missing:
        return tr("{name} is away. Wait, bench them, or have the host put a bot in.").format(name=speaker.player.name)
    for seat in view.seats:
        if seat.role == WATCHER_ROLE and not seat.away and view.offer(Do.SEAT, seat.player.id).why is None:
            return tr("{name} is waiting for a seat. Press Seat to let them in.").format(name=seat.player.name)
    return tr("{name} has the floor. Drag the Glare onto anyone who displeases you.").format(
        name=view.name_of(view.speaker)
    )


def _for_a_goblin(view: View, waiting: bool) -> str:
    me, written = view.seat(view.you), view.mode == Mode.WRITTEN
    if view.pleading == view.you:
        if written:
            return tr("Three glares! Write your plea for mercy, and make it good.")
        return tr("Three glares! Beg aloud for mercy, then press Plead.")
    if view.pleading or view.silence or me is None:
        return announcement(view)
    if waiting:
        return tr("Write the story of this hint and press Enter. Click the card to take it back.")
    if me.owes == Debt.WORDS:
        return tr("You interrupted. Now write what really happened.")
    if me.owes == Debt.INTERRUPTED:
        return tr("You were interrupted. Write your answer.")
    if me.owes:
        return tr("The Dark Lord demands an explanation. Write it.")
    interruptions = view.open_offers(Do.INTERRUPT)
    if free := next((offer for offer in interruptions if offer.free), None):
        return tr("You hold the very hint that {name} played. Interrupt with it for free!").format(
            name=view.name_of(free.goblin)
        )
    if view.speaker == view.you:
        return _on_your_turn(view, written)
    if interruptions:
        teller = next((o.goblin for o in interruptions if o.goblin == view.teller), interruptions[0].goblin)
        return tr("Listen, or drag a hint onto {name} to interrupt.").format(name=view.name_of(teller))
    return announcement(view)


def _on_your_turn(view: View, written: bool) -> str:
    if not view.open_offers(Do.BLAME):
        if written:
            return tr("Your turn! Drag a hint to the table and make an excuse of it.")
        return tr("Your turn! Drag a hint to the table and tell your excuse aloud.")
    if not view.hand:
        return tr("Drag Blame onto the goblin whose fault it really was.")
    if view.first_circle:
        return tr("Play another hint, or drag Blame onto a goblin who has not spoken yet.")
    return tr("Play another hint, or drag Blame onto a goblin.")
