"""The yard where the player starts, and the duct that leads out of it."""

from furnishing import fixtures, furniture, walls
from modelling import palette, scene
from modelling.carving import block
from modelling.lettering import lettering
from modelling.model import Model
from modelling.primitives import about, box, circle, decal, pipe, rectangle, rod, stroke
from modelling.shape import pose
from training import structure
from training.structure import FOOTING, OUTER_WIDTH, WIDTH

WALL_TOP = 5.0
DUCT_X = (1.9, 3.1)
DUCT_Z = (-8.0, -10.0)
DUCT_HEIGHT = 1.2


def build(decor: Model) -> None:
    scene.add_entity("Spawn", "spawn", pose())
    briefing = "Get into the building and plant the bomb."
    epilogue = "The hands remember. Tonight the Combine's freight depot has a visitor."
    words = {"title": "Training", "briefing": briefing, "epilogue": epilogue}
    scene.add_entity("Mission", "mission", pose(), recharge=10, **words)
    _enclosure(decor)
    _duct_wall(decor)
    _duct_lining(decor)
    _pipe_bridge(decor)
    _floor(decor)
    _stores(decor)

    fixtures.floodlight(
        "YardLampLeft", structure.on_left_wall(decor, 4.3, -2.5), fixtures.WARM, 170
    )
    fixtures.floodlight("YardLampBack", decor.at((1, 4.3, 3), yaw=180), fixtures.COLD, 170)
    fixtures.floodlight("DuctLamp", decor.at((2.2, 4.1, -8)), fixtures.WARM, 170)
    fixtures.standing_sign(
        "MoveSign",
        decor.at((-2.2, 0, -4.2), yaw=24),
        "Move\nWalk: {walk}.\nTurn: {turn}.\nFollow the floor lights to the reactor.",
    )
    fixtures.wall_sign(
        "CrouchSign",
        decor.at((0.5, 1.65, -8)),
        "Crouch\nThe duct is the only way in.\nCrouch: {crouch}.",
    )


def _enclosure(decor: Model) -> None:
    height = (FOOTING, WALL_TOP)
    structure.ground("YardFloor", 0, (3, -8))
    structure.side_walls("Yard", palette.OUTDOOR_WALL, height, (3, -10))
    structure.solid("YardWallBack", palette.OUTDOOR_WALL, OUTER_WIDTH, height, (3, 3.4))
    left, right = structure.on_both_walls(decor, 0, -2.5)
    back = decor.at((0, 0, 3), yaw=180)
    walls.bays(left, 11, WALL_TOP, palette.COLD_GLOW, [walls.fan, walls.blank, walls.vent])
    walls.bays(right, 11, WALL_TOP, palette.COLD_GLOW, [walls.risers, walls.readout, walls.vent])
    walls.bays(
        back, 8, WALL_TOP, palette.COLD_GLOW, [walls.vent, walls.stencil("00"), walls.risers]
    )
    walls.pipe_run(right.at((0, 4.25, 0)), 10, 0.13, palette.BRIGHT_METAL)
    walls.pipe_run(right.at((0, 3.85, 0)), 9, 0.08, palette.NAVY_PAINT)
    for wall, length in ((left, 11), (right, 11), (back, 8.9)):
        wall.add(
            palette.STEEL, block(about(0, length), (4.98, 5.16 + length / 500), (-0.5, 0.1), 0.04)
        )


