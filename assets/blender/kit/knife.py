"""The combat knife, in millimetres. Side views are drawn as (z, y)."""

import numpy as np

from kit import finishes
from modelling import palette
from modelling.carving import bevelled
from modelling.model import Model, in_millimetres
from modelling.primitives import about, loft, plate, prism, rectangle, stroke
from modelling.shape import Array, on_both_sides

WRAP = palette.ENAMEL.tinted(0.05, 0.053, 0.063)
EDGE = palette.METAL.tinted(0.86, 0.88, 0.92)

# Each station is z, the heights of the spine, the grind line and the edge, and half the thickness.
BLADE = (
    (-240, 5.2, 5, 4.8, 0.1),
    (-218, 10, 5, -8, 1.6),
    (-192, 15, 0, -16, 2.6),
    (-165, 15, -3, -18, 2.8),
    (-110, 15, -2, -15, 2.8),
    (-78, 15, -3, -17, 2.8),
    (-72, 15, -9, -11, 2.8),
    (-58, 15, -9, -11, 2.8),
)


def _blade(model: Model) -> None:
    flats, grinds = [], []
    for z, spine, grind, edge, half in BLADE:
        ridge = spine - (spine - grind) * 0.2
        flat = [(half, grind), (half, ridge), (0, spine), (-half, ridge), (-half, grind)]
        flats.append(np.array([(x, y, z) for x, y in flat]))
        grinds.append(np.array([(-half, grind, z), (0, edge, z), (half, grind, z)]))
    model.add(finishes.GUNMETAL, loft(flats).smoothed(14))
    model.add(EDGE, loft(grinds).smoothed(14))
    model.add(WRAP, on_both_sides(stroke([(-156, 5), (-74, 5)], 5, 3.05)))
    model.add(palette.GREEN_GLOW, on_both_sides(stroke([(-150, 5), (-80, 5)], 1.4, 3.3)))
    tooth = prism([(0, 12), (8, 12), (7, 17.5), (5, 17.5)], about(0, 2.6)).at(yaw=-90)
    model.add(palette.STEEL, *(tooth.at((0, 0, z)) for z in range(-116, -70, 9)))


def _handle_section(z: float, swell: float) -> Array:
    outline = rectangle(about(0, 23 + swell * 2), about(0, 29 + swell * 2), 7)
    return np.array([(x, y, z) for x, y in outline])


def knife() -> Model:
    model = in_millimetres()
    _blade(model)
    ribs = [
        _handle_section(z, 1.2 - (z / 32) ** 2 - index % 2 * 1.3)
        for index, z in enumerate(range(-54, 55, 9))
    ]
    model.add(WRAP, loft(ribs).smoothed(50))
    guard = [(-52, 17), (-58, 24), (-63, 23), (-62, -18), (-66, -28), (-59, -28), (-52, -16)]
    pommel = [(52, 14), (62, 14), (69, 2), (64, -19), (57, -19), (52, -14)]
    for side_view in (guard, pommel):
        model.add(palette.STEEL, bevelled(prism(side_view, about(0, 22)), 2).at(yaw=-90))
    scale = plate(rectangle((-38, 38), (-6, 6), 3), 13.6, 1.5, base=9)
    model.add(palette.BRIGHT_METAL, on_both_sides(scale))
    return model.add(palette.GREEN_GLOW, on_both_sides(stroke([(59, -11), (59, 9)], 1.8, 11.3)))
