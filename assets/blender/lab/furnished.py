"""What stands in each room and hangs on its walls, and what can be picked up there."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from construction import fittings, freight, items, machinery
from construction.finishes import GREY_FREIGHT, SHRINK_WRAP
from construction.site import EAST, NORTH, SOUTH, WEST, Site
from construction.stamping import Build, stamp
from lab import apparatus, furniture
from lab.apparatus import BENCH
from lab.finishes import CRYSTAL
from lab.plan import BASEMENT, FIRST, GROUND, ROOMS, SECOND
from modelling import palette, scene
from modelling.model import Model
from modelling.primitives import hoop, rod
from modelling.shape import Point, Point2, pose


@dataclass(frozen=True)
class Row:
    """Copies of one piece, which all face one way."""

    build: Build
    arguments: tuple[Hashable, ...]
    heading: float
    places: tuple[Point2, ...]

    def stand(self, site: Site, y: float) -> None:
        for x, z in self.places:
            stamp(self.build, site.facing((x, y, z), self.heading), *self.arguments)


class Piece:
    def __init__(self, build: Build, *arguments: Hashable) -> None:
        self.build, self.arguments = build, arguments

    def __call__(self, heading: float, *places: Point2) -> Row:
        return Row(self.build, self.arguments, heading, places)


bench = Piece(apparatus.bench, 2.0, 0.8)
cartons = Piece(freight.cartons, (1.2, 1.6, 1.0), SHRINK_WRAP)
chair = Piece(furniture.chair)
chamber = Piece(apparatus.vacuum_chamber)
chart = Piece(furniture.ray_chart)
column = Piece(furniture.column)
console = Piece(furniture.console)
cooler = Piece(machinery.cooler, (2.6, 1.9, 1.4))
crate = Piece(freight.crate, (1.2, 1.0, 1.0), GREY_FREIGHT)
cryo_tank = Piece(apparatus.cryo_tank)
desk = Piece(fittings.desk, 2.0)
drum = Piece(freight.drum)
ferns = Piece(furniture.planter, 1)
grinder = Piece(apparatus.grinder)
hood = Piece(apparatus.flow_hood)
laser = Piece(apparatus.laser_bench)
lens = Piece(apparatus.lens_stand)
lockers = Piece(fittings.lockers, 5)
microscope = Piece(apparatus.microscope_bench)
orchids = Piece(furniture.planter, 2)
pump = Piece(apparatus.pump)
rack = Piece(freight.rack, 2, 2, 1)
screens = Piece(furniture.screens)
server = Piece(machinery.server)
sofa = Piece(fittings.sofa, 2.1)
stack = Piece(furniture.stack)
suits = Piece(apparatus.suit_rack)
table = Piece(furniture.table)
tank = Piece(machinery.tank, 1.0, 2.7, "HELIUM")
tree = Piece(furniture.tree, 2.4)
vending = Piece(fittings.vending_machine)

# fmt: off
FURNITURE: dict[str, tuple[Row, ...]] = {
    "PUMPS": (pump(NORTH, (-17, 18.1), (-14, 18.1), (-14.6, 14.6)), drum(NORTH, (-10.6, 13), (-10.7, 13.7))),
    "COOLANT": (tank(EAST, (-17.6, 8), (-17.6, 5), (-17.6, 2), (-14, 4.6)), pump(SOUTH, (-16, -1.2)), crate(WEST, (-10.7, 6))),
    "UNDERCROFT": (
        column(SOUTH, (-6, 4), (6, 4)), chamber(SOUTH, (-1.2, 3.6), (1.2, 3.6)),
        cooler(SOUTH, (-5, -1.1), (5, -1.1)), pump(NORTH, (1, 9.2), (4.5, 9.2)), cartons(EAST, (-9.3, 6), (-9.3, 7.3)),
    ),
    "SWITCHGEAR": (
        Piece(machinery.battery)(WEST, *((18.55, z) for z in (0, 1.2, 2.4, 3.6, 4.8))),
        cooler(EAST, (14, 3.6)), bench(SOUTH, (12, -1.4)),
    ),
    "STORES": (rack(NORTH, (-5, 18.3), (-5, 14.2)), cartons(SOUTH, (0.9, 10.8), (-0.5, 10.8)), crate(SOUTH, (-8.8, 10.8))),
    "WASTE": (
        Piece(machinery.machine)(NORTH, (11.5, 18.1)), cartons(SOUTH, (7, 14), (8.3, 14)),
        drum(SOUTH, (3, 10.6), (3.7, 10.6), (3.3, 11.2), (4.4, 10.7), (6, 18.4), (6.7, 18.3)),
    ),
    "ATRIUM": (
        orchids(EAST, (-5.2, 2), (5.2, 2)), ferns(SOUTH, (0, -6.4)), tree(SOUTH, (-4.8, 5.2), (4.8, 5.2), (-5, -4.6), (5.2, -1.6)),
        sofa(SOUTH, (0, -9.4)), lens(SOUTH, (-8.6, -8.9), (8.4, -8.9)),
    ),
    "GARDEN": (
        ferns(EAST, (-28.2, 3), (-28.2, -6.5), (-23.6, 1.5), (-19.8, -2.5)), orchids(EAST, (-28.2, -0.4), (-19.8, 3), (-23.6, -6)),
        tree(SOUTH, (-23.4, 4.4), (-20.4, 0.2)), bench(SOUTH, (-22, -9.3)),
    ),
    "LOCKERS": (lockers(EAST, (-18.6, 13.2), (-18.6, 15.6)), lockers(WEST, (-13.4, 16)), suits(NORTH, (-16, 18.55)), sofa(EAST, (-16.2, 15))),
    "SECURITY": (console(NORTH, (-10.4, 18.3)), server(EAST, (-12.45, 14.6), (-12.45, 15.6)), bench(SOUTH, (-8, 10.6))),
    "LOBBY": (
        Piece(fittings.reception)(WEST, (3.4, 13)), sofa(NORTH, (-3.4, 18.4), (3.6, 18.4)), tree(SOUTH, (-4.4, 11.4)),
        lens(EAST, (-3.2, 14.6)),
    ),
    "CANTEEN": (table(SOUTH, (8.4, 12.4), (11.6, 14.6), (9.4, 17.4)), vending(WEST, (13.45, 16.8), (13.45, 18)), bench(SOUTH, (11, 10.6))),
    "LASER HALL": (
        laser(EAST, (-14.5, -4.6), (-14.5, 0), (-14.5, 4.6)), lens(SOUTH, (-12, -8.8), (-12, 8.8)),
        server(EAST, (-18.45, -3), (-18.45, -2), (-18.45, 6), (-18.45, 7)),
    ),
    "GRINDING": (grinder(SOUTH, (-11, -17), (-7, -14)), lens(WEST, (-2.7, -13)), bench(SOUTH, (-6.5, -18.4)), crate(NORTH, (-10.4, -10.7))),
    "RECEIVING": (rack(SOUTH, (5, -18.3)), cartons(SOUTH, (2, -14.4), (3.3, -14.4), (-1, -10.8)), crate(SOUTH, (8.6, -10.8)), lens(NORTH, (1.6, -10.7))),
    "LOADING": (rack(WEST, (18.3, -16.2)), cartons(SOUTH, (14.6, -15)), drum(SOUTH, (10.7, -18.3), (10.7, -17.6)), crate(SOUTH, (12.4, -10.8))),
    "CRYO STORE": (
        cryo_tank(WEST, *((17.8, z) for z in (-4, -1.5, 1, 3.5))),
        cryo_tank(EAST, *((14, z) for z in (-6, -3, 0, 3))),
        microscope(SOUTH, (12, -9.4)),
    ),
    "DECON": (Piece(apparatus.shower_ring)(EAST, (11.9, 8), (14.6, 8)), suits(WEST, (18.55, 7.8))),
    "GALLERY": (ferns(EAST, (9.35, 1.5)), sofa(SOUTH, (-0.4, -9.4))),
    "LECTURES": (chair(WEST, *((x, z) for x in (-14.6, -13.2, -11.8, -10.4) for z in (13, 13.8, 14.6, 15.4))), bench(EAST, (-17, 17)), lens(EAST, (-17.6, 11.6))),
    "OFFICES": (desk(NORTH, (-3.6, 12.4), (3.6, 12.4), (-3.6, 15), (3.6, 15)), chair(SOUTH, (-3.5, 11.6), (3.4, 14.2)), orchids(NORTH, (0, 18.3))),
    "DIRECTOR": (desk(SOUTH, (10.6, 16)), chair(NORTH, (10.6, 16.9)), sofa(SOUTH, (9.6, 10.6)), tree(SOUTH, (12.6, 17.6)), lens(EAST, (6.8, 13))),
    "ARCHIVE": (stack(SOUTH, *((-15, z) for z in (-6.4, -3.4, 3.4, 6.4))), table(SOUTH, (-15, 0))),
    "GOWNING": (suits(SOUTH, (-12, -18.55), (-8.6, -18.55)), lockers(EAST, (-13.6, -16)), sofa(NORTH, (-10.2, -15.6))),
    "CLEAN ROOM": (
        hood(SOUTH, (-3.6, -18.4), (-1.2, -18.4), (3.6, -18.4), (6, -18.4)), microscope(NORTH, (-1.6, -14.5), (5.4, -14.5)),
        bench(NORTH, (1.9, -14.5)), cryo_tank(WEST, (8.9, -11.4)),
    ),
    "COATING": (chamber(SOUTH, (14, -14), (17.4, -17.4)), hood(NORTH, (12, -10.6)), drum(SOUTH, (14.6, -18.4), (15.3, -18.4))),
    "METROLOGY": (laser(EAST, (14.4, -4)), microscope(WEST, (18.4, -5), (18.4, -1)), lens(SOUTH, (12, -8.8))),
    "DARKROOM": (microscope(SOUTH, (16.6, 2.6)), laser(SOUTH, (15.6, 5.8)), lockers(NORTH, (13.2, 9.6))),
    "MIRROR HALL": (lens(EAST, (-18.2, -5.4)), laser(SOUTH, (-14.6, -3.4)), bench(SOUTH, (-13.2, -9.4))),
    "MEMORY": (server(SOUTH, *((x, z) for x in (-10.6, -9.7, -8.8, -6.2, -5.3) for z in (-18.45, -14.6))), cryo_tank(NORTH, (-3.4, -11.4), (-6, -11.2))),
    "CONTROL": (console(NORTH, (0.2, -11), (2.9, -11)), console(SOUTH, (4, -14.6)), server(WEST, (9.45, -13), (9.45, -14))),
    "AIR PLANT": (cooler(EAST, (13.6, -13.4)), cooler(SOUTH, (16.8, -18)), pump(WEST, (18.2, -14.4))),
}
HANGINGS: dict[str, tuple[Row, ...]] = {
    "SECURITY": (screens(NORTH, (-10.4, 18.9)),),
    "LOBBY": (chart(WEST, (5.9, 12.6)),),
    "LASER HALL": (chart(EAST, (-18.9, 2)),),
    "LECTURES": (chart(EAST, (-18.9, 14.4)), screens(NORTH, (-13, 18.9))),
    "DIRECTOR": (screens(WEST, (13.9, 15.2)),),
    "METROLOGY": (screens(WEST, (18.9, -3)),),
    "CONTROL": (screens(SOUTH, (1, -18.9), (7, -18.9)), chart(EAST, (-1.9, -13))),
    "SWITCHGEAR": (screens(EAST, (10.1, 2)),),
}
# fmt: on


def _rows(table: dict[str, tuple[Row, ...]]) -> Iterator[tuple[Row, float]]:
    storeys = {room.name: room.y for room in ROOMS}
    return ((row, storeys[name]) for name, rows in table.items() for row in rows)


def on_walls() -> list[tuple[Point, float]]:
    """Where things hang, each with half its width."""
    return [((x, y, z), 1.4) for row, y in _rows(HANGINGS) for x, z in row.places]


def build(site: Site) -> None:
    for row, y in (*_rows(FURNITURE), *_rows(HANGINGS)):
        row.stand(site, y)
    _prototype((1.9, FIRST + BENCH, -14.5))
    items.bottle("CanteenBottle", (11.4, GROUND + BENCH, 10.7))
    items.bottle("GardenBottle", (-22.6, GROUND + BENCH, -9.2))
    items.can("ArchiveCan", (-15, FIRST + 0.76, 0.2))
    items.spanner("CoolantSpanner", (-10.7, BASEMENT + 1.002, 6), 20)
    items.spanner("GrindingSpanner", (-6.2, GROUND + BENCH, -18.3), 70)
    items.loader("SecurityLoader", site, (-8.4, GROUND + BENCH, 10.7))
    items.loader("SwitchgearLoader", site, (12, BASEMENT + BENCH, -1.3))
    items.loader("GardenRicochet", site, (-21.6, GROUND + BENCH, -9.2), "ricochet")
    items.loader("MirrorHallRicochet", site, (-13.2, SECOND + BENCH, -9.25), "ricochet")
    scene.add_entity("Shotgun", "shotgun", pose((-7.6, BENCH + 0.04, 10.6), yaw=90, roll=-90))


def _prototype(surface: Point) -> None:
    model = Model()
    model.lying().add(palette.GREEN_GLOW, hoop((0.09, 0.11), (-0.025, 0.025), 12))
    model.lying().add(CRYSTAL, rod(0.09, (-0.02, 0.02), 12, 0.012))
    place = pose((surface[0], surface[1] + 0.025, surface[2]))
    scene.add_mesh("PrototypeLens", model, place, entity="prop", mass=0.6)
