"""What the worked scripts leave out. Each name begins with its rule's number; 25 is the party's."""

from dataclasses import replace

import pytest

from tabletop.rules.moves import GOBLIN_MOVES, LORD, LORD_MOVES, Do, Mode
from tests.support.rules import Game, deal

TWELVE = " ".join(f"g{n}" for n in range(12))


def begun(*setup, **details):
    return Game(*setup, **details).lord("summon", "ann")


def kinds(game):
    return [event.kind for event in game.events]


def test_1_a_thirteenth_goblin_waits_for_a_seat():
    game = Game(TWELVE)
    assert game.why(LORD, "seat", "late") == "table_full"
    game.lord("bench", "g0").lord("seat", "late")
    assert game.why(LORD, "seat", "g0") == "table_full"


def test_1_each_role_keeps_to_its_own_moves():
    game = begun()
    assert {game.why("ann", do, "bob") for do in LORD_MOVES} == {"not_your_move"}
    assert {game.why(LORD, do, "bob") for do in GOBLIN_MOVES} == {"not_your_move"}


def test_3_every_hint_is_a_roll_of_the_whole_die():
    asked = []
    round = deal(Mode.WRITTEN, 77, ["ann", "bob"], lambda faces: asked.append(faces) or 5).round
    assert asked == [77] * 6
    assert [goblin.hand for goblin in round.goblins.values()] == [(5, 5, 5)] * 2


def test_3_twin_hints_are_played_one_at_a_time():
    game = begun(rolls=(5, 5, 9)).do("ann", "tell", cards=[5])
    assert game["ann"].hand == (5, 9)
    assert game.why("ann", "tell", cards=[5, 5]) == "card_not_held"


def test_4_a_goblin_starts_with_three_hints_a_token_and_no_glares():
    bob = Game()["bob"]
    assert (bob.hand, bob.token, bob.glares, bob.owes) == ((4, 5, 6), True, 0, None)


@pytest.mark.parametrize("mode", Mode)
def test_5_a_post_with_neither_cards_nor_words_is_nothing(mode):
    game = begun(mode=mode)
    assert game.why("ann", "tell", text=" \n") == "text_needed"
    assert game.why(LORD, "remark", text="") == "text_needed"


@pytest.mark.parametrize(("mode", "why"), [(Mode.WRITTEN, "text_needed"), (Mode.SPOKEN, None)])
def test_5_a_plea_is_typed_at_a_written_table_only(mode, why):
    assert begun(mode=mode).lord("glare", "bob", 3).why("bob", "plead", text="") == why


@pytest.mark.parametrize("do", ["summon", "demand", "glare", "bench"])
def test_6_strangers_are_out_of_reach(do):
    assert Game().why(LORD, do, "nobody") == "not_seated"


def test_7_a_post_without_a_card_is_not_the_turns_hint():
    game = begun().do("ann", "tell")
    assert game.why("ann", "blame", "bob") == "play_a_hint_first"
    game.tell().do("ann", "tell").tell(2).do("ann", "blame", "bob")


def test_8_last_turns_hint_does_not_count_for_this_one():
    game = begun("ann bob").turns("bob ann")
    assert game.why("ann", "blame", "bob") == "play_a_hint_first"
    assert game.why("bob", "blame", "ann") == "not_your_turn"


def test_9_the_first_speaker_rolls_up_to_three_on_their_second_turn():
    game = begun("ann bob").turns("bob ann bob")
    assert game["ann"].hand == (3, 8, 9)


def test_10_a_newcomer_joins_an_open_circle_but_does_not_reopen_a_complete_one():
    game = begun("ann bob").lord("seat", "cy").turns("bob").tell()
    assert game.why("bob", "blame", "ann") == "first_circle"
    game = begun("ann bob").turns("bob").tell().lord("seat", "cy")
    assert game.why("bob", "blame", "ann") is None


def test_10_benching_the_last_silent_goblin_completes_the_circle():
    game = begun().turns("bob").tell().lord("bench", "cy")
    assert kinds(game) == ["bench", "circle_complete"]
    game.lord("seat", "cy").do("bob", "blame", "ann")


def test_11_blaming_another_breaks_the_run():
    game = begun().turns("bob cy ann bob ann").tell()
    assert game.why("ann", "blame", "bob") == "no_more_than_two"
    game.do("ann", "blame", "cy").turns("ann bob ann bob")


def test_11_is_waived_once_the_third_goblin_is_benched():
    game = begun().turns("bob cy ann bob ann").tell().lord("bench", "cy")
    assert game.why("ann", "blame", "bob") is None


