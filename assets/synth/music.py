"""Arranges the score as three stereo loops of one length, which the game plays in layers."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import numpy as np

import instruments
from dsp import RATE, Layer, Signal, band, mix, resampled
from flac import write_at_level
from loops import delayed, from_zero, hall, looped
from score import BARS, BEAT_SECONDS, CHORD_OF_BAR, MELODY, PROGRESSION, SECONDS, pitch

MUSIC_RATE = 32_000
LEFT, RIGHT = 0, 1
STEP_SECONDS = BEAT_SECONDS / 4
# A bar is sixteen steps, each an accent, a hit, a ghost of one or a rest.
ACCENTS = {"X": 1.0, "x": 0.65, "-": 0.35}


def _hits(bar: int, pattern: str) -> Iterator[tuple[int, float, float]]:
    """The step, start and gain of each hit."""
    for step, mark in enumerate(pattern):
        if mark in ACCENTS:
            yield step, (16 * bar + step) * STEP_SECONDS, ACCENTS[mark]


def _track(layers: Iterable[Layer]) -> Signal:
    return looped(SECONDS, layers)


def _pan(side: int, towards: int) -> float:
    return 1 if side == towards else 0.5


def _echo(track: Signal, side: int) -> Signal:
    """Dotted eighths, to the left and then to the right."""
    repeat = band(delayed(track, 3 * STEP_SECONDS * (1 + side)), 200, 900)
    return repeat if side == LEFT else 0.75 * repeat


def _chords(side: int) -> Iterator[Layer]:
    start = 0.0
    for chord in PROGRESSION:
        seconds = chord.bars * 4 * BEAT_SECONDS
        # Early and long, so that each chord crosses into the next at the bar line.
        early, held = start - 0.3, seconds + 0.7
        yield early, 0.9, instruments.pedal(held, pitch(chord.bass))
        for voice in chord.voices:
            yield early, 0.45, instruments.pad(held, pitch(voice), side)
        start += seconds


def calm(side: int) -> Signal:
    motif = _track(
        (start * BEAT_SECONDS, 1, instruments.bell(beats * BEAT_SECONDS + 0.25, pitch(name)))
        for start, beats, name in MELODY
    )
    dry = 0.55 * _track(_chords(side)) + motif + 0.2 * _echo(motif, side)
    return mix((0, 1, dry), (0, 0.25, hall(dry, 2.6, f"calm {side}")))


def _pulse() -> Iterator[Layer]:
    for bar, chord in enumerate(CHORD_OF_BAR):
        for _, start, gain in _hits(bar, "X.x.x.X.x.x.X.xx" if bar % 2 else "X.x.x.X.x.x.X.x."):
            yield start, gain, instruments.pluck(0.26, pitch(chord.bass), 600 * gain)


def _arpeggio(side: int) -> Iterator[Layer]:
    """It has gaps in the first half, and brightens towards the end of each."""
    order = (0, 2, 1, 2, 3, 1, 3, 2)
    for bar, chord in enumerate(CHORD_OF_BAR):
        pattern = "X.-x.-x.X.-x.-x." if bar < BARS // 2 else "X--x--x-X--x--xx"
        for step, start, gain in _hits(bar, pattern):
            note = 2 * pitch(chord.voices[order[step % 8]])
            tone = instruments.pluck(0.17, note, 100 + 80 * (bar % 8), stride=2)
            yield start, gain * _pan(side, step % 2), tone


def _ticking(side: int) -> Iterator[Layer]:
    for bar in range(BARS):
        for step, start, gain in _hits(bar, "X.x.X.x.X-x-X-xx" if bar % 4 == 3 else "X.x." * 4):
            yield start, gain * _pan(side, step // 2 % 2), instruments.tick(0.04)


def tense(side: int) -> Signal:
    arpeggio = _track(_arpeggio(side))
    space = 0.25 * _echo(arpeggio, side) + 0.25 * hall(arpeggio, 1.4, f"tense {side}")
    return _track(_pulse()) + 0.55 * (arpeggio + space) + 0.6 * _track(_ticking(side))


def _kicks() -> Iterator[Layer]:
    for bar in range(BARS):
        pattern = "X.....X.X..x..x." if bar < BARS // 2 else "X...X...X...X..x"
        for _, start, gain in _hits(bar, pattern):
            yield start, gain, instruments.kick()


def _kit(side: int) -> Iterator[Layer]:
    """Every fourth bar ends in a fill, and every eighth in a longer one."""
    fills = {3: ".............xxX", 7: "........x.xxXxXX"}
    for bar in range(BARS):
        fill = fills.get(bar % 8, "")
        for _, start, gain in _hits(bar, "....X..-...." if fill else "....X..-....X..-"):
            yield start, 0.85 * gain, instruments.snare()
        for step, start, gain in _hits(bar, fill):
            drum = instruments.tom(pitch("E3" if step < 12 else "B2" if step < 14 else "E2") * 1.5)
            yield start, 0.7 * gain * _pan(side, step // 2 % 2), drum
        for step, start, gain in _hits(bar, "--X-" * 4):
            hat = instruments.tick(0.18 if step % 4 == 2 else 0.06)
            yield start, 0.3 * gain * _pan(side, RIGHT), hat
        if bar % 4 == 0:
            yield 16 * bar * STEP_SECONDS, 0.3, instruments.crash(side)


def _riff() -> Iterator[Layer]:
    """An octave under the pulse, with leaps up to it only where the pulse rests."""
    for bar, chord in enumerate(CHORD_OF_BAR):
        for step, start, gain in _hits(bar, "x.XXx.XXx.XXxXxX"):
            note = pitch(chord.bass) * (1 if step % 2 else 0.5)
            yield start, gain, instruments.growl(0.145, note)


def combat(side: int) -> Signal:
    motif = _track(
        (start * BEAT_SECONDS, 1, instruments.horn(beats * BEAT_SECONDS + 0.04, pitch(name), side))
        for start, beats, name in MELODY
    )
    upper = 0.6 * (motif + 0.2 * _echo(motif, side)) + _track(_kit(side))
    room = 0.22 * hall(upper, 1.5, f"combat {side}")
    whole = 0.85 * _track(_kicks()) + 0.42 * _track(_riff()) + upper + room
    # Rounding the drums' peaks leaves the headroom to the guns.
    return np.asarray(np.tanh(0.7 * whole), dtype=np.float64)


# Each stem's RMS in dBFS, for playing them at the same gain as the effects.
STEMS: dict[str, tuple[Callable[[int], Signal], float]] = {
    "music_calm": (calm, -32),
    "music_tense": (tense, -30.3),
    "music_combat": (combat, -24.7),
}


def build(folder: Path) -> None:
    for name, (arrange, level) in STEMS.items():
        sides = [from_zero(band(arrange(side), 30, 12_000)) for side in (LEFT, RIGHT)]
        stereo = np.column_stack([resampled(side, RATE, MUSIC_RATE) for side in sides])
        write_at_level(folder / f"{name}.flac", stereo, level, MUSIC_RATE)
