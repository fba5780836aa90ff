"""Makes the mission of docs/designing.md by the guide's own steps, and saves it beside its export.

It uses Blender's axes: Z is up, and an empty faces +Y.
"""

import math
import sys
from pathlib import Path

import bpy

Triple = tuple[float, float, float]
Property = str | float | bool

COLOURS: dict[str, Triple] = {
    "concrete": (0.3, 0.31, 0.33),
    "plaster": (0.5, 0.54, 0.6),
    "wood": (0.4, 0.25, 0.12),
    "holds": (0.9, 0.45, 0.04),
}
DOOR_WIDTH = 1.2


def _finish(name: str, properties: dict[str, Property]) -> bpy.types.Object:
    made = bpy.context.object
    made.name = name
    for key, value in properties.items():
        made[key] = value
    return made


def _material(name: str) -> bpy.types.Material:
    material = bpy.data.materials.get(name) or bpy.data.materials.new(name)
    material.diffuse_color = (*COLOURS[name], 1)
    surface = material.node_tree.nodes["Principled BSDF"].inputs
    surface["Base Color"].default_value = material.diffuse_color
    surface["Roughness"].default_value = 0.8
    return material


def box(name: str, at: Triple, size: Triple, material: str, **properties: Property) -> None:
    bpy.ops.mesh.primitive_cube_add(location=at)
    made = _finish(name, properties)
    made.dimensions = size
    made.data.materials.append(_material(material))


def entity(name: str, kind: str, at: Triple, turn: float = 0, **properties: Property) -> None:
    bpy.ops.object.empty_add(type="ARROWS", location=at, rotation=(0, 0, math.radians(turn)))
    _finish(name, {"entity": kind, **properties}).show_name = True


def lamp(name: str, at: Triple) -> None:
    bpy.ops.object.light_add(type="POINT", location=at)
    _finish(name, {}).data.energy = 100


def build_yard() -> None:
    box("Floor", (0, 0, -0.1), (16, 24, 0.2), "concrete", surface="ground")
    box("North", (0, 12, 2), (16, 0.4, 4), "plaster", shielded=True)
    box("South", (0, -12, 2), (16, 0.4, 4), "plaster", shielded=True)
    box("East", (8, 0, 2), (0.4, 24, 4), "plaster", shielded=True)
    box("West", (-8, 0, 2), (0.4, 24, 4), "plaster", shielded=True)
    box("Long", (1.6, 0, 1.5), (12.8, 0.4, 3), "plaster")
    box("Short", (-7, 0, 1.5), (2, 0.4, 3), "plaster")
    box("Ladder", (6, -0.25, 1.5), (1, 0.1, 3), "holds", surface="climb")
    box("Table", (1, -8, 0.45), (1, 1, 0.9), "wood")
    box("Stack", (-3, 5, 1.25), (1.5, 7, 2.5), "wood")

    box("Door", (-6, 0, 1.1), (DOOR_WIDTH, 0.06, 2.2), "wood", entity="door")
    bpy.ops.object.mode_set(mode="EDIT")
    bpy.ops.transform.translate(value=(DOOR_WIDTH / 2, 0, 0))
    bpy.ops.object.mode_set(mode="OBJECT")


def build_mission() -> None:
    entity("Spawn", "spawn", (0, -10, 0))
    entity("Bomb", "bomb", (1, -8, 1))
    entity("Site", "bomb_site", (-6, 11.8, 1.2), turn=180)
    entity("Exit", "exit", (-4, -10, 0))
    entity(
        "Mission",
        "mission",
        (0, 0, 5),
        title="The back yard",
        briefing="Plant the bomb on the far wall, and come back.",
        loadout="revolver, loader",
        goals="unseen, under 90",
    )

    entity("Near", "waypoint", (0, 3, 0), turn=90, wait=3)
    entity("Far", "waypoint", (5, 9, 0), wait=3)
    entity("Sentry", "guard", (0, 3, 0), route="Near, Far")
    lamp("Porch", (0, -8, 3))
    lamp("Yard", (3, 6, 3))


def _forget_folders() -> None:
    """A file browser would carry this machine's home folder into the file."""
    for area in (area for screen in bpy.data.screens for area in screen.areas):
        for space in area.spaces:
            if space.type == "FILE_BROWSER" and space.params:
                space.params.directory = b"//"


def main(export: Path) -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    build_yard()
    build_mission()
    # Kept in the file, so that its export dialog opens with both boxes ticked.
    settings = {"export_extras": True, "export_lights": True, "export_apply": True}
    bpy.context.scene["glTF2ExportSettings"] = settings
    _forget_folders()
    bpy.context.preferences.filepaths.save_version = 0
    bpy.ops.wm.save_as_mainfile(filepath=str(export.with_suffix(".blend")), compress=True)
    bpy.ops.export_scene.gltf(filepath=str(export), **settings)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
