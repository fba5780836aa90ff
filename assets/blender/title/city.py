"""The city all round, with the reactor stack as its landmark."""

import itertools
import math
import random
from dataclasses import replace

from furnishing.towers import ROOFING, STOREY, tower
from modelling import palette
from modelling.model import Model
from modelling.primitives import about, box, decal, lathe, rectangle, rod
from title.roof import STREET

BLOCK = 30.0
NEAREST, FLANK, FARTHEST = 60.0, 195.0, 235.0
REACTOR = (105.0, -150.0)
# The city is a model at this scale, so that a wide one fits before the haze swallows it.
SCALE = 0.55
GROUND = STREET / SCALE
WINDOWS = replace(
    palette.WINDOWS, name="FarWindows", tile_metres=48 * SCALE, glow_strength=1.7
).tinted(*palette.TOWER.tint)


def build(decor: Model) -> None:
    city, chance = Model(), random.Random(4)
    for column, row in itertools.product(range(-8, 8), repeat=2):
        x, z = (column + 0.5) * BLOCK, (row + 0.5) * BLOCK
        distance, bearing = math.hypot(x, z), math.degrees(math.atan2(x, -z))
        behind_stairs = abs(bearing) > 125 and distance > 90
        if NEAREST < distance < (FARTHEST if abs(bearing) < 55 else FLANK) and not behind_stairs:
            # Near roofs lie below this one, and the sky round the name and the stack stays clear.
            rise = chance.uniform(0.05, 0.33 if -34 < bearing < 42 else 0.75)
            top = (distance - 105) * rise + chance.uniform(-12, 6)
            tower(city, (x, z), GROUND, STOREY * round(top / STOREY), chance)
    _reactor(city.lying((REACTOR[0], 0, REACTOR[1])))
    _traffic(city, chance)
    for finish, shape in city.parts:
        decor.add(WINDOWS if finish == palette.TOWER else finish, shape.scaled(SCALE, SCALE, SCALE))


def _reactor(stack: Model) -> None:
    shell = [(22, GROUND), (15, -6), (7.5, 14), (5, 42), (5, 60), (7, 68)]
    stack.add(ROOFING, lathe(shell, 8))
    for height, radius in ((14, 7.6), (25, 6.6), (36, 5.6), (47, 5.1), (58, 5.1), (68, 7)):
        stack.add(ROOFING, rod(radius + 1, about(height, 3), 8, 0.3))
        stack.add(palette.VIOLET_GLOW, rod(radius + 1.2, about(height, 1.2), 8))


def _traffic(decor: Model, chance: random.Random) -> None:
    """Trails of light in the streets, and in lanes between the towers."""
    ground = decor.lying((0, GROUND, 0))
    ground.add(ROOFING, decal(rectangle(about(0, 560), about(0, 560)), 0))
    for street, lane, heading in itertools.product((-30, 30), (-1, 1), (0, 90)):
        glow = palette.WARM_GLOW if lane < 0 else palette.COLD_GLOW
        for along in range(-120, 120, 9):
            trail = (along, along + chance.uniform(2, 7))
            mark = decal(rectangle(trail, about(street + lane, 0.4)), 0.3 + heading / 300)
            ground.add(glow, mark.at(roll=heading))
            if chance.random() < 0.45:
                flier = box(trail, about(lane * 2 - 6, 0.16), about(street * 3 + lane, 0.16))
                decor.add(glow, flier.at(yaw=heading))