def test_11_is_waived_when_the_first_circle_leaves_no_choice():
    game = Game("ann bob cy dee").lord("summon", "cy").turns("ann")
    for _ in range(2):
        game.turns("bob").lord("bench", "bob").lord("seat", "bob").lord("summon", "ann")
    assert game.tell().why("ann", "blame", "bob") == "no_more_than_two"
    assert game.lord("bench", "dee").why("ann", "blame", "cy") == "first_circle"
    game.do("ann", "blame", "bob")


def test_12_the_lords_posts_and_pleas_do_not_break_the_story():
    game = begun().tell().lord("remark").lord("glare", "cy", 3).do("cy", "plead").lord("pardon").tell()
    assert (game.round.story.teller, game.round.story.cards) == ("ann", (1, 2))


def test_12_an_answer_out_of_turn_is_a_new_story():
    game = begun().tell().lord("demand", "cy").do("cy", "tell")
    assert game.why("bob", "interrupt", "ann", [4]) == "too_late"
    game.do("bob", "interrupt", "cy", [4])


def test_13_nobody_is_interrupted_before_a_story_or_by_themselves():
    game = begun()
    assert game.why("bob", "interrupt", "ann", [4]) == "too_late"
    assert game.tell().why("ann", "interrupt", "ann", [2]) == "own_story"


@pytest.mark.parametrize("cards", [(), (4, 5), (1,)])
def test_13_an_interruption_takes_one_hint_of_ones_own(cards):
    assert begun().tell().why("bob", "interrupt", "ann", cards) == "card_not_held"


def test_13_a_spoken_speaker_can_be_interrupted_again_but_not_for_free():
    game = begun(mode=Mode.SPOKEN, rolls=(1, 2, 3, 4, 5, 6, 1)).tell().do("bob", "interrupt", "ann", [4])
    game.do("cy", "interrupt", "ann", [1])
    assert not game["cy"].token
    assert game["ann"].owes is None


def test_14_the_new_speakers_interruption_is_not_their_hint():
    game = begun().turns("bob").do("bob", "interrupt", "ann", [4])
    assert (game.round.speaker, game["bob"].hand) == ("bob", (5, 6))
    assert game.why("bob", "blame", "cy") == "play_a_hint_first"


def test_15_any_hint_of_the_story_is_a_duplicate_and_is_marked_as_retold():
    game = begun(rolls=(1, 2, 3, 1)).tell().tell().do("bob", "interrupt", "ann", [1])
    assert (game.events[0].free, game.events[0].retold, game["bob"].token) == (True, (1,), True)


def test_15_an_interruptions_hint_can_be_duplicated():
    game = begun(rolls=(1, 2, 3, 4, 5, 6, 4)).tell().do("bob", "interrupt", "ann", [4])
    assert game.do("cy", "interrupt", "bob", [4])["cy"].token


def test_16_neither_a_turn_nor_the_bench_restores_the_token():
    game = begun().tell().do("bob", "interrupt", "ann", [4]).do("ann", "tell").do("ann", "blame", "bob")
    game.turns("cy").lord("bench", "bob").lord("seat", "bob")
    assert not game["bob"].token
    assert game.lord("glare", "bob")["bob"].token


def test_17_a_benched_teller_cannot_be_interrupted_even_when_seated_again():
    game = begun().tell().lord("bench", "ann")
    assert game.why("bob", "interrupt", "ann", [4]) == "not_seated"
    assert game.lord("seat", "ann").why("bob", "interrupt", "ann", [4]) == "too_late"


def test_18_a_demand_buys_one_post_out_of_turn_without_cards():
    game = Game().lord("demand", "cy")
    assert game.why("cy", "tell", cards=[7]) == "not_your_turn"
    assert game.do("cy", "tell").why("cy", "tell") == "not_your_turn"


def test_18_an_interruption_with_words_settles_a_debt():
    game = begun().tell().do("bob", "interrupt", "ann", [4]).do("ann", "interrupt", "bob", [2])
    assert (game["ann"].owes, game["bob"].owes) == (None, "interrupted")
    game.do("ann", "blame", "cy")  # nobody waits for bob


def test_18_a_glare_settles_no_debt():
    game = begun().tell().lord("demand", "ann").lord("glare", "ann")
    assert game.why("ann", "blame", "bob") == "answer_first"


def test_18_nothing_is_owed_at_a_spoken_table():
    assert begun(mode=Mode.SPOKEN).tell().lord("demand", "ann").why("ann", "blame", "bob") is None


def test_19_he_glares_before_the_summons_and_through_silence_but_not_during_a_plea():
    game = Game().lord("silence").lord("glare", "bob", 3).lord("remark")
    assert {game.why(LORD, do, "cy") for do in ("glare", "demand", "summon")} == {"plea_pending"}
    assert game.lord("pardon").round.phase == "summons"


def test_20_a_glare_brings_a_whole_new_hand():
    game = begun().tell().lord("glare", "ann")
    assert (game["ann"].hand, game.events[0].level) == ((10, 11, 12), 1)


