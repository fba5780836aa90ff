"""The roof, the ladder up to it and the hatch down from it."""

from construction import items, machinery, stairs
from construction.partitions import OUTER, Opening, along_x, along_z, wall
from construction.site import EAST, NORTH, ROOF, SOUTH, UPPER, WEST, Site
from depot.building import HATCH, STAIR_X
from furnishing import walls
from modelling import palette
from modelling.carving import block
from modelling.primitives import about, box, lathe, pipe, rectangle, rod, stroke

PARAPET = 1.0
KERB = 0.25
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
        machinery.cooler(top.at((x, 0, z)), size)
    for x, z in ((-12.8, -16.6), (-9.2, -16.6)):
        machinery.tank(top.at((x, 0, z)), 1.4, 3.0, "WATER")
    machinery.tank(top.at((-0.5, 0, -15)), 1.5, 2.4, "COOLANT")
    _beacon(top.at((-0.5, 2.9, -15)))
    _services(top)
    items.spanner("RoofSpanner", (15.15, ROOF + 1.312, -12.9), 10)


def _services(top: Site) -> None:
    """Pipes and hatches that lie low enough to walk over."""
    for run in (
        [(-12.8, -15.3), (-12.8, -13.6), (-3, -13.6), (-3, -15), (-1.9, -15)],
        [(-9.2, -15.3), (-9.2, -13.9), (-3.3, -13.9), (-3.3, -15.3), (-1.9, -15.3)],
        [(0.9, -15), (5.2, -15), (5.2, -16.4)],
        [(7.1, -17.2), (11.4, -17.2)],
        [(7.1, -17.5), (11.4, -17.5)],
        [(-9.3, -3.6), (-2, -3.6), (-2, -6.8)],
        [(-1.1, -7.6), (2.7, -7.6)],
        [(5, -6.8), (5, -4.6), (10.95, -4.6)],
    ):
        top.decor.add(palette.BRIGHT_METAL, pipe([(x, 0.02, z) for x, z in run], 0.05, 6))
    for x, z in ((2.6, -13.2), (9.2, -14.8), (-13.4, -9), (1.6, -2.4)):
        walls.louvre(top.decor.lying((x, 0, z)), 1.2, 0.9)
    for position, heading, length in (
        ((0, 0, -19.8), SOUTH, 31.6),
        ((-2.45, 0, -0.2), NORTH, 26.7),
        ((-15.8, 0, -10), EAST, 19.6),
        ((15.8, 0, -10.75), WEST, 9.3),
    ):
        walls.band(top.facing(position, heading).decor, about(0, length), 0.1)


def _parapet(site: Site) -> None:
    for x, z in (
        ((-16.2, 16.2), (-20.2, -19.8)),
        ((-16.2, 10.9), (-0.2, 0.2)),
        ((-16.2, -15.8), (-19.8, -0.2)),
        ((15.8, 16.2), (-19.8, LADDER_Z - 0.6)),
        ((15.8, 16.2), (LADDER_Z + 0.6, -6.1)),
    ):
        site.shielded.add(palette.OUTDOOR_WALL, box(x, (ROOF, ROOF + PARAPET), z))
        # The long sides' copings are the thicker, so that no two tops are level at a corner.
        top = ROOF + PARAPET + (0.03 if x[1] - x[0] > 1 else 0.02)
        wide, deep = ((low - 0.04, high + 0.04) for low, high in (x, z))
        site.decor.add(palette.STEEL, block(wide, (top - 0.12, top), deep, 0.02))


def _stair_house(site: Site) -> None:
    door = Opening(STAIR_X, door="RoofDoor", labels=("ROOF", ""))
    finish, bare = palette.OUTDOOR_WALL, (False, False)
    wall(along_x(site, ROOF, -6), (10.9, 16.2), [door], height=HOUSE, finish=finish)
    wall(along_z(site, ROOF, 11), (-5.9, -0.2), height=HOUSE, finish=finish, dado=(True, False))
    wall(along_z(site, ROOF, 16), (-5.9, -0.2), (), OUTER, HOUSE, finish, bare)
    wall(along_x(site, ROOF, 0), (10.9, 16.2), (), OUTER, HOUSE, finish, bare)
    site.solid.add(palette.CEILING, box((10.8, 16.3), (ROOF + HOUSE, ROOF + 3.45), (-6.2, 0.3)))
    side = site.facing((10.9, ROOF, -3), WEST).decor
    walls.vent(side.at((1.4, -0.2, 0)))
    walls.stencil("R", 0.7)(side.at((-1.2, -0.15, 0)))


def _beacon(foot: Site) -> None:
    """The stack over the core, which shows the goal from the yard."""
    stack = foot.decor.lying()
    stack.add(palette.STEEL, lathe([(0.7, -0.2), (0.4, 1), (0.3, 5), (0.05, 5.3), (0.02, 8)], 8))
    for height in (1.6, 3, 4.4):
        stack.add(palette.DARK_METAL, rod(0.55, about(height, 0.4), 8, 0.08))
        stack.add(palette.VIOLET_GLOW, rod(0.57, about(height, 0.1), 8))


def _hatch(site: Site) -> None:
    """Its ladder stands on the side away from the parapet, where there is room to climb out."""
    (west, east), (north, south) = HATCH
    for x, z in (
        ((west - 0.2, east + 0.2), (north - 0.2, north)),
        ((west - 0.2, east + 0.2), (south, south + 0.2)),
        ((west - 0.2, west), (north, south)),
        ((east, east + 0.2), (north, south)),
    ):
        site.climb.add(palette.HOLD, box(x, (ROOF, ROOF + KERB), z))
    rim = rectangle((west - 0.1, east + 0.1), (-north + 0.1, -south - 0.1))
    site.decor.lying((0, ROOF + KERB, 0)).add(palette.AMBER_GLOW, stroke(rim, 0.03, 0.005, True))
    foot = site.facing(((west + east) / 2, UPPER, south + 0.1), NORTH)
    stairs.ladder(foot, ROOF + KERB - UPPER - 0.005, depth=0.14)
