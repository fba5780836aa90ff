"""The bones, and how the suit follows them. The game poses each from its joints' positions."""

from collections.abc import Iterator

import numpy as np

from guard.figure import Figure, Skin, Weights, mixed
from guard.skeleton import Bone
from modelling.shape import Array, Point, Span, unit

SIDES = {"left": -1, "right": 1}

SHOULDER: Point = (0.19, 1.42, 0.07)
ELBOW: Point = (0.27, 1.14, 0.11)
WRIST: Point = (0.33, 0.91, 0.02)
HIP: Point = (0.09, 0.86, 0.06)
KNEE: Point = (0.10, 0.47, 0.02)
ANKLE: Point = (0.10, 0.075, 0.07)


def _limb(parent: str, side: str, **joints: Point) -> dict[str, Bone]:
    bones = {}
    for name, (x, y, z) in joints.items():
        bones[f"{name}_{side}"] = Bone(parent, (x * SIDES[side], y, z))
        parent = f"{name}_{side}"
    return bones


# Parents come before their children.
BONES = {
    "pelvis": Bone(None, (0, 0.92, 0.06)),
    "spine": Bone("pelvis", (0, 1.10, 0.06)),
    "chest": Bone("spine", (0, 1.28, 0.06)),
    "neck": Bone("chest", (0, 1.48, 0.07)),
    **_limb("chest", "left", upper_arm=SHOULDER, forearm=ELBOW, hand=WRIST),
    **_limb("chest", "right", upper_arm=SHOULDER, forearm=ELBOW, hand=WRIST),
    **_limb("pelvis", "left", thigh=HIP, shin=KNEE, foot=ANKLE),
    **_limb("pelvis", "right", thigh=HIP, shin=KNEE, foot=ANKLE),
}


def sides(figure: Figure) -> Iterator[tuple[str, Figure]]:
    """Views in which whatever is drawn on the right lands on the named side."""
    for side, sign in SIDES.items():
        yield side, Figure(figure.pieces, np.diag([sign, 1, 1, 1.0]))


def blended(root: str, *joints: tuple[str, Span]) -> Skin:
    """Hands over to each bone in turn, across a span of distances past its joint."""

    def weights(point: Array) -> Weights:
        result: Weights = {root: 1}
        for bone, span in joints:
            past = float((point - BONES[bone].head) @ _heading(bone))
            share = float(np.interp(past, span, (0, 1)))
            result = mixed(result, {bone: 1}, share * share * (3 - 2 * share))
        return result

    return weights


def _heading(bone: str) -> Array:
    """Towards the bone's first child; a foot has none, and carries on down."""
    children = [child.head for child in BONES.values() if child.parent == bone]
    return unit(np.subtract(children[0], BONES[bone].head) if children else (0, -1, 0))
