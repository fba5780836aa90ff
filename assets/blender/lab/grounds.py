"""Everything out of doors: the yards and their wall, the terrace, and the garden's roof."""

import itertools

from construction import stairs
from construction.finishes import GLASS
from construction.site import EAST, NORTH, SOUTH, WEST, Site
from construction.stamping import stamp
from lab import apparatus, furniture
from lab.finishes import (
    COPPER,
    DECKING,
    DUSK_GLOW,
    FACADE,
    GRAPHITE,
    ORCHID_GLOW,
    PAVING,
    PLUM,
    PORCELAIN,
)
from lab.furnished import Piece, cartons, cooler, crate, drum, ferns, orchids, sofa, table, tank
from lab.plan import GARDEN, GROUND, SECOND, Area
from modelling import palette
from modelling.lettering import lettering
from modelling.primitives import about, box, circle, decal, pipe, plate, prism, rectangle, stroke
from modelling.shape import Point

BOUNDS: Area = ((-34, 28), (-29, 34))
YARDS: tuple[Area, ...] = (
    ((-34, 28), (19, 34)),
    ((-34, 28), (-29, -19)),
    ((19, 28), (-19, 19)),
    ((-34, -29), (-19, 19)),
    ((-29, -19), (-19, -10)),
    ((-29, -19), (6, 10)),
    ((-29, -24), (10, 19)),
)
# They run out over the walls, so that their edges are holds.
TERRACES: tuple[Area, ...] = (
    ((-19.1, 14), (10, 19.1)),
    ((-19.1, -10), (0, 10)),
    ((10, 19.1), (-10, 10)),
)
LADDER = (19.1, GROUND, 7.0)
NAME_BOARD = (-12.5, 6.1, 19.1)
WALL_HEIGHT = 4.2

palm = Piece(furniture.tree, 4.2)
van = Piece(furniture.van)
telescope = Piece(apparatus.telescope)

# fmt: off
YARD_FURNITURE = (
    ferns(SOUTH, (-22, 29.4), (-15, 30.6), (-8.6, 30.6), (20, 30.6), (-9, 20), (9, 20)),
    orchids(SOUTH, (-18.6, 30.6), (-11.8, 30.6), (7.4, 30.6), (16.6, 30.6), (-1.6, 31.2), (1.6, 31.2)),
    palm(SOUTH, (-20, 24), (-12.6, 24.2), (21, 26), (25, 31), (-31.6, 17), (-22, -14), (-31, -25), (-22, -26)),
    Piece(apparatus.lens_stand)(SOUTH, (0, 26)), sofa(NORTH, (-20, 33.3)), van(EAST, (2, -25.6)), van(NORTH, (25.6, 14)),
    van(WEST, (21, -25)), tank(WEST, (25.6, -4), (25.6, -1.4), (25.6, -12)), cooler(EAST, (20, 2.4), (20, -13)),
    cartons(SOUTH, (16.4, -20), (-4, -20), (-5.3, -20), (15, -24.6)), crate(SOUTH, (6, -19.9), (-33, 12)),
    drum(SOUTH, (-8, -28.2), (-8.7, -28.2), (-25, 18.2)), orchids(EAST, (-33.1, -4), (-33.1, -8)),
)
TERRACE_FURNITURE = (
    telescope(SOUTH + 30, (-15, 16), (7, 16.4)), telescope(WEST, (-15, 5)), table(SOUTH, (-8, 16.4), (-4.4, 16.8)),
    orchids(SOUTH, (1, 15)), cooler(EAST, (15.2, 4), (15.2, -4)), ferns(EAST, (15.2, 0)),
)
# fmt: on


def on_walls() -> list[tuple[Point, float]]:
    """Where things hang, each with half its width."""
    return [(LADDER, 0.5), ((LADDER[0], 4, LADDER[2]), 0.5), (NAME_BOARD, 5.4)]


def build(site: Site) -> None:
    for x, z in YARDS:
        site.ground.add(PAVING, box(x, (-0.15, 0), z))
    for row in YARD_FURNITURE:
        row.stand(site, GROUND)
    _boundary(site)
    _forecourt(site)
    _terrace(site)
    _garden_roof(site)
    stamp(furniture.emblem, site.facing(NAME_BOARD, SOUTH), "GLASSHOUSE", 0.8)


