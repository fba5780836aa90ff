"""The screen that only a dash gets through."""

import numpy as np

from furnishing import fixtures, furniture, walls
from modelling import palette, scene
from modelling.carving import block
from modelling.materials import Material
from modelling.model import Model
from modelling.primitives import about, box, circle, decal, plate, rectangle, stroke
from training import armoury, gates, lamps, rooms, structure
from training.structure import CEILING, ROOF, SLAB, WIDTH

ROOM = (-62.0, -70.0)
SCREEN = (-66.0, -66.2)
HEIGHT = CEILING - ROOF
START, LANDING = -64.5, -68.5
HAZE = Material("Haze", roughness=1, glow=(0.3, 0.11, 1), glow_strength=0.5, opacity=0.1)


def build(decor: Model) -> None:
    structure.ground("DashRoomFloor", ROOF, ROOM)
    features = [walls.blank, walls.fan], [walls.vent, walls.readout]
    rooms.shell("DashRoom", decor, ROOM, CEILING, features, glow=palette.VIOLET_GLOW)
    gates.doorway("ShotgunDoorway", decor, ROOM[1], (-0.8, 0.8), CEILING + SLAB, "SHOTGUN")
    _screen(decor)
    _floor(decor)
    behind, ahead = decor.at((0, ROOF, ROOM[0] - 0.3), yaw=180), decor.at((0, ROOF, ROOM[1]))
    walls.vent(behind.at((2.4, 0, 0)))
    walls.risers(behind.at((-0.4, 0, 0)))
    walls.stencil("05", 0.7)(ahead.at((2.5, 0, 0)))
    walls.risers(ahead.at((-2.4, 0, 0)))
    walls.readout(structure.on_left_wall(decor, ROOF, -63.6))
    furniture.battery("DashRoomBattery", decor.at((-3.62, ROOF, -69.1), yaw=90))
    furniture.crate("DashRoomCrate", decor.at((3.2, ROOF, -69.2), yaw=-6), (1.0, 0.85, 1.0))
    fixtures.standing_sign(
        "DashSign",
        decor.at((-2.35, ROOF, -65.1), yaw=38),
        "Dash\nIt passes through thin things, and guards.\nDash: {dash}.",
    )
    lamps.ceiling_light("DashNearLamp", decor, (0.4, CEILING, -63.9), fixtures.WARM, 120)
    lamps.ceiling_light("DashFarLamp", decor, (0, CEILING, -68.1), fixtures.COLD, 100)


def _screen(decor: Model) -> None:
    """A haze that collides, and is the one unshielded wall, round slats that show the far side."""
    haze = Model().add(HAZE.tinted(0.1, 0.04, 0.3), box(WIDTH, (ROOF, CEILING), SCREEN))
    scene.add_mesh("DashScreen", haze)
    frame = decor.at((0, ROOF, sum(SCREEN) / 2))
    for y in ((-0.03, 0.07), (HEIGHT - 0.3, HEIGHT + 0.02)):
        frame.add(palette.DARK_METAL, block(WIDTH, y, about(0, 0.28), 0.02))
    for x, width in ((3.92, 0.24), (1.1, 0.09)):
        post = block(about(x, width), (0, HEIGHT), about(0, 0.24), 0.02)
        frame.add(palette.DARK_METAL, post.with_mirror_image())
    for y in np.linspace(0.26, HEIGHT - 0.48, 17):
        slat = box((1.1, 3.85), about(y, 0.035), about(0, 0.04))
        frame.add(palette.STEEL, slat.with_mirror_image())
        frame.add(palette.VIOLET_GLOW, box((-1.1, 1.1), about(y, 0.008), about(0, 0.008)))
    for face in (frame, frame.at(yaw=180)):
        for x in (1.1, 3.9):
            edge = stroke([(x, 0.12), (x, HEIGHT - 0.34)], 0.03, 0.126)
            face.add(palette.VIOLET_GLOW, edge.with_mirror_image())
        face.add(
            palette.VIOLET_GLOW, stroke([(-3.4, HEIGHT - 0.22), (3.4, HEIGHT - 0.22)], 0.03, 0.146)
        )
        for x in (1.55, 1.85, 2.15):
            inward = fixtures.chevron(0.5, 0.1, 0.03).at((x, 2.6, 0), roll=90)
            face.add(palette.VIOLET_GLOW, inward.with_mirror_image())


def _floor(decor: Model) -> None:
    fixtures.floor_lights(decor, ROOF, [(2.9, -62.9), (0.5, -64.25)])
    fixtures.floor_lights(decor, ROOF, [(0, -69.1), (0, -69.9)])
    armoury.standing_mark(decor, (0, START))
    floor = decor.lying((0, ROOF, 0))
    lane = (0.55 - START, -0.65 - LANDING)
    floor.add(palette.DARK_METAL, plate(rectangle(about(0, 1.0), lane, 0.12), 0.008))
    for along in np.linspace(lane[0] + 0.3, lane[1] - 0.3, 7):
        floor.add(palette.VIOLET_GLOW, fixtures.chevron(0.7, 0.08, 0.013).at((0, along, 0)))
    pad = floor.at((0, -LANDING, 0))
    pad.add(palette.WHITE_PAINT, stroke(circle(0.5, 24), 0.06, 0.006, closed=True))
    pad.add(palette.NAVY_PAINT, decal(circle(0.4, 24), 0.006))
