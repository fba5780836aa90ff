"""What fills an opening: a swinging door or a pane of glass. The origin is the sill's middle."""

from construction import finishes
from furnishing import walls
from modelling import palette, scene
from modelling.lettering import lettering
from modelling.model import Model
from modelling.primitives import about, box, decal, pipe, plate, rectangle, rod, stroke
from modelling.shape import pose

DOORWAY = (1.3, 2.3)
LEAF_WIDTH, LEAF_HEIGHT, LEAF_THICKNESS = 1.26, 2.27, 0.06


def seals(trim: Model, width: float, height: float) -> None:
    """Closes the clearance round a leaf, through which the next room would glint."""
    trim.lying().add(palette.RECESS, rod(0.036, (-0.01, height + 0.02), 8))
    trim.add(palette.RECESS, box((0, width + 0.024), (-0.014, height + 0.024), about(0, 0.03)))


def _leaf_trim(locked: bool) -> Model:
    trim = Model()
    seals(trim, LEAF_WIDTH, LEAF_HEIGHT)
    paint = finishes.RED_ENAMEL if locked else palette.BRIGHT_METAL
    glow = palette.RED_GLOW if locked else palette.COLD_GLOW
    for yaw, latch in ((0, 0.5), (180, -0.5)):
        face = trim.at((LEAF_WIDTH / 2, 0, 0), yaw).at((0, 0, LEAF_THICKNESS / 2))
        face.add(palette.STEEL, plate(rectangle((-0.58, 0.58), (0.04, 0.34)), 0.008))
        for x in (-0.45, -0.17, 0.11):
            slash = [(x, 0.08), (x + 0.14, 0.08), (x + 0.34, 0.3), (x + 0.2, 0.3)]
            face.add(paint, decal(slash, 0.012))
        for y in ((0.42, 0.88), (1.36, 2.16)):
            face.add(finishes.ENAMEL, plate(rectangle((-0.52, 0.52), y, 0.07), 0.014))
        face.add(paint, decal(rectangle((-0.63, 0.63), (1.0, 1.24)), 0.004))
        face.add(palette.DARK_METAL, decal(rectangle((-0.3, 0.3), (1.66, 1.86), 0.04), 0.018))
        face.add(glow, decal(rectangle((-0.24, 0.24), about(1.76, 0.1 if locked else 0.02)), 0.022))
        face.add(palette.DARK_METAL, plate(rectangle(about(latch, 0.13), (0.9, 1.34)), 0.012))
        grip = [(latch, 0.96, 0), (latch, 0.96, 0.065), (latch, 1.28, 0.065), (latch, 1.28, 0)]
        face.add(palette.BRIGHT_METAL, pipe(grip, 0.014, 6))
    return trim


def door(name: str, sill: Model, locked: bool) -> None:
    hinge = sill.frame @ pose((-LEAF_WIDTH / 2, 0.01, 0))
    leaf = Model().add(
        palette.STEEL, box((0, LEAF_WIDTH), (0, LEAF_HEIGHT), about(0, LEAF_THICKNESS))
    )
    lock = {"locked": True, "shielded": True} if locked else {}
    scene.add_copy(name, "Leaf", leaf, hinge, entity="door", **lock)
    trim = "LockedLeafTrim" if locked else "LeafTrim"
    scene.add_copy(f"{name}Trim", trim, _leaf_trim(locked), hinge, surface="decor")
    scene.attach(f"{name}Trim", name)


def surround(face: Model, width: float, height: float, label: str, locked: bool) -> None:
    """A doorway's frame on one face of its wall, under the name of the room beyond."""
    walls.portal(face, width, height, palette.RED_GLOW if locked else palette.BRIGHT_METAL)
    if label:
        name_board(face, height, label)


def name_board(face: Model, height: float, label: str) -> None:
    """Over a doorway of that height."""
    board = face.at((0, height + 0.46, 0))
    outline = rectangle(about(0, len(label) * 0.14 + 0.26), about(0, 0.28), 0.05)
    board.add(palette.RECESS, plate(outline, 0.03))
    board.add(palette.COLD_GLOW, lettering(label, 0.14, 0.034))


def window(name: str, sill: Model, width: float, height: float, thickness: float) -> None:
    pane = Model().add(finishes.GLASS, box(about(0, width), (0, height), about(0, 0.02)))
    scene.add_mesh(name, pane, sill.frame, glass=True)
    outline = rectangle(about(0, width + 0.14), (-0.07, height + 0.07))
    for yaw in (0, 180):
        face = sill.at(yaw=yaw).at((0, 0, thickness / 2))
        face.add(palette.DARK_METAL, stroke(outline, 0.14, 0.03, closed=True))
        face.add(palette.STEEL, box(about(0, width + 0.3), (-0.06, 0.006), (-0.19, 0.07)))