def _boundary(site: Site) -> None:
    (west, east), (north, south) = BOUNDS
    for middle, heading, length in (
        (((west + east) / 2, 0, north), SOUTH, east - west),
        (((west + east) / 2, 0, south), NORTH, east - west),
        ((west, 0, (north + south) / 2), EAST, south - north),
        ((east, 0, (north + south) / 2), WEST, south - north),
    ):
        wall, whole = site.facing(middle, heading), about(0, length)
        wall.shielded.add(FACADE, box(whole, (0, WALL_HEIGHT), (-0.2, 0.2)))
        face = wall.decor.at((0, 0, 0.2))
        face.add(PLUM, plate(rectangle(whole, (0, 0.6)), 0.02, 0))
        face.add(GRAPHITE, plate(rectangle(whole, (3.7, WALL_HEIGHT + 0.01)), 0.05, 0))
        face.add(DUSK_GLOW, decal(rectangle(whole, about(3.85, 0.08)), 0.056))
        for index in range(-4, 5):
            stamp(_buttress, wall.at((index * 6, 0, 0.2)))


def _buttress(wall: Site) -> None:
    wall.decor.add(
        GRAPHITE, plate(rectangle(about(0, 0.5), (-0.1, WALL_HEIGHT + 0.05)), 0.07, 0.04)
    )
    wall.decor.add(palette.COLD_GLOW, stroke([(0, 2.4), (0, 3.4)], 0.04, 0.075))


def _forecourt(site: Site) -> None:
    floor = site.decor.lying((0, 0, 26))
    floor.add(
        DECKING, decal(circle(4.4, 40), 0.004), decal(rectangle((-1.5, 1.5), (4, 6.9)), 0.002)
    )
    floor.add(COPPER, *(stroke(circle(r, 40), 0.12, 0.008, closed=True) for r in (1.6, 4.4)))
    floor.add(DUSK_GLOW, stroke([(1.9, 0), (3.2, 2.4)], 0.07, 0.008).around_z(12))
    for words, position, heading in (
        ("VISITORS", (0, 0, 29), NORTH),
        ("GAS YARD", (23.4, 0, 9), NORTH),
        ("DELIVERIES", (12, 0, -21.6), SOUTH),
        ("SERVICE", (-27.6, 0, 17), NORTH),
    ):
        site.decor.at(position, heading).lying().add(PORCELAIN, lettering(words, 0.36, 0.012))


def _terrace(site: Site) -> None:
    site.ground.add(DECKING, *(box(x, (SECOND - 0.15, SECOND), z) for x, z in TERRACES))
    for row in TERRACE_FURNITURE:
        row.stand(site, SECOND)
    for x, z, yaw, length in (
        (-19, 19.08, 0, 32.8),
        (-19.08, 0.2, -90, 18.8),
        (19.08, -9.8, -90, LADDER[2] + 9.1),
        (19.08, LADDER[2] + 0.7, -90, 9.1 - LADDER[2]),
    ):
        stamp(furniture.balustrade, site.at((x, SECOND, z), yaw), length)
    stairs.ladder(site.facing(LADDER, EAST), SECOND)


def _garden_roof(site: Site) -> None:
    """A lean-to vault of armoured glass, over tie beams that the lamps and the mirror hang from."""
    (west, east), (north, south) = GARDEN
    curve = [
        (west, 4.0),
        (west + 1.2, 5.4),
        (west + 3.4, 6.5),
        (west + 6.4, 7.2),
        (east - 0.1, 7.4),
    ]
    site.shielded.add(
        GLASS, prism([*curve, *((x, y + 0.04) for x, y in curve[::-1])], (north, south))
    )
    for z in (north, south):
        site.shielded.add(GLASS, prism([*curve, (east - 0.1, 4.0)], about(z, 0.02)))
    for z in range(int(north), int(south) + 1, 2):
        site.decor.add(PORCELAIN, pipe([(x, y, z) for x, y in curve], 0.07, 4))
    for (x, y), glow in zip(curve[1:], itertools.cycle((ORCHID_GLOW, PORCELAIN))):
        site.decor.add(glow, pipe([(x, y - 0.05, north), (x, y - 0.05, south)], 0.035, 4))
    for z in (-7, -3, 1):
        site.decor.add(
            PORCELAIN, box((west, east), (3.95, 4.1), about(z, 0.6 if z == -3 else 0.16))
        )
