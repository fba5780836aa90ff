"""Laboratory equipment, with its front towards +Z."""

from construction import fittings
from construction.site import HEADROOM, Site
from furnishing import furniture, walls
from lab.finishes import COPPER, CRYSTAL, DUSK_GLOW, GRAPHITE, ORCHID_GLOW, PORCELAIN, SLATE
from modelling import palette
from modelling.carving import block
from modelling.model import Model
from modelling.primitives import (
    about,
    arc,
    box,
    circle,
    decal,
    hoop,
    lathe,
    pipe,
    plate,
    rectangle,
    rod,
    stroke,
)
from modelling.shape import Point, Shape

BENCH = 0.9
OPEN = (False, False)


def _ball(radius: float) -> Shape:
    return lathe(arc(radius, (-80, 80), 6), 12)


def lens(centre: Model, radius: float, sides: int = 16) -> None:
    centre.add(COPPER, hoop((radius, radius * 1.14), about(0, radius * 0.24), sides))
    bulge = [(0.45, -0.17), (1, 0), (0.45, 0.17)]
    centre.add(CRYSTAL, lathe([(r * radius, z * radius) for r, z in bulge], sides))


def eyeball(centre: Model, radius: float) -> None:
    centre.add(PORCELAIN, lathe(arc(radius, (-80, 52), 6), 12))
    front = radius * 0.79
    centre.add(GRAPHITE, plate(circle(radius * 0.62, 12), front + radius * 0.08, base=front))
    iris = stroke(circle(radius * 0.36, 12), radius * 0.2, front + radius * 0.1, closed=True)
    centre.add(palette.VIOLET_GLOW, iris)


def casing(floor: Site, size: Point) -> None:
    """A rounded white cabinet on a dark plinth."""
    width, height, depth = size
    floor.body(GRAPHITE, (width - 0.08, height - 0.01, depth - 0.08))
    floor.decor.add(PORCELAIN, block(about(0, width), (0.12, height), about(0, depth), 0.04))


def bench(floor: Site, width: float, depth: float) -> None:
    casing(floor, (width, BENCH - 0.04, depth))
    top = block(about(0, width + 0.06), (BENCH - 0.07, BENCH), about(0, depth + 0.06), 0.015)
    floor.solid.add(GRAPHITE, box(about(0, width), (BENCH - 0.05, BENCH - 0.004), about(0, depth)))
    floor.decor.add(SLATE, top)
    for face, across in furniture.upright_faces(floor.decor, (width, BENCH, depth)):
        face.add(
            DUSK_GLOW, stroke([(0.1 - across / 2, 0.76), (across / 2 - 0.1, 0.76)], 0.03, 0.004)
        )
        doors = max(1, round(across / 0.7))
        for index in range(doors):
            x = (index + 0.5 - doors / 2) * (across - 0.12) / doors
            door = rectangle(about(x, (across - 0.12) / doors - 0.06), (0.2, 0.69), 0.04)
            face.add(palette.STEEL, stroke(door, 0.012, 0.004, closed=True))
            face.add(COPPER, decal(rectangle(about(x, 0.16), about(0.6, 0.025)), 0.004))


def laser_bench(floor: Site) -> None:
    bench(floor, 3.4, 1.2)
    top = floor.decor.at((0, BENCH, 0))
    top.add(PORCELAIN, block((-1.6, -0.8), (0, 0.4), (-0.46, -0.1), 0.05, 2))
    top.add(COPPER, rod(0.07, (0, 0.14), 10).at((-0.82, 0.25, -0.28), yaw=90))
    turns = [(-0.7, -0.28), (1.4, -0.28), (1.4, 0.3), (-1.3, 0.3)]
    top.add(ORCHID_GLOW, pipe([(x, 0.25, z) for x, z in turns], 0.008, 4))
    for x, z, radius in (
        (-0.2, -0.28, 0.1),
        (0.6, -0.28, 0.17),
        (0.7, 0.3, 0.09),
        (-0.3, 0.3, 0.14),
    ):
        top.lying((x, 0, z)).add(palette.BRIGHT_METAL, rod(0.025, (0, 0.25 - radius), 6))
        lens(top.at((x, 0.25, z), yaw=90), radius, 10)
    for x, z in turns[1:]:
        top.lying((x, 0, z)).add(palette.BRIGHT_METAL, rod(0.025, (0, 0.2), 6))
        top.add(GRAPHITE, box(about(0, 0.12), (0.19, 0.31), about(0, 0.12)).at((x, 0, z), yaw=45))


