"""Flights of stairs, railings and ladders."""

import math

import numpy as np

from construction.site import Site
from modelling import palette
from modelling.primitives import about, box, decal, pipe, plate, prism, rectangle, stroke

RISER = 0.2
RAIL_HEIGHT = 1.05


def flight(foot: Site, steps: int, tread: float, width: float) -> None:
    """Rises along +X from the origin, which is the middle of the first riser's foot."""
    profile = [
        (step * tread + run, (step + 1) * RISER) for step in range(steps) for run in (0, tread)
    ]
    profile += [(steps * tread, steps * RISER - 0.3), (tread * 1.5, 0), (0, 0)]
    foot.ground.add(palette.STEEL_FLOOR, prism(profile, about(0, width)))
    for step in range(steps):
        nosing = foot.decor.lying((step * tread, (step + 1) * RISER, 0))
        nosing.add(palette.WHITE_PAINT, decal(rectangle((0, 0.05), about(0, width)), 0.005))


def railing(foot: Site, length: float, rise: float = 0) -> None:
    """Runs along +X. Only the top rail and posts are solid, so guards see through it."""

    def bar(top: float, depth: float) -> list[tuple[float, float]]:
        return [(0, top - depth), (length, top - depth + rise), (length, top + rise), (0, top)]

    foot.solid.add(palette.BRIGHT_METAL, prism(bar(RAIL_HEIGHT, 0.05), about(0, 0.06)))
    foot.decor.add(palette.STEEL, prism(bar(0.55, 0.03), about(0, 0.03)))
    # It overhangs at each end, so that it shares no plane with the floor's edge.
    stringer = prism(bar(0.1, 0.45), about(0, 0.11)).scaled(1 + 0.01 / length, 1, 1)
    foot.decor.add(palette.DARK_METAL, stringer.at((-0.005, 0, 0)))
    for x in np.linspace(0.03, length - 0.03, math.ceil(length / 1.5) + 1):
        y = rise * x / length
        post = box(about(x, 0.05), (y - 0.2, y + RAIL_HEIGHT - 0.03), about(0, 0.05))
        foot.solid.add(palette.STEEL, post)


def ladder(wall: Site, height: float, depth: float = 0.06) -> None:
    """An amber strip a metre wide, which stands `depth` out from the wall."""
    wall.climb.add(palette.HOLD, box((-0.5, 0.5), (0, height), (0, depth)))
    face = wall.decor.at((0, 0, depth))
    border = rectangle((-0.46, 0.46), (0.04, height - 0.04))
    face.add(palette.AMBER_GLOW, stroke(border, 0.02, 0.005, closed=True))
    for y in np.arange(0.3, height - 0.1, 0.32):
        shade = decal(rectangle((-0.38, 0.38), about(y - 0.015, 0.13), 0.03), 0.005)
        face.add(palette.PAINT.tinted(0.16, 0.07, 0.01), shade)
        face.add(palette.AMBER_GLOW, pipe([(-0.34, y, 0.022), (0.34, y, 0.022)], 0.016, 6))
        cleat = plate(rectangle(about(0.34, 0.07), about(y, 0.08)), 0.04, 0.008)
        face.add(palette.DARK_METAL, cleat.with_mirror_image())
