"""The player's body: feet, hands, clothes and the teleport."""

import numpy as np

from dsp import (
    Signal,
    burst,
    buzz,
    chime,
    clack,
    glide,
    mix,
    noise,
    reverberant,
    ring,
    saturated,
    struck,
    swelled,
    thump,
    whoosh,
)


def step(pitch: float, toe_delay: float) -> Signal:
    """A heel, then a toe, on a deck that rings a little."""
    return mix(
        (0, 0.8, thump(0.12, 150 * pitch, 65 * pitch)),
        (0, 0.8, burst(0.09, 180 * pitch, 1100 * pitch, 0.002)),
        (0.002, 0.16, ring(0.18, 290 * pitch)),
        (toe_delay, 0.4, burst(0.07, 400 * pitch, 2200 * pitch, 0.004)),
        (toe_delay, 0.08, burst(0.12, 2500 * pitch, 6000, 0.012)),
    )


def jump() -> Signal:
    return mix(
        (0, 0.6, thump(0.13, 130, 75)),
        (0, 0.5, burst(0.1, 500, 2800, 0.005)),
        (0.02, 0.6, swelled(whoosh(0.26, 380, 1200), 0.25)),
    )


def land() -> Signal:
    return mix(
        (0, 1, saturated(thump(0.28, 135, 44), 1.8)),
        (0, 0.8, burst(0.16, 130, 1200, 0.002)),
        (0.004, 0.25, ring(0.34, 175)),
        (0.035, 0.5, step(0.9, 0.04)),
        (0.07, 0.08, clack(1900)),
    )


def grab() -> Signal:
    return mix(
        (0, 1, burst(0.06, 300, 2200, 0.0015)),
        (0, 0.6, thump(0.08, 230, 120)),
        (0.003, 0.22, ring(0.22, 510)),
        (0.03, 0.14, swelled(noise(0.07, 1400, 3600))),
    )


def release() -> Signal:
    return mix((0, 1, swelled(whoosh(0.12, 900, 2100), 0.2)), (0.01, 0.15, ring(0.12, 620)))


def mantle() -> Signal:
    return mix(
        (0, 0.6, grab()),
        (0.04, 0.5, swelled(whoosh(0.34, 450, 1300))),
        (0.1, 0.12, swelled(noise(0.22, 2000, 5000))),
        (0.3, 0.7, step(0.95, 0.06)),
    )


def turn() -> Signal:
    return swelled(whoosh(0.13, 900, 480, width=0.6), 0.3)


def teleport_aim() -> Signal:
    phase = glide(0.24, 330, 660, bend=0.5)
    tone = np.sin(phase + 0.7 * np.sin(phase * 2.01))
    return reverberant(
        mix((0, 0.6, swelled(tone, 0.25)), (0, 0.4, swelled(whoosh(0.24, 1800, 4200)))), 0.3, 0.3
    )


def teleport() -> Signal:
    arrival = mix(
        (0, 0.7, swelled(whoosh(0.1, 600, 4200, width=0.8), 0.8)),
        (0.07, 0.9, thump(0.3, 260, 52)),
        (0.07, 0.6, struck(whoosh(0.45, 3600, 500, width=0.6), 0.004)),
        (0.08, 0.2, chime(0.45, 1320)),
        (0.1, 0.12, chime(0.4, 1980)),
    )
    return reverberant(arrival, 0.5, 0.3)


def dash() -> Signal:
    """Air against a copy of itself whose delay slides, which sweeps notches through it."""
    air = whoosh(0.35, 2400, 450, width=0.8) + 0.7 * noise(0.35, 400, 7000)
    samples = np.arange(len(air))
    phased = air + np.interp(samples - np.geomspace(8, 130, len(air)), samples, air)
    return mix((0, 1, swelled(phased, 0.2)), (0, 0.6, thump(0.22, 170, 60)))


def dash_ready() -> Signal:
    return mix(
        (0, 0.2, clack(2400, 0.02)), (0, 0.6, chime(0.09, 880)), (0.06, 1, chime(0.18, 1320))
    )


def refused() -> Signal:
    def blip(pitch: float) -> Signal:
        beating = buzz(glide(0.11, pitch, pitch * 0.94), 8) + buzz(
            glide(0.11, pitch * 1.06, pitch), 5
        )
        return mix((0, 0.5, swelled(beating, 0.12)), (0, 0.2, burst(0.04, 300, 1500)))

    return reverberant(mix((0, 1, blip(208)), (0.12, 1, blip(156))), 0.2, 0.15)


def hurt() -> Signal:
    blow = mix(
        (0, 1, thump(0.35, 170, 42)),
        (0, 0.9, burst(0.18, 200, 2000)),
        (0.01, 0.35, struck(buzz(glide(0.4, 150, 70), 14), 0.005)),
    )
    return mix(
        (0, 1, saturated(blow, 2.5)), (0.02, 0.02, swelled(np.sin(glide(0.55, 3100, 3000)), 0.1))
    )
