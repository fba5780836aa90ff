"""Containers, crates, drums and racks."""

import itertools
import random

from construction import finishes
from construction.site import Site, standing_box
from furnishing import fixtures, furniture
from modelling import palette
from modelling.lettering import lettering
from modelling.materials import Finish
from modelling.model import Model
from modelling.primitives import about, box, circle, decal, lathe, plate, rectangle, rod, stroke
from modelling.shape import Point

CONTAINER = (6.06, 2.6, 2.44)
LOW_CRATE = 1.3
PALLET = 0.14
BAY = 2.2
DECK_PITCH = 1.75


def container(floor: Site, finish: Finish, code: str, length: float = CONTAINER[0]) -> None:
    """Runs along X, with its doors at the +X end. With no `code`, its sides are left for signs."""
    _, height, width = CONTAINER
    floor.body(finish, (length, height, width))
    frame = palette.ENAMEL.tinted(*(channel * 0.6 for channel in finish.tint))
    for x, z in itertools.product(about(0, length - 0.14), about(0, width - 0.14)):
        floor.decor.add(frame, box(about(x, 0.19), (0.15, height - 0.15), about(z, 0.19)))
        for y in ((-0.004, 0.17), (height - 0.17, height + 0.004)):
            floor.decor.add(palette.STEEL, box(about(x, 0.22), y, about(z, 0.22)))
    faces = list(furniture.upright_faces(floor.decor, (length, height, width)))
    for face, across in faces:
        for y in ((0, 0.18), (height - 0.14, height)):
            face.add(frame, plate(rectangle(about(0, across), y), 0.02, 0.004))
    _container_doors(faces[1][0], frame)
    for side, _ in faces[::2]:
        for x in (-1, 1):
            side.add(palette.RECESS, decal(rectangle(about(x, 0.36), (0.04, 0.14)), 0.025))
        if code:
            _livery(side, code)


def _container_doors(end: Model, finish: Finish) -> None:
    end.add(finish, plate(rectangle((0.015, 1.04), (0.2, 2.44)), 0.018).with_mirror_image())
    for x in (-0.75, -0.22, 0.22, 0.75):
        end.add(palette.BRIGHT_METAL, rod(0.018, (0.1, 2.52), 6).upright((x, 0, 0.03)))
        end.add(palette.BRIGHT_METAL, plate(rectangle((x, x + 0.2), about(1.1, 0.04)), 0.045, 0))
    for y in (0.5, 1.3, 2.1):
        hinge = plate(rectangle((0.86, 1.08), about(y, 0.09)), 0.036, 0.004)
        end.add(palette.STEEL, hinge.with_mirror_image())
    end.add(palette.WHITE_PAINT, decal(rectangle((0.32, 0.66), (1.6, 1.9)), 0.023))


def _livery(side: Model, code: str) -> None:
    side.add(palette.NAVY_PAINT, decal(rectangle((-2.6, 1.9), (1.25, 2.15), 0.12), 0.006))
    side.add(palette.WHITE_PAINT, lettering(code, 0.42, 0.012).at((0.15, 1.7, 0)))
    badge = side.at((-2.05, 1.7, 0))
    badge.add(palette.WHITE_PAINT, stroke(circle(0.34, 6), 0.05, 0.012, closed=True))
    badge.add(palette.WHITE_PAINT, fixtures.chevron(0.34, 0.11, 0.012).at((0, -0.02, 0)))
    side.add(palette.HAZARD, decal(rectangle((2.2, 2.75), (0.3, 0.5)), 0.006))


def crate(floor: Site, size: Point, finish: Finish = palette.DADO) -> None:
    (floor.ground if size[1] <= LOW_CRATE else floor.solid).add(finish, standing_box(size))
    # The lid stands proud of its box; lowered, it lets things lie on top without sinking in.
    furniture.crate_trim(floor.decor, (size[0], size[1] - 0.01, size[2]))


