"""The workshop where the drone learns to supply and to hack."""

from furnishing import fixtures, furniture, walls
from modelling import palette, scene
from modelling.lettering import lettering
from modelling.model import Model
from modelling.primitives import arc, circle, decal, rectangle, stroke
from modelling.shape import pose
from training import door, lamps, rooms, structure, workshop
from training.structure import CEILING, ROOF, SLAB

ROOM = (-94.0, -101.0)
CHECKPOINT = (0, ROOF, -96.0)


def build(decor: Model) -> None:
    structure.ground("DroneBayFloor", ROOF, ROOM)
    rooms.shell("DroneBay", decor, ROOM, CEILING, ([walls.blank, walls.blank], [walls.blank]))
    door.locked_wall("BayDoor", decor, ROOM[1], (2.3, 3.3), CEILING + SLAB, "GUARD")
    scene.add_entity("BayCheckpoint", "checkpoint", pose(CHECKPOINT))
    _fittings(decor)
    _floor(decor)
    _signs(decor)
    lamps.ceiling_light("DroneBayLamp", decor, (1.2, CEILING, -96), fixtures.COLD, 110)
    lamps.ceiling_light("DroneBenchLamp", decor, (-1.2, CEILING, -99), fixtures.WARM, 120)


def _fittings(decor: Model) -> None:
    workshop.docks("DroneDocks", decor.at((3.6, ROOF, -96.7), yaw=-90), (True, True, False, True))
    workshop.repair_bench("RepairBench", decor.at((-3.6, ROOF, -95.9), yaw=90))
    workshop.rack("DroneRack", decor.at((-3.62, ROOF, -99.3), yaw=90))
    furniture.battery("DroneBayBattery", decor.at((2.1, ROOF, -94.68), yaw=180))
    walls.vent(structure.on_right_wall(decor, ROOF, -99.8))
    walls.readout(decor.at((-2.2, ROOF, ROOM[0] - 0.3), yaw=180))
    ahead = decor.at((0, ROOF, ROOM[1]))
    walls.pipe_run(ahead.at((-0.9, 3.2, 0)), 5.2, 0.07, palette.BRIGHT_METAL)
    ahead.add(palette.NAVY_PAINT, decal(rectangle((-3.2, 1.9), (2.44, 2.92), 0.08), 0.006))
    ahead.add(palette.WHITE_PAINT, lettering("08 DRONE BAY", 0.28, 0.012).at((-0.65, 2.68, 0)))


def _floor(decor: Model) -> None:
    fixtures.floor_lights(decor, ROOF, [(0, -94.4), (0, -95.1)])
    fixtures.floor_lights(decor, ROOF, [(0, -97), (2.8, -99.6), (2.8, -100.9)])
    pad = decor.lying(CHECKPOINT)
    pad.add(palette.NAVY_PAINT, decal(circle(0.68, 8), 0.006))
    pad.add(palette.WHITE_PAINT, stroke(circle(0.8, 8), 0.07, 0.006, closed=True))
    rotor = stroke(arc(0.17, (0, 360), 12)[:-1], 0.04, 0.011, closed=True).at((0.25, 0.25, 0))
    pad.add(palette.WHITE_PAINT, rotor.around_z(4), decal(circle(0.1, 4), 0.011))
    floor = decor.lying((0, ROOF, 0))
    for x, along in (((2.95, 3.1), (95.2, 98.6)), ((-3.1, -2.95), (95.0, 100.4))):
        floor.add(palette.HAZARD, decal(rectangle(x, along), 0.006))


def _signs(decor: Model) -> None:
    fixtures.standing_sign(
        "DroneSign",
        decor.at((-2.15, ROOF, -97.6), yaw=42),
        "Your drone\nIts panel gives it orders.\nOpen it: {panel}.\nChoose: {click}.",
    )
    fixtures.wall_sign(
        "SupplySign",
        decor.at((-1.25, 8.45, ROOM[1])),
        "Supply\nOn the Items page, it makes what you lack.\nTake it: {take}.",
    )
    fixtures.wall_sign(
        "HackSign",
        decor.at((0.9, 8.45, ROOM[1])),
        "Hack\nOn the Drone page, choose Hack. Then point at the locked door, and {confirm}.",
    )
