"""An immutable polygon mesh and the ways to move it."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
Point = tuple[float, float, float]
Point2 = tuple[float, float]
Span = tuple[float, float]
Face = tuple[int, ...]

ORIGIN: Point = (0, 0, 0)


def pose(position: Point = ORIGIN, yaw: float = 0, pitch: float = 0, roll: float = 0) -> Array:
    """A matrix that rolls about Z, pitches about X, yaws about Y (in degrees), then moves."""
    matrix = np.eye(4)
    for (first, second), degrees in (((0, 1), roll), ((1, 2), pitch), ((2, 0), yaw)):
        turn = np.eye(4)
        turn[first, first] = turn[second, second] = math.cos(math.radians(degrees))
        turn[second, first] = math.sin(math.radians(degrees))
        turn[first, second] = -turn[second, first]
        matrix = turn @ matrix
    matrix[:3, 3] = position
    return matrix


def unit(vector: ArrayLike) -> Array:
    array = np.asarray(vector, dtype=np.float64)
    return array / float(np.linalg.norm(array))


def pose_along(position: ArrayLike, z_axis: ArrayLike, up: ArrayLike = (0, 1, 0)) -> Array:
    """A matrix whose Z lies along `z_axis` and whose Y leans towards `up`."""
    z = unit(z_axis)
    x = unit(np.cross(unit(up), z))
    matrix = np.eye(4)
    matrix[:3] = np.column_stack([x, np.cross(z, x), z, np.asarray(position)])
    return matrix


@dataclass(frozen=True)
class Shape:
    """Faces wind anticlockwise. Edges that bend by less than `crease` degrees shade smoothly."""

    points: Array
    faces: Sequence[Face]
    crease: float = 1

    def transformed(self, matrix: Array) -> Shape:
        points = self.points @ matrix[:3, :3].T + matrix[:3, 3]
        mirrors = np.linalg.det(matrix) < 0
        faces = [face[::-1] for face in self.faces] if mirrors else self.faces
        return Shape(points, faces, self.crease)

    def at(
        self, position: Point = ORIGIN, yaw: float = 0, pitch: float = 0, roll: float = 0
    ) -> Shape:
        return self.transformed(pose(position, yaw, pitch, roll))

    def scaled(self, x: float, y: float, z: float) -> Shape:
        return self.transformed(np.diag([x, y, z, 1.0]))

    def upright(self, position: Point = ORIGIN) -> Shape:
        """Stands a shape that was made along +Z on its end, along +Y."""
        return self.at(position, pitch=-90)

    def smoothed(self, crease: float) -> Shape:
        return replace(self, crease=crease)

    def with_mirror_image(self) -> Shape:
        return joined([self, self.scaled(-1, 1, 1)])

    def around_z(self, count: int) -> Shape:
        return joined([self.at(roll=360 * index / count) for index in range(count)])


def on_both_sides(side_view: Shape) -> Shape:
    """Turns a shape that was drawn as (z, y) to face sideways, and mirrors it on the other side."""
    return side_view.at(yaw=-90).with_mirror_image()


def joined(shapes: Sequence[Shape]) -> Shape:
    faces: list[Face] = []
    offset = 0
    for shape in shapes:
        faces += [tuple(index + offset for index in face) for face in shape.faces]
        offset += len(shape.points)
    return Shape(np.vstack([shape.points for shape in shapes]), faces, shapes[0].crease)
