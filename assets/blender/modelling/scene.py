"""Turns models, entities and lamps into Blender objects, and exports them."""

import math
from pathlib import Path

import bpy
import numpy as np

from modelling.materials import TINT_ATTRIBUTE, Colour, blender_material
from modelling.model import Model
from modelling.shape import Array, Point, joined, pose

Property = str | float | bool

GLTF_TO_BLENDER = pose(pitch=90).round()
SAME_PLACE = np.eye(4)
# The share of a spot's cone over which it fades out.
SPOT_FADE = 0.85


def clear() -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)


def _add_object(
    name: str, data: bpy.types.ID | None, frame: Array, properties: dict[str, Property]
) -> bpy.types.Object:
    if name in bpy.data.objects:
        raise ValueError(f"two objects are named {name}")
    made = bpy.data.objects.new(name, data)
    made.matrix_world = (GLTF_TO_BLENDER @ frame @ GLTF_TO_BLENDER.T).T.tolist()
    for key, value in properties.items():
        made[key] = value
    bpy.context.scene.collection.objects.link(made)
    return made


def _project_textures(mesh: bpy.types.Mesh, tile_metres: list[float]) -> None:
    """Projects along each face's main axis, so that patterns run on across neighbouring boxes."""
    coordinates = mesh.uv_layers.new().data
    for polygon, size in zip(mesh.polygons, tile_metres, strict=True):
        u, v = ((1, 2), (0, 2), (0, 1))[int(np.argmax(np.abs(polygon.normal)))]
        for corner, vertex in zip(polygon.loop_indices, polygon.vertices, strict=True):
            point = mesh.vertices[vertex].co
            coordinates[corner].uv = (point[u] / size, point[v] / size) if size else (0, 0)


def _mark_creases(mesh: bpy.types.Mesh, creases: list[float]) -> None:
    mesh.shade_smooth()
    first_normal: dict[int, Point] = {}
    for polygon, crease in zip(mesh.polygons, creases, strict=True):
        for corner in polygon.loop_indices:
            edge = mesh.edges[mesh.loops[corner].edge_index]
            if edge.index in first_normal:
                bend = polygon.normal.angle(first_normal[edge.index], 0)
                edge.use_edge_sharp = bend > math.radians(crease)
            first_normal[edge.index] = polygon.normal[:]


def _mesh(name: str, model: Model) -> bpy.types.Mesh:
    whole = joined([shape for _, shape in model.parts]).transformed(GLTF_TO_BLENDER)
    finishes = [finish for finish, shape in model.parts for _ in shape.faces]
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata(whole.points.tolist(), [], whole.faces)

    materials = list(dict.fromkeys(finish.material for finish in finishes))
    for material in materials:
        mesh.materials.append(blender_material(material))
    slots = [materials.index(finish.material) for finish in finishes]
    mesh.polygons.foreach_set("material_index", slots)

    tints = [(*finish.tint, 1) for finish in finishes]
    corner_tints = np.repeat(tints, [len(face) for face in whole.faces], axis=0)
    colours = mesh.color_attributes.new(TINT_ATTRIBUTE, "BYTE_COLOR", "CORNER")
    colours.data.foreach_set("color", corner_tints.ravel())

    sizes = [each.tile_metres if each.textured else 0 for each in materials]
    if any(sizes):
        _project_textures(mesh, [sizes[slot] for slot in slots])
    _mark_creases(mesh, [shape.crease for _, shape in model.parts for _ in shape.faces])
    return mesh


def add_mesh(name: str, model: Model, frame: Array = SAME_PLACE, **properties: Property) -> None:
    made = _add_object(name, _mesh(name, model), frame, properties)
    # Weighting by area keeps broad faces flat beside their rounded edges.
    made.modifiers.new("normals", "WEIGHTED_NORMAL").keep_sharp = True


def add_copy(name: str, mesh: str, model: Model, frame: Array, **properties: Property) -> None:
    """All copies that give the same `mesh` name share the first one's model, stored once."""
    _add_object(name, bpy.data.meshes.get(mesh) or _mesh(mesh, model), frame, properties)


def add_entity(name: str, entity: str, frame: Array, **properties: Property) -> None:
    """An empty, which faces the -Z of `frame`."""
    _add_object(name, None, frame, {"entity": entity, **properties})


def add_lamp(name: str, frame: Array, watts: float, colour: Colour) -> None:
    light = bpy.data.lights.new(name, "POINT")
    light.energy, light.color = watts, colour
    _add_object(name, light, pose(tuple(frame[:3, 3])), {})


def add_spot(
    name: str, position: Point, watts: float, colour: Colour, half_angle: float, reach: float
) -> None:
    """A lamp that points down, and lights nothing beyond `reach` metres."""
    light = bpy.data.lights.new(name, "SPOT")
    light.energy, light.color = watts, colour
    light.spot_size, light.spot_blend = math.radians(2 * half_angle), SPOT_FADE
    light.use_custom_distance, light.cutoff_distance = True, reach
    _add_object(name, light, pose(position), {})


def attach(child: str, parent: str) -> None:
    """Makes one object the child of another, and leaves it where it is."""
    held, holder = bpy.data.objects[child], bpy.data.objects[parent]
    held.parent = holder
    held.matrix_parent_inverse = holder.matrix_world.inverted()


def export(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    bpy.ops.export_scene.gltf(
        filepath=str(path),
        export_format="GLB",
        export_extras=True,
        export_lights=True,
        export_apply=True,
        export_yup=True,
        export_vertex_color="NAME",
        export_vertex_color_name=TINT_ATTRIBUTE,
        export_all_vertex_colors=False,
        export_animations=False,
    )
