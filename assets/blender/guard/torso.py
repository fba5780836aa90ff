"""The trunk, with its cuirass, belt and radio pack."""

import numpy as np

from guard.figure import (
    BLACK,
    DARK,
    GLOW,
    GREY,
    JOINT,
    NAVY,
    SUIT,
    WEBBING,
    WHITE,
    Figure,
    chain,
)
from guard.hull import Hull, mirrored
from modelling.model import Model
from modelling.primitives import about, decal, lathe, plate, rectangle, scute, stroke, symmetric

TRUNK = Hull(
    (
        (0.85, 0, 0, 0.04, 0.05, 0.06),
        (0.91, 0, 0, 0.135, 0.085, 0.11),
        (0.98, 0, 0, 0.168, 0.1, 0.122),
        (1.06, 0, 0, 0.152, 0.102, 0.104),
        (1.14, 0, 0, 0.143, 0.1, 0.094),
        (1.22, 0, 0, 0.153, 0.11, 0.102),
        (1.32, 0, 0, 0.174, 0.126, 0.116),
        (1.42, 0, 0, 0.184, 0.12, 0.12),
        (1.485, 0, 0, 0.175, 0.088, 0.102),
        (1.535, 0, 0.005, 0.075, 0.06, 0.07),
    ),
    squareness=2.6,
)
NECK = Hull(((1.49, 0, 0.008, 0.07, 0.068, 0.07), (1.63, 0, 0.004, 0.062, 0.06, 0.064)), 2)
COLLAR = Hull(((1.48, 0, 0.008, 0.112, 0.104, 0.1), (1.58, 0, 0.012, 0.092, 0.088, 0.092)), 2)
SPINE = chain("pelvis", ((1.04, 1.16), "spine"), ((1.17, 1.29), "chest"))


def _cuirass(chest: Model) -> None:
    vest = [(1.225, 0), (1.235, 0.012), (1.32, 0.012), (1.42, 0.008), (1.44, 0)]
    chest.add(DARK, TRUNK.sleeve(16, vest))
    breast = mirrored((0, 1.3, 1.452), (14, 1.295, 1.462), (36, 1.325, 1.478), (56, 1.365, 1.44))
    TRUNK.armour(chest, WHITE, breast, (0.03, 0.042, 0.036, 0.022), 0.008)
    ribs = mirrored((0, 1.215, 1.29), (16, 1.22, 1.285), (40, 1.25, 1.315), (72, 1.262, 1.345))
    TRUNK.armour(chest, GREY, ribs, (0.021, 0.026))
    back = mirrored((180, 1.24, 1.49), (208, 1.25, 1.49), (232, 1.28, 1.47), (252, 1.3, 1.38))
    TRUNK.armour(chest, GREY, back, (0.024, 0.03, 0.025))

    socket = mirrored((0, 1.318, 1.398), (14, 1.338, 1.418), (36, 1.382, 1.456))
    TRUNK.armour(chest, BLACK, socket, (0.046, 0.046), 0.003)
    chevron = mirrored((0, 1.332, 1.384), (14, 1.352, 1.404), (33, 1.39, 1.438))
    chest.add(GLOW, TRUNK.patch(chevron, (0.049, 0.049)))

    gorget = mirrored((180, 1.49, 1.578), (220, 1.49, 1.575), (262, 1.5, 1.565), (305, 1.49, 1.54))
    COLLAR.armour(chest, GREY, gorget, (0.012, 0.01))
    lining = COLLAR.patch(gorget[::-1], (-0.004, -0.004))
    chest.add(JOINT, lining, COLLAR.sleeve(10, [(1.475, 0.002), (1.525, 0.002), (1.54, -0.04)]))


def _shoulder_strap(chest: Model) -> None:
    over = [(-0.125, 1.46), (-0.088, 1.515), (-0.03, 1.538), (0.05, 1.54), (0.135, 1.495)]
    under = [(0.11, 1.45), (-0.09, 1.44)]
    chest.add(DARK, scute(over + under, (-0.152, -0.104), 0.004).at(yaw=-90))


