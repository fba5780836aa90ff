"""Steel decks, their railings, and the ladders and stairs between them."""

import math

import numpy as np

from construction import stairs
from construction.site import EAST, NORTH, SOUTH, WEST, Site
from construction.stamping import stamp
from modelling import palette
from modelling.primitives import about, box, decal, rectangle
from modelling.shape import Point, Span
from tower import finishes
from tower.pieces import strut
from tower.plan import STOREY

THICKNESS = 0.16
TREAD = 0.28
STEPS = 19
RUN = STEPS * TREAD
COMPASS = {"N": NORTH, "E": EAST, "S": SOUTH, "W": WEST}


def railing(foot: Site, length: float, gap: float) -> None:
    """Centred on the origin, along X. Guards see through it, above its kerb."""
    spans = [(-length / 2, -gap / 2), (gap / 2, length / 2)] if gap else [about(0, length)]
    for x in spans:
        foot.solid.add(finishes.BRONZE, box(x, (1.0, 1.06), about(0, 0.07)))
        foot.solid.add(finishes.SLATE, box(x, (0, 0.34), about(0, 0.05)))
        for y in (0.56, 0.78):
            foot.decor.add(palette.STEEL, strut((x[0], y, 0), (x[1], y, 0), 0.012))
        for middle in np.linspace(x[0] + 0.04, x[1] - 0.04, math.ceil((x[1] - x[0]) / 1.6) + 1):
            foot.decor.add(palette.STEEL, strut((middle, 0, 0), (middle, 1.01, 0), 0.045))
        line = decal(rectangle((x[0] + 0.15, x[1] - 0.15), about(0.24, 0.025)), 0.03)
        foot.decor.add(finishes.DIM_COLD, line, line.scaled(1, 1, -1))


def fence(site: Site, x: Span, y: float, z: Span, sides: str, gap: float = 0) -> None:
    """Railings just within those sides of a rectangle whose compass letters are given."""
    middle_x, middle_z = sum(x) / 2, sum(z) / 2
    edges = {
        "N": (middle_x, z[0], x),
        "S": (middle_x, z[1], x),
        "W": (x[0], middle_z, z),
        "E": (x[1], middle_z, z),
    }
    for letter in sides:
        east, south, span = edges[letter]
        edge = site.facing((east, y, south), COMPASS[letter]).at((0, 0, -0.05))
        stamp(railing, edge, round(span[1] - span[0] - 0.17, 2), gap)


def deck(site: Site, x: Span, y: float, z: Span, fenced: str = "") -> None:
    site.ground.add(palette.STEEL_FLOOR, box(x, (y - THICKNESS, y), z))
    wide, deep = ((low - 0.012, high + 0.012) for low, high in (x, z))
    site.decor.add(finishes.SLATE, box(wide, (y - THICKNESS - 0.1, y - 0.05), deep))
    fence(site, x, y, z, fenced)


def bracket(wall: Site, reach: float) -> None:
    """Under a deck whose top is level with the origin."""
    wall.decor.add(palette.STEEL, box(about(0, 0.12), (-0.42, -0.26), (0, reach - 0.1)))
    wall.decor.add(palette.STEEL, strut((0, -1.3, 0), (0, -0.36, reach - 0.4), 0.06))


def _backed_ladder(foot: Site) -> None:
    foot.solid.add(finishes.SLATE, box(about(0, 1.1), (0, STOREY - 0.02), (-0.08, 0.016)))
    stairs.ladder(foot, STOREY)
    for x in (-0.56, 0.56):
        foot.decor.add(palette.STEEL, strut((x, 0, -0.03), (x, STOREY - 0.02, -0.03), 0.06))


def ladder(site: Site, foot: Point, heading: float) -> None:
    """A storey high, up to the edge of a deck."""
    stamp(_backed_ladder, site.facing(foot, heading))


def open_stair(foot: Site, width: float, sides: tuple[int, ...]) -> None:
    """A storey high, rising along +X, with a handrail on each given side in Z."""
    stairs.flight(foot, STEPS, TREAD, width)
    for side in sides:
        stairs.railing(foot.at((0, 0.2, side * (width / 2 - 0.04))), RUN, STOREY - 0.2)
