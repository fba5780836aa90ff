"""Furniture that stands against the middle of a wall."""

from construction import finishes, fittings, freight, machinery
from construction.site import Site
from construction.stamping import stamp
from furnishing import walls
from modelling import palette
from modelling.primitives import about, plate, rectangle
from modules import furniture, hangings
from modules.grid import Module, against_wall, on_wall

WORKTOP = 0.9


def cabinet(floor: Site) -> None:
    stamp(fittings.cabinet, floor, 1.9)


def appliance(top: Site) -> None:
    fittings.appliance(top.decor)


def glassware(top: Site) -> None:
    fittings.glassware(top.decor)


def _desk(site: Site) -> None:
    stamp(fittings.desk, against_wall(site, 0.8), 1.9)
    hangings.hang(hangings.notices, site)


def _monitors(site: Site) -> None:
    stamp(fittings.desk, against_wall(site, 0.8), 1.9)
    hangings.hang(fittings.screens, site)


def _lockers(site: Site) -> None:
    stamp(fittings.lockers, against_wall(site, 0.55), 4)


def _sofa(site: Site) -> None:
    stamp(fittings.sofa, against_wall(site, 0.76), 1.9)
    hangings.hang(hangings.notices, site)


def _vending(site: Site) -> None:
    stamp(fittings.vending_machine, against_wall(site, 0.8, -0.42))
    stamp(furniture.plant, against_wall(site, 0.7, 0.62))


def _kitchen(site: Site) -> None:
    floor = against_wall(site, 0.7)
    cabinet(floor)
    stamp(appliance, floor.at((-0.5, WORKTOP, -0.05)))
    for x in (-0.63, 0, 0.63):
        door = plate(rectangle(about(x, 0.61), (1.55, 2.25)), 0.3, 0.01)
        on_wall(site).add(finishes.ENAMEL, door)
        handle = plate(rectangle(about(x, 0.2), about(1.63, 0.025)), 0.32, 0, base=0.3)
        on_wall(site).add(palette.BRIGHT_METAL, handle)
    on_wall(site).add(palette.WARM_GLOW, plate(rectangle(about(0, 1.7), (1.52, 1.545)), 0.05, 0))


def _workbench(site: Site) -> None:
    cabinet(against_wall(site, 0.7))
    hangings.hang(hangings.tools, site)


def _assay(site: Site) -> None:
    floor = against_wall(site, 0.7)
    cabinet(floor)
    stamp(appliance, floor.at((0.5, WORKTOP, -0.05)))
    stamp(glassware, floor.at((-0.4, WORKTOP, 0.05), yaw=6))
    hangings.hang(walls.vent, site)


def _counter(site: Site) -> None:
    """Its top is left clear, for things to take."""
    cabinet(against_wall(site, 0.7))
    hangings.hang(hangings.notices, site)


def _servers(site: Site) -> None:
    for x in (-0.46, 0.46):
        stamp(machinery.server, against_wall(site, 0.8, x))


def _battery(site: Site) -> None:
    stamp(machinery.battery, against_wall(site, 0.6, -0.38))
    stamp(freight.drum, against_wall(site, 0.66, 0.62))


def _tanks(site: Site) -> None:
    for x in (-0.5, 0.42):
        stamp(machinery.tank, against_wall(site, 0.76, x), 0.34, 1.9, "N2")


def _cooler(site: Site) -> None:
    stamp(machinery.cooler, against_wall(site, 0.76), (1.7, 1.3, 0.74))


def _cartons(site: Site) -> None:
    stamp(freight.cartons, against_wall(site, 0.76, -0.5), (0.9, 1.5, 0.76))
    stamp(freight.cartons, against_wall(site, 0.76, 0.48), (0.9, 0.95, 0.76), finishes.SHRINK_WRAP)


def _crate(site: Site) -> None:
    stamp(freight.crate, against_wall(site, 0.76, -0.34), (1.2, 1.2, 0.74), finishes.RUST_FREIGHT)
    stamp(freight.drum, against_wall(site, 0.7, 0.66))


def _drums(site: Site) -> None:
    for x, depth in ((-0.66, 0.66), (0, 0.9), (0.66, 0.7)):
        stamp(freight.drum, against_wall(site, depth, x))


def _shelves(site: Site) -> None:
    stamp(furniture.shelves, against_wall(site, 0.46))


def _bunks(site: Site) -> None:
    floor = against_wall(site, 0.78)
    furniture.bedstead(floor, 1.95)
    for y in (0, 1.1):
        stamp(furniture.bed, floor.at((0, y, 0)))


def _cot(site: Site) -> None:
    floor = against_wall(site, 0.78)
    furniture.bedstead(floor, 1.0)
    stamp(furniture.bed, floor.at((0, 0.2, 0)))
    panel = on_wall(site).at((-0.4, 1.65, 0))
    panel.add(palette.WHITE_PAINT, plate(rectangle(about(0, 0.8), about(0, 0.54), 0.05), 0.04))
    fittings.display(panel.at((0, 0, 0.04)), 0.64, 0.38)


def _guns(site: Site) -> None:
    furniture.gun_locker(against_wall(site, 0.4))


MODULES: dict[str, Module] = {
    "desk": _desk,
    "monitors": _monitors,
    "lockers": _lockers,
    "sofa": _sofa,
    "vending": _vending,
    "kitchen": _kitchen,
    "workbench": _workbench,
    "assay": _assay,
    "counter": _counter,
    "servers": _servers,
    "battery": _battery,
    "tanks": _tanks,
    "cooler": _cooler,
    "cartons": _cartons,
    "crate": _crate,
    "drums": _drums,
    "shelves": _shelves,
    "bunks": _bunks,
    "cot": _cot,
    "guns": _guns,
}
