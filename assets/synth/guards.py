"""The guards' boots, armour and carbines, and their deaths."""

import numpy as np

from dsp import (
    BAR,
    Signal,
    band,
    burst,
    buzz,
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
    struck,
    swelled,
    thump,
    whoosh,
)

AIM_SECONDS = 0.7


def _rattle(seconds: float, pieces: int) -> Signal:
    """Buckles and plates settling."""
    random = chance("rattle", seconds, pieces)
    knocks = [
        (float(delay), float(np.exp(-1.5 * delay / seconds)), clack(random.uniform(1300, 3400)))
        for delay in random.uniform(0, seconds, pieces)
    ]
    return normalised(mix(*knocks))


def step(pitch: float, toe_delay: float) -> Signal:
    """Lower and longer than the player's, with metal on top that makes it easy to place."""
    boot = mix(
        (0, 1, saturated(thump(0.22, 115 * pitch, 46 * pitch), 2)),
        (0, 0.9, burst(0.12, 140 * pitch, 1500 * pitch, 0.001)),
        (0.002, 0.55, clack(410 * pitch, 0.22)),
        (toe_delay, 0.45, clack(690 * pitch, 0.1)),
        (toe_delay, 0.35, thump(0.1, 170 * pitch, 80)),
        (0.05, 0.33, _rattle(0.2 * pitch, 7)),
    )
    return reverberant(boot, 0.25, 0.15)


def aim() -> Signal:
    """Loudest at its end and dry, so that it stops as the shot comes."""
    phase = glide(AIM_SECONDS, 480, 2900)
    flutter = 1 + 0.35 * np.sin(glide(AIM_SECONDS, 14, 60))
    whine = (buzz(phase, 3) + 0.35 * np.sin(phase * 0.5)) * flutter
    charge = (whine + 0.3 * whoosh(AIM_SECONDS, 1500, 6000)) * np.linspace(0.35, 1, len(phase))
    return mix((0, 0.5, clack(1500, 0.04)), (0, 1, faded(charge, 0.02, 0.015)))


def shot() -> Signal:
    """A short electric rasp, where the revolver booms and the beam sings."""
    chop = 0.6 + 0.4 * np.tanh(4 * np.cos(glide(0.3, 95, 55)))
    arc = buzz(glide(0.3, 820, 310, bend=0.5), 9) + buzz(glide(0.3, 1190, 420, bend=0.5), 6)
    bolt = mix(
        (0, 1, burst(0.02, 2500, 10000, 0.0002)),
        (0, 1, struck((arc + 1.5 * noise(0.3, 1200, 5000)) * chop)),
        (0, 0.8, thump(0.13, 330, 90)),
    )
    vent = swelled(noise(0.2, 4000, 8000), 0.2)
    return reverberant(
        mix((0, 1, band(saturated(bolt, 3), 50, 9000)), (0.1, 0.06, vent)), 0.5, 0.25
    )


def hit() -> Signal:
    blow = mix(
        (0, 1, burst(0.035, 1200, 7000, 0.0002)),
        (0, 0.9, thump(0.18, 210, 65)),
        (0, 0.8, ring(0.16, 560)),
        (0.002, 0.35, ring(0.22, 1650, BAR)),
    )
    return reverberant(mix((0, 1, saturated(blow, 2)), (0.05, 0.14, _rattle(0.13, 4))), 0.3, 0.2)


def body_fall() -> Signal:
    """Knees, then the trunk, then the helmet and the carbine."""
    fall = mix(
        (0, 0.5, thump(0.18, 140, 60)),
        (0, 0.4, burst(0.1, 150, 1400, 0.002)),
        (0.03, 0.14, swelled(whoosh(0.22, 900, 400), 0.7)),
        (0.22, 1, saturated(thump(0.4, 115, 38), 2)),
        (0.22, 0.9, burst(0.24, 90, 1000, 0.003)),
        (0.23, 0.3, _rattle(0.36, 11)),
        (0.33, 0.45, clack(480, 0.2)),
        (0.46, 0.25, clack(930, 0.14)),
        (0.55, 0.1, clack(990, 0.1)),
    )
    return reverberant(fall, 0.4, 0.2)


def stab() -> Signal:
    return mix(
        (0, 0.35, swelled(whoosh(0.05, 2200, 5200), 0.7)),
        (0.03, 0.25, ring(0.14, 2700, BAR)),
        (0.035, 1, saturated(thump(0.17, 190, 60), 1.6)),
        (0.035, 0.8, burst(0.1, 300, 2400, 0.002)),
        (0.05, 0.45, struck(whoosh(0.26, 1900, 500, width=0.7), 0.01)),
    )
