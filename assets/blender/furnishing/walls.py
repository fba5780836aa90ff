"""Wall dressing, centred on x = 0 with the floor at y = 0 and +Z out of the wall.

Every layer has a depth of its own, so none fight, and all within reach stay under 5 cm.
"""

from collections.abc import Callable, Sequence

from modelling import palette
from modelling.lettering import lettering
from modelling.materials import Finish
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
    symmetric,
)
from modelling.shape import Span

Feature = Callable[[Model], None]
BothSides = tuple[Sequence[Feature], Sequence[Feature]]

DADO_HEIGHT = 0.95
FRAME_WIDTH = 0.26


def wainscot(wall: Model, x: Span) -> None:
    wall.add(palette.DADO, decal(rectangle(x, (0, DADO_HEIGHT)), 0.008))
    wall.add(palette.DARK_METAL, plate(rectangle(x, (-0.05, 0.2)), 0.03))
    wall.add(palette.BRIGHT_METAL, plate(rectangle(x, about(DADO_HEIGHT, 0.07)), 0.02))


def band(wall: Model, x: Span, y: float, glow: Finish | None = None) -> None:
    wall.add(palette.DARK_METAL, plate(rectangle(x, about(y, 0.3)), 0.026))
    if glow:
        wall.add(glow, decal(rectangle((x[0] + 0.05, x[1] - 0.05), about(y, 0.035)), 0.032))


def pilaster(wall: Model, height: float, glow: Finish) -> None:
    half = [(0.24, -0.05), (0.24, 1.05), (0.15, 1.25), (0.15, height - 0.6)]
    half += [(0.24, height - 0.4), (0.24, height)]
    wall.add(palette.DARK_METAL, plate(symmetric(half), 0.042))
    wall.add(palette.STEEL, plate(rectangle((-0.14, 0.14), (0.25, 0.9), 0.04), 0.05, base=0.042))
    wall.add(glow, decal(rectangle((-0.018, 0.018), (1.5, 2.5)), 0.048))


def bays(
    wall: Model, length: float, height: float, glow: Finish, features: Sequence[Feature]
) -> None:
    """Dresses a whole wall: one bay for each feature, with pilasters between."""
    wainscot(wall, about(0, length))
    band(wall, about(0, length), height - 0.15)
    width = length / len(features)
    for index, feature in enumerate(features):
        left = index * width - length / 2
        feature(wall.at((left + width / 2, 0, 0)))
        if index:
            pilaster(wall.at((left, 0, 0)), height, glow)


def blank(wall: Model) -> None:
    """Leaves a bay free, as for a sign."""


def louvre(wall: Model, width: float, height: float) -> None:
    x, y = about(0, width), about(0, height)
    wall.add(
        palette.STEEL,
        plate(rectangle(about(0, width + 0.16), about(0, height + 0.16), 0.06), 0.024),
    )
    wall.add(palette.RECESS, decal(rectangle(x, y), 0.029))
    slats = round(height / 0.11)
    for index in range(slats):
        middle = y[0] + (index + 0.5) * height / slats
        wall.add(palette.STEEL, plate(rectangle(x, about(middle, 0.07)), 0.048, 0.02, base=0.029))


def vent(wall: Model) -> None:
    louvre(wall.at((0, 2.2, 0)), 1.3, 0.8)


def rotor(face: Model, radius: float) -> None:
    side = about(0, radius * 2.4)
    face.add(palette.STEEL, plate(rectangle(side, side, radius * 0.3), 0.018))
    face.add(palette.RECESS, decal(circle(radius, 20), 0.023))
    face.add(palette.BRIGHT_METAL, hoop((radius, radius * 1.08), (0.01, 0.048), 20))
    blade = decal([(0.1, -0.08), (0.88, -0.3), (0.92, 0.16), (0.1, 0.08)], 0.031)
    face.add(palette.STEEL, blade.scaled(radius, radius, 1).around_z(6))
    face.add(palette.BRIGHT_METAL, plate(circle(radius * 0.24, 10), 0.048, base=0.023))


def fan(wall: Model) -> None:
    rotor(wall.at((0, 2.15, 0)), 0.52)


