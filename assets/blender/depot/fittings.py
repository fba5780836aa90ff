"""Furniture, with its front towards +Z."""

from depot import finishes
from depot.site import Site
from furnishing import furniture
from modelling import palette


def cabinet(floor: Site, width: float, depth: float = 0.7, height: float = 0.9) -> None:
    floor.body(finishes.ENAMEL, (width, height, depth))


def desk(floor: Site, width: float) -> None:
    floor.body(finishes.ENAMEL, (width, 0.78, 0.8))


def lockers(floor: Site, count: int) -> None:
    floor.body(finishes.ENAMEL, (count * 0.45, 2.05, 0.55))


def pillar(floor: Site) -> None:
    floor.body(palette.INDOOR_WALL, (0.6, 3.7, 0.6))


def sofa(floor: Site, width: float) -> None:
    floor.body(finishes.UPHOLSTERY, (width, 0.45, 0.7))


def vending_machine(floor: Site) -> None:
    floor.body(finishes.ENAMEL, (1.0, 2.0, 0.8))


def server(floor: Site) -> None:
    floor.body(palette.DARK_METAL, (0.9, 2.1, 0.8))


def machine(floor: Site) -> None:
    floor.body(finishes.CASING, (2.4, 1.9, 1.2))


def cooler(floor: Site, size: tuple[float, float, float]) -> None:
    floor.body(palette.INDOOR_WALL, size)


def battery(floor: Site) -> None:
    floor.body(palette.DARK_WALL, furniture.BATTERY_SIZE)


def tank(floor: Site, radius: float, height: float) -> None:
    from modelling.primitives import rod

    floor.solid.lying().add(palette.STEEL, rod(radius, (0, height), 12))
