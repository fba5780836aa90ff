"""What hangs in the middle of a bay of wall. Each is under two metres wide."""

import math

from construction import fittings
from modelling import palette
from modelling.lettering import lettering
from modelling.materials import Finish
from modelling.model import Model
from modelling.primitives import about, circle, decal, plate, rectangle, stroke
from tower import finishes


def emblem(face: Model, radius: float, glow: Finish) -> None:
    """The Meridian Combine's globe, with one line drawn through it."""
    ring = circle(radius, 20)
    face.add(glow, stroke(ring, radius * 0.09, 0.03, closed=True))
    face.add(glow, stroke([(x * 0.48, y) for x, y in ring], radius * 0.05, 0.034, closed=True))
    face.add(glow, stroke([(0, -radius * 1.35), (0, radius * 1.35)], radius * 0.09, 0.038))


def crest(wall: Model) -> None:
    wall.add(finishes.SLATE, plate(rectangle(about(0, 1.7), (1.2, 3.15), 0.12), 0.024))
    emblem(wall.at((0, 2.38, 0)), 0.48, palette.WARM_GLOW)
    wall.add(palette.WARM_GLOW, lettering("MERIDIAN", 0.16, 0.03).at((0, 1.46, 0)))


def poster(wall: Model) -> None:
    wall.add(finishes.BRONZE, plate(rectangle(about(0, 1.3), (1.25, 2.95)), 0.02))
    wall.add(finishes.PLUM, decal(rectangle(about(0, 1.2), (1.3, 2.9)), 0.024))
    eye = wall.at((0, 2.38, 0))
    lids = [(-0.48, 0), (-0.2, 0.22), (0.2, 0.22), (0.48, 0), (0.2, -0.22), (-0.2, -0.22)]
    eye.add(finishes.ROSE_GLOW, stroke(lids, 0.03, 0.03, True), decal(circle(0.12, 12), 0.03))
    for y, words in ((1.82, "WARDEN"), (1.56, "CARES")):
        wall.add(palette.WHITE_PAINT, lettering(words, 0.16, 0.03).at((0, y, 0)))


def sconce(wall: Model) -> None:
    for index in range(-3, 4):
        slat = rectangle(about(index * 0.2, 0.1), about(2.15, 1.9 - 0.22 * abs(index)))
        wall.add(finishes.BRONZE, plate(slat, 0.03))
    for x in (-0.1, 0.1):
        wall.add(palette.WARM_GLOW, stroke([(x, 1.55), (x, 2.75)], 0.035, 0.012))


def screens(wall: Model) -> None:
    wall.add(palette.DARK_METAL, plate(rectangle(about(0, 1.8), (1.4, 2.9), 0.05), 0.03))
    for x in (-0.43, 0.43):
        fittings.display(wall.at((x, 1.72, 0.03)), 0.8, 0.48)
    wall.add(finishes.DARK_GLASS, decal(rectangle(about(0, 1.66), (2.02, 2.82)), 0.034))
    wave = [
        (step * 0.05, 2.42 + 0.3 * math.sin(step) * 0.9 ** abs(step)) for step in range(-15, 16)
    ]
    wall.add(finishes.ROSE_GLOW, stroke(wave, 0.016, 0.04))


def pigeonholes(wall: Model) -> None:
    wall.add(finishes.BRONZE, plate(rectangle(about(0, 1.86), (1.15, 2.55)), 0.03, 0.005))
    for index in range(24):
        x, y = index % 6 * 0.3 - 0.75, index // 6 * 0.33 + 1.35
        wall.add(palette.RECESS, decal(rectangle(about(x, 0.26), about(y, 0.28)), 0.034))
        if index * 7 % 5 < 2:
            letters = rectangle(about(x, 0.2), (y - 0.14, y - 0.04))
            wall.add(palette.WHITE_PAINT, decal(letters, 0.038))


def lift(wall: Model) -> None:
    wall.add(finishes.BRONZE, plate(rectangle(about(0, 1.9), (-0.05, 2.95), 0.05), 0.036, 0.005))
    wall.add(palette.RECESS, decal(rectangle(about(0, 1.54), (0, 2.32)), 0.04))
    wall.add(palette.STEEL, decal(rectangle((0.01, 0.75), (0, 2.3)), 0.044).with_mirror_image())
    wall.add(palette.RECESS, decal(rectangle(about(0, 1.54), (2.45, 2.75)), 0.04))
    wall.add(palette.WARM_GLOW, lettering("NIGHT LOCK", 0.12, 0.044).at((0, 2.6, 0)))


def baffles(wall: Model) -> None:
    for index in range(12):
        x, y = index % 4 * 0.46 - 0.69, index // 4 * 0.56 + 1.55
        finish = finishes.PLUM if (index + index // 4) % 2 else finishes.SLATE
        wall.add(finish, plate(rectangle(about(x, 0.42), about(y, 0.52)), 0.05, 0.12))
