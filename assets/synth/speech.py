"""Plain speech from espeak-ng."""

import io
import subprocess
import sys
import wave

import numpy as np

from dsp import RATE, Signal, faded, normalised, resampled

VOICE = "en-gb+m3"
SILENCE = 0.01
MISSING = "The guards' voices need espeak-ng. Install it with: sudo apt-get install espeak-ng"


def spoken(text: str, words_per_minute: int, pitch: int) -> Signal:
    """The words at `RATE`, with no silence round them."""
    # At its default amplitude of 100, espeak-ng can reach full scale.
    options = ["-v", VOICE, "-a", "70", "-s", str(words_per_minute), "-p", str(pitch)]
    try:
        output = subprocess.check_output(["espeak-ng", *options, "--stdout", text])
    except FileNotFoundError:
        sys.exit(MISSING)
    with wave.open(io.BytesIO(output)) as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), "<i2").astype(np.float64)
        # Resampling is circular: unpadded, an abrupt start would also ring at the end.
        signal = normalised(resampled(np.pad(samples, 256), file.getframerate(), RATE))
    audible = np.flatnonzero(np.abs(signal) > SILENCE)
    return faded(signal[audible[0] : audible[-1] + 1], 0.002, 0.005)
