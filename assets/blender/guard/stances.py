"""The still poses that the clips move about."""

from guard.carbine import MUZZLE
from guard.posing import Foot, Pose, plus
from modelling.shape import Point, pose

AIMED_MUZZLE: Point = (0.12, 1.46, -0.72)

RELAXED = Pose(
    shift=(0, -0.007, 0),
    hips=(0, 0, 0),
    chest=(0, 0, 0),
    head=(0, -2, 0),
    feet=(Foot(-0.14, -0.01, 11), Foot(0.14, 0.01, -11)),
    carbine=pose((0.09, 1.065, -0.24), 76, -27, 8),
    elbows=((-1, 0, 0.5), (1, 0, 0.7)),
)
WARY = Pose(
    shift=(-0.04, -0.035, 0.066),
    hips=(-14, -12, 0),
    chest=(-10, -26, -3),
    head=(0, 3, -9),
    feet=(Foot(-0.21, -0.13, 8), Foot(0.17, 0.28, -34)),
    carbine=pose((0.115, 1.12, -0.335), 22, -32),
    elbows=((-1, -0.2, 0.2), (1, 0.1, 0.3)),
)
SEARCH = Pose(
    shift=(-0.035, -0.085, 0.06),
    hips=(-18, -9, 0),
    chest=(-22, -20, 0),
    head=(0, -3, -3),
    feet=(Foot(-0.26, -0.15, 14), Foot(0.22, 0.2, -36)),
    carbine=pose((0.125, 1.23, -0.37), 3, -11),
    elbows=((-0.8, -1, 0), (1, -0.45, 0)),
)
AIM = Pose(
    shift=(-0.025, -0.035, 0.025),
    hips=(-28, -3, 0),
    chest=(-27, -8, 0),
    head=(0, -5, -8),
    feet=(Foot(-0.2, -0.2, -2), Foot(0.19, 0.22, -46)),
    carbine=pose(plus(AIMED_MUZZLE, MUZZLE, -1)),
    elbows=((-0.5, -1, 0), (1, -0.55, 0)),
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
    shift=(-0.02, -0.6, 0.135),
    hips=(-10, -14, 0),
    chest=(-8, -37, 0),
    head=(0, -4, 0),
    feet=(Foot(-0.2, -0.15, 14), Foot(0.15, 0.2, -10, -42)),
    carbine=pose((0.17, 0.66, -0.35), 44, 14, -4),
    elbows=((-1, -0.5, 0.2), (1, -0.3, 0.6)),
)
