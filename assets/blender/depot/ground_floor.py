"""The furniture of the lobby, security room, corridor, workshop and store."""

from construction import finishes, fittings, freight, items, machinery
from construction.site import EAST, NORTH, SOUTH, WEST, Site
from modelling import scene
from modelling.shape import pose


def build(site: Site) -> None:
    _lobby(site)
    _security(site)
    _corridor(site)
    _workshop(site)
    _store(site)


def _lobby(site: Site) -> None:
    fittings.reception(site.facing((-4.35, 0, -3.4), SOUTH))
    for x in (-1.9, 1.9):
        fittings.pillar(site.at((x, 0, -3.2)))
    fittings.sofa(site.facing((4.5, 0, -2.0), WEST), 2.2)
    fittings.vending_machine(site.facing((4.45, 0, -4.3), WEST))
    fittings.sofa(site.facing((-4.2, 0, -0.6), NORTH), 2.2)
    items.can("LobbyCan", (-3.1, 1.05, -3.3))


def _security(site: Site) -> None:
    for x in (7.0, 9.0):
        fittings.desk(site.facing((x, 0, -0.65), NORTH), 1.96)
    fittings.lockers(site.facing((10.6, 0, -4.6), WEST), 5)
    fittings.cabinet(site.facing((5.47, 0, -2.6), EAST), 1.3)
    items.loader("SecurityLoader1", site, (5.6, 0.9, -2.95))
    items.loader("SecurityLoader2", site, (5.6, 0.9, -2.7))
    items.loader("RicochetLoader2", site, (5.6, 0.9, -2.45), rounds="ricochet")
    scene.add_entity("Shotgun", "shotgun", pose((5.3, 0.935, -2.25), roll=-90))
    scene.add_entity("Buckshot1", "shells", pose((5.6, 0.915, -2.2)))


def _corridor(site: Site) -> None:
    fittings.lockers(site.facing((4.0, 0, -8.6), SOUTH), 4)
    freight.crate(site.at((15.2, 0, -8.35)), (1.0, 1.0, 0.9))
    freight.cartons(site.at((-3.0, 0, -8.42)), (1.1, 1.4, 0.85))


def _workshop(site: Site) -> None:
    machinery.machine(site.facing((-3.0, 0, -12.4), EAST))
    machinery.machine(site.facing((-3.0, 0, -16.4), EAST))
    machinery.machine(site.facing((2.6, 0, -12.0), WEST))
    for x in (-0.6, 2.6):
        fittings.cabinet(site.facing((x, 0, -19.38), SOUTH), 2.8, depth=0.8)
    fittings.cabinet(site.facing((1.6, 0, -17.0), SOUTH), 2.4, depth=0.9)
    fittings.lockers(site.facing((-4.4, 0, -9.4), NORTH), 5)
    for x, z in ((-5.4, -19.3), (-4.75, -19.35), (-5.4, -18.65)):
        freight.drum(site.at((x, 0, z)))
    fittings.appliance(site.facing((3.4, 0.9, -19.45), SOUTH).decor)
    fittings.monitor(site.facing((2.3, 0.9, -17.1), SOUTH).decor)
    items.spanner("WorkshopSpanner", (0.9, 0.9, -16.75), 70)


def _store(site: Site) -> None:
    freight.rack(site.at((10.6, 0, -13.9), yaw=90), 2, 2, seed=4)
    freight.rack(site.at((13.5, 0, -13.9), yaw=90), 2, 2, seed=5)
    freight.rack(site.at((7.6, 0, -19.2)), 2, 2, seed=6)
    freight.crate(site.at((5.8, 0, -12.0)), (1.2, 1.9, 1.4), finishes.SLATE_FREIGHT)
    freight.crate(site.at((5.75, 0, -10.6), yaw=4), (1.0, 1.0, 1.0))
    freight.crate(site.at((15.1, 0, -19.0)), (1.2, 1.2, 1.3), finishes.RUST_FREIGHT)
    freight.cartons(site.at((15.1, 0, -9.75)), (1.1, 1.5, 1.1))
    items.bottle("StoreBottle", (5.95, 1.0, -10.5))
