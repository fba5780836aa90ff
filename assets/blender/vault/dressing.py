"""The trim of one bay of wall or ceiling."""

from construction.site import Site
from construction.stamping import stamp
from furnishing import walls
from furnishing.walls import Feature
from modelling import palette
from modelling.lettering import lettering
from modelling.primitives import about, box, circle, decal, plate, rectangle, stroke
from vault import finishes
from vault.plan import BAY, ROUND, VENT, WINDOW, Hole
from vault.styles import Style

EDGE = BAY / 2
PIER_WIDTH = 0.34
CLEAR = EDGE - PIER_WIDTH
DADO_HEIGHT = 1.05
FRIEZE = 3.38


def piers(face: Site, style: Style) -> None:
    """Half of one at each end, stepping out towards its top, and the frieze between them."""
    wall = face.decor
    wall.add(finishes.ONYX, box((CLEAR, EDGE), (0, BAY - 0.01), (0, 0.06)).with_mirror_image())
    for x in (CLEAR + 0.06, CLEAR + 0.15):
        flute = stroke([(x, 0.3), (x, 2.9)], 0.025, 0.065)
        wall.add(finishes.NICKEL, flute.with_mirror_image())
    slit = decal(rectangle((EDGE - 0.022, EDGE), (1.5, 2.7)), 0.065)
    wall.add(style.glow, slit.with_mirror_image())
    for step, finish in enumerate((finishes.NICKEL, finishes.ONYX, finishes.NICKEL), 1):
        y = 2.8 + step * 0.2
        capital = box((CLEAR - 0.04 * step, EDGE), (y, y + 0.2), (0, 0.06 + 0.05 * step))
        wall.add(finish, capital.with_mirror_image())
    wall.add(style.dado, decal(rectangle(about(0, 2 * CLEAR), about(FRIEZE, 0.34)), 0.012))
    zigzag = [(0.2 * turn, FRIEZE + 0.08 * (-1) ** turn) for turn in range(-7, 8)]
    wall.add(finishes.NICKEL, stroke(zigzag, 0.03, 0.018))
    wall.add(style.glow, stroke([(-1.45, FRIEZE - 0.19), (1.45, FRIEZE - 0.19)], 0.022, 0.018))


def dado(face: Site, style: Style, gap: float) -> None:
    for x in ((-CLEAR, -gap / 2), (gap / 2, CLEAR)) if gap else ((-CLEAR, CLEAR),):
        face.decor.add(style.dado, decal(rectangle(x, (0, DADO_HEIGHT)), 0.01))
        face.decor.add(finishes.ONYX, plate(rectangle(x, (-0.05, 0.2)), 0.03, 0.01))
        face.decor.add(finishes.NICKEL, plate(rectangle(x, about(DADO_HEIGHT, 0.05)), 0.025, 0.01))
    if gap:
        return
    for middle in (-1.06, 0, 1.06):
        panel = rectangle(about(middle, 0.9), (0.34, 0.9), 0.08)
        face.decor.add(finishes.NICKEL, stroke(panel, 0.014, 0.015, closed=True))


def featured(face: Site, feature: Feature) -> None:
    feature(face.decor)


def parapet(face: Site, height: float) -> None:
    wall = face.decor
    wall.add(finishes.ONYX, box(about(0, BAY), (height - 0.2, height + 0.04), (-0.1, 0.12)))
    wall.add(finishes.ONYX, box((CLEAR, EDGE), (0, height - 0.2), (0, 0.06)).with_mirror_image())
    wall.add(finishes.MOONLIT, decal(rectangle(about(0, 2.9), about(height - 0.4, 0.05)), 0.01))
    for index in range(10):
        x = (index - 4.5) * 0.4
        spike = box(about(x, 0.04), (height, height + 0.5 + 0.25 * (index % 2)), (0, 0.04))
        wall.add(palette.DARK_METAL, spike)


def coffer(ceiling: Site) -> None:
    below = ceiling.decor.at(pitch=90)
    beam = box(about(0, BAY), (EDGE - 0.16, EDGE), (0, 0.14))
    below.add(finishes.ONYX, beam.around_z(4))
    below.add(finishes.NICKEL, stroke(circle(1.6, 8), 0.05, 0.01, closed=True))


def doorway(face: Site, hole: Hole, beyond: str) -> None:
    if hole in (WINDOW, ROUND):
        return
    stamp(_frame, face, hole)
    if hole != VENT:
        stamp(_nameplate, face.at((0, hole.y[1] + 0.44, 0)), beyond)


def _frame(face: Site, hole: Hole) -> None:
    trim = palette.COLD_GLOW if hole == VENT else finishes.NICKEL
    walls.portal(face.decor, hole.width, hole.y[1], trim)
    if hole == VENT:
        walls.louvre(face.decor.at((0, 2.1, 0)), hole.width, 0.9)


def _nameplate(face: Site, name: str) -> None:
    board = rectangle(about(0, len(name) * 0.16 + 0.3), about(0, 0.32), 0.06)
    face.decor.add(palette.RECESS, decal(board, 0.03))
    face.decor.add(palette.WHITE_GLOW, lettering(name, 0.16, 0.036))
