"""The city. Its streets lie far below the yards, and its nearer roofs below the tower's."""

import itertools
import math
import random

from construction.site import SLAB, Site
from construction.stamping import stamp
from furnishing.towers import ROOFING, STOREY, tower
from modelling import palette
from modelling.primitives import about, box, decal, rectangle, stroke
from tower import finishes, grounds

BLOCK = 33.0
FARTHEST = 215.0
STREET = -20 * STOREY
CLEARANCE = 20.0


def _block(lot: Site, storeys: int, seed: int) -> None:
    tower(lot.decor, (0, 0), STREET, STOREY * storeys, random.Random(seed))


def build(site: Site) -> None:
    x, z = ((low - 0.39, high + 0.39) for low, high in (grounds.X, grounds.Z))
    site.decor.add(palette.TOWER, box(x, (STREET, -SLAB - 0.01), z))
    streets = site.decor.lying((0, STREET, 0))
    reach = about(0, 2 * FARTHEST + BLOCK)
    streets.add(ROOFING, decal(rectangle(reach, reach), 0))
    for index, (roll, height) in itertools.product(range(-6, 7), ((0, 0.2), (90, 0.4))):
        for lane, glow in ((-1, finishes.DIM_WARM), (1, finishes.ROSE_GLOW)):
            line = [(index * BLOCK + lane, end) for end in reach]
            streets.add(glow, stroke(line, 1.0, height).at(roll=roll))

    chance = random.Random(11)
    for column, row in itertools.product(range(-7, 7), repeat=2):
        east, south = (column + 0.5) * BLOCK, (row + 0.5) * BLOCK
        distance = math.hypot(east, south)
        is_clear = max(x[0] - east, east - x[1], z[0] - south, south - z[1]) > CLEARANCE
        if is_clear and distance < FARTHEST:
            # Few heights, so that the towers share their meshes.
            rank = min(5, int(distance / 70 + chance.random() ** 3 * distance / 35))
            lot = site.at((east, 0, south), yaw=90 * chance.randrange(4))
            stamp(_block, lot, rank * 5 - 8, rank * 3 + chance.randrange(3))
