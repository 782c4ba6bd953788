"""Every control of every screen and sheet is double-tapped with real touches, and does its one thing once.

A new control needs a line in one of these visits: `tap(NAME, its effect)`. See `Thumb.__call__` for the effects.
"""

import pytest

from tabletop.protocol.requests import AddBot, Claim, Crown, Kick, Prepare, Start, Trust
from tabletop.rules.moves import Mode
from tests.support.drawings import camera_file
from tests.support.phones import play, take, tell_a_hint
from tests.support.programs import CODE
from tests.support.thumbs import Census, Thumb

RIGOR, ME, UGG, SNIK = "p1", "p2", "p3", "p4"


def seat(player):
    return f"css=[data-seat={player}]"


def card(number):
    return f"css=[data-card='{number}']"


def tab(label):
    return f"css=[role=tab]:has-text('{label}')"


def company(party, tap, host):
    tap.phone.scan(host.address.port).join("Grub")
    tap.forget()
    return party.join(host.address, home="ugg", name="Ugg").seated(), party.join(host.address).seated()


def a_newcomer(party, tap, rolls):
    host = party.host()
    tap.phone.scan(host.address.port, code="")
    tap("Русский", shows="html[lang=ru]")
    tap("English", shows="html[lang=en]")
    tap("Join", shows=".trouble")
    tap.write("code", CODE)
    tap.write("name", "Grub")
    tap("Face 5", shows=".portrait[aria-pressed=true]")
    tap("Just watch", sends="hello", shows="main.table")
    tap("Join the game", sends="watch", hides=".dock .gold")
    tap("css=.mission", opens="mission")
    tap("the shade", spot={"x": 180, "y": 20}, opens="")
    tap(seat(ME), opens="seat")
    tap("Change my name or face…", opens="rename")
    tap.write("name", "Cat")
    tap("Face 2", shows=".portrait:nth-child(2)[aria-pressed=true]")
    tap("Save", sends="rename", shows=".own:has-text('Cat')")
    tap(seat(ME), opens="seat")
    tap("Just watch", sends="watch", shows=".dock .gold")
    tap(seat(ME), opens="seat")
    tap("Join the game", sends="watch", hides=".dock .gold")

    tap(tab("Chat"), shows="#chat")
    tap.write("chat", "Hello")
    tap("Bold, italic and strike", shows=".styles")
    for style in ("Bold", "Italic", "Strike"):
        tap(style, shows=f"[aria-label={style}][aria-pressed=true]")
    tap("Say", sends="say", shows="[data-kind=say]")
    for number in range(61):
        assert host.say(str(number)) is None
    tap.phone.shows(".feed", "60")
    tap("Earlier posts", shows=".post:has-text('Hello')")
    tap("To the end", hides=".jump button")
    tap(tab("Table"), shows=".lobby")
    for number in range(20):
        assert host.say(f"More {number}") is None
    tap.phone.shows(".tabs", "20")
    tap.go(tab("Chat"))
    tap("css=.jump button:has-text('New posts')", hides=".jump button")
    tap(tab("Table"), shows=".lobby")

    tap("Menu", opens="menu")
    tap("Русский", shows="html[lang=ru]")
    tap("English", shows="html[lang=en]")
    for switch in ("Show tips", "Keep the screen on", "Chime on my turn", "Vibrate on my turn"):
        tap(f"css=label:has-text('{switch}')", hides=f"label:has-text('{switch}') :checked")
    tap("css=label:has-text('Reduce motion')", shows="label:has-text('Reduce motion') :checked")
    kept = tap.phone.page.evaluate("JSON.parse(localStorage['v1/settings'])")
    assert [kept[name] for name in ("showTips", "awake", "chime", "buzz", "calm")] == [False] * 4 + [True]
    tap("Rules", opens="rules")
    tap("Close", opens="")
    tap.go("Menu")
    tap("Just watch", sends="watch", shows=".dock .gold")
    tap.go("Menu")
    tap("Join the game", sends="watch", hides=".dock .gold")
    tap.go("Menu")
    tap("Leave the table", opens="leave")
    tap("Stay", opens="")
    tap.go("Menu", "Leave the table")
    tap("Leave", sends="leave", shows=".door")
    tap("Join again", sends="hello", shows="main.table")
    host.hang_up()
    tap("Try again", shows=".toast")


