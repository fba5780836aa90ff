"""Turns the figure and the skeleton into Blender objects."""

import bpy
import numpy as np

from guard.figure import Figure
from modelling import scene
from player.skeleton import BONES


def add_armature() -> bpy.types.Object:
    rig = bpy.data.objects.new("skeleton", bpy.data.armatures.new("skeleton"))
    bpy.context.scene.collection.objects.link(rig)
    bpy.context.view_layer.objects.active = rig
    bpy.ops.object.mode_set(mode="EDIT")
    for name, bone in BONES.items():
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
    groups = {bone: skin.vertex_groups.new(name=bone) for bone in BONES}
    for vertex, weights in enumerate(figure.weights()):
        for bone, weight in weights.items():
            if weight > 0:
                groups[bone].add([vertex], weight, "REPLACE")
    skin.parent = rig
    skin.modifiers.new("skeleton", "ARMATURE").object = rig
