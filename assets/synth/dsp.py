"""Sources, envelopes and filters. Times are in seconds and pitches in hertz."""

import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 44_100

Signal = NDArray[np.float64]
# A start time, a gain and a signal.
Layer = tuple[float, float, Signal]

# The overtones of a free bar and of a thin plate, as multiples of the lowest.
BAR = (1.0, 2.76, 5.4, 8.93)
PLATE = (1.0, 1.59, 2.14, 2.65, 3.16, 4.06, 5.13, 6.4)


def clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def chance(*seed: object) -> np.random.Generator:
    """A generator seeded by its arguments alone, so that no sound's noise depends on another's."""
    return np.random.default_rng(zlib.crc32(repr(seed).encode()))


def normalised(signal: Signal) -> Signal:
    return signal / float(np.abs(signal).max())


def faded(signal: Signal, fade_in: float, fade_out: float, rate: int = RATE) -> Signal:
    time = np.arange(len(signal)) / rate
    ramp = np.minimum(np.minimum(time / fade_in, time[::-1] / fade_out), 1)
    return np.asarray(signal * np.sin(ramp * np.pi / 2) ** 2, dtype=np.float64)


def struck(signal: Signal, attack: float = 0.0005) -> Signal:
    """Dies away by 60 dB over the signal's length."""
    return faded(signal * np.exp(np.linspace(0, -6.9, len(signal))), attack, 0.003)


def swelled(signal: Signal, peak_at: float = 0.4) -> Signal:
    seconds = len(signal) / RATE
    return faded(signal, seconds * peak_at, seconds * (1 - peak_at))


def band(signal: Signal, low: float, high: float) -> Signal:
    """A 12 dB per octave band pass. It is circular, so a loop stays a loop."""
    pitch = np.maximum(np.fft.rfftfreq(len(signal), 1 / RATE), 1e-3)
    gain = 1 / np.sqrt((1 + (low / pitch) ** 4) * (1 + (pitch / high) ** 4))
    return np.fft.irfft(np.fft.rfft(signal) * gain, len(signal))


def resampled(signal: Signal, old_rate: int, new_rate: int) -> Signal:
    """Drops whatever is too high for the new rate, so that nothing aliases."""
    length = round(len(signal) * new_rate / old_rate)
    return np.fft.irfft(np.fft.rfft(signal), length) * (length / len(signal))


def noise(seconds: float, low: float, high: float) -> Signal:
    white = chance(seconds, low, high).normal(size=len(clock(seconds)))
    return normalised(band(white, low, high))


def burst(seconds: float, low: float, high: float, attack: float = 0.0005) -> Signal:
    return normalised(struck(noise(seconds, low, high), attack))


def glide(seconds: float, start: float, end: float, bend: float = 1) -> Signal:
    """The phase of a sliding pitch. A `bend` under 1 does most of the slide early."""
    pitch = start * (end / start) ** ((clock(seconds) / seconds) ** bend)
    return np.asarray(np.cumsum(pitch) * 2 * np.pi / RATE, dtype=np.float64)


def thump(seconds: float, start: float, end: float) -> Signal:
    return struck(np.sin(glide(seconds, start, end, bend=0.4)), 0.0015)


def buzz(phase: Signal, harmonics: int) -> Signal:
    """A saw wave of few enough harmonics not to alias."""
    waves = [np.sin(phase * order) / order for order in range(1, harmonics + 1)]
    return normalised(np.sum(waves, axis=0))


def whoosh(seconds: float, start: float, end: float, width: float = 0.35) -> Signal:
    """A band of noise whose centre slides."""
    wander = noise(seconds, 1, min(start, end) * width)
    air = noise(seconds, min(start, end), max(start, end))
    return normalised(wander * np.sin(glide(seconds, start, end)) + 0.3 * air)


def mix(*layers: Layer) -> Signal:
    total = np.zeros(max(round(start * RATE) + len(signal) for start, _, signal in layers))
    for start, gain, signal in layers:
        first = round(start * RATE)
        total[first : first + len(signal)] += gain * signal
    return total


def ring(seconds: float, pitch: float, overtones: Sequence[float] = PLATE) -> Signal:
    """A struck body, whose higher modes are weaker and die sooner."""
    random = chance(seconds, pitch)
    modes = [
        (
            0.0,
            random.uniform(0.6, 1) / ratio**0.6,
            struck(np.sin(2 * np.pi * pitch * ratio * clock(seconds / ratio**0.5))),
        )
        for ratio in overtones
        if pitch * ratio < 16_000
    ]
    return normalised(mix(*modes))


def clack(pitch: float, seconds: float = 0.06) -> Signal:
    """Small metal parts meeting."""
    return normalised(mix((0, 1, burst(0.018, pitch, pitch * 4)), (0, 0.7, ring(seconds, pitch))))


def chime(seconds: float, pitch: float) -> Signal:
    """A bell-like note, bright at first, doubled slightly sharp so that it shimmers."""
    phase = 2 * np.pi * pitch * clock(seconds)
    brightness = 1.6 * np.exp(-clock(seconds) * 14)
    note = np.sin(phase + brightness * np.sin(2 * phase)) + 0.4 * np.sin(phase * 1.004)
    return normalised(struck(note, 0.003))


def saturated(signal: Signal, drive: float) -> Signal:
    return normalised(np.tanh(normalised(signal) * drive))


def reverberant(signal: Signal, seconds: float, wet: float) -> Signal:
    """Adds a room's tail, which darkens as it dies."""
    room = mix(
        (0.012, 1, burst(seconds, 120, 1500, 0.01)),
        (0.008, 0.6, burst(seconds / 2, 1500, 6000, 0.005)),
    )
    room /= np.sqrt(np.sum(room**2))
    length = len(signal) + len(room)
    tail = np.fft.irfft(np.fft.rfft(signal, length) * np.fft.rfft(room, length), length)
    return mix((0, 1, signal), (0, wet, tail))
