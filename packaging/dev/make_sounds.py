"""Synthesise the table's sounds into resources/sounds.

python packaging/dev/make_sounds.py
"""

import array
import math
import random
import wave
from collections.abc import Sequence
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[2] / "resources" / "sounds"
RATE = 22050
RELEASE = 0.04  # seconds; a note cut off without a fade clicks

Sound = list[float]
Timbre = Sequence[tuple[float, float]]  # (multiple of the pitch, strength) of each partial

BELL: Timbre = ((1, 1), (2, 0.35), (3, 0.12), (4.2, 0.05))
WOOD: Timbre = ((1, 1), (2.4, 0.35), (3.9, 0.12))
HARP: Timbre = ((1, 1), (2, 0.45), (3, 0.2), (4, 0.08))
HORN: Timbre = ((1, 1), (2, 0.8), (3, 0.6), (4, 0.35), (5, 0.2), (6, 0.1))
WHISTLE: Timbre = ((1, 1), (2, 0.08))

SEMITONES = {"C": 0, "D": 2, "Eb": 3, "E": 4, "F": 5, "G": 7, "Ab": 8, "A": 9, "Bb": 10, "B": 11}


def hertz(name: str) -> float:
    return 440 * math.pow(2, int(name[-1]) - 4 + (SEMITONES[name[:-1]] - 9) / 12)


def faded(sound: Sound, attack: float) -> Sound:
    last = len(sound) - 1
    return [value * min(1, i / RATE / attack, (last - i) / RATE / RELEASE) for i, value in enumerate(sound)]


def note(
    name: str, seconds: float, timbre: Timbre, *, attack: float = 0.005, decay: float = 5, slide: float = 0
) -> Sound:
    """One note, which glides by `slide` semitones and loses its high partials first."""
    count = round(seconds * RATE)
    step = math.tau * hertz(name) / RATE
    phase = 0.0
    sound = []
    for i in range(count):
        age = i / count
        phase += step * math.pow(2, slide * age / 12)
        sound.append(
            sum(
                strength * math.sin(phase * multiple) * math.exp(-decay * age * math.sqrt(multiple))
                for multiple, strength in timbre
            )
        )
    return faded(sound, attack)


def swish(seconds: float, brightness: float) -> Sound:
    """Muffled noise that swells and dies away; `brightness` runs from 0 to 1."""
    noise = random.Random(0)
    count = round(seconds * RATE)
    rough = smooth = 0.0
    sound = []
    for i in range(count):
        rough += brightness * (2 * noise.random() - 1 - rough)
        smooth += brightness * (rough - smooth)
        sound.append(smooth * math.sin(math.pi * i / count) ** 2 / math.sqrt(brightness))
    return sound


def mix(*parts: tuple[float, float, Sound]) -> Sound:
    """Add up parts given as (start in seconds, volume, sound)."""
    total = [0.0] * max(round(start * RATE) + len(sound) for start, _, sound in parts)
    for start, volume, sound in parts:
        for i, value in enumerate(sound, round(start * RATE)):
            total[i] += volume * value
    return total


def arpeggio(names: str, gap: float, seconds: float, timbre: Timbre) -> Sound:
    return mix(*((i * gap, 1, note(name, seconds, timbre)) for i, name in enumerate(names.split())))


def brass(names: str, seconds: float) -> Sound:
    return mix(*((0, 1, note(name, seconds, HORN, attack=0.04, decay=2.5)) for name in names.split()))


def drum() -> Sound:
    return note("D3", 0.35, WOOD, slide=-12)


def drum_roll(seconds: float) -> Sound:
    tap = mix((0, 1, swish(0.05, 0.7)), (0, 0.5, note("A3", 0.05, WOOD)))
    count = round(seconds / 0.055)
    return mix(*((i * 0.055, (0.25 + 0.75 * i / count) * (1 - i % 2 * 0.2), tap) for i in range(count)))


