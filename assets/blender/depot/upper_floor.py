"""The furniture of the upper corridor, office, canteen and lab."""

from construction import fittings, freight, items, machinery
from construction.site import EAST, NORTH, SOUTH, UPPER, WEST, Site


def build(site: Site) -> None:
    storey = site.at((0, UPPER, 0))
    _corridor(storey)
    _office(storey)
    _canteen(storey)
    _lab(storey)
    items.can("UpperCan", (-3.2, UPPER + 1.0, -8.35))
    items.bottle("CanteenBottle", (6.6, UPPER + 0.9, -2.4))
    items.can("LabCan", (13.9, UPPER + 0.9, -15.6))


def _corridor(storey: Site) -> None:
    # The gap between these two is a place to let a patrol go by.
    fittings.lockers(storey.facing((3.1, 0, -6.4), NORTH), 3)
    fittings.vending_machine(storey.facing((5.6, 0, -6.53), NORTH))
    freight.crate(storey.at((-3.2, 0, -8.45)), (1.2, 1.0, 0.8))


def _office(storey: Site) -> None:
    for x, z, heading in ((-3.6, -1.6, NORTH), (-3.6, -4.0, NORTH), (3.0, -2.6, NORTH)):
        fittings.desk(storey.facing((x, 0, z), heading), 2.0)
    fittings.lockers(storey.facing((3.5, 0, -5.6), SOUTH), 5)
    machinery.server(storey.facing((-5.4, 0, -5.45), SOUTH))


def _canteen(storey: Site) -> None:
    fittings.cabinet(storey.facing((10.53, 0, -2.2), WEST), 3.2)
    fittings.vending_machine(storey.facing((10.45, 0, -4.6), WEST))
    fittings.cabinet(storey.facing((6.6, 0, -2.2), EAST), 2.2, depth=0.8)
    fittings.sofa(storey.facing((5.48, 0, -2.2), EAST), 2.4)
    for z in (-1.2, -3.1):
        fittings.appliance(storey.facing((10.6, 0.9, z), WEST).decor)


def _lab(storey: Site) -> None:
    fittings.cabinet(storey.facing((11.2, 0, -11.9), NORTH), 3.4, depth=0.9)
    fittings.cabinet(storey.facing((12.6, 0, -15.5), SOUTH), 3.4, depth=0.9)
    for x, z, heading in ((11.2, -11.9, NORTH), (12.3, -15.5, SOUTH)):
        top = storey.facing((x, 0.9, z), heading).decor
        fittings.appliance(top.at((-0.9, 0, -0.1)))
        fittings.monitor(top.at((0, 0, -0.12)))
        fittings.glassware(top.at((0.9, 0, 0), yaw=8))
    # These screen a dark lane from the hatch to the core's side door.
    for x in (8.6, 9.52, 10.44, 11.36):
        machinery.server(storey.facing((x, 0, -17.6), SOUTH))
    machinery.tank(storey.facing((5.85, 0, -11.6), EAST), 0.6, 2.4, "ARGON")
    machinery.tank(storey.facing((5.85, 0, -14.2), EAST), 0.6, 2.4, "XENON")
    fittings.lockers(storey.facing((13.4, 0, -9.4), NORTH), 5)
    items.mirror("LabMirror1", storey.facing((15.76, 1.5, -13.7), WEST))
    items.mirror("LabMirror2", storey.facing((7.0, 1.5, -19.76), SOUTH))
