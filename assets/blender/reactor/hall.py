"""The great hall: three rings of catwalk, and the bridges that cross under WARDEN."""

import math

from construction import items, stairs
from construction.site import EAST, NORTH, SLAB, SOUTH, WEST, Site
from construction.stamping import stamp
from modelling import palette
from modelling.lettering import lettering
from modelling.primitives import (
    about,
    box,
    circle,
    decal,
    hoop,
    lathe,
    pipe,
    plate,
    prism,
    rectangle,
    rod,
    stroke,
)
from reactor import finishes, vault

HALF = 14.0
CEILING = 19.7
# From the middle to a side of the octagons: the catwalks' edge, and the island's two.
VOID, ISLAND, WELL = 11.2, 4.2, 2.0
BRIDGE = 2.0
SIDE = 2 * math.tan(math.pi / 8)
CORNER = 1 / math.cos(math.pi / 8)


def build(site: Site) -> None:
    for quarter in range(4):
        turned = site.at(yaw=90 * quarter)
        # The south has none, so that nothing hides WARDEN from the way in.
        has_bridge = quarter != 2
        for y in (4, 8, 12):
            stamp(_catwalk, turned.at((0, y, 0)), has_bridge and y == 4)
        stamp(_island, turned.at((0, 4, 0)), has_bridge)
        stamp(_cover, turned.at(yaw=45))
    for eighth in range(8):
        stamp(_column, site.at(yaw=22.5 + 45 * eighth).at((0, 0, -VOID * CORNER - 0.1)))
    _well(site)
    for text, heading in (("COOLANT", EAST), ("TURBINES", WEST), ("MEMORY", SOUTH)):
        side = site.facing((0, 0, 0), heading)
        _nameboard(side.at((0, 7.3, -VOID + 0.05)), text)
        stamp(_artery, side)
    items.mirror("HallMirror1", site.facing((8, 5.6, -13.88), SOUTH))
    items.mirror("HallMirror2", site.facing((-8, 1.6, 13.88), NORTH))


def _rail(site: Site, start: float, end: float, z: float) -> None:
    stairs.railing(site.at((start, 0, z)), end - start)
    site.decor.add(palette.VIOLET_GLOW, box((start, end), (-0.2, -0.15), about(z, 0.13)))


def _rail_to_bridge(site: Site, half: float, z: float, has_bridge: bool) -> None:
    for start, end in [(-half, -BRIDGE / 2), (BRIDGE / 2, half)] if has_bridge else [(-half, half)]:
        _rail(site, start, end, z)


def _catwalk(middle: Site, has_bridge: bool) -> None:
    """A quarter of a ring."""
    half = VOID * SIDE / 2
    plan = [(-half, VOID), (half, VOID), (VOID, half), (HALF, half), (HALF, HALF), (-half, HALF)]
    middle.ground.lying().add(palette.STEEL_FLOOR, prism(plan, (-SLAB, 0)))
    _rail_to_bridge(middle, half, -VOID - 0.03, has_bridge)
    _rail(middle.at(yaw=45), -half, half, -VOID - 0.03)


def _island(middle: Site, has_bridge: bool) -> None:
    """A quarter of the platform under WARDEN."""
    inner, outer = WELL * SIDE / 2, ISLAND * SIDE / 2
    sector = prism([(-inner, WELL), (inner, WELL), (outer, ISLAND), (-outer, ISLAND)], (-SLAB, 0))
    for view in (middle, middle.at(yaw=45)):
        view.ground.lying().add(palette.STEEL_FLOOR, sector)
        _rail(view, -inner, inner, -WELL - 0.03)
    _rail(middle.at(yaw=45), -outer, outer, 0.03 - ISLAND)
    _rail_to_bridge(middle, outer, 0.03 - ISLAND, has_bridge)
    leg = [(1.9, -3.2), (2.2, -3.2), (4.0, -0.25), (3.2, -0.25)]
    middle.decor.at(yaw=45).add(finishes.IRON, prism(leg, about(0, 0.3)))
    if not has_bridge:
        return
    middle.ground.add(palette.STEEL_FLOOR, box(about(0, BRIDGE), (-SLAB, 0), (-VOID, -ISLAND)))
    for z in about(0, BRIDGE - 0.06):
        _rail(middle.at(yaw=90), ISLAND, VOID, z)


def _column(foot: Site) -> None:
    """It leans in at the top to carry the crown."""
    foot.body(finishes.IRON, (0.8, CEILING, 0.8))
    foot.decor.lying().add(
        palette.STEEL, plate(rectangle(about(0, 0.96), about(0, 0.96)), 0.6, 0.07)
    )
    for y in (0, 4, 8, 12):
        foot.decor.add(palette.STEEL, box(about(0, 0.92), (y + 3.4, y + 3.95), about(0, 0.92)))
        for yaw in (0, 180):
            line = stroke([(0, y + 0.9), (0, y + 3.1)], 0.07, 0.41)
            foot.decor.at(yaw=yaw).add(palette.VIOLET_GLOW, line)
    rib = [(0.4, 14.6), (2.2, 17.4), (8.4, 19.0), (8.4, CEILING), (0.4, CEILING)]
    foot.decor.add(finishes.IRON, prism(rib, about(0, 0.6)).at(yaw=-90))
    edge = [(0, 14.6, 0.4), (0, 17.4, 2.2), (0, 19.0, 8.4)]
    foot.decor.add(palette.VIOLET_GLOW, pipe(edge, 0.05, 4))


def _cover(middle: Site) -> None:
    """Banks of memory on the floor, between two bridges."""
    for x in (-1.3, 1.3):
        vault.stack(middle.at((x, 0, -7.6), yaw=90), 2.2, 1.0)
    for x in (-0.2, 0.2):
        line = stroke([(x, 3.4), (x, 10.6)], 0.04, 0.008)
        middle.decor.lying().add(palette.VIOLET_GLOW, line)


def _well(site: Site) -> None:
    site.solid.lying().add(finishes.IRON, rod(2.4, (0, 1.0), 8))
    floor = site.decor.lying()
    floor.add(palette.STEEL, hoop((1.9, 2.46), (0.85, 1.15), 8, 0.06))
    floor.add(finishes.TRACES, lathe([(2.42, 0.15), (2.42, 0.85)], 8, (False, False)))
    floor.add(palette.VIOLET_GLOW, decal(circle(1.95, 8), 1.02))
    floor.add(palette.HAZARD, stroke(circle(2.8, 8), 0.3, 0.006, closed=True))
    for radius in (3.5, 11.6):
        floor.add(palette.VIOLET_GLOW, stroke(circle(radius, 8), 0.05, 0.011, closed=True))


def _nameboard(edge: Site, text: str) -> None:
    edge.decor.add(palette.RECESS, prism(rectangle(about(0, 4.8), about(0, 0.9), 0.15), (0, 0.08)))
    edge.decor.add(palette.COLD_GLOW, lettering(text, 0.5, 0.09))


def _artery(side: Site) -> None:
    """The main by which one wing feeds WARDEN."""
    side.decor.add(
        finishes.SOOT, pipe([(0, 16.6, -HALF), (0, 16.6, -5), (0, 13.5, -1.8)], 0.55, 12)
    )
    for z in (-13.6, -11, -8.6, -6.4):
        collar = side.decor.at((0, 16.6, z))
        collar.add(finishes.SOOT, rod(0.7, about(0, 0.5), 12, 0.06))
        collar.add(palette.VIOLET_GLOW, rod(0.72, about(0, 0.12), 12))
