"""A heel and then a toe, on each floor but concrete, which is `movement.step`.

The guards' boots are played over these, so each floor's mark lies above the boots' low thud.
"""

from collections.abc import Callable

from dsp import Signal, band, burst, mix, noise, reverberant, ring, swelled, thump

# Boards are stiff along the grain only, which bunches their modes.
BOARD = (1.0, 1.47, 2.09, 2.9, 3.8)


def _heel_and_toe(strike: Callable[[float], Signal], pitch: float, toe_delay: float) -> Signal:
    return mix((0, 1, strike(pitch)), (toe_delay, 0.45, strike(pitch * 1.17)))


def metal(pitch: float, toe_delay: float) -> Signal:
    """A steel plate, which rings on long after the foot."""

    def strike(pitch: float) -> Signal:
        return mix(
            (0, 0.35, thump(0.09, 170 * pitch, 85 * pitch)),
            (0, 0.5, burst(0.03, 700 * pitch, 5000)),
            (0, 0.8, ring(0.62, 385 * pitch)),
            (0.001, 0.45, ring(0.45, 1130 * pitch)),
        )

    return _heel_and_toe(strike, pitch, toe_delay)


def tile(pitch: float, toe_delay: float) -> Signal:
    """A hard click with little weight, in a bright room."""

    def strike(pitch: float) -> Signal:
        return mix(
            (0, 0.3, thump(0.06, 240 * pitch, 130 * pitch)),
            (0, 0.8, burst(0.045, 1800 * pitch, 7000)),
            (0, 0.9, ring(0.08, 2050 * pitch, (1.0, 1.42, 2.2))),
        )

    return reverberant(_heel_and_toe(strike, pitch, toe_delay), 0.3, 0.3)


def soft(pitch: float, toe_delay: float) -> Signal:
    """Carpet or earth: no edge, only a muffled press and a brush."""
    press = mix(
        (0, 0.5, swelled(thump(0.13, 140 * pitch, 75 * pitch), 0.15)),
        (0, 1, burst(0.2, 130 * pitch, 480 * pitch, 0.018)),
        (toe_delay, 0.45, burst(0.16, 200 * pitch, 700 * pitch, 0.025)),
        (0.01, 0.09, swelled(noise(0.19, 1100 * pitch, 3200), 0.3)),
    )
    return band(press, 50, 4000)


def wood(pitch: float, toe_delay: float) -> Signal:
    """A hollow knock, which has a pitch but is soon damped."""

    def strike(pitch: float) -> Signal:
        return mix(
            (0, 0.7, ring(0.2, 185 * pitch, BOARD)),
            (0, 1, ring(0.11, 540 * pitch, BOARD)),
            (0, 0.4, burst(0.025, 500 * pitch, 2200, 0.001)),
        )

    return _heel_and_toe(strike, pitch, toe_delay)
