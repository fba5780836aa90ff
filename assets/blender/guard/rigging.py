"""Turns the figure, the skeleton and the clips into Blender objects, and exports them."""

from collections.abc import Mapping
from pathlib import Path

import bpy
import numpy as np
from mathutils import Matrix, Quaternion

from guard.clips import FRAME_RATE, Clip
from guard.figure import Figure
from guard.posing import overreach, solve
from guard.skeleton import BONES, Bone
from modelling import scene
from modelling.materials import TINT_ATTRIBUTE

MOST_OVERREACH = 0.002


def add_armature(bones: Mapping[str, Bone]) -> bpy.types.Object:
    rig = bpy.data.objects.new("skeleton", bpy.data.armatures.new("skeleton"))
    bpy.context.scene.collection.objects.link(rig)
    bpy.context.view_layer.objects.active = rig
    bpy.ops.object.mode_set(mode="EDIT")
    for name, bone in bones.items():
        made = rig.data.edit_bones.new(name)
        # A bone that points straight up in Blender has glTF's axes as its own.
        head = scene.GLTF_TO_BLENDER[:3, :3] @ bone.head
        made.head, made.tail = head, np.add(head, (0, 0, 0.08))
        if bone.parent:
            made.parent = rig.data.edit_bones[bone.parent]
    bpy.ops.object.mode_set(mode="OBJECT")
    return rig


def add_skin(name: str, figure: Figure, rig: bpy.types.Object) -> None:
    scene.add_mesh(name, figure.whole())
    skin = bpy.data.objects[name]
    groups = {bone.name: skin.vertex_groups.new(name=bone.name) for bone in rig.data.bones}
    for vertex, weights in enumerate(figure.weights()):
        for bone, weight in weights.items():
            if weight > 0:
                groups[bone].add([vertex], weight, "REPLACE")
    # The skin has no parent, because glTF ignores the transforms above a skinned mesh.
    skin.modifiers.new("skeleton", "ARMATURE").object = rig


def start_clip(name: str, rig: bpy.types.Object) -> None:
    animation = rig.animation_data_create()
    animation.action = bpy.data.actions.new(name)
    animation.action.use_fake_user = True


def finish_clip(rig: bpy.types.Object) -> None:
    for curve in rig.animation_data.action.layers[0].strips[0].channelbags[0].fcurves:
        for key in curve.keyframe_points:
            key.interpolation = "LINEAR"
    rig.animation_data.action = None


def add_clip(name: str, clip: Clip, rig: bpy.types.Object) -> None:
    start_clip(name, rig)
    previous = dict.fromkeys(BONES, Quaternion())
    for frame in range(clip.frames + 1):
        body = clip.pose_at(frame / clip.frames)
        placed = solve(body)
        gap, joint = overreach(placed)
        if gap > MOST_OVERREACH:
            raise ValueError(f"{name}, frame {frame}: {joint} is {gap:.3f} m out of reach")
        for bone_name, bone in BONES.items():
            parent = placed[bone.parent] if bone.parent else np.eye(4)
            rotation = Matrix(
                (parent[:3, :3].T @ placed[bone_name][:3, :3]).tolist()
            ).to_quaternion()
            rotation.make_compatible(previous[bone_name])
            posed = rig.pose.bones[bone_name]
            posed.rotation_quaternion = previous[bone_name] = rotation
            posed.keyframe_insert("rotation_quaternion", frame=frame)
        pelvis = rig.pose.bones["pelvis"]
        pelvis.location = body.shift
        pelvis.keyframe_insert("location", frame=frame)
    finish_clip(rig)


def export(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    bpy.context.scene.render.fps = FRAME_RATE
    bpy.ops.export_scene.gltf(
        filepath=str(path),
        export_format="GLB",
        export_apply=True,
        export_yup=True,
        export_vertex_color="NAME",
        export_vertex_color_name=TINT_ATTRIBUTE,
        export_all_vertex_colors=False,
        export_animation_mode="ACTIONS",
        # Every frame has its key already, and sampling would add scales and translations.
        export_force_sampling=False,
    )
