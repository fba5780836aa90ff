"""The rail dock, and the train that waits there."""

from construction import freight
from construction.finishes import BLUE_FREIGHT, ROAD_PAINT, RUST_FREIGHT, TIMBER
from construction.site import EAST, NORTH, SOUTH, WEST, Site
from modelling import palette, scene
from modelling.carving import block
from modelling.lettering import lettering
from modelling.primitives import about, box, decal, plate, prism, rectangle, rod, stroke, symmetric
from modelling.shape import pose
from reactor import finishes, vault
from reactor.placing import GROUND

TRACK = -44.0
EXIT = (4.0, 0.2, -41.6)
PLATFORM = 0.2
CAR = 11.0


def build(site: Site) -> None:
    scene.add_entity("Exit", "exit", pose(EXIT))
    site.ground.add(finishes.CLAY_TILES, box((-14, 22), (0, PLATFORM), (-42.5, -39)))
    top = site.decor.lying((0, PLATFORM, 0))
    top.add(ROAD_PAINT, stroke([(-14, 39.1), (22, 39.1)], 0.12, 0.006))
    GROUND.put(_track, range(-20, 42, 4), TRACK, SOUTH)
    GROUND.put(_carriage, (EXIT[0] - CAR - 0.5, EXIT[0]), TRACK, SOUTH)
    GROUND.put(_engine, EXIT[0] + CAR + 0.5, TRACK, SOUTH)
    GROUND.put(_open_door, EXIT[0], TRACK + 1.4, SOUTH)
    GROUND.put(_tunnel, 41.9, TRACK, WEST)
    GROUND.put(_shelter, (-9, 16), -39.8, NORTH)
    GROUND.put(freight.container, -11, -35.6, SOUTH, BLUE_FREIGHT, "MP 1187")
    GROUND.put(freight.container, 12, -35.2, SOUTH, RUST_FREIGHT, "MP 0451")
    GROUND.put(freight.container, 35, -35, EAST, BLUE_FREIGHT, "MP 1187")
    GROUND.put(freight.crate, (-3, 24.4), -34.6, SOUTH, (1.8, 1.6, 1.4), finishes.OXBLOOD)
    GROUND.put(freight.container, 39.6, -35, EAST, RUST_FREIGHT, "MP 0451")
    GROUND.put(vault.reel, (30.6, 32.8), -41, SOUTH)
    GROUND.put(freight.cartons, (6.4, 7.6, -6.6), -35.4, SOUTH, (1.1, 1.5, 1.1))
    GROUND.put(freight.drum, (-20.8, -20.1), (-38, -38.7), SOUTH)


def _track(floor: Site) -> None:
    for z in (-0.72, 0.72):
        floor.decor.add(palette.BRIGHT_METAL, box(about(0, 4), (0.03, 0.1), about(z, 0.08)))
    for x in (-1.6, -0.8, 0, 0.8, 1.6):
        floor.decor.lying().add(TIMBER, plate(rectangle(about(x, 0.26), about(0, 2.3)), 0.04, 0))


def _running_gear(floor: Site) -> None:
    floor.solid.add(palette.RECESS, box(about(0, CAR + 0.5), (0.1, 0.5), about(0, 1.3)))
    for x in (-4.2, -3.1, 3.1, 4.2):
        floor.decor.add(palette.STEEL, rod(0.36, about(0, 1.6), 12).at((x, 0.46, 0)))


def _carriage(floor: Site) -> None:
    half = [(1.3, 0.35), (1.4, 0.6), (1.4, 2.8), (1.0, 3.35)]
    section = symmetric(half)
    floor.solid.add(finishes.IVORY, prism(section, about(0, CAR)).at(yaw=90))
    _running_gear(floor)
    side = floor.decor.at((0, 0, 1.4))
    side.add(finishes.OXBLOOD, decal(rectangle(about(0, CAR), (0.6, 1.35)), 0.006))
    side.add(finishes.IRON, plate(rectangle(about(0, 1.6), (0.4, 2.7), 0.12), 0.02))
    for x in (-4.5, -3.1, -1.7, 1.7, 3.1, 4.5):
        side.add(finishes.IRON, plate(rectangle(about(x, 1.2), (1.5, 2.5), 0.14), 0.02))
        side.add(finishes.EMBER_WINDOW, decal(rectangle(about(x, 1.04), (1.58, 2.42), 0.1), 0.026))


def _engine(floor: Site) -> None:
    side = [(-5.5, 0.35), (5.5, 0.35), (5.5, 1.3), (3.4, 3.35), (-5.5, 3.35)]
    floor.solid.add(finishes.OXBLOOD, prism(side, about(0, 2.8)))
    _running_gear(floor)
    face = floor.decor.at((0, 0, 1.4))
    face.add(finishes.IVORY, stroke([(-5.5, 1.2), (5.5, 1.2)], 0.2, 0.006))
    face.add(palette.COLD_GLOW, decal([(2, 2), (4.3, 2), (3.3, 2.95), (2, 2.95)], 0.008))
    face.add(finishes.IVORY, lettering("NIGHT FREIGHT", 0.4, 0.008).at((-2, 2.2, 0)))
    floor.decor.add(palette.WHITE_GLOW, box((5.5, 5.54), (0.8, 1.05), about(0, 2)))


def _open_door(side: Site) -> None:
    side.decor.add(palette.WARM_GLOW, decal(rectangle(about(0, 1.2), (0.5, 2.55), 0.08), 0.03))
    board = side.decor.at((0, 3.25, 0.05))
    board.add(palette.RECESS, block(about(0, 2.6), about(0, 0.9), (-0.5, 0), 0.05))
    board.add(palette.WHITE_GLOW, lettering("EXIT", 0.52, 0.01))


def _tunnel(wall: Site) -> None:
    mouth = [(-1.6, 0), (1.6, 0), (1.6, 2.9), (1.0, 3.6), (-1.0, 3.6), (-1.6, 2.9)]
    wall.decor.add(palette.RECESS, prism(mouth, (0, 0.32)))
    wall.decor.add(palette.HAZARD, stroke([*mouth[1:], mouth[0]], 0.24, 0.33))


def _shelter(floor: Site) -> None:
    floor.solid.add(finishes.IRON, box((2.4, 2.6), (0, 3.4), about(0, 0.2)).with_mirror_image())
    floor.solid.add(
        palette.SIDING, box(about(0, 7), (0, 0.12), (-0.8, 2.4)).at((0, 3.4, 0), pitch=-5)
    )
    floor.decor.add(palette.COLD_GLOW, box(about(0, 6.6), (3.28, 3.32), (-0.8, -0.75)))
    floor.solid.add(TIMBER, box(about(0, 4.8), (0.6, 0.68), about(0, 0.45)))
