"""Writes mono 16-bit WAV files."""

import wave
from pathlib import Path

import numpy as np

from dsp import RATE, Signal, normalised


def write(path: Path, signal: Signal, peak_decibels: float, rate: int = RATE) -> None:
    samples = np.round(normalised(signal) * 10 ** (peak_decibels / 20) * 32767).astype("<i2")
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(rate)
        file.writeframes(samples.tobytes())
