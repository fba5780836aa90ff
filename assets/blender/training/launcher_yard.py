"""The open yard, where shells are lobbed on to a pad. Nothing crosses it overhead."""

from furnishing import fixtures, furniture, walls
from modelling import palette, scene
from modelling.carving import block
from modelling.lettering import lettering
from modelling.model import Model
from modelling.primitives import about, arc, circle, decal, pipe, plate, rectangle, stroke
from modelling.shape import pose
from training import armoury, gates, lamps, structure
from training.structure import FOOTING, ROOF, WIDTH

YARD = (-78.0, -94.0)
HEIGHT = 5.0
WALL_TOP = ROOF + HEIGHT
FIRING_LINE = -78.9
TARGET = (2.0, 7.5, -91.5)
TARGET_RADIUS = 0.6
CANNON = (-2.4, 8.2, -81.0)


def build(decor: Model) -> None:
    _enclosure(decor)
    _weapons(decor)
    _pad(decor)
    _floor(decor)
    _stores(decor)
    fixtures.standing_sign(
        "LauncherSign",
        decor.at((3.35, ROOF, -81.7), yaw=-56),
        "Launcher\nPoint where the shell should land.\nNoise, EMP or smoke: {shell}.",
    )
    behind = decor.at((1.4, 11.0, YARD[0] - 0.3), yaw=180)
    lamps.floodlight("LauncherBenchLamp", behind, fixtures.WARM, 190)
    lamps.floodlight("LauncherYardLamp", structure.on_left_wall(decor, 11, -86), fixtures.COLD, 210)
    lamps.floodlight("LobLamp", structure.on_right_wall(decor, 10.6, -90.7), fixtures.WARM, 170)


def _enclosure(decor: Model) -> None:
    length = YARD[0] - YARD[1]
    structure.ground("LauncherYardFloor", ROOF, YARD)
    structure.side_walls("LauncherYard", palette.OUTDOOR_WALL, (FOOTING, WALL_TOP), YARD)
    gates.gated_wall("Gate5", decor, YARD[1], (-0.8, 0.8), WALL_TOP, "DRONE")
    left, right = structure.on_both_walls(decor, ROOF, sum(YARD) / 2)
    bays = [walls.readout, walls.fan, walls.stencil("07"), walls.risers, walls.vent]
    walls.bays(left, length, HEIGHT, palette.COLD_GLOW, bays)
    bays = [walls.vent, walls.risers, walls.fan, walls.vent, walls.blank]
    walls.bays(right, length, HEIGHT, palette.COLD_GLOW, bays)
    walls.pipe_run(right.at((1.9, 4.25, 0)), 10.6, 0.13, palette.BRIGHT_METAL)
    walls.pipe_run(right.at((1.9, 3.85, 0)), 9.6, 0.08, palette.NAVY_PAINT)
    for wall in (left, right):
        wall.add(palette.STEEL, block(about(0, length + 0.6), (4.98, 5.2), (-0.5, 0.1), 0.04))
    behind, ahead = decor.at((0, ROOF, YARD[0] - 0.3), yaw=180), decor.at((0, ROOF, YARD[1]))
    for face in (behind, ahead):
        face.add(palette.SIDING, decal(rectangle(WIDTH, (3.6, HEIGHT)), 0.008))
        face.add(palette.STEEL, block(WIDTH, (4.97, 5.16), (-0.4, 0.1), 0.04))
        walls.band(face, WIDTH, 3.55, palette.COLD_GLOW)
        walls.fan(face.at((-2.5, 0, 0)))
    walls.lit_window(ahead.at((0, 4.32, 0)), 4.8, palette.WARM_GLOW)
    walls.vent(behind.at((2.5, 0, 0)))


def _weapons(decor: Model) -> None:
    armoury.bench("LauncherBench", decor, -79.6)
    armoury.gun("Launcher", "launcher", decor, (1.9, 7.77, -79.85))
    armoury.shells("Smoke1", decor, (2.6, 7.71, -79.85), "smoke")
    armoury.shells("Emp1", decor, (2.9, 7.71, -79.85), "emp")
    scene.add_entity("Cannon", "launcher", pose(CANNON), mounted=True)
    base = decor.lying((CANNON[0], ROOF, CANNON[2]))
    base.add(palette.STEEL_FLOOR, decal(circle(0.95, 8), 0.006))
    base.add(palette.HAZARD, stroke(circle(1.02, 8), 0.14, 0.01, closed=True))
    base.add(palette.GREEN_GLOW, stroke(arc(0.45, (12, 78), 5), 0.025, 0.012).around_z(4))


def _pad(decor: Model) -> None:
    x, y, z = TARGET
    place = pose(TARGET, yaw=180)
    scene.add_entity("LobTarget", "target", place, radius=TARGET_RADIUS, controls="Gate5")
    pad = decor.lying((x, ROOF, z))
    pad.add(palette.DARK_METAL, plate(circle(1.5, 32), 0.014))
    pad.add(palette.HAZARD, stroke(circle(1.52, 32), 0.16, 0.018, closed=True))
    pad.add(palette.RED_GLOW, stroke(arc(1.25, (6, 84), 8), 0.06, 0.02).around_z(4))
    for radius in (0.65, 0.95):
        pad.add(palette.WHITE_PAINT, stroke(circle(radius, 32), 0.07, 0.02, closed=True))
    pad.add(palette.STEEL, plate(circle(0.36, 8), 0.07))
    side = TARGET_RADIUS + 0.03
    fork = pipe([(0, 0.06, 0), (side, 0.06, 0), (side, y - ROOF + 0.04, 0)], 0.035, 6)
    decor.at((x, ROOF, z)).add(palette.STEEL, fork.with_mirror_image())
    gates.conduit(decor.lying((0, ROOF, 0)), [(x, 1.6 - z), (x, -YARD[1])])
    cable = [(x, ROOF), (x, 8.3), (x - 0.3, 8.6), (1.05, 8.6)]
    gates.conduit(decor.at((0, 0, YARD[1] + 0.015)), cable)


def _floor(decor: Model) -> None:
    structure.gutters(decor, ROOF, YARD)
    fixtures.floor_lights(decor, ROOF, [(0, -78.5), (0, -93.8)])
    for metres in (4, 7, 10):
        line = decor.lying((0, ROOF, FIRING_LINE - metres))
        line.add(palette.WHITE_PAINT, stroke([(0.5, 0), (3.5, 0)], 0.06, 0.006).with_mirror_image())
        for x in (-2, 2):
            line.add(palette.WHITE_PAINT, lettering(f"{metres:02}", 0.36, 0.006).at((x, -0.35, 0)))


def _stores(decor: Model) -> None:
    """All low, so that none is a step on to the walls."""
    furniture.cooler("LauncherYardCooler", decor.at((-3.3, ROOF, -92.6)), (1.1, 1.0, 1.7))
    furniture.crate("LauncherCrate1", decor.at((-3.25, ROOF, -90.4), yaw=7), (1.0, 0.85, 1.2))
    furniture.crate(
        "LauncherCrate2", decor.at((-3.35, ROOF, -78.95), yaw=-5), (0.8, 0.6, 0.8), palette.CEILING
    )
    for number, (x, z) in enumerate(((-3.45, -84.0), (-3.4, -84.7), (3.45, -87.0)), start=1):
        armoury.drum(f"LauncherDrum{number}", decor.at((x, ROOF, z), yaw=70 * number))
