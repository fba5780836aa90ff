"""Dressing on the building's outside and on the perimeter wall."""

from construction.site import EAST, NORTH, ROOF, SOUTH, UPPER, WEST, Site
from furnishing import fixtures, walls
from modelling import palette
from modelling.carving import block
from modelling.lettering import lettering
from modelling.model import Model
from modelling.primitives import about, box, decal, pipe, plate, rectangle, stroke, symmetric
from modelling.shape import Span

EAVES = ROOF + 1
WALL_TOP = 4.0


def build(site: Site) -> None:
    # On each of these views X runs to the right, as seen from outside.
    _facade(site.facing((0, 0, 0.2), SOUTH).decor)
    _back(site.facing((0, 0, -20.2), NORTH).decor)
    _west(site.facing((-16.2, 0, -10), WEST).decor)
    _east(site.facing((16.2, 0, -10), EAST).decor)
    for position, heading in (
        ((0, 0, 21.8), NORTH),
        ((0, 0, -25.8), SOUTH),
        ((-23.8, 0, -2), EAST),
        ((23.8, 0, -2), WEST),
    ):
        _perimeter(site.facing(position, heading).decor, 2 if heading == EAST else 0)
    _gate(site.facing((0, 0, 21.8), NORTH).decor)


def _framing(wall: Model, spans: list[Span], columns: tuple[float, ...]) -> None:
    for x in spans:
        walls.band(wall, x, UPPER)
        walls.band(wall, x, ROOF - 0.15, palette.COLD_GLOW)
    for column in columns:
        walls.pilaster(wall.at((column, 0, 0)), EAVES, palette.STEEL)


def _shutter(wall: Model, width: float, height: float) -> None:
    """A roller door that never opens."""
    slats = round(height / 0.25)
    for index in range(slats):
        y = (index * height / slats, (index + 1) * height / slats)
        wall.add(palette.STEEL, plate(rectangle(about(0, width), y), 0.055, 0.025, base=0.032))
    jambs = [(-width / 2 - 0.1, 0), (-width / 2 - 0.1, height + 0.1)]
    wall.add(palette.HAZARD, stroke(symmetric(jambs), 0.24, 0.06))
    drum = block(about(0, width + 0.5), (height + 0.2, height + 0.6), (-0.05, 0.3), 0.05)
    wall.add(palette.DARK_METAL, drum)


def _facade(wall: Model) -> None:
    _framing(wall, [about(0, 32.4)], (-15.95, -6, 5.1, 11.1, 15.95))
    sign = wall.at((-11, 6.35, 0))
    board = rectangle(about(0, 9), about(0, 2.1), 0.25)
    sign.add(palette.RECESS, plate(board, 0.16, 0.03))
    sign.add(palette.WHITE_GLOW, lettering("DEPOT 7", 1.1, 0.18))
    sign.add(
        palette.COLD_GLOW, stroke(rectangle(about(0, 8.7), about(0, 1.8), 0.2), 0.05, 0.18, True)
    )
    _shutter(wall.at((-10.2, 0, 0)), 3.6, 3.0)
    wall.add(palette.WHITE_PAINT, lettering("BAY 1", 0.4, 0.065).at((-10.2, 2.0, 0)))
    for x in (-1.35, 1.35):
        walls.pilaster(wall.at((x, 0, 0)), UPPER - 0.15, palette.WARM_GLOW)
    walls.vent(wall.at((-4.2, 0, 0)))
    walls.stencil("07", 0.7)(wall.at((3.3, 0, 0)))
    walls.risers(wall.at((9.6, 0, 0)))
    walls.fan(wall.at((14.6, 0.4, 0)))
    walls.pipe_run(wall.at((10.5, 3.55, 0)), 10, 0.08, palette.BRIGHT_METAL)
    for y in (5.6, 9.6):
        walls.lit_window(wall.at((13.5, y, 0)), 2.4, palette.COLD_GLOW)


