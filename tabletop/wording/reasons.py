"""A sentence for every refusal and failure, with what to try."""

from tabletop.protocol import limits
from tabletop.protocol.reasons import Reason
from tabletop.rules.house import COUNTDOWNS, HAND_SIZES, PATIENCES
from tabletop.rules.moves import Why
from tabletop.wording.language import QT_TR_NOOP, tr

SENTENCES: dict[str, str] = {
    Why.ROUND_OVER: QT_TR_NOOP("The round is over."),
    Why.NOT_YOUR_MOVE: QT_TR_NOOP("That move is not yours to make."),
    Why.NOT_SEATED: QT_TR_NOOP("Only goblins seated at the table take part in that."),
    Why.SILENCE: QT_TR_NOOP("The Dark Lord has called for silence."),
    Why.PLEA_PENDING: QT_TR_NOOP("The plea for mercy must be judged first."),
    Why.NO_PLEA: QT_TR_NOOP("That has to wait for a third glare."),
    Why.ALREADY_SUMMONED: QT_TR_NOOP("A goblin is already speaking."),
    Why.NOT_YOUR_TURN: QT_TR_NOOP("It is not your turn."),
    Why.CARD_NOT_HELD: QT_TR_NOOP("That hint is not in your hand."),
    Why.TEXT_NEEDED: QT_TR_NOOP("Write a few words first."),
    Why.PLAY_A_HINT_FIRST: QT_TR_NOOP("Play a hint before you shift the blame."),
    Why.ANSWER_FIRST: QT_TR_NOOP("You owe an answer. Write it before you shift the blame."),
    Why.OWN_STORY: QT_TR_NOOP("Noble, but you cannot blame or interrupt yourself."),
    Why.FIRST_CIRCLE: QT_TR_NOOP("Everyone gets a turn first: blame a goblin who has not had one."),
    Why.NO_MORE_THAN_TWO: QT_TR_NOOP("You have blamed that goblin twice in a row. Pick another."),
    Why.TOO_LATE: QT_TR_NOOP("That goblin has no story on the table to interrupt."),
    Why.NO_TOKEN: QT_TR_NOOP("Your “Wait a Minute!” is spent. Only a glare brings it back."),
    Why.TOO_FEW_GOBLINS: QT_TR_NOOP("The table needs at least two goblins."),
    Why.TABLE_FULL: QT_TR_NOOP("The table seats no more than {goblins} goblins."),
    Why.NOTHING_TO_DO: QT_TR_NOOP("That would change nothing just now."),
    Why.ONE_AT_A_TIME: QT_TR_NOOP("With action cards, hints are told one at a time."),
    Why.ONE_MORE_HINT: QT_TR_NOOP("Play one more hint before you pass the buck."),
    Why.NO_ACTION: QT_TR_NOOP("You hold no action card for that."),
    Reason.BAD_HOUSE_RULE: QT_TR_NOOP(
        "A hand holds {hands} hints, patience lasts {patiences} blames, and a countdown runs {countdowns} seconds."
    ),
    Reason.TOO_FEW_PEOPLE: QT_TR_NOOP("A Council needs three people. Bots have no vote."),
    Reason.MAKING_IS_OFF: QT_TR_NOOP("The host has turned guests' cards and missions off."),
    Reason.MADE_ENOUGH: QT_TR_NOOP("You have made {made_by_a_guest} of these already. Remove one to make room."),
    Reason.TABLE_MADE_ENOUGH: QT_TR_NOOP(
        "This table holds {made_at_a_table} of these already. The host can make room."
    ),
    Reason.TITLE_NEEDED: QT_TR_NOOP("Give the card a title first."),
    Reason.TITLE_TOO_LONG: QT_TR_NOOP("A title can have at most {title} characters."),
    Reason.PICTURE_TOO_LARGE: QT_TR_NOOP("A picture can weigh at most {upload_mb} MB."),
    Reason.PICTURE_LOST: QT_TR_NOOP("The connection broke before the picture arrived. Send it again."),
    Reason.BAD_PICTURE: QT_TR_NOOP("That picture is damaged, or has over {upload_megapixels} megapixels. Try another."),
    Reason.STALE: QT_TR_NOOP("The game moved on before that arrived, so it did not count."),
    Reason.NOT_NOW: QT_TR_NOOP("That cannot be done at this stage of the game."),
    Reason.NOT_THE_HOST: QT_TR_NOOP("Only the host can do that."),
    Reason.NO_SUCH_PLAYER: QT_TR_NOOP("That player is not available."),
    Reason.NOT_AWAY: QT_TR_NOOP("That player is still here."),
    Reason.ALREADY_PLAYING: QT_TR_NOOP("That takes someone who is not playing in this round."),
    Reason.OWN_POST: QT_TR_NOOP("Leave the applause to the others."),
    Reason.NAME_NEEDED: QT_TR_NOOP("Choose a name first."),
    Reason.NAME_TOO_LONG: QT_TR_NOOP("A name can have at most {name} characters."),
    Reason.MISSION_TOO_LONG: QT_TR_NOOP("A mission can have at most {mission} characters."),
    Reason.POST_TOO_LONG: QT_TR_NOOP("A post can have at most {post} characters."),
    Reason.MESSAGE_TOO_LARGE: QT_TR_NOOP("That is too much for the host to take. Shorten it, or use less formatting."),
    Reason.NO_SUCH_DECK: QT_TR_NOOP("There is no such deck on the host's computer."),
    Reason.TOO_FEW_CARDS: QT_TR_NOOP("A game needs at least {fewest_cards} cards. Mix in another deck."),
    Reason.TOO_MANY_CARDS: QT_TR_NOOP("A game can use at most {most_cards} cards. Leave a deck out."),
    Reason.NOT_SAVED: QT_TR_NOOP("The host's computer could not save that. Its screen says why."),
    Reason.UNKNOWN_REQUEST: QT_TR_NOOP("The host's version of the game cannot do that."),
    Reason.CLAIM_PENDING: QT_TR_NOOP("That player has asked for another's seat. Give it or refuse it first."),
    Reason.CANNOT_DRAW: QT_TR_NOOP("That player's version of the game lacks these rules. They can join in a browser."),
    Reason.WRONG_CODE: QT_TR_NOOP("That is not the join code. Look for the four digits on the host's screen."),
    Reason.TOO_MANY_TRIES: QT_TR_NOOP("That was {wrong_codes} wrong codes in a minute. Wait a minute and try again."),
    Reason.FULL: QT_TR_NOOP("The table is full, with {watchers} watching. Try again when somebody leaves."),
    Reason.LOCKED: QT_TR_NOOP("The table is locked. Ask the host to unlock it."),
    Reason.KICKED: QT_TR_NOOP("The host has removed you from this table. Talk to them if it was a mistake."),
    Reason.REPLACED: QT_TR_NOOP("Your seat is now open on another screen. Play on there, or join again here."),
    Reason.CLOSED: QT_TR_NOOP("The host has closed the table."),
    Reason.MALFORMED: QT_TR_NOOP("The host could not understand this program. Update the game on both computers."),
    Reason.FLOODING: QT_TR_NOOP("The host got more than {messages} messages in ten seconds and hung up."),
    Reason.NO_GREETING: QT_TR_NOOP("The connection was too slow to say hello. Move nearer the router and try again."),
    Reason.LINK_LOST: QT_TR_NOOP("The connection to the host was lost. Check the Wi-Fi."),
    Reason.UNPROVEN: QT_TR_NOOP(
        "That table could not prove that it is the one you sat at. If you trust its host, join in a browser."
    ),
    Reason.HOST_TOO_OLD: QT_TR_NOOP(
        "The host has an older version of the game. Ask them to update, or join in a browser."
    ),
    Reason.CONNECTION_REFUSED: QT_TR_NOOP(
        "That computer has no table open on this port. Check the address on the host's screen."
    ),
    Reason.NO_ANSWER: QT_TR_NOOP(
        "The host did not answer. Check that you are on the same Wi-Fi and that their firewall allows the game."
    ),
    Reason.NO_SUCH_HOST: QT_TR_NOOP("No computer has that name. Type the numbers from the host's screen instead."),
    Reason.NO_NETWORK: QT_TR_NOOP("That address cannot be reached from here. Connect to the same Wi-Fi as the host."),
    Reason.NOT_A_TABLE: QT_TR_NOOP("Some other program answers at that address. Check it on the host's screen."),
    Reason.ANOTHER_TABLE: QT_TR_NOOP("A different table is open at that address now. Pick yours from the list."),
    Reason.NO_TABLE_FOUND: QT_TR_NOOP("No table was found on this network. Type the address from the host's screen."),
    Reason.TABLE_GONE: QT_TR_NOOP("The table has not answered for two minutes. The host may have closed it."),
    Reason.WORDS_UNSEEN: QT_TR_NOOP("The words in your text box would go with that. Check them, and try again."),
    Reason.CANNOT_LISTEN: QT_TR_NOOP("This computer would not open a port for the table."),
    Reason.NOTHING_TO_RESUME: QT_TR_NOOP("There is no table to resume."),
    Reason.TABLE_IN_USE: QT_TR_NOOP("That table is already open in another window."),
    Reason.STORY_NOT_SAVED: QT_TR_NOOP("This computer cannot save the story, but you can play on."),
    Reason.ENTRY_DAMAGED: QT_TR_NOOP(
        "Some saved entries of this table are damaged and were skipped. The rest is whole."
    ),
    Reason.DATABASE_DAMAGED: QT_TR_NOOP(
        "The file of saved games was damaged, so it was set aside and a new one begun."
    ),
    Reason.DATABASE_BUSY: QT_TR_NOOP("Another program is holding the file of saved games. Close it and try again."),
    Reason.DATABASE_TOO_NEW: QT_TR_NOOP("The saved games come from a newer version of the game. Update to open them."),
    Reason.DATABASE_UNUSABLE: QT_TR_NOOP("The file of saved games cannot be used."),
    Reason.DATABASE_UNREADABLE: QT_TR_NOOP("Part of the file of saved games is damaged and cannot be read."),
    Reason.DATABASE_READ_ONLY: QT_TR_NOOP(
        "The saved games are read-only. Allow writing to their folder and try again."
    ),
    Reason.DISK_FULL: QT_TR_NOOP("The disk is full, so games cannot be saved. Free some space and try again."),
    Reason.UNEXPECTED: QT_TR_NOOP("Something unexpected went wrong. The details are in the log."),
}

