"""What the indoor rooms share: their shell, and the loaders on their benches."""

from furnishing import fixtures, walls
from modelling import palette, scene
from modelling.carving import bevelled
from modelling.materials import Finish
from modelling.model import Model
from modelling.primitives import about, pipe, prism, symmetric
from modelling.shape import Point, Span, pose
from training import structure
from training.structure import FOOTING, ROOF, SLAB, WIDTH

RELOAD_TEXT = "Reload\nLoaders ride on your belt.\nReload: {reload}."


def shell(
    name: str,
    decor: Model,
    z: Span,
    ceiling: float,
    features: walls.BothSides,
    finish: Finish = palette.INDOOR_WALL,
    glow: Finish = palette.COLD_GLOW,
) -> None:
    """Side walls and ceiling, with a rib over each of the left wall's pilasters."""
    length = z[0] - z[1]
    structure.side_walls(name, finish, (FOOTING, ceiling + SLAB), z)
    structure.solid(
        f"{name}Ceiling", palette.CEILING, WIDTH, (ceiling, ceiling + SLAB), (z[0] - 0.3, z[1])
    )
    structure.gutters(decor, ROOF, z)
    for wall, bays in zip(structure.on_both_walls(decor, ROOF, sum(z) / 2), features, strict=True):
        walls.bays(wall, length, ceiling - ROOF, glow, bays)
    half = [(4, 0), (4, -0.62), (3.94, -0.62), (3.45, -0.16)]
    rib = bevelled(prism(symmetric(half), about(0, 0.28)), 0.025)
    for index in range(1, len(features[0])):
        decor.add(
            palette.DARK_METAL, rib.at((0, ceiling, z[0] - index * length / len(features[0])))
        )
    for x, radius, paint in ((3.55, 0.07, palette.BRIGHT_METAL), (3.76, 0.05, palette.NAVY_PAINT)):
        main = pipe([(x, ceiling - 0.07, z[0] - 0.2), (x, ceiling - 0.07, z[1])], radius)
        decor.add(paint, main.with_mirror_image())


def loader(name: str, decor: Model, position: Point, **properties: scene.Property) -> None:
    """A loader that stands on its rounds, knob up, in a marked place on a bench."""
    scene.add_entity(name, "loader", pose(position, pitch=-90), respawn=3, **properties)
    place = decor.lying((position[0], 7.697, position[2]))
    glow = palette.CYAN_GLOW if properties.get("rounds") == "ricochet" else palette.GREEN_GLOW
    fixtures.corner_marks(place, glow, (0.13, 0.13), 0.007)
