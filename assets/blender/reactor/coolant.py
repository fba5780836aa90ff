"""The coolant works: water comes in by the sluices, and the pumps drive it to WARDEN."""

from construction import fittings, freight, machinery
from construction.site import EAST, NORTH, SOUTH, WEST, Site
from modelling import palette
from modelling.carving import block
from modelling.lettering import lettering
from modelling.primitives import about, box, decal, hoop, lathe, pipe, rectangle, rod
from reactor import finishes, styles
from reactor.placing import FIRST, GROUND, SECOND

CHANNELS = (-35.6, -28.6)
CHANNEL_WIDTH = 3.0
KERB = 0.95


def build(site: Site) -> None:
    GROUND.put(_channel, CHANNELS, 24.6, SOUTH, 13.0)
    GROUND.put(_channel, CHANNELS, 14.4, SOUTH, 7.0)
    GROUND.put(_sluice_gate, CHANNELS, 13, NORTH)
    GROUND.put(_sluice_gate, CHANNELS, 28, SOUTH)
    GROUND.put(_outfall, CHANNELS, 17.9, NORTH)
    GROUND.put(_outfall, CHANNELS, 18.1, SOUTH)
    GROUND.put(freight.drum, (-26.4, -27.1), 6.7, SOUTH, finishes.SEA)
    GROUND.put(freight.crate, (-27, -33), 34.4, SOUTH, (1.8, 1.6, 1.4), finishes.OXBLOOD)

    GROUND.put(_main_pump, -35, -5, EAST)
    GROUND.put(_pump, -28.4, (-8, -2.6), WEST)
    GROUND.put(_pump, (-39, -35.4), -12.2, SOUTH)
    GROUND.put(_pump, -36, 3.6, NORTH)
    for z in (-8, -2.6):
        feed = [(-29.3, 7.0, z), (-32, 7.0, z), (-35, 7.0, -5)]
        site.decor.add(finishes.SEA, pipe(feed, 0.25, 10))

    GROUND.put(machinery.tank, -20.8, (-8.6, -6.2, -3.8), EAST, 0.95, 2.8, "FILTER")
    GROUND.put(machinery.tank, -15.2, (-7.4, -5), WEST, 0.95, 2.8, "FILTER")
    GROUND.put(machinery.tank, (-37.4, -30.6), -22, SOUTH, 2.5, 6.0, "COOLANT")
    GROUND.put(machinery.tank, (-37.4, -30.6), -29.6, SOUTH, 2.5, 6.0, "COOLANT")
    for x in (-37.4, -30.6):
        main = [(x, 5.2, -28), (x, 5.2, -14)]
        site.decor.add(finishes.SEA, pipe(main, 0.35, 10))

    FIRST.put(fittings.cabinet, -18.4, (-7.6, -2), SOUTH, 3.0)
    FIRST.put(machinery.tank, -15, (-9, -7.4), WEST, 0.6, 2.4, "BRINE")
    for z in (-7.6, -2):
        top = site.decor.at((-18.4, 4.9, z))
        fittings.glassware(top.at((-0.7, 0, 0)))
        fittings.appliance(top.at((0.8, 0, 0)))
    SECOND.put(machinery.cooler, (-36, -28), (-6, 2, 11), SOUTH, (2.4, 1.9, 3.0))


def _channel(floor: Site, length: float) -> None:
    """Raised, and shallow enough to wade in."""
    half = CHANNEL_WIDTH / 2
    side = box((half - 0.3, half), (0, KERB), about(0, length))
    floor.ground.add(finishes.RAW_CONCRETE, side.with_mirror_image())
    for z in about(0, length - 0.3):
        end = box(about(0, CHANNEL_WIDTH - 0.6), (0, KERB), about(z, 0.3))
        floor.ground.add(finishes.RAW_CONCRETE, end)
    water = rectangle(about(0, CHANNEL_WIDTH - 0.5), about(0, length - 0.5))
    floor.decor.lying().add(finishes.WATER, decal(water, 0.65))
    waterline = box((half - 0.32, half + 0.02), (0.74, 0.77), about(0, length - 0.7))
    floor.decor.add(palette.COLD_GLOW, waterline.with_mirror_image())


