"""Writes 16-bit FLAC files. A stereo signal has a column for each side."""

from pathlib import Path

import numpy as np
import soundfile

from dsp import RATE, Signal, normalised


def write(path: Path, signal: Signal, peak_decibels: float, rate: int = RATE) -> None:
    samples = np.round(normalised(signal) * 10 ** (peak_decibels / 20) * 32767).astype("<i2")
    soundfile.write(path, samples, rate, subtype="PCM_16", compression_level=1.0)


def write_at_level(path: Path, signal: Signal, rms_decibels: float, rate: int = RATE) -> None:
    """For long sounds, whose peak says little about how loud they are."""
    crest_decibels = -10 * float(np.log10(np.mean(normalised(signal) ** 2)))
    write(path, signal, rms_decibels + crest_decibels, rate)
