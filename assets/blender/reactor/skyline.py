"""Beyond the wall: cooling towers and chimneys close by, and the city far off."""

import math
import random

from construction.site import SOUTH, Site
from furnishing.towers import ROOFING, STOREY, tower
from modelling import palette
from modelling.materials import Material
from modelling.primitives import about, decal, lathe, rectangle
from reactor import finishes
from reactor.placing import GROUND

# It glows faintly, as haze would make it, so that it keeps its outline against the sky.
HAZY = Material("Hazy", roughness=1, glow=(0.03, 0.032, 0.06), glow_strength=1).tinted(
    0.2, 0.2, 0.22
)


def build(site: Site) -> None:
    site.decor.lying((0, -0.4, 0)).add(ROOFING, decal(rectangle(about(0, 340), about(0, 340)), 0))
    GROUND.put(_cooling_tower, -70, (-38, 8), SOUTH)
    GROUND.put(_cooling_tower, -34, -78, SOUTH)
    GROUND.put(_chimney, 54, (-22, -6, 10), SOUTH)
    chance = random.Random(11)
    for step in range(30):
        angle, distance = step * math.tau / 30, 125 + 25 * (step % 2)
        x, z = (STOREY * round(distance * way(angle) / STOREY) for way in (math.cos, math.sin))
        tower(site.decor, (x, z), -STOREY, STOREY * chance.randint(12, 28), chance)


def _cooling_tower(foot: Site) -> None:
    axis = foot.decor.lying()
    profile = [(11 * math.hypot(1, (y - 40) / 30), y) for y in range(-1, 56, 4)]
    axis.add(HAZY, lathe(profile, 32))
    for index, glow in ((5, finishes.DIM_WINDOW), (13, palette.VIOLET_GLOW)):
        radius, y = profile[index]
        axis.add(glow, lathe([(radius + 0.2, y), (radius + 0.2, y + 0.35)], 32, (False, False)))


def _chimney(foot: Site) -> None:
    axis = foot.decor.lying()
    axis.add(HAZY, lathe([(3.2, -1), (2, 58)], 16))
    for y in (30, 43, 56):
        radius = 3.4 - y / 50
        axis.add(palette.WARM_GLOW, lathe([(radius, y), (radius, y + 0.3)], 16, (False, False)))
