"""Floor lights: violet ones lead to the bomb sites, and white ones from there to the train."""

import itertools
import math
from collections.abc import Sequence

from construction.site import SOUTH, WEST, Site
from construction.stamping import stamp
from furnishing import fixtures
from modelling import palette
from modelling.lettering import lettering
from modelling.materials import Finish
from modelling.primitives import about, box, plate, rectangle
from modelling.shape import Point2

SPACING = 1.7

# Each is the floor's height, and points on its plan.
Trail = tuple[float, Sequence[Point2]]

INWARD: tuple[Trail, ...] = (
    (0, [(-1.6, 41), (-4, 39.8), (-4, 36.6)]),
    (0, [(-9, 0), (-26, 0), (-31, 0), (-31, -3.4)]),
    (0, [(9, 0), (26, 0), (26, 8.4), (32, 8.4)]),
    (0, [(-40, 21.6), (-40, 18.2)]),
    (0, [(25.8, 24), (22.6, 24)]),
    (4, [(0, -8), (0, -17.4)]),
    (4, [(0, -19), (0, -24.4)]),
    (4, [(13.4, -20), (12, -22.2), (2, -22.2)]),
    (8, [(-3, -16.6), (-8, -16.6), (-8, -18)]),
)
OUTWARD: tuple[Trail, ...] = (
    (0, [(-31.4, -6.6), (-31.4, -11.6), (-28, -12.6), (-28, -16), (-25, -19), (-25, -32)]),
    (0, [(-25, -32), (-18, -32), (-16, -38.2), (1, -38.2), (4, -38.8)]),
    (0, [(33.6, 7.6), (33.6, -11), (36, -13), (36, -22), (28, -26), (28, -32), (28, -38.2)]),
    (0, [(28, -38.2), (5, -38.2)]),
    (4, [(2, -23), (12.4, -23), (13.2, -20.6), (15.4, -20), (17.2, -19)]),
    (0, [(0, -16), (16, -16), (16, -18.6)]),
    (0, [(17.2, -19), (16, -21), (16, -25), (20, -27), (20, -37.4)]),
)
# Each over a way through, or on a wall that a runner faces.
EXIT_SIGNS = (
    ((-28, 3.55, -13.9), SOUTH),
    ((-22.1, 3.6, -32), WEST),
    ((36, 3.55, -17.9), SOUTH),
    ((28, 3.6, -29.9), SOUTH),
    ((13.9, 6.0, -21.45), WEST),
    ((21.9, 4.2, -20), WEST),
    ((16, 3.5, -21.9), SOUTH),
    ((17.7, 2.2, -29.9), SOUTH),
    ((13, 2.2, -17.9), SOUTH),
)


def build(site: Site) -> None:
    for trails, glow, size in (
        (INWARD, palette.VIOLET_GLOW, 0.3),
        (OUTWARD, palette.WHITE_GLOW, 0.5),
    ):
        for y, points in trails:
            for start, end in itertools.pairwise(points):
                _arrows(site.at((0, y, 0)), start, end, glow, size)
    for position, heading in EXIT_SIGNS:
        stamp(_exit_sign, site.facing(position, heading))


def _arrows(floor: Site, start: Point2, end: Point2, glow: Finish, size: float) -> None:
    length = math.dist(start, end)
    heading = math.degrees(math.atan2(start[0] - end[0], start[1] - end[1]))
    lane = floor.at((start[0], 0, start[1]), heading)
    count = max(1, round(length / SPACING))
    for index in range(count):
        stamp(_arrow, lane.at((0, 0, -length * (index + 0.5) / count)), glow, size)


def _arrow(floor: Site, glow: Finish, size: float) -> None:
    inset = rectangle(about(0, size + 0.14), about(size / 10, size), size / 5)
    floor.decor.lying().add(palette.DARK_METAL, plate(inset, 0.014))
    floor.decor.lying().add(glow, fixtures.chevron(size, size / 4, 0.019))


def _exit_sign(wall: Site) -> None:
    wall.decor.add(palette.RECESS, box(about(0, 0.95), about(0, 0.36), (0, 0.1)))
    wall.decor.add(palette.WHITE_GLOW, lettering("EXIT", 0.2, 0.106))
