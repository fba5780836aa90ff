"""The banking district, which stands close over the yards' walls."""

import math
import random

from construction.site import Site
from furnishing.towers import STOREY, tower

TOWERS = 16


def build(site: Site) -> None:
    chance = random.Random(8)
    for index in range(TOWERS):
        bearing, distance = math.tau * index / TOWERS, (66, 92)[index % 2]
        x, z = (STOREY * round(distance * way(bearing) / STOREY) for way in (math.sin, math.cos))
        tower(site.decor, (x, z), -STOREY, STOREY * chance.randint(16, 32), chance)
