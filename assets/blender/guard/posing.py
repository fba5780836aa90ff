"""Poses, and the inverse kinematics that turn them into bone rotations.

Angles are (yaw, pitch, roll) in degrees, in the model's axes. A positive yaw turns left, a
positive pitch leans back and a positive roll leans left.
"""

import math
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from guard.carbine import FOREGRIP
from guard.legs import HEEL, TOE
from guard.skeleton import BONES, FIST, SIDES, head_of
from modelling.shape import ORIGIN, Array, Point, pose, pose_along, unit

Angles = tuple[float, float, float]
# For each bone, the matrix that takes its rest shape to its posed shape.
Placement = dict[str, Array]

MIRROR = np.diag([-1, 1, 1, 1.0])
FISTS = {"L": MIRROR @ FIST @ MIRROR, "R": FIST}
# With no twist bones, the forearm takes this much of the hand's roll.
FOREARM_TWIST = 0.5


@dataclass(frozen=True)
class Foot:
    """Where it would stand if flat. A pitch rocks it on its heel or toe, which stays put."""

    x: float
    z: float
    yaw: float = 0
    pitch: float = 0
    lift: float = 0


@dataclass(frozen=True)
class Pose:
    shift: Point
    hips: Angles
    chest: Angles
    head: Angles
    feet: tuple[Foot, Foot]
    carbine: Array
    # The way that each elbow points.
    elbows: tuple[Point, Point]
    # Where the left fist goes when it lets go, and how far along it is.
    reach: tuple[Array, float] | None = None


def _moved(matrix: Array, point: Array) -> Array:
    return np.asarray(matrix[:3, :3] @ point + matrix[:3, 3], dtype=np.float64)


def _turned(bone: str, rotation: Array, position: Array) -> Array:
    matrix = np.eye(4)
    matrix[:3, :3] = rotation[:3, :3]
    matrix[:3, 3] = position - rotation[:3, :3] @ head_of(bone)
    return matrix


def plus(first: Point, second: Point, times: float = 1) -> Point:
    x, y, z = (a + b * times for a, b in zip(first, second, strict=True))
    return (x, y, z)


def _between(first: Angles, second: Angles) -> Angles:
    return plus(first, plus(second, first, -1), 0.5)


def _trunk(body: Pose) -> Placement:
    placed = {"pelvis": _turned("pelvis", pose(ORIGIN, *body.hips), head_of("pelvis") + body.shift)}
    parent = "pelvis"
    for bone, angles in (
        ("spine", _between(body.hips, body.chest)),
        ("chest", body.chest),
        ("neck", _between(body.chest, body.head)),
        ("head", body.head),
    ):
        placed[bone] = _turned(bone, pose(ORIGIN, *angles), _moved(placed[parent], head_of(bone)))
        parent = bone
    return placed


def swayed(
    body: Pose,
    shift: Point = ORIGIN,
    hips: Angles = ORIGIN,
    chest: Angles = ORIGIN,
    head: Angles = ORIGIN,
    carbine: Angles = ORIGIN,
) -> Pose:
    """Adds to a pose. The chest carries the carbine along."""
    moved = replace(
        body,
        shift=plus(body.shift, shift),
        hips=plus(body.hips, hips),
        chest=plus(body.chest, chest),
        head=plus(body.head, head),
    )
    carry = _trunk(moved)["chest"] @ np.linalg.inv(_trunk(body)["chest"])
    return replace(moved, carbine=carry @ body.carbine @ pose(ORIGIN, *carbine))


def _middle_joint(root: Array, end: Array, bones: tuple[str, str, str], pole: ArrayLike) -> Array:
    first, second = (math.dist(head_of(bones[i]), head_of(bones[i + 1])) for i in (0, 1))
    span = min(math.dist(root, end), first + second - 1e-4)
    along = (first**2 - second**2 + span**2) / (2 * span)
    frame = pose_along(root, end - root, pole)
    return _moved(frame, np.array([0, math.sqrt(first**2 - along**2), along]))


def _limb(
    placed: Placement, bones: tuple[str, str, str], tip: Array, pole: ArrayLike, bend: Point
) -> None:
    """Bends two bones so that the third meets `tip`. At rest the joint points along `bend`."""
    root = _moved(placed[str(BONES[bones[0]].parent)], head_of(bones[0]))
    end = _moved(tip, head_of(bones[2]))
    joints = (root, _middle_joint(root, end, bones, pole), end)
    hinge = np.cross(unit(pole), end - root)
    for index, bone in enumerate(bones[:2]):
        rest = head_of(bones[index + 1]) - head_of(bone)
        before = pose_along(ORIGIN, rest, np.cross(bend, rest))
        after = pose_along(ORIGIN, joints[index + 1] - joints[index], hinge)
        placed[bone] = _turned(bone, after @ before.T, joints[index])
    placed[bones[2]] = tip


def _leg(placed: Placement, side: str, foot: Foot) -> None:
    pivot = HEEL if foot.pitch > 0 else TOE
    sole = pose((foot.x, foot.lift, foot.z), foot.yaw) @ pose((0, 0, pivot), pitch=foot.pitch)
    tip = sole @ pose((-head_of(f"foot.{side}")[0], 0, -pivot))
    knee = _moved(pose(yaw=foot.yaw), np.array([0, 0.3, -1]))
    _limb(placed, (f"thigh.{side}", f"shin.{side}", f"foot.{side}"), tip, knee, (0, 0, -1))


def _arm(placed: Placement, side: str, fist: Array, elbow: Point) -> None:
    upper, fore, hand = f"upper_arm.{side}", f"forearm.{side}", f"hand.{side}"
    _limb(placed, (upper, fore, hand), fist @ np.linalg.inv(FISTS[side]), elbow, (0, 0, 1))
    axis = pose_along(head_of(fore), head_of(hand) - head_of(fore), (0, 0, 1))
    wrist = np.linalg.inv(placed[fore] @ axis) @ placed[hand] @ axis
    twist = math.degrees(math.atan2(wrist[1, 0] - wrist[0, 1], wrist[0, 0] + wrist[1, 1]))
    placed[fore] = placed[fore] @ axis @ pose(roll=twist * FOREARM_TWIST) @ np.linalg.inv(axis)


def _left_fist(placed: Placement, body: Pose) -> Array:
    """It swivels round the foregrip to line up with the forearm, which keeps the wrist straight."""
    fist = grip = body.carbine @ pose(FOREGRIP)
    for _ in range(4):
        _arm(placed, "L", fist, body.elbows[0])
        x, _y, z = _moved(np.linalg.inv(grip) @ placed["forearm.L"], head_of("forearm.L"))
        fist = grip @ pose(yaw=math.degrees(math.atan2(x, z)))
    if body.reach:
        target, share = body.reach
        fist = fist + (target - fist) * share
        fist = pose_along(fist[:3, 3], fist[:3, 2], fist[:3, 1])
    return fist


def solve(body: Pose) -> Placement:
    placed = _trunk(body)
    for side, foot in zip(SIDES, body.feet, strict=True):
        _leg(placed, side, foot)
    _arm(placed, "R", body.carbine, body.elbows[1])
    _arm(placed, "L", _left_fist(placed, body), body.elbows[0])
    placed["weapon"] = placed["hand.R"]
    return placed


def overreach(placed: Placement) -> tuple[float, str]:
    """The widest gap between a bone and its parent, where a limb is too short for its target."""
    return max(
        (math.dist(*(_moved(placed[each], head_of(name)) for each in (name, bone.parent))), name)
        for name, bone in BONES.items()
        if bone.parent
    )
