"""The tower's plant and radio gear, with its front towards +Z."""

import random

from construction import finishes as shared
from construction import fittings
from construction.site import HEADROOM, Site
from furnishing import furniture, walls
from modelling import palette
from modelling.carving import block
from modelling.primitives import about, box, decal, hoop, pipe, plate, prism, rectangle, rod, stroke
from tower import finishes


def rack_row(floor: Site) -> None:
    """Four cabinets, under a tray of cables that hangs from the ceiling."""
    size = (3.2, 2.3, 0.9)
    floor.body(finishes.SLATE, size)
    chance = random.Random(4)
    for face, width in furniture.upright_faces(floor.decor, size):
        if width < 1:
            face.add(finishes.IVORY, plate(rectangle(about(0, 0.8), (0.1, 2.2), 0.1), 0.03))
            face.add(palette.COLD_GLOW, decal(rectangle(about(0, 0.04), (0.4, 1.9)), 0.036))
            continue
        for x in (-1.2, -0.4, 0.4, 1.2):
            face.add(palette.DARK_METAL, plate(rectangle(about(x, 0.74), (0.1, 2.2)), 0.02))
            for row in range(7):
                y = 0.35 + row * 0.27
                face.add(palette.RECESS, decal(rectangle(about(x, 0.62), about(y, 0.2)), 0.024))
                glow = chance.choice((palette.COLD_GLOW, palette.COLD_GLOW, finishes.ROSE_GLOW))
                bar = rectangle((x - 0.26, x + chance.uniform(-0.2, 0.2)), about(y, 0.02))
                face.add(glow, decal(bar, 0.028))
    for x, finish in ((-1.0, finishes.PLUM), (0.9, finishes.PETROL), (1.1, finishes.PLUM)):
        floor.decor.add(finish, rod(0.06, (2.3, HEADROOM), 6).upright((x, 0, 0)))
    floor.decor.add(palette.STEEL, box(about(0, 3.3), (2.85, 2.91), about(0, 0.5)))


def patch_frame(floor: Site) -> None:
    size = (2.4, 2.1, 0.5)
    floor.body(finishes.PETROL, size)
    furniture.edging(floor.decor, size)
    chance = random.Random(6)
    for yaw in (0, 180):
        face = floor.decor.at(yaw=yaw).at((0, 0, 0.25))
        for y in (1.0, 1.4, 1.8):
            face.add(palette.RECESS, decal(rectangle(about(0, 2.1), about(y, 0.16)), 0.006))
            for lead in range(4):
                left = lead * 0.5 - 0.95
                right, sag = left + chance.uniform(0.2, 0.4), y - chance.uniform(0.2, 0.5)
                loop = [(left, y), (left + 0.06, sag), (right - 0.06, sag), (right, y)]
                glow = chance.choice((finishes.ROSE_GLOW, finishes.DIM_COLD, finishes.DIM_WARM))
                face.add(glow, stroke(loop, 0.018, y * 0.015))


def console(floor: Site) -> None:
    side = [(-0.4, 0), (0.2, 0), (0.4, 0.72), (0.4, 0.8), (-0.2, 0.98), (-0.4, 0.98)]
    floor.solid.add(finishes.IVORY, prism(side, about(0, 2.0)).at(yaw=-90))
    slope = floor.decor.at((0, 0.89, 0.1), pitch=-73.3)
    slope.add(finishes.SLATE, decal(rectangle(about(0, 1.9), about(0, 0.54)), 0.004))
    for x in (-0.62, 0, 0.62):
        fittings.display(slope.at((x, 0, 0.004)), 0.54, 0.4)
    floor.decor.add(palette.COLD_GLOW, box(about(0, 1.9), (0.74, 0.76), (0.39, 0.405)))
    for x in (-0.5, 0.5):
        fittings.monitor(floor.decor.at((x, 0.98, -0.32)), 0.7)


def generator(floor: Site) -> None:
    """It lies along Z."""
    floor.body(finishes.SLATE, (1.7, 0.4, 3.8))
    floor.solid.add(finishes.PETROL, rod(0.8, (-1.7, 0.5), 12).at((0, 1.1, 0)))
    floor.solid.add(shared.CASING, box(about(0, 1.5), (0.4, 1.9), (0.5, 1.8)))
    for z in (-1.6, -1.0, -0.4, 0.2):
        floor.decor.add(finishes.BRONZE, hoop((0.78, 0.86), about(z, 0.12), 12).at((0, 1.1, 0)))
    floor.decor.add(palette.COLD_GLOW, hoop((0.78, 0.81), about(-0.7, 0.06), 12).at((0, 1.1, 0)))
    walls.rotor(floor.decor.at((0, 1.15, 1.8)), 0.55)
    walls.rotor(floor.decor.at((0, 1.1, -1.7), yaw=180), 0.48)
    for yaw in (90, -90):
        fittings.display(floor.decor.at((0, 1.4, 1.15), yaw).at((0, 0, 0.75)), 0.7, 0.4)
    floor.decor.add(palette.BRIGHT_METAL, rod(0.2, (1.9, HEADROOM)).upright((0, 0, 1.2)))


