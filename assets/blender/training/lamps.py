"""Lamps whose lenses are their children, so that a shot or an EMP puts out both."""

import bpy

from furnishing import fixtures
from furnishing.fixtures import Bulb
from modelling import palette, scene
from modelling.model import Model
from modelling.primitives import lathe, rod
from modelling.shape import Point
from training.structure import CEILING

PENDANT_DROP = 0.6


def _hang(name: str, decor: Model, fitting: Model, bulb: Bulb) -> None:
    lens = [part for part in fitting.parts if part[0] == bulb.lens]
    decor.parts.extend(part for part in fitting.parts if part[0] != bulb.lens)
    scene.add_mesh(f"{name}Lens", Model(lens), surface="decor")
    scene.attach(f"{name}Lens", name)


def floodlight(name: str, wall: Model, bulb: Bulb, watts: float) -> None:
    fitting = Model(frame=wall.frame)
    fixtures.floodlight(name, fitting, bulb, watts)
    _hang(name, wall, fitting, bulb)


def ceiling_light(name: str, decor: Model, position: Point, bulb: Bulb, watts: float) -> None:
    fitting = Model()
    fixtures.ceiling_light(name, fitting, position, bulb, watts)
    _hang(name, decor, fitting, bulb)


def pendant(
    name: str, decor: Model, x: float, z: float, bulb: Bulb, watts: float, half_angle: float
) -> None:
    """A shaded spot, which lights a pool and leaves the rest of its room dark."""
    centre = (x, CEILING - PENDANT_DROP, z)
    fitting = Model().lying(centre)
    fitting.add(palette.STEEL, lathe([(0.36, 0.1), (0.34, 0.17), (0.15, 0.33), (0.11, 0.45)], 12))
    fitting.add(palette.DARK_METAL, rod(0.02, (0.45, PENDANT_DROP), 6))
    fitting.add(bulb.lens, lathe([(0.16, 0.02), (0.3, 0.1)], 12, (True, False)))
    scene.add_spot(name, centre, watts, bulb.light, half_angle, reach=7)
    _hang(name, decor, fitting, bulb)


def confine(name: str, reach: float) -> None:
    """Stops a lamp from lighting anything beyond `reach` metres."""
    light = bpy.data.lights[name]
    light.use_custom_distance, light.cutoff_distance = True, reach
