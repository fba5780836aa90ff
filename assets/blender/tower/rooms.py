"""What stands in each room, floor by floor."""

from construction import fittings, freight, items, machinery
from construction.site import EAST, NORTH, SOUTH, WEST, Site
from modelling import scene
from modelling.shape import pose
from tower import aerials, furniture, machines, outdoor, styles
from tower.furniture import COUNTER_HEIGHT, TABLE_HEIGHT
from tower.pieces import Placing, grid, place
from tower.plan import STOREYS

STACK = (1.1, 1.6, 1.1)
CRATE = (1.0, 1.0, 1.0)

CONTENTS: dict[str, tuple[Placing, ...]] = {
    "GENERATORS": (
        (machines.generator, grid([-16.2], [-8.5, -3]), SOUTH),
        (machines.generator, [(-11, -3.4)], SOUTH),
        (freight.drum, [(-9.6, -11.3), (-10.3, -11.3), (-9.6, -10.6)], SOUTH),
    ),
    "CANTEEN": (
        (furniture.cafe_table, [*grid([-16.2, -13.4], [7, 10]), (-10.6, 10.2)], SOUTH),
        (furniture.counter, [(-15.8, 3.8)], SOUTH, 3.0, "CANTEEN"),
        (fittings.vending_machine, grid([-9.55], [3.9, 5.0]), WEST),
    ),
    "LOBBY": (
        (furniture.counter, [(0, 5.2)], SOUTH, 3.0, "RECEPTION"),
        (furniture.column, grid([-3, 3], [7.5]), SOUTH),
        (furniture.rug, [(-6, 10.2), (6, 10.2)], SOUTH, 4.2, 2.6),
        (fittings.sofa, [(-6, 11.3), (6, 11.3)], NORTH, 2.2),
        (outdoor.hedge, [(-6, 8.7), (6.4, 7.4)], SOUTH),
        (outdoor.cherry, [(-7.6, 4.5), (7.6, 4.5)], SOUTH),
    ),
    "CONCOURSE": ((outdoor.bench, [(-1.5, 2.55), (7.5, 2.55)], NORTH),),
    "SECURITY": (
        (machines.console, [(-8.4, -3.2)], EAST),
        (furniture.chair, [(-7.5, -4.2)], WEST),
        (fittings.cabinet, [(-7.2, -0.5)], NORTH, 1.8),
    ),
    "LOCKERS": (
        (fittings.lockers, [(-7.2, -11.5)], SOUTH, 5),
        (fittings.lockers, [(-3.4, -8.1)], WEST, 5),
        (outdoor.bench, [(-7.2, -9.8)], SOUTH),
    ),
    "MAIL ROOM": (
        (machines.conveyor, [(0.2, -7.6), (2.4, -4.2)], SOUTH),
        (freight.cartons, [(5.2, -11.1), (4, -11.1), (5.2, -8), (-2.2, -0.8)], SOUTH, STACK),
        (fittings.cabinet, [(-2.5, -4)], EAST, 1.8),
    ),
    "LIFTS": ((furniture.rug, [(9, -3)], SOUTH, 4.2, 2.6),),
    "LOADING BAY": (
        (freight.cartons, [(10, 11), (10, 9.8), (13.4, 6), (14.6, 6), (17, 11)], SOUTH, STACK),
        (outdoor.reel, [(16.6, 8.6)], SOUTH),
        (freight.crate, [(11.2, 11)], SOUTH, CRATE),
    ),
    "WORKSHOP": (
        (machinery.machine, [(13, -9.5)], EAST),
        (fittings.cabinet, [(17.4, -3.6), (17.4, -1.7)], WEST, 1.8),
        (machines.patch_frame, [(12.5, -5)], EAST),
        (outdoor.reel, [(13.2, 1.8)], SOUTH),
        (furniture.workstation, [(16.4, -11.3)], SOUTH),
        (aerials.dish, [(15.2, -5.2)], SOUTH + 30, 0.9),
    ),
    "ARCHIVE": ((furniture.files, grid([-2.8, 0, 2.8], [-7.15, -9.2]), EAST),),
    "GALLERY": ((outdoor.bench, [(-3, -3.45), (4.5, -3.45)], NORTH),),
    "OFFICES": (
        (furniture.workstation, grid([-9.8, -7.9, -4.4, -2.5], [1.95]), SOUTH),
        (furniture.workstation, grid([-9.8, -7.9, -4.4, -2.5], [1.0]), NORTH),
        (furniture.files, [(-3, -2.55), (-10.5, -2.55)], SOUTH),
        (fittings.vending_machine, [(2.45, 0.6)], WEST),
        (furniture.cafe_table, [(0.4, 1.6)], SOUTH),
        (fittings.cabinet, [(-11.4, 4.5)], EAST, 1.8),
    ),
    "BOARDROOM": (
        (furniture.board_table, [(7.8, 1.8)], SOUTH),
        (furniture.chair, grid([6.6, 7.8, 9], [0.7]), SOUTH),
        (furniture.chair, grid([6.6, 7.8, 9], [2.9]), NORTH),
        (furniture.bottles, [(10.5, -2.55)], SOUTH),
        (fittings.sofa, [(3.55, 0.5)], EAST, 2.2),
    ),
    "BATTERIES": (
        (machinery.battery, grid([-1.9, -0.7, 0.5], [-11.45]), SOUTH),
        (machinery.battery, grid([0.6, 1.8], [-6.45]), NORTH),
    ),
    "KEY VAULT": (
        (machines.valve_bank, [(6.4, -9.4), (9, -9.4)], SOUTH),
        (fittings.cabinet, [(10.6, -6.5)], NORTH, 1.8),
    ),
    "SERVER HALL": ((machines.rack_row, grid([-8.4, -4.4, -0.4], [-2.6, 0.2, 3]), SOUTH),),
    "EXCHANGE": (
        (machines.patch_frame, grid([6, 9], [-2.4, 1.2]), EAST),
        (machines.console, [(11.3, 3.6)], WEST),
        (furniture.chair, [(10.4, 4.2)], EAST),
    ),
    "BAR": (
        (furniture.bottles, [(-1.5, -11.45)], SOUTH),
        (furniture.counter, [(-1.0, -9.8)], SOUTH, 1.6, "BAR"),
        (furniture.chair, [(-0.6, -8.8), (-5.4, -6.6)], NORTH),
    ),
    "SKY LOBBY": (
        (outdoor.globe, [(-3, -1.5)], SOUTH, 1.0),
        (furniture.column, [(-6.4, -1.5), (0.4, -1.5)], SOUTH),
        (furniture.rug, [(-6.6, 1.3), (1, 1.3)], SOUTH, 4.2, 2.6),
        (fittings.sofa, [(-6.6, 2.3), (1, 2.3)], NORTH, 2.2),
        (outdoor.hedge, [(-9.2, -2.4), (3.4, -2.4)], EAST),
        (outdoor.hedge, [(-4.5, -5.4)], SOUTH),
        (furniture.cafe_table, [(-3, 2)], EAST),
    ),
    "PUMPS": (
        (machinery.tank, [(-10.4, -10.4)], SOUTH, 1.1, 2.6, "WATER"),
        (machines.pump, [(-8, -11), (-6.9, -11), (-2.1, -11), (-0.9, -11)], SOUTH),
        (machines.pump, [(-11.2, -7.2)], EAST),
    ),
    "AIR PLANT": ((machines.air_handler, grid([-2.6, 2.4], [-2.8, 0.5]), SOUTH),),
    "STUDIO": (
        (furniture.counter, [(-10.2, -4.2)], SOUTH, 3.0, "WARDEN NEWS"),
        (furniture.chair, [(-10.8, -5.2), (-9.7, -5.2)], SOUTH),
        (fittings.sofa, [(-6.55, -2.6)], WEST, 2.2),
        (furniture.studio_camera, [(-11, -1.3), (-9.2, -1.1)], NORTH),
    ),
    "TRANSMITTER": ((machines.valve_bank, [(-1.5, -11.2)], SOUTH),),
    "CONTROL": (
        (machines.console, grid([-2.4, -0.2, 2], [-0.7]), NORTH),
        (machines.rack_row, [(1.5, -5.4)], SOUTH),
        (furniture.chair, [(-0.2, -1.5), (2.2, -1.5)], SOUTH),
    ),
}


