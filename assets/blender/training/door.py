"""The locked door, which swings where a gate would sink."""

from construction.doors import seals
from construction.finishes import RED_ENAMEL
from modelling import palette, scene
from modelling.model import Model
from modelling.primitives import about, box, decal, pipe, plate, rectangle
from modelling.shape import Span, pose
from training import gates
from training.structure import ROOF

HEIGHT = 2.2
THICKNESS = 0.06
CLEARANCE = 0.02


def _trim(width: float) -> Model:
    trim = Model()
    seals(trim, width, HEIGHT - 0.03)
    inner = about(0, width - 0.16)
    for yaw, side in ((0, 1), (180, -1)):
        face = trim.at((width / 2, 0, 0), yaw).at((0, 0, THICKNESS / 2))
        face.add(palette.HAZARD, decal(rectangle(inner, (0.08, 0.3)), 0.004))
        for y in ((0.38, 0.88), (1.36, 2.08)):
            face.add(RED_ENAMEL, plate(rectangle(inner, y, 0.07), 0.014))
        face.add(RED_ENAMEL, decal(rectangle(about(0, width), (1.0, 1.24)), 0.004))
        face.add(palette.DARK_METAL, decal(rectangle((-0.28, 0.28), (1.62, 1.82), 0.04), 0.018))
        face.add(palette.RED_GLOW, decal(rectangle((-0.22, 0.22), about(1.72, 0.1)), 0.022))
        latch = side * (width / 2 - 0.12)
        face.add(palette.DARK_METAL, plate(rectangle(about(latch, 0.13), (0.9, 1.34)), 0.012))
        grip = [(latch, 0.96, 0), (latch, 0.96, 0.065), (latch, 1.28, 0.065), (latch, 1.28, 0)]
        face.add(palette.BRIGHT_METAL, pipe(grip, 0.014, 6))
    return trim


def locked_wall(name: str, decor: Model, z: float, opening: Span, top: float, label: str) -> None:
    """Hinged on the left. The game shields a door for as long as it is locked."""
    gates.doorway(name, decor, z, opening, top, label, HEIGHT, palette.RED_GLOW)
    width = opening[1] - opening[0] - 2 * CLEARANCE
    hinge = pose((opening[0] + CLEARANCE, ROOF + 0.01, z - gates.WALL_THICKNESS / 2))
    leaf = Model().add(palette.STEEL, box((0, width), (0, HEIGHT - 0.03), about(0, THICKNESS)))
    scene.add_mesh(name, leaf, hinge, entity="door", locked=True)
    scene.add_mesh(f"{name}Trim", _trim(width), hinge, surface="decor")
    scene.attach(f"{name}Trim", name)
