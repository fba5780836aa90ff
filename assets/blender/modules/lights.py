"""Lamps: battens for the middle of a cell, and floodlights for walls."""

from functools import partial

from construction import lamps
from construction.lamps import Lamp
from construction.site import HEADROOM, Site
from furnishing.fixtures import COLD, WARM, Bulb
from modelling import palette
from modules.grid import FACE, Module

BULBS = {"warm": WARM, "cold": COLD, "violet": Bulb(palette.VIOLET_GLOW, palette.LILAC_LIGHT)}


def _batten(bulb: Bulb, site: Site) -> None:
    lamps.strip(Lamp("Lamp", bulb, 180, 70, 7), site.at((0, HEADROOM, 0)))


def _floodlight(bulb: Bulb, site: Site) -> None:
    lamps.bracket(Lamp("Lamp", bulb, 250, 68, 8), site.at((0, 3.55, FACE)))


MODULES: dict[str, Module] = {
    **{f"batten_{name}": partial(_batten, bulb) for name, bulb in BULBS.items()},
    "floodlight_warm": partial(_floodlight, WARM),
    "floodlight_cold": partial(_floodlight, COLD),
}