def a_goblin(party, tap, rolls):
    host = party.host()
    ugg, snik = company(party, tap, host)
    rolls.extend([1, 63, 12, 40, 5, 6, 7, 8, 9, 10])
    host.ask(Start(1))
    play(host, "summon", ME)
    tap.phone.shows(".prompt", "Your turn!")
    tap("Got it", hides=f".tip:has-text({tap.phone('.tip p').inner_text()[:20]!r})")
    tap(card(63), opens="card")
    tap("Next hint", shows="dialog .number:has-text('40')", repeats=True)
    tap("Previous hint", shows="dialog .number:has-text('63')", repeats=True)
    tap("Play this hint", opens="", shows=".waits")
    tap.go(tab("Story"))
    tap("css=.pinned .waits", opens="card")
    tap.go("Close", tab("Table"))
    tap("css=.waits", opens="card")
    tap("Put it back", opens="", hides=".waits")
    tap("Stuck? Get a few words to start with", shows=".grows:not([data-text='Your excuse'])")
    tap("Hide my card and words until I send them", shows=".round[aria-pressed=true]")
    tap.write("post", "The troll took it.")
    tap("Tell it", opens="about")
    tap("None yet", sends="tell")
    tap.write("post", "A big troll.")
    tap("Tell it", opens="about")
    tap(card(63), sends="tell 63")
    play(ugg, "interrupt", ME, [6])
    play(ugg, "tell", text="You were not.")
    tap("css=.cited", opens="card")
    tap.go("Close", tab("Chat"))
    tap("css=.way-back", shows=".felt")
    tap.write("post", "I was so.")
    tap.go("Tell it", seat(SNIK))
    tap("Blame", opens="accuse")
    tap.go("Close")
    tap.write("post", "And then…")
    tap("Blame", opens="blame")
    tap(seat(UGG), opens="accuse")
    tap.write("story", "And then he ran.")
    tap.write("aside", "Ugg let him.")
    tap("Blame!", sends=f"tell + blame {UGG}")

    play(ugg, "tell", cards=[5], text="It was the cheese.")
    tap.phone.shows(".felt", "It was the cheese.")
    tap("css=.post:has-text('cheese') .applause", sends="applaud")
    tap("css=.in-play [data-card='5']", opens="card")
    tap.go("Close")
    tap("Wait a Minute!", opens="interrupt")
    tap.go("Close", card(12))
    play(snik, "interrupt", UGG, [8])
    tap("css=.missed", shows=".toast")
    play(snik, "tell", text="There was no cheese.")
    tap("Wait a Minute, Snik!", sends=f"interrupt {SNIK} 12")
    tap.write("post", "There was some.")
    tap("Tell it", sends="tell")

    tap(tab("Story"), shows="[data-feed=story]")
    tap.go("css=.jump button")
    tap("css=summary", shows="details[open]")
    tap("css=.applause:enabled", sends="applaud")
    tap(tab("My cards"), shows="[data-feed=dice]")
    tap(card(63), opens="card")
    tap.go("Close", tab("Table"))
    while not host.view.pleading:
        play(host, "glare", ME)
    tap.phone.shows(".dock", "Plead")
    tap.write("post", "Mercy!")
    tap("Plead", sends="plead")
    play(host, "execute")
    tap("Download the story", saves="Mercy!")
    tap("css=.finale summary", shows="details[open]")
    host.ask(Crown(1, RIGOR))
    tap("To the table", shows=".lobby")
    tap.go("Menu")
    tap("Stories and finales", opens="stories")
    tap("Download", saves="Mercy!")
    tap("Finale", opens="", shows=".finale")
    host.hang_up()
    tap("css=.dock button:has-text('Stories and finales')", opens="stories")


def a_goblin_who_speaks(party, tap, rolls):
    host = party.host(mode=Mode.SPOKEN)
    ugg, _ = company(party, tap, host)
    rolls.extend([1, 63, 12, 40, 5, 40, 7])
    host.ask(Start(1))
    play(host, "summon", ME)
    tap.phone.shows(".prompt", "aloud")
    tap.go(card(63))
    tap("Play this hint", sends="tell 63")
    tap.go("Blame")
    tap(seat(UGG), sends=f"blame {UGG}")
    play(ugg, "tell", cards=[5])
    tap.phone.shows(".in-play", "5")
    tap("css=.applaud", sends="applaud", shows=".applaud .count")
    tap.go("Menu")
    tap("css=label:has-text('text box')", shows="label:has-text('text box') :checked")
    tap.go("css=label:has-text('text box')", "Close")
    tap(seat(UGG), opens="seat")
    tap("Wait a Minute!", opens="interrupt")
    tap(card(12), sends=f"interrupt {UGG} 12")
    play(ugg, "tell", cards=[40])
    tap.go("css=.hand .playable")
    tap("Wait a Minute, Ugg! (free)", opens="warning")
    tap("Cancel", opens="")
    tap.go("css=.hand .playable", "Wait a Minute, Ugg! (free)")
    tap("Do it anyway", sends=f"interrupt {UGG} 40")


