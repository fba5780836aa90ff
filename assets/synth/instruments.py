"""The music's voices and drums, one note at a time. Cached, because notes recur."""

from functools import cache

import numpy as np

from dsp import (
    Signal,
    band,
    burst,
    chance,
    clock,
    faded,
    mix,
    noise,
    normalised,
    ring,
    saturated,
    struck,
    swelled,
    thump,
)


def _saw(phase: Signal, pitch: float, cutoff: Signal, stride: int = 1) -> Signal:
    """A saw through a moving low pass, built from harmonics so that it cannot alias.

    A `stride` of 2 keeps the odd harmonics, which makes a square wave.
    """
    total = np.zeros(len(phase))
    for order in range(1, int(5 * cutoff.max() / pitch) + 1, stride):
        total += np.sin(order * phase) / order / np.sqrt(1 + (order * pitch / cutoff) ** 6)
    return total


def _phase(seconds: float, pitch: float) -> Signal:
    return 2 * np.pi * pitch * clock(seconds)


@cache
def pad(seconds: float, pitch: float, side: int) -> Signal:
    """Opens and closes like a breath. Each side is detuned its own way, which makes it wide."""
    random = chance("pad", pitch, side)
    cutoff = 300 + 330 * swelled(np.ones(len(clock(seconds))), 0.45)
    voices = [
        gain * _saw(_phase(seconds, pitch * detune) + random.uniform(0, 2 * np.pi), pitch, cutoff)
        for gain, detune in ((1, 1.0), (0.45, 1 + (2 * side - 1) * random.uniform(0.003, 0.006)))
    ]
    return faded(np.sum(voices, axis=0), 0.9, 0.9)


@cache
def pedal(seconds: float, pitch: float) -> Signal:
    phase = _phase(seconds, pitch)
    return faded(np.sin(phase) + 0.3 * np.sin(2 * phase), 0.7, 0.9)


@cache
def bell(seconds: float, pitch: float) -> Signal:
    """Soft and nearly pure, so that it is not taken for one of the game's chimes."""
    time, phase = clock(seconds), _phase(seconds, pitch)
    tone = np.sin(phase + 0.7 * np.exp(-3 * time) * np.sin(phase)) + 0.2 * np.sin(phase * 1.003)
    return faded(tone * np.exp(-1.1 * time), 0.02, 0.3)


@cache
def pluck(seconds: float, pitch: float, brightness: float, stride: int = 1) -> Signal:
    time = clock(seconds)
    cutoff = 1.5 * pitch + brightness * np.exp(-14 * time)
    tone = _saw(_phase(seconds, pitch), pitch, cutoff, stride)
    return faded(normalised(tone) * np.exp(-2 * time / seconds), 0.004, seconds / 4)


@cache
def growl(seconds: float, pitch: float) -> Signal:
    """An overdriven bass, whose harmonics carry the note on small headphones."""
    phase = _phase(seconds, pitch)
    tone = _saw(phase, pitch, 350 + 700 * np.exp(-16 * clock(seconds)))
    return faded(band(saturated(tone + 0.4 * np.sin(3 * phase), 2.5), 45, 900), 0.004, 0.03)


@cache
def horn(seconds: float, pitch: float, side: int) -> Signal:
    """Saws in octaves, with a vibrato that grows as the note is held."""
    time = clock(seconds)
    vibrato = 0.004 * pitch / 5 * np.minimum(time, 1) * np.sin(2 * np.pi * 5 * time)
    phase = _phase(seconds, pitch) + vibrato
    cutoff = 750 + 550 * (1 - np.exp(-30 * time)) * np.exp(-1.5 * time)
    upper = _saw(phase, pitch, cutoff) + 0.4 * _saw(phase * (0.996 + 0.008 * side), pitch, cutoff)
    return faded(normalised(upper + _saw(phase / 2, pitch / 2, cutoff)), 0.025, 0.12)


@cache
def tick(seconds: float) -> Signal:
    """Above the band that speech and steps need."""
    return normalised(faded(band(burst(seconds, 7000, 11_000, 0.001), 6000, 13_000), 0.001, 0.003))


@cache
def kick() -> Signal:
    return saturated(mix((0, 1, thump(0.32, 210, 42)), (0, 0.25, burst(0.025, 200, 900))), 2)


@cache
def snare() -> Signal:
    """A struck sheet of steel, with a gap between its body and its hiss."""
    hit = mix(
        (0, 0.9, thump(0.2, 270, 165)),
        (0, 1, burst(0.26, 250, 900)),
        (0, 0.3, ring(0.25, 330)),
    )
    return mix((0, 1, saturated(hit, 2)), (0, 0.55, burst(0.24, 5000, 9000)))


@cache
def tom(pitch: float) -> Signal:
    skin = mix((0, 1, thump(0.4, pitch * 1.6, pitch * 0.9)), (0, 0.4, burst(0.08, 200, 900)))
    return saturated(skin, 1.8)


def crash(side: int) -> Signal:
    return struck(noise(2.4, 5500 + 100 * side, 10_000), 0.004)
