"""How each part of the station is finished, and what its walls carry."""

from dataclasses import dataclass

from construction.finishes import PALE_TILES, SHOP_FLOOR
from furnishing import walls
from furnishing.walls import Feature
from modelling import palette
from modelling.materials import Finish
from modelling.model import Model
from modelling.primitives import about, circle, decal, hoop, pipe, plate, rectangle, stroke
from reactor import finishes


@dataclass(frozen=True)
class Style:
    floor: Finish
    wall: Finish
    dado: Finish
    glow: Finish
    # For bays that stand on the floor, in turn; and for all those above them.
    features: tuple[Feature, ...]
    clerestory: Feature


def dial(face: Model, radius: float, needle: float) -> None:
    face.add(finishes.COPPER, plate(circle(radius, 12), 0.04, 0.01))
    face.add(finishes.EMBER_WINDOW, decal(circle(radius * 0.78, 12), 0.044))
    hand = stroke([(0, 0), (0, radius * 0.7)], radius * 0.1, 0.048)
    face.add(palette.RECESS, hand.at(roll=needle))


def dials(wall: Model) -> None:
    wall.add(finishes.IRON, plate(rectangle(about(0, 1.7), (1.5, 2.3), 0.1), 0.02))
    for x, needle in ((-0.52, 50), (0, -20), (0.52, -65)):
        dial(wall.at((x, 1.9, 0.005)), 0.21, needle)
        wall.add(finishes.COPPER, pipe([(x, 2.3, 0), (x, 3.3, 0)], 0.03, 4))


def handwheel(face: Model, radius: float) -> None:
    face.add(finishes.IVORY, hoop((radius * 0.84, radius), (0.03, 0.07), 12))
    face.add(finishes.IVORY, stroke([(0, 0), (0, radius * 0.9)], radius * 0.14, 0.05).around_z(5))
    face.add(palette.DARK_METAL, plate(circle(radius * 0.25, 6), 0.08, 0.01))


def stopcock(wall: Model) -> None:
    wall.add(finishes.SEA, pipe([(0, 0.2, -0.06), (0, 3.3, -0.06)], 0.13))
    handwheel(wall.at((0, 1.7, 0.03)), 0.3)


def watchword(wall: Model) -> None:
    """The Combine's poster: an open eye."""
    wall.add(finishes.PLUM, plate(rectangle(about(0, 1.1), (1.35, 2.9)), 0.015))
    eye = wall.at((0, 2.3, 0))
    lids = [(-0.44, 0), (-0.18, -0.22), (0.18, -0.22), (0.44, 0), (0.18, 0.22), (-0.18, 0.22)]
    eye.add(finishes.IVORY, stroke(lids, 0.04, 0.02, closed=True))
    eye.add(palette.VIOLET_GLOW, decal(circle(0.12, 10), 0.02))
    for y, half in ((1.78, 0.38), (1.66, 0.28), (1.54, 0.33)):
        wall.add(finishes.IVORY, stroke([(-half, y), (half, y)], 0.05, 0.02))


def circuitry(wall: Model) -> None:
    outline = rectangle(about(0, 1.5), (0.55, 3.05), 0.3)
    wall.add(finishes.TRACES, decal(outline, 0.02))
    wall.add(palette.DARK_METAL, stroke(outline, 0.16, 0.035, closed=True))


def _lancets(glass: Finish) -> Feature:
    def lancets(wall: Model) -> None:
        for x in (-0.95, 0, 0.95):
            wall.add(finishes.IRON, plate(rectangle(about(x, 0.66), (0.7, 3.1), 0.18), 0.03))
            for y in ((0.85, 1.5), (1.57, 2.22), (2.29, 2.95)):
                wall.add(glass, decal(rectangle(about(x, 0.4), y), 0.036))

    return lancets


def slot(wall: Model) -> None:
    wall.add(finishes.IRON, plate(rectangle(about(0, 0.4), (0.7, 3.1), 0.1), 0.03))
    wall.add(finishes.EMBER_WINDOW, decal(rectangle(about(0, 0.12), (0.85, 2.95)), 0.036))


STAFF = Style(
    PALE_TILES,
    finishes.IVORY_BRICK,
    finishes.OXBLOOD,
    palette.WARM_GLOW,
    (watchword, walls.blank, walls.vent),
    slot,
)
COOLANT = Style(
    finishes.WET_FLOOR,
    finishes.SEA_BRICK,
    finishes.SEA,
    palette.COLD_GLOW,
    (stopcock, dials, walls.fan),
    _lancets(finishes.DIM_WINDOW),
)
POWER = Style(
    finishes.CLAY_TILES,
    finishes.CLAY_BRICK,
    finishes.IRON,
    palette.WARM_GLOW,
    (dials, walls.vent, walls.risers),
    _lancets(finishes.DIM_WINDOW),
)
MIND = Style(
    finishes.BLACK_TILES,
    palette.DARK_WALL,
    finishes.PLUM,
    palette.VIOLET_GLOW,
    (walls.readout, walls.vent),
    circuitry,
)
SERVICE = Style(
    SHOP_FLOOR,
    finishes.RAW_CONCRETE,
    finishes.OXBLOOD,
    palette.COLD_GLOW,
    (walls.risers, walls.blank, walls.fan),
    slot,
)
OUTDOORS = Style(
    finishes.YARD_FLOOR,
    finishes.CLAY_BRICK,
    finishes.STONE,
    finishes.EMBER_WINDOW,
    (walls.blank, watchword, walls.blank, walls.vent),
    _lancets(finishes.EMBER_WINDOW),
)
