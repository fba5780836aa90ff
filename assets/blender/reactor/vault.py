"""The memory vault, and the rooms under it."""

from construction import freight, items, machinery
from construction.finishes import TIMBER
from construction.site import EAST, NORTH, SOUTH, WEST, Site
from furnishing import furniture
from modelling import palette
from modelling.primitives import about, box, circle, decal, hoop, lathe, plate, rectangle, rod
from reactor import finishes
from reactor.placing import FIRST, GROUND


def build(site: Site) -> None:
    FIRST.put(stack, (-10, -7, -4, 4, 7, 10), -25.6, EAST, 3.4, 3.6)
    FIRST.put(stack, (-6, 6), -18.6, NORTH, 2.2, 3.0)
    FIRST.put(_index, 0, -27.6, SOUTH)
    FIRST.put(machinery.server, (-13, -12, 12, 13), -29.45, SOUTH)
    FIRST.put(machinery.server, (-10.5, -9.5, -5.5, -4.5, 4.5, 5.5, 9.5, 10.5), -14.55, NORTH)
    FIRST.put(_door_ring, 0, -17.9, SOUTH)
    items.mirror("VaultMirror", site.facing((13.88, 5.6, -24), WEST))

    GROUND.put(_tape_drive, (-12.6, -11.4, -10.2, -9, -7.8, -6.6), -29.5, SOUTH)
    GROUND.put(_tape_drive, (-11.4, -10.2, -9, -6.6, -5.4), -24.4, SOUTH)
    GROUND.put(_tape_drive, (-11.4, -10.2, -9, -6.6, -5.4), -25.15, NORTH)
    GROUND.put(machinery.server, -13.45, (-20, -21, -22), EAST)
    GROUND.put(reel, (1, 3.2), -20, SOUTH)
    GROUND.put(reel, (4, 6.2, 10.6), -25, EAST)
    GROUND.put(machinery.cooler, 12.5, -20.4, SOUTH, (2.4, 1.9, 3.0))
    GROUND.put(machinery.battery, (3, 4.2, 5.4, 6.6), -29.55, SOUTH)
    GROUND.put(freight.rack, -14.75, -24, WEST, 3, 2, 2)
    GROUND.put(freight.cartons, -18.4, (-25, -26.2), SOUTH, (1.1, 1.5, 1.1))
    GROUND.put(freight.drum, (-21.2, -20.5), -29.3, SOUTH)
    GROUND.put(freight.cartons, (19.6, 21), -23, SOUTH, (1.1, 1.5, 1.1))
    GROUND.put(freight.crate, 16.6, -29.1, SOUTH, (1.6, 1.2, 1.2))
    GROUND.put(freight.crate, (-11, 4.6), -14.8, SOUTH, (1.6, 1.2, 1.2))


def stack(floor: Site, height: float, length: float) -> None:
    """A slab of memory, with its thoughts on show on both faces."""
    size = (length, height, 0.9)
    floor.body(finishes.IRON, size)
    furniture.edging(floor.decor, size)
    for face, width in furniture.upright_faces(floor.decor, size):
        face.add(
            finishes.TRACES, decal(rectangle(about(0, width - 0.3), (0.3, height - 0.25)), 0.01)
        )
        for share in (0.36, 0.68):
            face.add(
                palette.STEEL, plate(rectangle(about(0, width), about(height * share, 0.1)), 0.03)
            )


def _index(floor: Site) -> None:
    """A column of platters, through which every memory is found."""
    floor.solid.lying().add(finishes.IRON, rod(1.3, (0, 2.0), 8))
    floor.solid.lying().add(palette.VIOLET_GLOW, rod(0.6, (2.0, 7.7), 8))
    axis = floor.decor.lying()
    axis.add(finishes.TRACES, lathe([(1.32, 0.3), (1.32, 1.8)], 8, (False, False)))
    for collar in ((0, 0.3), (1.8, 2.1)):
        axis.add(palette.STEEL, rod(1.38, collar, 8, 0.05))
    for index in range(11):
        radius, y = 1.0 + 0.09 * abs(index - 3), 2.5 + 0.48 * index
        axis.add(finishes.IRON, rod(radius, about(y, 0.14), 20))
        axis.add(
            palette.WHITE_GLOW,
            lathe([(radius + 0.01, z) for z in about(y, 0.02)], 20, (False, False)),
        )


def _door_ring(wall: Site) -> None:
    """The bolts on either side of the vault's door."""
    for y in (0.5, 1.25, 2.0):
        bolt = rod(0.09, (0.95, 1.65), 8).at((0, y, 0), yaw=90)
        wall.decor.add(palette.BRIGHT_METAL, bolt.with_mirror_image())
        keeper = plate(rectangle((1.15, 1.45), about(y, 0.36), 0.05), 0.11, 0.02)
        wall.decor.add(palette.STEEL, keeper.with_mirror_image())


def _tape_drive(floor: Site) -> None:
    floor.body(finishes.IVORY, (1.1, 2.1, 0.7))
    front = floor.decor.at((0, 0, 0.35))
    front.add(palette.RECESS, plate(rectangle(about(0, 0.98), (1.1, 1.85), 0.05), 0.015))
    front.add(finishes.PLUM, plate(rectangle(about(0, 0.98), (0.1, 0.95)), 0.015))
    front.add(palette.VIOLET_GLOW, decal(rectangle((-0.45, 0.1), (1.94, 2.0)), 0.006))
    for x in (-0.24, 0.24):
        spool = front.at((x, 1.52, 0))
        spool.add(palette.BRIGHT_METAL, plate(circle(0.2, 12), 0.04, 0.01))
        spool.add(palette.VIOLET_GLOW, decal(circle(0.06, 6), 0.045))


def reel(floor: Site) -> None:
    floor.solid.add(finishes.IRON, box(about(0, 1.2), (0.2, 1.5), about(0, 1.0)))
    axle = floor.decor.at((0, 0.95, 0))
    turns = [(0.84 + 0.04 * (index % 2), index / 12 - 0.5) for index in range(13)]
    axle.add(finishes.COPPER, lathe(turns, 14, (False, False)))
    for z in (-0.54, 0.54):
        axle.add(TIMBER, rod(0.96, about(z, 0.09), 14))
    axle.add(palette.STEEL, hoop((0.1, 0.24), about(0, 1.22), 8))
