"""The prompt is about what is in front of the player."""

from tabletop.protocol.view import Prompt
from tests.support.party import Party


def test_a_speaker_who_is_interrupted_is_told_so_even_with_a_hint_waiting(party):
    ann, bob, _ = party.begin()
    assert ann.view.prompt == Prompt("tell", with_card="write_story")
    ann.tell()
    bob.play("interrupt", ann, bob.view.hand[:1])
    assert ann.view.prompt == Prompt("owes_interrupted")


def test_one_who_is_blamed_while_holding_a_duplicate_is_told_that_it_is_their_turn():
    ann, bob, cy = Party(die=lambda faces: 1).begin()
    ann.tell()
    ann.play("blame", bob)
    assert bob.view.prompt == Prompt("tell_or_interrupt", ann.id, "write_story")
    assert cy.view.prompt == Prompt("interrupt_free", ann.id)


def test_a_watcher_is_told_so_and_their_big_screen_is_not(party):
    olga = party.join("Olga", watch=True)
    assert olga.view.prompt.code == "watching"
    ann, *_ = party.begin()
    assert (olga.view.prompt.code, olga.view.announcement) == ("watching", Prompt("floor", ann.id))
