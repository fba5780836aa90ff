"""WARDEN: an armoured sphere of light with one eye, which hangs in its gimbals over the hall."""

import math
import random

from construction.site import Site
from construction.stamping import stamp
from modelling import palette
from modelling.model import Model
from modelling.primitives import about, arc, box, circle, decal, hoop, lathe, pipe, rod, scute
from modelling.shape import pose
from reactor import finishes
from reactor.hall import CEILING

HEIGHT = 11.4
RADIUS = 3.3
# The eye looks down on whoever comes in from the lobby.
GAZE_PITCH = 24
# Of the armour: each band's angle from the eye, and how many plates go round it.
BANDS = ((44, 12), (64, 16), (84, 18), (104, 18), (124, 14), (144, 10), (164, 5))


def build(site: Site) -> None:
    centre = site.at((0, HEIGHT, 0))
    centre.solid.add(finishes.THOUGHT, lathe(arc(RADIUS - 0.2, (-85, 85), 10), 20))
    head = centre.decor.at(pitch=GAZE_PITCH)
    _armour(head)
    _eye(head)
    for radius, pitch, roll in ((4.7, 78, 14), (5.5, 100, -20), (6.4, 90, 0)):
        _gimbal(centre.decor.within(pose(roll=roll) @ pose(pitch=pitch)), radius)
    _stem(site.decor.lying())
    for eighth in range(8):
        stamp(_rigging, site.at(yaw=22.5 + 45 * eighth))


def _armour(head: Model) -> None:
    chance = random.Random(5)
    for angle, count in BANDS:
        near, far = (
            RADIUS * math.sin(math.radians(angle + side)) * math.tan(math.pi / count) - 0.1
            for side in (-10, 10)
        )
        outline = [(-far, -0.47), (far, -0.47), (near, 0.47), (-near, 0.47)]
        for index in range(count):
            lift = RADIUS + chance.choice((0, 0, 0, 0.15, 0.4))
            finish = chance.choice(
                (finishes.SOOT, finishes.SOOT, finishes.TRACES, finishes.GRAPHITE)
            )
            view = head.at(roll=360 * index / count).at(pitch=angle)
            view.add(finish, scute(outline, (lift - 0.05, lift + 0.16), 0.08))


def _eye(head: Model) -> None:
    head.add(finishes.GRAPHITE, hoop((1.6, 2.0), (2.5, 3.5), 24, 0.12))
    head.add(finishes.SOOT, decal(circle(1.65, 24), 3.2))
    head.add(palette.WHITE_GLOW, hoop((1.74, 1.82), (3.45, 3.52), 24))
    fibre = decal([(0.72, -0.04), (1.46, -0.1), (1.46, 0.1), (0.72, 0.04)], 3.26)
    head.add(finishes.THOUGHT, fibre.around_z(28))
    head.add(finishes.SOOT, hoop((0.5, 0.68), (3.2, 3.45), 24, 0.04))
    head.add(palette.WHITE_GLOW, lathe([(0.5, 3.25), (0.38, 3.45), (0.15, 3.56)], 24))


def _gimbal(plane: Model, radius: float) -> None:
    plane.add(finishes.SOOT, hoop((radius - 0.14, radius + 0.14), about(0, 0.3), 40))
    plane.add(finishes.THOUGHT, hoop((radius - 0.17, radius + 0.17), about(0, 0.06), 40))
    plane.add(
        finishes.GRAPHITE, box(about(radius, 0.46), about(0, 0.6), about(0, 0.44)).around_z(8)
    )


def _stem(axis: Model) -> None:
    """What it hangs by, and the root that it sends down to the well."""
    top = HEIGHT + RADIUS
    neck = [(1.5, top - 0.6), (1.0, top + 0.8), (1.0, CEILING - 2), (3.9, CEILING - 0.7)]
    axis.add(finishes.TRACES, lathe(neck, 8, (False, False)))
    axis.add(finishes.GRAPHITE, hoop((3.6, 4.3), (CEILING - 0.9, CEILING), 8))
    for y, radius in ((top + 0.9, 1.3), (top + 1.8, 1.3), (7.8, 1.2), (7.1, 0.85), (6.5, 0.55)):
        axis.add(finishes.GRAPHITE, rod(radius, about(y, 0.36), 16, 0.08))
        axis.add(palette.VIOLET_GLOW, rod(radius + 0.02, about(y, 0.08), 16))
    axis.add(finishes.SOOT, lathe([(0.15, 5.8), (1.2, 8.6)], 8))
    axis.add(palette.WHITE_GLOW, rod(0.06, (1, 5.8), 6))
    axis.add(palette.VIOLET_GLOW, rod(0.025, (1, 6.4), 4).at((0.2, 0, 0)).around_z(6))


def _rigging(middle: Site) -> None:
    middle.decor.add(finishes.GRAPHITE, pipe([(0, HEIGHT, 6.4), (0, 18.4, 6.4)], 0.04, 4))
    sag = [(0, 13.6, 2.2), (0, 13.2, 4.6), (0, 13.6, 7.4), (0, 14.6, 10), (0, 15.8, 11.8)]
    middle.decor.add(finishes.SOOT, pipe(sag, 0.12, 6))
