"""Basic shapes. Outlines lie in the XY plane, and anything with an axis runs along Z."""

import itertools
import math
from collections.abc import Sequence

import numpy as np

from modelling.shape import Array, Face, Point, Point2, Shape, Span, unit

Outline = Sequence[Point2]


def about(centre: float, size: float) -> Span:
    return (centre - size / 2, centre + size / 2)


def rectangle(x: Span, y: Span, corner: float = 0) -> Outline:
    """A rectangle, with its corners cut off by `corner`."""
    (left, right), (bottom, top) = sorted(x), sorted(y)
    if not corner:
        return [(left, bottom), (right, bottom), (right, top), (left, top)]
    lower = [(left, bottom + corner), (left + corner, bottom)]
    lower += [(right - corner, bottom), (right, bottom + corner)]
    return lower + [(left + right - u, bottom + top - v) for u, v in lower]


def symmetric(half: Outline) -> Outline:
    """A half, and then its mirror image in x = 0, going back the other way."""
    return [*half, *((-x, y) for x, y in reversed(half))]


def arc(radius: float, degrees: Span, steps: int) -> Outline:
    angles = np.radians(np.linspace(*degrees, steps + 1))
    return [(radius * math.cos(angle), radius * math.sin(angle)) for angle in angles]


def circle(radius: float, sides: int) -> Outline:
    """A regular polygon with a flat side towards +X."""
    return arc(radius, (180 / sides, 360 + 180 / sides), sides)[:-1]


def _anticlockwise(outline: Outline) -> Array:
    points = np.array(outline, dtype=np.float64)
    following = np.roll(points, -1, axis=0)
    area = np.sum(points[:, 0] * following[:, 1] - points[:, 1] * following[:, 0])
    return points if area > 0 else points[::-1]


def _offset_left(path: Array, distance: float, closed: bool) -> Array:
    """Moves a 2D path sideways, mitring its corners."""
    after = np.roll(path, -1, axis=0) - path
    before = np.roll(after, 1, axis=0)
    if not closed:
        before[0], after[-1] = after[0], before[-1]
    moved = []
    for point, incoming, outgoing in zip(path, before, after, strict=True):
        first, second = (unit((-step[1], step[0])) for step in (incoming, outgoing))
        moved.append(point + (first + second) * distance / max(1 + float(first @ second), 0.4))
    return np.array(moved)


def _at_depth(outline: Array, z: float) -> Array:
    return np.column_stack([outline, np.full(len(outline), z)])


def loft(rings: Sequence[Array], caps: tuple[bool, bool] = (True, True)) -> Shape:
    """Skins rings of equal length, each anticlockwise as seen from the next."""
    count = len(rings[0])
    faces: list[Face] = []
    last = (len(rings) - 1) * count
    for start, index in itertools.product(range(0, last, count), range(count)):
        here, beside = start + index, start + (index + 1) % count
        faces.append((here, beside, beside + count, here + count))
    if caps[0]:
        faces.append(tuple(reversed(range(count))))
    if caps[1]:
        faces.append(tuple(range(last, last + count)))
    return Shape(np.vstack(rings), faces)


def prism(outline: Outline, z: Span, capped: bool = True) -> Shape:
    points = _anticlockwise(outline)
    return loft([_at_depth(points, depth) for depth in sorted(z)], (capped, capped))


def box(x: Span, y: Span, z: Span) -> Shape:
    return prism(rectangle(x, y), z)


def plate(outline: Outline, depth: float, slope: float | None = None, base: float = 0) -> Shape:
    """A raised panel with sloping edges and no back: the cheapest bevel there is."""
    points = _anticlockwise(outline)
    face = _offset_left(points, (depth - base) * 0.7 if slope is None else slope, closed=True)
    return loft([_at_depth(points, base), _at_depth(face, depth)], caps=(False, True))


def scute(outline: Outline, z: Span, slope: float) -> Shape:
    """A plate with a back, for a curved surface that its corners overhang."""
    open_plate = plate(outline, z[1], slope, base=z[0])
    return Shape(open_plate.points, [*open_plate.faces, tuple(reversed(range(len(outline))))])


def decal(outline: Outline, z: float) -> Shape:
    return Shape(_at_depth(_anticlockwise(outline), z), [tuple(range(len(outline)))])


def stroke(path: Outline, width: float, z: float, closed: bool = False) -> Shape:
    """A flat painted line that faces +Z."""
    points = np.array(path, dtype=np.float64)
    left, right = (_offset_left(points, side * width / 2, closed) for side in (1, -1))
    band = loft([_at_depth(right, z), _at_depth(left, z)], caps=(False, False))
    return band if closed else Shape(band.points, band.faces[:-1])


def lathe(profile: Outline, sides: int, caps: tuple[bool, bool] = (True, True)) -> Shape:
    """Spins (radius, z) points about Z. The outside is on the right as z rises."""
    rings = [_at_depth(np.array(circle(radius, sides)), z) for radius, z in profile]
    return loft(rings, caps).smoothed(38 if sides > 8 else 1)


def rod(radius: float, z: Span, sides: int = 12, chamfer: float = 0) -> Shape:
    low, high = sorted(z)
    side = [(radius, low + chamfer), (radius, high - chamfer)]
    ends = [(radius - chamfer, low), *side, (radius - chamfer, high)]
    return lathe(ends if chamfer else side, sides)


def hoop(radii: Span, z: Span, sides: int, chamfer: float = 0) -> Shape:
    section = rectangle(radii, z, chamfer)
    return lathe([*section, section[0]], sides, caps=(False, False))


def _with_elbows(path: Sequence[Point], reach: float) -> list[Array]:
    points = [np.array(point, dtype=np.float64) for point in path]
    rounded = [points[0]]
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        entering, leaving = (unit(end - corner) * reach for end in (before, after))
        rounded += [corner + entering, corner + (entering + leaving) / 4, corner + leaving]
    return [*rounded, points[-1]]


def pipe(path: Sequence[Point], radius: float, sides: int = 8) -> Shape:
    """A round pipe through the points, with an elbow at each corner."""
    points = _with_elbows(path, radius * 2)
    section = np.array(circle(radius, sides))
    across = np.eye(3)[np.argmin(np.abs(points[1] - points[0]))]
    rings = []
    for index, point in enumerate(points):
        near = points[max(index - 1, 0) : index + 2]
        along = unit(np.sum([unit(b - a) for a, b in itertools.pairwise(near)], axis=0))
        across = unit(across - along * (across @ along))
        rings.append(point + section @ np.array([across, np.cross(along, across)]))
    return loft(rings).smoothed(65)
