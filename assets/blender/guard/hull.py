"""Upright rounded forms, and armour plates that are fitted over them.

A place on a hull is a height and a bearing in degrees: 0 in front, 90 at +X and 180 behind.
"""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from guard.figure import BLACK
from modelling.materials import Finish
from modelling.model import Model
from modelling.primitives import loft
from modelling.shape import Array, Shape, pose_along, unit

# A height, the centre's x and z, half the width, and the reach to the front and to the back.
Station = tuple[float, float, float, float, float, float]
# A bearing, and the heights of a plate's lower and upper edges there.
Column = tuple[float, float, float]

NORMAL_SPAN = 0.012


def mirrored(*columns: Column) -> list[Column]:
    """Completes a plate from its half, about the first column's bearing."""
    middle = columns[0][0]
    return [(2 * middle - at, low, high) for at, low, high in columns[:0:-1]] + list(columns)


@dataclass(frozen=True)
class Hull:
    stations: Sequence[Station]
    squareness: float = 2.3

    def _surface(self, bearing: float, y: float) -> Array:
        heights, *measures = np.array(self.stations).T
        x, z, width, front, back = (np.interp(y, heights, each) for each in measures)
        across, ahead = math.sin(math.radians(bearing)), math.cos(math.radians(bearing))
        size = (abs(across) ** self.squareness + abs(ahead) ** self.squareness) ** (
            1 / self.squareness
        )
        depth = front if ahead > 0 else back
        return np.array([x + width * across / size, y, z - depth * ahead / size])

    def normal(self, bearing: float, y: float) -> Array:
        around = self._surface(bearing + 4, y) - self._surface(bearing - 4, y)
        up = self._surface(bearing, y + NORMAL_SPAN) - self._surface(bearing, y - NORMAL_SPAN)
        return unit(np.cross(up, around))

    def point(self, bearing: float, y: float, lift: float = 0) -> Array:
        return self._surface(bearing, y) + self.normal(bearing, y) * lift

    def frame(self, bearing: float, y: float, lift: float = 0) -> Array:
        """A frame on the surface, whose +Z looks out."""
        return pose_along(self.point(bearing, y, lift), self.normal(bearing, y))

    def sleeve(
        self, sides: int, rings: Sequence[tuple[float, float]], capped: bool = False
    ) -> Shape:
        """A tube through rings, each a height and a lift, from the bottom up."""
        bearings = [-360 * index / sides for index in range(sides)]
        points = [np.array([self.point(at, y, lift) for at in bearings]) for y, lift in rings]
        return loft(points, (capped, capped)).smoothed(60)

    def solid(self, sides: int) -> Shape:
        return self.sleeve(sides, [(station[0], 0) for station in self.stations], capped=True)

    def _places(self, columns: Sequence[Column], rows: int) -> list[tuple[float, float]]:
        return [(at, y) for at, low, high in columns for y in np.linspace(low, high, rows)]

    def patch(self, columns: Sequence[Column], lifts: Sequence[float]) -> Shape:
        """A sheet with a row for each lift, from the bottom up."""
        rows = len(lifts)
        places = zip(self._places(columns, rows), itertools.cycle(lifts))
        points = np.array([self.point(at, y, lift) for (at, y), lift in places])
        corners = (c * rows + r for c in range(len(columns) - 1) for r in range(rows - 1))
        return Shape(points, [(i, i + 1, i + rows + 1, i + rows) for i in corners], 32)

    def armour(
        self,
        model: Model,
        finish: Finish,
        columns: Sequence[Column],
        lifts: Sequence[float],
        bevel: float = 0.005,
    ) -> None:
        """A chamfered plate. Its sides are black, which outlines it in flat light."""
        face, rows = self.patch(columns, lifts), len(lifts)
        grid = np.arange(len(face.points)).reshape(-1, rows)
        border = [*grid[0, :-1], *grid[:-1, -1], *grid[-1, :0:-1], *grid[:0:-1, 0]]
        everywhere = self._places(columns, rows)
        places = [everywhere[int(index)] for index in border]
        edge = face.points[border]
        normals = np.array([self.normal(at, y) for at, y in places])
        steps = np.array([unit(step) for step in np.roll(edge, -1, axis=0) - edge])
        outward = np.array([unit(v) for v in np.cross(steps + np.roll(steps, 1, axis=0), normals)])
        rim = edge + (outward - normals * 0.8) * bevel
        root = np.array([self.point(at, y, -0.004) for at, y in places])
        model.add(finish, face, loft([rim, edge], (False, False)).smoothed(32))
        model.add(BLACK, loft([root, rim], (False, False)).smoothed(50))