def microscope_bench(floor: Site) -> None:
    bench(floor, 2.8, 0.9)
    top = floor.decor.at((0, BENCH, 0))
    scope = top.at((-0.85, 0, 0))
    scope.add(GRAPHITE, box(about(0, 0.3), (0, 0.05), about(0, 0.4)))
    scope.add(PORCELAIN, pipe([(0, 0, -0.14), (0, 0.5, -0.14), (0, 0.5, 0.08)], 0.05))
    scope.lying((0, 0, 0.07)).add(COPPER, lathe([(0.015, 0.18), (0.05, 0.3), (0.05, 0.62)], 8))
    scope.lying((0, 0, 0.07)).add(palette.WHITE_GLOW, decal(circle(0.06, 10), 0.055))
    fittings.monitor(top.at((0, 0, -0.12)))
    fittings.glassware(top.at((0.9, 0, 0), yaw=8))


def cryo_tank(floor: Site) -> None:
    floor.solid.lying().add(PORCELAIN, rod(0.68, (0, 0.75), 8))
    floor.solid.lying().add(SLATE, rod(0.07, (0.75, 2.4), 4))
    axis = floor.decor.lying()
    axis.add(PORCELAIN, lathe([(0.76, 0), (0.76, 0.6), (0.66, 0.8)], 16, (False, True)))
    axis.add(CRYSTAL, lathe([(0.6, 0.8), (0.6, 2.3)], 16, OPEN))
    axis.add(PORCELAIN, lathe([(0.66, 2.3), (0.72, 2.42), (0.66, 2.7), (0.2, 2.9)], 16))
    axis.add(
        COPPER,
        rod(0.09, (2.9, HEADROOM), 8),
        box((0.6, 0.66), about(0, 0.06), (0.8, 2.3)).around_z(4).at(roll=45),
    )
    axis.add(palette.COLD_GLOW, rod(0.55, (0.8, 0.83), 16), rod(0.55, (2.27, 2.3), 16))
    axis.add(GRAPHITE, lathe([(0.765, 0), (0.765, 0.16)], 16, OPEN))
    eyeball(floor.decor.at((0, 1.6, 0), pitch=8), 0.32)
    fittings.display(floor.decor.at((0, 0.42, 0.755)), 0.28, 0.2)


def flow_hood(floor: Site) -> None:
    bench(floor, 2.0, 0.9)
    floor.solid.add(PORCELAIN, box((-1, 1), (BENCH, 1.9), (-0.45, -0.35)))
    floor.decor.add(PORCELAIN, block((-1.02, 1.02), (1.9, 2.5), (-0.46, 0.46), 0.06, 2))
    floor.decor.add(CRYSTAL, box((0.96, 0.98), (BENCH, 1.9), (-0.35, 0.42)).with_mirror_image())
    floor.decor.add(palette.COLD_GLOW, box((-0.85, 0.85), (1.88, 1.9), (-0.2, 0.2)))
    floor.decor.lying().add(palette.BRIGHT_METAL, rod(0.16, (2.5, HEADROOM)))
    walls.louvre(floor.decor.at((0, 2.2, 0.46)), 1.4, 0.22)
    for x in (-0.55, 0, 0.55):
        lens(floor.decor.lying((x, BENCH + 0.025, 0.05)), 0.18, 10)


def lens_stand(floor: Site) -> None:
    casing(floor, (1.5, 0.5, 0.7))
    floor.solid.add(GRAPHITE, box((0.88, 0.96), (0.3, 1.55), about(0, 0.14)).with_mirror_image())
    floor.decor.add(GRAPHITE, box((-0.9, 0.9), (0.3, 0.42), about(0, 0.12)))
    lens(floor.decor.at((0, 1.45, 0)), 0.78, 24)
    floor.decor.add(ORCHID_GLOW, lathe([(0.775, 0.04), (0.775, -0.04)], 24, OPEN).at((0, 1.45, 0)))


def grinder(floor: Site) -> None:
    floor.solid.lying().add(SLATE, rod(1.0, (0, 0.85), 10))
    axis = floor.decor.lying()
    axis.add(
        PORCELAIN,
        lathe([(1.02, 0.15), (1.12, 0.6), (1.12, 0.95), (1.02, 0.95), (1, 0.85)], 20, OPEN),
    )
    lens(floor.decor.lying((0, 0.95, 0)), 0.75, 20)
    floor.at((0, 0, -1.25)).body(SLATE, (0.5, 2.0, 0.4))
    floor.decor.add(PORCELAIN, block(about(0, 0.56), (1.7, 2.1), (-1.5, 0.4), 0.06, 2))
    floor.decor.lying((0, 0, 0.2)).add(
        COPPER, lathe([(0.3, 1.1), (0.3, 1.17), (0.06, 1.3), (0.06, 1.7)], 12)
    )
    fittings.display(floor.decor.at((0, 1.9, 0.4)), 0.4, 0.24)


