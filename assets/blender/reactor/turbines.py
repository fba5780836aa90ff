"""The turbine hall, and the gear that carries its power away."""

from construction import fittings, freight, machinery
from construction.finishes import ROAD_PAINT
from construction.site import EAST, NORTH, SOUTH, WEST, Site
from furnishing import furniture, walls
from modelling import palette
from modelling.carving import block
from modelling.lettering import lettering
from modelling.primitives import about, box, decal, lathe, pipe, plate, rectangle, rod, stroke
from reactor import finishes, styles, vault
from reactor.placing import FIRST, GROUND

SETS = (29.6, 37.6)
AXLE = 1.7
CEILING = 11.7


def build(site: Site) -> None:
    GROUND.put(_turbine, SETS, -2, SOUTH)
    GROUND.put(_governor, 33.6, 12.6, NORTH)
    GROUND.put(_crane, 32, -6, SOUTH)
    GROUND.put(_truss, 32, range(-14, 14, 4), SOUTH)
    GROUND.put(freight.crate, (32.4, 40.4), -14, SOUTH, (1.8, 1.6, 1.4), finishes.OXBLOOD)
    GROUND.put(breaker, 22.55, (-13, -11.7, -10.4, 5.4, 6.7, 8), EAST)
    GROUND.put(vault.reel, 28, 12.4, EAST)

    GROUND.put(breaker, 21.45, (3, 4.3, 5.6, 6.9, 8.2), WEST)
    GROUND.put(breaker, 18, (3.6, 4.9, 6.2), WEST)
    GROUND.put(machinery.battery, 14.45, (-12.6, -11.4, -10.2, -6.4, -5.2, -4), EAST)
    GROUND.put(machinery.battery, 17.6, (-10.4, -9.2, -8, -6.8), EAST)
    FIRST.put(breaker, 18.6, (0.6, 1.9, 6.2, 7.5), WEST)
    FIRST.put(machinery.server, 14.55, (3.6, 4.6, 5.6, 6.6), EAST)
    FIRST.put(fittings.desk, 21.3, (-9.2, -6.8), WEST, 2.2)
    FIRST.put(fittings.cabinet, 19.8, -13.5, SOUTH, 3.0)
    FIRST.put(fittings.sofa, 19.8, -2.55, NORTH, 2.1)

    GROUND.put(_transformer, (28.4, 34.6), (20.4, 29.6), SOUTH)
    GROUND.put(_busbars, 31.5, (20.4, 29.6), SOUTH)
    GROUND.put(vault.reel, (27.2, 38.6), 34.2, SOUTH)
    for x in (28.4, 31.5, 34.6):
        span = [(x, 7.6, 29.6), (x, 7.0, 25), (x, 7.6, 20.4), (x, 8.0, 17), (x, 9.6, 14)]
        site.decor.add(finishes.IRON, pipe(span, 0.03, 4))
    GROUND.put(machinery.tank, 39.4, -27, WEST, 1.6, 3.6, "OIL")
    GROUND.put(machinery.tank, 24.6, -21, EAST, 1.6, 3.6, "OIL")
    GROUND.put(freight.drum, (32.6, 33.3, 34), (-27, -27.7), SOUTH, finishes.OXBLOOD)


def _turbine(floor: Site) -> None:
    """Along Z: two stages of blades, a bare coupling, and the generator."""
    floor.ground.add(finishes.STONE, box(about(0, 3.6), (0, 0.6), about(0, 16)))
    shaft = floor.decor.at((0, AXLE, 0))
    for finish, z, radii in (
        (finishes.IVORY, (-7.6, -4.2), (1.0, 1.35)),
        (finishes.IVORY, (-3.8, 0.6), (1.4, 1.75)),
        (finishes.OXBLOOD, (2.4, 7.6), (1.6, 1.6)),
    ):
        floor.solid.add(
            finishes.IRON, rod(radii[0] - 0.03, (z[0] + 0.3, z[1] - 0.3), 8).at((0, AXLE, 0))
        )
        ends = [(radii[0] - 0.4, z[0]), (radii[0], z[0] + 0.3), (radii[1], z[1] - 0.3)]
        shaft.add(finish, lathe([*ends, (radii[1] - 0.4, z[1])], 24))
        for share in (0.12, 0.5, 0.88):
            radius, at = radii[0] + (radii[1] - radii[0]) * share, z[0] + (z[1] - z[0]) * share
            shaft.add(finishes.COPPER, rod(radius + 0.08, about(at, 0.18), 24))
    shaft.add(palette.BRIGHT_METAL, rod(0.35, (-7.9, 7.9), 12))
    floor.solid.add(palette.WARM_GLOW, rod(0.75, (0.6, 2.4), 12).at((0, AXLE, 0)))
    shaft.add(finishes.IRON, box((0.72, 1.1), about(0, 0.16), (0.6, 2.4)).around_z(14))
    for inlet in (-5.8, -1.6):
        floor.decor.add(palette.BRIGHT_METAL, rod(0.36, (2.6, CEILING), 12).upright((0, 0, inlet)))
        for y in (3.7, 7):
            floor.decor.add(finishes.IRON, rod(0.48, about(y, 0.2), 12).upright((0, 0, inlet)))
    for yaw in (90, -90):
        side = floor.decor.at(yaw=yaw).at((0, 0, 1.8))
        side.add(palette.WARM_GLOW, stroke([(-7.8, 0.48), (7.8, 0.48)], 0.03, 0.008))
        side.add(palette.HAZARD, decal(rectangle(about(0, 16), (0, 0.2)), 0.006))
    lane = rectangle(about(0, 4.2), about(0, 16.6))
    floor.decor.lying().add(ROAD_PAINT, stroke(lane, 0.08, 0.006, closed=True))


