"""Hangs each room's lamps: from a wall in a yard, on a rod in a tall room, else on the ceiling."""

from construction import lamps
from construction.lamps import Lamp
from construction.site import HEADROOM, SLAB, Site
from furnishing.fixtures import COLD
from vault.plan import ROOMS, TALL

BRACKET_HEIGHT = 4.7
PENDANT_DROP = 1.9


def build(site: Site) -> None:
    for room in ROOMS.values():
        for name, light in zip(room.lamp_names(), room.lights, strict=True):
            ceiling = site.at((light.x, room.y[1] - SLAB, light.z))
            if room.is_yard:
                wall = site.facing((light.x, BRACKET_HEIGHT, light.z), light.heading)
                lamps.bracket(Lamp(name, light.bulb, light.watts, 66, 9), wall)
            elif room.y == TALL:
                lamps.pendant(Lamp(name, light.bulb, light.watts, 68, 10), ceiling, PENDANT_DROP)
            else:
                lamps.strip(Lamp(name, light.bulb, light.watts, 76, 7), ceiling)
    under_gallery = site.at((0, HEADROOM, -6.1))
    lamps.strip(Lamp("RoundDoorLamp", COLD, 130, 76, 6.5), under_gallery)
