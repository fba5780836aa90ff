"""What the weapon lessons share: the issuing bench, what lies on it, and the stores."""

from furnishing import fixtures, furniture
from modelling import palette, scene
from modelling.carving import block
from modelling.lettering import lettering
from modelling.model import Model
from modelling.primitives import about, box, circle, decal, lathe, plate, rectangle, rod, stroke
from modelling.shape import Point, Point2, pose
from training.structure import ROOF

BENCH_TOP = 7.69


def bench(name: str, decor: Model, front: float) -> None:
    foot = BENCH_TOP - furniture.BENCH_HEIGHT
    furniture.bench(name, decor, (1.3, 3.3), foot, (front - 0.6, front))
    standing_mark(decor, (1.9, front + 0.7))


def standing_mark(decor: Model, place: Point2) -> None:
    mark = decor.lying((place[0], ROOF, place[1]))
    mark.add(palette.DARK_METAL, decal(circle(0.44, 24), 0.005))
    mark.add(palette.VIOLET_GLOW, stroke(circle(0.37, 24), 0.035, 0.01, closed=True))
    sole = decal(rectangle((0.04, 0.14), (-0.14, 0.14), 0.035), 0.01)
    mark.add(palette.WHITE_PAINT, sole.with_mirror_image())


def gun(name: str, entity: str, decor: Model, position: Point) -> None:
    """On its side on a mat, with its grip towards the player."""
    scene.add_entity(name, entity, pose(position, yaw=90, roll=-90))
    mat = decor.lying((position[0] - 0.2, BENCH_TOP, position[2] + 0.01))
    mat.add(palette.NAVY_PAINT, plate(rectangle(about(0, 0.78), about(0, 0.42), 0.03), 0.012))
    fixtures.corner_marks(mat.at((0, 0, 0.01)), palette.GREEN_GLOW, (0.72, 0.36), 0.007)


def shells(name: str, decor: Model, position: Point, rounds: str) -> None:
    scene.add_entity(name, "shells", pose(position), rounds=rounds, respawn=3)
    place = decor.lying((position[0], BENCH_TOP - 0.003, position[2]))
    fixtures.corner_marks(place, palette.GREEN_GLOW, (0.18, 0.14), 0.007)
    place.add(palette.WHITE_PAINT, lettering(rounds.upper(), 0.034, 0.005).at((0, -0.14, 0)))


def lockers(name: str, floor: Model, count: int) -> None:
    """Ammunition lockers, with their fronts towards +Z."""
    size = (count * 0.55 + 0.2, 2.05, 0.5)
    body = box(about(0, size[0]), (0, size[1]), about(0, size[2]))
    scene.add_mesh(name, Model(frame=floor.frame).add(palette.DARK_WALL, body))
    furniture.edging(floor, size)
    for index in range(count):
        door = floor.at(((index + 0.5 - count / 2) * 0.55, 0, size[2] / 2))
        door.add(palette.STEEL, plate(rectangle(about(0, 0.51), (0.14, 1.93), 0.03), 0.018))
        door.add(palette.HAZARD, decal(rectangle(about(0, 0.42), (0.22, 0.34)), 0.022))
        door.add(palette.RECESS, decal(rectangle(about(0, 0.38), (1.1, 1.62), 0.03), 0.022))
        for y in (1.14, 1.38):
            for x in (-0.12, -0.04, 0.04, 0.12):
                case = lathe([(0.026, 0), (0.026, 0.14), (0.01, 0.19)], 6, (False, True))
                door.add(palette.BRIGHT_METAL, case.upright((x, y, 0.022)))
        door.add(palette.BRIGHT_METAL, plate(rectangle((0.15, 0.19), (0.75, 0.98)), 0.04, 0.004))
        door.add(palette.WHITE_PAINT, lettering(str(index + 1), 0.12, 0.022).at((0, 1.77, 0)))


def drum(name: str, floor: Model) -> None:
    body = Model(frame=floor.frame)
    body.lying().add(palette.NAVY_PAINT, rod(0.3, (0, 0.88), 14))
    scene.add_mesh(name, body)
    for height in (0.03, 0.3, 0.6, 0.875):
        floor.lying().add(palette.STEEL, rod(0.315, about(height, 0.04), 14))
    floor.lying().add(palette.WHITE_PAINT, rod(0.304, (0.4, 0.5), 14))
    floor.add(palette.DARK_METAL, block(about(0.15, 0.08), (0.88, 0.92), about(0, 0.08), 0.015))
