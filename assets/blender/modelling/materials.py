"""Materials, and finishes: a material in a colour, so that many colours share one draw."""

import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import bpy
import numpy as np

from modelling.shape import Array
from modelling.textures import Surface

Colour = tuple[float, float, float]
Picture = Callable[[], Array]

TINT_ATTRIBUTE = "Tint"
SHADER = "Principled BSDF"
JPEG_QUALITY = 90


@dataclass(frozen=True)
class Material:
    name: str
    # A surface has a roughness of its own, which replaces this.
    roughness: float = 0.6
    metallic: float = 0
    surface: Callable[[], Surface] | None = None
    tile_metres: float = 1
    glow: Colour = (0, 0, 0)
    glow_strength: float = 0
    glow_picture: Picture | None = None
    opacity: float = 1

    @property
    def textured(self) -> bool:
        return bool(self.surface or self.glow_picture)

    def tinted(self, red: float, green: float, blue: float) -> "Finish":
        return Finish(self, (red, green, blue))


@dataclass(frozen=True)
class Finish:
    material: Material
    tint: Colour


def glowing(name: str, colour: Colour, strength: float) -> Finish:
    red, green, blue = (channel * 0.25 for channel in colour)
    return Material(name, glow=colour, glow_strength=strength).tinted(red, green, blue)


def _as_jpeg(image: bpy.types.Image) -> bpy.types.Image:
    name = image.name
    with tempfile.TemporaryDirectory() as folder:
        path = str(Path(folder, f"{name}.jpg"))
        image.file_format = "JPEG"
        image.save(filepath=path, quality=JPEG_QUALITY)
        saved = bpy.data.images.load(path)
        saved.colorspace_settings.name = image.colorspace_settings.name
        saved.pack()
    bpy.data.images.remove(image)
    saved.name = name
    return saved


def _image_node(
    tree: bpy.types.NodeTree, name: str, values: Array, colour_space: str
) -> bpy.types.Node:
    """A grey picture is kept as a JPEG. That would smear the channels of any other together."""
    height, width = values.shape[:2]
    pixels = np.ones((height, width, 4), dtype=np.float32)
    pixels[..., :3] = np.clip(np.atleast_3d(values), 0, 1)
    image = bpy.data.images.new(name, width, height)
    image.colorspace_settings.name = colour_space
    image.pixels.foreach_set(pixels.ravel())
    if values.ndim == 2:
        image = _as_jpeg(image)
    else:
        image.pack()
    node = tree.nodes.new("ShaderNodeTexImage")
    node.image = image
    return node


def _colour_image(tree: bpy.types.NodeTree, name: str, linear: Array) -> bpy.types.NodeSocket:
    linear = np.clip(linear, 0, 1)
    srgb = np.where(linear < 0.0031308, linear * 12.92, 1.055 * linear ** (1 / 2.4) - 0.055)
    return _image_node(tree, name, srgb, "sRGB").outputs["Color"]


def _data_image(tree: bpy.types.NodeTree, name: str, values: Array) -> bpy.types.NodeSocket:
    return _image_node(tree, name, values, "Non-Color").outputs["Color"]


def _multiplied(
    tree: bpy.types.NodeTree, first: bpy.types.NodeSocket, second: bpy.types.NodeSocket
) -> bpy.types.NodeSocket:
    product = tree.nodes.new("ShaderNodeMix")
    product.data_type, product.blend_type = "RGBA", "MULTIPLY"
    product.inputs["Factor"].default_value = 1
    tree.links.new(first, product.inputs["A"])
    tree.links.new(second, product.inputs["B"])
    return product.outputs["Result"]


def _link_normals(tree: bpy.types.NodeTree, name: str, normals: Array) -> None:
    decoded = tree.nodes.new("ShaderNodeNormalMap")
    tree.links.new(_data_image(tree, name, normals / 2 + 0.5), decoded.inputs["Color"])
    tree.links.new(decoded.outputs["Normal"], tree.nodes[SHADER].inputs["Normal"])


def _link_roughness(tree: bpy.types.NodeTree, name: str, surface: Surface, metallic: float) -> None:
    """Packed as glTF has it, with roughness in green and metal in blue. Paint needs only grey."""
    packed = surface.roughness
    if metallic:
        ones = np.ones_like(packed)
        packed = np.dstack([ones, packed, ones * surface.bareness])
    channels = tree.nodes.new("ShaderNodeSeparateColor")
    tree.links.new(_data_image(tree, name, packed), channels.inputs["Color"])
    tree.links.new(channels.outputs["Green"], tree.nodes[SHADER].inputs["Roughness"])
    # Blue is linked even for paint, or the exporter would pack a new picture.
    scaled = tree.nodes.new("ShaderNodeMath")
    scaled.operation, scaled.inputs[1].default_value = "MULTIPLY", metallic
    tree.links.new(channels.outputs["Blue"], scaled.inputs[0])
    tree.links.new(scaled.outputs[0], tree.nodes[SHADER].inputs["Metallic"])


def blender_material(material: Material) -> bpy.types.Material:
    if material.name in bpy.data.materials:
        return bpy.data.materials[material.name]
    made = bpy.data.materials.new(material.name)
    made.use_backface_culling = True
    tree = made.node_tree
    inputs = tree.nodes[SHADER].inputs
    inputs["Roughness"].default_value = material.roughness
    inputs["Metallic"].default_value = material.metallic
    inputs["Alpha"].default_value = material.opacity
    inputs["Emission Color"].default_value = (*material.glow, 1)
    inputs["Emission Strength"].default_value = material.glow_strength
    tint = tree.nodes.new("ShaderNodeVertexColor")
    tint.layer_name = TINT_ATTRIBUTE
    colour = tint.outputs["Color"]
    if material.surface:
        name, surface = material.surface.__name__, material.surface()
        colour = _multiplied(tree, _colour_image(tree, name, surface.colour), colour)
        _link_normals(tree, f"{name}_normal", surface.normals(material.tile_metres))
        _link_roughness(tree, f"{name}_roughness", surface, material.metallic)
    tree.links.new(colour, inputs["Base Color"])
    if material.glow_picture:
        glow = _colour_image(tree, material.glow_picture.__name__, material.glow_picture())
        tree.links.new(glow, inputs["Emission Color"])
    return made
