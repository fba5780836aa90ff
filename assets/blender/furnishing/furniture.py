"""Solid furniture: one colliding box each, dressed with decor."""

from collections.abc import Iterator

from furnishing import walls
from modelling import palette, scene
from modelling.carving import block
from modelling.materials import Finish
from modelling.model import Model
from modelling.primitives import about, box, decal, plate, rectangle, stroke
from modelling.shape import Point, Span

BENCH_HEIGHT = 0.9
BATTERY_SIZE = (1.1, 2.3, 0.6)


def _solid_body(name: str, floor: Model, finish: Finish, size: Point) -> None:
    body = box(about(0, size[0]), (0, size[1]), about(0, size[2]))
    scene.add_mesh(name, Model(frame=floor.frame).add(finish, body))


def upright_faces(floor: Model, size: Point) -> Iterator[tuple[Model, float]]:
    """Each side of a box as a wall, with its width."""
    for quarter in range(4):
        width, depth = (size[2], size[0]) if quarter % 2 else (size[0], size[2])
        yield floor.at(yaw=90 * quarter).at((0, 0, depth / 2)), width


def edging(floor: Model, size: Point) -> None:
    width, height, depth = size
    for y in ((0, 0.1), (height - 0.08, height + 0.012)):
        floor.add(
            palette.DARK_METAL, block(about(0, width + 0.05), y, about(0, depth + 0.05), 0.015)
        )
    for x in about(0, width - 0.06):
        for z in about(0, depth - 0.06):
            post = plate(rectangle(about(x, 0.14), about(z, 0.14), 0.02), height + 0.025, 0)
            floor.lying().add(palette.STEEL, post)


def crate(name: str, floor: Model, size: Point, finish: Finish = palette.DADO) -> None:
    _solid_body(name, floor, finish, size)
    crate_trim(floor, size)


def crate_trim(floor: Model, size: Point) -> None:
    edging(floor, size)
    for face, width in upright_faces(floor, size):
        label = face.at((width * 0.12, size[1] * 0.6, 0))
        label.add(palette.WHITE_PAINT, plate(rectangle((-0.17, 0.17), (-0.09, 0.09), 0.03), 0.01))
        for x, thickness in ((-0.1, 0.03), (-0.05, 0.012), (0, 0.04), (0.06, 0.012), (0.1, 0.02)):
            label.add(palette.RECESS, stroke([(x, -0.05), (x, 0.05)], thickness, 0.014))


def cooler(name: str, floor: Model, size: Point) -> None:
    _solid_body(name, floor, palette.INDOOR_WALL, size)
    cooler_trim(floor, size)


def cooler_trim(floor: Model, size: Point) -> None:
    edging(floor, size)
    walls.rotor(floor.lying((0, size[1] + 0.012, 0)), min(size[0], size[2]) * 0.34)
    for face, width in upright_faces(floor, size):
        walls.louvre(face.at((0, size[1] / 2, 0)), width - 0.45, size[1] - 0.45)


def battery(name: str, floor: Model) -> None:
    """A tall rack of cells that the reactor charges."""
    _solid_body(name, floor, palette.DARK_WALL, BATTERY_SIZE)
    battery_trim(floor)


def battery_trim(floor: Model) -> None:
    edging(floor, BATTERY_SIZE)
    front = floor.at((0, 0, BATTERY_SIZE[2] / 2))
    for row in range(6):
        y = 0.34 + row * 0.33
        front.add(palette.STEEL, plate(rectangle((-0.42, 0.42), about(y, 0.27)), 0.03))
        charge = rectangle((-0.33, -0.15 + 0.11 * (row * 3 % 5)), about(y, 0.035))
        front.add(palette.VIOLET_GLOW, decal(charge, 0.035))


def bench(name: str, decor: Model, x: Span, y: float, z: Span) -> None:
    """A cabinet edged in green, for things to take. Nothing is laid over its top."""
    floor = decor.at((sum(x) / 2, y, sum(z) / 2))
    size = (abs(x[1] - x[0]), BENCH_HEIGHT, abs(z[1] - z[0]))
    _solid_body(name, floor, palette.PAINT.tinted(0.17, 0.18, 0.21), size)
    rim = (BENCH_HEIGHT - 0.09, BENCH_HEIGHT - 0.006)
    around = about(0, size[0] + 0.08), about(0, size[2] + 0.08)
    floor.add(palette.BRIGHT_METAL, block(around[0], rim, around[1], 0.02))
    floor.add(palette.DARK_METAL, block(around[0], (-0.03, 0.1), around[1], 0.02))
    for face, width in upright_faces(floor, size):
        face.add(palette.GREEN_GLOW, plate(rectangle(about(0, width - 0.08), (0.745, 0.775)), 0.01))
        doors = round(width / 0.58)
        for index in range(doors):
            middle = (index + 0.5) * width / doors - width / 2
            door = rectangle(about(middle, width / doors - 0.06), (0.15, 0.7), 0.04)
            face.add(palette.STEEL, plate(door, 0.02))
            face.add(palette.RECESS, decal(rectangle(about(middle, 0.18), (0.58, 0.62)), 0.025))
