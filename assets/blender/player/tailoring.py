"""The suit's finishes, and the plates, straps and trim that are laid over a hull."""

import itertools
from collections.abc import Sequence

import numpy as np

from guard.figure import BLACK
from guard.hull import Column, Hull
from kit.finishes import ARMOUR, GRIP, GUNMETAL, RUBBER
from modelling.materials import Finish
from modelling.model import Model
from modelling.palette import COLD_GLOW
from modelling.primitives import about, arc, lathe, loft, plate, rectangle, stroke
from modelling.shape import Array, Point, Shape, pose_along, unit

# A bearing and a height on a hull.
Place = tuple[float, float]

SUIT = RUBBER.tinted(0.075, 0.083, 0.11)
WEBBING = RUBBER.tinted(0.03, 0.032, 0.042)
TRIM_WIDTH = 0.003


def bone_frame(joint: Point, end: Point) -> Array:
    """A frame at the joint in which the bone hangs straight down, and -Z is still the front."""
    up = unit(np.subtract(joint, end))
    return pose_along(joint, np.array([0, 0, 1]) - up * up[2], up)


def ball(radius: float, sides: int = 12) -> Shape:
    """Fills a joint, where a sleeve pinches as it bends."""
    return lathe(arc(radius, (-80, 80), sides // 2), sides).smoothed(80).at(yaw=90)


def panel(
    model: Model,
    hull: Hull,
    finish: Finish,
    columns: Sequence[Column],
    lifts: Sequence[float],
    bevel: float = 0.003,
) -> None:
    """The guard's kind of plate, with rubber sides so that it needs none of his materials."""
    made = Model()
    hull.armour(made, finish, columns, lifts, bevel)
    for used, shape in made.parts:
        model.add(GRIP if used == BLACK else used, shape)


def _course(hull: Hull, path: Sequence[Place], steps: int) -> list[tuple[Array, Array, Array]]:
    """Points along a path, each with the directions out of the hull and across the path."""
    legs = [np.linspace(a, b, steps, endpoint=False) for a, b in itertools.pairwise(path)]
    places = np.vstack([*legs, path[-1]])
    points = np.array([hull.point(at, y) for at, y in places])
    normals = [hull.normal(at, y) for at, y in places]
    return [
        (point, out, unit(np.cross(out, along)))
        for point, out, along in zip(points, normals, np.gradient(points, axis=0), strict=True)
    ]


def strap(hull: Hull, path: Sequence[Place], width: float, lift: float, steps: int = 1) -> Shape:
    """A band whose sides reach down into the hull, so that it never floats."""
    section = [(0.5, -0.003), (0.44, lift), (-0.44, lift), (-0.5, -0.003)]
    rings = [
        np.array([point + across * u * width + out * v for u, v in section])
        for point, out, across in _course(hull, path, steps)
    ]
    return loft(rings).smoothed(50)


def line(
    hull: Hull, path: Sequence[Place], lift: float, steps: int = 1, width: float = TRIM_WIDTH
) -> Shape:
    """A flat seam or a strip of light."""
    points = [
        point + out * lift + across * side * width / 2
        for point, out, across in _course(hull, path, steps)
        for side in (1, -1)
    ]
    faces = [(i, i + 1, i + 3, i + 2) for i in range(0, len(points) - 2, 2)]
    return Shape(np.array(points), faces, 80)


def clasp(mount: Model, width: float, height: float) -> None:
    """A buckle with a light in it, facing +Z."""
    corner = min(width, height) / 5
    body = rectangle(about(0, width), about(0, height), corner)
    mount.add(GUNMETAL, plate(body, 0.004, 0.0015, base=-0.005))
    face = rectangle(about(0, width * 0.72), about(0, height * 0.62), corner * 0.7)
    mount.add(ARMOUR, plate(face, 0.0058, 0.001, base=0.004))
    mount.add(COLD_GLOW, stroke([(-width * 0.2, 0), (width * 0.2, 0)], TRIM_WIDTH, 0.0064))