def test_21_a_later_speaker_may_spend_all_three():
    game = begun().turns("bob").tell(3).lord("remark").do("bob", "blame", "cy")
    assert (game["bob"].glares, len(game["bob"].hand)) == (0, 3)


def test_21_a_speaker_who_has_not_told_is_struck_like_anyone():
    game = begun("ann bob").tell(2).do("ann", "blame", "bob").turns("ann").do("ann", "interrupt", "bob", [3])
    assert kinds(game) == ["interrupt", "glare", "roll"]
    assert game.events[1].automatic


def test_21_an_empty_hand_on_the_bench_is_not_struck():
    game = begun().tell(3).lord("bench", "ann").lord("seat", "ann")
    assert (game["ann"].glares, len(game["ann"].hand)) == (0, 3)


def test_22_pardons_are_counted_and_play_goes_on_where_it_stood():
    game = begun().tell().lord("glare", "ann", 3).do("ann", "plead").do("ann", "plead")
    assert game.why("bob", "plead") == "no_plea"
    game.lord("pardon").lord("glare", "ann").lord("pardon").do("ann", "blame", "bob")
    assert (game["ann"].glares, game["ann"].pardons) == (2, 2)
    assert {game.why(LORD, do) for do in ("pardon", "execute")} == {"no_plea"}


def test_23_silence_stops_even_an_answer_that_is_owed():
    game = begun().lord("demand", "cy").lord("silence")
    assert game.why("cy", "tell") == "silence"
    assert game.why(LORD, "silence") == "nothing_to_do"


def test_24_a_post_names_its_cards():
    assert begun().tell(2).events[0].cards == (1, 2)


def test_26_the_bench_is_refused_to_a_pleader_and_at_two_goblins():
    game = begun().lord("glare", "bob", 3)
    assert game.why(LORD, "bench", "bob") == "plea_pending"
    assert game.lord("bench", "cy").why(LORD, "bench", "ann") == "too_few_goblins"


def test_26_the_benched_keep_hand_and_glares_but_owe_nothing_and_take_no_part():
    game = begun().lord("glare", "bob").tell().do("bob", "interrupt", "ann", [10], text="").lord("bench", "bob")
    assert game.why("bob", "tell") == "not_seated"
    assert game.do("ann", "tell").why("ann", "blame", "bob") == "not_seated"
    bob = game.lord("seat", "bob")["bob"]
    assert (bob.hand, bob.glares, bob.token, bob.owes) == ((11, 12, 13), 1, False, None)
    assert game.why(LORD, "seat", "bob") == game.why(LORD, "seat", LORD) == "nothing_to_do"


def test_27_the_second_speaker_rolls_although_the_first_never_blamed():
    game = begun().lord("bench", "ann").lord("summon", "bob").turns("cy")
    assert len(game["bob"].hand) == 3


def test_27_a_speaker_benched_during_a_plea_leaves_a_summons_after_the_pardon():
    assert begun().lord("glare", "bob", 3).lord("bench", "ann").lord("pardon").round.phase == "summons"


def test_28_an_adjournment_executes_nobody_and_is_final():
    game = begun().lord("glare", "bob", 3).lord("adjourn")
    assert (game.round.phase, game.round.executed) == ("over", None)
    assert game.why(LORD, "take_back") == "nothing_to_do"
    assert {game.why(by, do, "ann") for by in (LORD, "bob") for do in Do if do != "take_back"} == {"round_over"}


@pytest.mark.parametrize(("glares", "slip"), [(0, "glare"), (2, "glare"), (3, "pardon"), (3, "execute")])
def test_29_all_is_as_it_was_and_only_once(glares, slip):
    game = begun().tell().do("bob", "interrupt", "ann", [4]).lord("glare", "bob", glares)
    before = game.round
    game.lord(slip, "bob").lord("take_back")
    assert game.events[0].undone == slip
    assert game.round == replace(before, moves=before.moves + 2, slip=None)
    assert game.why(LORD, "take_back") == "nothing_to_do"


def test_29_a_plea_or_a_refused_move_leaves_the_chance_and_a_remark_ends_it():
    game = begun().lord("glare", "bob", 3).do("bob", "plead")
    assert game.why("ann", "tell") == "plea_pending"
    assert game.lord("take_back")["bob"].glares == 2
    assert game.lord("glare", "cy").lord("remark").why(LORD, "take_back") == "nothing_to_do"


def test_29_an_automatic_glare_stands():
    game = begun().tell(3).do("ann", "blame", "bob")
    assert (game["ann"].glares, game.why(LORD, "take_back")) == (1, "nothing_to_do")


def test_whoever_never_had_a_turn_has_waited_longest():
    game = begun().turns("bob")
    assert game.round.waited_longest() == "cy"
    assert game.turns("cy").round.waited_longest() == "ann"
