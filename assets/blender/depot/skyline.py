"""The city beyond the perimeter wall."""

import itertools
import math
import random

from construction.site import Site
from furnishing.towers import ROOFING, STOREY, tower
from modelling.primitives import about, decal, rectangle

BLOCK = 30.0
NEAREST, FARTHEST = 40.0, 112.0
STREET = -STOREY


def build(site: Site) -> None:
    site.decor.lying((0, -0.4, 0)).add(ROOFING, decal(rectangle(about(0, 240), about(0, 240)), 0))
    chance = random.Random(7)
    for column, row in itertools.product(range(-4, 4), repeat=2):
        x, z = (column + 0.5) * BLOCK, (row + 0.5) * BLOCK
        distance = math.hypot(x, z)
        if NEAREST < distance < FARTHEST:
            # Far towers rise higher, so that the near ones leave the sky open.
            storeys = 6 + round(distance * chance.uniform(0.0, 0.65) * distance / 100 / STOREY)
            tower(site.decor, (x, z), STREET, STOREY * storeys, chance)
