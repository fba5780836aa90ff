"""What stands in each room. Tall things break the lines between doorways; low ones are cover."""

import itertools
from collections.abc import Hashable, Iterable

from construction import fittings, freight, hauler, machinery
from construction.finishes import (
    BLUE_FREIGHT,
    RUST_FREIGHT,
    SLATE_FREIGHT,
)
from construction.site import EAST, HEADROOM, NORTH, SOUTH, UPPER, WEST, Site
from construction.stamping import Build, stamp
from vault import furniture
from vault.finishes import BLUE_DRAWERS, NICKEL_DRAWERS

# A piece, the xs and zs at each pair of which one stands, its heading, and its arguments.
Row = tuple[Build, Iterable[float], Iterable[float], float, *tuple[Hashable, ...]]

CRATE = (1.2, 1.1, 1.2)
PALLET = (1.1, 1.6, 1.1)

LANE: tuple[Row, ...] = (
    (freight.container, [0], [15.4], SOUTH, BLUE_FREIGHT, ""),
    (freight.container, [-6], [17.7], EAST, RUST_FREIGHT, "", 4.3),
    (freight.container, [6], [17.7], EAST, SLATE_FREIGHT, "", 4.3),
    (freight.drum, [-4.2], [19.3], SOUTH),
    (freight.cartons, [-8.6, 8.6], [19.1], SOUTH, PALLET),
)
YARDS: tuple[Row, ...] = (
    (hauler.build, [-20], [15.3], NORTH),
    (freight.crate, [-14.2], [12.6], SOUTH, CRATE),
    (freight.cartons, [-14.2], [13.9], SOUTH, PALLET),
    (freight.container, [-12.6], [18.5], SOUTH, RUST_FREIGHT, "", 4.3),
    (freight.cartons, [-11], [9], SOUTH, PALLET),
    (machinery.tank, [19.8], [13.6, 17.6], WEST, 1.6, 4.2, "COLD"),
    (machinery.cooler, [14.6], [13.2, 17.4], WEST, (2.4, 1.6, 1.5)),
    (freight.drum, [11.3, 12], [19.3], SOUTH),
    (freight.crate, [11], [9.2], SOUTH, CRATE),
)
LOBBY: tuple[Row, ...] = (
    (furniture.counter, [0], [8], NORTH, 3.4),
    (furniture.column, [-6, 6], [8.8], SOUTH),
    (furniture.scanner, [0], [6.1], SOUTH),
    (fittings.sofa, [-8, 8], [11.45], NORTH, 2.1),
    (fittings.vending_machine, [-9.45], [9.6], EAST),
    (furniture.deposit_boxes, [-4.4, 4.4], [5.7], EAST, 2.2, NICKEL_DRAWERS),
)
HALL: tuple[Row, ...] = (
    (furniture.counter, [-4.6], [-1.2], WEST, 2.4),
    (furniture.counter, [4.6], [-1.2], EAST, 2.4),
    (fittings.sofa, [-9.5], [-2], EAST, 2.1),
    (fittings.sofa, [9.5], [-2], WEST, 2.1),
    (furniture.deposit_boxes, [-6.6, 6.6], [-10.8], EAST, 2.2, BLUE_DRAWERS),
)
WINGS: tuple[Row, ...] = (
    (freight.rack, [-16.6], [3.8], SOUTH, 2, 2, 1),
    (freight.rack, [-19.6], [-0.2], SOUTH, 2, 2, 1),
    (machinery.machine, [-11], [1], WEST),
    (freight.crate, [-14.2], [-2.4], SOUTH, CRATE),
    (freight.cartons, [-21.2], [2.2, 7.2], SOUTH, PALLET),
    (machinery.battery, [14.9, 16.1, 17.3, 18.5], [4.1], SOUTH),
    (machinery.battery, [14.9, 16.1, 17.3, 18.5], [3.4], NORTH),
    (machinery.battery, [17.7, 18.9, 20.1, 21.3], [0.1], SOUTH),
    (machinery.battery, [17.7, 18.9, 20.1, 21.3], [-0.6], NORTH),
    (machinery.cooler, [11], [1], WEST, (2.4, 1.6, 1.5)),
    (freight.crate, [14.2], [-2.4], SOUTH, CRATE),
    (freight.drum, [21.3], [6.5, 7.3], SOUTH),
)
SITES: tuple[Row, ...] = (
    (furniture.tape_shelves, [-19.4], [-7.6], SOUTH, 2.4),
    (furniture.tape_drive, [-19.8, -18.5, -17.2, -15.9], [-15.5], SOUTH),
    (furniture.tape_drive, [-21.5], [-12.6, -11.3], EAST),
    (furniture.counter, [-15], [-7], SOUTH, 2.4),
    (furniture.tape_shelves, [-10.55], [-13.6], EAST, 2.4),
    (furniture.flask, [18.7, 20], [-7.6], SOUTH),
    (furniture.flask, [16, 17.5, 19], [-15.2], SOUTH),
    (furniture.flask, [21.2], [-12.6, -11.1], SOUTH),
    (machinery.cooler, [15], [-7], SOUTH, (2.4, 1.1, 1.0)),
    (machinery.server, [10.6], [-14.1, -13.1], EAST),
)
GUARDROOM: tuple[Row, ...] = (
    (fittings.lockers, [-5.55], [-17.6], EAST, 6),
    (fittings.desk, [-4, 4], [-19.4], SOUTH, 2.2),
    (fittings.sofa, [0], [-19.5], SOUTH, 2.1),
    (fittings.vending_machine, [5.45], [-17.4], WEST),
)
UPSTAIRS: tuple[Row, ...] = (
    (fittings.desk, [0], [-11.4], SOUTH, 2.2),
    (machinery.server, [-7.6, -6.6, 6.6, 7.6], [-11.45], SOUTH),
    (fittings.cabinet, [-4, 4], [-8.55], NORTH, 1.8),
    (furniture.counter, [-16], [0.4, 3.6], SOUTH, 3.4),
    (furniture.deposit_boxes, [-19.6], [-0.6, 4.6], EAST, 3.2, NICKEL_DRAWERS),
    (furniture.deposit_boxes, [-13], [5.6], SOUTH, 2.2, NICKEL_DRAWERS),
    (fittings.sofa, [-16], [7.45], NORTH, 2.1),
    (furniture.deposit_boxes, [17], [-0.2, 4.2], SOUTH, 3.2, BLUE_DRAWERS),
    (machinery.server, [15.4, 16.4, 17.4], [7.45], NORTH),
    (furniture.cable_drum, [12.6, 20.6], [5.6], SOUTH),
    (furniture.cable_drum, [20.6], [-2.6], SOUTH),
    (furniture.flask, [21.1], [2], SOUTH),
)
OVERHEAD: tuple[Row, ...] = ((furniture.cables, [16], [-1.4, 3, 5.4], SOUTH, 10),)

FLOORS = (
    (0, (*LANE, *YARDS, *LOBBY, *HALL, *WINGS, *SITES, *GUARDROOM)),
    (HEADROOM, OVERHEAD),
    (UPPER, UPSTAIRS),
    (UPPER + HEADROOM, OVERHEAD),
)


def build(site: Site) -> None:
    for y, rows in FLOORS:
        for piece, xs, zs, heading, *arguments in rows:
            for x, z in itertools.product(xs, zs):
                stamp(piece, site.facing((x, y, z), heading), *arguments)
