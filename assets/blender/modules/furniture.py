"""Furniture that only contracts use, with its front towards +Z."""

import random

from construction import finishes
from construction.site import Site
from modelling import palette
from modelling.carving import block
from modelling.model import Model
from modelling.primitives import about, box, decal, plate, rectangle, rod, stroke

LINEN = palette.PAINT.tinted(0.5, 0.53, 0.6)
LEAF = palette.PAINT.tinted(0.07, 0.14, 0.11)
BINDINGS = (finishes.CARTON, palette.NAVY_PAINT, finishes.SHRINK_WRAP, finishes.TIMBER)


def shelves(floor: Site) -> None:
    """Box files, 1.8 wide and 0.45 deep."""
    chance = random.Random(3)
    floor.at((0, 0, -0.05)).body(palette.DARK_METAL, (1.76, 2.1, 0.35))
    floor.decor.add(palette.STEEL, box((0.87, 0.9), (0, 2.13), about(0, 0.46)).with_mirror_image())
    for row in range(6):
        floor.decor.add(palette.STEEL, box((-0.87, 0.87), about(0.1 + row * 0.4, 0.04), (0, 0.22)))
    for row in range(5):
        for slot in (slot for slot in range(8) if chance.random() < 0.8):
            x, y = about(slot * 0.21 - 0.735, 0.19), 0.12 + row * 0.4
            spine = plate(rectangle(x, (y, y + chance.choice((0.26, 0.32)))), 0.2, 0, base=0.12)
            floor.decor.add(chance.choice(BINDINGS), spine)
            label = rectangle((x[0] + 0.04, x[1] - 0.04), (y + 0.14, y + 0.2))
            floor.decor.add(palette.WHITE_PAINT, decal(label, 0.204))


def bed(floor: Site) -> None:
    """1.9 long and 0.76 deep, with its mattress half a metre up."""
    floor.solid.add(palette.DARK_METAL, box(about(0, 1.9), (0.26, 0.42), about(0, 0.76)))
    floor.decor.add(LINEN, block(about(0, 1.84), (0.42, 0.52), about(0, 0.72), 0.03))
    floor.decor.add(finishes.ENAMEL, block((-0.3, 0.93), (0.41, 0.54), about(0, 0.75), 0.03))
    floor.decor.add(palette.WHITE_PAINT, block((-0.86, -0.5), (0.52, 0.61), about(0, 0.5), 0.04))


def bedstead(floor: Site, height: float) -> None:
    for z in about(0, 0.73):
        post = box((0.93, 0.98), (0, height), about(z, 0.05))
        floor.solid.add(palette.STEEL, post.with_mirror_image())
    rail = box((0.94, 0.97), (height - 0.1, height - 0.04), about(0, 0.7))
    floor.decor.add(palette.BRIGHT_METAL, rail.with_mirror_image())


def table(floor: Site) -> None:
    """A mess table between two benches, 1.9 square."""
    for z, height, depth, finish in (
        (0, 0.76, 0.8, finishes.WORKTOP),
        (-0.76, 0.46, 0.34, finishes.UPHOLSTERY),
        (0.76, 0.46, 0.34, finishes.UPHOLSTERY),
    ):
        floor.solid.add(finish, box(about(0, 1.9), (height - 0.06, height), about(z, depth)))
        leg = box(about(0.7, 0.07), (0, height - 0.06), about(z, depth * 0.6))
        floor.solid.add(palette.STEEL, leg.with_mirror_image())
    runner = box(about(0.7, 0.09), (0, 0.05), about(0, 1.8))
    floor.decor.add(palette.DARK_METAL, runner.with_mirror_image())
    for x, z, yaw in ((-0.45, 0.18, 6), (0.4, -0.16, -9)):
        tray = floor.decor.at((x, 0.76, z), yaw).lying()
        tray.add(palette.NAVY_PAINT, plate(rectangle(about(0, 0.42), about(0, 0.3), 0.04), 0.015))
        tray.add(palette.WHITE_PAINT, rod(0.09, (0.015, 0.03), 10).at((-0.07, 0, 0)))
        tray.add(palette.BRIGHT_METAL, rod(0.035, (0.015, 0.11), 8).at((0.13, 0.05, 0)))


def _fronds(soil: Model) -> None:
    blade = decal([(0, 0), (0.06, 0.45), (0, 1), (-0.06, 0.45)], 0)
    for index in range(14):
        leaf = soil.at(yaw=index * 137.5).at((0, 0, 0.05), pitch=4 + index * 1.5)
        sized = blade.scaled(1, 1.05 - index * 0.03, 1)
        leaf.add(LEAF, sized, sized.at(yaw=180))


def plant(floor: Site) -> None:
    floor.body(finishes.WORKTOP, (0.5, 0.55, 0.5))
    floor.decor.add(palette.DARK_METAL, block(about(0, 0.55), (0.47, 0.56), about(0, 0.55), 0.015))
    floor.decor.add(palette.DARK_METAL, box(about(0, 0.53), (0, 0.08), about(0, 0.53)))
    floor.decor.lying().add(palette.RECESS, decal(rectangle(about(0, 0.44), about(0, 0.44)), 0.564))
    _fronds(floor.decor.at((0, 0.55, 0)))


def gun_locker(floor: Site) -> None:
    """Carbines behind bars, 1.8 wide and 0.4 deep."""
    floor.body(finishes.ENAMEL, (1.8, 2.0, 0.4))
    front = floor.decor.at((0, 0, 0.2))
    front.add(palette.STEEL, plate(rectangle(about(0, 1.7), (0.1, 0.6), 0.04), 0.016))
    front.add(palette.RECESS, decal(rectangle(about(0, 1.64), (0.7, 1.86), 0.04), 0.004))
    front.add(palette.WARM_GLOW, stroke([(-0.7, 1.92), (0.7, 1.92)], 0.02, 0.004))
    carbine = [(0, 0), (0.11, 0), (0.07, 0.24), (0.15, 0.3), (0.07, 0.36), (0.07, 0.66)]
    carbine += [(0.035, 0.68), (0.035, 0.95), (0, 0.95)]
    for index in range(6):
        place = front.at((index * 0.26 - 0.7, 0.78, 0))
        place.add(palette.STEEL, plate(carbine, 0.025, 0))
    for y in (1.0, 1.5):
        front.add(palette.BRIGHT_METAL, plate(rectangle(about(0, 1.7), about(y, 0.04)), 0.04, 0))
