import shutil

import pytest


def hint(goblin):
    return f"hint-{goblin.sees('view.hand')[0]}"


def story(computer):
    return computer.sees("[[e.kind, plain(e.text)] for e in state.posts if e.is_move]")


def test_three_computers_play_a_round_with_the_mouse_and_begin_another(desktop):
    lord, ann, bob = desktop("host", "--name", "Rigor", "--port", "0"), desktop(), desktop("--lang", "ru")
    address, code = lord.sees("view and view.code and [view.addresses[0], view.code]")
    for guest, name in ((ann, "Ann"), (bob, "<b>Bob")):
        guest.focus()
        guest.click("name")
        guest.enter(name)
        guest.click("join")
        guest.click("address")
        guest.run("xdotool", "type", f" {address} ")
        guest.click("code")
        guest.enter(code)
    ann_id, bob_id = ann.sees("view and view.you"), bob.sees("view and view.you")
    ann_seat, bob_seat = f"seat-{ann_id}", f"seat-{bob_id}"

    lord.focus()
    lord.click("mission")
    lord.enter("Fetch the <i>Moon</i>")
    lord.run("xdotool", "mousemove", *lord.sees("where('start')"), "click", "--repeat", 2, "--delay", 250, 1)
    assert bob.sees("item('mission') and item('mission').property('text')") == "Fetch the <i>Moon</i>"
    lord.click(ann_seat)

    ann.sees("view.speaker == view.you")
    ann.run("xdotool", "mousemove", *ann.sees(f"where({hint(ann)!r})"), "click", "--repeat", 2, "--delay", 120, 1)
    ann.sees("window.session.draft.waiting")
    ann.run("xdotool", "type", "We had it")
    bob.sees("any(plain(w.text) == 'We had it' and w.cards for w in state.writing.values())")
    ann.enter(" <3")
    bob.sees("view.teller")
    bob.drag(hint(bob), ann_seat)
    bob.sees("view.seat(view.you).owes")
    bob.enter("It was cheese")
    ann.sees("view.teller != view.you and not view.seat(view.teller).owes")
    ann.enter("Only the crust")
    ann.sees("not view.seat(view.you).owes")
    ann.drag("blame", bob_seat)
    ann.enter("He ate it")
    bob.sees("view.speaker == view.you")

    def glare(level):
        lord.drag("glare", bob_seat)
        lord.sees(f"view.seat({bob_id!r}).glares == {level} and not window.game.gestures.question")

    for level in (1, 2, 3):
        glare(level)
    bob.sees("view.pleading == view.you")
    bob.click("story")
    bob.enter("Mercy!")
    lord.sees("state.posts[-1].kind == 'plead'")
    lord.click("pardon")
    lord.sees("not view.pleading")
    glare(3)
    lord.click("execute")
    lord.sees("item('execution')")
    lord.sees("not item('execution')")
    lord.click(f"crown-{bob_id}")

    bob.click("start")
    bob.click(ann_seat)
    ann.sees("view.round == 2 and view.speaker == view.you")
    assert lord.sees("view.round == 2 and view.speaker and [view.lord, view.role, len(view.hand)]") == [
        bob_id,
        "goblin",
        3,
    ]
    bob.sees("view.speaker")
    assert story(lord) == story(ann) == story(bob)
    assert story(lord) == [
        ["summon", ""],
        ["tell", "We had it <3"],
        ["interrupt", ""],
        ["tell", "It was cheese"],
        ["tell", "Only the crust"],
        ["blame", "He ate it"],
        ["glare", ""],
        ["glare", ""],
        ["glare", ""],
        ["plead", "Mercy!"],
        ["pardon", ""],
        ["glare", ""],
        ["execute", ""],
        ["summon", ""],
    ]


@pytest.mark.skipif(not shutil.which("setxkbmap"), reason="a Russian layout needs setxkbmap")
def test_the_keys_work_under_a_russian_layout(desktop):
    goblin = desktop("practice", "--pace", "0", "--bots", "2", "--lang", "ru", layout="ru")
    goblin.focus()
    goblin.sees("view and view.open_offers('tell') and (view.speaker == view.you or view.seat(view.you).owes)")
    # By key code: the keys marked F6, Ctrl, B and F on an English keyboard.
    goblin.keys("72")
    goblin.keys("41")
    goblin.keys("37+56")
    goblin.keys("41")
    typed = "[[run.text, run.bold] for run in window.session.draft.text]"
    assert goblin.sees(f"len(plain(window.session.draft.text)) == 2 and {typed}") == [["а", False], ["а", True]]
    assert goblin.sees("[len(window.session.draft.waiting)]") == [0]


def test_ctrl_and_a_digit_s_key_plays_that_hint_on_a_french_keyboard(desktop):
    goblin = desktop("practice", "--pace", "0", "--bots", "2", layout="fr")
    goblin.focus()
    goblin.sees("view and view.open_offers('tell') and (view.speaker == view.you or view.seat(view.you).owes)")
    # By key code: Ctrl with & at the table, and then with é in the text box.
    for keys, count in (("37+10", 1), ("37+11", 2), ("37+10", 1)):
        goblin.keys(keys)
        goblin.sees(f"len(window.session.draft.waiting) == {count}")
    assert goblin.sees("[plain(window.session.draft.text)]") == [""]


@pytest.mark.parametrize(("screen", "scale"), [("1366x768", 1), ("1920x1080", 2)])
def test_every_window_fits_the_screen_with_its_frame(desktop, screen, scale):
    lord = desktop("host", "--port", "0", "--lang", "ru", screen=screen, scale=scale)
    lord.sees("item('start')")
    lord.sees("framed(1)")
    for key in ("F1", "F7", "F8", "F9"):
        lord.focus()
        lord.keys(key)
        lord.sees("framed(2)")
        lord.sees("not window.isActiveWindow()")
        lord.keys("alt+F4")
        lord.sees("framed(1)")
