"""The furniture of the offices and lounges, with its front towards +Z."""

import random

from construction import fittings
from construction.site import HEADROOM, Site
from modelling import palette
from modelling.carving import block
from modelling.lettering import lettering
from modelling.primitives import about, box, decal, lathe, plate, prism, rectangle, rod, stroke
from tower import finishes
from tower.pieces import strut

COUNTER_HEIGHT = 1.05
TABLE_HEIGHT = 0.76


def chair(floor: Site) -> None:
    floor.solid.add(finishes.PLUM, box(about(0, 0.44), (0.42, 0.5), about(0, 0.44)))
    floor.decor.lying().add(palette.STEEL, lathe([(0.26, 0), (0.03, 0.07), (0.03, 0.42)], 6))
    back = block(about(0, 0.46), (0, 0.6), about(0, 0.07), 0.025)
    floor.decor.add(finishes.PLUM, back.at((0, 0.45, -0.22), pitch=-8))


def cafe_table(floor: Site) -> None:
    floor.solid.lying().add(finishes.IVORY, rod(0.5, (TABLE_HEIGHT - 0.05, TABLE_HEIGHT), 12))
    stem = [(0.3, 0), (0.05, 0.08), (0.05, TABLE_HEIGHT - 0.05)]
    floor.decor.lying().add(finishes.BRONZE, lathe(stem, 8))
    floor.decor.lying().add(palette.WARM_GLOW, rod(0.035, (TABLE_HEIGHT, TABLE_HEIGHT + 0.1), 6))
    for yaw in (0, 180):
        chair(floor.at(yaw=yaw).at((0, 0, -0.75)))


def workstation(floor: Site) -> None:
    """A desk before a screen that is tall enough to crouch behind."""
    floor.solid.add(finishes.PETROL, box(about(0, 1.8), (0, 1.4), (-0.45, -0.39)))
    floor.decor.add(finishes.BRONZE, box(about(0, 1.82), (1.39, 1.43), (-0.46, -0.38)))
    floor.solid.add(finishes.IVORY, box(about(0, 1.76), (0.7, TABLE_HEIGHT), (-0.39, 0.35)))
    floor.decor.add(finishes.SLATE, box((0.45, 0.85), (0, 0.7), (-0.38, 0.3)).with_mirror_image())
    for x, yaw in ((-0.32, 10), (0.32, -10)):
        fittings.monitor(floor.decor.at((x, TABLE_HEIGHT, -0.15), yaw))
    chair(floor.at((0.1, 0, 0.6), yaw=165))


def board_table(floor: Site) -> None:
    top = rectangle(about(0, 4.4), about(0, 1.5), 0.4)
    floor.solid.lying().add(finishes.WALNUT, prism(top, (0.68, TABLE_HEIGHT)))
    floor.body(finishes.SLATE, (3.2, 0.68, 0.6))
    inlay = rectangle(about(0, 3.4), about(0, 0.5), 0.15)
    floor.decor.lying().add(finishes.ROSE_GLOW, stroke(inlay, 0.02, TABLE_HEIGHT + 0.004, True))
    for index, height in enumerate((0.15, 0.3, 0.22, 0.65, 0.26, 0.36, 0.18)):
        model = box(about(index * 0.2 - 0.6, 0.12), (0.76, 0.76 + height), about(0, 0.12))
        floor.decor.add(finishes.DIM_COLD, model)


def counter(floor: Site, width: float, words: str) -> None:
    floor.body(finishes.WALNUT, (width, COUNTER_HEIGHT - 0.05, 0.7))
    y = (COUNTER_HEIGHT - 0.05, COUNTER_HEIGHT)
    floor.solid.add(finishes.IVORY, box(about(0, width + 0.1), y, (-0.38, 0.44)))
    front = floor.decor.at((0, 0, 0.35))
    front.add(finishes.SLATE, plate(rectangle(about(0, width - 0.3), (0.3, 0.82), 0.08), 0.02))
    front.add(palette.WARM_GLOW, lettering(words, 0.17, 0.026).at((0, 0.56, 0)))
    for height in (0.1, 0.95):
        line = [(-width / 2, height), (width / 2, height)]
        front.add(finishes.ROSE_GLOW, stroke(line, 0.02, 0.006))
    fittings.monitor(floor.decor.at((width / 2 - 0.5, COUNTER_HEIGHT, 0.1), yaw=180))


