"""Things that are handled, and the level's machinery."""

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
    swelled,
    thump,
    whoosh,
)


def pick_up() -> Signal:
    return mix(
        (0, 0.7, burst(0.05, 350, 2200, 0.002)),
        (0, 0.4, thump(0.06, 260, 150)),
        (0.025, 0.5, clack(1350)),
        (0.03, 0.2, swelled(whoosh(0.13, 1100, 2800))),
        (0.075, 0.3, clack(2050, 0.09)),
    )


def drop() -> Signal:
    """Letting go; the landing is `impact`."""
    return mix((0, 0.45, clack(1150)), (0.005, 0.6, swelled(whoosh(0.17, 1700, 650), 0.2)))


def holster() -> Signal:
    return mix(
        (0, 0.4, swelled(whoosh(0.13, 1900, 800, width=0.6), 0.6)),
        (0.1, 0.7, thump(0.09, 220, 105)),
        (0.1, 0.7, clack(1000)),
        (0.135, 0.4, clack(2300, 0.04)),
    )


def impact() -> Signal:
    knock = mix(
        (0, 0.8, burst(0.04, 400, 4000)),
        (0, 0.7, thump(0.1, 230, 100)),
        (0, 0.6, ring(0.26, 470)),
        (0, 0.2, ring(0.2, 1230)),
    )
    return reverberant(knock, 0.25, 0.15)


def gate() -> Signal:
    """Bolts draw, air escapes, a motor runs and the leaf hits its stop."""

    def clunk(pitch: float) -> Signal:
        return mix(
            (0, 1, thump(0.35, pitch, 42)),
            (0, 0.5, ring(0.5, pitch * 1.3)),
            (0, 0.6, burst(0.08, 250, 2500)),
        )

    gears = 1 + 0.35 * np.sin(glide(1.0, 17, 27))
    motor = buzz(glide(1.0, 62, 98, bend=0.5), 22) * gears + 1.2 * noise(1.0, 90, 800)
    travel = mix(
        (0, 0.7, clunk(150)),
        (0.07, 0.4, clack(700, 0.15)),
        (0.08, 0.3, burst(0.7, 2500, 7500, 0.03)),
        (0.12, 0.25, faded(motor, 0.2, 0.15)),
        (1.05, 0.9, clunk(110)),
    )
    return reverberant(travel, 0.7, 0.25)
