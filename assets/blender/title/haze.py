"""Light in the air: the city's glow on the horizon, and searchlights."""

import bpy
import numpy as np

from modelling import scene
from modelling.materials import TINT_ATTRIBUTE, Colour, Material
from modelling.model import Model
from modelling.primitives import lathe, loft
from modelling.shape import Point, Shape
from title.city import REACTOR, SCALE

HORIZON = 150.0


def _add_veil(name: str, colour: Colour, shape: Shape, opacities: list[float]) -> None:
    """A glowing sheet with an opacity for each point, which a finish alone cannot give."""
    material = Material(name, roughness=1, glow=colour, glow_strength=1, opacity=0.99)
    model = Model().add(material.tinted(0, 0, 0), shape.smoothed(180))
    scene.add_mesh(name, model, surface="decor")
    mesh = bpy.data.objects[name].data
    for corner, tint in zip(mesh.loops, mesh.color_attributes[TINT_ATTRIBUTE].data, strict=True):
        tint.color = (0, 0, 0, opacities[corner.vertex_index])
    # The exporter keeps the alpha only if the material uses it.
    tree = bpy.data.materials[name].node_tree
    tints = next(node for node in tree.nodes if node.type == "VERTEX_COLOR")
    tree.links.new(tints.outputs["Alpha"], tree.nodes["Principled BSDF"].inputs["Alpha"])


def _beam(name: str, colour: Colour, foot: Point, lean: float, width: float) -> None:
    """A fan that faces the roof, and fades towards its edges and its tip."""
    lengths = np.linspace(0, 1, 5)
    profile = (0, 0.3, 1, 0.3, 0)
    rows = [
        np.array([(across * width * (0.2 + t), t * 130, 0) for across in np.linspace(-1, 1, 5)])
        for t in lengths
    ]
    fan = loft(rows, (False, False))
    faces = [face for index, face in enumerate(fan.faces) if (index + 1) % len(profile)]
    opacities = [0.3 * edge * float(1 - t) ** 2 for t in lengths for edge in profile]
    _add_veil(name, colour, Shape(fan.points, faces).at(foot, roll=lean), opacities)


def build() -> None:
    # From the top down, so that it faces inwards.
    stops = ((100, 0), (72, 0.03), (48, 0.13), (28, 0.38), (8, 0.9), (-60, 1))
    sides = 24
    wall = lathe([(HORIZON, height) for height, _ in stops], sides, (False, False)).upright()
    opacities = [opacity for _, opacity in stops for _ in range(sides)]
    _add_veil("Afterglow", (0.56, 0.15, 0.32), wall, opacities)
    _beam("ReactorBeam", (0.7, 0.3, 2), (REACTOR[0] * SCALE, 68 * SCALE, REACTOR[1] * SCALE), 0, 12)
    _beam("Searchlight1", (0.7, 0.85, 1.3), (-66, -8, -88), -14, 9)
    _beam("Searchlight2", (0.7, 0.85, 1.3), (-78, -8, -118), 20, 9)