FIGURES = {
    "goblins": limits.GOBLINS,
    "watchers": limits.WATCHERS,
    "name": limits.NAME,
    "mission": limits.MISSION,
    "post": limits.POST,
    "messages": limits.MESSAGES,
    "wrong_codes": limits.WRONG_CODES,
    "fewest_cards": limits.FEWEST_CARDS,
    "most_cards": limits.MOST_CARDS,
    "made_by_a_guest": limits.MADE_BY_A_GUEST,
    "made_at_a_table": limits.MADE_AT_A_TABLE,
    "title": limits.CARD_TITLE,
    "upload_mb": limits.UPLOAD_BYTES // 10**6,
    "upload_megapixels": limits.UPLOAD_PIXELS // 10**6,
    "hands": f"{HAND_SIZES[0]}–{HAND_SIZES[-1]}",
    "patiences": f"{PATIENCES[0]}–{PATIENCES[-1]}",
    "countdowns": f"{COUNTDOWNS[0]}–{COUNTDOWNS[-1]}",
}


def sentence(why: str, detail: str = "") -> str:
    """A code from a later version gets a general sentence."""
    text = tr(SENTENCES[why]).format(**FIGURES) if why in SENTENCES else tr("The host would not allow that.")
    return f"{text} ({detail})" if detail else text
