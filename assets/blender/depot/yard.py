"""The yards round the building: lanes of freight that stay dark, beside a lit approach."""

from construction import finishes, freight, hauler, items, machinery
from construction.partitions import OUTER, along_x, along_z, wall
from construction.site import SLAB, Site
from modelling import palette
from modelling.primitives import box

WALL_HEIGHT = 4.0
# Each is (x, z, yaw, how many are stacked).
CONTAINERS = (
    (-12.4, 16.2, 0, 1),
    (-6.3, 18.7, 0, 1),
    (6.6, 18.7, 0, 2),
    (14.8, 18.7, 180, 1),
    (20.7, 13.0, 90, 2),
    (20.7, 4.6, 90, 1),
    (-20.7, 9.0, 90, 1),
    (-20.7, 1.2, -90, 2),
    (-11.6, 9.6, 0, 2),
    (20.7, -12.0, 90, 1),
)
# Each is (x, z, yaw, size).
CRATES = (
    (-12.9, 20.9, 0, (1.4, 2.2, 1.78)),
    (-21.4, -6.4, 4, (1.3, 1.9, 1.5)),
    (-21.4, -7.85, -6, (1.1, 1.0, 1.1)),
    (-21.4, -12.2, 0, (1.3, 1.9, 2.2)),
    (-21.5, -17.6, 8, (1.2, 1.2, 1.2)),
    (-16.95, -9.9, 0, (1.3, 1.8, 1.3)),
    (-16.9, -14.0, 0, (1.2, 1.2, 1.2)),
    (-7.2, 4.6, 10, (1.3, 1.2, 1.3)),
    (-7.6, 9.9, -5, (1.2, 1.0, 1.2)),
    (6.6, 1.1, 0, (1.6, 1.2, 1.2)),
    (15.2, 11.8, 12, (1.4, 1.9, 1.4)),
    (15.4, 13.3, -4, (1.1, 1.0, 1.1)),
    (17.0, -13.4, 0, (1.3, 1.9, 1.5)),
    (21.4, -2.4, 6, (1.2, 1.2, 1.2)),
    (-12.0, -25.0, 0, (2.2, 1.9, 1.3)),
    (2.4, -25.0, 3, (1.3, 1.2, 1.3)),
    (15.2, -21.0, 0, (1.4, 1.9, 1.3)),
)
CARTONS = ((-14.6, 1.2, 1.5), (-13.3, 1.3, 1.0), (13.0, 1.1, 1.5), (3.9, -25.0, 1.5))
DRUMS = ((-20.3, 12.5), (-19.7, 12.7), (8.0, 0.7), (18.4, 17.9), (-10.3, -25.2), (16.7, -8.6))


def build(site: Site) -> None:
    _enclosure(site)
    for index, (x, z, yaw, stacked) in enumerate(CONTAINERS):
        for level in range(stacked):
            finish = finishes.FREIGHT[(index + level * 2 + 1) % 4]
            code = f"{('KX', 'TRV', 'OSL')[(index + level) % 3]} {137 + index * 71 + level * 23}"
            floor = site.at((x, level * freight.CONTAINER[1], z), yaw)
            freight.container(floor.at((0.2 * level, 0, 0)), finish, code)
    for index, (x, z, turn, size) in enumerate(CRATES):
        freight.crate(site.at((x, 0, z), turn), size, finishes.FREIGHT[index % 4])
    for x, z, height in CARTONS:
        freight.cartons(site.at((x, 0, z)), (1.1, height, 1.1))
    for x, z in DRUMS:
        freight.drum(site.at((x, 0, z)))
    hauler.build(site.at((9.6, 0, 9.4)))
    machinery.tank(site.at((21.6, 0, -23.6)), 1.5, 3.4, "FUEL")
    machinery.cooler(site.at((2.0, 0, -20.85)), (2.6, 1.5, 1.2))

    items.can("WestCan", (-21.5, 1.0, -7.9))
    items.bottle("LaneBottle", (-20.3, 0.9, 12.5))
    items.bottle("EastBottle", (18.4, 0.9, 17.9))
    items.can("YardCan", (-7.4, 1.2, 4.6))


def _enclosure(site: Site) -> None:
    for x, z in (
        ((-24.2, 24.2), (0, 22.2)),
        ((-24.2, 24.2), (-26.2, -20)),
        ((-24.2, -16), (-20, 0)),
        ((16, 24.2), (-20, 0)),
    ):
        site.ground.add(finishes.APRON, box(x, (-SLAB, 0), z))
    for line, span in (
        (along_x(site, 0, 22), (-24.2, 24.2)),
        (along_x(site, 0, -26), (-24.2, 24.2)),
        (along_z(site, 0, -24), (-25.8, 21.8)),
        (along_z(site, 0, 24), (-25.8, 21.8)),
    ):
        wall(line, span, (), OUTER, WALL_HEIGHT, palette.OUTDOOR_WALL, dado=(False, False))
