"""Paint, drains and guide lights on the floors."""

from construction import finishes
from construction.site import ROOF, UPPER, Site
from furnishing import fixtures, walls
from modelling import palette
from modelling.lettering import lettering
from modelling.model import Model
from modelling.primitives import about, circle, decal, rectangle, stroke
from modelling.shape import Point2, Span

LIFT = 0.006


def build(site: Site) -> None:
    _yard(site.decor)
    _indoors(site.decor)
    for route in (
        [(-23, 17.2), (-23, 15.5)],
        [(-19.2, 21), (-17.5, 21)],
        [(-19.2, -12), (-17.5, -12)],
        [(18.4, -16), (16.7, -16)],
    ):
        fixtures.floor_lights(site.decor, 0, route)
    fixtures.floor_lights(site.decor, ROOF, [(14.9, -16.3), (14.9, -17.8)])
    fixtures.floor_lights(site.decor, UPPER, [(7.6, -18.5), (6.0, -17.2)])


def _line(decor: Model, y: float, path: list[Point2], width: float = 0.1) -> None:
    plan = [(x, -z) for x, z in path]
    decor.lying((0, y, 0)).add(finishes.ROAD_PAINT, stroke(plan, width, LIFT))


def _hatched(decor: Model, y: float, x: Span, z: Span) -> None:
    decor.lying((0, y, 0)).add(palette.HAZARD, decal(rectangle(x, (-z[0], -z[1])), LIFT))


def _words(floor: Model, text: str, height: float) -> None:
    floor.lying().add(finishes.ROAD_PAINT, lettering(text, height, LIFT))


def _yard(decor: Model) -> None:
    for x in (-4.2, 4.2):
        _line(decor, 0, [(x, 3.2), (x, 17.2)], 0.16)
    for z in (8.5, 11.5, 14.5):
        _line(decor, 0, [(0, z), (0, z + 1.6)], 0.16)
    for x in range(-4, 5):
        _line(decor, 0, [(x * 0.8, 1.9), (x * 0.8, 3.6)], 0.4)
    _words(decor.at((0, 0, 5.8)), "STOP", 1.0)
    _line(decor, 0, [(-3.6, 4.5), (3.6, 4.5)], 0.28)
    for z in (17.4, 18.3):
        decor.lying((0, 0, z)).add(finishes.ROAD_PAINT, fixtures.chevron(2, 0.35, LIFT))
    _hatched(decor, 0, (-3, 3), (21.2, 21.7))
    _hatched(decor, 0, (-12.2, -8.2), (0.3, 0.8))
    _line(decor, 0, [(-12.2, 0.9), (-12.2, 6), (-8.2, 6), (-8.2, 0.9)])
    _words(decor.at((-10.2, 0, 3)), "01", 1.0)
    for x in (7.6, 11.6, 14.2):
        _line(decor, 0, [(x, 4.2), (x, 14.8)])
    _line(decor, 0, [(-18.6, 2), (-18.6, -22.2), (18.6, -22.2), (18.6, 2)])
    _hatched(decor, 0, (11.2, 12.8), (-20.7, -20.3))
    for x, z in ((-3.2, 10.8), (3.2, 10.8), (-17.5, -3), (17.6, -6), (-4.6, -21.3)):
        walls.louvre(decor.lying((x, -0.02, z)), 0.7, 0.44)
    pad = decor.lying((-5.6, ROOF, -10))
    pad.add(finishes.ROAD_PAINT, stroke(circle(2.6, 8), 0.14, LIFT, closed=True))
    pad.add(finishes.ROAD_PAINT, lettering("7", 2.2, LIFT))
    for z in (-10.6, -12.0):
        _line(decor, ROOF, [(-2.4, z), (12.4, z)])


def _indoors(decor: Model) -> None:
    for x in (-11.95, -10.05):
        _line(decor, 0, [(x, -16.8), (x, -9.4)], 0.07)
    _line(decor, 0, [(-11.95, -7.4), (-11.95, -1.4), (-8.2, -1.4), (-8.2, -4.6)], 0.07)
    _words(decor.at((-10.1, 0, -3.4)), "01", 0.9)
    _words(decor.at((-10.1, 0, -8.4), yaw=90), "SLOW", 0.4)
    _hatched(decor, 0, (-14.6, -14.25), (-19.7, -17.9))
    _line(decor, 0, [(-0.9, -9.4), (-0.9, -15.9), (4.7, -15.9)], 0.07)
    _line(decor, 0, [(0.9, -9.4), (0.9, -14.1), (4.7, -14.1)], 0.07)
    _line(decor, 0, [(9.6, -9.4), (9.6, -17), (15.5, -17)], 0.07)
    _words(decor.at((8, 0, -13.4)), "05", 0.7)
    _hatched(decor, 0, (11.2, 12.8), (-19.7, -19.3))
    _hatched(decor, UPPER, (-0.9, 0.9), (-8.85, -8.55))
    for y in (0, UPPER):
        for z in (-8.3, -6.7):
            _line(decor, y, [(-5.7, z), (15.6, z)], 0.04)
    crest = decor.lying((0, 0, -2.9))
    crest.add(palette.NAVY_PAINT, decal(circle(1.15, 8), LIFT))
    crest.add(palette.WHITE_PAINT, stroke(circle(1.02, 8), 0.05, 0.011, closed=True))
    crest.add(palette.WHITE_PAINT, lettering("7", 1.0, 0.011))
    decor.lying((0, 0, -0.75)).add(
        palette.RECESS, decal(rectangle(about(0, 1.6), about(0, 0.9)), LIFT)
    )
