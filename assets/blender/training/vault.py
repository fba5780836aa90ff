"""The vault, with the bomb and the reactor that it is meant for."""

import math

from furnishing import fixtures, furniture, walls
from modelling import palette, scene
from modelling.carving import bevelled
from modelling.model import Model
from modelling.primitives import (
    about,
    circle,
    decal,
    hoop,
    lathe,
    pipe,
    plate,
    prism,
    rectangle,
    rod,
    stroke,
)
from modelling.shape import pose
from training import gates, lamps, rooms, structure
from training.structure import COURSE_END, FOOTING, OUTER_WIDTH, ROOF, SLAB

ROOM = (-113.0, COURSE_END)
VAULT_CEILING = 13.4
HEIGHT = VAULT_CEILING - ROOF
REACTOR = (0, ROOF, -119.3)
PLINTH_APOTHEM = 1.2
PLINTH_RADIUS = PLINTH_APOTHEM / math.cos(math.pi / 8)
PLINTH_HEIGHT = 2.0
CORE_TOP = 5.4


def build(decor: Model) -> None:
    _room(decor)
    _plinth(decor)
    _core(decor)
    _feeds(decor)
    furniture.bench("BombStand", decor, (0.7, 1.3), ROOF, (-115.3, -114.7))
    fixtures.corner_marks(decor.lying((1, 7.697, -115)), palette.GREEN_GLOW, (0.3, 0.34), 0.008)
    scene.add_entity("Bomb", "bomb", pose((1, 7.75, -115), yaw=180, pitch=90))
    scene.add_entity("BombSite", "bomb_site", pose((0, 8.0, -118.1), yaw=180))
    fixtures.floor_lights(decor, ROOF, [(2.9, -113.5), (1.6, -114.6)])
    fixtures.floor_lights(decor, ROOF, [(0.6, -115.6), (0, -116.3), (0, -117.2)])
    fixtures.standing_sign(
        "BombSign",
        decor.at((2.85, ROOF, -116.7), yaw=-12),
        "The bomb\nCarry it to the red plate on the reactor.\nArm: {arm}.",
    )

    fixtures.floodlight("BombLamp", decor.at((0.6, 11.0, -113.3), yaw=180), fixtures.WARM, 190)
    for side, sign in structure.SIDES:
        glow = pose((sign * 1.9, 10.5, -117.9))
        scene.add_lamp(f"ReactorGlow{side}", glow, 170, palette.VIOLET_LIGHT)
    scene.add_lamp("ReactorGlowBack", pose((0, 10.4, -121.2)), 80, palette.VIOLET_LIGHT)
    # Any further, and they would light the dark way past the guard, through the doorway.
    for name in ("ReactorGlowLeft", "ReactorGlowRight", "ReactorGlowBack"):
        lamps.confine(name, 6.8)


def _room(decor: Model) -> None:
    top = VAULT_CEILING + SLAB
    structure.ground("VaultFloor", ROOF, ROOM)
    gates.doorway("VaultDoorway", decor, ROOM[0], (2.1, 3.7), top, "REACTOR")
    structure.solid(
        "VaultWallBack", palette.DARK_WALL, OUTER_WIDTH, (FOOTING, top), (ROOM[1], -122.4)
    )
    features = [walls.readout, walls.fan, walls.blank], [walls.blank, walls.risers, walls.vent]
    rooms.shell(
        "Vault", decor, ROOM, VAULT_CEILING, features, palette.OUTDOOR_WALL, palette.VIOLET_GLOW
    )
    back = decor.at((0, ROOF, ROOM[1]))
    walls.bays(back, 8, HEIGHT, palette.VIOLET_GLOW, [walls.readout, walls.blank, walls.readout])
    walls.band(back, (-4, 4), 3.8, palette.VIOLET_GLOW)
    walls.vent(decor.at((-1.5, ROOF, -113.3), yaw=180))
    for wall, (side, sign) in zip(
        structure.on_both_walls(decor, ROOF, -117.5), structure.SIDES, strict=True
    ):
        wall.add(palette.SIDING, decal(rectangle((-4.5, 4.5), (3.8, HEIGHT)), 0.008))
        walls.band(wall, (-4.5, 4.5), 3.8, palette.VIOLET_GLOW)
        for number, z in enumerate((-119.75, -121.05), start=1):
            furniture.battery(
                f"Battery{side}{number}", decor.at((sign * 3.62, ROOF, z), yaw=-90 * sign)
            )


