"""A vestibule to plan in, and one guard under a lamp, with a dark way past him on the right."""

from furnishing import fixtures, furniture, walls
from modelling import palette, scene
from modelling.carving import block
from modelling.model import Model
from modelling.primitives import about, circle, decal, rectangle, stroke
from modelling.shape import pose
from training import lamps, rooms, structure
from training.structure import CEILING, ROOF

ROOM = (-101.0, -113.0)
PARTITION_X = (-4.0, 1.6)
PARTITION_Z = (-105.0, -105.3)
POST = (-2.4, ROOF, -107.2)
RING_HEIGHT = 8.4
CRATES = ((-2.9, -110.0, 5), (-0.9, -110.6, -8), (-2.7, -112.1, -3))


def build(decor: Model) -> None:
    structure.ground("GuardHallFloor", ROOF, ROOM)
    features = [walls.blank, walls.readout, walls.fan], [walls.vent, walls.blank, walls.risers]
    rooms.shell("GuardHall", decor, ROOM, CEILING, features)
    _partition(decor)
    _vestibule(decor)
    _hall(decor)
    _ring(decor)
    fixtures.floor_lights(decor, ROOF, [(2.8, -101.6), (2.9, -112.8)])


def _partition(decor: Model) -> None:
    height = (ROOF, CEILING)
    structure.solid("Partition", palette.INDOOR_WALL, PARTITION_X, height, PARTITION_Z)
    middle, length = sum(PARTITION_X) / 2, PARTITION_X[1] - PARTITION_X[0]
    near = decor.at((middle, ROOF, PARTITION_Z[0]))
    far = decor.at((middle, ROOF, PARTITION_Z[1]), yaw=180)
    walls.bays(near, length, CEILING - ROOF, palette.COLD_GLOW, [walls.blank])
    walls.bays(
        far, length, CEILING - ROOF, palette.COLD_GLOW, [walls.vent, walls.stencil("09", 0.7)]
    )
    z = sum(PARTITION_Z) / 2
    decor.add(palette.DARK_METAL, block((1.42, 1.63), height, about(z, 0.39), 0.03))
    for yaw in (0, 180):
        end = decor.at((1.525, ROOF, z), yaw=yaw)
        end.add(palette.COLD_GLOW, decal(rectangle(about(0, 0.035), (1.5, 2.5)), 0.2))
    threshold = rectangle((1.65, 3.66), about(0, 0.3))
    decor.lying((0, ROOF, z)).add(palette.HAZARD, decal(threshold, 0.004))


def _vestibule(decor: Model) -> None:
    furniture.bench("VestibuleBench", decor, (-2.7, -1.5), ROOF, (-104.85, -104.25))
    rooms.loader("RicochetLoader9", decor, (-2.1, 7.72, -104.45), rounds="ricochet")
    fixtures.wall_sign(
        "GuardSign",
        decor.at((0.3, 8.45, PARTITION_Z[0])),
        "A guard\nKeep to the dark, or use the drone.\nSonar: shows him through the wall.\n"
        "Mark him: look at him for a moment.",
    )
    fixtures.wall_sign(
        "GetPastSign",
        decor.at((-2.1, 8.45, PARTITION_Z[0])),
        "Get past\nDistract: point where it should make a noise.\n"
        "Barrier: hides you while you stand in it.\n"
        "Decoy: act it out, then point.",
    )
    fixtures.wall_sign(
        "DroneMirrorSign",
        structure.on_left_wall(decor, 8.45, -103.1),
        "Mirror\nPoint at the ring, then at the guard.\nThen fire a ricochet round at the drone.",
    )
    behind = decor.at((0, ROOF, ROOM[0] - 0.3), yaw=180)
    walls.readout(behind.at((2.2, 0, 0)))
    walls.vent(behind.at((-0.3, 0, 0)))
    lamps.pendant("VestibuleLamp", decor, -1.7, -103.6, fixtures.COLD, 110, 68)


def _hall(decor: Model) -> None:
    x, _, z = POST
    scene.add_entity("Sentry", "guard", pose(POST))
    lamps.pendant("SentryLamp", decor, x, z, fixtures.WARM, 300, 52)
    lamps.pendant("HallLamp", decor, -2.0, -111, fixtures.COLD, 230, 50)
    post = decor.lying(POST)
    post.add(palette.NAVY_PAINT, decal(circle(0.58, 8), 0.006))
    post.add(palette.WHITE_PAINT, stroke(circle(0.7, 8), 0.06, 0.006, closed=True))
    for number, (across, along, yaw) in enumerate(CRATES, start=1):
        furniture.crate(f"HallCrate{number}", decor.at((across, ROOF, along), yaw), (1.2, 1.1, 1.0))
    # The vault's doorway is lit, so these hide the last steps of the dark way from the guard.
    for number, along in enumerate((-111.33, -112.43), start=1):
        rack = decor.at((1.42, ROOF, along), yaw=-90)
        furniture.battery(f"HallBattery{number}", rack)
        furniture.battery_trim(rack.at(yaw=180))
    ahead = decor.at((0, ROOF, ROOM[1]))
    walls.louvre(ahead.at((-2.3, 2.3, 0)), 2.0, 0.8)
    walls.risers(ahead.at((-0.1, 0, 0)))
    walls.band(ahead, (-4, 1.8), 3.45, palette.VIOLET_GLOW)


def _ring(decor: Model) -> None:
    """Where the drone parks as a mirror. It glows, since this side has no lamp."""
    wall = structure.on_right_wall(decor, RING_HEIGHT, POST[2])
    wall.add(palette.DARK_METAL, decal(circle(0.56, 32), 0.006))
    wall.add(palette.WHITE_PAINT, stroke(circle(0.52, 32), 0.04, 0.011, closed=True))
    wall.add(palette.CYAN_GLOW, stroke(circle(0.38, 32), 0.05, 0.011, closed=True))
    wall.add(palette.CYAN_GLOW, stroke([(0.12, 0), (0.28, 0)], 0.025, 0.011).around_z(4))
