"""The game's name in neon, on a gantry across the street."""

import itertools

import numpy as np

from furnishing import walls
from modelling import palette, scene
from modelling.lettering import ADVANCE, GLYPHS
from modelling.materials import Material, glowing
from modelling.model import Model
from modelling.primitives import about, box, pipe, stroke
from modelling.shape import Array, Point2
from title.roof import STREET

NAME = "OUTCAST"
DISTANCE = 22.0
# 18 degrees above the eyes.
MIDDLE = 8.85
BOARD = (-13.5, 13.5), about(MIDDLE, 5.2)
FOOT = -3.0
# The letters' grid, in metres, and how far they lean.
CELL = (0.6, 0.5)
SLANT = 0.19
HALO_METRES = 32.0


def _strokes(slant: float) -> list[list[Point2]]:
    lines = []
    for index, letter in enumerate(NAME):
        left = (index - len(NAME) / 2) * ADVANCE + 1
        for line in GLYPHS[letter].split("/"):
            grid = [(left + int(x), int(y) - 3) for x, y in map(list, line.split())]
            lines.append(
                [(x * CELL[0] + y * CELL[1] * slant, MIDDLE + y * CELL[1]) for x, y in grid]
            )
    return lines


def halo() -> Array:
    """The tubes' light on the board. It is painted, since nothing is drawn with bloom."""
    steps = (np.arange(512) + 0.5) / 512 * HALO_METRES
    across = np.where(steps > HALO_METRES / 2, steps - HALO_METRES, steps)
    points = np.stack(np.meshgrid(across, steps), axis=-1)
    nearest = np.full((512, 512), np.inf)
    for line in _strokes(SLANT):
        for start, end in itertools.pairwise(np.array(line)):
            along = end - start
            share = np.clip((points - start) @ along / (along @ along), 0, 1)[..., None]
            nearest = np.minimum(nearest, np.linalg.norm(points - start - share * along, axis=-1))
    near, far = (np.exp(-nearest / reach)[..., None] for reach in (0.2, 0.55))
    return np.asarray(near * (1.1, 0.4, 1.6) + far * (0.07, 0.02, 0.3), dtype=np.float64)


HALO = Material("Halo", roughness=1, tile_metres=HALO_METRES, glow_strength=1, glow_picture=halo)
TUBE = glowing("TubeGlow", (0.95, 0.88, 1), 8)
GIRDER = Material("Girder", glow=(0.3, 0.2, 0.8), glow_strength=0.015).tinted(0.2, 0.2, 0.26)


def build(decor: Model) -> None:
    face = decor.at((0, 0, -DISTANCE))
    x, y = BOARD
    face.add(HALO.tinted(0.02, 0.02, 0.03), box(x, y, (-0.3, -0.03)))
    # Leaning the finished strokes keeps their ends level.
    lean = np.eye(4)
    lean[0, 1], lean[0, 3] = SLANT, -SLANT * MIDDLE
    for layer, line in enumerate(_strokes(0)):
        closed = line[0] == line[-1]
        path = line[:-1] if closed else line
        face.add(TUBE, stroke(path, 0.4, layer % 2 * 0.02, closed).transformed(lean))
    for level in y:
        face.add(GIRDER, box(about(0, 27.6), about(level, 0.2), (-0.4, 0.15)))
    bracket = [(11.6, y[1]), (13.2, y[1]), (13.7, y[1] - 0.5), (13.7, y[1] - 1.6)]
    for corner in (bracket, [(u, 2 * MIDDLE - v) for u, v in bracket]):
        face.add(palette.WARM_GLOW, stroke(corner, 0.09, 0.2).with_mirror_image())
    _gantry(face)
    face.add(palette.TOWER, box((-12, 12), (STREET, FOOT), (-12, 3)))
    face.add(GIRDER, box((-12.3, 12.3), (FOOT, FOOT + 0.5), (-12.3, 3.3)))
    for across, width, height in ((-6.5, 3, 1.8), (-2.2, 2, 1.1), (4.5, 4.5, 2.4)):
        hut = face.at((across, FOOT + 0.5, -2))
        hut.add(palette.SIDING, box(about(0, width), (0, height), (-3, 0)))
        hut.add(GIRDER, box(about(0, width + 0.3), (height, height + 0.15), (-3.1, 0.2)))
        walls.louvre(hut.at((0, height / 2, 0)), width * 0.6, height * 0.5)
    scene.add_lamp("SignLamp", face.at((0, 4.2, 4)).frame, 420, palette.VIOLET_LIGHT)


def _gantry(face: Model) -> None:
    deck = BOARD[1][0] - 0.5
    for y in (deck, deck - 0.9):
        face.add(GIRDER, box(BOARD[0], about(y, 0.14), (-0.5, 0.3)))
    for bay in range(27):
        x, rising = bay - 13.5, bay % 2
        ends = [(x, deck - 0.9 * rising, 0.3), (x + 1, deck - 0.9 * (1 - rising), 0.3)]
        face.add(GIRDER, pipe(ends, 0.05, 4))
    leg = Model()
    for x in (9.6, 11.2):
        leg.add(GIRDER, box(about(x, 0.2), (FOOT, BOARD[1][0]), (-0.5, -0.1)))
    for bay in range(5):
        y = FOOT + bay * 1.6
        for start, end in ((9.6, 11.2), (11.2, 9.6)):
            leg.add(GIRDER, pipe([(start, y, -0.3), (end, y + 1.6, -0.3)], 0.05, 4))
    for finish, shape in leg.parts:
        face.add(finish, shape.with_mirror_image())
