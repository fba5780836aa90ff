"""Targets, the exit ring and the holster clip."""

import itertools

from kit import finishes
from modelling import palette
from modelling.carving import block
from modelling.model import Model, in_millimetres
from modelling.primitives import about, arc, circle, decal, hoop, lathe, plate, rectangle, stroke

CORE_RADIUS = 0.85


def target_frame() -> Model:
    """Both rings stay outside the core, which spins within them."""
    model = Model()
    model.add(finishes.GUNMETAL, hoop((0.92, 1), about(0, 0.2), 36, 0.025))
    model.add(palette.STEEL, hoop((0.865, 0.915), about(0, 0.1), 36, 0.012).at(yaw=24))
    clamp = block((0.89, 1.02), about(0, 0.26), about(0, 0.27), 0.03)
    model.add(palette.STEEL, clamp.around_z(4))
    for face in (model, model.at(yaw=180)):
        face.add(palette.WHITE_PAINT, stroke(arc(0.96, (25, 65), 4), 0.025, 0.105).around_z(4))
    return model


def target_core() -> Model:
    """An orb with a bullseye at each pole; from the side it shows as bands."""
    model = Model()
    edges = (0.5, 15, 24, 39, 48, 66, 76, 90)
    for index, band in enumerate(itertools.pairwise(edges)):
        dark = index % 2 == 1
        latitudes = (90 - band[1], 90 - band[0])
        profile = list(arc(CORE_RADIUS, latitudes, 2))
        half = lathe(profile, 32, caps=(False, index == 0))
        model.add(palette.RECESS if dark else palette.WHITE_GLOW, half, half.at(yaw=180))
    return model


def exit_ring() -> Model:
    model = Model()
    floor = model.lying()
    floor.add(
        palette.DARK_METAL,
        lathe([(1, 0), (0.98, 0.015), (0.86, 0.015), (0.84, 0)], 48, (False, False)),
    )
    floor.add(palette.GREEN_GLOW, stroke(circle(0.92, 48), 0.07, 0.02, closed=True))
    floor.add(
        palette.GREEN_GLOW,
        decal([(0.58, 0), (0.76, -0.11), (0.71, 0), (0.76, 0.11)], 0.012).around_z(8),
    )
    return model


def holster() -> Model:
    """A level ring with a clip behind it."""
    model = in_millimetres()
    ring = model.lying()
    ring.add(finishes.GUNMETAL, hoop((28, 35), (-5, 5), 24, 1.8))
    ring.add(palette.COLD_GLOW, stroke(arc(31.5, (20, 70), 4), 1.6, 5.3).around_z(4))
    ring.add(palette.STEEL, block((26.5, 36), (-4, 4), (-6.5, 6.5), 1.2).around_z(4))
    model.add(finishes.GUNMETAL, block((-11, 11), (-18, 12), (33, 38), 2))
    model.add(finishes.ARMOUR, plate(rectangle((-7, 7), (-14, 8), 2), 39.5, base=38))
    return model
