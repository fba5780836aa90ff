"""The bomb's signals and the mission's stings, all in or about A."""

from collections.abc import Sequence

from dsp import (
    Signal,
    burst,
    buzz,
    chime,
    clack,
    faded,
    glide,
    mix,
    normalised,
    reverberant,
    saturated,
    struck,
    swelled,
    thump,
    whoosh,
)


def _note(semitones: int) -> float:
    return float(220 * 2 ** (semitones / 12))


def _pad(seconds: float, notes: Sequence[int], sag: float = 1) -> Signal:
    """A chord of detuned saws, whose pitch ends at `sag` times where it began."""
    pitches = [_note(note) * detune for note in notes for detune in (0.996, 1.004)]
    voices = [(0.0, 1.0, buzz(glide(seconds, pitch, pitch * sag, bend=2), 7)) for pitch in pitches]
    return faded(normalised(mix(*voices)), 0.1, seconds * 0.8)


def arm_tick() -> Signal:
    return mix((0, 0.5, clack(2200, 0.03)), (0.002, 1, chime(0.14, _note(31))))


def bomb_armed() -> Signal:
    alerts = [
        (0.55 + 0.13 * index, 0.45, chime(0.3, _note(note)))
        for index, note in enumerate((24, 24, 36))
    ]
    arming = mix(
        (0, 0.9, clack(620, 0.2)),
        (0, 0.9, thump(0.3, 190, 55)),
        (0.05, 0.25, swelled(buzz(glide(0.55, 110, 880), 8), 0.85)),
        (0.55, 0.7, thump(0.6, 120, 50)),
        *alerts,
    )
    return reverberant(arming, 0.7, 0.3)


def fuse_beep() -> Signal:
    """Flat and dry, unlike the chimes, so that it reads as a countdown."""
    return faded(buzz(glide(0.11, _note(36), _note(36)), 3), 0.003, 0.025)


def checkpoint() -> Signal:
    notes = mix((0, 0.8, chime(0.7, _note(19))), (0.16, 1, chime(1.0, _note(24))))
    return reverberant(notes, 0.7, 0.3)


def spotted() -> Signal:
    """A stab of semitones and tritones."""
    pitches = [_note(note) for note in (0, 12, 13, 18, 24, 25)]
    brass = [(0.0, 1.0, buzz(glide(0.7, pitch * 0.96, pitch, bend=0.1), 9)) for pitch in pitches]
    sting = mix(
        (0, 1, struck(saturated(mix(*brass), 2), 0.003)),
        (0, 0.6, thump(0.3, 180, 55)),
        (0, 0.4, burst(0.12, 2000, 9000)),
        (0, 0.25, chime(0.6, _note(37))),
    )
    return reverberant(sting, 0.5, 0.3)


def won() -> Signal:
    climb = [
        (0.11 * index, 0.4, chime(1.3, _note(note)))
        for index, note in enumerate((7, 12, 16, 19, 24))
    ]
    sting = mix(
        *climb,
        (0, 0.15, swelled(whoosh(0.55, 700, 5000), 0.8)),
        (0.44, 0.7, thump(0.9, 130, 52)),
        (0.4, 0.6, _pad(2.0, (-12, -5, 4, 7, 14))),
    )
    return reverberant(sting, 1.2, 0.4)


def lost() -> Signal:
    fall = [(0.28 * index, 0.3, chime(1.1, _note(note))) for index, note in enumerate((12, 8, 6))]
    sting = mix(
        *fall,
        (0, 0.7, saturated(thump(1.0, 120, 36), 2)),
        (0, 0.4, burst(1.2, 60, 600, 0.004)),
        (0.05, 0.6, _pad(2.0, (-12, -9, -6, 0), sag=0.7)),
        (0.1, 0.2, struck(whoosh(1.6, 2200, 200), 0.05)),
    )
    return reverberant(sting, 1.2, 0.4)
