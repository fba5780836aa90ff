"""The revolver, its shots and what they strike."""

import numpy as np

from dsp import (
    BAR,
    Signal,
    burst,
    buzz,
    chance,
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


def shot() -> Signal:
    blast = mix(
        (0, 1, burst(0.03, 1500, 11000, 0.0002)),
        (0, 1.2, burst(0.24, 220, 3000)),
        (0, 0.9, thump(0.32, 240, 46)),
        (0.002, 0.5, burst(0.55, 60, 450, 0.004)),
        (0, 0.2, struck(buzz(glide(0.16, 2200, 190, bend=0.5), 4))),
    )
    return reverberant(mix((0, 1, saturated(blast, 3)), (0.11, 0.06, clack(1700))), 1.0, 0.3)


def beam() -> Signal:
    phase = glide(0.55, 3000, 170, bend=0.4)
    zap = np.sin(phase + struck(np.sin(phase * 0.503)) * 3)
    discharge = mix(
        (0, 0.8, burst(0.03, 1800, 10000, 0.0002)),
        (0, 1, struck(zap)),
        (0, 0.8, thump(0.28, 200, 52)),
        (0.01, 0.4, struck(whoosh(0.5, 6000, 1400, width=0.6))),
    )
    return reverberant(saturated(discharge, 1.8), 0.8, 0.3)


def ricochet() -> Signal:
    phase = glide(0.55, 3600, 1150, bend=0.7)
    tumble = 1 + 0.45 * np.sin(glide(0.55, 90, 35))
    whine = mix(
        (0, 0.9, clack(2400, 0.2)),
        (0.004, 0.6, struck(np.sin(phase) * tumble, 0.008)),
        (0, 0.3, chime(0.5, 1760)),
    )
    return reverberant(whine, 0.5, 0.3)


def bullet_hit() -> Signal:
    random = chance("chips")
    chips = [
        (
            random.uniform(0.04, 0.24),
            random.uniform(0.03, 0.1),
            burst(0.02, random.uniform(1800, 4000), 8000),
        )
        for _ in range(9)
    ]
    hit = mix(
        (0, 1, burst(0.07, 700, 6000)),
        (0, 0.6, thump(0.1, 280, 95)),
        (0, 0.3, ring(0.16, 760)),
        *chips,
    )
    return reverberant(hit, 0.3, 0.2)


def dry_fire() -> Signal:
    return mix(
        (0, 0.3, clack(2900, 0.03)),
        (0.028, 1, clack(1450, 0.09)),
        (0.028, 0.35, thump(0.04, 420, 240)),
    )


def cylinder_open() -> Signal:
    ratchet = [
        (
            0.11 + 0.024 * tooth + 0.002 * tooth**2,
            0.22 * 0.82**tooth,
            clack(3100 - 60 * tooth, 0.025),
        )
        for tooth in range(6)
    ]
    return mix(
        (0, 0.7, clack(2100)),
        (0.01, 0.16, swelled(whoosh(0.09, 2200, 3800))),
        (0.08, 1, clack(1100, 0.14)),
        *ratchet,
    )


def cylinder_load() -> Signal:
    random = chance("rounds")
    rounds = [
        (0.06 + random.uniform(0, 0.045), 0.3, ring(0.13, random.uniform(2300, 3400), BAR))
        for _ in range(6)
    ]
    return mix(
        (0, 0.3, swelled(whoosh(0.1, 3600, 2000), 0.7)),
        *rounds,
        (0.115, 1, clack(950, 0.09)),
        (0.115, 0.5, thump(0.07, 330, 170)),
    )


def cylinder_close() -> Signal:
    return mix(
        (0, 0.4, clack(1800, 0.04)),
        (0.022, 1, clack(820, 0.16)),
        (0.022, 0.7, thump(0.09, 290, 125)),
        (0.06, 0.4, clack(2600, 0.07)),
        (0.06, 0.04, swelled(np.sin(glide(0.2, 1200, 3400)))),
    )


def target_hit() -> Signal:
    strike = mix(
        (0, 0.8, clack(680, 0.4)),
        (0, 0.4, thump(0.1, 240, 110)),
        (0.02, 0.55, chime(0.6, 880)),
        (0.11, 0.6, chime(0.8, 1320)),
    )
    return reverberant(strike, 0.6, 0.25)


def glass() -> Signal:
    random = chance("shards")
    shards = [
        (
            float(delay),
            random.uniform(0.15, 0.5) * float(np.exp(-delay * 3)),
            ring(random.uniform(0.08, 0.3), random.uniform(1900, 7000), BAR),
        )
        for delay in random.uniform(0, 1, 60) ** 2 * 0.75
    ]
    crash = mix(
        (0, 1, burst(0.06, 900, 9000)),
        (0, 0.4, thump(0.08, 320, 150)),
        (0.01, 0.6, struck(noise(0.5, 3000, 10000))),
        *shards,
    )
    return reverberant(crash, 0.4, 0.2)
