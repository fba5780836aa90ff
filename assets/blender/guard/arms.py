"""Arms and gloves. Both hands are closed, as both hold the carbine."""

import numpy as np

from guard.figure import DARK, GLOW, GREY, JOINT, NAVY, SUIT, WEBBING, WHITE, Figure, chain
from guard.hull import Hull, mirrored
from guard.skeleton import FIST
from modelling.model import Model
from modelling.primitives import arc, lathe, loft, plate, rectangle, scute
from modelling.shape import Point, Shape, pose_along

ARM = Hull(
    (
        (0.895, 0.311, 0, 0.028, 0.033, 0.033),
        (0.945, 0.305, 0, 0.034, 0.037, 0.037),
        (1.08, 0.284, 0, 0.048, 0.05, 0.05),
        (1.135, 0.275, 0, 0.047, 0.046, 0.05),
        (1.17, 0.27, 0, 0.045, 0.042, 0.05),
        (1.21, 0.262, 0, 0.048, 0.048, 0.05),
        (1.3, 0.245, 0, 0.056, 0.063, 0.062),
        (1.4, 0.224, 0, 0.06, 0.064, 0.064),
        (1.47, 0.208, 0, 0.064, 0.064, 0.064),
        (1.51, 0.195, 0, 0.035, 0.04, 0.04),
    ),
    squareness=2,
)
SHOULDER = Hull(
    (
        (1.33, 0.238, 0, 0.062, 0.068, 0.068),
        (1.4, 0.226, 0, 0.072, 0.074, 0.074),
        (1.47, 0.214, 0, 0.076, 0.076, 0.076),
        (1.51, 0.2, 0, 0.06, 0.06, 0.06),
        (1.53, 0.185, 0, 0.02, 0.03, 0.03),
    )
)


def _finger(joints: list[Point], radius: float) -> Shape:
    points = np.array(joints)
    angles = np.radians(np.arange(5) * 72)
    section = Shape(np.column_stack([np.cos(angles), np.sin(angles), 0 * angles]) * radius, [])
    rings = [
        section.transformed(pose_along(point, along)).points
        for point, along in zip(points, np.gradient(points, axis=0), strict=True)
    ]
    return loft(rings, (False, True)).smoothed(80)


def _glove(fist: Model) -> None:
    sections = (
        (-0.022, (-0.016, 0.042), (-0.044, 0.044)),
        (0.03, (-0.02, 0.041), (-0.046, 0.046)),
        (0.06, (-0.024, 0.033), (-0.042, 0.04)),
        (0.095, (-0.026, 0.025), (-0.032, 0.026)),
    )
    rings = [np.array([(u, v, z) for u, v in rectangle(x, y, 0.01)]) for z, x, y in sections]
    fist.add(JOINT, loft(rings).smoothed(60))
    for y in (-0.035, -0.012, 0.011, 0.034):
        z = -y * 0.15
        curl = [(0.03, -0.012), (0.021, -0.037), (-0.012, -0.038), (-0.027, -0.012)]
        fist.add(WEBBING, _finger([(u, y, v + z) for u, v in curl], 0.0128))
    fist.add(
        WEBBING,
        _finger([(-0.008, 0.02, 0.065), (-0.028, 0.04, 0.03), (-0.03, 0.042, -0.012)], 0.015),
    )
    back = fist.at((0.039, 0, 0.016), yaw=86)
    shield = [
        (-0.044, -0.026),
        (-0.044, 0.026),
        (0.022, 0.043),
        (0.038, 0.034),
        (0.038, -0.034),
        (0.022, -0.043),
    ]
    back.add(GREY, scute(shield, (-0.004, 0.011), 0.008))


def _arm(figure: Figure, side: str) -> None:
    upper, fore, hand = (f"{bone}.{side}" for bone in ("upper_arm", "forearm", "hand"))
    skin = chain(hand, ((0.9, 0.94), fore), ((1.13, 1.21), upper))
    figure.on(skin).add(SUIT, ARM.solid(10))

    # The pauldron lags a little behind the arm, so that it stays on top of the shoulder.
    pauldron = figure.on(lambda _: {upper: 0.88, "chest": 0.12})
    cap = mirrored((90, 1.4, 1.528), (126, 1.405, 1.528), (164, 1.43, 1.526), (200, 1.47, 1.522))
    SHOULDER.armour(pauldron, WHITE, cap, (0.032, 0.031, 0.026, 0.016), 0.008)
    pauldron.add(DARK, SHOULDER.sleeve(8, [(1.42, -0.012), (1.47, 0), (1.51, 0), (1.53, 0)], True))
    lame = mirrored((90, 1.315, 1.42), (125, 1.325, 1.42), (165, 1.365, 1.44))
    SHOULDER.armour(pauldron, NAVY, lame, (0.018, 0.011))
    rim = mirrored((90, 1.402, 1.436), (126, 1.407, 1.44), (164, 1.432, 1.458), (198, 1.47, 1.486))
    pauldron.add(GLOW, SHOULDER.patch(rim, (0.036, 0.036)))
    sleeve = figure.on(upper)
    sleeve.add(GLOW, ARM.sleeve(10, [(1.25, 0), (1.255, 0.005), (1.285, 0.005), (1.29, 0)]))
    # Blended skin shrinks at a bent elbow; a ball keeps it round.
    sleeve.add(SUIT, lathe(arc(0.049, (-75, 75), 4), 8).smoothed(70).at((0.27, 1.17, 0), yaw=90))
    couter = mirrored((180, 1.16, 1.275), (225, 1.175, 1.255))
    ARM.armour(sleeve, GREY, couter, (0.014, 0.018, 0.011))

    bracer = figure.on(fore)
    bracer.add(DARK, ARM.sleeve(10, [(0.935, 0), (0.94, 0.009), (1.08, 0.006), (1.1, 0)]))
    guard = mirrored((95, 0.955, 1.135), (135, 0.955, 1.12), (185, 0.965, 1.085))
    ARM.armour(bracer, WHITE, guard, (0.016, 0.02, 0.018))
    keypad = bracer.within(ARM.frame(95, 1.03, 0.016))
    keypad.add(
        DARK, plate(rectangle((-0.017, 0.017), (-0.045, 0.045), 0.008), 0.009, 0.003, -0.006)
    )
    _glove(figure.on(hand).within(FIST))


def build(figure: Figure) -> None:
    for side, half in figure.sides():
        _arm(half, side)
