"""The bones. None is rotated at rest, so every bone's axes are the model's."""

from dataclasses import dataclass

import numpy as np

from modelling.shape import Array, Point, pose

SIDES = {"L": -1, "R": 1}


@dataclass(frozen=True)
class Bone:
    parent: str | None
    head: Point


def _limbs(side: str) -> dict[str, Bone]:
    x = SIDES[side]
    return {
        f"upper_arm.{side}": Bone("chest", (0.21 * x, 1.46, 0)),
        f"forearm.{side}": Bone(f"upper_arm.{side}", (0.27 * x, 1.17, 0)),
        f"hand.{side}": Bone(f"forearm.{side}", (0.31 * x, 0.91, 0)),
        f"thigh.{side}": Bone("pelvis", (0.10 * x, 0.94, 0)),
        f"shin.{side}": Bone(f"thigh.{side}", (0.11 * x, 0.52, 0)),
        f"foot.{side}": Bone(f"shin.{side}", (0.12 * x, 0.09, 0)),
    }


# The middle of the right fist at rest. Its -Z runs along the barrel, and its +Y up the grip.
GRIP: Point = (0.312, 0.825, -0.008)
FIST = pose(GRIP, pitch=-97)

# Parents come before their children.
BONES = {
    "pelvis": Bone(None, (0, 0.98, 0)),
    "spine": Bone("pelvis", (0, 1.10, 0)),
    "chest": Bone("spine", (0, 1.28, 0)),
    "neck": Bone("chest", (0, 1.52, 0)),
    "head": Bone("neck", (0, 1.60, 0)),
    **_limbs("L"),
    **_limbs("R"),
    "weapon": Bone("hand.R", GRIP),
}


def head_of(bone: str) -> Array:
    return np.array(BONES[bone].head, dtype=np.float64)
