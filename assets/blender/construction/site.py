"""A storey's measures, and the few big meshes that each section of a level is gathered into."""

from __future__ import annotations

from dataclasses import dataclass, field

from modelling import scene
from modelling.materials import Finish
from modelling.model import Model
from modelling.primitives import about, box
from modelling.shape import ORIGIN, Point, Shape

# Headings: the yaw that turns an entity's -Z that way.
NORTH, WEST, SOUTH, EAST = 0.0, 90.0, 180.0, -90.0

UPPER = 4.0
ROOF = 8.0
SLAB = 0.3
HEADROOM = UPPER - SLAB


def standing_box(size: Point) -> Shape:
    return box(about(0, size[0]), (0, size[1]), about(0, size[2]))


@dataclass(frozen=True)
class Site:
    """One model for each kind of surface, all in the same frame."""

    decor: Model = field(default_factory=Model)
    solid: Model = field(default_factory=Model)
    ground: Model = field(default_factory=Model)
    shielded: Model = field(default_factory=Model)
    climb: Model = field(default_factory=Model)

    def at(self, position: Point = ORIGIN, yaw: float = 0) -> Site:
        models = (self.decor, self.solid, self.ground, self.shielded, self.climb)
        return Site(*(model.at(position, yaw) for model in models))

    def facing(self, position: Point, heading: float) -> Site:
        """A view whose +Z, the front of furniture and the outside of a wall, has that heading."""
        return self.at(position, heading + 180)

    def body(self, finish: Finish, size: Point) -> None:
        """The box that a piece of furniture collides, hides and casts its shadow with."""
        self.solid.add(finish, standing_box(size))

    def add_to_scene(self, name: str) -> None:
        for suffix, model, properties in self.meshes():
            scene.add_mesh(f"{name}{suffix}", model, scene.SAME_PLACE, **properties)

    def meshes(self) -> list[tuple[str, Model, dict[str, scene.Property]]]:
        # Untextured parts are most of the vertices; kept apart, they carry no UVs.
        facing = [part for part in self.decor.parts if part[0].material.textured]
        trim = [part for part in self.decor.parts if not part[0].material.textured]
        meshes: list[tuple[str, Model, dict[str, scene.Property]]] = [
            ("Facing", Model(facing), {"surface": "decor"}),
            ("Trim", Model(trim), {"surface": "decor"}),
            ("Solids", self.solid, {}),
            ("Floors", self.ground, {"surface": "ground"}),
            ("Walls", self.shielded, {"shielded": True}),
            ("Holds", self.climb, {"surface": "climb"}),
        ]
        return [mesh for mesh in meshes if mesh[1].parts]