def _plinth(decor: Model) -> None:
    body = Model()
    body.lying(REACTOR).add(palette.DARK_WALL, rod(PLINTH_RADIUS, (0, PLINTH_HEIGHT), 8))
    body.lying(REACTOR).add(palette.VIOLET_GLOW, rod(0.66, (PLINTH_HEIGHT, HEIGHT), 8))
    scene.add_mesh("Reactor", body)

    floor = decor.lying(REACTOR)
    floor.add(palette.HAZARD, stroke(circle(1.5, 8), 0.26, 0.006, closed=True))
    floor.add(palette.DARK_METAL, stroke(circle(1.95, 8), 0.2, 0.006, closed=True))
    floor.add(palette.VIOLET_GLOW, stroke(circle(1.95, 8), 0.04, 0.012, closed=True))
    floor.add(palette.STEEL, rod(PLINTH_RADIUS + 0.05, (-0.05, 0.25), 8, 0.04))
    shoulder = [(PLINTH_RADIUS, 1.78), (1.35, 1.83), (1.35, 2.02), (0.95, 2.35), (0.7, 2.35)]
    floor.add(palette.STEEL, lathe(shoulder, 8))
    for eighth in range(8):
        face = decor.at(REACTOR, yaw=45 * eighth).at((0, 0, PLINTH_APOTHEM))
        walls.louvre(face.at((0, 0.52, 0)), 0.6, 0.22)
        face.add(palette.VIOLET_GLOW, stroke([(-0.4, 1.92), (0.4, 1.92)], 0.04, 0.052))
        if eighth == 0:
            face.add(
                palette.HAZARD,
                stroke(rectangle(about(0, 0.74), about(1.2, 0.74)), 0.1, 0.006, closed=True),
            )
            continue
        face.add(palette.STEEL, plate(rectangle((-0.38, 0.38), (0.8, 1.7), 0.1), 0.035))
        for x in (-0.18, 0, 0.18):
            face.add(palette.RECESS, stroke([(x, 0.93), (x, 1.57)], 0.11, 0.04))
            face.add(palette.VIOLET_GLOW, stroke([(x, 0.97), (x, 1.53)], 0.04, 0.045))


def _core(decor: Model) -> None:
    axis = decor.lying(REACTOR)
    for height, radius in ((2.85, 0.98), (3.5, 1.2), (4.25, 1.2), (4.9, 0.98)):
        axis.add(palette.BRIGHT_METAL, hoop((radius - 0.24, radius), about(height, 0.18), 24, 0.04))
        axis.add(
            palette.WHITE_GLOW,
            lathe([(radius + 0.006, z) for z in about(height, 0.025)], 24, (False, False)),
        )
    crown = [
        (0.7, CORE_TOP),
        (0.95, CORE_TOP),
        (1.35, CORE_TOP + 0.35),
        (1.35, HEIGHT - 0.35),
        (1.7, HEIGHT),
    ]
    axis.add(palette.STEEL, lathe(crown, 8))
    axis.add(
        palette.VIOLET_GLOW,
        lathe([(1.358, z) for z in about(CORE_TOP + 0.6, 0.06)], 8, (False, False)),
    )
    outer = [(1.25, 2.05), (1.1, 2.6), (1.36, 3.4), (1.36, 4.35), (1.1, 5.15), (1.25, 5.7)]
    inner = [(0.9, 5.45), (0.88, 5.1), (1.12, 4.3), (1.12, 3.45), (0.88, 2.65), (0.9, 2.3)]
    rib = bevelled(prism(outer + inner, about(0, 0.16)), 0.025)
    for quarter in range(4):
        decor.at(REACTOR, yaw=45 + 90 * quarter).add(palette.DARK_METAL, rib)
    for eighth in range(8):
        filament = decor.at(REACTOR, yaw=45 * eighth)
        filament.add(palette.WHITE_GLOW, stroke([(0, 2.35), (0, CORE_TOP)], 0.09, 0.618))


def _feeds(decor: Model) -> None:
    """The mains that carry power from the reactor's crown into the walls."""
    reactor = decor.at(REACTOR)
    for z in (-0.3, 0.3):
        main = pipe([(1.1, 6.0, z), (2.2, 6.0, z), (3.1, 4.7, z), (4.02, 4.7, z)], 0.17, 10)
        reactor.add(palette.BRIGHT_METAL, main.with_mirror_image())
        for x, y in ((1.55, 6.0), (3.8, 4.7)):
            for finish, radius, width in (
                (palette.DARK_METAL, 0.23, 0.26),
                (palette.VIOLET_GLOW, 0.24, 0.05),
            ):
                reactor.add(
                    finish,
                    rod(radius, about(0, width), 10).at((x, y, z), yaw=90).with_mirror_image(),
                )
