"""Three targets close enough together for one load of buckshot."""

from furnishing import fixtures, furniture, walls
from modelling import palette, scene
from modelling.model import Model
from modelling.primitives import about, circle, decal, plate, rectangle, rod, stroke
from modelling.shape import pose
from training import armoury, gates, lamps, launcher_yard, rooms, structure
from training.structure import CEILING, ROOF

ROOM = (-70.0, -78.0)
TARGETS = ((-2.65, 8.15), (-2.15, 8.15), (-2.4, 8.6))
TARGET_Z = -77.5
CLUSTER = (-2.4, 8.3)


def build(decor: Model) -> None:
    structure.ground("ShotgunRoomFloor", ROOF, ROOM)
    features = [walls.blank, walls.fan, walls.vent], [walls.risers, walls.blank, walls.blank]
    rooms.shell("ShotgunRoom", decor, ROOM, CEILING, features)
    gates.gated_wall("Gate4", decor, ROOM[1], (-0.8, 0.8), launcher_yard.WALL_TOP, "LAUNCHER")
    armoury.bench("ShotgunBench", decor, -71.6)
    armoury.gun("Shotgun", "shotgun", decor, (1.9, 7.74, -71.85))
    armoury.shells("Buckshot1", decor, (2.7, 7.71, -71.85), "buckshot")
    _targets(decor)
    _floor(decor)
    _stores(decor)
    fixtures.standing_sign(
        "ShotgunSign",
        decor.at((2.85, ROOF, -73.9), yaw=-22),
        "Shotgun\nSteady it with your other hand. It is loud.\nReload: {feed}.",
    )
    lamps.ceiling_light("ShotgunBenchLamp", decor, (1.4, CEILING, -71.5), fixtures.WARM, 130)
    lamps.ceiling_light("ShotgunTargetLamp", decor, (-1.4, CEILING, -76), fixtures.COLD, 120)


def _targets(decor: Model) -> None:
    wall = decor.at((0, 0, ROOM[1]))
    wall.add(palette.DARK_WALL, decal(rectangle((-3.9, -1.15), (7.8, 10.2)), 0.005))
    board = wall.at((*CLUSTER, 0))
    board.add(palette.DARK_METAL, plate(rectangle(about(0, 1.8), about(0, 1.8), 0.3), 0.08))
    border = rectangle(about(0, 1.54), about(0, 1.54), 0.25)
    board.add(palette.HAZARD, stroke(border, 0.1, 0.085, closed=True))
    board.add(palette.WHITE_PAINT, stroke(circle(0.6, 32), 0.03, 0.085, closed=True))
    for number, (x, y) in enumerate(TARGETS, start=1):
        place = pose((x, y, TARGET_Z), yaw=180)
        scene.add_entity(f"ShotgunTarget{number}", "target", place, radius=0.2, controls="Gate4")
        stem = wall.at((x, y, 0))
        stem.add(palette.STEEL, rod(0.09, (0.07, 0.13), 12, 0.02))
        stem.add(palette.STEEL, rod(0.028, (0.1, TARGET_Z - ROOM[1] - 0.02), 8))
    gates.conduit(wall, [(-2.4, 9.15), (-2.4, 9.55), (-1.5, 9.55), (-1.03, 9.08)])


def _floor(decor: Model) -> None:
    fixtures.floor_lights(decor, ROOF, [(0, -70.5), (0, -77.8)])
    # The spread, painted from the mark to either side of the board.
    floor = decor.lying((0, ROOF, 0))
    for start, end in (((-0.5, 73.9), (-3.3, 77.2)), ((-0.5, 75.5), (-1.4, 77.2))):
        floor.add(palette.WHITE_PAINT, stroke([start, end], 0.05, 0.006))
    floor.add(palette.HAZARD, decal(rectangle((-3.6, -1.15), (77.3, 77.6)), 0.006))


def _stores(decor: Model) -> None:
    armoury.lockers("ShotgunLockers", decor.at((-3.68, ROOF, -71.4), yaw=90), 3)
    furniture.crate("ShotgunCrate1", decor.at((3.15, ROOF, -77.1), yaw=5), (1.1, 0.9, 1.1))
    furniture.crate(
        "ShotgunCrate2", decor.at((2.0, ROOF, -77.35), yaw=-12), (0.7, 0.55, 0.7), palette.CEILING
    )
    walls.stencil("06", 0.7)(decor.at((2.5, ROOF, ROOM[1])))
    behind = decor.at((0, ROOF, ROOM[0] - 0.3), yaw=180)
    walls.readout(behind.at((-2.5, 0, 0)))
    walls.vent(behind.at((2.1, 0, 0)))
