"""Furniture, plants and the van, with their fronts towards +Z."""

import math
import random

import numpy as np

from construction import fittings
from construction.finishes import CARTON, GLASS
from construction.site import HEADROOM, Site
from furnishing import walls
from lab import finishes
from lab.apparatus import casing
from lab.finishes import COPPER, GRAPHITE, LEAVES, ORCHID_GLOW, PLUM, PORCELAIN, SLATE
from modelling import palette
from modelling.carving import bevelled, block
from modelling.lettering import lettering
from modelling.model import Model
from modelling.primitives import (
    about,
    box,
    circle,
    decal,
    hoop,
    lathe,
    pipe,
    plate,
    prism,
    rectangle,
    rod,
    stroke,
)
from modelling.shape import Shape

BUD = lathe([(0.008, -0.04), (0.04, 0), (0.004, 0.09)], 4, (False, False))


def _leaf(length: float, lift: float) -> Shape:
    """A blade along +Z that rises by `lift` of its length and droops. Both its sides show."""
    points = [
        (
            side * width * length,
            length * lift * math.sin(2.5 * along) * 0.8,
            length * along * (1.15 - 0.6 * lift),
        )
        for along, width in ((0, 0.01), (0.35, 0.075), (0.7, 0.08), (1, 0.005))
        for side in (-1, 1)
    ]
    front = [(k, k + 2, k + 3, k + 1) for k in (0, 2, 4)]
    back = [tuple(index + 8 for index in reversed(face)) for face in front]
    return Shape(np.array(points * 2), [*front, *back], 80)


def _fern(root: Model, size: float, chance: random.Random) -> None:
    finish = chance.choice(LEAVES)
    for index in range(10):
        blade = _leaf(size * chance.uniform(0.7, 1), chance.uniform(0.25, 0.95))
        root.add(finish, blade.at(yaw=137 * index + chance.uniform(0, 30)))


def planter(floor: Site, seed: int) -> None:
    chance = random.Random(seed)
    casing(floor, (3.0, 1.1, 1.0))
    bed = floor.decor.at((0, 1.1, 0))
    bed.lying().add(finishes.SOIL, decal(rectangle(about(0, 2.8), about(0, 0.8), 0.1), 0.004))
    floor.decor.add(PLUM, box(about(0, 2.7), (0.35, 0.85), about(0, 1.02)))
    floor.decor.add(finishes.DUSK_GLOW, box(about(0, 2.5), about(0.6, 0.04), about(0, 1.03)))
    for x in (-1.05, -0.35, 0.35, 1.05):
        root = bed.at((x, 0, chance.uniform(-0.18, 0.18)))
        _fern(root, chance.uniform(0.6, 0.9), chance)
        bud = (chance.uniform(-0.2, 0.2), chance.uniform(0.6, 1.1), chance.uniform(-0.2, 0.2))
        root.add(LEAVES[0], pipe([(0, 0, 0), bud], 0.01, 4))
        root.add(ORCHID_GLOW, BUD.upright(bud))


def tree(floor: Site, height: float) -> None:
    chance = random.Random(round(height * 10))
    floor.solid.lying().add(GRAPHITE, rod(0.68, (0, 0.7), 8))
    floor.solid.lying().add(finishes.BARK, rod(0.07, (0.7, height), 5))
    axis = floor.decor.lying()
    axis.add(PORCELAIN, lathe([(0.7, 0.08), (0.82, 0.74), (0.72, 0.74)], 16, (False, False)))
    axis.add(finishes.SOIL, decal(circle(0.74, 16), 0.71))
    for y in np.arange(0.7, height, 0.4):
        axis.add(finishes.BARK, lathe([(0.08, y), (0.12, y + 0.4)], 5, (False, True)))
    for drop, size in ((0, 0.4), (0.1, 0.55), (0.25, 0.5)):
        _fern(floor.decor.at((0, height - drop, 0), yaw=drop * 300), size * height, chance)
    _fern(floor.decor.at((0, 0.7, 0)), 0.8, chance)
    for turn in range(5):
        floor.decor.at(yaw=72 * turn).add(ORCHID_GLOW, BUD.upright((0.17, height - 0.25, 0)))


