"""Furniture, with its front towards +Z."""

from construction import finishes
from construction.site import HEADROOM, Site
from furnishing import furniture, walls
from modelling import palette
from modelling.carving import block
from modelling.lettering import lettering
from modelling.model import Model
from modelling.primitives import about, box, decal, lathe, plate, rectangle, rod, stroke

DESK_HEIGHT = 0.78


def _worktop(decor: Model, width: float, height: float, depth: float) -> None:
    x, z = about(0, width + 0.04), about(0, depth + 0.05)
    decor.add(finishes.WORKTOP, block(x, (height - 0.06, height + 0.002), z, 0.012))
    decor.add(palette.DARK_METAL, box(about(0, width + 0.02), (0, 0.1), about(0, depth + 0.02)))


def _drawers(front: Model, width: float, top: float, count: int) -> None:
    pitch = (top - 0.12) / count
    for index in range(count):
        y = 0.12 + index * pitch
        outline = rectangle(about(0, width - 0.04), (y + 0.012, y + pitch - 0.012))
        front.add(palette.STEEL, plate(outline, 0.016))
        front.add(
            palette.RECESS, decal(rectangle(about(0, 0.18), about(y + pitch - 0.06, 0.025)), 0.02)
        )


def cabinet(floor: Site, width: float, depth: float = 0.7, height: float = 0.9) -> None:
    floor.body(finishes.ENAMEL, (width, height, depth))
    _worktop(floor.decor, width, height, depth)
    count = round(width / 0.6)
    for yaw in (0, 180):
        for index in range(count):
            front = floor.decor.at(yaw=yaw).at(
                ((index + 0.5) * width / count - width / 2, 0, depth / 2)
            )
            _drawers(front, width / count, height - 0.08, 3 if index % 2 else 1)


def reception(floor: Site) -> None:
    width, height, depth = 3.0, 1.05, 0.7
    floor.body(finishes.ENAMEL, (width, height, depth))
    _worktop(floor.decor, width, height, depth)
    front = floor.decor.at((0, 0, depth / 2))
    front.add(palette.NAVY_PAINT, plate(rectangle((-1.4, 1.4), (0.2, 0.86), 0.08), 0.025))
    front.add(palette.WHITE_PAINT, lettering("RECEPTION", 0.18, 0.03).at((0, 0.55, 0)))
    front.add(palette.WARM_GLOW, stroke([(-1.4, 0.93), (1.4, 0.93)], 0.02, 0.006))
    monitor(floor.decor.at((-0.5, height, 0.1), yaw=180))


def monitor(top: Model, width: float = 0.56) -> None:
    top.add(palette.DARK_METAL, box(about(0, 0.22), (0, 0.015), about(0, 0.16)))
    top.add(palette.STEEL, box(about(0, 0.05), (0, 0.24), (-0.05, -0.02)))
    screen = top.at((0, 0.3, 0), pitch=-8)
    screen.add(palette.DARK_METAL, box(about(0, width), about(0, 0.34), (-0.025, 0.01)))
    display(screen.at((0, 0, 0.01)), width - 0.04, 0.3)
    top.add(palette.DARK_METAL, box(about(0, 0.4), (0, 0.018), (0.17, 0.31)))


def display(face: Model, width: float, height: float) -> None:
    """A lit screen of text beside a chart, centred on the origin."""
    face.add(finishes.SCREEN, decal(rectangle(about(0, width), about(0, height)), 0.004))
    for row, length in enumerate((0.36, 0.22, 0.3, 0.16, 0.26)):
        y = height * (0.32 - row * 0.16)
        line = [(-0.43 * width, y), ((length - 0.43) * width, y)]
        face.add(palette.COLD_GLOW, stroke(line, height * 0.035, 0.008))
    levels = (-0.25, -0.05, -0.15, 0.2, 0.05, 0.3)
    chart = [(width * (0.04 + 0.075 * step), height * y) for step, y in enumerate(levels)]
    face.add(palette.COLD_GLOW, stroke(chart, height * 0.025, 0.008))


def screens(wall: Model) -> None:
    wall.add(palette.DARK_METAL, plate(rectangle(about(0, 1.86), (1.42, 2.58)), 0.04, 0.01))
    for x in (-0.45, 0.45):
        for y in (1.73, 2.27):
            display(wall.at((x, y, 0.04)), 0.84, 0.48)


def desk(floor: Site, width: float) -> None:
    floor.body(finishes.ENAMEL, (width, DESK_HEIGHT, 0.8))
    _worktop(floor.decor, width, DESK_HEIGHT, 0.8)
    front = floor.decor.at((0, 0, 0.4))
    front.add(palette.RECESS, decal(rectangle(about(0, width - 1.05), (0, 0.7)), 0.014))
    for x in about(0, width - 0.5):
        _drawers(front.at((x, 0, 0)), 0.48, 0.7, 3)
    for x, yaw in ((-0.33, 10), (0.3, -10)):
        monitor(floor.decor.at((x, DESK_HEIGHT, -0.14), yaw))
    papers = floor.decor.at((width / 2 - 0.22, DESK_HEIGHT, 0.15), yaw=14)
    papers.add(palette.WHITE_PAINT, box(about(0, 0.21), (0, 0.025), about(0, 0.3)))