def _duct_wall(decor: Model) -> None:
    structure.pierced_wall(
        "DuctWall", palette.OUTDOOR_WALL, (0, WALL_TOP), DUCT_Z, DUCT_X, DUCT_HEIGHT
    )
    structure.solid("DuctFloor", palette.STEEL_FLOOR, WIDTH, (FOOTING, 0), DUCT_Z)
    decor.add(palette.STEEL, block(OUTER_WIDTH, (4.97, 5.24), (-7.88, -10.12), 0.05))
    front, back = decor.at((0, 0, DUCT_Z[0])), decor.at((0, 0, DUCT_Z[1]), yaw=180)
    for face, middle in ((front, 2.5), (back, -2.5)):
        walls.portal(face.at((middle, 0, 0)), 1.2, DUCT_HEIGHT, palette.VIOLET_GLOW)
        face.add(palette.HAZARD, decal(rectangle(about(middle, 1.4), (1.5, 1.68)), 0.008))
        walls.wainscot(face, (-4, middle - 0.7))
        walls.wainscot(face, (middle + 0.7, 4))
        walls.band(face, WIDTH, 4.7, palette.COLD_GLOW)
    for y in (2.05, 2.4):
        front.add(palette.WHITE_PAINT, fixtures.chevron(0.7, 0.16, 0.008).at((2.5, y, 0), roll=180))
    walls.stencil("01")(front.at((-2.5, 0.3, 0)))
    walls.pilaster(front.at((-0.95, 0, 0)), 4.55, palette.COLD_GLOW)
    walls.louvre(front.at((0.5, 3.4, 0)), 1.7, 0.7)
    walls.fan(back.at((0, 0.4, 0)))
    walls.risers(back.at((2.3, 0, 0)))


def _duct_lining(decor: Model) -> None:
    inside = decor.at((2.5, 0, -9))
    for turn in (90, -90):
        side = inside.at(yaw=turn).at((0, 0, -0.6))
        side.add(palette.DADO, decal(rectangle((-1, 1), (0, DUCT_HEIGHT)), 0.006))
        side.add(palette.VIOLET_GLOW, stroke([(-0.97, 0.1), (0.97, 0.1)], 0.025, 0.012))
    for z in (-0.7, 0, 0.7):
        for finish, proud, width in (
            (palette.DARK_METAL, 0.02, 0.12),
            (palette.COLD_GLOW, 0.026, 0.025),
        ):
            upright = box((0.6 - proud, 0.62 - proud), (0.2 - proud, 1.2 - proud), about(z, width))
            inside.add(finish, upright.with_mirror_image())
            inside.add(finish, box((-0.6, 0.6), (1.2 - proud, 1.2), about(z, width)))


def _pipe_bridge(decor: Model) -> None:
    for z, radius, finish in ((-4.6, 0.2, palette.BRIGHT_METAL), (-5.15, 0.13, palette.NAVY_PAINT)):
        decor.add(
            finish, pipe([(-4.2, 5.1, z), (-4.2, 5.9, z), (4.2, 5.9, z), (4.2, 5.1, z)], radius, 10)
        )
        for x in (-2.8, 0, 2.8):
            decor.add(
                palette.DARK_METAL, rod(radius + 0.04, about(0, 0.16), 10).at((x, 5.9, z), yaw=90)
            )


def _floor(decor: Model) -> None:
    structure.gutters(decor, 0, (3, -8))
    fixtures.floor_lights(decor, 0, [(0, -1.1), (0, -4.2), (2.5, -6.6), (2.5, -10.9)])
    start = decor.lying()
    start.add(palette.WHITE_PAINT, stroke(circle(0.8, 8), 0.07, 0.006, closed=True))
    start.add(palette.NAVY_PAINT, decal(circle(0.68, 8), 0.006))
    start.add(palette.WHITE_PAINT, lettering("01", 0.3, 0.011))


def _stores(decor: Model) -> None:
    furniture.crate("YardCrate1", decor.at((-3.15, 0, -6.9), yaw=6), (1.2, 1.0, 1.2))
    furniture.crate(
        "YardCrate2", decor.at((-3.3, 0, -5.5), yaw=-12), (0.8, 0.65, 0.9), palette.CEILING
    )
    furniture.crate("YardCrate3", decor.at((3.15, 0, 2.1), yaw=-5), (1.2, 1.0, 1.2))
    furniture.cooler("YardCooler", decor.at((3.35, 0, -0.7)), (1.0, 1.0, 1.5))
