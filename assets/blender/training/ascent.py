"""The deck to jump on to, and the building's face to climb."""

import numpy as np

from furnishing import fixtures, walls
from modelling import palette
from modelling.carving import block
from modelling.model import Model
from modelling.primitives import about, box, decal, pipe, plate, rectangle, stroke
from modelling.shape import Span
from training import structure
from training.structure import FENCE_TOP, FOOTING, ROOF, SLAB, WIDTH

DECK = 0.8
DECK_EDGE = -14.0
FACE = -20.0
HOLD_DEPTH = 0.06
STOREY = 4.2


def build(decor: Model) -> None:
    _deck(decor)
    _side_walls("Alley", decor, (0, 8.2), (-10, DECK_EDGE), ([walls.vent], [walls.readout]))
    features = [walls.stencil("02"), walls.risers], [walls.fan, walls.vent]
    _side_walls("Deck", decor, (DECK, FENCE_TOP), (DECK_EDGE, FACE), features)
    _building_face(decor)
    _holds("LowerHolds", decor, (1.4, 4.0))
    _holds("UpperHolds", decor, (5.5, ROOF))
    _gantry(decor)

    fixtures.floodlight("DeckLamp", structure.on_left_wall(decor, 4.7, -12), fixtures.COLD, 220)
    fixtures.floodlight(
        "ClimbLampLow", structure.on_right_wall(decor, 5.3, -16.6), fixtures.WARM, 220
    )
    fixtures.floodlight(
        "ClimbLampHigh", structure.on_left_wall(decor, 7.6, -17.4), fixtures.COLD, 220
    )
    fixtures.standing_sign(
        "JumpSign",
        decor.at((2.95, 0, -13.35), yaw=-24),
        "Jump\nWalk at the deck and jump.\nJump: {jump}.",
    )
    fixtures.wall_sign(
        "ClimbSign",
        decor.at((-2.2, DECK + 1.65, FACE)),
        "Climb\nAmber is a hold.\nClimb: {climb}.",
    )
    fixtures.wall_sign(
        "FlingSign",
        decor.at((2.2, DECK + 1.65, FACE)),
        "Fling\nThe gap is too wide to reach across.\nFling: {fling}.",
    )


def _deck(decor: Model) -> None:
    structure.solid("AlleyFloor", palette.STEEL_FLOOR, WIDTH, (FOOTING, 0), (-10, DECK_EDGE))
    structure.solid("Deck", palette.STEEL_FLOOR, WIDTH, (FOOTING, DECK), (DECK_EDGE, FACE))
    riser = decor.at((0, 0, DECK_EDGE))
    riser.add(palette.HAZARD, decal(rectangle(WIDTH, (0.52, DECK)), 0.008))
    riser.add(palette.COLD_GLOW, stroke([(-3.9, 0.47), (3.9, 0.47)], 0.025, 0.008))
    for x in (-3, -1.5, 0, 1.5, 3):
        riser.add(palette.STEEL, plate(rectangle(about(x, 1.36), (0.06, 0.4), 0.05), 0.025))
    decor.lying((0, DECK, DECK_EDGE)).add(
        palette.HAZARD, decal(rectangle(WIDTH, (-0.008, 0.3)), 0.006)
    )
    fixtures.floor_lights(decor, 0, [(2.4, -11), (0, -12.2), (0, -13.8)])
    fixtures.floor_lights(decor, DECK, [(0, -14.6), (0, -19.6)])
    structure.gutters(decor, 0, (-10, DECK_EDGE))
    structure.gutters(decor, DECK, (DECK_EDGE - 0.3, FACE))


def _side_walls(name: str, decor: Model, y: Span, z: Span, features: walls.BothSides) -> None:
    floor, top = y
    length, eaves = z[0] - z[1], floor + STOREY
    structure.side_walls(name, palette.OUTDOOR_WALL, (FOOTING, eaves), z)
    structure.side_walls(f"{name}Upper", palette.SIDING, (eaves, top), z)
    for wall, bays in zip(structure.on_both_walls(decor, 0, sum(z) / 2), features, strict=True):
        walls.bays(wall.at((0, floor, 0)), length, STOREY, palette.COLD_GLOW, bays)
        walls.band(wall, about(0, length), top - 0.3, palette.COLD_GLOW)
        walls.lit_window(wall.at((0, top - 1.6, 0)), length - 1.8, palette.WARM_GLOW)
        wall.add(
            palette.STEEL, block(about(0, length), (top - 0.02, top + 0.16), (-0.5, 0.05), 0.04)
        )
    for _, sign in structure.SIDES:
        column = block(
            (sign * 3.93, sign * 4.46), (floor, top + 0.3), about(z[0] - 0.15, 0.42), 0.04
        )
        decor.add(palette.DARK_METAL, column)


def _building_face(decor: Model) -> None:
    structure.solid(
        "NearBuilding", palette.OUTDOOR_WALL, WIDTH, (FOOTING, ROOF - SLAB), (FACE, -26)
    )
    face = decor.at((0, 0, FACE))
    face.add(palette.DARK_WALL, decal(rectangle((-1.16, 1.16), (DECK, ROOF)), 0.012))
    for x in ((-4, -1.16), (1.16, 4)):
        walls.wainscot(face.at((0, DECK, 0)), x)
        walls.band(face, x, ROOF - 0.15, palette.COLD_GLOW)
        walls.band(face, x, 4.0)
        walls.lit_window(face.at((sum(x) / 2, 5.3, 0)), 1.8, palette.WARM_GLOW)
    for y in (4.3, 4.68, 5.06):
        face.add(palette.WHITE_GLOW, fixtures.chevron(0.7, 0.12, 0.02).at((0, y, 0)))


def _holds(name: str, decor: Model, y: Span) -> None:
    structure.solid(name, palette.HOLD, (-1, 1), y, (FACE, FACE + HOLD_DEPTH), surface="climb")
    slab = decor.at((0, 0, FACE + HOLD_DEPTH))
    slab.add(
        palette.AMBER_GLOW,
        stroke(rectangle((-0.96, 0.96), (y[0] + 0.04, y[1] - 0.04)), 0.03, 0.005, closed=True),
    )
    for height in np.linspace(y[0] + 0.18, y[1] - 0.18, round((y[1] - y[0]) / 0.32)):
        slab.add(
            palette.PAINT.tinted(0.16, 0.07, 0.01),
            decal(rectangle((-0.84, 0.84), about(height - 0.015, 0.13), 0.03), 0.005),
        )
        slab.add(palette.AMBER_GLOW, pipe([(-0.78, height, 0.022), (0.78, height, 0.022)], 0.018))
        for x in (-0.78, 0, 0.78):
            slab.add(
                palette.DARK_METAL,
                plate(rectangle(about(x, 0.07), about(height, 0.08)), 0.04, 0.008),
            )


def _gantry(decor: Model) -> None:
    """A lattice girder that ties the two side walls together, far out of reach."""
    girder = decor.at((0, 9.9, DECK_EDGE - 0.15))
    for y in (0, 0.8):
        girder.add(palette.STEEL, box(WIDTH, about(y, 0.14), about(0, 0.24)))
    for index in range(10):
        x, rising = index * 0.8 - 4, index % 2
        girder.add(
            palette.STEEL, pipe([(x, 0.8 * rising, 0), (x + 0.8, 0.8 - 0.8 * rising, 0)], 0.04, 6)
        )
    girder.add(palette.COLD_GLOW, box((-3.6, 3.6), (-0.09, -0.06), about(0, 0.05)))
