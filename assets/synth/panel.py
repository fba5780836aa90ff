"""The menu panel. These are dry and soft, since they are heard often and from close by."""

from dsp import Signal, burst, chime, mix, ring, swelled, thump, whoosh


def opening() -> Signal:
    return mix(
        (0, 0.3, swelled(whoosh(0.16, 700, 2600), 0.6)),
        (0.03, 0.6, chime(0.18, 659)),
        (0.09, 1, chime(0.3, 988)),
    )


def closing() -> Signal:
    return mix(
        (0, 0.3, swelled(whoosh(0.15, 2200, 600), 0.3)),
        (0, 0.7, chime(0.13, 988)),
        (0.06, 1, chime(0.22, 659)),
    )


def hover() -> Signal:
    return mix((0, 1, thump(0.035, 2100, 1900)), (0, 0.15, burst(0.01, 2500, 7000)))


def click() -> Signal:
    return mix(
        (0, 0.4, ring(0.025, 2400)), (0, 0.6, thump(0.05, 520, 260)), (0.012, 1, chime(0.12, 1319))
    )
