"""The trim on one face of a bay of wall, which is centred on x = 0 with +Z out of the wall."""

from construction import doors
from construction.site import HEADROOM, Site
from furnishing import walls
from modelling import palette
from modelling.materials import Finish
from modelling.primitives import about, box, decal, plate, prism, rectangle, stroke
from modelling.shape import Span
from tower import finishes
from tower.plan import BAY, STOREY, WINDOW, Hole

EDGE = BAY / 2
DADO = 0.78


def _beside(gap: float) -> list[Span]:
    return [(-EDGE, -gap / 2), (gap / 2, EDGE)] if gap else [(-EDGE, EDGE)]


def indoors(face: Site, dado: Finish, glow: Finish, gap: float) -> None:
    wall = face.decor
    for x in _beside(gap):
        wall.add(dado, decal(rectangle(x, (0, DADO)), 0.008))
        wall.add(palette.DARK_METAL, decal(rectangle(x, (0, 0.14)), 0.014))
        wall.add(finishes.BRONZE, decal(rectangle(x, about(DADO, 0.05)), 0.016))
    cove = [(0, HEADROOM - 0.36), (0.22, HEADROOM - 0.12), (0.22, HEADROOM), (0, HEADROOM)]
    wall.add(finishes.SLATE, prism(cove, (-EDGE, EDGE), capped=False).at(yaw=-90))
    wall.add(glow, decal(rectangle(about(0, BAY - 0.5), about(HEADROOM - 0.41, 0.03)), 0.01))
    wall.add(palette.DARK_METAL, plate(rectangle(about(EDGE, 0.18), (-0.05, HEADROOM)), 0.04))


def stairwell(face: Site) -> None:
    beam = plate(rectangle((-EDGE, EDGE), (HEADROOM - 0.2, STOREY - 0.005)), 0.03)
    face.decor.add(finishes.SLATE, beam)
    line = decal(rectangle(about(0, BAY - 0.5), about(HEADROOM - 0.08, 0.03)), 0.036)
    face.decor.add(palette.COLD_GLOW, line)
    rib = plate(rectangle(about(EDGE, 0.18), (-0.05, STOREY)), 0.04)
    face.decor.add(palette.DARK_METAL, rib)


def outdoors(face: Site, gap: float) -> None:
    wall = face.decor
    for x in _beside(gap):
        wall.add(finishes.SLATE, decal(rectangle(x, (0, 0.4)), 0.01))
    wall.add(finishes.SLATE, decal(rectangle((-EDGE, EDGE), (3.35, STOREY)), 0.01))
    wall.add(palette.COLD_GLOW, decal(rectangle(about(0, BAY - 0.4), about(3.5, 0.1)), 0.018))
    fin = [(0, 0), (0.06, 0), (0.06, 2.3), (0.28, 3.0), (0.28, 3.66), (0, 3.66)]
    wall.add(finishes.IVORY, prism(fin, about(0, 0.14)).at((EDGE, 0, 0), yaw=-90))


def shutter(face: Site, glow: Finish, drawn: int) -> None:
    """A window with the light showing between the lowest `drawn` of its slats."""
    face.decor.add(palette.DARK_METAL, plate(rectangle(about(0, 2.5), (0.9, 3.0), 0.1), 0.03))
    for x in (-0.59, 0.59):
        face.decor.add(finishes.DARK_GLASS, decal(rectangle(about(x, 1.1), (1.0, 2.9)), 0.035))
        for row in range(drawn):
            slit = rectangle(about(x, 1.04), about(1.13 + row * 0.235, 0.19 - row * 0.016))
            face.decor.add(glow, decal(slit, 0.042))


def louvres(face: Site) -> None:
    """Upright blades, with the plant's light between them."""
    face.decor.add(palette.DARK_METAL, plate(rectangle(about(0, 2.5), (0.9, 3.0), 0.1), 0.02))
    face.decor.add(finishes.DIM_COLD, decal(rectangle(about(0, 2.2), (1.1, 2.8)), 0.026))
    for index in range(8):
        blade = plate(rectangle(about(index * 0.3 - 1.05, 0.22), (1.0, 2.9)), 0.06, base=0.026)
        face.decor.add(palette.STEEL, blade)


def hanging(face: Site, feature: walls.Feature) -> None:
    feature(face.decor)


def doorway(face: Site, hole: Hole, label: str, locked: bool) -> None:
    doors.surround(face.decor, hole.width, hole.y[1], label, locked)


def vent(face: Site, hole: Hole) -> None:
    walls.portal(face.decor, hole.width, hole.y[1], palette.COLD_GLOW)
    walls.louvre(face.decor.at((0, hole.y[1] + 0.75, 0)), 1.1, 0.66)


def window(face: Site) -> None:
    outline = rectangle(about(0, WINDOW.width + 0.1), (WINDOW.y[0] - 0.05, WINDOW.y[1] + 0.05))
    face.decor.add(palette.DARK_METAL, stroke(outline, 0.1, 0.024, closed=True))
    sill = box(about(0, WINDOW.width + 0.16), about(WINDOW.y[0] - 0.02, 0.06), (-0.2, 0.05))
    face.decor.add(finishes.BRONZE, sill)
