"""The bomb going off."""

import numpy as np

from dsp import (
    RATE,
    Layer,
    Signal,
    band,
    burst,
    chance,
    clack,
    faded,
    glide,
    mix,
    noise,
    normalised,
    reverberant,
    ring,
    saturated,
    swelled,
    thump,
)

SECONDS = 5.2


def _body() -> Signal:
    """Overdriven, so that its harmonics stand in for the lows that small headphones lack."""
    blast = mix(
        (0, 0.8, thump(2.2, 130, 32)),
        (0, 1.3, burst(2.8, 110, 520, 0.004)),
        (0, 0.8, burst(1.1, 450, 2200, 0.002)),
        (0.38, 0.4, thump(1.3, 115, 40)),
        (0.38, 0.6, burst(1.6, 150, 1100, 0.008)),
    )
    return faded(band(saturated(blast, 5), 35, 5000), 0.001, 0.2)


def _roll() -> Signal:
    """The echo off the city, which comes back in uneven waves."""
    waves = 1 + 0.8 * noise(SECONDS, 1.5, 6)
    thunder = (noise(SECONDS, 45, 240) + 0.45 * noise(SECONDS, 240, 750)) * waves
    return normalised(faded(thunder * np.geomspace(1, 0.12, len(thunder)), 0.35, 1.8))


def _debris() -> Signal:
    """Stone and steel coming down, thickly at first."""
    random = chance("debris")
    pieces: list[Layer] = []
    for delay in random.triangular(0, 0.6, 4.0, 150):
        size = random.uniform(0, 1) ** 2
        pitch = 2600 * 0.1**size
        steel = random.uniform() < 0.25
        piece = (
            clack(pitch, 0.1 + 0.4 * size) if steel else burst(0.04 + size / 5, pitch, pitch * 3)
        )
        pieces.append((float(delay), float((0.3 + size) * np.exp(-0.5 * delay)), piece))
    return normalised(mix(*pieces))


def explosion() -> Signal:
    crack = mix((0, 1, burst(0.09, 900, 10_000, 0.0002)), (0.008, 0.5, burst(0.3, 2000, 7000)))
    girder = swelled(np.sin(glide(1.3, 310, 205) + 2 * np.sin(glide(1.3, 127, 88))), 0.6)
    whole = mix(
        (0, 1.1, saturated(crack, 3)),
        # A moment late, so that the body does not mask the crack.
        (0.022, 0.85, _body()),
        (0, 0.85, _roll()),
        (0.55, 0.4, _debris()),
        (1.4, 0.035, girder),
        (2.6, 0.16, ring(1.3, 165)),
        (2.6, 0.25, burst(0.7, 100, 800, 0.003)),
    )
    loud = band(saturated(reverberant(whole, 1.2, 0.25), 1.5), 28, 14_000)
    # The filter is circular, and leaves a trace of the crack at the end for this to cut off.
    return faded(loud[: round(SECONDS * RATE)], 0.0002, 0.3)