def lockers(floor: Site, count: int) -> None:
    floor.body(palette.DARK_METAL, (count * 0.45, 2.05, 0.55))
    for index in range(count):
        door = floor.decor.at(((index + 0.5 - count / 2) * 0.45, 0, 0.275))
        door.add(finishes.ENAMEL, plate(rectangle(about(0, 0.42), (0.1, 2.0)), 0.016))
        for y in (0.25, 0.31, 1.72, 1.78, 1.84):
            door.add(palette.RECESS, stroke([(-0.13, y), (0.13, y)], 0.022, 0.02))
        door.add(palette.BRIGHT_METAL, plate(rectangle((0.12, 0.16), (0.95, 1.15)), 0.035, 0.004))
        door.add(palette.WHITE_PAINT, lettering(str(index + 1), 0.09, 0.02).at((0, 1.52, 0)))


def pillar(floor: Site) -> None:
    size = (0.6, HEADROOM, 0.6)
    floor.body(palette.INDOOR_WALL, size)
    for face, _ in furniture.upright_faces(floor.decor, size):
        walls.wainscot(face, about(0, 0.62))
        walls.band(face, about(0, 0.62), HEADROOM - 0.15)
        face.add(palette.DARK_METAL, plate(rectangle(about(0, 0.12), (1.3, 2.9)), 0.015))
        face.add(palette.WARM_GLOW, stroke([(0, 1.4), (0, 2.8)], 0.03, 0.02))


def sofa(floor: Site, width: float) -> None:
    floor.body(palette.DARK_METAL, (width, 0.45, 0.7))
    seats = round(width / 0.7)
    for index in range(seats):
        x = about((index + 0.5) * width / seats - width / 2, width / seats - 0.01)
        floor.decor.add(finishes.UPHOLSTERY, block(x, (0.3, 0.5), (-0.3, 0.39), 0.04, 2))
        floor.decor.add(finishes.UPHOLSTERY, block(x, (0.48, 0.92), (-0.37, -0.2), 0.04, 2))
    arm = block((width / 2 - 0.02, width / 2 + 0.05), (0, 0.64), (-0.38, 0.4), 0.02)
    floor.decor.add(palette.STEEL, arm.with_mirror_image())


def vending_machine(floor: Site) -> None:
    size = (1.0, 2.0, 0.8)
    floor.body(finishes.ENAMEL, size)
    furniture.edging(floor.decor, size)
    front = floor.decor.at((0, 0, 0.4))
    front.add(palette.RECESS, plate(rectangle((-0.38, 0.16), (0.62, 1.64), 0.03), 0.012))
    for row in range(4):
        y = 0.7 + row * 0.23
        front.add(palette.STEEL, stroke([(-0.35, y), (0.13, y)], 0.015, 0.016))
        for column in range(5):
            finish = (palette.WHITE_PAINT, finishes.CARTON, palette.BRIGHT_METAL)[
                (row + column) % 3
            ]
            tin = rectangle(about(column * 0.095 - 0.3, 0.065), (y + 0.012, y + 0.14))
            front.add(finish, decal(tin, 0.016))
        front.add(
            palette.BRIGHT_METAL,
            plate(rectangle((0.23, 0.36), (1.1 + row * 0.1, 1.16 + row * 0.1)), 0.014),
        )
    front.add(palette.RECESS, plate(rectangle((-0.36, 0.36), (0.22, 0.44), 0.04), 0.012))
    front.add(palette.WARM_GLOW, lettering("SODA", 0.12, 0.006).at((0, 1.78, 0)))


def glassware(top: Model) -> None:
    """A tray of flasks, which is part of the bench and cannot be taken."""
    top.add(palette.DARK_METAL, box(about(0, 0.6), (0, 0.03), about(0, 0.24)))
    flask = lathe([(0.06, 0.03), (0.06, 0.07), (0.018, 0.17), (0.018, 0.23)], 8, (False, True))
    for x in (-0.2, -0.04):
        top.add(palette.WHITE_PAINT, flask.upright((x, 0, 0)))
    for x in (0.1, 0.16, 0.22):
        top.add(palette.VIOLET_GLOW, rod(0.012, (0.03, 0.16), 6).upright((x, 0, 0)))


def appliance(top: Model) -> None:
    """A box with a dark door and two dials: an oven in a canteen, an analyser in a lab."""
    top.add(palette.BRIGHT_METAL, block(about(0, 0.62), (0, 0.38), about(0, 0.42), 0.02))
    top.add(palette.RECESS, decal(rectangle((-0.26, 0.12), (0.06, 0.32), 0.03), 0.215))
    top.add(palette.COLD_GLOW, decal(rectangle((0.16, 0.27), (0.28, 0.31)), 0.215))
    for y in (0.1, 0.2):
        top.add(palette.DARK_METAL, rod(0.028, (0.2, 0.23), 8).at((0.215, y, 0)))
