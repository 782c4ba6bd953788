import shutil
import subprocess
import tempfile
from array import array
from operator import mul
from pathlib import Path
from statistics import median

import pytest

from tabletop.client.notices import News
from tabletop.protocol.journal import Entry
from tabletop.protocol.requests import Hide
from tabletop.rules.events import Told
from tabletop.text import words
from tabletop.widgets.game import voice
from tabletop.widgets.game.reading_aloud import ReadAloud
from tabletop.widgets.game.recital import language_of
from tabletop.widgets.game.voice import Voice
from tests.support.stage import big_screen, speech
from tests.support.windows import OFFSCREEN_CHATTER, find_item, until

pytestmark = pytest.mark.qt_log_ignore(OFFSCREEN_CHATTER)

RATE = 22050  # eSpeak's


@pytest.fixture(autouse=True)
def no_sound_effects(monkeypatch):
    monkeypatch.setattr("tabletop.widgets.game.sounds.Sounds.play", lambda sounds, name: None)


@pytest.fixture
def loudspeaker(monkeypatch):
    """The system's speech-dispatcher, started anew with a file for its sound card."""
    if not shutil.which("speech-dispatcher"):
        pytest.skip("a real voice needs speech-dispatcher")
    with tempfile.TemporaryDirectory() as name:  # a socket's path must be short
        folder = Path(name)
        sound, socket = folder / "sound", folder / "socket"
        (folder / "speechd.conf").write_text('AudioOutputMethod "alsa"\nAddModule "espeak-ng" "sd_espeak-ng" ""\n')
        (folder / "alsa").write_text(f'pcm.default {{ type file slave.pcm {{ type null }} file "|cat >>{sound}" }}')
        monkeypatch.setenv("ALSA_CONFIG_PATH", str(folder / "alsa"))
        monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{socket}")
        places = ["-C", folder, "-L", folder, "-P", folder / "pid", "-c", "unix_socket", "-S", socket]
        with subprocess.Popen(["speech-dispatcher", "-s", "-t", "60", *places], stderr=subprocess.DEVNULL) as daemon:
            try:
                until(socket.exists)
                yield sound
            finally:
                daemon.terminate()


def hertz(sound):
    """The voice's pitch: the shift at which its loudest stretches are most like themselves."""
    raw = array("h", sound[: len(sound) // 2 * 2])
    samples = [sum(raw[at : at + 48]) for at in range(0, len(raw), 4)]  # blurred, so that vowels do not ring
    stretches = sorted((samples[at : at + 400] for at in range(0, len(samples) - 400, 400)), key=max)[-7:]

    def period(part):
        return max(range(25, 120), key=lambda shift: sum(map(mul, part, part[shift:])))

    return RATE / 4 / median(map(period, stretches))


def test_speech_dispatcher_reads_both_languages_and_each_goblin_sounds_different(loudspeaker, room):
    lord, ann, bob, screen = room
    recital, speaker = screen.model.recital, Voice.of(lord.context)
    lord.context.change(mute=False)
    lord.window.findChild(ReadAloud).trigger()
    assert set(until(lambda: speaker.languages)) == {"en", "ru"}
    recital.pace = 0.001  # so only the voice can turn a page

    def heard(player, *move, **details):
        before = loudspeaker.stat().st_size if loudspeaker.exists() else 0
        player.move(*move, **details)
        until(lambda: recital.read and loudspeaker.exists() and loudspeaker.stat().st_size > before + RATE)
        return loudspeaker.read_bytes()[before:]

    high = hertz(heard(ann, "tell", cards=ann.view.hand[:1], text="All along the lane"))
    ann.move("blame", bob)
    middle = hertz(heard(bob, "tell", cards=bob.view.hand[:1], text="All along the lane"))
    low = hertz(heard(lord, "remark", text="Мало мне налили"))
    assert high > 1.1 * middle and middle > 1.1 * low


def test_posts_are_read_aloud_only_when_asked_and_each_goblin_has_a_pitch(room, monkeypatch):
    monkeypatch.setattr(voice, "ENGINE", "mock")  # Qt's own, which speaks English and no Russian
    lord, ann, bob, screen = room
    recital, speaker, said = screen.model.recital, Voice.of(lord.context), []
    speaker._wanted.connect(lambda turn, *what: said.append(what) if what[0] else None)
    ann.move("tell", cards=ann.view.hand[:1], text="Unheard")
    recital.turn_the_page()
    assert speaker.languages is None
    lord.context.change(mute=False)
    lord.window.findChild(ReadAloud).trigger()
    assert until(lambda: speaker.languages) == ("en",)
    lord.dialog().close()
    recital.pace = 0.001  # so only the voice can turn a page
    ann.move("blame", bob, text="He did <it>")
    bob.move("tell", cards=bob.view.hand[:1], text="Never")
    lord.move("remark", text="Это по-русски")
    until(lambda: speech(screen) == "Это по-русски")
    assert [what[:2] for what in said] == [("He did  it ", "en"), ("Never", "en")]
    assert said[0][2] != said[1][2]

    recital.turn_the_page()
    bob.move("blame", ann, text="Rude words. " * 25)
    assert recital.speaks
    speaker._wanted.connect(lambda turn, *what: said.append(what))
    lord.ask(Hide(lord.state.last_line.n))
    assert not recital.speaks and not find_item(screen.table, "speech") and said[-1][0] == ""


def test_a_bot_is_shown_and_read_in_the_screens_language(party, monkeypatch):
    said = []
    monkeypatch.setattr(voice, "ENGINE", "mock")
    monkeypatch.setattr(Voice, "say", lambda voice, asker, words, language, pitch: said.append((words, language)))
    lord = party.host()
    screen = big_screen(lord)
    lord.context.change(mute=False, read_aloud=True)
    told = Told(by=lord.id, text=words("Это всё сыр"), versions={"en": words("It was the cheese")})
    lord.state.hear(News((Entry(lord.state.transcript.n + 1, 0, 1, (told,)),), live=True))
    assert said == [("It was the cheese", "en")]
    assert screen.model.shown["speaking"].html == "It was the cheese"


def test_with_no_voice_the_menu_says_so(party, monkeypatch):
    monkeypatch.setattr(voice, "ENGINE", "none")
    computer = party.computer("Ann")
    switch = computer.window.findChild(ReadAloud)
    assert not switch.isChecked()
    switch.trigger()
    until(lambda: not switch.isEnabled())
    assert not switch.isChecked() and "no voice" in switch.text()
    assert computer.dialog()


@pytest.mark.parametrize(("words", "language"), [("Это был Bob, Повелитель", "ru"), ("It was Хрящ, master", "en")])
def test_a_post_is_in_the_language_of_most_of_its_letters(words, language):
    assert language_of(words) == language
