"""Ways to shape and place things, which the rest of the tower shares."""

from collections.abc import Hashable, Iterable, Sequence

from construction.site import Site
from construction.stamping import Build, stamp
from modelling.materials import Finish
from modelling.model import Model
from modelling.primitives import pipe
from modelling.shape import Point, Point2, Shape

# The faces of a `box`.
UNDERSIDE, BACK, FRONT = 0, 4, 5

# What to stamp, the (x, z) of each copy, their heading, and the rest of its arguments.
Placing = tuple[Build, Sequence[Point2], float, *tuple[Hashable, ...]]


def place(site: Site, y: float, placings: Iterable[Placing]) -> None:
    for build, spots, heading, *arguments in placings:
        for x, z in spots:
            stamp(build, site.facing((x, y, z), heading), *arguments)


def grid(xs: Sequence[float], zs: Sequence[float]) -> list[Point2]:
    return [(x, z) for x in xs for z in zs]


def add_faced(model: Model, shape: Shape, finish: Finish, others: dict[int, Finish]) -> None:
    """Adds a shape of which some faces have finishes of their own."""
    for index, face in enumerate(shape.faces):
        model.add(others.get(index, finish), Shape(shape.points[list(face)], [(0, 1, 2, 3)]))


def strut(start: Point, end: Point, radius: float) -> Shape:
    """A square bar, open at its ends, and shaded as if it were round."""
    bar = pipe([start, end], radius, 4)
    return Shape(bar.points, bar.faces[:4], crease=100)
