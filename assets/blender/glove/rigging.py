"""Turns gestures into clips. At rest the glove is open, and no bone is rotated."""

import bpy
import numpy as np
from mathutils import Matrix

from glove.gestures import OPEN, Gesture
from glove.skeleton import PARENTS, frames_in
from guard.rigging import finish_clip, start_clip
from guard.skeleton import Bone
from modelling.shape import Array

METRES = 0.001
REST = frames_in(OPEN)
BONES = {name: Bone(parent, tuple(REST[name][:3, 3] * METRES)) for name, parent in PARENTS.items()}


def _turn(frames: dict[str, Array], bone: str | None) -> Array:
    return frames[bone][:3, :3] @ REST[bone][:3, :3].T if bone else np.eye(3)


def add_clip(name: str, gesture: Gesture, rig: bpy.types.Object) -> None:
    """Holds the gesture for one frame, with a key at each end."""
    start_clip(name, rig)
    frames = frames_in(gesture)
    for frame in (0, 1):
        for bone, parent in PARENTS.items():
            turn = _turn(frames, parent).T @ _turn(frames, bone)
            posed = rig.pose.bones[bone]
            posed.rotation_quaternion = Matrix(turn.tolist()).to_quaternion()
            posed.keyframe_insert("rotation_quaternion", frame=frame)
    finish_clip(rig)
