"""The roof, the ladder up to it and the hatch down from it."""

from depot import fittings, items, stairs
from depot.building import HATCH, STAIR_X
from depot.partitions import OUTER, Opening, along_x, along_z, wall
from depot.site import EAST, ROOF, UPPER, WEST, Site
from modelling import palette
from modelling.primitives import box

PARAPET = 1.0
KERB = 0.35
HOUSE = 3.2
LADDER_Z = -16.0


def build(site: Site) -> None:
    _parapet(site)
    _stair_house(site)
    _hatch(site)
    stairs.ladder(site.facing((16.2, 0, LADDER_Z), EAST), ROOF)
    top = site.at((0, ROOF, 0))
    for x, z, size in (
        (12.2, -16.4, (1.8, 1.9, 4.0)),
        (14.4, -12.4, (2.0, 1.3, 1.6)),
        (5.6, -17.2, (3.2, 1.9, 1.8)),
        (4.4, -7.6, (3.6, 1.9, 1.8)),
        (-2.0, -7.6, (2.0, 1.3, 1.8)),
        (-11.0, -3.6, (3.6, 1.9, 2.0)),
    ):
        fittings.cooler(top.at((x, 0, z)), size)
    for x, z in ((-12.8, -16.6), (-9.2, -16.6)):
        fittings.tank(top.at((x, 0, z)), 1.4, 3.0)
    fittings.tank(top.at((-0.5, 0, -15)), 1.5, 2.4)
    items.spanner("RoofSpanner", (15.15, ROOF + 1.312, -12.9), 10)


def _parapet(site: Site) -> None:
    for x, z in (
        ((-16.2, 16.2), (-20.2, -19.8)),
        ((-16.2, 10.9), (-0.2, 0.2)),
        ((-16.2, -15.8), (-19.8, -0.2)),
        ((15.8, 16.2), (-19.8, LADDER_Z - 0.6)),
        ((15.8, 16.2), (LADDER_Z + 0.6, -6.1)),
    ):
        site.shielded.add(palette.OUTDOOR_WALL, box(x, (ROOF, ROOF + PARAPET), z))


def _stair_house(site: Site) -> None:
    door = Opening(STAIR_X, door="RoofDoor", labels=("ROOF", ""))
    finish, bare = palette.OUTDOOR_WALL, (False, False)
    wall(along_x(site, ROOF, -6), (10.9, 16.2), [door], height=HOUSE, finish=finish)
    wall(along_z(site, ROOF, 11), (-5.9, -0.2), height=HOUSE, finish=finish, dado=(True, False))
    wall(along_z(site, ROOF, 16), (-5.9, -0.2), (), OUTER, HOUSE, finish, bare)
    wall(along_x(site, ROOF, 0), (10.9, 16.2), (), OUTER, HOUSE, finish, bare)
    site.solid.add(palette.CEILING, box((10.8, 16.3), (ROOF + HOUSE, ROOF + 3.45), (-6.2, 0.3)))


def _hatch(site: Site) -> None:
    """The whole kerb is a hold: the parapet leaves no room to climb out on the ladder's side."""
    (west, east), (north, south) = HATCH
    for x, z in (
        ((west - 0.2, east + 0.2), (north - 0.2, north)),
        ((west - 0.2, east + 0.2), (south, south + 0.2)),
        ((west - 0.2, west), (north, south)),
        ((east, east + 0.2), (north, south)),
    ):
        site.climb.add(palette.HOLD, box(x, (ROOF, ROOF + KERB), z))
    foot = site.facing((15.8, UPPER, (north + south) / 2), WEST)
    stairs.ladder(foot, ROOF + KERB - UPPER - 0.005, depth=0.24)
