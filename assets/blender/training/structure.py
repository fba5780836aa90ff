"""The course's main measures, and the plain boxes that collide."""

from modelling import palette, scene
from modelling.materials import Finish
from modelling.model import Model
from modelling.primitives import box, decal, rectangle, stroke
from modelling.shape import Span

HALF_WIDTH = 4.0
WIDTH: Span = (-HALF_WIDTH, HALF_WIDTH)
OUTER_WIDTH: Span = (-4.4, 4.4)
SLAB = 0.2
FOOTING = -SLAB
ROOF = 6.8
CEILING = 10.6
FENCE_TOP = 11.3
STREET = -60.0
COURSE_END = -122.0
SIDES = (("Left", -1), ("Right", 1))


def solid(
    name: str, finish: Finish, x: Span, y: Span, z: Span, **properties: scene.Property
) -> None:
    """Shielded, so that no dash skips a lesson or leaves the course."""
    body = Model().add(finish, box(x, y, z))
    scene.add_mesh(name, body, scene.SAME_PLACE, shielded=True, **properties)


def ground(name: str, top: float, z: Span, x: Span = WIDTH) -> None:
    solid(name, palette.TELEPORT_FLOOR, x, (top - SLAB, top), z, surface="ground")


def side_walls(name: str, finish: Finish, y: Span, z: Span) -> None:
    for side, sign in SIDES:
        solid(f"{name}Wall{side}", finish, (sign * HALF_WIDTH, sign * OUTER_WIDTH[1]), y, z)


def pierced_wall(name: str, finish: Finish, y: Span, z: Span, opening: Span, lintel: float) -> None:
    """A wall across the course, with an opening from its foot up to `lintel`."""
    solid(f"{name}Left", finish, (-HALF_WIDTH, opening[0]), y, z)
    solid(f"{name}Right", finish, (opening[1], HALF_WIDTH), y, z)
    solid(f"{name}Lintel", finish, opening, (lintel, y[1]), z)


def on_left_wall(decor: Model, y: float, z: float) -> Model:
    """A view whose +Z comes out of the wall, as everything hung on a wall expects."""
    return decor.at((-HALF_WIDTH, y, z), yaw=90)


def on_right_wall(decor: Model, y: float, z: float) -> Model:
    return decor.at((HALF_WIDTH, y, z), yaw=-90)


def on_both_walls(decor: Model, y: float, z: float) -> tuple[Model, Model]:
    return on_left_wall(decor, y, z), on_right_wall(decor, y, z)


def gutters(decor: Model, y: float, z: Span) -> None:
    """Dark borders where floor meets wall: they stand in for the shadow that would gather there."""
    floor = decor.lying((0, y, 0))
    along = (-z[0], -z[1])
    floor.add(palette.DARK_METAL, decal(rectangle((3.78, 4), along), 0.006).with_mirror_image())
    line = stroke([(3.68, along[0]), (3.68, along[1])], 0.04, 0.006)
    floor.add(palette.WHITE_PAINT, line.with_mirror_image())
