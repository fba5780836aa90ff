"""The music's notes: sixteen bars in A minor, the key of the stings. Times are in beats."""

from typing import NamedTuple

BEAT_SECONDS = 60 / 96
BARS = 16
SECONDS = BARS * 4 * BEAT_SECONDS


class Chord(NamedTuple):
    bars: int
    bass: str
    voices: tuple[str, ...]


class Note(NamedTuple):
    start: float
    beats: float
    name: str


# The first half comes to rest on E minor. The second goes by way of B flat to E major, whose
# G sharp leads back to the top.
PROGRESSION = (
    Chord(1, "A2", ("E3", "A3", "C4", "E4")),
    Chord(1, "A2", ("E3", "A3", "B3", "E4")),
    Chord(2, "F2", ("C3", "A3", "C4", "E4")),
    Chord(2, "D2", ("F3", "A3", "C4", "D4")),
    Chord(1, "E2", ("E3", "A3", "B3", "E4")),
    Chord(1, "E2", ("E3", "G3", "B3", "E4")),
    Chord(1, "A2", ("E3", "A3", "C4", "E4")),
    Chord(1, "G2", ("E3", "G3", "C4", "E4")),
    Chord(2, "F2", ("C3", "A3", "C4", "E4")),
    Chord(1, "D2", ("F3", "A3", "D4", "F4")),
    Chord(1, "Bb2", ("F3", "Bb3", "D4", "F4")),
    Chord(1, "E2", ("E3", "A3", "B3", "E4")),
    Chord(1, "E2", ("E3", "G#3", "B3", "E4")),
)
CHORD_OF_BAR = tuple(chord for chord in PROGRESSION for _ in range(chord.bars))


def _phrase(bar: int, names: str) -> list[Note]:
    """The motif is a leap, a turn and a long note; two notes answer it, and then it rests."""
    rhythm = ((0, 1.5), (1.5, 1.5), (3, 0.5), (3.5, 0.5), (4, 3), (8, 1.5), (9.5, 3.5))
    return [
        Note(4 * bar + start, beats, name)
        for (start, beats), name in zip(rhythm, names.split(), strict=True)
    ]


# It stays under 1 kHz, where it does not hide speech or steps.
MELODY = (
    *_phrase(0, "A4 E5 D5 C5 B4 C5 A4"),
    *_phrase(4, "D4 A4 G4 F4 A4 B4 E4"),
    *_phrase(8, "A4 E5 D5 E5 G5 E5 C5"),
    *_phrase(12, "A4 F5 E5 D5 D5 E5 B4"),
    Note(62, 1.5, "G#4"),
)


def pitch(name: str) -> float:
    """In hertz, of a name such as "G#3"."""
    semitones = "C.D.EF.G.A.B".index(name[0]) + name.count("#") - name.count("b")
    return float(440 * 2 ** (int(name[-1]) - 4 + (semitones - 9) / 12))
