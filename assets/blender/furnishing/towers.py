"""The city's towers, seen from afar."""

import itertools
import random

from modelling import palette
from modelling.model import Model
from modelling.primitives import about, box, lathe, rod
from modelling.shape import Point2, Span

# The window picture's grid: towers keep to it so that no corner cuts a window.
WINDOW = 1.5
STOREY = 3.0
ROOFING = palette.PAINT.tinted(0.07, 0.08, 0.11)


def _tier(decor: Model, centre: Point2, size: Point2, y: Span) -> None:
    x, z = centre
    decor.add(palette.TOWER, box(about(x, size[0]), y, about(z, size[1])))
    decor.add(
        ROOFING, box(about(x, size[0] + 0.6), (y[1] - 0.3, y[1] + 0.7), about(z, size[1] + 0.6))
    )


def tower(decor: Model, lot: Point2, street: float, top: float, chance: random.Random) -> None:
    x, z = (middle + WINDOW * chance.randint(-2, 2) for middle in lot)
    width, depth = (2 * WINDOW * chance.randint(5, 7) for _ in range(2))
    foot = street
    setbacks = chance.randint(0, 2)
    for remaining in range(setbacks, 0, -1):
        ledge = top - remaining * STOREY * 3
        _tier(decor, (x, z), (width, depth), (foot, ledge))
        foot, width, depth = ledge, width - 2 * WINDOW, depth - 2 * WINDOW
    _tier(decor, (x, z), (width, depth), (foot, top))

    glow = chance.choice([palette.COLD_GLOW, palette.VIOLET_GLOW, palette.WARM_GLOW])
    style = chance.random()
    if style < 0.4:
        decor.add(glow, box(about(x, width + 0.9), about(top + 0.2, 0.25), about(z, depth + 0.9)))
    elif style < 0.65:
        for corner_x, corner_z in itertools.product(about(x, width), about(z, depth)):
            decor.add(
                glow, box(about(corner_x, 0.25), (max(foot, top - 24), top), about(corner_z, 0.25))
            )
    decor.add(ROOFING, box(about(x - 1, width / 2), (top, top + 3), about(z, depth / 2)))
    if chance.random() < 0.55:
        mast, height = decor.lying((x, top + 3, z)), chance.uniform(5, 14)
        mast.add(ROOFING, lathe([(0.45, 0), (0.1, height)], 4))
        mast.add(palette.WHITE_GLOW, rod(0.25, (height, height + 0.5), 4))
