"""Things that fly, parked with their noses towards +Z."""

import itertools

import numpy as np

from construction.site import Site
from modelling import palette
from modelling.materials import Finish
from modelling.primitives import about, box, hoop, loft, pipe, rectangle, rod
from modelling.shape import Shape
from tower import finishes
from tower.pieces import strut

# Cross sections from tail to nose, each as (z, width, bottom, top).
Sections = tuple[tuple[float, float, float, float], ...]
CAR: Sections = ((-2.2, 1.6, 0.45, 0.9), (-1.7, 1.9, 0.22, 1.0), (1.2, 1.9, 0.22, 0.92))
CAR_NOSE = (2.2, 1.5, 0.36, 0.66)
CAR_CABIN: Sections = ((-1.8, 1.4, 0.6, 0.98), (-1, 1.6, 0.6, 1.5), (0.2, 1.6, 0.6, 1.5))
CAR_SCREEN = (1.3, 1.5, 0.6, 0.9)
FLYER: Sections = ((-4, 0.3, 1.6, 1.9), (-1.7, 1.7, 0.6, 2.1), (1.2, 1.9, 0.4, 2.1))
FLYER_CANOPY: Sections = ((1.2, 1.8, 0.45, 2.05), (2.3, 1.5, 0.5, 1.7), (3, 0.7, 0.7, 1.1))


def _hull(sections: Sections) -> Shape:
    rings = []
    for z, width, bottom, top in sections:
        outline = rectangle(about(0, width), (bottom, top), min(width, top - bottom) * 0.28)
        rings.append(np.array([(x, y, z) for x, y in outline]))
    return loft(rings)


def car(floor: Site, paint: Finish) -> None:
    floor.solid.add(paint, _hull((*CAR, CAR_NOSE)))
    floor.solid.add(finishes.DARK_GLASS, _hull((*CAR_CABIN, CAR_SCREEN)))
    floor.decor.add(paint, box(about(0, 1.15), (1.49, 1.52), (-1, 0.2)))
    floor.decor.add(palette.COLD_GLOW, box(about(0, 1.2), about(0.52, 0.04), (2.19, 2.21)))
    floor.decor.add(finishes.ROSE_GLOW, box(about(0, 1.3), about(0.72, 0.04), (-2.21, -2.19)))
    for x, z in itertools.product((-0.8, 0.8), (-1.3, 1.2)):
        thruster = floor.decor.lying((x, 0, z))
        thruster.add(palette.DARK_METAL, rod(0.38, (0, 0.5), 12, 0.08))
        thruster.add(finishes.DIM_COLD, rod(0.385, (0.15, 0.2), 12))


def flyer(floor: Site) -> None:
    floor.solid.add(finishes.IVORY, _hull(FLYER))
    floor.solid.add(finishes.DARK_GLASS, _hull(FLYER_CANOPY))
    both = [
        (palette.DARK_METAL, pipe([(1.1, 0.06, -1.4), (1.1, 0.06, 1.7), (1.1, 0.35, 2.1)], 0.06)),
        (finishes.SLATE, box((0.8, 0.955), (0.88, 1.66), (-1.3, 1.05))),
        (finishes.DIM_WARM, box((0.8, 0.96), (1.2, 1.58), (0.1, 0.95))),
        (finishes.DIM_WARM, box((0.8, 0.96), (1.2, 1.58), (-0.8, 0))),
        (finishes.ROSE_GLOW, box((0.8, 0.96), (1.0, 1.03), (-1.2, 0.95))),
        (palette.WHITE_GLOW, box((0.08, 0.2), (0.85, 0.93), (2.95, 3.01))),
        (palette.DARK_METAL, rod(0.26, (-2.7, -0.9), 12, 0.08).at((0.55, 1.95, 0))),
        (finishes.PLUM, box((0, 1.3), about(1.78, 0.05), (-3.95, -3.4))),
        (finishes.PLUM, box((1.28, 1.33), (1.5, 2.5), (-4.05, -3.4))),
    ]
    for z in (-1.3, 1.1):
        duct = (2.0, 2.3, z)
        both += [
            (palette.DARK_METAL, strut((0.6, 0.7, z * 0.8), (1.1, 0.06, z * 0.8), 0.05)),
            (finishes.SLATE, strut((0.4, 1.95, z), duct, 0.11)),
            (finishes.PLUM, hoop((0.85, 1.0), (-0.18, 0.18), 20, 0.05).upright(duct)),
            (palette.COLD_GLOW, hoop((0.99, 1.01), (-0.02, 0.02), 20).upright(duct)),
            (palette.STEEL, box((0, 0.82), about(0, 0.14), (0.1, 0.12)).around_z(5).upright(duct)),
        ]
    for finish, shape in both:
        floor.decor.add(finish, shape.with_mirror_image())
