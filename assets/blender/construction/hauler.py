"""A parked freight hauler, with its cab towards +Z."""

import math

from construction import finishes, freight
from construction.site import Site
from furnishing import walls
from modelling import palette
from modelling.carving import block
from modelling.lettering import lettering
from modelling.model import Model
from modelling.primitives import about, box, circle, decal, plate, prism, rectangle, rod

BED = 1.15
WHEEL = 0.53
# The cab from the side, as (z, y).
CAB = [(2.2, 0.45), (4.5, 0.45), (4.5, 1.7), (4.0, 2.9), (2.2, 2.9)]


def build(floor: Site) -> None:
    floor.solid.add(palette.RECESS, box(about(0, 2.0), (0, BED), (-4.2, 4.1)))
    floor.solid.add(finishes.ENAMEL, prism(CAB, about(0, 2.4)).at(yaw=-90))
    freight.container(floor.at((0, BED, -1.2), yaw=90), finishes.GREY_FREIGHT, "OSL 770")
    floor.decor.add(palette.STEEL, box(about(0, 2.5), (BED - 0.08, BED + 0.01), (-4.3, 2.2)))
    floor.decor.add(palette.HAZARD, box(about(0, 2.3), (0.45, 0.7), (-4.3, -4.2)))
    _nose(floor.decor)
    # Seen from the west, +X is forward; the east side is its mirror image.
    side = Model()
    _flank(side)
    for finish, shape in side.parts:
        floor.decor.add(finish, shape.at(yaw=-90).with_mirror_image())


def _flank(side: Model) -> None:
    for along in (-3.3, -2.15, 1.2, 3.3):
        hub = side.at((along, WHEEL, 0))
        hub.add(palette.PAINT.tinted(0.05, 0.05, 0.06), rod(WHEEL, (0.85, 1.27), 20, 0.07))
        hub.add(palette.BRIGHT_METAL, plate(circle(0.3, 12), 1.29, base=1.27))
        hub.add(palette.DARK_METAL, plate(circle(0.12, 6), 1.33, base=1.29))
    side.add(palette.BRIGHT_METAL, block((-1.3, 0.3), (0.35, 0.95), (0.9, 1.16), 0.1, 2))
    door = side.at((0, 0, 1.2))
    door.add(palette.DARK_METAL, plate(rectangle((2.6, 4.0), (0.45, 1.2), 0.18), 0.025))
    door.add(palette.WHITE_PAINT, decal(rectangle((2.2, 4.5), (1.4, 1.58)), 0.006))
    door.add(finishes.SCREEN, plate([(2.9, 1.85), (4.28, 1.85), (3.92, 2.7), (2.9, 2.7)], 0.015))
    door.add(palette.BRIGHT_METAL, plate(rectangle((2.9, 3.15), (1.66, 1.71)), 0.03))
    door.add(palette.DARK_METAL, block((4.15, 4.22), (1.95, 2.4), (0, 0.22), 0.02))
    side.add(palette.BRIGHT_METAL, rod(0.08, (BED, 3.5)).upright((2.05, 0, 1.0)))


def _nose(decor: Model) -> None:
    front = decor.at((0, 0, 4.5))
    front.add(palette.STEEL, block(about(0, 2.5), (0.3, 0.66), (-0.4, 0.06), 0.04))
    walls.louvre(front.at((0, 1.05, 0)), 1.2, 0.55)
    front.add(palette.WHITE_PAINT, lettering("HAULER", 0.13, 0.006).at((0, 1.54, 0)))
    headlamp = plate(rectangle((0.78, 1.12), (0.82, 1.04), 0.04), 0.03)
    front.add(palette.WHITE_PAINT, headlamp.with_mirror_image())
    slope = front.at((0, 1.7, 0), pitch=-math.degrees(math.atan2(0.5, 1.2)))
    slope.add(finishes.SCREEN, plate(rectangle(about(0, 2.16), (0.14, 1.12), 0.08), 0.015))
    for x in (-0.5, 0, 0.5):
        slope.add(palette.WARM_GLOW, plate(rectangle(about(x, 0.14), (1.19, 1.24)), 0.02))