def _governor(floor: Site) -> None:
    """What holds the turbines to their speed: a great dial, under a pair of flying weights."""
    size = (4.0, 4.2, 2.2)
    floor.body(finishes.OXBLOOD, size)
    furniture.edging(floor.decor, size)
    front = floor.decor.at((0, 0, 1.1))
    styles.dial(front.at((0, 3.05, 0)), 0.9, -40)
    front.add(
        palette.RECESS, stroke([(0, 0.56), (0, 0.68)], 0.04, 0.05).around_z(12).at((0, 3.05, 0))
    )
    for x in (-1.35, 1.35):
        walls.louvre(front.at((x, 1.1, 0)), 0.7, 1.3)
        styles.dial(front.at((x, 2.6, 0)), 0.25, 40 * x)
    floor.decor.add(palette.BRIGHT_METAL, rod(0.12, (4.2, 7.2), 8).upright())
    arm = pipe([(0, 7.0, 0), (1.4, 5.6, 0), (0, 4.7, 0)], 0.05, 6)
    floor.decor.add(palette.BRIGHT_METAL, arm.with_mirror_image())
    weight = rod(0.42, about(0, 0.8), 12, 0.22).upright((1.45, 5.55, 0))
    floor.decor.add(finishes.COPPER, weight.with_mirror_image())


def _crane(floor: Site) -> None:
    for z in (-0.7, 0.7):
        floor.decor.add(finishes.OXBLOOD, block(about(0, 19.8), (8.4, 9.3), about(z, 0.4), 0.05))
    floor.decor.add(finishes.IVORY, lettering("MERIDIAN POWER", 0.44, 0.91).at((1.6, 8.85, 0)))
    floor.decor.add(finishes.IRON, block((0.6, 2.6), (9.3, 10), about(0, 2), 0.1))
    for x in (1.45, 1.75):
        floor.decor.add(palette.STEEL, rod(0.02, (5.6, 9.3), 4).upright((x, 0, 0)))
    floor.decor.add(palette.HAZARD, block((1.3, 1.9), (5, 5.7), about(0, 0.3), 0.08))
    for x in (-9.6, 9.6):
        floor.decor.add(finishes.IRON, box(about(x, 0.6), (8.0, 8.4), (-11.9, 19.9)))


def _truss(floor: Site) -> None:
    floor.decor.add(finishes.IRON, box(about(0, 19.8), (10.2, 10.35), about(0, 0.2)))
    for index in range(12):
        x, rising = index * 1.65 - 9.9, index % 2
        ends = [(x, 10.3 + 1.4 * rising, 0), (x + 1.65, CEILING - 1.4 * rising, 0)]
        floor.decor.add(finishes.IRON, pipe(ends, 0.07, 4))


def breaker(floor: Site) -> None:
    floor.body(finishes.STONE, (1.25, 2.3, 0.8))
    front = floor.decor.at((0, 0, 0.4))
    for y in ((0.12, 1.0), (1.06, 2.2)):
        front.add(finishes.IVORY, plate(rectangle(about(0, 1.12), y), 0.015))
    for x, needle in ((-0.26, 35), (0.26, -25)):
        styles.dial(front.at((x, 1.85, 0)), 0.18, needle)
    front.add(palette.RECESS, decal(rectangle(about(0, 0.5), (1.18, 1.5)), 0.02))
    front.add(finishes.COPPER, plate(rectangle(about(0, 0.4), (1.36, 1.43)), 0.06, 0.01))
    walls.louvre(floor.decor.at((0, 1.4, -0.4), yaw=180), 0.8, 0.66)


def _transformer(floor: Site) -> None:
    floor.body(finishes.STONE, (3.6, 0.3, 3.4))
    floor.body(finishes.SEA, (3.0, 2.8, 2.4))
    floor.decor.add(finishes.IRON, block(about(0, 3.2), (2.7, 2.9), about(0, 2.6), 0.04))
    for index in range(9):
        fin = box(about(index * 0.3 - 1.2, 0.07), (0.6, 2.4), about(0, 3.0))
        floor.decor.add(palette.STEEL, fin)
    sheds = [(0.12 + 0.12 * (index % 2), 2.9 + index * 0.12) for index in range(13)]
    for x in (-1, 0, 1):
        floor.decor.add(finishes.IVORY, lathe(sheds, 8).upright((x, 0, 0)))
        floor.decor.add(palette.COLD_GLOW, rod(0.09, (4.34, 4.5), 6).upright((x, 0, 0)))
        floor.decor.add(finishes.IRON, pipe([(x, 4.5, 0), (x * 0.3, 7.4, 0)], 0.02, 4))
    for yaw in (90, -90):
        side = floor.decor.at(yaw=yaw).at((0, 0, 1.5))
        side.add(palette.HAZARD, decal(rectangle(about(0, 1.4), (1.3, 2.1)), 0.006))
        side.add(palette.RECESS, decal(rectangle(about(0, 1.2), (1.45, 1.95)), 0.012))
        side.add(palette.WARM_GLOW, lettering("400KV", 0.2, 0.018).at((0, 1.7, 0)))


def _busbars(floor: Site) -> None:
    """A portal over a pair of transformers."""
    floor.solid.add(palette.STEEL, box((5.5, 5.8), (0, 8), about(0, 0.3)).with_mirror_image())
    for y in (7.4, 7.9):
        floor.decor.add(palette.STEEL, box(about(0, 11), about(y, 0.1), about(0, 0.2)))
    for index in range(14):
        x, rising = index * 0.786 - 5.5, index % 2
        ends = [(x, 7.4 + 0.5 * rising, 0), (x + 0.786, 7.9 - 0.5 * rising, 0)]
        floor.decor.add(palette.STEEL, pipe(ends, 0.03, 4))
