"""A glare's reason, a hidden post, a bot's languages, and the awards."""

import pytest

from tabletop.bots.judgement import quote
from tabletop.client.awards import ceremony
from tabletop.client.transcript import Transcript
from tabletop.protocol import requests as r
from tabletop.text import plain, words
from tabletop.wording.awards import citation, title


def titles(peer):
    return {peer.view.name_of(award.player): award.title for award in peer.view.ceremony.awards}


def test_a_reason_may_follow_a_glare_once(party):
    ann, bob, _ = party.begin()
    party.own.play("glare", ann, text="")
    ann.tell()
    (offer,) = party.own.view.may("explain")
    post = offer.request["post"]
    assert (offer.player, bob.ask(r.Explain(post, words("Ha")))) == (ann.id, "not_your_move")
    party.own.must(r.Explain(post, words("Dull")))
    told = Transcript().add(bob.story)[-1]
    assert (told.kind, told.goblin, plain(told.text), party.own.view.may("explain")) == ("explain", ann.id, "Dull", [])


@pytest.mark.parametrize("said", ["Dull!", "Скучно!", "Dull! And you smell."])
def test_only_a_stock_reason_reaches_each_reader_in_their_own_language(party, said):
    ann, bob, _ = party.begin()
    party.own.play("glare", ann, text="")
    party.own.must(r.Explain(party.own.view.may("explain")[0].request["post"], words(said)))
    told = Transcript().add(bob.story)[-1]
    expected = [said, said] if "smell" in said else ["Dull!", "Скучно!"]
    assert [plain(told.text_in(language)) for language in ("en", "ru")] == expected


def test_a_hidden_post_leaves_the_story_the_finale_and_the_awards(party):
    ann, bob, _ = party.begin()
    ann.tell(text="Rude")
    post = ann.story[-1].n
    bob.must(r.Applaud(post))
    party.own.play("adjourn")
    party.own.accept("end_evening")
    assert (bob.view.summary.best_loved, [line.post for line in bob.view.ceremony.lines]) == (post, [post])
    assert bob.ask(r.Hide(post)) == "not_your_move"
    party.own.must(r.Hide(post))
    transcript = Transcript()
    assert "Rude" not in repr((transcript.add(bob.story), transcript.moves, bob.view))
    assert (bob.view.summary.best_loved, party.own.ask(r.Hide(post))) == (0, "nothing_to_do")


def test_only_a_bot_speaks_in_several_languages(party):
    person, bot = party.join("Ann"), party.join("Robot", bot=True)
    for speaker in (person, bot):
        speaker.must(r.Say(words("Hello"), {"ru": words("Привет")}))
    assert [plain(post.text_in("ru")) for post in Transcript().add(person.story)[-2:]] == ["Hello", "Привет"]


def test_everyone_earns_a_title_and_what_was_taken_back_does_not_count(party):
    ann, bob, cy, _ = party.begin(4)
    watcher = party.join("Wat", watch=True)
    ann.tell(text="The troll did it")
    watcher.must(r.Applaud(ann.story[-1].n))
    ann.play("blame", bob)
    bob.tell()
    party.condemn(bob)
    party.own.play("execute")
    party.own.play("take_back")
    party.own.play("pardon")
    party.condemn(cy)
    party.own.play("execute")
    assert ann.view.may("end_evening") == []
    party.own.accept("end_evening")
    assert titles(ann) == {
        "Goblin 1": "silver_tongue",
        "Goblin 2": "nine_lives",
        "Goblin 3": "martyr",
        "Goblin 4": "quiet_one",
        "Rigor": "iron_fist",
        "Wat": "best_audience",
    }
    first = ann.view.ceremony.awards[0]
    assert (title(first), citation(first, ann.view.name_of)) == ("Silver Tongue", "Applause earned: 1")
    assert (plain(ann.view.ceremony.lines[0].text), ann.view.prompt.code) == ("The troll did it", "awards")


def test_a_tie_is_shared_and_an_evening_with_no_applause_still_has_lines(party):
    ann, bob = party.begin(2)
    for speaker, other in ((ann, bob), (bob, ann)):
        speaker.tell(text="Long " * 400)
        speaker.play("blame", other)
    party.own.play("adjourn")
    shown = ceremony(ann.story)
    assert [award.title for award in shown.awards] == ["scapegoat", "scapegoat", "accomplice"]
    assert [(len(plain(line.text)), line.applause) for line in shown.lines] == [(601, 0)] * 2


def test_a_title_that_a_crowd_would_share_gives_way_to_their_own(party):
    ann, bob, cy = party.begin(3)
    for speaker, other in ((ann, bob), (bob, cy), (cy, ann)):
        speaker.tell()
        speaker.play("blame", other)
    party.own.play("glare", bob)
    party.own.play("adjourn")
    earned = {award.player: award.title for award in ceremony(ann.story).awards}
    assert earned[bob.id] == "lightning_rod"


def test_the_awards_outlast_a_restart_and_a_dark_lord_who_goes_home(party):
    ann, bob = party.begin(2)
    assert party.own.ask(r.EndEvening()) == "not_now"
    party.own.play("adjourn")
    party.own.accept("crown", ann)
    party.own.accept("end_evening")
    ann.go_home()
    party.crash_and_resume()
    assert len(bob.connect().view.ceremony.awards) == 3
    party.own.accept("play_on")
    assert bob.view.ceremony is None


def test_a_verdict_that_is_taken_back_takes_the_awards_down(party):
    ann, _ = party.begin(2)
    party.condemn(ann)
    party.own.play("execute")
    party.own.accept("end_evening")
    party.own.play("take_back")
    assert (ann.view.ceremony, ann.view.prompt.code) == (None, "plead")


def test_a_removed_player_has_no_best_line(party):
    ann, bob, _ = party.begin()
    ann.tell(text="Rude")
    party.own.must(r.Kick(ann.id))
    party.own.play("summon", bob)
    bob.tell(text="Fine")
    assert [plain(line.text) for line in ceremony(bob.story).lines] == ["Fine"]


@pytest.mark.parametrize("story", ["The *rude*  troll sat on my hat.", "Rude trolls " + "sat down and " * 9 + "left"])
def test_hiding_a_post_hides_the_bot_dark_lords_quotation_of_it(party, story):
    lord = party.join("Robot", bot=True)
    party.own.must(r.Crown(0, lord.id))
    ann = party.join("Ann")
    party.start(lord)
    lord.play("summon", ann)
    ann.tell(text=story)
    post = ann.story[-1].n
    for line in (f"“{quote(story)}”. Really.", "Go on, “hero”."):
        lord.must(r.Play(1, (r.Step("remark", text=words(line), versions={"en": words(line)}),)))
    party.own.must(r.Hide(post))
    assert [plain(told.text) for told in Transcript().add(ann.story)[-3:]] == ["", "", "Go on, “hero”."]
