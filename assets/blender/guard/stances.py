"""The still poses that the clips move about."""

from guard.carbine import MUZZLE
from guard.posing import Foot, Pose, plus
from modelling.shape import Point, pose

AIMED_MUZZLE: Point = (0.12, 1.46, -0.72)

RELAXED = Pose(
    shift=(0, -0.012, 0),
    hips=(0, 0, 0),
    chest=(0, 0, 0),
    head=(0, -2, 0),
    feet=(Foot(-0.14, -0.01, 11), Foot(0.14, 0.01, -11)),
    carbine=pose((0.1, 1.06, -0.225), 72, -27, 8),
    elbows=((-0.6, 0, 1), (1, 0, 0.7)),
)
WARY = Pose(
    shift=(0, -0.035, 0.045),
    hips=(-18, -8, 0),
    chest=(-16, -19, -3),
    head=(0, 4, -7),
    feet=(Foot(-0.17, -0.2, 4), Foot(0.2, 0.26, -36)),
    carbine=pose((0.15, 1.15, -0.31), 14, -33),
    elbows=((-1, -0.4, 0.3), (1, -0.1, 0.5)),
)
SEARCH = Pose(
    shift=(0, -0.085, 0.06),
    hips=(-20, -8, 0),
    chest=(-27, -17, 0),
    head=(0, -2, -3),
    feet=(Foot(-0.22, -0.15, 10), Foot(0.24, 0.2, -36)),
    carbine=pose((0.135, 1.225, -0.345), 3, -11),
    elbows=((-0.7, -1, 0), (1, -0.6, 0.3)),
)
AIM = Pose(
    shift=(0, -0.04, 0.035),
    hips=(-30, -3, 0),
    chest=(-33, -8, 0),
    head=(0, -5, -7),
    feet=(Foot(-0.17, -0.2, -4), Foot(0.2, 0.23, -48)),
    carbine=pose(plus(AIMED_MUZZLE, MUZZLE, -1)),
    elbows=((-0.5, -1, 0), (1, -0.75, 0.2)),
)
RUN = Pose(
    shift=(0, -0.07, 0),
    hips=(0, -9, 0),
    chest=(-4, -15, 0),
    head=(0, -3, 0),
    feet=RELAXED.feet,
    carbine=pose((0.12, 1.11, -0.32), 68, 24, -8),
    elbows=((-0.6, -1, 0.3), (0.8, -0.3, 1)),
)
CROUCH = Pose(
    shift=(0, -0.59, 0.14),
    hips=(-10, -14, 0),
    chest=(-8, -37, 0),
    head=(0, -4, 0),
    feet=(Foot(-0.2, -0.15, 14), Foot(0.15, 0.16, -10, -52)),
    carbine=pose((0.14, 0.64, -0.33), 52, 32, -8),
    elbows=((-1, -0.5, 0.2), (1, -0.3, 0.6)),
)
