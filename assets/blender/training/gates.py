"""Doorways, locked gates, and the targets that open them."""

from furnishing import walls
from modelling import palette, scene
from modelling.lettering import lettering
from modelling.materials import Finish
from modelling.model import Model
from modelling.primitives import (
    Outline,
    about,
    box,
    circle,
    decal,
    pipe,
    plate,
    rectangle,
    rod,
    stroke,
)
from modelling.shape import Point, Span, pose
from training.structure import HALF_WIDTH, ROOF, pierced_wall

GATE_HEIGHT = 2.5
WALL_THICKNESS = 0.3


def _leaf(width: float) -> Model:
    """The moving part. All of it collides, so its details are flat."""
    leaf = Model().add(palette.DARK_METAL, box(about(0, width), (0, GATE_HEIGHT), about(0, 0.1)))
    inner = width / 2 - 0.08
    for face in (leaf, leaf.at(yaw=180)):
        face.add(palette.HAZARD, decal(rectangle((-inner, inner), (0.06, 0.3)), 0.055))
        for y in ((0.36, 1.08), (1.52, 2.42)):
            face.add(palette.SIDING, decal(rectangle((-inner, inner), y), 0.055))
        face.add(
            palette.RED_GLOW, stroke([(0.28, 1.3), (inner, 1.3)], 0.09, 0.06).with_mirror_image()
        )
        face.add(palette.RED_GLOW, stroke(circle(0.16, 6), 0.05, 0.06, closed=True).at((0, 1.3, 0)))
    return leaf


def gated_wall(gate: str, decor: Model, z: float, opening: Span, top: float, label: str) -> None:
    doorway(gate, decor, z, opening, top, label)
    place = pose((sum(opening) / 2, ROOF, z - WALL_THICKNESS / 2))
    scene.add_mesh(gate, _leaf(opening[1] - opening[0]), place, entity="gate", shielded=True)


def doorway(
    name: str,
    decor: Model,
    z: float,
    opening: Span,
    top: float,
    label: str,
    height: float = GATE_HEIGHT,
    glow: Finish = palette.COLD_GLOW,
) -> None:
    """A wall whose near face is at `z`, with an opening in it and the next room's name above."""
    far = z - WALL_THICKNESS
    pierced_wall(f"{name}Wall", palette.INDOOR_WALL, (ROOF, top), (z, far), opening, ROOF + height)
    middle, width = sum(opening) / 2, opening[1] - opening[0]
    front, back = decor.at((middle, ROOF, z)), decor.at((middle, ROOF, far), yaw=180)
    for face, across in ((front, middle), (back, -middle)):
        walls.portal(face, width, height, glow)
        walls.wainscot(face, (-HALF_WIDTH - across, -width / 2 - 0.1))
        walls.wainscot(face, (width / 2 + 0.1, HALF_WIDTH - across))
    board = front.at((0, height + 0.56, 0))
    board.add(palette.RECESS, plate(rectangle(about(0, width + 0.2), about(0, 0.44), 0.08), 0.03))
    board.add(palette.COLD_GLOW, lettering(label, 0.21, 0.036))
    sill = rectangle(about(0, width), about(0, WALL_THICKNESS))
    decor.lying((middle, ROOF, (z + far) / 2)).add(palette.DARK_METAL, decal(sill, 0.009))


def conduit(face: Model, path: Outline) -> None:
    """A live cable, which shows what a target works."""
    face.add(palette.DARK_METAL, stroke(path, 0.1, 0.013))
    face.add(palette.RED_GLOW, stroke(path, 0.028, 0.019))


def wall_target(
    name: str, decor: Model, centre: Point, wall_z: float, gate: str, radius: float
) -> None:
    """A target that faces +Z, held off the wall by a fork."""
    scene.add_entity(name, "target", pose(centre, yaw=180), radius=radius, controls=gate)
    mount, reach = decor.at((centre[0], centre[1], wall_z)), centre[2] - wall_z
    mount.add(palette.DARK_METAL, plate(circle(radius * 1.55, 8), 0.04))
    mount.add(palette.WHITE_PAINT, stroke(circle(radius * 1.3, 8), 0.035, 0.046, closed=True))
    mount.add(palette.STEEL, rod(radius * 0.35, (0.03, 0.09), 12, 0.02))
    side = radius + 0.02
    arm = pipe([(0, 0, 0.05), (side, 0, reach * 0.4), (side, 0, reach + 0.03)], 0.025, 6)
    mount.add(palette.STEEL, arm.with_mirror_image())