def build(site: Site) -> None:
    for storey in STOREYS:
        for room in storey.rooms:
            if room.style == styles.STAIRS:
                continue
            place(site, storey.y, CONTENTS[room.name])
            cells = [cell for cell, owner in storey.cells().items() if owner == room]
            chequer = [(x, z) for x, z in cells if (x + z) % 2]
            place(site, storey.y, [(furniture.ceiling_panel, chequer, SOUTH)])
    _loose_things(site)


def _loose_things(site: Site) -> None:
    items.spanner("WorkshopSpanner", (17.3, 0.9, -3.4), 20)
    items.can("OfficeCan", (-5.1, 4 + TABLE_HEIGHT, 2.15))
    items.bottle("Vintage", (-1.5, 12 + COUNTER_HEIGHT, -9.6))
    items.can("StudioCan", (-11.2, 16 + COUNTER_HEIGHT, -4.1))
    items.loader("SecurityLoader", site, (-6.6, 0.9, -0.6))
    scene.add_entity("Shotgun", "shotgun", pose((-7.4, 0.935, -0.5), yaw=90, roll=-90))
    scene.add_entity("Buckshot", "shells", pose((-6.85, 0.915, -0.7)))
    items.loader("VaultLoader", site, (10.3, 8.9, -6.6), rounds="ricochet")
    items.loader("StudioLoader", site, (-10.4, 16 + COUNTER_HEIGHT, -4.1))
    items.mirror("GalleryMirror", site.facing((-11.74, 5.6, -4.5), EAST))
    items.mirror("SkyMirror", site.facing((5.74, 13.9, -4.5), WEST))
