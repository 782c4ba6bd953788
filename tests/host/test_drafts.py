from tabletop.protocol import limits
from tabletop.protocol.requests import Crown, Draft
from tabletop.protocol.view import Writing
from tabletop.text import Run, plain, words


def types(peer, text, cards=(), hidden=False):
    peer.guest.draft(Draft(cards, words(text), hidden))
    peer.party.clock.run(1)


def test_the_others_see_the_card_and_the_words_and_nothing_is_saved(party, lord):
    ann, bob, _ = party.begin()
    saved = len(party.journal.saved)
    types(ann, "It was a dark", ann.view.hand[:1])
    shown = Writing(ann.id, ann.view.hand[:1], 1, words("It was a dark"))
    assert (lord.writings, bob.writings, ann.writings) == ([shown], [shown], [])
    assert len(party.journal.saved) == saved
    assert party.join("Late").view.writing == (shown,)


def test_a_person_cannot_write_one_thing_for_each_language(party):
    ann, bob, _ = party.begin()
    ann.guest.draft(Draft(text=words("Mercy"), versions={"ru": words("Дурак")}))
    party.clock.run(1)
    assert plain(bob.writings[-1].text_in("ru")) == "Mercy"


def test_a_hidden_draft_shows_only_its_count_once(party):
    ann, bob, _ = party.begin()
    types(ann, "It", ann.view.hand[:2], hidden=True)
    types(ann, "It was", ann.view.hand[:2], hidden=True)
    assert bob.writings == [Writing(ann.id, count=2, hidden=True)]


def test_a_card_taken_back_is_gone_for_everyone(party):
    ann, bob, _ = party.begin()
    types(ann, "", ann.view.hand[:1])
    types(ann, "")
    assert bob.writings[-1] == Writing(ann.id)


def test_only_those_with_the_floor_are_shown_and_only_with_cards_they_could_play(party, lord):
    ann, bob, cy = party.begin()
    types(bob, "Mine next", bob.view.hand)
    types(lord, "Hmm")
    assert cy.writings == []
    types(ann, "Bluff", (999,))
    lord.play("demand", bob)
    assert set(map(repr, cy.view.writing)) == {
        repr(Writing(ann.id, text=words("Bluff"))),
        repr(Writing(bob.id, text=words("Mine next"))),
    }
    lord.play("silence")
    assert cy.view.writing == ()


def test_a_post_is_not_followed_by_its_own_draft(party):
    ann, bob, _ = party.begin()
    ann.guest.draft(Draft(text=words("It")))
    ann.guest.draft(Draft(text=words("It was")))
    ann.tell(text="It was him.")
    party.clock.run(1)
    ann.hang_up()
    ann.connect()
    assert [plain(writing.text) for writing in bob.writings] == ["It"]
    assert bob.view.writing == ()


def test_a_draft_goes_with_its_writer_and_comes_back_with_them(party):
    ann, bob, _ = party.begin()
    types(ann, "It was")
    ann.hang_up()
    assert bob.view.writing == ()
    ann.connect()
    assert bob.writings == [Writing(ann.id, text=words("It was"))] * 2


def test_a_draft_does_not_outlive_its_round(party, lord):
    ann, bob, _ = party.begin()
    types(ann, "It was")
    lord.play("adjourn")
    lord.must(Crown(1, lord.id))
    party.start()
    lord.play("summon", ann)
    assert bob.view.writing == ()


def test_the_end_of_a_long_draft_is_sent_and_shown(party):
    ann, bob, _ = party.begin()
    ann.guest.draft(Draft(text=(*[Run("ы", True, True, True)] * limits.POST, Run("end"))))
    party.clock.run()
    assert len(ann.up.carried[-1].encode()) < limits.BYTES_TO_HOST
    assert plain(bob.writings[-1].text) == "ы" * (limits.DRAFT - 3) + "end"


def test_fast_typing_is_thinned_out_and_ends_on_the_last_word(party):
    ann, bob, _ = party.begin()
    for letters in range(1, 301):
        ann.guest.draft(Draft(text=words("a" * letters)))
        party.clock.run(0.01)
    party.clock.run(1)
    assert 5 < len(bob.writings) <= 3 / limits.DRAFT_SECONDS + 1
    assert plain(bob.writings[-1].text) == "a" * 300
