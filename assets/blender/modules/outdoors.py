"""Yards, roofs and the city round them."""

import itertools
import math
import random
from functools import partial

from construction import finishes, freight, stairs
from construction.site import UPPER, Site
from construction.stamping import stamp
from furnishing import towers, walls
from modelling import palette
from modelling.materials import Finish
from modelling.primitives import about, box, decal, lathe, pipe, rectangle, rod, stroke
from modules.grid import CELL, FACE, HALF, Module

PARAPET = 1.0
BLOCK = 30.0
NEAREST, FARTHEST = 40.0, 112.0


def _container(finish: Finish, code: str, site: Site) -> None:
    freight.container(site, finish, code)


def _coping(site: Site) -> None:
    site.solid.add(palette.DARK_METAL, box(about(0, CELL), (UPPER - 0.03, 4.1), about(0, 0.44)))


def _parapet(site: Site) -> None:
    site.solid.add(palette.SIDING, box(about(0, CELL), (0, PARAPET - 0.06), about(0, 2 * FACE)))
    site.solid.add(palette.STEEL, box(about(0, CELL), (PARAPET - 0.06, PARAPET), about(0, 0.3)))


def _parapet_post(site: Site) -> None:
    site.solid.add(palette.DARK_METAL, box(about(0, 0.38), (-0.04, 1.12), about(0, 0.38)))
    site.decor.lying().add(palette.WARM_GLOW, rod(0.04, (1.12, 1.17), 6))


def _ladder(site: Site) -> None:
    stamp(stairs.ladder, site.at((0, 0, FACE)), UPPER)


def _ladder_head(site: Site) -> None:
    """The roof's edge, where the parapet leaves a gap. It faces in."""
    site.ground.add(palette.STEEL_FLOOR, box(about(0, CELL), (-0.1, 0.004), (-FACE - 0.03, 0.3)))
    for x in (-HALF, 0.7):
        stairs.railing(site.at((x, 0, 0.04)), HALF - 0.7)


def _mast(site: Site) -> None:
    site.body(palette.DARK_WALL, (0.9, 1.2, 0.9))
    for yaw in range(0, 360, 90):
        side = site.decor.at(yaw=yaw)
        walls.louvre(side.at((0, 0.6, 0.45)), 0.55, 0.66)
        side.add(palette.STEEL, pipe([(0.35, 1.2, 0.35), (0.04, 4.4, 0.04)], 0.025, 4))
    site.decor.lying().add(palette.BRIGHT_METAL, rod(0.05, (1.2, 6), 6))
    site.decor.lying().add(palette.WHITE_GLOW, rod(0.07, (6, 6.15), 6))
    bowl = [(0.05, 0), (0.45, 0.08), (0.75, 0.28), (0.44, 0.12), (0.05, 0.05), (0.02, 0.6)]
    site.decor.at((0, 3.3, 0.08), pitch=-25).add(finishes.WORKTOP, lathe(bowl, 14))


def _drain(site: Site) -> None:
    grate = site.decor.lying((0.6, 0, -0.5))
    grate.add(palette.STEEL, decal(rectangle(about(0, 0.8), about(0, 0.56), 0.04), 0.005))
    for index in range(7):
        x = index * 0.1 - 0.3
        grate.add(palette.RECESS, stroke([(x, -0.2), (x, 0.2)], 0.05, 0.009))


def _crossing(site: Site) -> None:
    """Painted on the ground before a door."""
    for index in range(5):
        bar = rectangle(about(0, 1.9), about(-0.8 - index * 0.7, 0.36))
        site.decor.lying().add(finishes.ROAD_PAINT, decal(bar, 0.005))


def _skyline(site: Site) -> None:
    street = decal(rectangle(about(0, 240), about(0, 240)), -0.4)
    site.decor.lying().add(towers.ROOFING, street)
    chance = random.Random(11)
    for column, row in itertools.product(range(-4, 4), repeat=2):
        lot = ((column + 0.5) * BLOCK, (row + 0.5) * BLOCK)
        distance = math.hypot(*lot)
        if NEAREST < distance < FARTHEST:
            storeys = 6 + round(chance.uniform(0, 0.22) * distance**2 / 100)
            towers.tower(site.decor, lot, -towers.STOREY, towers.STOREY * storeys, chance)


MODULES: dict[str, Module] = {
    "blue_container": partial(_container, finishes.BLUE_FREIGHT, "MC 418"),
    "rust_container": partial(_container, finishes.RUST_FREIGHT, "TRV 06"),
    "coping": _coping,
    "parapet": _parapet,
    "parapet_post": _parapet_post,
    "ladder": _ladder,
    "ladder_head": _ladder_head,
    "mast": _mast,
    "drain": _drain,
    "crossing": _crossing,
    "skyline": _skyline,
}
