"""The three bomb sites."""

from construction.site import EAST, NORTH, SOUTH, Site
from construction.stamping import stamp
from furnishing import fixtures
from modelling import palette, scene
from modelling.primitives import about, box, rectangle, stroke
from modelling.shape import Point

# The foot of the face that takes the bomb, and the way that it looks.
SITES: dict[str, tuple[Point, float]] = {
    "Pump": ((-32.9, 0, -5), EAST),
    "Turbine": ((33.6, 0, 11.42), NORTH),
    "Vault": ((0, 4, -26.3), SOUTH),
}
SITE_HEIGHT = 1.25


def build(site: Site) -> None:
    for name, (position, heading) in SITES.items():
        face = site.facing(position, heading)
        stamp(_target, face)
        scene.add_entity(f"{name}Site", "bomb_site", face.at((0, SITE_HEIGHT, 0), 180).decor.frame)


def _target(foot: Site) -> None:
    face = foot.decor.at((0, SITE_HEIGHT, 0))
    face.add(palette.RECESS, box(about(0, 0.9), about(0, 0.9), (-0.12, 0)))
    border = rectangle(about(0, 0.78), about(0, 0.78))
    face.add(palette.HAZARD, stroke(border, 0.12, 0.006, closed=True))
    floor = foot.decor.lying((0, 0, 0.8))
    fixtures.corner_marks(floor, palette.VIOLET_GLOW, (1.3, 1.2), 0.05)
