"""Shapes gathered with their finishes, on the way to becoming one object."""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np

from modelling.materials import Finish
from modelling.shape import ORIGIN, Array, Point, Shape, pose


@dataclass(frozen=True)
class Model:
    parts: list[tuple[Finish, Shape]] = field(default_factory=list)
    frame: Array = field(default_factory=lambda: np.eye(4))

    def add(self, finish: Finish, *shapes: Shape) -> Model:
        self.parts.extend((finish, shape.transformed(self.frame)) for shape in shapes)
        return self

    def within(self, frame: Array) -> Model:
        """A view that adds to this same model, in a local frame."""
        return Model(self.parts, self.frame @ frame)

    def at(
        self, position: Point = ORIGIN, yaw: float = 0, pitch: float = 0, roll: float = 0
    ) -> Model:
        return self.within(pose(position, yaw, pitch, roll))

    def lying(self, position: Point = ORIGIN) -> Model:
        """A view whose +Z is up and whose +Y is forward: for floors and for standing things."""
        return self.at(position, pitch=-90)


def in_millimetres() -> Model:
    return Model(frame=np.diag([0.001, 0.001, 0.001, 1]))