def _sluice_gate(floor: Site) -> None:
    floor.solid.add(finishes.IRON, box((1.15, 1.55), (0, 4.2), about(0, 0.5)).with_mirror_image())
    floor.solid.add(finishes.SEA, box(about(0, 2.3), (1.1, 3.0), about(0, 0.16)))
    floor.decor.add(finishes.IRON, block(about(0, 3.4), (4.0, 4.6), about(0, 0.7), 0.06))
    screw = rod(0.05, (3.0, 5.4), 6).upright((0.7, 0, 0))
    floor.decor.add(palette.BRIGHT_METAL, screw.with_mirror_image())
    for y in (1.6, 2.25, 2.9):
        floor.decor.add(finishes.SEA, box(about(0, 2.3), about(y, 0.12), about(0, 0.3)))
    floor.decor.add(palette.HAZARD, box(about(0, 2.3), (1.09, 1.35), about(0, 0.18)))
    styles.handwheel(floor.decor.at((0, 4.3, 0.35)), 0.6)


def _outfall(wall: Site) -> None:
    mouth = [(0, 2.3, 0), (0, 2.3, 1.3), (0, 0.5, 1.3)]
    wall.decor.add(finishes.SEA, pipe(mouth, 0.5, 12))
    wall.decor.add(palette.STEEL, rod(0.66, (0, 0.2), 12).at((0, 2.3, 0)))
    wall.solid.add(finishes.SEA, box(about(0, 0.6), (0, 2.0), about(1.3, 0.6)))


def _pump(floor: Site) -> None:
    """A motor and a snail, whose main rises to the ceiling."""
    floor.solid.add(finishes.STONE, box(about(0, 1.7), (0, 0.4), about(0, 3.0)))
    floor.solid.add(finishes.IRON, box(about(0, 0.9), (0.4, 1.5), (-1.3, 1.2)))
    shaft = floor.decor.at((0, 1.1, 0))
    shaft.add(finishes.IVORY, rod(0.66, (-1.4, 0.1), 16, 0.12))
    shaft.add(finishes.IVORY, box((0.6, 0.74), about(0, 0.04), (-1.2, -0.1)).around_z(16))
    shaft.add(palette.COLD_GLOW, rod(0.63, (0.18, 0.24), 16))
    shaft.add(palette.DARK_METAL, rod(0.61, (0.1, 0.5), 16))
    shaft.add(finishes.SEA, rod(0.85, (0.5, 1.3), 16, 0.2))
    styles.dial(shaft.at((0, 0, 1.3)), 0.26, 30)
    floor.decor.add(finishes.SEA, rod(0.3, (1.6, 7.7), 10).upright((0, 0, 0.9)))
    for y in (2.3, 4.6, 7.0):
        floor.decor.add(palette.STEEL, rod(0.42, about(y, 0.16), 10).upright((0, 0, 0.9)))


def _main_pump(floor: Site) -> None:
    floor.solid.lying().add(finishes.SEA, rod(2.2, (0, 2.0), 8))
    floor.solid.lying().add(finishes.IRON, rod(1.1, (2.0, 7.7), 8))
    axis = floor.decor.lying()
    axis.add(finishes.IRON, rod(2.28, (-0.1, 0.3), 8, 0.05))
    axis.add(finishes.SEA, lathe([(2.0, 2.0), (2.5, 2.3), (2.5, 2.9), (1.9, 3.4), (1.2, 3.6)], 24))
    axis.add(palette.COLD_GLOW, hoop((2.4, 2.53), about(2.6, 0.07), 24))
    axis.add(palette.VIOLET_GLOW, rod(1.2, (3.6, 4.5), 16))
    axis.add(palette.STEEL, box((1.15, 1.6), about(0, 0.16), (3.4, 4.6)).around_z(12))
    axis.add(finishes.IVORY, rod(1.7, (4.5, 6.6), 24, 0.25))
    axis.add(palette.DARK_METAL, hoop((1.6, 1.76), about(6.1, 0.16), 24))
    floor.decor.add(finishes.SEA, lettering("1", 0.9, 1.72).at((0, 5.35, 0)))
    for eighth in range(1, 8):
        face = floor.decor.at(yaw=45 * eighth).at((0, 1.25, 2.04))
        if eighth % 2:
            styles.dial(face, 0.32, 40 * eighth)
        else:
            styles.handwheel(face, 0.45)
    floor.decor.add(finishes.SEA, pipe([(0, 7.0, 0), (0, 7.0, 13)], 0.55, 12))