def vacuum_chamber(floor: Site) -> None:
    floor.solid.lying().add(GRAPHITE, rod(0.9, (0, 2.1), 8))
    axis = floor.decor.lying()
    dome = [(r, 2.0 + z * 0.7) for r, z in arc(0.95, (0, 80), 4)]
    axis.add(palette.BRIGHT_METAL, lathe([(0.95, 0.2), *dome], 20))
    axis.add(COPPER, *(hoop((0.94, 1.02), about(y, 0.1), 20) for y in (0.3, 1.95)))
    floor.decor.add(
        COPPER, pipe([(0, 2.6, 0), (0, 3.1, 0), (0.8, 3.1, 0), (0.8, HEADROOM, 0)], 0.11)
    )
    for third in range(3):
        port = floor.decor.at((0, 1.3, 0), yaw=120 * third)
        port.add(GRAPHITE, rod(0.3, (0.85, 1.03), 14, 0.03))
        port.add(ORCHID_GLOW, decal(circle(0.2, 14), 1.035))


def shower_ring(floor: Site) -> None:
    """Spans a passage 3.8 wide, which runs along Z."""
    floor.solid.add(PORCELAIN, box((1.55, 1.9), (0, 2.9), about(0, 0.3)).with_mirror_image())
    floor.decor.add(PORCELAIN, block((-1.9, 1.9), (2.9, 3.2), about(0, 0.36), 0.04))
    arch = [(-1.53, 0, 0), (-1.53, 2.88, 0), (1.53, 2.88, 0), (1.53, 0, 0)]
    floor.decor.add(palette.COLD_GLOW, pipe(arch, 0.025, 6))
    for x in (-1, -0.33, 0.33, 1):
        floor.decor.lying((x, 0, 0.1)).add(COPPER, lathe([(0.09, 2.72), (0.02, 2.9)], 8))
    floor.decor.lying().add(
        palette.STEEL_FLOOR, decal(rectangle(about(0, 3), about(0, 0.9)), 0.008)
    )


def suit_rack(floor: Site) -> None:
    floor.at((0, 0, -0.15)).body(SLATE, (2.6, 2.3, 0.3))
    floor.decor.add(PORCELAIN, block(about(0, 2.7), (2.2, 2.36), (-0.32, 0.3), 0.04))
    floor.decor.add(DUSK_GLOW, box(about(0, 2.4), (2.18, 2.2), (0.05, 0.2)))
    for x in (-0.85, 0, 0.85):
        suit = floor.decor.at((x, 0, 0.1))
        trunk = lathe([(0.19, 0.95), (0.18, 1.2), (0.24, 1.55), (0.08, 1.68)], 10)
        suit.add(PORCELAIN, trunk.upright().scaled(1, 1, 0.6), _ball(0.15).at((0, 1.8, 0.02)))
        suit.add(PORCELAIN, pipe([(0.1, 1, 0), (0.12, 0.25, 0)], 0.085).with_mirror_image())
        suit.add(PORCELAIN, pipe([(0.22, 1.54, 0), (0.31, 0.95, 0)], 0.06).with_mirror_image())
        suit.add(COPPER, _ball(0.11).at((0, 1.8, 0.09)))


def pump(floor: Site) -> None:
    floor.body(GRAPHITE, (2.2, 0.3, 1.0))
    floor.solid.add(SLATE, box((-0.9, 0.9), (0.3, 1.05), about(0, 0.5)))
    shaft = floor.decor.at((0, 0.8, 0), yaw=90)
    shaft.add(SLATE, rod(0.42, (-1.05, 0.3), 14, 0.08))
    shaft.add(
        palette.STEEL, *(hoop((0.4, 0.47), about(z, 0.05), 14) for z in (-0.8, -0.55, -0.3, 0))
    )
    shaft.add(COPPER, rod(0.52, (0.35, 1.0), 14, 0.14))
    floor.decor.lying((0.68, 0, 0)).add(COPPER, rod(0.16, (1.2, HEADROOM)), rod(0.24, (1.6, 1.7)))
    floor.decor.add(palette.COLD_GLOW, rod(0.09, (0.15, 0.2), 10).at((0.68, 1.45, 0)))


def telescope(floor: Site) -> None:
    floor.solid.lying().add(PORCELAIN, lathe([(0.8, 0), (0.8, 0.4), (0.35, 0.7), (0.3, 1.9)], 10))
    tube = floor.decor.at((0, 2.2, 0), pitch=-35)
    tube.add(PORCELAIN, rod(0.42, (-1.0, 1.9), 16, 0.06))
    tube.add(COPPER, *(hoop((0.4, 0.47), about(z, 0.14), 16) for z in (-0.7, 0.1, 1.85)))
    tube.add(palette.VIOLET_GLOW, decal(circle(0.3, 16), 1.91))
    tube.add(GRAPHITE, rod(0.08, (-1.35, -1.0), 8))