def clapping(seconds: float) -> Sound:
    chance = random.Random(1)
    starts = sorted(chance.random() * seconds for _ in range(round(22 * seconds)))
    return mix(*((start, 1.1 - start / seconds, swish(0.022, chance.uniform(0.45, 0.95))) for start in starts))


def compose() -> dict[str, tuple[float, Sound]]:
    """Each sound with its peak level: the more often one is heard, the quieter it is."""
    bounces = ((0, "A4"), (0.12, "D5"), (0.22, "B4"), (0.3, "E5"), (0.36, "C5"), (0.41, "D5"))
    return {
        "roll": (
            0.3,
            mix(*((start, 1 - 1.5 * start, note(name, 0.07, WOOD, attack=0.002)) for start, name in bounces)),
        ),
        "card": (0.22, mix((0, 1, swish(0.14, 0.4)), (0.1, 0.7, note("G3", 0.08, WOOD)))),
        "blame": (0.3, mix((0, 0.6, note("D4", 0.16, WHISTLE, decay=1, slide=12)), (0.15, 1, note("G5", 0.22, WOOD)))),
        "interrupt": (0.36, mix((0, 1, brass("G4", 0.11)), (0.12, 1, brass("G4", 0.11)), (0.24, 1, brass("C5", 0.35)))),
        "glare-1": (0.34, mix((0, 1, brass("D3 A3", 0.7)), (0, 1, drum()))),
        "glare-2": (0.42, mix((0, 1, brass("F3 C4", 0.28)), (0.27, 1, brass("D3 Ab3", 0.8)), (0.27, 1.5, drum()))),
        "glare-3": (
            0.5,
            mix(
                (0, 1, brass("F3 Ab3", 0.25)),
                (0.24, 1, brass("E3 G3", 0.25)),
                (0.48, 1, brass("D2 D3 Ab3 B3", 0.95)),
                (0.48, 2, drum()),
                (0.4, 1.5, swish(1, 0.05)),
            ),
        ),
        "silence": (0.34, arpeggio("E3 E3", 0.2, 0.2, WOOD)),  # two knocks of a gavel
        "plea": (0.3, mix((0, 1, arpeggio("A4 C5 F5", 0.17, 0.5, HARP)), (0.56, 1, note("E5", 0.7, HARP, slide=-0.5)))),
        "pardon": (0.38, arpeggio("C5 E5 G5 C6 E6", 0.09, 0.95, BELL)),
        "execute": (
            0.45,
            mix(
                (0, 0.8, note("A3", 0.1, WOOD)),
                (0.1, 0.4, note("C6", 0.75, WHISTLE, attack=0.05, decay=1, slide=-22)),
                (0.95, 1, drum()),
            ),
        ),
        "applause": (0.2, clapping(0.8)),
        "draw": (0.36, mix((0, 1, drum_roll(3.2)), (3.2, 2.2, drum()))),
        "patience": (
            0.5,
            mix(
                (0, 1, arpeggio("A4 E4 A4 E4", 0.16, 0.06, WOOD)),
                (0.64, 1, brass("D2 A2 Eb3", 1.1)),
                (0.64, 2, drum()),
                (0.55, 2, swish(1.3, 0.03)),
            ),
        ),
        "frown": (0.22, note("G2", 0.3, HORN, attack=0.03, decay=2, slide=-3)),
        "ring": (0.36, arpeggio(" ".join(["E6 G6"] * 7), 0.06, 0.3, BELL)),
        "awards": (
            0.42,
            mix(
                *((0.13 * i, 1, brass("G3 G4", 0.11)) for i in range(3)),
                (0.39, 1, brass("C4 E4 G4 C5", 1.1)),
                (0.6, 1.5, clapping(1.4)),
            ),
        ),
        "turn": (0.3, arpeggio("G5 C6", 0.14, 0.8, BELL)),
    }


def write(path: Path, peak: float, sound: Sound) -> None:
    gain = peak * 32767 / max(map(abs, sound))
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(array.array("h", (round(value * gain) for value in sound)))


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, (peak, sound) in compose().items():
        write(FOLDER / f"{name}.wav", peak, sound)


if __name__ == "__main__":
    main()
