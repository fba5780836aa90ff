"""What stands in the yards and gardens, with its front towards +Z."""

import itertools
import math
import random

from construction.site import Site, standing_box
from furnishing import furniture, walls
from modelling import palette
from modelling.carving import block
from modelling.materials import Finish
from modelling.model import Model
from modelling.primitives import about, box, circle, decal, hoop, lathe, rectangle, rod, stroke
from modelling.shape import Point
from tower import finishes
from tower.pieces import strut

# Where a hedge's rows of leaves lie, as (y, z).
CLIPPED = ((0.76, -0.17), (0.76, 0.17), (1.04, -0.16), (1.04, 0.16), (1.27, 0))


def _tuft(decor: Model, finish: Finish, middle: Point, radius: float, yaw: float) -> None:
    ball = lathe([(0.7, -0.7), (1.1, 0.05), (0.5, 0.75)], 4)
    decor.add(finish, ball.scaled(radius, radius, radius).at(middle, yaw, pitch=-80))


def _trough(floor: Site, width: float, depth: float) -> None:
    floor.body(finishes.BASALT, (width, 0.6, depth))
    rim = block(about(0, width + 0.08), (0.54, 0.62), about(0, depth + 0.08), 0.02)
    floor.decor.add(finishes.BRONZE, rim)
    soil = decal(rectangle(about(0, width - 0.1), about(0, depth - 0.1)), 0.625)
    floor.decor.lying().add(palette.RECESS, soil)
    floor.decor.add(
        finishes.DIM_WARM, box(about(0, width + 0.01), (0.08, 0.11), about(0, depth + 0.01))
    )


def hedge(floor: Site) -> None:
    """Tall enough to crouch behind."""
    _trough(floor, 2.6, 0.8)
    floor.solid.add(finishes.LEAVES[0], box(about(0, 2.3), (0.6, 1.3), about(0, 0.4)))
    chance = random.Random(3)
    for index, (y, z) in itertools.product(range(8), CLIPPED):
        middle = (index * 0.31 - 1.08 + chance.uniform(-0.05, 0.05), y + chance.uniform(0, 0.08), z)
        _tuft(floor.decor, chance.choice(finishes.LEAVES), middle, 0.28, chance.uniform(0, 360))


def cherry(floor: Site) -> None:
    _trough(floor, 1.3, 1.3)
    floor.solid.lying().add(finishes.SLATE, lathe([(0.13, 0.6), (0.08, 1.9)], 5))
    chance = random.Random(5)
    for index in range(54):
        angle, out = index * 2.4, 1.2 * math.sqrt(index / 54)
        tip = (out * math.cos(angle), 3.25 - out * chance.uniform(0.3, 0.9), out * math.sin(angle))
        _tuft(floor.decor, chance.choice(finishes.BLOSSOM), tip, 0.27, chance.uniform(0, 360))
        if index % 4 == 0:
            floor.decor.add(finishes.SLATE, strut((0, 1.8, 0), tip, 0.03))


def bench(floor: Site) -> None:
    floor.solid.add(finishes.WALNUT, box(about(0, 1.8), (0.36, 0.45), about(0, 0.5)))
    floor.decor.add(finishes.SLATE, box((0.6, 0.75), (0, 0.36), about(0, 0.44)).with_mirror_image())


def globe(floor: Site, radius: float) -> None:
    """The Combine's emblem in rings of light, over a basin."""
    floor.solid.lying().add(finishes.BASALT, rod(radius * 1.15, (0, 0.7), 12))
    axis = floor.decor.lying()
    axis.add(finishes.BRONZE, hoop((radius * 1.02, radius * 1.19), (0.64, 0.76), 12))
    axis.add(finishes.DIM_COLD, decal(circle(radius * 1.03, 12), 0.71))
    axis.add(
        finishes.BRONZE, lathe([(radius * 0.3, 0.7), (0.06, 1.1), (0.02, 1.4 + radius * 2)], 8)
    )
    ball = floor.decor.at((0, 1.1 + radius, 0))
    for yaw in range(0, 180, 45):
        ring = hoop((radius * 0.97, radius), about(0, radius * 0.04), 24).at(yaw=yaw)
        ball.add(finishes.BRONZE if yaw else palette.WARM_GLOW, ring)
    for share in (-0.55, 0, 0.55):
        across = radius * math.sqrt(1 - share**2)
        ring = hoop((across, across + 0.03), about(share * radius, 0.04), 24)
        ball.lying().add(palette.COLD_GLOW, ring)


def transformer(floor: Site) -> None:
    size = (2.6, 2.1, 1.8)
    floor.body(finishes.HOARDING, size)
    furniture.edging(floor.decor, size)
    for face, width in furniture.upright_faces(floor.decor, size):
        walls.louvre(face.at((0, 0.95, 0)), width - 0.7, 1.0)
        face.add(palette.HAZARD, decal(rectangle(about(0, width - 0.5), (1.7, 1.85)), 0.006))
    sheds = [(0.07 + 0.09 * (index % 2), 2.1 + index * 0.09) for index in range(9)]
    for x in (-0.8, 0, 0.8):
        floor.decor.lying((x, 0, 0)).add(finishes.IVORY, lathe(sheds, 8))
        floor.decor.lying((x, 0, 0)).add(palette.COLD_GLOW, rod(0.05, (2.82, 2.95), 6))


def reel(floor: Site) -> None:
    floor.solid.add(palette.RECESS, rod(0.62, about(0, 0.9), 8).at((0, 0.8, 0)))
    for yaw in (0, 180):
        cheek = floor.decor.at((0, 0.8, 0), yaw)
        cheek.add(finishes.DECKING, rod(0.81, (0.44, 0.52), 16))
        cheek.add(palette.DARK_METAL, rod(0.16, (0.5, 0.55), 8))
        cheek.add(palette.DARK_METAL, stroke(circle(0.6, 16), 0.04, 0.525, closed=True))
    for z in (-0.33, -0.11, 0.11, 0.33):
        floor.decor.add(finishes.PLUM, rod(0.68, about(z, 0.21), 12, 0.05).at((0, 0.8, 0)))


def blockwork(floor: Site) -> None:
    """A wall that its builders have left in steps, with the bars still showing."""
    for x, height in (((-1.3, 0.1), 2.2), ((0.1, 0.8), 1.6), ((0.8, 1.3), 1.0)):
        floor.solid.add(finishes.SCREED, box(x, (0, height), about(0, 0.25)))
        for bar in (x[0] + 0.15, x[1] - 0.15):
            floor.decor.add(finishes.BRONZE, strut((bar, height, 0), (bar, height + 0.5, 0), 0.015))
    for yaw, row in itertools.product((0, 180), range(1, 4)):
        joint = stroke([(-1.3, row * 0.25), (1.3, row * 0.25)], 0.012, 0.129)
        floor.decor.at(yaw=yaw).add(finishes.SLATE, joint)


def skip(floor: Site) -> None:
    size = (2.2, 1.3, 1.2)
    floor.ground.add(finishes.HOARDING, standing_box(size))
    furniture.crate_trim(floor.decor, size)
    lid = block((0.04, 1.0), (1.28, 1.35), about(0, 1.0), 0.02)
    floor.decor.add(finishes.SLATE, lid.with_mirror_image())