def a_dark_lord(party, tap, rolls):
    host = party.host()
    company(party, tap, host)
    host.ask(Crown(0, ME))
    tap("Add a bot", sends="add_bot", shows="[data-seat=p5]")
    tap.go(seat("p5"))
    tap("Send this bot away", sends="remove_bot", hides="[data-seat=p5]")
    tap("Roll one", sends="prepare")
    tap("Told aloud", sends="prepare", shows="[aria-pressed=true]:has-text('Told aloud')")
    tap("Typed", sends="prepare", shows="[aria-pressed=true]:has-text('Typed')")
    tap("Start the round", sends="start", shows=".felt")
    tap.write("post", "Well?")
    tap("Remark", sends="remark")
    tap("Silence!", sends="silence")
    tap("Resume play", sends="resume")
    tap("Summon", opens="pick")
    tap.go("Close")
    tap("More", opens="lord")
    tap("Summon", opens="pick")
    tap.go("Close")
    tap.write("post", "Where is my Moon?")
    tap(seat(UGG), opens="seat")
    tap.write("question", "Where is it?")
    tap("Summon", sends=f"summon {UGG}")
    tap.go("More", "Demand")
    tap.write("aside", "Dull.")
    tap.go("Close", "More", "Demand")
    tap("css=.unsent", hides=".leftover")
    tap.go("Close", "More", "Demand")
    tap("Discard these words", hides=".leftover")
    tap.go("Close")
    tap("Glare at Ugg", sends=f"glare {UGG}")
    tap("Say why you glared", opens="explain")
    tap.write("aside", "Too slow.")
    tap("Say", sends="explain", shows="[data-kind=explain]:has-text('Too slow.')")
    tap("Glare", opens="pick")
    tap(seat(SNIK), sends=f"glare {SNIK}")
    tap.go("More")
    tap("Take back", sends="take_back")
    tap.go(seat(SNIK))
    tap.write("aside", "Speak up.")
    tap("Demand", sends=f"demand {SNIK}")
    tap.go(seat(RIGOR))
    tap("Bench", sends=f"bench {RIGOR}")
    tap.go("More")
    tap("Seat", opens="pick")
    tap.go("Close", seat(RIGOR))
    tap("Seat", sends=f"seat {RIGOR}")
    for order in ("Bench", "Demand", "Glare"):
        tap.go("More")
        tap(order, opens="pick")
        tap.go("Close")
    for _ in range(3):  # the third glare brings Execute up under the finger
        tap.go(seat(SNIK))
        tap("Glare", sends=f"glare {SNIK}")
    tap.go("More")
    tap("Silence!", sends="silence")
    tap.go("More")
    tap("Resume play", sends="resume")
    tap("Pardon", sends="pardon")
    tap.go(seat(SNIK), "Glare")
    tap("Execute", sends="execute")
    tap("Take back", sends="take_back")
    tap.go("More")
    tap("Adjourn the round", opens="adjourn")
    tap("Cancel", opens="")
    tap.go("More", "Adjourn the round")
    tap("Adjourn", sends="adjourn")
    tap("Name the next Dark Lord", opens="crown")
    tap(seat(ME), sends="crown")
    tap.go("To the table")
    tap.write("mission", "Fetch my slippers", sends="prepare")
    tap.go(seat(UGG))
    tap("Make Dark Lord", sends="crown")


