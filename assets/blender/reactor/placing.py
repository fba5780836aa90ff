"""Setting out furniture, singly or in rows."""

import itertools
from collections.abc import Hashable, Iterable
from dataclasses import dataclass

from construction.site import Site
from construction.stamping import Build, stamp

Places = float | Iterable[float]


def _each(places: Places) -> Iterable[float]:
    return places if isinstance(places, Iterable) else [places]


@dataclass(frozen=True)
class Floor:
    y: float

    def put(self, build: Build, x: Places, z: Places, heading: float, *arguments: Hashable) -> None:
        """One at each pair of an x and a z, with its front to the heading."""
        for east, south in itertools.product(_each(x), _each(z)):
            stamp(build, Site().facing((east, self.y, south), heading), *arguments)


GROUND, FIRST, SECOND, THIRD = (Floor(y) for y in (0, 4, 8, 12))
