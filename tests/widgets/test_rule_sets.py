"""Action cards, house rules and the Council at the window's table."""

from PySide6.QtCore import Qt

from tabletop.protocol.requests import Prepare
from tabletop.rules.moves import Mode
from tabletop.rules.piles import ACTIONS
from tabletop.wording.reasons import sentence
from tests.support.windows import items, until


def stack(rolls, *hands):
    """Have these action cards dealt, a hand to each goblin."""
    left = list(ACTIONS)
    rolls.append(1)  # the mission
    for hand in hands:
        rolls += [1, 1, 1]  # its hints
        for card in hand:
            rolls.append(left.index(card) + 1)
            left.remove(card)


def start(party, mode=Mode.SPOKEN, rules="forum", length="endless", **house):
    lord, ann, bob = party.host(mode=mode), party.join("Ann"), party.extra("Bob")
    lord.ask(Prepare(rules=rules, length=length, house=house))
    party.start()
    return lord, ann, bob


def lit(player):
    return {row.name: row.target for row in player.game.model.seats.rows if row.target}


def shown(player):
    return player.game.model.shown["state"]


def tell(player, hints=1):
    for _ in range(hints):
        player.move("tell", cards=player.view.hand[:1], text="So.")


def tell_by_mouse(player, hints):
    for _ in range(hints):
        left = len(player.view.hand) - 1
        player.drag(player.hint(), "slot")
        player.sees(lambda view, left=left: len(view.hand) == left)
        until(lambda: not player.game.draft.sending)


def test_a_round_of_action_cards_by_mouse(party, rolls):
    stack(rolls, ("pass", "freeze skull", "freeze"), ("pass", "pass", "pass"))
    lord, ann, bob = start(party, rules="actions")
    assert [item.objectName() for item in items(ann.table.rootObject())].count("skull") == 1
    assert not ann.has("token")
    assert not lord.game.model.actions.rows
    assert [row.actions for row in lord.game.model.seats.rows] == [3, 3]
    assert [pile.count for pile in shown(lord).piles] == [lord.view.deck_size - 6, 0, 31, 0]

    lord.click(ann)
    lord.sees(lambda view: view.speaker)
    tell_by_mouse(ann, 1)
    ann.drag("action-pass", bob)
    assert ann.remark == sentence("one_more_hint")
    tell_by_mouse(ann, 1)
    at = ann.lift("blame", bob)
    assert lit(ann) == {"Bob": "blame for free"}
    ann.release(at)
    ann.sees(lambda view: view.speaker == bob.id)
    assert len(ann.view.actions) == 3

    tell(bob)
    assert [row.ready for row in ann.game.model.actions.rows] == [False, True, True]
    ann.drag("action-freeze", bob)  # the one with the skull
    assert ann.item("asked").property("text") == "Interrupt Bob with which hint?"
    card = ann.view.hand[1]
    ann.click(ann.hint(1))
    ann.sees(lambda view: len(view.actions) == 2)
    assert (lord.state.posts[-1].action, lord.state.posts[-1].cards) == ("freeze skull", (card,))

    tell(bob)
    bob.move("blame", ann)
    tell_by_mouse(ann, 2)
    ann.click("action-pass")
    assert lit(ann) == {"Bob": "blame"}
    ann.click(bob)
    ann.sees(lambda view: view.speaker == bob.id)
    assert lord.state.transcript.moves[-1].action.startswith("pass")
    assert shown(lord).piles[3].count == 3

    for _ in range(3):
        glares = lord.view.seat(bob.id).glares
        lord.drag("glare", bob)
        lord.sees(lambda view, glares=glares: view.seat(bob.id).glares > glares)
    lord.click("pardon")
    lord.sees(lambda view: not view.pleading)
    assert next(move for move in reversed(ann.state.transcript.moves) if move.kind in ("pardon", "execute")).action