def a_holder_of_action_cards(party, tap, rolls):
    host = party.host(mode=Mode.SPOKEN)
    tap.phone.scan(host.address.port).join("Grub")
    tap.forget()
    ugg = party.join(host.address, name="Ugg").seated()
    host.ask(Prepare(mission="Steal the Moon", rules="actions", house={"swap": True}))
    rolls.extend([1, 1, 1, 1, 12, 35])  # places in the piles: a pass and a freeze with skulls, and an either
    host.ask(Start(1))
    play(host, "summon", UGG)
    tap("css=[data-action='pass skull']", opens="action")
    tap.go("Close", seat(ME))
    tap("Swap all my hints", opens="swap")
    tap("Cancel", opens="")
    tap.go(card(1))
    tap("Swap all my hints", opens="swap")
    tap("Swap", sends="swap", hides="[data-card='1']")

    def hint():
        return tap.phone(".hand [data-card]").first.get_attribute("data-card")

    tell_a_hint(ugg)
    tap.go(seat(UGG))
    tap("Freeze!", opens="interrupt")
    tap.go("Close", card(first := hint()))
    tap("Freeze, Ugg!", sends=f"interrupt {UGG} {first}", hides="[data-action='freeze skull']")
    tell_a_hint(ugg)
    play(ugg, "blame", ME)
    tap.phone.shows(".prompt", "Your turn!")
    tap.go(card(hint()), "Play this hint", seat(ME))
    tap("Concede", opens="concede")
    tap("Cancel", opens="")
    tap("Concede", opens="concede")
    tap("Concede", sends="concede", shows=".own img.eye")


def a_council(party, tap, rolls):
    host = party.host()
    ugg, snik = company(party, tap, host)
    host.ask(Crown(0, ME))
    host.ask(Trust(ME, True))
    for option in ("Action cards", "Forum rules", "Short round", "Usual round", "Endless round"):
        tap(option, sends="prepare", shows=f"[aria-pressed=true]:has-text('{option}')")
    tap("House rules", opens="house")
    for option in ("Swap a bad hand", "Fresh cards", "60 s", "The Council"):
        tap(option, sends="prepare", opens="house", shows=f"[aria-pressed=true]:has-text('{option}')")
    tap.go("Close", "Start the round")
    tell_a_hint(host, "A rude word.")
    tap("Frown", sends="frown", shows=".frown[aria-pressed=true]")
    tap.go("Menu")
    tap("Run the table…", opens="lord")
    tap.go("Close", "Frown")
    for glares in (1, 2, 3):
        take(ugg, "frown")
        take(snik, "frown")
        snik.until(lambda glares=glares: snik.view.seat(RIGOR).glares == ugg.view.seat(RIGOR).glares == glares)
    tap("Pardon", sends="vote", shows="[aria-label=Pardon][aria-pressed=true]")
    tap("Execute", sends="vote", shows="[aria-label=Execute][aria-pressed=true]")
    take(ugg, "vote_execute")

    tap("End the evening", sends="end_evening", shows=".award.own")
    tap("Download the whole evening", saves="A rude word.")
    tap("More about this post", opens="post", shows=".drawn img[src^='data:image/png']")
    tap("Save the picture", saves="PNG")
    tap("Hide this post…", opens="hide")
    tap("Cancel", opens="")
    tap.go(tab("Story"))
    tap("css=.post:has-text('rude') .post-more", opens="post")
    tap.go("Hide this post…")
    tap("Hide", sends="hide", hides=":text('rude')")
    tap("Play on", sends="end_evening")
    tap("Next round", sends="crown")
    tap.go(tab("Table"), "To the table")
    tap("End the evening", sends="end_evening", shows=".ceremony")
    tap.go("Play on", "Menu")
    tap("End the evening", sends="end_evening", shows=".ceremony")
    tap.go("Menu", "Stories and finales")
    tap("Download the whole evening", saves="Rigor")


def dozing(party, host, name):
    """A desktop player whose link has gone."""
    player = party.join(host.address, home=name, name=name).seated()
    id = player.view.you
    player.hang_up(for_good=False)
    host.until(lambda: host.view.seat(id).away)
    return id


def a_namesake(party, tap, rolls):
    host = party.host()
    cat = dozing(party, host, "Cat")
    tap.phone.scan(host.address.port)
    tap.write("name", "Cat")
    tap("Join", sends="hello", shows=".decision")
    tap("Change my name or face…", opens="rename")
    tap.go("Close")
    tap("No, I am new here", sends="claim", hides=".decision")
    tap.go("Menu")
    tap("I already have a seat", opens="claim")
    tap("I am Cat", sends="claim", shows=".decision")
    tap("Play as someone new", sends="claim", hides=".decision")
    tap.go(seat(cat))
    tap("I am Cat", sends="claim", shows=".decision")
    tap.go("Play as someone new", seat("p3"), "Change my name or face…", "Save")
    tap("css=.decision button:has-text('I am Cat')", sends="claim")
    tap.go("Play as someone new", "Menu", "Leave the table", "Leave")
    tap("Just watch", sends="hello", shows="main.table")
    for _ in range(2):
        host.ask(AddBot())
    host.ask(Start(1))
    tap.phone.shows(".felt", "")
    tap.go("Join the game")
    tap("I already have a seat", opens="claim")


