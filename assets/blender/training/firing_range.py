"""The range, where three targets teach the revolver."""

from furnishing import fixtures, furniture, walls
from modelling import palette, scene
from modelling.lettering import lettering
from modelling.model import Model
from modelling.primitives import decal, rectangle, stroke
from modelling.shape import pose
from training import gates, rooms, structure
from training.structure import CEILING, ROOF

ROOM = (-41.0, -52.0)
TARGETS = ((-2.6, 8.3), (2.0, 8.9), (3.2, 8.0))
CONDUITS = (
    [(-2.3, 8.3), (-1.9, 8.3), (-1.6, 8.6), (-1.1, 8.6)],
    [(1.7, 8.9), (1.1, 8.9)],
    [(2.9, 8.0), (1.1, 8.0)],
)


def build(decor: Model) -> None:
    structure.ground("RangeFloor", ROOF, ROOM)
    left = [walls.readout, walls.vent, walls.risers, walls.fan]
    rooms.shell("Range", decor, ROOM, CEILING, (left, [walls.vent, walls.blank]))
    gates.gated_wall("Gate2", decor, ROOM[1], (-0.9, 0.9), CEILING + structure.SLAB, "MIRROR")
    _bench(decor)
    _butts(decor)
    _floor(decor)
    furniture.crate("RangeCrate1", decor.at((-3.25, ROOF, -44.6), yaw=3), (1.0, 0.85, 1.3))
    furniture.crate(
        "RangeCrate2", decor.at((-3.35, ROOF, -45.85), yaw=-14), (0.7, 0.55, 0.7), palette.CEILING
    )

    fixtures.ceiling_light("RangeBenchLamp", decor, (1.6, CEILING, -42.9), fixtures.WARM, 130)
    fixtures.ceiling_light("RangeMiddleLamp", decor, (-1.4, CEILING, -45.2), fixtures.COLD, 100)
    for side, sign in structure.SIDES:
        fixtures.ceiling_light(
            f"RangeTargetLamp{side}", decor, (sign * 2.1, CEILING, -49.9), fixtures.COLD, 85
        )


def _bench(decor: Model) -> None:
    furniture.bench("RangeBench", decor, (1.4, 3.6), ROOF, (-44.3, -43.7))
    scene.add_entity("Revolver", "revolver", pose((1.8, 7.73, -43.95), roll=-90))
    fixtures.corner_marks(
        decor.lying((1.75, 7.697, -44.02)), palette.GREEN_GLOW, (0.28, 0.4), 0.007
    )
    rooms.loader("Loader1", decor, (2.3, 7.72, -43.9))
    rooms.loader("Loader2", decor, (2.6, 7.72, -43.9))
    fixtures.wall_sign(
        "RevolverSign",
        structure.on_right_wall(decor, 8.45, -42.9),
        "Revolver\nHit all three targets.\nFire: {fire}.\nHolster: {holster}.",
    )
    fixtures.wall_sign(
        "RangeReloadSign", structure.on_right_wall(decor, 8.45, -45), rooms.RELOAD_TEXT
    )


def _butts(decor: Model) -> None:
    wall = decor.at((0, 0, ROOM[1]))
    wall.add(
        palette.DARK_WALL, decal(rectangle((1.3, 3.9), (7.8, 10.2)), 0.005).with_mirror_image()
    )
    for number, ((x, y), cable) in enumerate(zip(TARGETS, CONDUITS, strict=True), start=1):
        gates.wall_target(
            f"RangeTarget{number}", decor, (x, y, -51.5), ROOM[1], "Gate2", radius=0.3
        )
        gates.conduit(wall, cable)
        wall.add(palette.WHITE_PAINT, lettering(str(number), 0.26, 0.011).at((x, y + 0.72, 0)))


def _floor(decor: Model) -> None:
    fixtures.floor_lights(decor, ROOF, [(0, -41.5), (0, -51.8)])
    for metres in (2, 4, 6):
        line = decor.lying((0, ROOF, -44.3 - metres))
        line.add(palette.WHITE_PAINT, stroke([(0.5, 0), (3.5, 0)], 0.06, 0.006).with_mirror_image())
        for x in (-2.5, 2.5):
            line.add(
                palette.WHITE_PAINT, lettering(f"{metres // 2:02}", 0.3, 0.006).at((x, -0.3, 0))
            )