def risers(wall: Model) -> None:
    """Three pipes, half sunk in the wall, between two junction boxes."""
    for index, finish in enumerate(
        (palette.BRIGHT_METAL, palette.NAVY_PAINT, palette.BRIGHT_METAL)
    ):
        x = index * 0.2 - 0.2
        path = [(x - 0.25, 0.6, 0), (x - 0.25, 1.8 - x / 2.4, 0)]
        path += [(x + 0.25, 2.3 - x / 2.4, 0), (x + 0.25, 3.1, 0)]
        wall.add(finish, pipe(path, 0.046))
    for x, y in ((-0.25, 0.55), (0.25, 3.1)):
        wall.add(palette.STEEL, plate(rectangle(about(x, 0.76), about(y, 0.34), 0.05), 0.05, 0.015))
    for x, y in ((-0.25, 1.4), (0.25, 2.65)):
        wall.add(palette.DARK_METAL, plate(rectangle(about(x, 0.66), about(y, 0.07)), 0.05, 0.008))


def readout(wall: Model) -> None:
    """A cabinet whose screen charts the reactor's output."""
    wall.add(palette.STEEL, plate(rectangle((-0.62, 0.62), (1.15, 2.25), 0.08), 0.035))
    wall.add(palette.RECESS, decal(rectangle((-0.52, 0.52), (1.52, 2.15), 0.04), 0.04))
    for index, level in enumerate((0.14, 0.22, 0.18, 0.32, 0.27, 0.4, 0.35)):
        bar = rectangle(about(index * 0.07 - 0.43, 0.04), (1.6, 1.6 + level))
        wall.add(palette.VIOLET_GLOW, decal(bar, 0.045))
    for index, length in enumerate((0.34, 0.2, 0.28, 0.14, 0.3)):
        line = [(0.11, 2.03 - index * 0.1), (0.11 + length, 2.03 - index * 0.1)]
        wall.add(palette.COLD_GLOW, stroke(line, 0.018, 0.045))
        key = rectangle(about(index * 0.19 - 0.38, 0.13), (1.28, 1.41))
        wall.add(palette.DARK_METAL, plate(key, 0.048, base=0.035))
    wall.add(palette.DARK_METAL, pipe([(0.4, 2.2, 0), (0.4, 3.7, 0)], 0.028, 6))


def stencil(text: str, height: float = 0.9) -> Feature:
    def paint(wall: Model) -> None:
        x = about(0, height * len(text) + 0.3)
        wall.add(palette.NAVY_PAINT, decal(rectangle(x, about(2.15, height + 0.5), 0.15), 0.006))
        wall.add(palette.WHITE_PAINT, lettering(text, height, 0.012).at((0, 2.15, 0)))

    return paint


def pipe_run(wall: Model, length: float, radius: float, finish: Finish) -> None:
    """A main along y = 0 on brackets, which turns into the wall at each end. Hang it overhead."""
    end, out = length / 2, radius * 2.2
    wall.add(
        finish, pipe([(-end, 0, -0.02), (-end, 0, out), (end, 0, out), (end, 0, -0.02)], radius)
    )
    count = max(2, round(length / 2.4))
    for index in range(count):
        x = (index + 0.5) * length / count - end
        wall.add(palette.DARK_METAL, rod(radius * 1.25, about(0, 0.1), 8).at((x, 0, out), yaw=90))
        wall.add(palette.DARK_METAL, box(about(x, 0.06), about(0, radius), (0, out)))


def lit_window(wall: Model, width: float, glow: Finish) -> None:
    """A shuttered window centred on the origin."""
    wall.add(palette.DARK_METAL, plate(rectangle(about(0, width + 0.2), (-0.45, 0.45), 0.1), 0.03))
    panes = round(width / 0.6)
    for column in range(panes):
        x = about((column + 0.5) * width / panes - width / 2, width / panes - 0.08)
        for row in range(5):
            wall.add(glow, decal(rectangle(x, about(row * 0.13 - 0.26, 0.07 - row * 0.01)), 0.036))


def portal(wall: Model, width: float, height: float, glow: Finish) -> None:
    """A frame round an opening that is centred on x = 0."""
    inner, outer, top = width / 2, width / 2 + FRAME_WIDTH, height + FRAME_WIDTH
    half = [
        (inner, height),
        (inner, -0.05),
        (outer, -0.05),
        (outer, top - 0.16),
        (outer - 0.16, top),
    ]
    wall.add(palette.DARK_METAL, plate(symmetric(half), 0.042, 0.02))
    x, y = inner + 0.1, height + 0.1
    line = [(x, 0.12), (x, y - 0.08), (x - 0.08, y)]
    wall.add(glow, stroke(symmetric(line), 0.04, 0.048))
