"""The city round the course, and the towers that the course stands on."""

import itertools
import math
import random

from furnishing.towers import ROOFING, STOREY, tower
from modelling import palette
from modelling.model import Model
from modelling.primitives import about, box, decal, lathe, rectangle, rod
from training.structure import COURSE_END, FOOTING, OUTER_WIDTH, STREET

BLOCK = 30.0
CENTRE_Z = -30.0
REACH = 112.0
# The launcher yard is open to the sky, so the city goes on round it.
FAR_CENTRE_Z = -100.0
FAR_REACH = 100.0


def build(decor: Model) -> None:
    _streets(decor)
    _foundations(decor)
    _reactor_stack(decor)
    _near_towers(decor)
    _far_towers(decor)


def _near_towers(decor: Model) -> None:
    chance = random.Random(11)
    for column, row in itertools.product(range(-4, 5), range(-4, 4)):
        x, z = column * BLOCK, CENTRE_Z + (row + 0.5) * BLOCK
        distance = math.hypot(x, z - CENTRE_Z)
        under_course = column == 0 and -100 < z < 20
        if distance < REACH and not under_course:
            # A tower in the way still draws its numbers, so that the rest keep their shapes.
            city = Model() if column == 0 and z < 0 else decor
            tower(city, (x, z), STREET, _top(distance, chance), chance)


def _far_towers(decor: Model) -> None:
    chance = random.Random(13)
    for column, row in itertools.product(range(-3, 4), range(-6, -1)):
        x, z = column * BLOCK, CENTRE_Z + (row + 0.5) * BLOCK
        distance = math.hypot(x, z - FAR_CENTRE_Z)
        taken = math.hypot(x, z - CENTRE_Z) < REACH
        if distance < FAR_REACH and not taken:
            # Those ahead must rise further to show over the yard's walls.
            rise = 12 * STOREY if abs(column) <= 1 else 0
            tower(decor, (x, z), STREET, _top(distance, chance) + rise, chance)


def _top(distance: float, chance: random.Random) -> float:
    """Far towers rise higher, so that the near ones leave the view open."""
    height = chance.uniform(-22, 16) + distance * chance.uniform(0.2, 0.62)
    return STOREY * round(height / STOREY)


def _streets(decor: Model) -> None:
    ground = decor.lying((0, STREET, CENTRE_Z))
    ground.add(ROOFING, decal(rectangle(about(0, 210), (-105, 180)), 0))
    chance = random.Random(12)
    for index, lane in itertools.product(range(-3, 3), (-1, 1)):
        glow = palette.WARM_GLOW if lane < 0 else palette.COLD_GLOW
        for along in range(-100, 100, 8):
            trail = (along, along + chance.uniform(2, 7))
            ground.add(glow, decal(rectangle(trail, about(index * BLOCK + 0.5 + lane, 0.35)), 0.3))
            ground.add(
                glow, decal(rectangle(about((index + 0.5) * BLOCK + lane, 0.35), trail), 0.6)
            )


def _foundations(decor: Model) -> None:
    for z in ((3.4, -26), (-33, COURSE_END - 0.4)):
        decor.add(palette.TOWER, box(OUTER_WIDTH, (STREET, FOOTING), z))
    for y, x in ((-9, -2.2), (-21, 1.8), (-36, -0.8)):
        decor.add(ROOFING, box(about(x, 1.8), (y, y + 0.5), (-26, -33)))
        for edge in about(x, 1.6):
            decor.add(palette.COLD_GLOW, box(about(edge, 0.06), (y + 0.5, y + 0.56), (-26, -33)))


def _reactor_stack(decor: Model) -> None:
    """The landmark over the vault, which shows the goal from the roofs."""
    stack = decor.lying((0, 13.6, -117.8))
    stack.add(palette.SIDING, lathe([(4.2, 0), (2.7, 7), (2.2, 16), (2.2, 24), (2.9, 27)], 8))
    for height, radius in ((9, 2.6), (13, 2.4), (17, 2.2), (21, 2.2), (26.8, 2.9)):
        stack.add(palette.DARK_METAL, rod(radius + 0.4, about(height, 1.1), 8, 0.2))
        stack.add(palette.VIOLET_GLOW, rod(radius + 0.46, about(height, 0.3), 8))
    stack.add(palette.STEEL, lathe([(0.5, 27), (0.08, 37)], 6))
    stack.add(palette.VIOLET_GLOW, rod(0.25, (37, 37.6), 6))
