"""The bank's own furniture, with its front towards +Z."""

import random

from construction import fittings
from construction.finishes import TIMBER
from construction.site import HEADROOM, Site, standing_box
from furnishing.furniture import upright_faces
from modelling import palette
from modelling.materials import Finish
from modelling.model import Model
from modelling.primitives import about, box, decal, lathe, pipe, plate, rectangle, rod, stroke
from modelling.shape import Point
from vault import finishes, styles

COUNTER_HEIGHT = 1.05


def _casework(floor: Site, finish: Finish, size: Point) -> None:
    """A body between a plinth and a stepped cornice."""
    width, height, depth = size
    floor.body(finish, size)
    for trim, y, overhang in (
        (finishes.ONYX, (0, 0.16), 0.06),
        (finishes.NICKEL, (height - 0.14, height - 0.1), 0.04),
        (finishes.ONYX, (height - 0.1, height + 0.004), 0.08),
    ):
        floor.decor.add(trim, box(about(0, width + overhang), y, about(0, depth + overhang)))


def column(floor: Site) -> None:
    floor.body(finishes.ONYX, (0.5, HEADROOM, 0.5))
    for face, _ in upright_faces(floor.decor, (0.5, HEADROOM, 0.5)):
        face.add(finishes.NICKEL, stroke([(0.16, 0.4), (0.16, 3)], 0.03, 0.005).with_mirror_image())
        face.add(finishes.ALABASTER, stroke([(0, 1.3), (0, 2.9)], 0.09, 0.005))
    for y, width in ((0, 0.58), (3.1, 0.56), (3.3, 0.66), (3.49, 0.76)):
        floor.decor.add(finishes.NICKEL, standing_box((width, 0.19, width)).at((0, y, 0)))


def deposit_boxes(floor: Site, width: float, finish: Finish) -> None:
    """Taller than anyone, with drawers on both sides."""
    size = (width, 2.4, 0.8)
    _casework(floor, finishes.PINE, size)
    for face, across in upright_faces(floor.decor, size):
        if across == width:
            face.add(finish, decal(rectangle(about(0, width - 0.2), (0.25, 2.25)), 0.008))
            continue
        face.add(
            finishes.NICKEL, stroke(rectangle((-0.27, 0.27), (0.3, 2.1), 0.1), 0.02, 0.006, True)
        )
        face.add(finishes.ALABASTER, stroke([(0, 0.9), (0, 1.9)], 0.06, 0.006))


def counter(floor: Site, width: float) -> None:
    """Cover for someone crouching."""
    size = (width, COUNTER_HEIGHT, 0.8)
    _casework(floor, finishes.PINE, size)
    for face, across in upright_faces(floor.decor, size):
        flutes = round(across / 0.2) - 1
        for index in range(flutes):
            x = (index - (flutes - 1) / 2) * 0.2
            face.add(finishes.NICKEL, stroke([(x, 0.24), (x, 0.78)], 0.02, 0.005))
        face.add(finishes.ALABASTER, decal(rectangle(about(0, across - 0.2), (0.83, 0.87)), 0.005))
    top = floor.decor.at((0, COUNTER_HEIGHT, 0))
    fittings.monitor(top.at((0.5 - width / 2, 0, -0.05)))
    _reading_lamp(top.at((width / 2 - 0.35, 0, -0.15)))


def _reading_lamp(top: Model) -> None:
    top.lying().add(finishes.NICKEL, lathe([(0.09, 0), (0.015, 0.05), (0.015, 0.3)], 8))
    top.lying().add(finishes.ALABASTER, lathe([(0.17, 0.28), (0.13, 0.38), (0.04, 0.43)], 10))


def tape_drive(floor: Site) -> None:
    _casework(floor, finishes.CREAM, (1.1, 2.2, 0.7))
    front = floor.decor.at((0, 0, 0.35))
    front.add(finishes.ONYX, plate(rectangle(about(0, 1.0), (1.1, 2.0), 0.05), 0.012))
    for x, roll in ((-0.24, 0), (0.24, 40)):
        styles.reel(front.at((x, 1.7, 0.012), roll=roll), 0.22)
    loop = [(-0.4, 1.56), (-0.3, 1.22), (0, 1.36), (0.3, 1.22), (0.4, 1.56)]
    front.add(palette.WARM_GLOW, stroke(loop, 0.012, 0.018))
    front.add(finishes.WINE, plate(rectangle(about(0, 1.0), (0.22, 1.02), 0.05), 0.012))
    for x in (-0.36, -0.24, -0.12):
        front.add(finishes.ALABASTER, decal(rectangle(about(x, 0.07), (0.86, 0.92)), 0.018))