def air_handler(floor: Site) -> None:
    size = (3.0, 2.1, 1.4)
    floor.body(shared.CASING, size)
    furniture.edging(floor.decor, size)
    for face, width in furniture.upright_faces(floor.decor, size):
        if width < 2:
            walls.louvre(face.at((0, 1.1, 0)), 0.8, 1.3)
            continue
        for x in (-0.7, 0.7):
            walls.rotor(face.at((x, 1.15, 0)), 0.5)
        face.add(finishes.DIM_COLD, decal(rectangle(about(0, 2.5), about(0.35, 0.04)), 0.006))
    floor.decor.add(palette.BRIGHT_METAL, box(about(0, 1.1), (2.1, HEADROOM), about(0, 0.8)))
    for y in (2.2, 2.9, 3.6):
        floor.decor.add(palette.DARK_METAL, box(about(0, 1.18), about(y, 0.07), about(0, 0.88)))


def pump(floor: Site) -> None:
    floor.body(finishes.SLATE, (0.8, 0.45, 1.4))
    floor.solid.add(finishes.PETROL, rod(0.3, (-0.15, 0.6), 8).at((0, 0.72, 0)))
    floor.decor.add(finishes.BRONZE, rod(0.42, (-0.5, -0.15), 12, 0.08).at((0, 0.8, 0)))
    floor.decor.add(palette.BRIGHT_METAL, pipe([(0, 1.1, -0.33), (0, HEADROOM, -0.33)], 0.12))
    wheel = floor.decor.at((0, 1.6, -0.33))
    wheel.add(finishes.IVORY, hoop((0.17, 0.21), (0.2, 0.24), 12), rod(0.03, (0, 0.23), 6))
    wheel.add(finishes.IVORY, box((0, 0.18), about(0, 0.03), (0.21, 0.23)).around_z(3))


def valve_bank(floor: Site) -> None:
    """Glowing tubes between two plates: the transmitter's last stage, and the vault's store."""
    floor.body(finishes.SLATE, (1.6, 0.8, 0.8))
    floor.solid.add(finishes.SLATE, box(about(0, 1.6), (0.8, 2.1), about(0, 0.2)))
    floor.decor.add(finishes.IVORY, block(about(0, 1.7), (2.05, 2.3), about(0, 0.9), 0.06))
    floor.decor.add(finishes.IVORY, block(about(0, 1.7), (0.72, 0.88), about(0, 0.9), 0.04))
    for x in (-0.55, 0, 0.55):
        tube = floor.decor.lying((x, 0, 0))
        tube.add(palette.VIOLET_GLOW, rod(0.2, (0.88, 2.05), 8))
        tube.add(finishes.BRONZE, *(rod(0.25, about(y, 0.1), 8) for y in (1.0, 1.47, 1.94)))


def conveyor(floor: Site) -> None:
    """It runs along X, out of a scanner's hood."""
    floor.body(finishes.PETROL, (4.4, 0.8, 0.9))
    for yaw in (0, 180):
        side = floor.decor.at(yaw=yaw).at((0, 0, 0.45))
        side.add(palette.HAZARD, decal(rectangle(about(0, 4.4), (0.68, 0.78)), 0.006))
        for x in (-1.45, 0, 1.45):
            walls.louvre(side.at((x, 0.34, 0)), 1.1, 0.33)
    fittings.display(floor.decor.at((-1.4, 1.35, 0.5)), 0.8, 0.5)
    floor.decor.add(palette.RECESS, box(about(0, 4.44), (0.72, 0.82), about(0, 0.7)))
    floor.solid.add(shared.CASING, box((-2.0, -0.8), (0.8, 1.8), about(0, 1.0)))
    mouth = floor.decor.at((-0.8, 1.2, 0), yaw=90)
    mouth.add(palette.RECESS, decal(rectangle(about(0, 0.7), about(0, 0.74)), 0.006))
    mouth.add(palette.COLD_GLOW, stroke(rectangle(about(0, 0.8), about(0, 0.8)), 0.03, 0.01, True))
    for x, size in ((-0.2, 0.4), (0.7, 0.28), (1.5, 0.5)):
        parcel = floor.decor.at((x, 0.82, 0), yaw=x * 25)
        parcel.add(shared.CARTON, box(about(0, size), (0, size * 0.7), about(0, 0.4)))
        parcel.add(
            palette.WHITE_PAINT, box(about(0, 0.06), (0, size * 0.7 + 0.004), about(0, 0.41))
        )
