"""Containers, crates, drums and racks."""

import random

from depot import finishes
from depot.site import Site, standing_box
from modelling import palette
from modelling.materials import Finish
from modelling.primitives import about, box, rod
from modelling.shape import Point

CONTAINER = (6.06, 2.6, 2.44)
LOW_CRATE = 1.3
PALLET = 0.14
BAY = 2.2


def container(floor: Site, finish: Finish, code: str, length: float = CONTAINER[0]) -> None:
    floor.body(finish, (length, *CONTAINER[1:]))


def crate(floor: Site, size: Point, finish: Finish = palette.DADO) -> None:
    low = floor.decor.frame[1, 3] % 4 + size[1] <= LOW_CRATE
    (floor.ground if low else floor.solid).add(finish, standing_box(size))


def cartons(floor: Site, size: Point) -> None:
    floor.body(finishes.CARTON, size)


def drum(floor: Site, finish: Finish = finishes.ENAMEL) -> None:
    floor.solid.lying().add(finish, rod(0.29, (0, 0.9), 8))


def rack(floor: Site, bays: int, decks: int, seed: int) -> None:
    """Runs along X, 1.1 deep. The bottom is always full, so that it hides whoever is behind."""
    chance = random.Random(seed)
    length, pitch = bays * BAY, 1.75
    for index in range(bays + 1):
        for z in (-0.51, 0.51):
            post = box(about(index * BAY - length / 2, 0.1), (0, decks * pitch), about(z, 0.09))
            floor.solid.add(finishes.ENAMEL, post)
    for deck in range(decks):
        y = deck * pitch
        if deck:
            floor.solid.add(palette.STEEL, box(about(0, length), (y - 0.12, y), (-0.54, 0.54)))
        for slot in range(bays * 2):
            x = (slot // 2 + 0.5) * BAY - length / 2 + (slot % 2 - 0.5) * 1.03
            height = chance.choice((0.8, 1.1, 1.45)) if deck else 1.55
            if not deck or chance.random() < 0.8:
                _load(floor.at((x, y, 0)), (0.98, height, 0.96), chance.random())


def _load(floor: Site, size: Point, kind: float) -> None:
    floor.body(finishes.CARTON, size)
