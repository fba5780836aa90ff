"""Rounds and their loader, in millimetres, with the tips towards -Z."""

import numpy as np

from kit import finishes
from modelling import palette
from modelling.materials import Finish
from modelling.model import Model, in_millimetres
from modelling.primitives import box, hoop, lathe, rod
from modelling.shape import Shape

SIDES = 14
BULLET = [(1.2, -24), (3, -22), (4.6, -18), (5.5, -13), (5.6, -9)]
CASE = [(5.6, -10), (6, -9.5), (6, 24), (5.2, 24.6), (5.2, 25.8)]
RIM = [(5.2, 25.8), (7.5, 25.8), (7.5, 27.2), (6.8, 28), (3.4, 28), (3.4, 27.4)]


def _with_rim(rim: Finish, primer: Finish) -> Model:
    model = in_millimetres().add(rim, lathe(RIM, SIDES))
    return model.add(primer, rod(2.8, (26, 27.9), SIDES))


def plain_round() -> Model:
    model = _with_rim(finishes.BRASS, finishes.COPPER)
    return model.add(finishes.COPPER, lathe(BULLET, SIDES)).add(finishes.BRASS, lathe(CASE, SIDES))


def ricochet_round() -> Model:
    """Its rim glows too, as that is all that shows of a loaded round."""
    model = _with_rim(palette.CYAN_GLOW, palette.BRIGHT_METAL)
    model.add(palette.BRIGHT_METAL, lathe(CASE, SIDES))
    model.add(palette.CYAN_GLOW, lathe(BULLET, SIDES))
    return model.add(palette.CYAN_GLOW, *(rod(6.15, (z, z + 6), SIDES) for z in (-5, 4, 13)))


def spent_round() -> Model:
    mouth = [(5.2, 8), (5.2, 2), (5.2, -4), (5.2, -10), (6, -10), (6, -4), (6, 2), (6, 8)]
    case = lathe(mouth + CASE[2:], SIDES)
    points = case.points.copy()
    for dent in ((6, 0, -10), (-4, 4, 2)):
        nearness = np.exp(-np.sum((points - dent) ** 2, axis=1) / 22)
        points[:, :2] *= 1 - 0.32 * nearness[:, None]
    return _with_rim(finishes.SOOT, palette.RECESS).add(
        finishes.SOOT, Shape(points, case.faces, 50)
    )


def loader() -> Model:
    model = in_millimetres()
    model.add(finishes.GUNMETAL, lathe([(24, 28), (25.5, 29.5), (25.5, 36), (21, 40)], 24))
    model.add(palette.GREEN_GLOW, hoop((25, 25.9), (31.5, 34), 24))
    model.add(finishes.CERAMIC, box((11, 20), (-2.5, 2.5), (39, 41.2)).around_z(6))
    model.add(palette.BRIGHT_METAL, lathe([(6, 40), (6, 44), (10, 46), (10, 53), (8.5, 54.5)], 16))
    model.add(finishes.GRIP, box((9, 11), (-1.2, 1.2), (46.5, 52.5)).around_z(8))
    return model.add(palette.GREEN_GLOW, rod(5.5, (54, 55), 16))
