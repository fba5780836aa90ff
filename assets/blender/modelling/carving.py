"""Bevels and cuts, which Blender computes."""

import math
from typing import Any

import bpy
import numpy as np

from modelling.primitives import Outline, about, box, prism
from modelling.shape import Shape, Span

WELD_DISTANCE = 1e-6


def _temporary_object(shape: Shape) -> bpy.types.Object:
    mesh = bpy.data.meshes.new("carving")
    mesh.from_pydata(shape.points.tolist(), [], shape.faces)
    holder = bpy.data.objects.new("carving", mesh)
    bpy.context.scene.collection.objects.link(holder)
    return holder


def _modified(shape: Shape, modifier_type: str, **settings: Any) -> Shape:
    holder = _temporary_object(shape)
    modifier = holder.modifiers.new("carving", modifier_type)
    for name, value in settings.items():
        setattr(modifier, name, value)
    holder.modifiers.new("weld", "WELD").merge_threshold = WELD_DISTANCE
    mesh = holder.evaluated_get(bpy.context.evaluated_depsgraph_get()).data
    points = np.array([vertex.co for vertex in mesh.vertices], dtype=np.float64)
    faces = [tuple(polygon.vertices) for polygon in mesh.polygons]
    bpy.data.meshes.remove(holder.data)
    return Shape(points, faces, shape.crease)


def bevelled(shape: Shape, width: float, segments: int = 1) -> Shape:
    """One segment makes a crisp chamfer; more make a smoothly shaded round."""
    result = _modified(shape, "BEVEL", width=width, segments=segments, angle_limit=math.radians(35))
    return result.smoothed(50) if segments > 1 else result


def block(x: Span, y: Span, z: Span, bevel: float, segments: int = 1) -> Shape:
    return bevelled(box(x, y, z), bevel, segments)


def slab(side_view: Outline, width: float, bevel: float, segments: int = 1) -> Shape:
    """An outline drawn as (z, y), made `width` thick along X."""
    return bevelled(prism(side_view, about(0, width)), bevel, segments).at(yaw=-90)


def without(shape: Shape, cutter: Shape) -> Shape:
    holder = _temporary_object(cutter)
    result = _modified(shape, "BOOLEAN", operation="DIFFERENCE", object=holder)
    bpy.data.meshes.remove(holder.data)
    return result
