"""Stairwells, the wings' galleries, and ladders."""

from collections.abc import Sequence

from construction import stairs
from construction.site import EAST, NORTH, SLAB, WEST, Site
from construction.stamping import stamp
from modelling import palette
from modelling.primitives import about, box, prism, stroke
from reactor import finishes
from reactor.plan import BAY

TREAD = 0.28
WIDTH = 1.8
LANDING_EDGE = 1.6
TURN = LANDING_EDGE + 9 * TREAD
GALLERY = 3.0
LADDER_GAP = 1.2


def build(site: Site) -> None:
    _stairwell(site.at((-16, 0, -12), yaw=180), 3)
    _stairwell(site.at((16, 0, 12)), 3)
    _stairwell(site.at((16, 0, -20)), 2)
    _gallery(site.facing((-22, 4, -4), WEST), 20, flights=[8.6], ladders=[-7.6])
    _gallery(site.facing((22, 4, -2), EAST), 32, flights=[14.6], ladders=[-13])
    _gallery(site.facing((0, 8, -18), NORTH), 28, flights=[], ladders=[11.6])
    stamp(stairs.ladder, site.facing((22.1, 0, 24), EAST), 8, 0.1)
    stamp(stairs.ladder, site.facing((-40, 0, -14.1), NORTH), 8, 0.1)
    stamp(stairs.ladder, site.facing((-22.1, 0, -28), WEST), 4, 0.1)


def _storey_of_stairs(landing: Site) -> None:
    """Out along +X on one side of the spine, and back on the other."""
    stairs.flight(landing.at((LANDING_EDGE, 0, 1)), 9, TREAD, WIDTH)
    stairs.flight(landing.at((TURN, 2, -1), yaw=180), 9, TREAD, WIDTH)
    for x, y in (((TURN, 6), 2), ((-2, LANDING_EDGE), BAY)):
        landing.ground.add(palette.STEEL_FLOOR, box(x, (y - SLAB, y), about(0, BAY)))
    _spine(landing, BAY)


def _spine(landing: Site, height: float) -> None:
    ends = (LANDING_EDGE + 0.01, TURN - 0.01)
    landing.solid.add(finishes.OXBLOOD, box(ends, (0, height), about(0, 0.2)))
    for x, yaw in zip(ends, (-90, 90), strict=True):
        edge = landing.decor.at((x, 0, 0), yaw)
        edge.add(palette.WARM_GLOW, stroke([(0, 0.2), (0, height - 0.2)], 0.04, 0.02))


def _stairwell(landing: Site, storeys: int) -> None:
    for storey in range(storeys):
        stamp(_storey_of_stairs, landing.at((0, storey * BAY, 0)))
    top = landing.at((0, storeys * BAY, 0))
    _spine(top, stairs.RAIL_HEIGHT)
    stairs.railing(top.at((LANDING_EDGE - 0.05, 0, 0.1), yaw=-90), WIDTH)


def _bracket(wall: Site) -> None:
    web = [(0, -0.25), (GALLERY - 0.1, -0.25), (GALLERY - 0.1, -0.45), (0, -1.1)]
    wall.decor.add(finishes.IRON, prism(web, about(0, 0.2)).at(yaw=-90))


def _long_flight(head: Site) -> None:
    """Down a whole storey, along +Z."""
    steps = round(BAY / stairs.RISER) - 1
    foot = head.at((0, -BAY, steps * TREAD), yaw=90)
    stairs.flight(foot, steps, TREAD, WIDTH)
    for z in about(0, WIDTH):
        stairs.railing(foot.at((0, stairs.RISER, z)), steps * TREAD, steps * stairs.RISER)


def _gallery(wall: Site, length: float, flights: Sequence[float], ladders: Sequence[float]) -> None:
    """Along a whole wall, with ways down at those places along it."""
    wall.ground.add(palette.STEEL_FLOOR, box(about(0, length), (-SLAB, 0), (0, GALLERY)))
    for index in range(1, round(length / BAY)):
        stamp(_bracket, wall.at((index * BAY - length / 2, 0, 0)))
    edge = wall.at((0, 0, GALLERY))
    for x in flights:
        stamp(_long_flight, edge.at((x, 0, 0)))
    for x in ladders:
        stamp(stairs.ladder, edge.at((x, -BAY, 0)), BAY, 0.1)
    gaps = sorted([about(x, WIDTH) for x in flights] + [about(x, LADDER_GAP) for x in ladders])
    ends = [0.1 - length / 2, *(end for gap in gaps for end in gap), length / 2 - 0.1]
    for start, end in zip(ends[::2], ends[1::2], strict=True):
        stairs.railing(edge.at((start, 0, -0.03)), end - start)
