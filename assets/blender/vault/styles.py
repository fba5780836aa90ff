"""How each part of the bank is finished, and what its walls carry."""

from dataclasses import dataclass

from construction import fittings
from construction.finishes import DARK_TILES, SHOP_FLOOR
from furnishing import walls
from furnishing.walls import Feature
from modelling import palette
from modelling.materials import Finish
from modelling.model import Model
from modelling.primitives import about, arc, circle, decal, pipe, plate, rectangle, stroke
from vault import finishes


@dataclass(frozen=True)
class Style:
    floor: Finish
    wall: Finish
    dado: Finish
    glow: Finish
    # For bays that stand on the floor, in turn; and for all those above them.
    features: tuple[Feature, ...]
    clerestory: Feature


def reel(face: Model, radius: float) -> None:
    face.add(finishes.NICKEL, plate(circle(radius, 20), 0.03, 0.008))
    window = [*arc(radius * 0.86, (-36, 36), 4), *arc(radius * 0.34, (30, -30), 2)]
    face.add(finishes.TAPE, decal(window, 0.034).around_z(3))
    face.add(finishes.ALABASTER, decal(circle(radius * 0.17, 10), 0.034))


def reels(wall: Model) -> None:
    wall.add(finishes.ONYX, plate(rectangle(about(0, 2.9), (1.3, 3.0), 0.25), 0.015))
    for x, roll in ((-0.7, 10), (0.7, 55)):
        reel(wall.at((x, 2.25, 0.015), roll=roll), 0.6)
    tape = [(-1.1, 1.85), (-0.4, 1.45), (0.4, 1.45), (1.1, 1.85)]
    wall.add(palette.WARM_GLOW, stroke(tape, 0.02, 0.02))


def _drawers(finish: Finish) -> Feature:
    def drawers(wall: Model) -> None:
        outline = rectangle(about(0, 3), (1.25, 3.0))
        wall.add(finish, decal(outline, 0.015))
        wall.add(finishes.NICKEL, stroke(outline, 0.06, 0.03, closed=True))

    return drawers


def seal(wall: Model) -> None:
    """The bank's mark: a keyhole in a ring of rays."""
    face = wall.at((0, 2.15, 0))
    face.add(finishes.ONYX, plate(circle(0.85, 8), 0.02))
    face.add(finishes.NICKEL, stroke([(0.52, 0), (0.74, 0)], 0.04, 0.026).around_z(24))
    face.add(finishes.NICKEL, stroke(circle(0.44, 24), 0.035, 0.026, closed=True))
    bow = [(x, y + 0.1) for x, y in arc(0.15, (-60, 240), 10)]
    face.add(finishes.ALABASTER, decal([*bow, (-0.13, -0.28), (0.13, -0.28)], 0.026))


def screens(wall: Model) -> None:
    wall.add(finishes.ONYX, plate(rectangle(about(0, 2.9), (1.45, 2.85), 0.06), 0.03))
    for x in (-0.92, 0, 0.92):
        for y in (1.83, 2.47):
            fittings.display(wall.at((x, y, 0.03)), 0.84, 0.56)


def coils(wall: Model) -> None:
    wall.add(finishes.INK, plate(rectangle(about(0, 2.7), (1.25, 3.05), 0.12), 0.015))
    wall.add(finishes.ICE, decal(rectangle(about(0, 2.0), (1.45, 2.85)), 0.02))
    path = [
        (side * 1.15 * (-1) ** row, 1.55 + row * 0.3, 0.02) for row in range(5) for side in (-1, 1)
    ]
    wall.add(finishes.FROST, pipe(path, 0.06, 6))


def _stepped_window(glass: Finish) -> Feature:
    def window(wall: Model) -> None:
        for step in range(-2, 3):
            x, top = step * 0.46, 3.05 - 0.36 * abs(step)
            wall.add(finishes.ONYX, plate(rectangle(about(x, 0.46), (0.9, top)), 0.03))
            for y in ((1.0, 1.45), (1.52, top - 0.1)):
                wall.add(glass, decal(rectangle(about(x, 0.3), y), 0.036))

    return window


BANKING = Style(
    finishes.GREY_MARBLE,
    finishes.LIMESTONE,
    finishes.PINE,
    palette.WARM_GLOW,
    (_drawers(finishes.NICKEL_DRAWERS), seal),
    _stepped_window(finishes.MOONLIT),
)
STRONGROOM = Style(
    finishes.GREY_MARBLE,
    finishes.GRANITE,
    finishes.ONYX,
    palette.COLD_GLOW,
    (_drawers(finishes.BLUE_DRAWERS),),
    seal,
)
TAPES = Style(
    finishes.ROSE_MARBLE,
    finishes.SANDSTONE,
    finishes.WINE,
    palette.WARM_GLOW,
    (reels, _drawers(finishes.NICKEL_DRAWERS)),
    _stepped_window(finishes.MOONLIT),
)
COLD = Style(
    finishes.FROSTED_TILES,
    finishes.FROSTED_PANELS,
    finishes.INK,
    palette.COLD_GLOW,
    (coils, _drawers(finishes.BLUE_DRAWERS)),
    walls.fan,
)
WATCH = Style(
    DARK_TILES, finishes.GRANITE, finishes.INK, palette.COLD_GLOW, (screens, walls.vent), seal
)
SERVICE = Style(
    SHOP_FLOOR,
    palette.INDOOR_WALL,
    finishes.PINE,
    palette.COLD_GLOW,
    (walls.risers, walls.vent, walls.fan),
    walls.vent,
)
STREET = Style(
    finishes.PAVING,
    finishes.GRANITE,
    finishes.ONYX,
    finishes.ALABASTER,
    (walls.vent, seal, walls.risers),
    _stepped_window(finishes.ALABASTER),
)
