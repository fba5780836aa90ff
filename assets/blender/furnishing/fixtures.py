"""Lamps, signs and floor markings."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from modelling import palette, scene
from modelling.carving import bevelled, block
from modelling.materials import Colour, Finish
from modelling.model import Model
from modelling.primitives import about, box, decal, plate, prism, rectangle, stroke
from modelling.shape import Point, Point2, Shape, pose

SIGN_GAP = 0.02
SIGN_DEPTH = 0.045
GUIDE_SPACING = 0.85


@dataclass(frozen=True)
class Bulb:
    lens: Finish
    light: Colour


WARM = Bulb(palette.WARM_GLOW, palette.WARM_LIGHT)
COLD = Bulb(palette.COLD_GLOW, palette.COLD_LIGHT)
RED = Bulb(palette.RED_GLOW, palette.RED_LIGHT)


def floodlight(name: str, wall: Model, bulb: Bulb, watts: float) -> None:
    """A lamp on an arm, whose light hangs clear below it so that the head casts no hard shadow."""
    wall.add(palette.STEEL, plate(rectangle((-0.16, 0.16), (-0.5, 0.16), 0.05), 0.05))
    arm = [(0, -0.4), (0.45, 0), (0.9, 0), (0.9, 0.08), (0.4, 0.08), (0, -0.26)]
    wall.add(palette.DARK_METAL, prism(arm, about(0, 0.08)).at(yaw=-90))
    wall.add(palette.STEEL, block((-0.2, 0.2), (-0.04, 0.1), (0.7, 1.5), 0.04))
    wall.add(
        bulb.lens, plate(rectangle((-0.15, 0.15), (0.76, 1.44), 0.04), 0.1, base=0.04).at(pitch=90)
    )
    scene.add_lamp(name, wall.at((0, -0.55, 1.1)).frame, watts, bulb.light)


def ceiling_light(name: str, decor: Model, position: Point, bulb: Bulb, watts: float) -> None:
    ceiling = decor.at(position, pitch=90)
    ceiling.add(palette.STEEL, plate(rectangle((-0.8, 0.8), (-0.32, 0.32), 0.1), 0.07))
    for y in (-0.11, 0.11):
        ceiling.add(bulb.lens, plate(rectangle((-0.66, 0.66), about(y, 0.14)), 0.1, base=0.07))
    scene.add_lamp(name, ceiling.at((0, 0, 0.8)).frame, watts, bulb.light)


def wall_sign(name: str, wall: Model, text: str) -> None:
    """A backing board centred on the origin; the game draws the text panel just before it."""
    board = prism(rectangle(about(0, 1.94), about(0, 1.24), 0.06), (0, SIGN_DEPTH))
    wall.add(palette.STEEL, bevelled(board, 0.012))
    for y in (-0.582, 0.582):
        wall.add(
            palette.COLD_GLOW, decal(rectangle((-0.3, 0.3), about(y, 0.016)), SIGN_DEPTH + 0.004)
        )
    panel = wall.frame @ pose((0, 0, SIGN_DEPTH + SIGN_GAP), yaw=180)
    scene.add_entity(name, "sign", panel, text=text)


def standing_sign(name: str, floor: Model, text: str) -> None:
    wall_sign(name, floor.at((0, 1.6, 0)), text)
    backing = Model().add(palette.DARK_METAL, box(about(0, 1.8), about(1.6, 1.1), (-0.02, 0.004)))
    scene.add_mesh(f"{name}Backing", backing, floor.frame)
    for x in (-0.65, 0.65):
        floor.add(palette.DARK_METAL, block(about(x, 0.09), (0, 2.1), (-0.07, 0.005), 0.012))
        floor.lying((x, 0, -0.03)).add(
            palette.STEEL, plate(rectangle((-0.13, 0.13), (-0.2, 0.2), 0.05), 0.04)
        )
    floor.add(palette.DARK_METAL, box((-0.65, 0.65), about(1.6, 0.08), (-0.05, 0.005)))


def chevron(width: float, thickness: float, z: float) -> Shape:
    """An arrowhead that points along +Y."""
    half, rise = width / 2, width / 4
    lower = [(-half, -rise), (0, rise - thickness / 2), (half, -rise)]
    return decal(lower + [(x, y + thickness) for x, y in reversed(lower)], z)


def floor_lights(decor: Model, y: float, route: Sequence[Point2]) -> None:
    """Inset arrows along a route of (x, z) points."""
    for start, end in itertools.pairwise(np.array(route, dtype=np.float64)):
        step = end - start
        count = max(1, round(math.hypot(*step) / GUIDE_SPACING))
        heading = math.degrees(math.atan2(-step[0], -step[1]))
        for index in range(count):
            x, z = start + step * (index + 0.5) / count
            light = decor.at((x, y, z), yaw=heading).lying()
            light.add(
                palette.DARK_METAL, plate(rectangle((-0.19, 0.19), (-0.13, 0.16), 0.06), 0.01)
            )
            light.add(palette.VIOLET_GLOW, chevron(0.24, 0.06, 0.015))


def corner_marks(floor: Model, finish: Finish, size: Point2, width: float) -> None:
    x, y, arm = size[0] / 2, size[1] / 2, min(size) / 4
    pair = stroke([(x - arm, y), (x, y), (x, y - arm)], width, 0.005).with_mirror_image()
    floor.add(finish, pair.around_z(2))
