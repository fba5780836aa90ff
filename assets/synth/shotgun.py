"""The shotgun, and the handling of shells."""

from dsp import Signal, burst, clack, mix, reverberant, ring, saturated, swelled, thump, whoosh


def _rack() -> Signal:
    """The action slides back, then slams home."""
    return mix(
        (0, 0.4, swelled(whoosh(0.08, 1400, 3000, width=0.7), 0.7)),
        (0.06, 0.8, clack(1250, 0.08)),
        (0.1, 0.35, swelled(whoosh(0.09, 2800, 1200, width=0.7), 0.7)),
        (0.18, 1, clack(720, 0.14)),
        (0.18, 0.7, thump(0.09, 260, 115)),
    )


def shot() -> Signal:
    """Lower and longer than the revolver, with no electric edge."""
    blast = mix(
        (0, 1, burst(0.05, 1000, 9000, 0.0002)),
        (0, 1.4, burst(0.36, 150, 2200)),
        (0, 1.2, thump(0.5, 170, 36)),
        (0.003, 0.9, burst(0.7, 45, 340, 0.004)),
    )
    return mix((0, 1, reverberant(saturated(blast, 4), 1.1, 0.3)), (0.36, 0.33, _rack()))


def shell_load() -> Signal:
    return mix(
        (0, 0.35, clack(1900, 0.03)),
        (0.01, 0.3, swelled(whoosh(0.1, 1100, 2400, width=0.6), 0.7)),
        (0.1, 1, clack(760, 0.09)),
        (0.1, 0.8, thump(0.09, 300, 130)),
        (0.135, 0.35, clack(2400, 0.04)),
    )


def shell_select() -> Signal:
    return mix(
        (0, 0.4, clack(2700, 0.025)),
        (0.005, 0.2, swelled(whoosh(0.06, 900, 1500))),
        (0.055, 1, clack(1050, 0.07)),
        (0.055, 0.45, thump(0.05, 320, 180)),
        (0.057, 0.2, ring(0.14, 540)),
    )
