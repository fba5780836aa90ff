"""The core room: the mission's goal, and the machinery to hide behind."""

import math

from construction import fittings, machinery
from construction.site import EAST, HEADROOM, NORTH, SOUTH, UPPER, WEST, Site
from furnishing import walls
from modelling import palette, scene
from modelling.model import Model
from modelling.primitives import (
    about,
    box,
    circle,
    hoop,
    lathe,
    pipe,
    plate,
    rectangle,
    rod,
    stroke,
)
from modelling.shape import pose

CENTRE = (-0.5, UPPER, -15.0)
APOTHEM = 1.0
RADIUS = APOTHEM / math.cos(math.pi / 8)
PLINTH = 1.7


def build(site: Site) -> None:
    axis = site.solid.lying(CENTRE)
    axis.add(palette.DARK_WALL, rod(RADIUS, (0, PLINTH), 8))
    axis.add(palette.VIOLET_GLOW, rod(0.8, (PLINTH, HEADROOM), 8))
    scene.add_entity("BombSite", "bomb_site", pose((CENTRE[0], 5.2, CENTRE[2] - APOTHEM), NORTH))
    _plinth(site.decor.at(CENTRE))
    _column(site.decor.at(CENTRE))

    storey = site.at((0, UPPER, 0))
    for z in (-11.2, -12.5, -13.8, -16.4, -17.7):
        machinery.battery(storey.facing((-5.55, 0, z), EAST))
    for z in (-11.2, -12.5, -13.8):
        machinery.battery(storey.facing((4.55, 0, z), WEST))
    machinery.cooler(storey.at((-3.3, 0, -15.4)), (1.0, 1.5, 1.8))
    machinery.cooler(storey.at((2.2, 0, -19.0)), (1.2, 1.9, 1.5))
    machinery.machine(storey.facing((-2.9, 0, -19.15), SOUTH))
    fittings.desk(storey.facing((-3.2, 0, -9.55), NORTH), 2.4)


def _plinth(core: Model) -> None:
    floor = core.lying()
    floor.add(palette.HAZARD, stroke(circle(1.3, 8), 0.24, 0.006, closed=True))
    floor.add(palette.DARK_METAL, stroke(circle(1.75, 8), 0.2, 0.006, closed=True))
    floor.add(palette.VIOLET_GLOW, stroke(circle(1.75, 8), 0.03, 0.012, closed=True))
    floor.add(palette.STEEL, rod(RADIUS + 0.05, (-0.05, 0.22), 8, 0.04))
    shoulder = [
        (RADIUS, PLINTH - 0.08),
        (RADIUS + 0.05, PLINTH - 0.04),
        (RADIUS + 0.05, PLINTH + 0.06),
        (0.82, PLINTH + 0.22),
    ]
    floor.add(palette.STEEL, lathe(shoulder, 8, (False, False)))
    for eighth in range(8):
        face = core.at(yaw=180 + 45 * eighth).at((0, 0, APOTHEM))
        walls.louvre(face.at((0, 0.48, 0)), 0.5, 0.22)
        if eighth == 0:
            border = rectangle(about(0, 0.7), about(1.2, 0.7))
            face.add(palette.HAZARD, stroke(border, 0.1, 0.006, closed=True))
            continue
        face.add(palette.STEEL, plate(rectangle((-0.32, 0.32), (0.78, 1.54), 0.08), 0.035))
        for x in (-0.15, 0, 0.15):
            face.add(palette.RECESS, stroke([(x, 0.88), (x, 1.44)], 0.09, 0.04))
            face.add(palette.VIOLET_GLOW, stroke([(x, 0.92), (x, 1.4)], 0.03, 0.045))


def _column(core: Model) -> None:
    axis = core.lying()
    for height in (2.25, 2.8):
        axis.add(palette.BRIGHT_METAL, hoop((0.8, 1.04), about(height, 0.13), 24, 0.03))
        glint = [(1.046, z) for z in about(height, 0.02)]
        axis.add(palette.WHITE_GLOW, lathe(glint, 24, (False, False)))
    crown = [(0.8, 3.12), (1.1, 3.3), (1.1, 3.55), (1.35, HEADROOM)]
    axis.add(palette.STEEL, lathe(crown, 8, (False, False)))
    for eighth in range(8):
        side = core.at(yaw=45 * eighth)
        side.add(palette.WHITE_GLOW, stroke([(0, PLINTH), (0, 3.2)], 0.07, 0.745))
        rib = box(about(0, 0.09), (PLINTH, 3.3), (0.78, 0.97))
        side.add(palette.DARK_METAL, rib.at(yaw=22.5))
    for z in (-0.25, 0.25):
        main = pipe([(1, 3.42, z), (5.4, 3.42, z)], 0.12, 10)
        core.add(palette.BRIGHT_METAL, main.with_mirror_image())
        for x in (1.6, 3.0, 4.8):
            for finish, radius, width in (
                (palette.DARK_METAL, 0.16, 0.22),
                (palette.VIOLET_GLOW, 0.17, 0.04),
            ):
                collar = rod(radius, about(0, width), 10).at((x, 3.42, z), yaw=90)
                core.add(finish, collar.with_mirror_image())
