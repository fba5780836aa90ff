"""The letters of the sites, the arrows that lead to them, and the bank's name."""

from construction.site import EAST, NORTH, SOUTH, WEST, Site
from construction.stamping import stamp
from furnishing import fixtures
from modelling import palette
from modelling.lettering import lettering
from modelling.model import Model
from modelling.primitives import about, circle, decal, plate, rectangle, stroke
from modelling.shape import Point
from vault import finishes
from vault.plan import Mount

COLOURS = {"A": (finishes.WINE, palette.WARM_GLOW), "B": (finishes.INK, palette.COLD_GLOW)}
# The roll that turns an arrow that way.
LEFT, RIGHT = 90, -90

# These tables are for B, in the east. Their mirror images are for A.
BADGES: tuple[Mount, ...] = (((20, 5.8, -15.9), SOUTH), ((21.9, 5.8, -10), WEST))
POINTERS: tuple[tuple[Mount, float], ...] = (
    (((1.3, 1.55, 16.63), SOUTH), RIGHT),
    (((8, 2, 12.1), SOUTH), RIGHT),
    (((20, 2, 8.1), SOUTH), LEFT),
    (((8, 2, 4.1), SOUTH), RIGHT),
    (((16, 2, -3.9), SOUTH), RIGHT),
    (((8, 2, -7.9), SOUTH), RIGHT),
    (((4, 2, -8.1), NORTH), LEFT),
)
WAYMARKS: tuple[tuple[Point, float], ...] = (
    ((7.8, 0, 14), EAST),
    ((16, 0, 10), NORTH),
    ((7.6, 0, 6), EAST),
    ((20, 0, -2.4), NORTH),
    ((8.6, 0, -3.4), NORTH),
    ((8.4, 0, -10), EAST),
    ((4, 0, -13.6), SOUTH),
    ((8.5, 4, 2), EAST),
    ((12, 4, -1.6), NORTH),
    ((7.4, 4, -10), EAST),
)
NAME: Mount = ((0, 5.9, 12.1), SOUTH)
MOTTO: Mount = ((0, 5.9, 3.9), NORTH)


def _mirrored(mount: Mount) -> Mount:
    (x, y, z), heading = mount
    return (-x, y, z), -heading


_EASTERN = (*BADGES, *(mount for mount, _ in POINTERS))
MOUNTS = (NAME, MOTTO, *_EASTERN, *map(_mirrored, _EASTERN))


def build(site: Site) -> None:
    for mount in BADGES:
        badge(site.facing(*mount).decor, "B", 2.5)
        badge(site.facing(*_mirrored(mount)).decor, "A", 2.5)
    for mount, roll in POINTERS:
        stamp(_pointer, site.facing(*mount), "B", roll)
        stamp(_pointer, site.facing(*_mirrored(mount)), "A", -roll)
    for mount in WAYMARKS:
        stamp(_waymark, site.at(*mount), "B")
        stamp(_waymark, site.at(*_mirrored(mount)), "A")
    _inscription(site.facing(*NAME).decor, ("MERIDIAN", "DATA BANK"), 0.3)
    _inscription(site.facing(*MOTTO).decor, ("NOTHING IS", "FORGOTTEN"), 0.26)


def badge(face: Model, letter: str, size: float) -> None:
    ground, glow = COLOURS[letter]
    face.add(ground, plate(circle(size * 0.54, 8), 0.03))
    face.add(glow, stroke(circle(size * 0.49, 8), size * 0.02, 0.036, closed=True))
    face.add(glow, lettering(letter, size * 0.55, 0.036))


def _pointer(wall: Site, letter: str, roll: float) -> None:
    way = 1 if roll == RIGHT else -1
    wall.decor.add(finishes.ONYX, plate(rectangle(about(0, 2.2), about(0, 1.1), 0.15), 0.015))
    badge(wall.decor.at((-0.5 * way, 0, 0.015)), letter, 0.9)
    for x in (0.3, 0.68):
        arrow = fixtures.chevron(0.6, 0.14, 0.022).at((x * way, 0, 0), roll=roll)
        wall.decor.add(COLOURS[letter][1], arrow)


def _waymark(floor: Site, letter: str) -> None:
    ground, glow = COLOURS[letter]
    inlay = floor.decor.lying()
    inlay.add(ground, decal(rectangle(about(0, 0.62), (-0.32, 0.62), 0.12), 0.006))
    inlay.add(
        glow, lettering(letter, 0.32, 0.011), fixtures.chevron(0.4, 0.08, 0.011).at((0, 0.38, 0))
    )


def _inscription(wall: Model, lines: tuple[str, str], height: float) -> None:
    outline = rectangle(about(0, 3.1), about(0, 1.5), 0.2)
    wall.add(finishes.ONYX, plate(outline, 0.03))
    wall.add(finishes.NICKEL, stroke(outline, 0.05, 0.036, closed=True))
    for line, y in zip(lines, (0.28, -0.28), strict=True):
        wall.add(palette.WARM_GLOW, lettering(line, height, 0.036).at((0, y, 0)))
