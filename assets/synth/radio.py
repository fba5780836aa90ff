"""The helmet radio that the guards speak through."""

import numpy as np

from dsp import (
    RATE,
    Signal,
    band,
    burst,
    clock,
    faded,
    glide,
    mix,
    noise,
    normalised,
    saturated,
    struck,
)

LOW, HIGH = 220, 4800
# Keeps the opening click from masking the first consonant.
LEAD_IN = 0.06


def _helmet(speech: Signal, drive: float) -> Signal:
    """The ring and the comb are shallow, because deeper ones blur the formants."""
    time = clock(len(speech) / RATE)
    # espeak-ng's consonants are weak, and they carry the words.
    bright = band(speech, LOW, HIGH) + 1.2 * band(speech, 2000, HIGH)
    ringing = bright * (1 + 0.18 * np.sin(2 * np.pi * 47 * time))
    hollow = mix((0, 1, ringing), (0.0034, 0.22, ringing))
    return normalised(band(saturated(hollow, drive), LOW, HIGH))


def _squelch(seconds: float, pitch: float) -> Signal:
    tick = struck(np.sin(glide(0.02, pitch, pitch * 0.8)))
    return normalised(mix((0, 0.7, tick), (0, 1, burst(seconds, 1000, 3800))))


def _failing(seconds: float) -> Signal:
    """Static that breaks up over a falling tone."""
    dropouts = 0.5 + 0.5 * np.tanh(12 * noise(seconds, 8, 35))
    carrier = noise(seconds, 600, 3600) + 0.35 * np.sin(glide(seconds, 1700, 260))
    return faded(carrier * dropouts, 0.005, seconds * 0.6)


def transmitted(speech: Signal, drive: float, level: float, dying: bool) -> Signal:
    """One whole call, whose words have an RMS level of `level` dBFS."""
    words = _helmet(speech, drive)
    if dying:
        words = faded(words[: round(len(words) * 0.85)], 0.002, 0.006)
    words *= 10 ** (level / 20) / np.sqrt(np.mean(words**2))
    peak = float(np.abs(words).max())
    call = mix((LEAD_IN, 1, words))
    if dying:
        seconds = len(call) / RATE
        call = mix((0, 1, call), (seconds - 0.03, 0.7 * peak, _failing(0.3 + seconds / 2)))
    seconds = len(call) / RATE + 0.03
    return mix(
        (0, 1, call),
        (0, 0.4 * peak, _squelch(0.04, 2100)),
        (0, 0.008 * peak, faded(noise(seconds, 500, 3500), 0.01, 0.01)),
        (seconds, 0.35 * peak, _squelch(0.08, 1500)),
    )
