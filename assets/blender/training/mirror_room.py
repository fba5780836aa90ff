"""The caged target that only a ricochet can reach."""

from furnishing import fixtures, furniture, walls
from modelling import palette, scene
from modelling.carving import block
from modelling.model import Model
from modelling.primitives import about, box, circle, decal, pipe, plate, rectangle, rod, stroke
from modelling.shape import pose
from training import gates, rooms, structure
from training.structure import CEILING, ROOF, SLAB

ROOM = (-52.0, -62.0)
CAGE_FRONT = -56.0
CAGE_X = (-4.0, 1.5)
FULL_HEIGHT = (ROOF, CEILING)
MIRROR_CENTRE = (0.6, 8.2, -59.1)
TARGET_CENTRE = (-2.4, 8.2, -59.1)
TARGET_RADIUS = 0.45


def build(decor: Model) -> None:
    structure.ground("MirrorRoomFloor", ROOF, (ROOM[0], CAGE_FRONT))
    structure.ground("CorridorFloor", ROOF, (CAGE_FRONT, ROOM[1]), x=(CAGE_X[1], 4))
    features = [walls.blank, walls.blank], [walls.vent, walls.risers, walls.readout]
    rooms.shell("MirrorRoom", decor, ROOM, CEILING, features)
    gates.gated_wall("Gate3", decor, ROOM[1], (2.1, 3.7), CEILING + SLAB, "DASH")
    _cage(decor)
    _baffle(decor)
    _mirror(decor)
    _hidden_target(decor)
    _line_of_fire(decor)
    _bench(decor)
    fixtures.floor_lights(decor, ROOF, [(0, -52.5), (0, -53.2), (2.9, -54.9), (2.9, -61.8)])

    fixtures.ceiling_light("MirrorRoomLamp", decor, (-0.6, CEILING, -54), fixtures.WARM, 140)
    fixtures.ceiling_light("CorridorLamp", decor, (2.65, CEILING, -58.6), fixtures.COLD, 70)
    fixtures.ceiling_light("CageLamp", decor, (-2.0, CEILING, -60.5), fixtures.RED, 190)


def _cage(decor: Model) -> None:
    depth = (CAGE_FRONT, ROOM[1])
    structure.solid("CageFloor", palette.STEEL_FLOOR, CAGE_X, (ROOF - SLAB, ROOF), depth)
    structure.solid("CageWall", palette.INDOOR_WALL, (1.5, 1.8), FULL_HEIGHT, depth)
    bars = [
        box(about(0.39 + 0.42 * k, 0.03), FULL_HEIGHT, about(CAGE_FRONT, 0.03))
        for k in range(-10, 3)
    ]
    scene.add_mesh("CageBars", Model().add(palette.BRIGHT_METAL, *bars), shielded=True)
    for y in ((ROOF - 0.02, ROOF + 0.12), (CEILING - 0.3, CEILING + 0.02)):
        decor.add(palette.DARK_METAL, block(CAGE_X, y, about(CAGE_FRONT, 0.12), 0.02))
    decor.add(
        palette.DARK_METAL, block((1.455, 1.845), FULL_HEIGHT, (CAGE_FRONT + 0.04, -56.3), 0.03)
    )
    end = decor.at((1.65, ROOF, CAGE_FRONT))
    end.add(palette.COLD_GLOW, decal(rectangle(about(0, 0.035), (1.5, 2.5)), 0.046))
    corridor = decor.at((1.8, ROOF, -59), yaw=90)
    walls.bays(
        corridor, 6, CEILING - ROOF, palette.COLD_GLOW, [walls.stencil("04", 0.7), walls.vent]
    )
    walls.wainscot(decor.at((1.5, ROOF, -59), yaw=-90), (-3, 3))


def _baffle(decor: Model) -> None:
    structure.solid("Baffle", palette.DARK_WALL, (-4, -0.3), FULL_HEIGHT, (-58, -58.2))
    face = decor.at((0, ROOF, -58))
    face.add(palette.HAZARD, decal(rectangle((-0.55, -0.3), (0, CEILING - ROOF)), 0.008))
    walls.wainscot(face, (-4, -0.55))


