"""The wrist display, in millimetres. Its face is left blank for the bars that the game draws."""

from modelling import palette
from modelling.carving import bevelled
from modelling.materials import glowing
from modelling.model import Model, in_millimetres
from modelling.primitives import arc, circle, decal, loft, prism, rectangle, stroke
from modelling.shape import Shape

ICON_GLOW = glowing("IconGlow", (0.6, 0.72, 1), 0.8)
ICON_DEPTH = 0.3


def _outline(inset: float, z: float) -> Shape:
    return decal(rectangle((inset - 31, 31 - inset), (inset - 25, 25 - inset), 5 - inset * 0.6), z)


def gauge() -> Model:
    model = in_millimetres()
    model.add(palette.DARK_METAL, bevelled(prism(rectangle((-31, 31), (-25, 25), 5), (-8, -1)), 1))
    face = _outline(1.6, 0)
    model.add(palette.STEEL, loft([_outline(0, -2).points, face.points], (False, False)))
    model.add(palette.ENAMEL.tinted(0.012, 0.014, 0.02), face)

    lid = [(-5, 0), (-2.8, 2.2), (0, 3), (2.8, 2.2)]
    eye = stroke([*lid, *((-x, -y) for x, y in lid)], 0.8, ICON_DEPTH, closed=True)
    model.at((-23, 11, 0)).add(ICON_GLOW, eye, decal(circle(1.6, 10), ICON_DEPTH))
    cone = [(-4.8, -1.5), (-2.8, -1.5), (0, -3.8), (0, 3.8), (-2.8, 1.5), (-4.8, 1.5)]
    waves = (stroke(arc(radius, (-48, 48), 4), 0.8, ICON_DEPTH) for radius in (2.4, 4.5))
    model.at((-23, -11, 0)).add(ICON_GLOW, decal(cone, ICON_DEPTH), *waves)
    return model