def stack(floor: Site) -> None:
    """An archive's shelves of glass plates, open on both sides."""
    chance = random.Random(4)
    floor.body(GRAPHITE, (4.0, 2.5, 0.7))
    spines = (PORCELAIN, CARTON, SLATE, PLUM, CARTON, palette.STEEL, finishes.EMBER_GLOW)
    for yaw in (0, 180):
        side = floor.decor.at(yaw=yaw).at((0, 0, 0.35))
        for y in (0.15, 0.6, 1.05, 1.5, 1.95):
            side.add(COPPER, plate(rectangle(about(0, 4), (y - 0.04, y)), 0.04, 0))
            for x in np.arange(-1.9, 1.85, 0.16):
                spine = rectangle((x, x + 0.13), (y, y + chance.uniform(0.26, 0.37)))
                side.add(chance.choice(spines), decal(spine, 0.02))
        end = floor.decor.at(yaw=yaw + 90).at((0, 0, 2))
        end.add(PORCELAIN, block(about(0, 0.82), (0, 2.56), (-0.02, 0.05), 0.02))
        end.add(COPPER, hoop((0.16, 0.2), (0.05, 0.1), 12).at((0, 1.15, 0)))
        end.add(palette.WARM_GLOW, decal(rectangle(about(0, 0.4), about(2.0, 0.05)), 0.055))


def chair(floor: Site) -> None:
    floor.solid.lying().add(GRAPHITE, rod(0.05, (0, 0.44), 4))
    floor.decor.lying().add(palette.STEEL, plate(circle(0.26, 10), 0.04))
    floor.decor.add(PLUM, block(about(0, 0.48), (0.42, 0.5), about(0, 0.46), 0.03))
    floor.decor.add(PORCELAIN, block(about(0, 0.46), (0.44, 0.98), (-0.27, -0.21), 0.025))


def table(floor: Site) -> None:
    floor.solid.lying().add(
        PORCELAIN, lathe([(0.4, 0), (0.1, 0.2), (0.1, 0.66), (0.62, 0.72), (0.62, 0.76)], 12)
    )
    for turn in range(3):
        chair(floor.at(yaw=120 * turn).at((0, 0, -0.85)))


def console(floor: Site) -> None:
    casing(floor, (2.4, 0.8, 0.8))
    deck = floor.decor.at((0, 0.8, 0))
    deck.add(
        GRAPHITE,
        prism([(-0.36, 0), (0.34, 0), (-0.2, 0.14), (-0.36, 0.14)], about(0, 2.3)).at(yaw=-90),
    )
    for x, yaw in ((-0.76, 14), (0, 0), (0.76, -14)):
        screen = deck.at((x, 0.38, -0.28 + abs(x) * 0.1), yaw)
        screen.add(GRAPHITE, box(about(0, 0.74), (-0.3, 0.24), (-0.04, 0)))
        fittings.display(screen, 0.68, 0.42)
        keys = deck.at((x, 0.07, 0.07), pitch=-75.5)
        keys.add(finishes.DUSK_GLOW, decal(rectangle(about(0, 0.6), about(0, 0.24), 0.03), 0.006))
    chair(floor.at((0.2, 0, 0.8), yaw=165))


def column(floor: Site) -> None:
    floor.solid.lying().add(PORCELAIN, rod(0.3, (0, HEADROOM), 6))
    waist = [(0.42, 0), (0.32, 0.4), (0.32, HEADROOM - 0.7), (0.6, HEADROOM)]
    floor.decor.lying().add(PORCELAIN, lathe(waist, 16, (False, False)))
    floor.decor.lying().add(COPPER, *(rod(0.335, about(y, 0.08), 16) for y in (0.9, 2.75)))
    floor.decor.lying().add(palette.WARM_GLOW, rod(0.33, about(2.88, 0.04), 16))


