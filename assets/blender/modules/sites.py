"""The machines that contracts ask to have blown up. Each has its bomb site on its +Z face."""

import math
from collections.abc import Callable
from functools import partial

from construction.site import HEADROOM, Site
from construction.stamping import stamp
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
from modules.grid import Module

APOTHEM = 0.9
RADIUS = APOTHEM / math.cos(math.pi / 8)
PLINTH = 1.65
SITE_HEIGHT = 1.2
CROWN = 3.15
OPEN_ENDS = (False, False)


def _housing(site: Site) -> None:
    """The plinth and the crown, between which each machine is its own."""
    site.solid.lying().add(palette.DARK_WALL, rod(RADIUS, (0, PLINTH), 8))
    axis = site.decor.lying()
    axis.add(palette.HAZARD, stroke(circle(1.2, 8), 0.22, 0.006, closed=True))
    axis.add(palette.VIOLET_GLOW, stroke(circle(1.5, 8), 0.03, 0.006, closed=True))
    axis.add(palette.STEEL, rod(RADIUS + 0.05, (-0.05, 0.22), 8, 0.04))
    axis.add(palette.STEEL, rod(RADIUS + 0.05, (PLINTH - 0.06, PLINTH + 0.12), 8, 0.04))
    crown = [(0.7, CROWN), (1.0, CROWN + 0.15), (1.0, 3.5), (1.25, HEADROOM)]
    axis.add(palette.STEEL, lathe(crown, 8, (True, False)))
    for eighth in range(8):
        face = site.decor.at(yaw=45 * eighth).at((0, 0, APOTHEM))
        walls.louvre(face.at((0, 0.48, 0)), 0.44, 0.22)
        if eighth == 0:
            border = rectangle(about(0, 0.62), about(SITE_HEIGHT, 0.62))
            face.add(palette.HAZARD, stroke(border, 0.08, 0.006, closed=True))
            continue
        face.add(palette.STEEL, plate(rectangle(about(0, 0.56), (0.78, 1.5), 0.08), 0.035))
        for y in (0.96, 1.14, 1.32):
            face.add(palette.RECESS, stroke([(-0.2, y), (0.2, y)], 0.09, 0.04))
            face.add(palette.VIOLET_GLOW, stroke([(-0.17, y), (0.17, y)], 0.03, 0.045))


def _reactor(decor: Model) -> None:
    decor.lying().add(palette.VIOLET_GLOW, rod(0.62, (PLINTH, CROWN), 12))
    for y in (2.1, 2.45, 2.8):
        decor.lying().add(palette.BRIGHT_METAL, hoop((0.62, 0.88), about(y, 0.11), 16, 0.03))
    for eighth in range(8):
        rib = box(about(0, 0.08), (PLINTH, CROWN + 0.1), (0.6, 0.78))
        decor.at(yaw=45 * eighth + 22.5).add(palette.DARK_METAL, rib)


def _memory(decor: Model) -> None:
    decor.lying().add(palette.WHITE_GLOW, rod(0.3, (PLINTH, CROWN), 8))
    for index in range(7):
        y, platter = 1.9 + index * 0.18, decor.at(yaw=index * 15).lying()
        platter.add(palette.DARK_METAL, rod(0.85, about(y, 0.1), 6, 0.02))
        platter.add(palette.VIOLET_GLOW, lathe([(0.856, z) for z in about(y, 0.03)], 6, OPEN_ENDS))


def _pump(decor: Model) -> None:
    bulb = [(0.3, PLINTH), (0.52, 2.1), (0.56, 2.45), (0.48, 2.8), (0.25, CROWN)]
    decor.lying().add(palette.VIOLET_GLOW, lathe(bulb, 12, OPEN_ENDS))
    decor.lying().add(palette.DARK_METAL, hoop((0.5, 0.66), about(2.45, 0.16), 12, 0.03))
    for sixth in range(6):
        path = [(0, PLINTH, 0.6), (0, 2.05, 0.8), (0, 2.85, 0.8), (0, CROWN + 0.05, 0.55)]
        decor.at(yaw=60 * sixth + 30).add(palette.BRIGHT_METAL, pipe(path, 0.075))


def _machine(works: Callable[[Model], None], site: Site) -> None:
    stamp(_housing, site)
    works(site.decor)
    site.solid.lying().add(palette.VIOLET_GLOW, rod(0.22, (PLINTH, HEADROOM), 6))
    scene.add_entity("Site", "bomb_site", pose((0, SITE_HEIGHT, APOTHEM), yaw=180))


MODULES: dict[str, Module] = {
    "reactor": partial(_machine, _reactor),
    "memory": partial(_machine, _memory),
    "pump": partial(_machine, _pump),
}
