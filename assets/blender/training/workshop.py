"""The drone bay's fittings, with their fronts towards +Z. None is green: nothing can be taken."""

from furnishing import walls
from modelling import palette, scene
from modelling.carving import block
from modelling.lettering import lettering
from modelling.model import Model
from modelling.primitives import (
    about,
    box,
    circle,
    decal,
    hoop,
    pipe,
    plate,
    rectangle,
    rod,
    stroke,
)

COUNTER = 0.9
DOCK_PITCH = 0.95
SHELVES = (0.16, 0.72, 1.28, 1.84)


def _duct(axis: Model) -> None:
    axis.add(palette.STEEL, hoop((0.095, 0.112), about(0, 0.055), 12))
    axis.add(palette.DARK_METAL, box((-0.095, 0.095), about(0, 0.025), about(0, 0.006)).around_z(3))
    axis.add(palette.BRIGHT_METAL, rod(0.02, about(0, 0.04), 6))


def airframe(rest: Model, charged: bool, ducts: int = 4) -> None:
    """A drone on its skids."""
    body = rest.at((0, 0.11, 0))
    body.add(palette.WHITE_PAINT, block(about(0, 0.17), about(0, 0.1), about(0, 0.3), 0.03))
    body.add(palette.DARK_METAL, block(about(0, 0.1), (0.04, 0.07), (-0.1, 0.06), 0.012))
    body.add(palette.DARK_METAL, rod(0.038, (0.13, 0.17), 10))
    body.add(palette.COLD_GLOW if charged else palette.RECESS, decal(circle(0.024, 10), 0.173))
    skid = pipe([(0.06, -0.04, -0.09), (0.1, -0.1, -0.09), (0.1, -0.1, 0.12)], 0.009, 4)
    body.add(palette.DARK_METAL, skid.with_mirror_image())
    for x, z in ((-0.19, -0.125), (0.19, -0.125), (-0.19, 0.125), (0.19, 0.125))[:ducts]:
        _duct(body.at((x, 0.02, z), pitch=-75))


def _counter(name: str, floor: Model, width: float) -> None:
    x, z = about(0, width), about(0, 0.7)
    scene.add_mesh(name, Model(frame=floor.frame).add(palette.DADO, box(x, (0, COUNTER), z)))
    around = about(0, width + 0.06), about(0, 0.76)
    floor.add(palette.STEEL, block(around[0], (COUNTER - 0.07, COUNTER + 0.004), around[1], 0.015))
    floor.add(palette.DARK_METAL, block(around[0], (-0.03, 0.1), around[1], 0.015))


def docks(name: str, floor: Model, occupied: tuple[bool, ...]) -> None:
    """Charging docks in a row on a counter, against a wall."""
    _counter(name, floor, len(occupied) * DOCK_PITCH)
    for index, present in enumerate(occupied):
        dock = floor.at(((index + 0.5 - len(occupied) / 2) * DOCK_PITCH, 0, 0))
        walls.louvre(dock.at((0, 0.46, 0.35)), 0.6, 0.33)
        cradle = dock.lying((0, COUNTER, 0.02))
        cradle.add(palette.DARK_METAL, plate(circle(0.33, 8), 0.035))
        cradle.add(palette.COLD_GLOW, stroke(circle(0.27, 8), 0.018, 0.04, closed=True))
        back = dock.at((0, 0, -0.39))
        back.add(palette.DARK_METAL, plate(rectangle(about(0, 0.8), (0.95, 2.3), 0.1), 0.05))
        back.add(palette.WHITE_PAINT, lettering(f"D{index + 1}", 0.17, 0.055).at((0, 2.05, 0)))
        back.add(palette.RECESS, decal(rectangle(about(0, 0.56), (1.6, 1.84), 0.03), 0.055))
        for cell in range(5):
            lit = present and cell < 5 - index
            bar = rectangle(about(cell * 0.1 - 0.2, 0.07), (1.65, 1.79))
            back.add(palette.VIOLET_GLOW if lit else palette.STEEL, decal(bar, 0.06))
        back.add(palette.NAVY_PAINT, pipe([(0, 2.28, 0.01), (0, 3.55, 0.01)], 0.035, 6))
        lead = [(0.2, 1.45, 0.03), (0.2, 1.45, 0.12), (0.2, 0.93, 0.12), (0.1, 0.93, 0.3)]
        back.add(palette.BRIGHT_METAL, pipe(lead, 0.014, 6))
        if present:
            airframe(dock.at((0, COUNTER + 0.035, 0.03), yaw=index * 9 - 10), charged=True)


def rack(name: str, floor: Model) -> None:
    """Open shelves of airframes and parts. The frame and the shelves collide."""
    frame = Model(frame=floor.frame)
    for z in (-0.27, 0.27):
        frame.add(
            palette.NAVY_PAINT, box(about(1.0, 0.06), (0, 2.3), about(z, 0.06)).with_mirror_image()
        )
    for y in (*SHELVES, 2.28):
        frame.add(palette.STEEL, box(about(0, 2.0), (y - 0.05, y), about(0, 0.56)))
    scene.add_mesh(name, frame)
    for row, y in enumerate(SHELVES):
        for column, x in enumerate((-0.64, 0, 0.64)):
            place = floor.at((x, y, 0))
            if row and (row + column) % 2:
                airframe(place, charged=False)
                continue
            size = about(0, 0.5), (0, 0.22 + 0.05 * ((row + column) % 3)), about(0, 0.44)
            place.add(palette.NAVY_PAINT if row % 2 else palette.DARK_METAL, block(*size, 0.02))
            place.add(palette.WHITE_PAINT, decal(rectangle(about(0, 0.18), (0.08, 0.16)), 0.224))


def repair_bench(name: str, floor: Model) -> None:
    """A drone with a duct off, under a board of spares."""
    _counter(name, floor, 1.7)
    for x in (-0.42, 0.42):
        for y in (0.24, 0.46, 0.68):
            drawer = floor.at((x, y, 0.35))
            drawer.add(palette.STEEL, plate(rectangle(about(0, 0.76), about(0, 0.19)), 0.018))
            drawer.add(palette.RECESS, decal(rectangle(about(0, 0.2), (0.02, 0.05)), 0.022))
    top = floor.at((0, COUNTER + 0.004, 0))
    top.lying().add(palette.NAVY_PAINT, decal(rectangle((-0.7, 0.4), about(0, 0.56), 0.04), 0.004))
    airframe(top.at((-0.28, 0, 0), yaw=20), charged=False, ducts=3)
    _duct(top.lying((0.2, 0.032, 0.12)))
    top.add(palette.DARK_METAL, block((0.48, 0.78), (0, 0.22), (-0.25, 0.05), 0.02))
    top.add(palette.COLD_GLOW, decal(rectangle((0.53, 0.73), (0.11, 0.17)), 0.054))
    board = floor.at((0, 0, -0.39))
    board.add(palette.DARK_METAL, plate(rectangle(about(0, 1.7), (1.15, 2.15), 0.06), 0.03))
    for index in range(5):
        x = index * 0.3 - 0.6
        _duct(board.at((x, 1.88, 0.06)))
        length = 0.2 + 0.04 * (index * 2 % 5)
        board.add(
            palette.BRIGHT_METAL, plate(rectangle(about(x, 0.03), (1.6 - length, 1.6)), 0.045)
        )
        board.add(palette.BRIGHT_METAL, hoop((0.02, 0.04), (0.03, 0.046), 6).at((x, 1.62, 0)))
