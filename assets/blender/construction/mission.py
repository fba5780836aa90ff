"""What every mission is put together with."""

from collections.abc import Callable, Mapping, Sequence

from construction.site import Site
from modelling import scene
from modelling.shape import Point, pose

# Where a guard stops, the heading that it waits with, and for how many seconds.
Stop = tuple[Point, float, float]
# The same by x and z, on a floor whose height is given once.
FloorStop = tuple[float, float, float, float]


def add_sections(sections: Mapping[str, Callable[[Site], None]]) -> None:
    for name, build in sections.items():
        site = Site()
        build(site)
        site.add_to_scene(name)


def add_patrol(place: str, stops: Sequence[Stop]) -> None:
    """A guard, who starts on the first stop, and its waypoints."""
    names = [f"{place}Waypoint{number}" for number in range(1, len(stops) + 1)]
    for name, (position, heading, wait) in zip(names, stops, strict=True):
        scene.add_entity(name, "waypoint", pose(position, heading), wait=wait)
    position, heading, _ = stops[0]
    scene.add_entity(f"{place}Guard", "guard", pose(position, heading), route=",".join(names))


def on_floor(y: float, stops: Sequence[FloorStop]) -> list[Stop]:
    return [((x, y, z), heading, wait) for x, z, heading, wait in stops]
