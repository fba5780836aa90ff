"""The way up the outside: gantries, balconies with gaps between, and the cleaners' cradle."""

from construction.site import EAST, NORTH, SOUTH, WEST, Site
from construction.stamping import stamp
from furnishing import fixtures
from modelling import palette
from modelling.carving import block
from modelling.lettering import lettering
from modelling.primitives import about, box, decal, pipe, rectangle, rod
from tower import decks, finishes
from tower.pieces import grid, place, strut

# Each with its x, height, z, and the sides that have railings.
DECKS = (
    ((-14.2, -12.2), 8, (-6, 6.2), "W"),
    ((-14.2, -8), 8, (6.2, 8.2), "WS"),
    ((-6, -1), 8, (6.2, 8.2), "S"),
    ((4, 12), 8, (6.2, 8.2), "SE"),
    ((-15.4, -12.2), 12, (-8.5, 3.2), "NWS"),
    ((6.2, 8.2), 16, (-9, 0.2), "ES"),
    ((-14.2, -12.2), 16, (-0.6, 3.2), "WS"),
)
BRACKETS = (
    (8, grid([-12.2], [-3, 0, 3]), WEST, 2.0),
    (8, grid([-12, -9, -5.8, -3, 6, 9], [6.2]), SOUTH, 2.0),
    (12, grid([-12.2], [-6, -3, 0, 3]), WEST, 3.2),
    (16, grid([6.2], [-6, -3, 0]), EAST, 2.0),
    (16, grid([-12.2], [0, 3]), WEST, 2.0),
)
CRADLE = (-13.1, 16, -4.5)


def build(site: Site) -> None:
    for x, y, z, fenced in DECKS:
        decks.deck(site, x, y, z, fenced)
    for y, spots, heading, reach in BRACKETS:
        place(site, y, [(decks.bracket, spots, heading, reach)])
    decks.ladder(site, (-13.2, 4, -6), NORTH)
    decks.ladder(site, (7.2, 12, -9), NORTH)
    stamp(_handrail, site.facing((-7, 8, 6.2), SOUTH), 3.2)
    stamp(_handrail, site.facing((1.5, 8, 6.2), SOUTH), 6.4)
    stamp(_handrail, site.facing((-12.2, 16, -1.6), WEST), 3.2)
    _cradle(site.facing(CRADLE, WEST))
    for y, route in (
        (0, [(-20.6, -7.5), (-18.9, -7.5)]),
        (4, [(-13.2, -8.4), (-13.2, -6.7)]),
        (8, [(-10, 7.2), (-8.3, 7.2)]),
        (8, [(-3, 7.2), (-1.3, 7.2)]),
        (12, [(7.2, -11.2), (7.2, -9.5)]),
        (16, [(-13.2, 1.4), (-13.2, -0.3)]),
    ):
        fixtures.floor_lights(site.decor, y, route)


def _handrail(wall: Site, length: float) -> None:
    """Across a gap, for those who would rather go hand over hand than jump."""
    wall.climb.add(palette.HOLD, box(about(0, length), about(1.9, 0.12), (0.1, 0.2)))
    wall.decor.add(palette.AMBER_GLOW, decal(rectangle(about(0, length), about(1.9, 0.03)), 0.205))
    for x in about(0, length - 0.2):
        wall.decor.add(palette.DARK_METAL, box(about(x, 0.1), about(1.9, 0.18), (0, 0.18)))


def _cradle(floor: Site) -> None:
    """It hangs from two davits a storey up, with the wall towards -Z and its +X end open."""
    x, z = (-1.9, 1.9), (-0.84, 0.84)
    decks.deck(floor, x, 0, z, "SW")
    floor.decor.add(finishes.IVORY, block((-1.7, 1.7), (-0.2, 0.6), (0.83, 0.87), 0.015))
    floor.decor.add(finishes.PETROL, lettering("CLEARVIEW", 0.3, 0.876).at((0, 0.25, 0)))
    for end in x:
        stirrup = [(end, 0, -0.8), (end, 2.3, -0.8), (end, 2.3, 0.8), (end, 0, 0.8)]
        floor.decor.add(finishes.IVORY, pipe(stirrup, 0.04))
        floor.decor.add(finishes.PETROL, block(about(end, 0.24), (2.25, 2.6), (-0.2, 0.2), 0.04))
        floor.decor.add(palette.BRIGHT_METAL, strut((end, 2.6, 0), (end, 6.3, 0), 0.014))
        davit = [(end, 4, -1.7), (end, 6.4, -1.7), (end, 6.4, 0.25)]
        floor.decor.add(finishes.IVORY, pipe(davit, 0.1), strut((end, 5.4, -1.7), davit[2], 0.04))
        floor.decor.add(palette.WARM_GLOW, rod(0.06, (0.25, 0.3), 8).at((end, 6.4, 0)))
        floor.solid.add(finishes.PETROL, box(about(end, 0.5), (4, 4.7), (-2.1, -1.4)))
