"""What the long guns share. Side views are drawn as (z, y) in millimetres."""

from kit import finishes, revolver
from modelling import palette
from modelling.model import Model, in_millimetres
from modelling.primitives import circle, plate, stroke
from modelling.shape import on_both_sides

# The revolver's colours, on one material, so that all but the bare metal takes one draw.
CERAMIC = palette.ENAMEL.tinted(*finishes.CERAMIC.tint)
GRIP = palette.ENAMEL.tinted(*finishes.GRIP.tint)
RECESS = palette.ENAMEL.tinted(*palette.RECESS.tint)
IN_ENAMEL = {finishes.CERAMIC: CERAMIC, finishes.GRIP: GRIP}


def screws(gun: Model, z: float, y: float, depth: float, radius: float = 3.2) -> None:
    head = plate(circle(radius, 8), depth + 1, base=depth).at((z, y, 0))
    slot = [(z - radius / 2, y - radius / 3), (z + radius / 2, y + radius / 3)]
    gun.add(palette.STEEL, on_both_sides(head))
    gun.add(RECESS, on_both_sides(stroke(slot, radius / 3.5, depth + 1.2)))


def pistol_grip() -> Model:
    """The revolver's own handle and trigger, so that one glove fits every gun."""
    original = in_millimetres()
    revolver.pistol_grip(original)
    parts = [(IN_ENAMEL.get(finish, finish), shape) for finish, shape in original.parts]
    return Model(parts, original.frame)