def _back(wall: Model) -> None:
    _framing(wall, [about(0, 32.4)], (-15.95, -9, -4.6, 1, 9, 15.95))
    walls.pipe_run(wall.at((0, 5.3, 0)), 30, 0.16, palette.BRIGHT_METAL)
    walls.pipe_run(wall.at((0, 5.8, 0)), 28, 0.1, palette.NAVY_PAINT)
    walls.risers(wall.at((-2.0, 0.9, 0)))
    walls.stencil("D7", 0.8)(wall.at((6, 0, 0)))
    for x in (-6.8, 12.4):
        walls.vent(wall.at((x, 0, 0)))
        walls.fan(wall.at((x, 4.6, 0)))


def _west(wall: Model) -> None:
    _framing(wall, [about(0, 20.4)], (-9.95, -5.4, 2.6, 9.95))
    for x in (-7.6, -1.4, 6.2):
        walls.louvre(wall.at((x, 6.2, 0)), 2.6, 1.1)
    walls.fan(wall.at((-7.6, 0, 0)))
    walls.risers(wall.at((4.2, 0, 0)))
    walls.stencil("01", 0.7)(wall.at((6.8, 0, 0)))
    for y in (1.7, 2.0):
        wall.add(palette.VIOLET_GLOW, fixtures.chevron(0.5, 0.07, 0.008).at((-2, y, 0), roll=180))


def _east(wall: Model) -> None:
    # The bands stop short of the ladder.
    _framing(wall, [(-10.2, 5.4), (6.6, 10.2)], (-9.95, -3.6, 2, 9.95))
    walls.stencil("05", 0.7)(wall.at((-5.6, 0, 0)))
    walls.risers(wall.at((-2.0, 0, 0)))
    walls.vent(wall.at((0.4, 0, 0)))
    walls.fan(wall.at((-0.8, 4, 0)))
    for x in (8.2, 8.6):
        main = [(x, 0, 0.02), (x, 7.2, 0.02), (x, 7.2, -0.2)]
        wall.add(palette.BRIGHT_METAL, pipe(main, 0.08))


def _perimeter(wall: Model, shift: float) -> None:
    """`shift` slides the buttresses along, clear of the signs at the start."""
    x = about(0, 47.6)
    walls.wainscot(wall, x)
    wall.add(palette.STEEL, box(x, (WALL_TOP - 0.1, WALL_TOP + 0.1), (-0.46, 0.06)))
    for along in range(-21, 22, 6):
        bay = wall.at((along - shift, 0, 0))
        walls.pilaster(bay, WALL_TOP - 0.1, palette.STEEL)
        stay = [(0, WALL_TOP, -0.2), (0, WALL_TOP + 0.55, -0.2), (0, WALL_TOP + 0.9, -0.55)]
        bay.add(palette.DARK_METAL, pipe(stay, 0.035, 4))
    for y, z in ((0.3, -0.2), (0.55, -0.22), (0.8, -0.45)):
        wall.add(palette.STEEL, box(x, about(WALL_TOP + y, 0.02), about(z, 0.02)))


def _gate(wall: Model) -> None:
    for side in (-1, 1):
        leaf = wall.at((side * 1.42, 0, 0.035))
        leaf.add(palette.SIDING, plate(rectangle(about(0, 2.8), (0.02, 3.7)), 0.02))
        edge = rectangle(about(0, 2.62), (0.12, 3.6))
        leaf.add(palette.DARK_METAL, stroke(edge, 0.18, 0.036, closed=True))
        leaf.add(palette.HAZARD, decal(rectangle(about(0, 2.5), (0.9, 1.35)), 0.028))
        leaf.add(
            palette.WHITE_PAINT,
            lettering("NO" if side < 0 else "EXIT", 0.42, 0.028).at((0, 2.3, 0)),
        )
        wall.add(palette.DARK_METAL, block(about(side * 3.05, 0.55), (0, 4.5), (-0.5, 0.09), 0.04))
        wall.add(palette.RED_GLOW, decal(rectangle(about(side * 3.05, 0.3), (4.2, 4.3)), 0.096))
