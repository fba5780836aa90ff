"""The carbine, with the middle of its grip at the origin. Side views are (z, y) in millimetres."""

import numpy as np

from guard.figure import BLACK, DARK, GLOW, GREY, WHITE, Figure
from guard.skeleton import FIST
from modelling.primitives import Outline, about, decal, lathe, plate, prism, rectangle, stroke
from modelling.shape import Point, Shape, joined, on_both_sides

# In metres, for posing.
MUZZLE: Point = (0, 0.1, -0.41)
FOREGRIP: Point = (0, 0.005, -0.215)


def _slab(side_view: Outline, width: float, bevel: float) -> Shape:
    flat = width / 2 - bevel
    cheeks = on_both_sides(plate(side_view, width / 2, bevel, base=flat))
    return joined([cheeks, prism(side_view, (-flat, flat), capped=False).at(yaw=-90)])


def build(figure: Figure) -> None:
    gun = figure.on("weapon").within(FIST @ np.diag([0.001, 0.001, 0.001, 1]))
    receiver = [(-320, 70), (-320, 120), (60, 128), (90, 112), (90, 76), (40, 52), (-260, 52)]
    gun.add(DARK, _slab(receiver, 46, 6))
    shroud = [(-352, 104), (-338, 136), (-90, 140), (-60, 128), (-110, 76), (-322, 76)]
    gun.add(WHITE, _slab(shroud, 60, 9))
    stock = [(84, 84), (84, 120), (226, 122), (232, 112), (232, 34), (212, 34), (180, 80)]
    gun.add(GREY, _slab(stock, 36, 6))
    gun.add(BLACK, _slab([(-26, 56), (-10, -56), (28, -52), (16, 56)], 30, 6))
    gun.add(BLACK, _slab([(-236, 56), (-228, -52), (-198, -52), (-196, 56)], 30, 6))
    gun.add(GREY, _slab([(-140, 56), (-146, -14), (-96, -22), (-80, 56)], 36, 6))
    gun.add(DARK, _slab([(-70, 126), (-62, 164), (-6, 164), (24, 126)], 28, 5))
    barrel = [(11, -404), (13, -410), (20, -406), (22, -372), (15, -368), (15, -320)]
    gun.add(DARK, lathe(barrel, 8, (False, False)).at((0, 100, 0)))
    gun.add(GLOW, decal(rectangle(about(0, 22), about(100, 22), 6), 404.5).at(yaw=180))
    gun.add(BLACK, on_both_sides(decal([(-318, 96), (-318, 122), (-104, 122), (-126, 96)], 30.6)))
    gun.add(
        GLOW,
        on_both_sides(plate([(-312, 101), (-312, 117), (-116, 117), (-130, 101)], 34, base=30.6)),
    )
    gun.add(GREY, on_both_sides(plate(rectangle((-50, 60), (76, 114), 8), 27, base=23)))
    for z in (-24, -4, 16):
        gun.add(BLACK, on_both_sides(stroke([(z, 84), (z + 10, 106)], 7, 27.8)))
