"""The poses, each fitted to what it holds."""

from dataclasses import dataclass, replace

from modelling.shape import Point

# In degrees: how far a finger fans out towards the thumb, and then the heading of each of its
# bones, from straight ahead round towards the palm.
Curl = tuple[float, float, float, float]


@dataclass(frozen=True)
class Gesture:
    # From the index finger to the little one.
    curls: tuple[Curl, Curl, Curl, Curl]
    # The place that each of the thumb's bones points at.
    thumb: tuple[Point, Point, Point]


OPEN = Gesture(
    ((23, 6, 20, 31), (19, 10, 28, 41), (15, 14, 35, 49), (10, 17, 40, 55)),
    ((1, 42, 39), (-9, 58, 12), (-13, 64, -11)),
)
# Round the knife's handle.
FIST = Gesture(
    ((0, 50, 132, 182), (0, 53, 136, 186), (0, 46, 127, 178), (0, 34, 108, 155)),
    ((-11, 29, 39), (-32, 28, 13), (-39, 17, -7)),
)
POINT = Gesture(
    ((19, 0, 2, 4), (4, 72, 168, 222), (4, 72, 166, 220), (4, 68, 160, 214)),
    ((-9, 24, 34), (-27, 20, 7), (-24, 14, -16)),
)
# Round the pistol grip that all the guns share.
GUN = Gesture(
    ((2, -2, 58, 96), (-3, 43, 123, 175), (0, 40, 118, 166), (0, 25, 98, 136)),
    ((-10, 28, 37), (-23, 28, 7), (-24, 24, -17)),
)
GUN_PULLED = replace(GUN, curls=((-1, -1, 70, 116), *GUN.curls[1:]))
# On a loader that is centred at (-20, 10, -55).
PINCH = Gesture(
    ((18, 3, 40, 65), (13, 0, 36, 60), (10, 17, 63, 93), (6, 36, 94, 132)),
    ((2, 40, 36), (-13, 45, 7), (-27, 39, -11)),
)
# On the side of the bomb, or on a ball 100 across that is centred at (-34, -6, -20).
CUP = Gesture(
    ((27, 8, 54, 82), (17, 8, 52, 80), (9, 10, 36, 54), (-12, 6, 42, 65)),
    ((-10, 30, 38), (-41, 26, 28), (-65, 24, 26)),
)

GESTURES = {
    "open": OPEN,
    "fist": FIST,
    "gun": GUN,
    "gun_pulled": GUN_PULLED,
    "point": POINT,
    "pinch": PINCH,
    "cup": CUP,
}