def _pack(chest: Model) -> None:
    pack = chest.at((0, 1.365, 0.125))
    half = [(0.075, -0.15), (0.118, -0.08), (0.128, 0.095), (0.095, 0.135)]
    outline = symmetric(half)
    pack.add(DARK, plate(outline, 0.075, 0.006, base=-0.02))
    pack.add(WHITE, plate([(x * 0.95, y * 0.95) for x, y in outline], 0.1, 0.018, base=0.075))
    pack.add(BLACK, plate(rectangle((-0.096, 0.096), (0.022, 0.102), 0.012), 0.104, base=0.1))
    pack.add(GLOW, plate(rectangle((-0.086, 0.086), (0.032, 0.092), 0.008), 0.112, base=0.104))
    grille = [(-0.045, -0.112), (0.045, -0.112), (0.068, -0.06), (0.068, 0.012), (-0.068, 0.012)]
    pack.add(GREY, plate([*grille, (-0.068, -0.06)], 0.11, base=0.1))
    for y in (-0.012, -0.034, -0.056):
        pack.add(BLACK, stroke([(-0.048, y), (0.048, y)], 0.01, 0.1115))
    pack.add(NAVY, stroke([(-0.03, -0.086), (0.03, -0.086)], 0.016, 0.1115))
    for side in (-1, 1):
        flank = pack.at((side * 0.12, 0.02, 0.046), yaw=side * 90)
        flank.add(
            GREY, plate(rectangle(about(0, 0.052), about(0, 0.15), 0.012), 0.018, 0.005, -0.01)
        )
        flank.add(GLOW, decal(rectangle(about(0, 0.03), about(0, 0.12), 0.005), 0.0195))
    aerial = [(0.016, 0), (0.014, 0.05), (0.006, 0.06), (0.004, 0.26), (0.007, 0.265), (0.006, 0.3)]
    pack.add(DARK, lathe(aerial, 5).smoothed(80).at((-0.092, 0.115, 0.055), pitch=-74, yaw=-38))


def _pouch(mount: Model, width: float, height: float) -> None:
    mount.add(
        WEBBING, plate(rectangle(about(0, width), (0.03 - height, 0.03), 0.008), 0.036, 0.006)
    )
    x = width / 2 + 0.002
    flap = [(-x, 0.034), (-x, -0.004), (0, -0.018), (x, -0.004), (x, 0.034)]
    mount.add(GREY, plate(flap, 0.043, 0.005))


def _belt(hips: Model) -> None:
    hips.add(JOINT, TRUNK.sleeve(16, [(1, 0), (1.004, 0.014), (1.056, 0.017), (1.06, 0)]))
    buckle = hips.within(TRUNK.frame(0, 1.03, 0.014))
    buckle.add(WHITE, plate(rectangle(about(0, 0.085), about(0, 0.06), 0.012), 0.014, 0.006))
    buckle.add(GLOW, decal(rectangle(about(0, 0.056), about(0, 0.03), 0.004), 0.015))
    for bearing, width, height in ((42, 0.055, 0.085), (128, 0.06, 0.09), (160, 0.075, 0.075)):
        for side in (-1, 1):
            _pouch(hips.within(TRUNK.frame(side * bearing, 1.03, 0.011)), width, height)
    TRUNK.armour(
        hips, GREY, mirrored((0, 0.875, 0.99), (12, 0.89, 0.99), (24, 0.965, 0.99)), (0.016, 0.02)
    )


def _seat(hips: Model) -> None:
    flap = mirrored((180, 0.89, 0.995), (200, 0.9, 0.995), (222, 0.95, 0.995))
    TRUNK.armour(hips, GREY, flap, (0.022, 0.012))


def build(figure: Figure) -> None:
    figure.on(SPINE).add(SUIT, TRUNK.solid(16))
    ribbing = [(y, 0.004 * (index % 2)) for index, y in enumerate(np.linspace(1.5, 1.62, 5))]
    neck = chain("chest", ((1.5, 1.55), "neck"), ((1.57, 1.62), "head"))
    figure.on(neck).add(JOINT, NECK.sleeve(10, ribbing))
    for low in (1.075, 1.145):
        band = mirrored(
            (0, low, low + 0.052), (20, low + 0.004, low + 0.056), (44, low + 0.024, low + 0.07)
        )
        TRUNK.armour(figure.on(SPINE), GREY, band, (0.016, 0.012))
    lumbar = mirrored((180, 1.09, 1.2), (204, 1.1, 1.2))
    TRUNK.armour(figure.on(SPINE), GREY, lumbar, (0.013, 0.013))
    _cuirass(figure.on("chest"))
    _pack(figure.on("chest"))
    for _, half in figure.sides():
        _shoulder_strap(half.on("chest"))
    _belt(figure.on("pelvis"))
    _seat(figure.on("pelvis"))
