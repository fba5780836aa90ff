"""What arms and legs share: a sleeve through two bones, and the guard over the joint between."""

from dataclasses import dataclass

import numpy as np

from guard.hull import Hull, mirrored
from kit.finishes import ARMOUR, GUNMETAL
from modelling.model import Model
from modelling.palette import COLD_GLOW
from modelling.primitives import loft
from modelling.shape import Array, Shape
from player.tailoring import line, panel

SLEEVE_SIDES = 16


@dataclass(frozen=True)
class Segment:
    """A hull that hangs from the origin of a bone's frame."""

    hull: Hull
    frame: Array

    def rings(self) -> Array:
        points = self.hull.solid(SLEEVE_SIDES).transformed(self.frame).points
        return points.reshape(-1, SLEEVE_SIDES, 3)


def sleeve(lower: Segment, upper: Segment) -> Shape:
    """One closed skin, mitred where the two hulls meet."""
    below, above = lower.rings(), upper.rings()
    return loft([*below[:-1], (below[-1] + above[0]) / 2, *above[1:]]).smoothed(60)


def globe(radius: float) -> Hull:
    """A sphere about the origin, to fit plates over."""
    angles = np.radians(np.linspace(-86, 86, 25))
    rings = zip(radius * np.sin(angles), radius * np.cos(angles), strict=True)
    return Hull([(y, 0, 0, reach, reach, reach) for y, reach in rings], 2)


def joint_guard(model: Model, radius: float, bearing: float) -> None:
    """A cup about the joint's centre, which therefore fits at any bend."""

    def cup(*columns: tuple[float, float, float]) -> list[tuple[float, float, float]]:
        return mirrored(*((bearing + at, low * radius, high * radius) for at, low, high in columns))

    hull = globe(radius)
    base = cup((0, -0.8, 0.88), (28, -0.76, 0.84), (56, -0.55, 0.62), (80, -0.22, 0.26))
    panel(model, hull, GUNMETAL, base, (0.007, 0.008, 0.008, 0.008, 0.008, 0.007))
    face = cup((0, -0.74, 0.5), (24, -0.52, 0.5), (40, -0.1, 0.3))
    panel(model, hull, ARMOUR, face, (0.013, 0.018, 0.018, 0.014))
    brow = [
        (bearing + at, y * radius) for at, y in ((-44, 0.52), (-24, 0.66), (24, 0.66), (44, 0.52))
    ]
    model.add(COLD_GLOW, line(hull, brow, 0.0105, 2, 0.004))