def _mirror(decor: Model) -> None:
    frame = pose(MIRROR_CENTRE, yaw=-45)
    slab = box((-0.9, 0.9), (-1.2, 1.2), (-0.06, 0))
    scene.add_mesh("Mirror", Model().add(palette.MIRROR, slab), frame, ricochet=True)
    stand = decor.within(frame)
    stand.add(
        palette.CYAN_GLOW,
        stroke(rectangle((-0.84, 0.84), (-1.14, 1.14), 0.12), 0.035, 0.005, closed=True),
    )
    stand.add(palette.CYAN_GLOW, stroke(circle(0.26, 24), 0.018, 0.005, closed=True))
    stand.add(palette.CYAN_GLOW, stroke([(0.32, 0), (0.52, 0)], 0.018, 0.005).around_z(4))
    stand.add(palette.DARK_METAL, block((-0.95, 0.95), (-1.25, 1.25), (-0.12, -0.02), 0.02))
    stand.add(
        palette.STEEL, block((0.55, 0.67), (-1.4, 0.8), (-0.22, -0.1), 0.02).with_mirror_image()
    )
    stand.add(
        palette.STEEL, block((0.5, 0.72), (-1.42, -1.3), (-0.36, 0.25), 0.03).with_mirror_image()
    )


def _hidden_target(decor: Model) -> None:
    frame = pose(TARGET_CENTRE, yaw=-90)
    scene.add_entity("HiddenTarget", "target", frame, radius=TARGET_RADIUS, controls="Gate3")
    x, y, z = TARGET_CENTRE
    post = decor.lying((x, ROOF, z))
    post.add(palette.DARK_METAL, plate(circle(0.34, 8), 0.08))
    post.add(palette.STEEL, rod(0.05, (0, y - ROOF - TARGET_RADIUS + 0.02)))
    gates.conduit(decor.lying((0, ROOF, 0)), [(x, 59.3), (x, 61.6), (-2, 62)])
    gates.conduit(decor.at((0, 0, ROOM[1] + 0.015)), [(-2, ROOF), (-2, 9.1), (1.5, 9.1)])
    decor.add(
        palette.RED_GLOW,
        pipe([(1.8, 9.9, -61), (1.8, 9.9, -61.6), (1.8, 9.1, -61.6), (1.8, 9.1, -62)], 0.018, 6),
    )


def _line_of_fire(decor: Model) -> None:
    floor = decor.lying((0, ROOF, 0))
    mark = floor.at((0.6, 55, 0))
    mark.add(palette.DARK_METAL, decal(circle(0.44, 24), 0.005))
    mark.add(palette.CYAN_GLOW, stroke(circle(0.37, 24), 0.045, 0.01, closed=True))
    mark.add(
        palette.CYAN_GLOW,
        decal(rectangle((0.04, 0.14), (-0.14, 0.14), 0.035), 0.01).with_mirror_image(),
    )
    floor.add(palette.CYAN_GLOW, stroke([(0.6, 55.4), (0.6, 59.1), (-2.05, 59.1)], 0.05, 0.01))


def _bench(decor: Model) -> None:
    furniture.bench("MirrorRoomBench", decor, (-2.6, -1.2), ROOF, (-55.2, -54.6))
    rooms.loader("RicochetLoader1", decor, (-1.6, 7.72, -54.8), rounds="ricochet")
    rooms.loader("RicochetLoader2", decor, (-1.9, 7.72, -54.8), rounds="ricochet")
    fixtures.wall_sign(
        "RicochetSign",
        decor.at((-1.45, 8.45, CAGE_FRONT + 0.015)),
        "Ricochet\nA target hides behind the dark wall. Load cyan rounds, stand on the mark "
        "and aim at the cyan mirror.\nFire when the beam turns green.",
    )
    wall = structure.on_left_wall(decor, 8.45, -54.5)
    fixtures.wall_sign("MirrorRoomReloadSign", wall, rooms.RELOAD_TEXT)
