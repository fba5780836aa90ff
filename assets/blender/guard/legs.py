"""Legs and boots."""

import numpy as np

from guard.figure import BLACK, DARK, GLOW, GREY, JOINT, SUIT, WEBBING, WHITE, Figure, chain
from guard.hull import Hull, mirrored
from modelling.model import Model
from modelling.primitives import arc, lathe, loft, plate, rectangle, symmetric
from modelling.shape import Shape

LEG = Hull(
    (
        (0.1, 0.12, 0.005, 0.044, 0.05, 0.05),
        (0.2, 0.118, 0.005, 0.047, 0.05, 0.054),
        (0.37, 0.114, 0.005, 0.063, 0.058, 0.08),
        (0.46, 0.111, 0, 0.058, 0.058, 0.066),
        (0.52, 0.11, 0, 0.06, 0.064, 0.056),
        (0.58, 0.109, 0, 0.067, 0.07, 0.066),
        (0.72, 0.106, 0, 0.084, 0.092, 0.086),
        (0.84, 0.102, 0, 0.09, 0.097, 0.1),
        (0.92, 0.095, 0.003, 0.088, 0.09, 0.11),
        (1.0, 0.08, 0.003, 0.075, 0.075, 0.095),
    ),
    squareness=2.1,
)
# Where the sole leaves the ground, behind and ahead of the ankle. A step rolls over these.
HEEL, TOE = 0.075, -0.175
# Each section of a boot is z, half the width, and the heights of the sole's underside and the top.
BOOT: tuple[tuple[float, float, float, float], ...] = (
    (-0.205, 0.03, 0.022, 0.06),
    (TOE, 0.05, 0, 0.07),
    (-0.11, 0.058, 0, 0.086),
    (-0.045, 0.053, 0, 0.135),
    (0.04, 0.052, 0, 0.135),
    (HEEL, 0.04, 0, 0.1),
)
SOLE = 0.026


def _upper(sections: slice, lift: float) -> Shape:
    rings = []
    for z, width, low, high in BOOT[sections]:
        x, top, base = width - 0.003 + lift, high + lift, low + SOLE
        half = [(x, base), (x, base + (top - base) * 0.55), (x * 0.55, top)]
        rings.append(np.array([(u, v, z) for u, v in symmetric(half)]))
    return loft(rings).smoothed(42)


def _boot(foot: Model) -> None:
    foot.add(DARK, _upper(slice(1, None), 0))
    foot.add(GREY, _upper(slice(0, 3), 0.004))
    foot.add(GREY, _upper(slice(4, None), 0.003).at((0, 0, 0.003)))
    rings = [
        np.array(
            [(x, low, z), (x + 0.003, low + SOLE, z), (-x - 0.003, low + SOLE, z), (-x, low, z)]
        )
        for z, x, low, _ in BOOT
    ]
    foot.add(BLACK, loft(rings))


def _leg(figure: Figure, side: str) -> None:
    thigh, shin, foot = (f"{bone}.{side}" for bone in ("thigh", "shin", "foot"))
    skin = chain(foot, ((0.1, 0.18), shin), ((0.46, 0.58), thigh), ((0.85, 1.0), "pelvis"))
    figure.on(skin).add(SUIT, LEG.solid(10))

    upper = figure.on(thigh)
    cuisse = [(-36, 0.66, 0.78), (-8, 0.62, 0.805), (25, 0.615, 0.83), (58, 0.63, 0.865)]
    LEG.armour(upper, GREY, [*cuisse, (92, 0.68, 0.86)], (0.015, 0.02, 0.016), 0.006)
    stripe = mirrored((25, 0.645, 0.81), (36, 0.66, 0.81))
    upper.add(GLOW, LEG.patch(stripe, (0.02, 0.024, 0.021)))
    pocket = upper.within(LEG.frame(118, 0.735, 0.002))
    pocket.add(WEBBING, plate(rectangle((-0.036, 0.036), (-0.07, 0.05), 0.01), 0.028, 0.006, -0.01))
    pocket.add(DARK, plate(rectangle((-0.039, 0.039), (0.012, 0.056)), 0.034, 0.005, -0.01))
    upper.add(JOINT, LEG.sleeve(10, [(0.7, 0), (0.704, 0.006), (0.738, 0.006), (0.742, 0)]))
    tasset = mirrored((88, 0.865, 0.985), (112, 0.875, 0.985), (132, 0.915, 0.985))
    LEG.armour(figure.on(lambda _: {thigh: 0.2, "pelvis": 0.8}), WHITE, tasset, (0.032, 0.024))

    lower = figure.on(shin)
    # Blended skin shrinks at a bent knee; a ball fills the gap behind the plate.
    ball = lathe(arc(0.066, (-45, 45), 2), 10).smoothed(50)
    lower.add(SUIT, ball.at((0.11, 0.52, -0.018), yaw=90))
    knee = mirrored((0, 0.462, 0.58), (36, 0.47, 0.572), (70, 0.485, 0.548))
    LEG.armour(lower, GREY, knee, (0.02, 0.034, 0.012), 0.007)
    cap = lower.within(LEG.frame(0, 0.518, 0.024))
    shield = [(-0.02, -0.05), (0.02, -0.05), (0.038, 0.012), (0.024, 0.052), (-0.024, 0.052)]
    cap.add(WHITE, plate([*shield, (-0.038, 0.012)], 0.018, 0.01, base=-0.016))
    greave = mirrored((0, 0.185, 0.44), (38, 0.17, 0.452), (85, 0.25, 0.43))
    LEG.armour(lower, WHITE, greave, (0.017, 0.014, 0.022, 0.018))
    for bearing in (0, 180):
        inlay = mirrored((bearing, 0.26, 0.41), (bearing + 14, 0.28, 0.41))
        lower.add(GLOW, LEG.patch(inlay, (0.019, 0.025, 0.025)))
    calf = mirrored((180, 0.25, 0.41), (215, 0.255, 0.405), (250, 0.28, 0.39))
    LEG.armour(lower, GREY, calf, (0.012, 0.016, 0.013))
    figure.on(skin).add(
        JOINT, LEG.sleeve(10, [(0.1, 0.006), (0.16, 0.011), (0.225, 0.009), (0.23, 0)])
    )
    _boot(figure.on(foot).at((0.12, 0, 0)))


def build(figure: Figure) -> None:
    for side, half in figure.sides():
        _leg(half, side)
