"""The building's alarm, cameras, doors, controls and lamps."""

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
    reverberant,
    ring,
    saturated,
    swelled,
    thump,
    whoosh,
)

ALARM_SECONDS = 1.5


def _beep(seconds: float, start: float, end: float) -> Signal:
    return faded(buzz(glide(seconds, start, end), 3), 0.004, 0.015)


def alarm() -> Signal:
    """One whoop, with no tail to be cut off by the next."""
    phase = glide(ALARM_SECONDS, 290, 880, bend=0.6)
    horns = buzz(phase, 8) + 0.5 * buzz(phase * 1.007, 8) + 0.35 * buzz(phase * 0.5, 10)
    return faded(band(saturated(horns, 2), 280, 3000), 0.08, 0.25)


def camera_notice() -> Signal:
    beeps = mix((0, 0.8, _beep(0.09, 1245, 1320)), (0.14, 1, _beep(0.14, 1660, 1865)))
    return reverberant(beeps, 0.25, 0.15)


def door_open() -> Signal:
    # A hinge sticks and slips: a slow, uneven train of pulses.
    slips = glide(0.5, 120, 210) + 5 * noise(0.5, 4, 25)
    hinge = band(buzz(slips, 24), 700, 2200)
    opening = mix(
        (0, 0.5, clack(1500, 0.05)),
        (0.07, 1, clack(780, 0.13)),
        (0.07, 0.5, thump(0.09, 240, 120)),
        (0.14, 0.5, swelled(hinge)),
        (0.12, 0.14, swelled(whoosh(0.5, 260, 520))),
    )
    return reverberant(opening, 0.35, 0.2)


def door_shut() -> Signal:
    shutting = mix(
        (0, 0.12, swelled(whoosh(0.07, 500, 280), 0.8)),
        (0.05, 1, saturated(thump(0.28, 150, 52), 1.6)),
        (0.05, 0.7, burst(0.11, 150, 1600, 0.001)),
        (0.05, 0.35, ring(0.4, 230)),
        (0.1, 0.55, clack(1150, 0.08)),
    )
    return reverberant(shutting, 0.45, 0.25)


def door_locked() -> Signal:
    tugs = [
        (start, gain, mix((0, 1, clack(pitch, 0.08)), (0, 0.5, thump(0.06, 220, 130))))
        for start, gain, pitch in (
            (0, 1, 820),
            (0.06, 0.5, 1100),
            (0.13, 0.8, 790),
            (0.18, 0.4, 1060),
        )
    ]
    denial = buzz(glide(0.3, 110, 110), 18) + 0.6 * buzz(glide(0.3, 116, 116), 18)
    return reverberant(mix(*tugs, (0.25, 0.3, faded(denial, 0.008, 0.04))), 0.25, 0.15)


def unlock() -> Signal:
    bolt = mix(
        (0, 0.25, _beep(0.07, 1760, 1760)),
        (0.07, 0.4, clack(1900, 0.04)),
        (0.08, 0.2, swelled(buzz(glide(0.15, 190, 340), 14))),
        (0.08, 0.15, swelled(whoosh(0.15, 1800, 3200))),
        (0.22, 1, clack(690, 0.16)),
        (0.22, 0.7, thump(0.12, 230, 95)),
    )
    return reverberant(bolt, 0.3, 0.2)


def switch() -> Signal:
    return mix(
        (0, 0.35, clack(2500, 0.02)),
        (0.018, 1, clack(1250, 0.045)),
        (0.018, 0.6, thump(0.05, 340, 170)),
    )


def terminal() -> Signal:
    chirps = [
        (0.02 + 0.06 * index, 0.6, _beep(0.04, pitch * 0.94, pitch))
        for index, pitch in enumerate((1320, 1760, 1480, 2217))
    ]
    accepted = mix((0, 0.4, clack(2000, 0.02)), *chirps, (0.29, 0.7, _beep(0.15, 2637, 2637)))
    return reverberant(accepted, 0.25, 0.15)


def lamp_break() -> Signal:
    random = chance("lamp")
    tinkle = [
        (
            0.03 + float(delay),
            random.uniform(0.12, 0.3) * float(np.exp(-delay * 2.5)),
            ring(random.uniform(0.06, 0.18), random.uniform(3200, 7500), BAR),
        )
        for delay in random.uniform(0, 0.55, 16)
    ]
    sputter = np.maximum(noise(0.8, 8, 45), 0)
    fizz = (noise(0.8, 3000, 9000) + 0.4 * buzz(glide(0.8, 100, 100), 30)) * sputter
    breaking = mix(
        (0, 1, burst(0.035, 600, 7000, 0.0002)),
        (0, 0.9, thump(0.06, 620, 170)),
        (0.02, 0.45, faded(fizz, 0.01, 0.6)),
        *tinkle,
    )
    return reverberant(breaking, 0.35, 0.2)
