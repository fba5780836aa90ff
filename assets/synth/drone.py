"""The player's drone: its voice, its rotors and its tools."""

import numpy as np

from dsp import (
    BAR,
    Signal,
    band,
    burst,
    buzz,
    chance,
    chime,
    clack,
    clock,
    faded,
    glide,
    mix,
    noise,
    reverberant,
    ring,
    saturated,
    struck,
    swelled,
    thump,
    whoosh,
)

ROTOR_PITCH = 200


def _chirp(seconds: float, start: float, end: float) -> Signal:
    """A rounded whistle, unlike the building's buzzing beeps."""
    phase = glide(seconds, start, end, bend=0.5) + 0.5 * np.sin(glide(seconds, 28, 28))
    return faded(np.sin(phase) + 0.18 * np.sin(2 * phase), 0.006, seconds / 2)


def _rotors(seconds: float, start: float, end: float) -> Signal:
    return band(buzz(glide(seconds, start, end), 10), 120, 1500)


def _field(seconds: float, start: float, end: float) -> Signal:
    phase = glide(seconds, start, end, bend=0.6)
    hum: Signal = buzz(phase, 6) + 0.6 * buzz(phase * 1.012, 6) + 0.4 * np.sin(phase * 6)
    return hum


def _cut(signal: Signal, seconds: float) -> Signal:
    return faded(signal[: len(clock(seconds))], 0.0005, seconds / 8)


def accept() -> Signal:
    notes = mix((0, 0.8, _chirp(0.08, 880, 1175)), (0.09, 1, _chirp(0.14, 1320, 1760)))
    return reverberant(notes, 0.2, 0.1)


def refuse() -> Signal:
    notes = mix((0, 1, _chirp(0.1, 990, 830)), (0.11, 0.9, _chirp(0.24, 780, 440)))
    return reverberant(notes, 0.2, 0.1)


def whirr() -> Signal:
    """Partly air, so that overlapping copies cannot cancel out whatever their spacing."""
    blades = _rotors(0.8, ROTOR_PITCH, ROTOR_PITCH) + 0.7 * _rotors(0.8, 235, 235)
    air = noise(0.8, 350, 1900) * (1 + 0.3 * np.sin(glide(0.8, 50, 50)))
    whirring: Signal = np.sqrt(swelled(np.ones_like(air), 0.5)) * (0.3 * blades + air)
    return whirring


def supply() -> Signal:
    passes = _rotors(0.6, 320, 760) * (1 + 0.8 * np.sin(glide(0.6, 14, 34)))
    welds = [(0.04 + 0.065 * step, 0.3, clack(1700 + 210 * step, 0.03)) for step in range(8)]
    making = mix(
        (0, 0.35, faded(passes, 0.05, 0.08)),
        (0, 0.15, swelled(whoosh(0.6, 2200, 6000), 0.8)),
        *welds,
        (0.58, 0.6, clack(900, 0.08)),
        (0.59, 0.8, chime(0.3, 1760)),
    )
    return _cut(making, 0.8)


def hack_tick() -> Signal:
    pitches = chance("hack").choice([1175, 1480, 1760, 2349, 2637, 2960], 10)
    bits = [
        (
            0.03 * index,
            1 - 0.2 * (index % 3),
            faded(buzz(glide(0.022, each, each), 3), 0.002, 0.006),
        )
        for index, each in enumerate(pitches)
    ]
    return mix(*bits, (0, 0.1, swelled(noise(0.3, 3000, 7000))))


def hack_done() -> Signal:
    run = [(0.06 * step, 0.6, _chirp(0.06, each, each)) for step, each in enumerate((1175, 1480))]
    chord = [(0.13, 0.7, chime(0.5, pitch)) for pitch in (1760, 2349)]
    return reverberant(mix(*run, *chord), 0.35, 0.18)


def barrier_up() -> Signal:
    raising = mix(
        (0, 0.8, thump(0.3, 160, 60)),
        (0, 0.45, swelled(_field(0.7, 70, 196))),
        (0, 0.3, swelled(whoosh(0.4, 500, 4200), 0.75)),
        (0.28, 0.35, chime(0.6, 1175)),
    )
    return reverberant(raising, 0.5, 0.25)


def barrier_down() -> Signal:
    flicker = 1 + 0.6 * np.sin(glide(0.65, 34, 9))
    falling = mix(
        (0, 0.5, faded(_field(0.65, 196, 52) * flicker, 0.015, 0.5)),
        (0, 0.4, swelled(whoosh(0.45, 3600, 400), 0.1)),
    )
    return reverberant(falling, 0.4, 0.2)


def barrier_hit() -> Signal:
    hit = mix(
        (0, 0.8, burst(0.05, 1800, 9000)),
        (0, 1, thump(0.2, 420, 90)),
        (0, 0.6, struck(_field(0.45, 330, 196))),
        (0, 0.5, ring(0.4, 1175, BAR)),
    )
    return reverberant(saturated(hit, 1.6), 0.35, 0.2)


def sonar() -> Signal:
    ping = struck(np.sin(glide(1.5, 1245, 1175, bend=0.15)), 0.004)
    echoes = [(0.31 * index, 0.3**index, ping) for index in range(3)]
    return _cut(reverberant(mix(*echoes, (0, 0.4, thump(0.3, 200, 80))), 1.2, 0.35), 1.5)


def mirror() -> Signal:
    petals = [(0.03 + 0.045 * petal, 0.5, clack(1400 + 170 * petal, 0.05)) for petal in range(6)]
    unfolding = mix(
        (0, 0.3, swelled(_rotors(0.32, 380, 700))),
        *petals,
        (0.32, 0.8, clack(1000, 0.07)),
        (0.32, 0.6, ring(0.6, 2349, BAR)),
    )
    return reverberant(unfolding, 0.3, 0.18)


def down() -> Signal:
    sparks = noise(0.5, 2000, 9000) * np.maximum(noise(0.5, 20, 110), 0)
    zap = mix((0, 1, burst(0.05, 900, 9000)), (0, 0.8, struck(buzz(glide(0.2, 2400, 180), 6))))
    stalling = _rotors(1.3, ROTOR_PITCH * 2, 40) * (1 + 0.6 * np.sin(glide(1.3, 30, 5)))
    dying = mix(
        (0, 1, saturated(zap, 2.5)),
        (0.02, 0.9, struck(sparks)),
        (0.05, 0.4, faded(stalling, 0.03, 0.9)),
        (0.16, 0.25, _chirp(0.5, 1320, 260)),
    )
    return reverberant(dying, 0.35, 0.18)


def up() -> Signal:
    notes = [
        (0.5 + 0.1 * step, 0.8, _chirp(0.09 + 0.04 * step, pitch * 0.85, pitch))
        for step, pitch in enumerate((880, 1175, 1760))
    ]
    spinning = faded(_rotors(0.95, 60, ROTOR_PITCH * 1.5), 0.3, 0.35)
    return reverberant(mix((0, 0.5, clack(1300)), (0.03, 0.6, spinning), *notes), 0.25, 0.12)


def mark() -> Signal:
    return mix((0, 0.7, _chirp(0.04, 1480, 1976)), (0.03, 1, chime(0.13, 1976)))