def _shelves(floor: Site) -> list[float]:
    floor.body(palette.RECESS, (2.0, 2.2, 0.44))
    levels = [0.1 + row * 0.42 for row in range(6)]
    for y in levels:
        floor.decor.add(finishes.BRONZE, box(about(0, 2.0), (y - 0.04, y + 0.005), about(0, 0.6)))
    side = box((0.99, 1.04), (0, 2.23), about(0, 0.62))
    floor.decor.add(finishes.PETROL, side.with_mirror_image())
    return levels[:-1]


def files(floor: Site) -> None:
    chance = random.Random(2)
    covers = (finishes.PLUM, finishes.PETROL, finishes.IVORY, palette.NAVY_PAINT)
    for y in _shelves(floor):
        for slot in range(9):
            x = about(slot * 0.21 - 0.84, 0.18)
            spine = decal(rectangle(x, (y, y + chance.uniform(0.22, 0.34))), 0.25)
            floor.decor.add(chance.choice(covers), spine, spine.at(yaw=180))


def bottles(floor: Site) -> None:
    bottle = lathe([(0.035, 0), (0.035, 0.17), (0.012, 0.23), (0.012, 0.3)], 4, (False, False))
    for row, y in enumerate(_shelves(floor)[2:]):
        floor.decor.add(finishes.DIM_WARM, decal(rectangle(about(0, 1.9), (y, y + 0.36)), 0.224))
        for slot in range(9):
            finish = (finishes.PLUM, finishes.PETROL, finishes.DARK_GLASS)[(slot + row) % 3]
            floor.decor.add(finish, bottle.upright((slot * 0.2 - 0.8, y, 0.265)))


def column(floor: Site) -> None:
    floor.solid.lying().add(finishes.IVORY, rod(0.42, (0, HEADROOM), 8))
    axis = floor.decor.lying()
    axis.add(finishes.BRONZE, lathe([(0.5, 0), (0.5, 0.2), (0.43, 0.3)], 8, (False, False)))
    axis.add(finishes.BRONZE, lathe([(0.43, 3.1), (0.8, HEADROOM)], 8, (False, False)))
    axis.add(palette.WARM_GLOW, lathe([(0.43, 3.0), (0.43, 3.05)], 8, (False, False)))


def rug(floor: Site, width: float, depth: float) -> None:
    outline = rectangle(about(0, width), about(0, depth), 0.4)
    floor.decor.lying().add(finishes.PLUM_CARPET, decal(outline, 0.006))
    floor.decor.lying().add(finishes.BRONZE, stroke(outline, 0.06, 0.01, closed=True))


def studio_camera(floor: Site) -> None:
    floor.solid.lying().add(palette.DARK_METAL, rod(0.07, (0, 1.3), 6))
    for yaw in (0, 120, 240):
        floor.decor.at(yaw=yaw).add(palette.STEEL, strut((0, 0.6, 0), (0, 0, 0.45), 0.03))
    floor.decor.add(finishes.IVORY, block(about(0, 0.3), (1.3, 1.65), (-0.3, 0.25), 0.04))
    floor.decor.add(palette.RECESS, lathe([(0.09, 0.25), (0.15, 0.5)], 12).at((0, 1.47, 0)))
    fittings.display(floor.decor.at((0, 1.48, -0.3), yaw=180), 0.22, 0.2)


def ceiling_panel(floor: Site) -> None:
    """A night light, which shows the room's shape and gives nobody away."""
    ceiling = floor.decor.at((0, HEADROOM, 0), pitch=90)
    ceiling.add(finishes.SLATE, plate(rectangle(about(0, 1.5), about(0, 1.5), 0.3), 0.05))
    ring = rectangle(about(0, 1.15), about(0, 1.15), 0.22)
    ceiling.add(finishes.DIM_COLD, stroke(ring, 0.05, 0.056, closed=True))
