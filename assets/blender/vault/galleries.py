"""The upper floor inside tall rooms, and the stairs and ladders up to it."""

import math

from construction import stairs
from construction.site import EAST, SLAB, SOUTH, UPPER, WEST, Site
from construction.stamping import stamp
from modelling import palette
from modelling.materials import Finish
from modelling.primitives import box, decal, rectangle
from modelling.shape import Point2, Span
from vault import finishes, furniture

STEPS, TREAD, WIDTH = 19, 0.28, 1.8
RUN = STEPS * TREAD


def build(site: Site) -> None:
    _deck(site, finishes.GREY_MARBLE, (-7, 7), (-8, -5.6))
    _edge(site, (-7, -5.6), (-4.6, -5.6))
    _edge(site, (-3.4, -5.6), (7, -5.6))
    stamp(stairs.ladder, site.facing((-4, 0, -5.6), SOUTH), UPPER, 0.1)
    for side, floor in ((-1, finishes.ROSE_MARBLE), (1, finishes.FROSTED_TILES)):
        _wing(site, side, floor)
    _deck(site, palette.STEEL_FLOOR, (-6, 6), (-14, -12))
    _deck(site, palette.STEEL_FLOOR, (4, 6), (-14 - WIDTH, -14))
    _edge(site, (-5.9, -14), (4, -14))
    _edge(site, (4, -14 - WIDTH), (5.9, -14 - WIDTH))
    stamp(_staircase, site.at((4 - RUN, 0, -14.06 - WIDTH / 2)))


def _wing(site: Site, side: int, floor: Finish) -> None:
    """One side of the hall, and the balcony over the site next to it."""
    _deck(site, finishes.GREY_MARBLE, (side * 7, side * 10), (-8, 4))
    _edge(site, (side * 7, -5.6), (side * 7, 2))
    stamp(_staircase, site.at((side * (7 - RUN), 0, 2.92), yaw=90 - side * 90))
    _deck(site, floor, (side * 10, side * 13), (-16, -4))
    _edge(site, (side * 13, -4.1), (side * 13, -4.9))
    _edge(site, (side * 13, -6.1), (side * 13, -15.9))
    stamp(stairs.ladder, site.facing((side * 13, 0, -5.5), EAST if side > 0 else WEST), UPPER, 0.1)
    for x, z in ((7.3, -5.3), (7.3, 1.6), (12.7, -8)):
        stamp(furniture.column, site.at((side * x, 0, z)))


def _deck(site: Site, finish: Finish, x: Span, z: Span) -> None:
    site.ground.add(finish, box(x, (UPPER - SLAB, UPPER), z))
    soffit = site.decor.at((0, UPPER - SLAB, 0), pitch=90)
    soffit.add(palette.CEILING, decal(rectangle(x, z), 0.01))


def _edge(site: Site, start: Point2, end: Point2) -> None:
    yaw = math.degrees(math.atan2(start[1] - end[1], end[0] - start[0]))
    foot, length = site.at((start[0], UPPER, start[1]), yaw), math.dist(start, end)
    stairs.railing(foot, length)
    foot.decor.add(finishes.ALABASTER, box((0.05, length - 0.05), (-0.16, -0.11), (-0.062, 0.062)))


def _staircase(foot: Site) -> None:
    stairs.flight(foot, STEPS, TREAD, WIDTH)
    for z in (-WIDTH / 2, WIDTH / 2):
        stairs.railing(foot.at((0, stairs.RISER, z)), RUN, STEPS * stairs.RISER)