def test_an_either_interrupts_or_blames_by_keyboard(party, rolls):
    stack(rolls, ("either", "either", "freeze"), ("pass", "pass", "pass"))
    lord, ann, bob = start(party, Mode.WRITTEN, "actions")

    def play_an_either():
        ann.activate()
        ann.table.setFocus()
        ann.item("action-either").forceActiveFocus()
        ann.key(Qt.Key.Key_Return)
        assert ann.item(f"seat-{bob.id}").hasActiveFocus()
        ann.key(Qt.Key.Key_Return)

    lord.move("summon", bob)
    tell(bob)
    play_an_either()
    ann.enter()
    ann.sees(lambda view: sorted(view.actions) == ["either", "freeze"])
    ann.enter("Not so")
    ann.sees(lambda view: not view.seat(ann.id).owes)
    tell(bob)
    bob.move("blame", ann)

    ann.drag(ann.hint(), "slot")
    ann.drag(ann.hint(1), "slot")
    assert [hint.number for hint in ann.game.draft.waiting] == [ann.view.hand[1]]  # one at a time
    ann.enter("One")
    ann.sees(lambda view: len(view.hand) == 1)
    ann.drag(ann.hint(), "slot")
    ann.type("Two")
    play_an_either()
    ann.enter("His fault")
    ann.sees(lambda view: view.speaker == bob.id)
    assert [(move.kind, move.action) for move in lord.state.transcript.moves[-2:]] == [
        ("tell", ""),
        ("blame", "either"),
    ]


def test_a_goblin_with_no_pass_is_shown_the_white_flag(party, rolls):
    stack(rolls, ("freeze",) * 3, ("pass",) * 3)
    lord, ann, bob = start(party, rules="actions")
    lord.move("summon", bob)
    tell(bob, 2)
    bob.move("blame", ann)
    tell(ann, 2)
    assert not ann.has("blame")
    ann.click("concede")
    ann.click("choice-0")
    ann.sees(lambda view: view.seat(ann.id).glares == 1)
    assert not ann.view.speaker


def test_house_rules_show_and_a_hand_of_five_is_swapped_once(party):
    lord, ann, bob = start(party, length=None, hand=5, swap=True, patience=1, countdown=10)
    assert shown(lord).in_force == ("Forum rules", "Hints in a hand: 5", "Swap a bad hand")
    lord.click("decree")
    assert "blame number 1" in lord.game.model.shown["question"].text
    lord.click("cancel")

    old = ann.view.hand
    ann.click("swap")
    ann.click("choice-0")
    ann.sees(lambda view: view.hand != old)
    assert not ann.has("swap")

    lord.move("summon", ann)
    assert lord.has("fuse")
    card = ann.view.hand[4]
    ann.key(Qt.Key.Key_5, Qt.KeyboardModifier.ControlModifier)
    ann.sees(lambda view: view.story == (card,))
    lord.state.view.clock = 9.9
    until(lambda: lord.table.rootObject().property("clock") == "time is up!")
    assert not lord.has("fuse")

    assert shown(lord).patience.caption == "Patience: 1"
    ann.move("blame", bob)
    assert shown(lord).patience.caption == "No patience left"
    assert [row.glares for row in lord.game.model.seats.rows] == [2, 2]


def test_a_council_by_mouse(party):
    host, ann, bob = start(party, council=True)
    until(lambda: host.view.speaker == host.id)
    assert not host.has("lord")
    assert not host.has("frown")
    tell_by_mouse(host, 1)
    host.drag("blame", bob)
    host.sees(lambda view: view.speaker == bob.id)

    ann.click("frown")
    until(lambda: shown(host).poll.caption == "Frowns: 1 of 2")
    until(lambda: shown(ann).frowning)
    assert not shown(host).frowning
    ann.click("frown")
    until(lambda: shown(host).poll.caption == "Frowns: 0 of 2" and not shown(ann).frowning)
    for glares in (1, 2, 3):
        ann.key(Qt.Key.Key_F4)
        host.click(bob)
        host.click("choice-0")
        host.sees(lambda view, glares=glares: view.seat(bob.id).glares == glares)

    assert not host.has("vote-closes")
    ann.click("vote-pardon")
    until(lambda: shown(host).poll.caption == "Spare 1 : 0 Execute")
    until(lambda: host.item("vote-closes").property("text") in ("Seconds left: 30", "Seconds left: 29"))
    ann.click("vote-execute")
    host.click("vote-execute")
    host.sees(lambda view: view.executed == bob.id)


def test_the_host_keeps_a_councils_house(party):
    host, ann, _ = start(party, council=True)
    party.extra("Cy")
    assert not ann.has("more")
    host.click("seat")
    host.click("choice-0")
    host.sees(lambda view: len(view.goblins) == 4)
    for step in ("more", "choice-0", ann):
        host.click(step)
    host.sees(lambda view: len(view.goblins) == 3)
    assert ann.view.role == "benched"
    ann.click("frown")  # who keeps her vote
    until(lambda: shown(host).poll.caption == "Frowns: 1 of 2")
    for step in ("more", "choice-2", "choice-0"):
        host.click(step)
    host.sees(lambda view: not view.in_play)