def a_keeper_of_order(party, tap, rolls):
    host = party.host()
    ugg, snik = company(party, tap, host)
    cat = dozing(party, host, "Cat")
    host.ask(Crown(0, ME))
    host.ask(Trust(ME, True))
    tap.go("Start the round")
    ugg.hang_up()
    tap("Not now", hides=".decision")
    tap.go(seat(UGG))
    tap("Let a bot play", sends="relieve")
    snik.hang_up()
    tap("Send to the bench", sends="relieve", hides=".decision")
    again = party.join(host.address, home="again", name="Cat").seated()
    again.ask(Claim(cat))
    tap("Refuse", sends="settle_claim")
    again.ask(Claim(cat))
    tap("Give it", sends="settle_claim")
    again.hang_up()
    tap("Let a bot play", sends="relieve", hides=".decision")
    tap.go(seat(UGG))
    tap("Remove from the table", opens="kick")
    tap("Cancel", opens="")
    tap.go(seat(UGG), "Remove from the table")
    tap("Remove", sends="kick")
    host.ask(Kick(ME))
    tap("Join again", sends="hello")
    tap.finish()
    tap.phone.page.reload()
    tap.phone.shows(".door", "Join again")
    tap.forget()
    tap("Join again", sends="hello")


def a_table_without_its_lord(party, tap, rolls):
    host = party.host()
    ugg, _ = company(party, tap, host)
    host.ask(Crown(0, UGG))
    host.ask(Trust(ME, True))
    ugg.ask(Start(1))
    ugg.hang_up()
    tap("End this round", sends="end_round", shows=".finale")
    tap.go("Menu", "Leave the table", "Leave")
    tap("Download", saves="Ugg")
    tap("css=summary", hides="details[open]")


def an_artist(party, tap, rolls):
    company(party, tap, host := party.host())
    tap("Menu", opens="menu")
    tap("Make your own card", opens="draw")
    tap("Close", opens="")
    tap("Make your own card", opens="draw")
    tap("Into the deck", shows=".toast")
    tap("Red", shows="[aria-label=Red][aria-pressed=true]")
    tap("Fill", shows="[aria-label=Fill][aria-pressed=true]")
    tap.choose("css=label.round", camera_file())
    tap("Cancel", shows=".paints")
    tap.choose("css=label.round", camera_file())
    tap.slide("css=[type=range]")
    tap("Turn", shows="[data-turns='2']", repeats=True)
    tap("Crop", shows=".paints")
    tap.write("title", "My cat")
    tap("Into the deck", sends="make_card", opens="draw", shows="[aria-label=Undo].dim")
    tap.choose("css=label.round", camera_file())
    tap.go("Crop")
    tap("Wipe", shows=".errands .dim")
    tap("Undo", shows="[aria-label=Undo].dim", repeats=True)
    tap("Missions, and my cards", opens="made")
    tap.write("own-mission", "Feed the cat")
    tap("Add", sends="write_mission", opens="made", shows="li:has-text('Feed the cat')")
    tap("Throw away", sends="discard", opens="made", hides="li:has-text('My cat')")
    tap("Make your own card", opens="draw")
    tap.go("Close", "Menu", "Just watch")
    host.until(lambda: host.view.seat(ME).player.watching)
    host.ask(Start(1))
    tap("css=.dock .round", opens="draw")


VISITS = [
    an_artist,
    a_newcomer,
    a_goblin,
    a_goblin_who_speaks,
    a_dark_lord,
    a_holder_of_action_cards,
    a_council,
    a_namesake,
    a_keeper_of_order,
    a_table_without_its_lord,
]


@pytest.mark.parametrize("visit", VISITS)
def test_every_control_does_its_one_thing_once(visit, party, new_phone, rolls, tmp_path_factory, worker_id):
    """The visit that ends last, in whichever process, also answers for what they have all missed."""
    thumb = Thumb(new_phone(), census := Census())
    visit(party, thumb, rolls)
    thumb.finish()
    own = tmp_path_factory.getbasetemp()
    if census.pool(own if worker_id == "master" else own.parent, visit.__name__) == len(VISITS):
        assert not (missed := census.missed()), "\n".join(missed)