def cassettes(face: Model, width: float, rows: int, seed: int) -> None:
    """Shelves of spines, from the origin up."""
    chance = random.Random(seed)
    spines = (finishes.CREAM, finishes.WINE, finishes.NICKEL, finishes.INK, finishes.ALABASTER)
    count = round(width / 0.11)
    face.add(palette.RECESS, decal(rectangle(about(0, width), (0, rows * 0.38)), 0.005))
    for row in range(rows):
        y = row * 0.38
        face.add(finishes.NICKEL, plate(rectangle(about(0, width), about(y, 0.04)), 0.03, 0.005))
        for index in range(count):
            spine = rectangle(about((index + 0.5 - count / 2) * 0.11, 0.085), (y + 0.02, y + 0.31))
            face.add(chance.choices(spines, (6, 4, 3, 2, 1))[0], decal(spine, 0.012))


def tape_shelves(floor: Site, width: float) -> None:
    size = (width, 2.4, 0.7)
    _casework(floor, finishes.WINE, size)
    for seed, (face, across) in enumerate(upright_faces(floor.decor, size)):
        if across == width:
            cassettes(face.at((0, 0.28, 0)), width - 0.2, 5, seed)
        else:
            styles.reel(face.at((0, 1.7, 0)), 0.26)


def flask(floor: Site) -> None:
    """A stack of wafers, kept in the cold."""
    floor.solid.lying().add(finishes.INK, rod(0.5, (0, 2.3), 8))
    axis = floor.decor.lying()
    axis.add(finishes.FROST, lathe([(0.62, 0), (0.62, 0.6), (0.53, 0.75)], 16, (False, False)))
    axis.add(finishes.ICE, lathe([(0.52, 0.7), (0.52, 1.9)], 16, (False, False)))
    axis.add(finishes.FROST, lathe([(0.53, 1.85), (0.62, 2), (0.62, 2.3), (0.2, 2.5)], 16))
    for index in range(6):
        axis.add(
            finishes.INK,
            lathe([(0.535, y) for y in about(0.9 + index * 0.16, 0.06)], 16, (False, False)),
        )
    axis.add(palette.STEEL, box((0.52, 0.6), about(0, 0.08), (0.6, 2)).around_z(4))


def scanner(floor: Site) -> None:
    """An arch that visitors walk through."""
    for x in (-0.85, 0.85):
        _casework(floor.at((x, 0, 0)), finishes.CREAM, (0.24, 2.4, 0.7))
        floor.decor.add(palette.COLD_GLOW, box(about(x, 0.25), (0.4, 2.1), about(0, 0.04)))
    floor.decor.add(finishes.ONYX, box(about(0, 2.1), (2.41, 2.65), about(0, 0.8)))
    floor.decor.add(palette.COLD_GLOW, box(about(0, 1.2), about(2.53, 0.04), about(0, 0.81)))


def cable_drum(floor: Site) -> None:
    floor.solid.lying().add(finishes.INK, rod(0.55, (0, 1.1), 8))
    axis = floor.decor.lying()
    turns = [(0.58 + 0.035 * (index % 2), 0.08 + index * 0.094) for index in range(11)]
    axis.add(finishes.INK, lathe(turns, 12, (False, False)))
    for y in ((0, 0.08), (1.02, 1.105)):
        axis.add(TIMBER, rod(0.72, y, 16))


def cables(ceiling: Site, length: float) -> None:
    """A loom along X, which sags from hanger to hanger."""
    for index, finish in enumerate((finishes.INK, finishes.ICE, finishes.CREAM, finishes.WINE)):
        path = [
            (step - length / 2, -0.2 - (0.12 + 0.03 * index) * (step % 2), index * 0.12)
            for step in range(round(length) + 1)
        ]
        ceiling.decor.add(finish, pipe(path, 0.03, 4))
    for step in range(0, round(length) + 1, 2):
        hanger = box(about(step - length / 2, 0.06), (-0.28, 0), (-0.08, 0.44))
        ceiling.decor.add(palette.DARK_METAL, hanger)
