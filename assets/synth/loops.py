"""Tools for sounds that repeat. Each treats its signal as a circle, so none makes a seam."""

from collections.abc import Iterable

import numpy as np

from dsp import RATE, Layer, Signal, band, chance, clock, normalised, struck


def looped(seconds: float, layers: Iterable[Layer]) -> Signal:
    """Like `mix`, but whatever runs over the end comes round to the start."""
    total = np.zeros(round(seconds * RATE))
    for start, gain, signal in layers:
        places = (round(start * RATE) + np.arange(len(signal))) % len(total)
        total[places] += gain * signal
    return total


def wave(seconds: float, cycles: int, phase: float = 0) -> Signal:
    time = clock(seconds)
    return np.asarray(np.sin(2 * np.pi * cycles * time / seconds + phase), dtype=np.float64)


def delayed(loop: Signal, seconds: float) -> Signal:
    return np.roll(loop, round(seconds * RATE))


def hall(loop: Signal, seconds: float, seed: str) -> Signal:
    """A large space's echo alone, without the rumble that would muddy a bass line."""
    white = chance("hall", seed).normal(size=len(clock(seconds)))
    room = struck(band(white, 180, 2500), 0.04)
    room /= np.sqrt(np.sum(room**2))
    return np.fft.irfft(np.fft.rfft(loop) * np.fft.rfft(room, len(loop)), len(loop))


def from_zero(loop: Signal) -> Signal:
    """Bends the loop, too slowly to hear, to start on zero, so the first play does not click."""
    bend = normalised(np.hanning(2 * round(0.05 * RATE) + 1))
    return loop - looped(len(loop) / RATE, [(-0.05, float(loop[0]), bend)])
