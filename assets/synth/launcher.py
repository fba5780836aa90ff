"""The launcher, and what its shells do where they land."""

import numpy as np

from dsp import (
    Signal,
    burst,
    buzz,
    clack,
    faded,
    glide,
    mix,
    noise,
    reverberant,
    ring,
    saturated,
    struck,
    thump,
    whoosh,
)

# A tube that is closed at one end sounds only its odd harmonics.
TUBE = (1.0, 3.0, 5.0, 7.0)


def launch() -> Signal:
    thoomp = mix(
        (0, 1, thump(0.3, 250, 62)),
        (0, 0.8, ring(0.3, 165, TUBE)),
        (0, 0.5, burst(0.08, 200, 1400, 0.002)),
        (0.01, 0.35, struck(whoosh(0.35, 760, 300, width=0.2), 0.015)),
    )
    return reverberant(mix((0, 1, saturated(thoomp, 1.7)), (0, 0.12, clack(1300))), 0.45, 0.2)


def shell_land() -> Signal:
    clunk = mix(
        (0, 1, thump(0.12, 240, 105)),
        (0, 0.8, clack(430, 0.18)),
        (0.11, 0.25, clack(610, 0.09)),
    )
    return reverberant(clunk, 0.25, 0.15)


def noisemaker() -> Signal:
    """Dry, so that each repeat is easy to place."""
    rattle = [(0.032 * tooth, 0.8, clack(1150 + 330 * (tooth % 2), 0.05)) for tooth in range(8)]
    chirps = [
        (start, 0.6, faded(buzz(glide(seconds, 1100, top, bend=0.6), 3), 0.005, 0.03))
        for start, seconds, top in ((0.26, 0.09, 2200), (0.36, 0.14, 2900))
    ]
    return mix(*rattle, *chirps)


def emp() -> Signal:
    crackle = noise(0.7, 2200, 9000) * np.maximum(noise(0.7, 15, 90), 0)
    pulse = mix(
        (0, 1, thump(0.45, 190, 38)),
        (0, 0.7, burst(0.03, 1500, 10000, 0.0002)),
        (0, 0.6, struck(buzz(glide(0.35, 120, 55), 30))),
    )
    whine = buzz(glide(1.1, 3800, 160, bend=0.8), 3) * (1 + 0.3 * np.sin(glide(1.1, 48, 9)))
    discharge = mix(
        (0, 1, saturated(pulse, 2.5)),
        (0.01, 0.5, struck(crackle)),
        (0.03, 0.22, faded(whine, 0.02, 0.9)),
    )
    return reverberant(discharge, 0.6, 0.25)


def smoke() -> Signal:
    pop = mix((0, 1, thump(0.1, 480, 120)), (0, 0.8, burst(0.05, 500, 4000)))
    jet = noise(1.97, 2400, 8000) + 0.4 * whoosh(1.97, 2000, 800, width=0.8)
    jet *= 1 + 0.3 * noise(1.97, 5, 22)
    return mix((0, 1, reverberant(pop, 0.35, 0.2)), (0.03, 0.4, faded(jet, 0.06, 1.5)))