def balustrade(foot: Site, length: float) -> None:
    """Runs along +X. Only its rails are solid, so guards see through it."""
    foot.solid.add(palette.BRIGHT_METAL, box((0, length), (1.0, 1.06), about(0, 0.07)))
    foot.solid.add(palette.STEEL, box((0, length), (0.5, 0.52), about(0, 0.03)))
    foot.decor.add(GLASS, box((0, length), (0.1, 1.0), about(0, 0.012)))
    foot.decor.add(PORCELAIN, box((-0.004, length + 0.004), (-0.42, 0.1), about(0, 0.14)))
    foot.decor.add(palette.COLD_GLOW, box((0.1, length - 0.1), about(-0.2, 0.04), about(0, 0.15)))
    for x in np.linspace(0.06, length - 0.06, math.ceil(length / 1.8) + 1):
        foot.decor.add(GRAPHITE, box(about(x, 0.05), (0.1, 1.0), about(0, 0.05)))


def van(floor: Site) -> None:
    floor.body(GRAPHITE, (1.9, 1.2, 4.8))
    floor.solid.add(GRAPHITE, box(about(0, 1.9), (1.2, 2.2), (-2.4, 1.3)))
    side = [(-2.5, 0.35), (2.55, 0.35), (2.55, 1.25), (1.5, 2.35), (-2.5, 2.35)]
    floor.decor.add(PORCELAIN, bevelled(prism(side, about(0, 2.1)), 0.1, 2).at(yaw=-90))
    screen = floor.decor.at((0, 1.8, 2.025), pitch=-43.7)
    screen.add(finishes.DARK_GLASS, decal(rectangle(about(0, 1.8), about(0, 1.15), 0.1), 0.006))
    floor.decor.add(palette.COLD_GLOW, stroke([(-0.85, 0.95), (0.85, 0.95)], 0.06, 2.556))
    walls.louvre(floor.decor.at((0, 1.4, -2.5), yaw=180), 1.5, 1.1)
    for yaw in (90, -90):
        flank = floor.decor.at(yaw=yaw).at((0, 0, 1.05))
        flank.add(PLUM, decal(rectangle(about(0, 4.7), (0.95, 1.4)), 0.005))
        flank.add(PORCELAIN, lettering("MERIDIAN OPTICS", 0.22, 0.01).at((0, 1.17, 0)))
        for x in (-1.5, 1.5):
            flank.add(palette.RECESS, rod(0.42, (-0.3, 0.04), 16, 0.05).at((x, 0.42, 0)))
            flank.add(palette.STEEL, plate(circle(0.24, 10), 0.07, base=0.04).at((x, 0.42, 0)))


def screens(wall: Site) -> None:
    wall.decor.add(GRAPHITE, plate(rectangle(about(0, 2.8), (1.45, 2.75), 0.1), 0.04))
    for x in (-0.88, 0, 0.88):
        for y in (1.82, 2.38):
            fittings.display(wall.decor.at((x, y, 0.04)), 0.82, 0.5)


def ray_chart(wall: Site) -> None:
    """A lit diagram of a lens that brings rays to a focus."""
    board = wall.decor.at((0, 2.05, 0))
    board.add(GRAPHITE, plate(rectangle(about(0, 2.8), about(0, 1.5), 0.12), 0.03))
    outline = stroke(circle(0.55, 20), 0.06, 0.04, closed=True).scaled(0.25, 1, 1)
    board.add(palette.COLD_GLOW, outline.at((-0.4, 0, 0)))
    for y in (-0.42, -0.21, 0, 0.21, 0.42):
        board.add(ORCHID_GLOW, stroke([(-1.25, y), (-0.4, y), (1.25, -y * 0.4)], 0.014, 0.035))


def emblem(wall: Site, words: str, height: float) -> None:
    """An eye beside a name, centred on the origin."""
    width = (len(words) + 3) * height
    board = rectangle(about(0, width), about(0, height * 2.1), height * 0.5)
    wall.decor.add(GRAPHITE, plate(board, 0.07, 0.02))
    wall.decor.add(palette.WHITE_GLOW, lettering(words, height, 0.076).at((height, 0, 0)))
    badge = wall.decor.at((height * 1.4 - width / 2, 0, 0))
    badge.add(ORCHID_GLOW, stroke(circle(height * 0.62, 20), height * 0.14, 0.076, closed=True))
    badge.add(ORCHID_GLOW, decal(circle(height * 0.26, 12), 0.076))
