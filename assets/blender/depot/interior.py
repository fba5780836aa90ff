"""What hangs on the inner walls and from the ceilings."""

from construction import finishes, fittings, machinery
from construction.site import EAST, HEADROOM, NORTH, ROOF, SLAB, SOUTH, UPPER, WEST, Site
from furnishing import walls
from modelling import palette
from modelling.lettering import lettering
from modelling.model import Model
from modelling.primitives import about, box, decal, pipe, plate, rectangle, stroke
from modelling.shape import Point2, Span

Hanging = tuple[walls.Feature, Point2, float]


def _notices(wall: Model) -> None:
    wall.add(palette.STEEL, plate(rectangle(about(0, 1.5), (1.25, 2.15)), 0.02))
    wall.add(palette.NAVY_PAINT, decal(rectangle(about(0, 1.4), (1.3, 2.1)), 0.024))
    for x, y, tilt in ((-0.48, 1.8, 3), (-0.15, 1.62, -4), (0.17, 1.84, -2), (0.48, 1.58, 5)):
        sheet = wall.at((x, y, 0), roll=tilt)
        sheet.add(palette.WHITE_PAINT, decal(rectangle(about(0, 0.24), about(0, 0.33)), 0.028))
        for line in (-0.08, -0.02, 0.04, 0.1):
            sheet.add(palette.DARK_METAL, stroke([(-0.08, line), (0.08, line)], 0.012, 0.032))


def _tools(wall: Model) -> None:
    wall.add(palette.NAVY_PAINT, plate(rectangle(about(0, 2.4), (1.15, 2.1), 0.05), 0.02))
    for index in range(10):
        x, length = index * 0.22 - 1, 0.25 + 0.07 * (index * 3 % 5)
        wall.add(palette.BRIGHT_METAL, stroke([(x, 1.9), (x, 1.9 - length)], 0.028, 0.028))
        head = rectangle(about(x, 0.07 + 0.04 * (index % 3)), about(1.92, 0.07), 0.015)
        wall.add(palette.BRIGHT_METAL, plate(head, 0.04, 0.004, base=0.02))


def _name_board(wall: Model) -> None:
    wall.add(palette.NAVY_PAINT, plate(rectangle(about(0, 3.1), (1.75, 2.65), 0.12), 0.03))
    wall.add(palette.WARM_GLOW, lettering("DEPOT 7", 0.36, 0.035).at((0, 2.2, 0)))


def _column(wall: Model) -> None:
    walls.pilaster(wall, HEADROOM, palette.STEEL)


GROUND_FLOOR: tuple[Hanging, ...] = (
    (_name_board, (-4.1, -5.9), SOUTH),
    (_notices, (-5.9, -1.8), EAST),
    (_notices, (4.9, -2.0), WEST),
    (walls.vent, (3.2, -0.2), NORTH),
    (walls.stencil("02", 0.6), (-3.0, -0.2), NORTH),
    (walls.stencil("G", 0.6), (15.8, -7.2), WEST),
    (fittings.screens, (7.0, -0.2), NORTH),
    (fittings.screens, (9.0, -0.2), NORTH),
    (_notices, (5.1, -1.2), EAST),
    (_notices, (10.6, -8.9), SOUTH),
    (walls.risers, (-2.6, -6.1), NORTH),
    (walls.vent, (4.0, -6.1), NORTH),
    (walls.vent, (13.4, -8.9), SOUTH),
    (_tools, (-0.6, -19.8), SOUTH),
    (_tools, (2.6, -19.8), SOUTH),
    (walls.fan, (-3.6, -19.8), SOUTH),
    (walls.stencil("04"), (-5.9, -14.4), EAST),
    (walls.risers, (-5.9, -17.2), EAST),
    (walls.risers, (4.9, -17.6), WEST),
    (walls.vent, (4.9, -11.6), WEST),
    (_notices, (2.6, -9.1), NORTH),
    (walls.fan, (15.8, -13.6), WEST),
    (walls.stencil("05", 0.7), (11.4, -9.1), NORTH),
    (_notices, (5.1, -17.2), EAST),
    (walls.risers, (-6.1, -11.6), WEST),
    (walls.vent, (-6.1, -15.6), WEST),
    (_notices, (-8.6, -0.2), NORTH),
    (walls.fan, (-15.8, -3.8), EAST),
    (walls.risers, (-15.8, -15.6), EAST),
)
UPPER_FLOOR: tuple[Hanging, ...] = (
    (walls.stencil("1", 0.6), (13.4, -8.9), SOUTH),
    (_notices, (4.0, -8.9), SOUTH),
    (walls.vent, (-2.8, -6.1), NORTH),
    (walls.risers, (-4.6, -8.9), SOUTH),
    (_notices, (-5.9, -2.6), EAST),
    (fittings.screens, (4.9, -2.8), WEST),
    (walls.stencil("11", 0.6), (-3.0, -5.9), SOUTH),
    (_notices, (5.1, -2.2), EAST),
    (walls.vent, (10.9, -2.2), WEST),
    (walls.readout, (10.6, -9.1), NORTH),
    (fittings.screens, (15.8, -11.2), WEST),
    (walls.vent, (15.8, -16.4), WEST),
    (walls.fan, (10.4, -19.8), SOUTH),
    (walls.risers, (5.1, -12.9), EAST),
    (walls.readout, (2.6, -9.1), NORTH),
    (fittings.screens, (-3.2, -9.1), NORTH),
    (walls.fan, (-0.3, -19.8), SOUTH),
    (walls.risers, (-5.9, -15.1), EAST),
    (walls.stencil("01"), (-6.1, -12.6), WEST),
    (walls.fan, (-6.1, -16.6), WEST),
)
# Each room's floor, its walls' faces in x and z, and the x of each beam over it.
ROOMS: tuple[tuple[float, Span, Span, tuple[float, ...]], ...] = (
    (0, (-5.9, 4.9), (-5.9, -0.2), (-4.6, -1.9, 1.9)),
    (0, (5.1, 10.9), (-5.9, -0.2), (6.6, 9.6)),
    (0, (-5.9, 15.8), (-8.9, -6.1), (-1.6, 1.6, 6.4, 11.8)),
    (0, (-5.9, 4.9), (-19.8, -9.1), (-4.4, -1.6, 3.8)),
    (0, (5.1, 15.8), (-19.8, -9.1), (6.4, 9.4, 14.6)),
    (UPPER, (-5.9, 4.9), (-5.9, -0.2), (-4.6, -0.9, 1.4)),
    (UPPER, (5.1, 10.9), (-5.9, -0.2), (6.4, 9.8)),
    (UPPER, (-5.9, 15.8), (-8.9, -6.1), (-1.6, 1.6, 6.6, 11.6)),
    (UPPER, (-5.9, 4.9), (-19.8, -9.1), (-4.4, 3.4)),
    (UPPER, (5.1, 15.8), (-19.8, -9.1), (6.6, 9.2, 12.4)),
)


