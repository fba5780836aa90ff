"""The core room: the mission's goal, and the machinery to hide behind."""

import math

from depot import fittings
from depot.site import EAST, HEADROOM, NORTH, SOUTH, UPPER, WEST, Site
from modelling import palette, scene
from modelling.primitives import rod
from modelling.shape import pose

CENTRE = (-0.5, UPPER, -15.0)
APOTHEM = 1.0
RADIUS = APOTHEM / math.cos(math.pi / 8)
PLINTH = 1.7


def build(site: Site) -> None:
    axis = site.solid.lying(CENTRE)
    axis.add(palette.DARK_WALL, rod(RADIUS, (0, PLINTH), 8))
    axis.add(palette.VIOLET_GLOW, rod(0.8, (PLINTH, HEADROOM), 8))
    scene.add_entity("BombSite", "bomb_site", pose((CENTRE[0], 5.2, CENTRE[2] - APOTHEM), NORTH))

    storey = site.at((0, UPPER, 0))
    for z in (-11.2, -12.5, -13.8, -16.4, -17.7):
        fittings.battery(storey.facing((-5.55, 0, z), EAST))
    for z in (-11.2, -12.5, -13.8):
        fittings.battery(storey.facing((4.55, 0, z), WEST))
    fittings.cooler(storey.at((-3.3, 0, -15.4)), (1.0, 1.5, 1.8))
    fittings.cooler(storey.at((2.2, 0, -19.0)), (1.2, 1.9, 1.5))
    fittings.machine(storey.facing((-2.9, 0, -19.15), SOUTH))
    fittings.desk(storey.facing((-3.2, 0, -9.55), NORTH), 2.4)
