"""A whole round with every kind of player, through a kill and a resume of the host."""

import pytest

from tests.support.desktop import desktop

__all__ = ["desktop"]

MOVES = "[[post.kind, post.by, plain(post.text)] for post in state.posts if post.is_move]"
LORD, ANN, CAT, BOT = "p1", "p2", "p3", "p4"


@pytest.mark.timeout(300)
def test_a_host_by_mouse_a_desktop_guest_a_phone_and_a_bot(desktop, new_phone):
    lord = desktop("host", "--name", "Rigor", "--port", "0", "--pace", "0.3")
    address, code = lord.sees("view and view.code and [view.addresses[0], view.code]")
    ann = desktop("join", address, "--code", code, "--name", "Ann", "--lang", "ru")
    ann.sees("view and view.you")
    cat = new_phone(viewport={"width": 375, "height": 553}).scan(address.rpartition(":")[2], code).join("Cat")
    lord.focus()
    lord.click("add-bot")
    lord.sees("len(view.goblins) == 3")
    lord.click("start")
    lord.click(f"seat-{ANN}")

    ann.sees("view.speaker == view.you")
    ann.focus()
    ann.drag(f"hint-{ann.sees('view.hand')[0]}", "slot")
    ann.enter("It was dark")
    ann.sees("view.open_offers('blame') or view.seat(view.you).owes")
    lord.click("silence")  # so that the bot does not interrupt from here on
    hand = ann.sees("view.silence and view.hand")
    cat.shows(".prompt", "Silence!")
    before = lord.sees(f"view.silence and {MOVES}")

    lord.kill()
    ann.sees("state.lost is not None")
    lord.start()
    lord.focus()
    lord.click("resume")
    lord.sees("view and view.seats and not any(seat.away for seat in view.seats)")
    assert (lord.sees(MOVES), ann.sees("state.lost is None and view.hand")) == (before, hand)

    for level in (1, 2, 3):
        lord.drag("glare", f"seat-{CAT}")
        lord.enter("")
        lord.sees(f"view.seat({CAT!r}).glares == {level} and not window.game.gestures.question")
    cat.shows(".prompt", "Three glares!")
    cat("#post").fill("Mercy!")
    cat.tap("Plead")
    lord.sees("view.pleaded")
    lord.click("pardon")
    lord.sees("not view.pleading")
    lord.click("resume")
    ann.sees("not view.silence")
    lord.click("more")
    lord.click("choice-0")  # the bench
    lord.click(f"seat-{ANN}")
    lord.sees("not view.speaker")
    lord.click(f"seat-{BOT}")

    cat.shows(".prompt", "Your turn!")
    cat.press(cat(".hand [data-card]").first)
    cat.press(cat("dialog .green"))
    cat.settled()
    cat("#post").fill("The bot did it")
    cat.tap("Tell it")
    lord.sees(f"[{'tell'!r}, {CAT!r}, 'The bot did it'] in {MOVES}")
    lord.drag("glare", f"seat-{CAT}")
    lord.enter("Dull")
    lord.click("execute")
    cat.shows(".finale", "Cat is executed")
    story = lord.sees(f"view.executed and {MOVES}")
    assert ann.sees(f"view.executed and {MOVES}") == story
    assert {by for _, by, _ in story} == {LORD, ANN, CAT, BOT}