def cartons(floor: Site, size: Point, finish: Finish = finishes.CARTON) -> None:
    """Boxes strapped to a pallet."""
    floor.body(finish, size)
    height = size[1]
    seam = palette.PAINT.tinted(*(channel * 0.35 for channel in finish.tint))
    layers = round(height / 0.45)
    for face, width in furniture.upright_faces(floor.decor, size):
        face.add(finishes.TIMBER, decal(rectangle(about(0, width + 0.02), (0, PALLET)), 0.01))
        gap = decal(rectangle((0.06, width / 2 - 0.1), (0.02, PALLET - 0.03)), 0.015)
        face.add(palette.RECESS, gap.with_mirror_image())
        face.add(seam, stroke([(0, PALLET), (0, height)], 0.014, 0.004))
        for layer in range(layers):
            y = PALLET + (height - PALLET) * layer / layers
            face.add(seam, stroke([(-width / 2, y), (width / 2, y)], 0.014, 0.004))
            label = rectangle(about(0.12 - 0.24 * (layer % 2), 0.15), (y + 0.1, y + 0.2))
            face.add(palette.WHITE_PAINT, decal(label, 0.004))
        strap = stroke([(width * 0.3, PALLET), (width * 0.3, height)], 0.035, 0.008)
        face.add(palette.NAVY_PAINT, strap.with_mirror_image())


def drum(floor: Site, finish: Finish = finishes.ENAMEL) -> None:
    floor.solid.lying().add(finish, rod(0.29, (0, 0.9), 8))
    shell = floor.decor.lying()
    shell.add(finish, lathe([(0.302, 0), (0.302, 0.902)], 12, (False, True)))
    shell.add(palette.WHITE_PAINT, lathe([(0.306, 0.36), (0.306, 0.54)], 12, (False, False)))
    for y in (0.02, 0.3, 0.6, 0.885):
        rib = [(0.3, y - 0.025), (0.322, y), (0.3, y + 0.025)]
        shell.add(palette.STEEL, lathe(rib, 12, (False, False)))


def rack(floor: Site, bays: int, decks: int, seed: int) -> None:
    """Runs along X, 1.1 deep. The bottom is always full, so that it hides whoever is behind."""
    chance = random.Random(seed)
    length = bays * BAY
    for index in range(bays + 1):
        _rack_frame(floor.at((index * BAY - length / 2, 0, 0)), decks)
    for deck in range(decks):
        y = deck * DECK_PITCH
        if deck:
            floor.solid.add(palette.STEEL, box(about(0, length), (y - 0.12, y), (-0.54, 0.54)))
        for slot in range(bays * 2):
            x = (slot // 2 + 0.5) * BAY - length / 2 + (slot % 2 - 0.5) * 1.03
            height = chance.choice((0.8, 1.1, 1.45)) if deck else 1.55
            if not deck or chance.random() < 0.8:
                _load(floor.at((x, y, 0)), (0.98, height, 0.96), chance.random())
    for yaw, bay in itertools.product((0, 180), range(bays)):
        tag = floor.decor.at(yaw=yaw).at(((bay + 0.5) * BAY - length / 2, DECK_PITCH - 0.06, 0.54))
        tag.add(palette.WHITE_PAINT, decal(rectangle(about(0, 0.24), about(0, 0.1)), 0.004))
        tag.add(palette.RECESS, lettering(f"{'ABCDEF'[seed - 1]}{bay + 1}", 0.065, 0.008))


def _rack_frame(floor: Site, decks: int) -> None:
    for z in (-0.51, 0.51):
        post = box(about(0, 0.1), (0, decks * DECK_PITCH), about(z, 0.09))
        floor.solid.add(finishes.ENAMEL, post)
        floor.decor.add(palette.HAZARD, box(about(0, 0.13), (0, 0.45), about(z, 0.12)))
    zigzag = [(0.48 * (-1) ** turn, 0.1 + turn * 0.82) for turn in range(decks * 2 + 1)]
    for yaw in (90, -90):
        floor.decor.at(yaw=yaw).add(palette.BRIGHT_METAL, stroke(zigzag, 0.04, 0.03))


def _load(floor: Site, size: Point, kind: float) -> None:
    if kind < 0.65:
        cartons(floor, size, finishes.CARTON if kind < 0.42 else finishes.SHRINK_WRAP)
        return
    floor.body(finishes.FREIGHT[int(kind * 100) % 4], size)
    for face, width in furniture.upright_faces(floor.decor, size):
        edge = rectangle(about(0, width - 0.07), (0.04, size[1] - 0.04))
        face.add(palette.DARK_METAL, stroke(edge, 0.09, 0.008, closed=True))
        face.add(palette.WHITE_PAINT, decal(rectangle((0, 0.3), about(size[1] * 0.6, 0.16)), 0.006))
