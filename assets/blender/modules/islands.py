"""Furniture that stands free where four cells meet. Most of it reaches 1.2 from there."""

from construction import finishes, fittings, freight, machinery
from construction.site import Site
from construction.stamping import Build, stamp
from modules import furniture, sets
from modules.grid import Module


def _back_to_back(build: Build, depth: float, *arguments: float) -> Module:
    def pair(site: Site) -> None:
        for yaw in (0, 180):
            stamp(build, site.at(yaw=yaw).at((0, 0, depth / 2 + 0.03)), *arguments)

    return pair


def _lab_bench(site: Site) -> None:
    for yaw in (0, 180):
        floor = site.at(yaw=yaw).at((0, 0, 0.38))
        sets.cabinet(floor)
        stamp(sets.appliance, floor.at((-0.5, sets.WORKTOP, -0.1)))
        stamp(sets.glassware, floor.at((0.4, sets.WORKTOP, 0.05), yaw=-8))


def _server_block(site: Site) -> None:
    for x in (-0.46, 0.46):
        _back_to_back(machinery.server, 0.8)(site.at((x, 0, 0)))


def _battery_block(site: Site) -> None:
    for x in (-0.6, 0.6):
        _back_to_back(machinery.battery, 0.62)(site.at((x, 0, 0)))


def _pillar(site: Site) -> None:
    fittings.pillar(site)
    for x in (-0.7, 0.7):
        stamp(furniture.plant, site.at((x, 0, 0)))


def _freight(site: Site) -> None:
    stamp(freight.crate, site.at((-0.4, 0, -0.35), 4), (1.3, 1.9, 1.3), finishes.SLATE_FREIGHT)
    stamp(freight.crate, site.at((0.3, 0, 0.8), -3), (1.2, 1.2, 0.74), finishes.RUST_FREIGHT)
    stamp(freight.drum, site.at((0.72, 0, -0.1)))


def _pallets(site: Site) -> None:
    for x, z in ((-0.5, -0.42), (0.48, -0.4), (-0.46, 0.44)):
        stamp(freight.cartons, site.at((x, 0, z)), (0.9, 1.5, 0.76))
    stamp(freight.cartons, site.at((0.52, 0, 0.5), 5), (0.9, 0.95, 0.76), finishes.SHRINK_WRAP)


def _rack(site: Site) -> None:
    stamp(freight.rack, site, 1, 2, 2)


MODULES: dict[str, Module] = {
    "desks": _back_to_back(fittings.desk, 0.8, 1.9),
    "sofas": _back_to_back(fittings.sofa, 0.76, 1.9),
    "stacks": _back_to_back(furniture.shelves, 0.42),
    "locker_block": _back_to_back(fittings.lockers, 0.5, 4),
    "lab_bench": _lab_bench,
    "server_block": _server_block,
    "battery_block": _battery_block,
    "pillar": _pillar,
    "freight": _freight,
    "pallets": _pallets,
    "rack": _rack,
    "table": furniture.table,
    "lathe": machinery.machine,
    "reception": fittings.reception,
    "tank": lambda site: machinery.tank(site, 0.95, 2.6, "COOLANT"),
    "chiller": lambda site: machinery.cooler(site, (2.0, 1.5, 1.6)),
}
