"""Works out, from the plan, every face of every wall: where it is and what is on either side."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from construction.site import EAST, NORTH, SOUTH, WEST, Site
from lab.plan import OPENINGS, ROOMS, Opening, Room
from modelling.primitives import about
from modelling.shape import Point, Span

HALF_WALL = 0.1
NEAR = 0.5


@dataclass(frozen=True)
class Face:
    """`site` is at the middle of its foot, with +Z out of the wall. No room means out of doors."""

    site: Site
    heading: float
    length: float
    room: Room | None
    beyond: Room | None

    def across(self, point: Point) -> float | None:
        """The local x of a point that is on this face, or within `NEAR` of it."""
        x, y, z, _ = np.linalg.inv(self.site.decor.frame) @ (*point, 1)
        is_on = abs(z) < NEAR and abs(x) < self.length / 2 and -0.1 < y < 3.8
        return float(x) if is_on else None

    def openings(self) -> list[tuple[float, Opening]]:
        placed = ((self.across(opening.place), opening) for opening in OPENINGS)
        return sorted(((x, each) for x, each in placed if x is not None), key=lambda pair: pair[0])

    def runs(self, y: float) -> list[Span]:
        """The stretches that no opening breaks at a height."""
        edges = [-self.length / 2]
        for x, opening in self.openings():
            if opening.y[0] <= y <= opening.y[1]:
                edges += about(x, opening.width)
        edges.append(self.length / 2)
        return list(zip(edges[::2], edges[1::2], strict=True))


def _room_at(x: float, y: float, z: float) -> Room | None:
    rooms = (room for room in ROOMS if room.y == y)
    return next((r for r in rooms if r.x[0] < x < r.x[1] and r.z[0] < z < r.z[1]), None)


def _stretches(
    room: Room, start: Point, along: int, out: Point
) -> Iterator[tuple[Span, Room | None]]:
    """Divides one side of a room wherever the neighbour changes. `along` is 0 for x, 2 for z."""
    low, high = room.z if along else room.x
    ends = {end for other in ROOMS for end in (other.z if along else other.x) if low <= end <= high}

    def neighbour(span: Span) -> Room | None:
        probe = np.add(start, out)
        probe[along] = sum(span) / 2
        return _room_at(*probe)

    for beyond, group in itertools.groupby(itertools.pairwise(sorted(ends)), neighbour):
        spans = list(group)
        yield (spans[0][0], spans[-1][1]), beyond


def all_faces(site: Site) -> Iterator[Face]:
    for room in ROOMS:
        (west, east), (north, south), y = room.x, room.z, room.y
        for heading, start, along, out in (
            (SOUTH, (0, y, north), 0, (0, 0, -0.5)),
            (NORTH, (0, y, south), 0, (0, 0, 0.5)),
            (EAST, (west, y, 0), 2, (-0.5, 0, 0)),
            (WEST, (east, y, 0), 2, (0.5, 0, 0)),
        ):
            for (low, high), beyond in _stretches(room, start, along, out):
                middle = (low + high) / 2
                foot = (start[0], y, middle) if along else (middle, y, start[2])
                sides: list[tuple[float, Room | None, Room | None]] = [(heading, room, beyond)]
                if not beyond:
                    sides.append((heading + 180, None, room))
                for way, near, far in sides:
                    place = site.facing(foot, way).at((0, 0, HALF_WALL))
                    yield Face(place, way % 360, high - low, near, far)
