"""Materials, and finishes: a material in a colour, so that many colours share one draw."""

from collections.abc import Callable
from dataclasses import dataclass

import bpy
import numpy as np

from modelling.shape import Array

Colour = tuple[float, float, float]
Picture = Callable[[], Array]

TINT_ATTRIBUTE = "Tint"


@dataclass(frozen=True)
class Material:
    name: str
    roughness: float = 0.6
    metallic: float = 0
    picture: Picture | None = None
    tile_metres: float = 1
    glow: Colour = (0, 0, 0)
    glow_strength: float = 0
    glow_picture: Picture | None = None
    opacity: float = 1

    @property
    def textured(self) -> bool:
        return bool(self.picture or self.glow_picture)

    def tinted(self, red: float, green: float, blue: float) -> "Finish":
        return Finish(self, (red, green, blue))


@dataclass(frozen=True)
class Finish:
    material: Material
    tint: Colour


def glowing(name: str, colour: Colour, strength: float) -> Finish:
    red, green, blue = (channel * 0.25 for channel in colour)
    return Material(name, glow=colour, glow_strength=strength).tinted(red, green, blue)


def _image_node(tree: bpy.types.NodeTree, picture: Picture) -> bpy.types.Node:
    linear = np.clip(np.atleast_3d(picture()), 0, 1)
    height, width = linear.shape[:2]
    pixels = np.ones((height, width, 4), dtype=np.float32)
    srgb = np.where(linear < 0.0031308, linear * 12.92, 1.055 * linear ** (1 / 2.4) - 0.055)
    pixels[..., :3] = srgb
    node = tree.nodes.new("ShaderNodeTexImage")
    node.image = bpy.data.images.new(picture.__name__, width, height)
    node.image.pixels.foreach_set(pixels.ravel())
    node.image.pack()
    return node


def _link_base_colour(tree: bpy.types.NodeTree, picture: Picture | None) -> None:
    tint = tree.nodes.new("ShaderNodeVertexColor")
    tint.layer_name = TINT_ATTRIBUTE
    colour = tint.outputs["Color"]
    if picture:
        product = tree.nodes.new("ShaderNodeMix")
        product.data_type, product.blend_type = "RGBA", "MULTIPLY"
        product.inputs["Factor"].default_value = 1
        tree.links.new(_image_node(tree, picture).outputs["Color"], product.inputs["A"])
        tree.links.new(colour, product.inputs["B"])
        colour = product.outputs["Result"]
    tree.links.new(colour, tree.nodes["Principled BSDF"].inputs["Base Color"])


def blender_material(material: Material) -> bpy.types.Material:
    if material.name in bpy.data.materials:
        return bpy.data.materials[material.name]
    made = bpy.data.materials.new(material.name)
    made.use_backface_culling = True
    tree = made.node_tree
    inputs = tree.nodes["Principled BSDF"].inputs
    inputs["Roughness"].default_value = material.roughness
    inputs["Metallic"].default_value = material.metallic
    inputs["Alpha"].default_value = material.opacity
    inputs["Emission Color"].default_value = (*material.glow, 1)
    inputs["Emission Strength"].default_value = material.glow_strength
    _link_base_colour(tree, material.picture)
    if material.glow_picture:
        glow = _image_node(tree, material.glow_picture)
        tree.links.new(glow.outputs["Color"], inputs["Emission Color"])
    return made