def build(site: Site) -> None:
    for floor, hangings in ((0, GROUND_FLOOR), (UPPER, UPPER_FLOOR)):
        for feature, (x, z), heading in hangings:
            feature(site.facing((x, floor, z), heading).decor)
    for floor, across, along, beams in ROOMS:
        _ceiling(site.at((0, floor, 0)), across, along, beams)
    for floor in (0, UPPER):
        _corridor(site.at((0, floor, 0)))
    # The outer walls are bare siding up here, since the warehouse and the stairs share them.
    for position, heading, length in (
        ((4.95, UPPER, -19.8), SOUTH, 21.7),
        ((15.8, UPPER, -12.9), WEST, 13.8),
        ((2.5, UPPER, -0.2), NORTH, 16.8),
    ):
        walls.wainscot(site.facing(position, heading).decor, about(0, length))
    machinery.duct(site.at((-5.9, HEADROOM - 0.15, -10.2)), 21.7, girth=0.4)
    machinery.duct(site.at((-5.9, ROOF - SLAB - 0.15, -10.2)), 21.7, girth=0.4)
    for y in (2, 6):
        landing = site.facing((13.45, y, -0.2), NORTH).decor
        landing.add(
            finishes.ROAD_PAINT,
            lettering("ROOF" if y > UPPER else "UPPER", 0.3, 0.006).at((0, 1.4, 0)),
        )


def _ceiling(storey: Site, x: Span, z: Span, beams: tuple[float, ...]) -> None:
    for beam in beams:
        storey.decor.add(palette.DARK_METAL, box(about(beam, 0.24), (HEADROOM - 0.18, HEADROOM), z))
    for position, heading, span in (
        ((sum(x) / 2, 0, z[0]), SOUTH, x),
        ((sum(x) / 2, 0, z[1]), NORTH, x),
        ((x[0], 0, sum(z) / 2), EAST, z),
        ((x[1], 0, sum(z) / 2), WEST, z),
    ):
        face = storey.facing(position, heading).decor
        walls.band(face, about(0, span[1] - span[0]), HEADROOM - 0.15)


def _corridor(storey: Site) -> None:
    for x in (-1.6, 1.6, 6.5, 11.7):
        _column(storey.facing((x, 0, -8.9), SOUTH).decor)
        _column(storey.facing((x, 0, -6.1), NORTH).decor)
    for z, radius, finish in (
        (-8.65, 0.09, palette.BRIGHT_METAL),
        (-8.42, 0.06, palette.NAVY_PAINT),
        (-6.35, 0.07, palette.BRIGHT_METAL),
    ):
        y = HEADROOM - 0.18 - radius
        storey.decor.add(finish, pipe([(-5.9, y, z), (15.8, y, z)], radius))
