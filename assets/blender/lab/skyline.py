"""The city beyond the boundary wall."""

import math
import random

from construction.site import Site
from furnishing.towers import ROOFING, STOREY, tower
from lab.grounds import BOUNDS
from modelling.primitives import about, decal, rectangle

# Each ring's radius, its count of towers, and the fewest and most storeys that they have.
RINGS = ((72, 13, 7, 13), (108, 18, 12, 24))


def build(site: Site) -> None:
    _streets(site)
    _towers(site)


def _streets(site: Site) -> None:
    # Four strips round the grounds: one sheet would cut through the basement.
    (west, east), (north, south) = BOUNDS
    for x, z in (
        (about(0, 260), (-130, north)),
        (about(0, 260), (south, 130)),
        ((-130, west), (north, south)),
        ((east, 130), (north, south)),
    ):
        site.decor.lying((0, -0.1, 0)).add(ROOFING, decal(rectangle(x, (-z[1], -z[0])), 0))


def _towers(site: Site) -> None:
    chance = random.Random(4)
    for radius, count, fewest, most in RINGS:
        for index in range(count):
            angle = math.tau * (index + chance.uniform(0, 0.3)) / count
            east, south = (
                3 * round(radius * way / 3) for way in (math.cos(angle), math.sin(angle))
            )
            tower(site.decor, (east, south), -STOREY, STOREY * chance.randint(fewest, most), chance)
