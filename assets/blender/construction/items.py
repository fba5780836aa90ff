"""Things to take, throw and bounce a shot off."""

from construction.site import Site
from furnishing import fixtures
from modelling import palette, scene
from modelling.model import Model
from modelling.primitives import about, box, circle, lathe, prism, rectangle, stroke, symmetric
from modelling.shape import Point, pose


def _lifted(surface: Point, height: float) -> Point:
    return (surface[0], surface[1] + height, surface[2])


def can(name: str, surface: Point) -> None:
    model = Model()
    for finish, profile, caps in (
        (palette.BRIGHT_METAL, [(0.034, -0.06), (0.034, -0.015)], (True, False)),
        (palette.GREEN_GLOW, [(0.034, -0.015), (0.034, 0.015)], (False, False)),
        (palette.BRIGHT_METAL, [(0.034, 0.015), (0.034, 0.05), (0.027, 0.06)], (False, True)),
    ):
        model.lying().add(finish, lathe(profile, 8, caps))
    scene.add_mesh(name, model, pose(_lifted(surface, 0.06)), entity="prop", mass=0.4)


def bottle(name: str, surface: Point) -> None:
    model = Model()
    neck = [(0.036, -0.02), (0.036, 0.02), (0.014, 0.07), (0.014, 0.12)]
    for finish, profile, caps in (
        (palette.STEEL, [(0.036, -0.12), (0.036, -0.05)], (True, False)),
        (palette.GREEN_GLOW, [(0.036, -0.05), (0.036, -0.02)], (False, False)),
        (palette.STEEL, neck, (False, True)),
    ):
        model.lying().add(finish, lathe(profile, 8, caps))
    scene.add_mesh(name, model, pose(_lifted(surface, 0.12)), entity="prop", mass=0.5)


def spanner(name: str, surface: Point, yaw: float) -> None:
    model = Model()
    half = [(0.012, 0.07), (0.034, 0.1), (0.028, 0.145), (0.014, 0.145), (0.012, 0.11)]
    jaw = prism(symmetric(half), about(0, 0.02))
    model.lying().add(palette.BRIGHT_METAL, jaw.around_z(2))
    model.lying().add(palette.GREEN_GLOW, box(about(0, 0.024), about(0, 0.14), about(0, 0.02)))
    scene.add_mesh(name, model, pose(_lifted(surface, 0.01), yaw), entity="prop", mass=0.7)


def loader(name: str, site: Site, surface: Point, rounds: str = "plain") -> None:
    scene.add_entity(name, "loader", pose(_lifted(surface, 0.02), pitch=-90), rounds=rounds)
    glow = palette.CYAN_GLOW if rounds == "ricochet" else palette.GREEN_GLOW
    fixtures.corner_marks(site.decor.lying(surface), glow, (0.13, 0.13), 0.007)


def mirror(name: str, wall: Site, width: float = 1.6) -> None:
    """A ricochet panel two metres tall, centred on the origin."""
    slab = Model().add(palette.MIRROR, box(about(0, width), (-1, 1), (0.02, 0.08)))
    scene.add_mesh(name, slab, wall.decor.frame, ricochet=True)
    wall.decor.add(palette.DARK_METAL, box(about(0, width + 0.12), (-1.06, 1.06), (-0.025, 0.06)))
    border = rectangle(about(0, width - 0.12), (-0.94, 0.94), 0.12)
    wall.decor.add(
        palette.CYAN_GLOW,
        stroke(border, 0.03, 0.085, closed=True),
        stroke(circle(0.26, 24), 0.018, 0.085, closed=True),
        stroke([(0.32, 0), (0.52, 0)], 0.018, 0.085).around_z(4),
    )
