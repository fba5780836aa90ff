"""Machines and plant, with their fronts towards +Z."""

from construction import finishes, fittings
from construction.site import Site
from furnishing import furniture, walls
from modelling import palette
from modelling.carving import block
from modelling.lettering import lettering
from modelling.primitives import about, box, decal, lathe, pipe, plate, rectangle, rod, stroke
from modelling.shape import Point


def server(floor: Site) -> None:
    floor.body(palette.DARK_METAL, (0.9, 2.1, 0.8))
    front = floor.decor.at((0, 0, 0.4))
    for row in range(7):
        y = 0.28 + row * 0.26
        front.add(palette.STEEL, plate(rectangle(about(0, 0.76), about(y, 0.22)), 0.02))
        front.add(palette.RECESS, decal(rectangle((-0.32, 0.1), about(y, 0.1)), 0.024))
        for x in (0.18, 0.24, 0.3)[: 1 + row * 2 % 3]:
            front.add(palette.COLD_GLOW, decal(rectangle(about(x, 0.02), about(y, 0.02)), 0.024))
    back = floor.decor.at((0, 0, -0.4), yaw=180)
    walls.louvre(back.at((0, 0.6, 0)), 0.56, 0.66)
    walls.rotor(back.at((0, 1.55, 0)), 0.28)


def machine(floor: Site) -> None:
    """An enclosed lathe, with a duct up to the ceiling."""
    size = (2.4, 1.9, 1.2)
    floor.body(finishes.CASING, size)
    furniture.edging(floor.decor, size)
    (front, _), *others = furniture.upright_faces(floor.decor, size)
    front.add(palette.STEEL, plate(rectangle((-1.02, 0.42), (0.8, 1.7), 0.1), 0.025))
    front.add(palette.RECESS, decal(rectangle((-0.92, 0.32), (0.92, 1.6), 0.08), 0.03))
    for x, girth in (((-0.92, -0.66), 0.44), ((-0.66, 0.08), 0.1), ((0.08, 0.32), 0.24)):
        front.add(palette.BRIGHT_METAL, plate(rectangle(x, about(1.24, girth)), 0.05, base=0.03))
    front.add(palette.DARK_METAL, plate(rectangle((0.5, 1.04), (0.95, 1.7)), 0.03))
    fittings.display(front.at((0.77, 1.48, 0.03)), 0.44, 0.3)
    for knob in (0.62, 0.77, 0.92):
        front.add(palette.BRIGHT_METAL, rod(0.035, (0.03, 0.05), 8).at((knob, 1.13, 0)))
    front.add(palette.HAZARD, decal(rectangle((-1.05, 1.05), (0.6, 0.72)), 0.006))
    walls.louvre(front.at((0, 0.34, 0)), 1.7, 0.22)
    for face, width in others:
        walls.louvre(face.at((0, 1.2, 0)), width - 0.6, 0.66)
    floor.decor.add(palette.STEEL, block((-0.9, -0.1), (1.9, 2.1), (-0.4, 0.4), 0.05))
    floor.decor.add(palette.BRIGHT_METAL, rod(0.14, (2.1, 3.7)).upright((-0.5, 0, 0)))
    outline = rectangle(about(0, 2.8), about(0, 1.6))
    floor.decor.lying().add(finishes.ROAD_PAINT, stroke(outline, 0.06, 0.005, closed=True))


def cooler(floor: Site, size: Point) -> None:
    floor.body(palette.INDOOR_WALL, size)
    furniture.cooler_trim(floor.decor, size)


def battery(floor: Site) -> None:
    floor.body(palette.DARK_WALL, furniture.BATTERY_SIZE)
    furniture.battery_trim(floor.decor)


def tank(floor: Site, radius: float, height: float, label: str) -> None:
    floor.solid.lying().add(palette.STEEL, rod(radius, (0, height), 12))
    axis, skin = floor.decor.lying(), radius + 0.015
    dome = [(skin, height), (skin * 0.8, height + radius * 0.18), (0.2, height + radius * 0.3)]
    axis.add(finishes.WORKTOP, lathe([(skin, 0), (skin, height - 0.1), *dome], 24, (False, True)))
    axis.add(palette.DARK_METAL, rod(0.24, (height, height + radius * 0.3 + 0.12), 12, 0.03))
    for y in (0.1, height * 0.33, height - 0.1):
        band = [
            (skin, y - 0.1),
            (skin + 0.035, y - 0.07),
            (skin + 0.035, y + 0.07),
            (skin, y + 0.1),
        ]
        axis.add(palette.DARK_METAL, lathe(band, 24, (False, False)))
    stripe = [(skin + 0.006, y) for y in about(height * 0.64, radius * 0.4)]
    axis.add(palette.NAVY_PAINT, lathe(stripe, 24, (False, False)))
    # One letter to each facet, so that the name wraps round.
    for index, letter in enumerate(label):
        facet = floor.decor.at((0, height * 0.64, 0), yaw=15 * (index - len(label) // 2))
        facet.add(palette.WHITE_PAINT, lettering(letter, radius * 0.24, skin + 0.006))
    top = height + radius * 0.3 + 0.05
    feed = [(0, top, 0), (skin + 0.02, top, 0), (skin + 0.02, 0, 0)]
    floor.decor.add(palette.BRIGHT_METAL, pipe(feed, 0.05))


def duct(start: Site, length: float, girth: float = 0.5) -> None:
    """A square duct along +X, hung under the origin. Keep it overhead."""
    y, z = (-girth - 0.06, -0.06), about(0, girth)
    start.decor.add(palette.BRIGHT_METAL, box((0, length), y, z))
    count = round(length / 1.5)
    for index in range(count):
        x = about((index + 0.5) * length / count, 0.06)
        start.decor.add(palette.DARK_METAL, box(x, (y[0] - 0.025, 0), about(0, girth + 0.05)))
