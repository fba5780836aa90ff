"""The two bomb sites: a carousel of tapes, and a frozen core."""

from construction import items
from construction.site import EAST, NORTH, SOUTH, WEST, Site
from construction.stamping import stamp
from furnishing import fixtures, walls
from modelling import palette, scene
from modelling.primitives import about, box, circle, lathe, pipe, rectangle, rod, stroke
from vault import finishes, furniture, signs, styles
from vault.plan import Mount

RADIUS = 2.0
# From the axis to the middle of one of the eight faces.
APOTHEM = 1.848
BASE_HEIGHT = 3.0
CEILING = 7.7
SITE_HEIGHT = 1.25

# The northern ones bank a shot from the hall's arch to the site, and the southern ones bank one
# from the strongroom's arch to the way in from the south.
MIRRORS: tuple[Mount, ...] = (
    ((-12, 1.5, -15.88), SOUTH),
    ((12, 1.5, -15.88), SOUTH),
    ((-16, 1.5, -4.12), NORTH),
    ((16, 1.5, -4.12), NORTH),
)


def build(site: Site) -> None:
    for letter, x, heading, machine in (("A", -16.6, EAST, _carousel), ("B", 16.6, WEST, _core)):
        floor = site.facing((x, 0, -11), heading)
        machine(floor)
        _target(floor.at((0, 0, APOTHEM + 0.06)), letter)
    for number, mount in enumerate(MIRRORS, 1):
        items.mirror(f"Mirror{number}", site.facing(*mount))


def _target(foot: Site, letter: str) -> None:
    face = foot.at((0, SITE_HEIGHT, 0))
    scene.add_entity(f"Site{letter}", "bomb_site", face.at(yaw=180).decor.frame)
    face.solid.add(palette.RECESS, box(about(0, 1), about(0, 1), (-0.1, 0)))
    face.decor.add(palette.HAZARD, stroke(circle(0.58, 4), 0.12, 0.006, closed=True))
    signs.badge(foot.decor.at((0, 2.35, -0.055)), letter, 1.0)
    fixtures.corner_marks(foot.decor.lying((0, 0.006, 0.85)), palette.VIOLET_GLOW, (1.4, 1.3), 0.06)


def _base(floor: Site, style: styles.Style) -> None:
    floor.solid.lying().add(style.dado, rod(RADIUS, (0, BASE_HEIGHT), 8))
    axis = floor.decor.lying()
    axis.add(finishes.ONYX, rod(RADIUS + 0.08, (0, 0.2), 8))
    axis.add(finishes.ONYX, rod(RADIUS + 0.16, (BASE_HEIGHT - 0.08, BASE_HEIGHT + 0.2), 8, 0.06))
    axis.add(style.glow, rod(RADIUS + 0.17, about(BASE_HEIGHT + 0.06, 0.04), 8))
    rib = box(about(RADIUS, 0.1), about(0, 0.12), (0, BASE_HEIGHT)).at(roll=22.5)
    axis.add(finishes.NICKEL, rib.around_z(8))


def _carousel(floor: Site) -> None:
    _base(floor, styles.TAPES)
    for facet in range(1, 8):
        stamp(_shelf_face, floor.at(yaw=45 * facet).at((0, 0.4, APOTHEM)), facet % 2)
    floor.solid.lying().add(finishes.ONYX, rod(1.3, (BASE_HEIGHT, CEILING), 8))
    for tier in range(4):
        stamp(_spool, floor.at((0, BASE_HEIGHT + 0.35 + tier * 1.08, 0), yaw=tier * 15))


def _shelf_face(face: Site, seed: int) -> None:
    furniture.cassettes(face.decor, 1.3, 6, seed)


def _spool(foot: Site) -> None:
    axis = foot.decor.lying()
    axis.add(finishes.TAPE, rod(1.6, (0, 0.8), 24))
    for y in (0, 0.8):
        axis.add(finishes.CREAM, rod(1.95, about(y, 0.09), 24, 0.02))
    axis.add(finishes.ALABASTER, box((1.58, 1.63), about(0, 0.2), (0.14, 0.66)).around_z(12))
    axis.add(finishes.NICKEL, rod(0.04, (0, 0.8), 6).at((1.82, 0, 0)).at(roll=15).around_z(12))


def _core(floor: Site) -> None:
    _base(floor, styles.COLD)
    for facet in range(1, 8):
        stamp(_chiller_face, floor.at(yaw=45 * facet).at((0, 0, APOTHEM)))
    floor.solid.lying().add(finishes.INK, rod(1.1, (BASE_HEIGHT, CEILING), 8))
    axis = floor.decor.lying()
    axis.add(finishes.FROST, lathe([(1.9, BASE_HEIGHT + 0.2), (1.7, 3.7), (1.2, 3.9)], 24))
    axis.add(finishes.ICE, rod(1.2, (3.8, 6.8), 24))
    for tier in range(8):
        axis.add(
            finishes.INK, rod(1.62 - 0.09 * abs(tier - 3.5), about(4.1 + tier * 0.35, 0.09), 24)
        )
    axis.add(finishes.FROST, lathe([(1.2, 6.7), (1.9, 7.0), (1.9, CEILING)], 24))
    main = pipe(
        [(1.6, 0, 3.4), (2.1, 0, 4.0), (2.1, 0, 6.4), (2.8, 0, 7.0), (2.8, 0, CEILING)], 0.12
    )
    axis.add(finishes.FROST, main.at(roll=45).around_z(4))


def _chiller_face(face: Site) -> None:
    face.decor.add(
        finishes.FROST, stroke(rectangle((-0.58, 0.58), (0.35, 2.8), 0.14), 0.1, 0.01, True)
    )
    walls.rotor(face.decor.at((0, 2.2, 0)), 0.38)
    for row in range(6):
        y = 0.65 + row * 0.18
        face.decor.add(finishes.ICE, stroke([(-0.4, y), (0.4, y)], 0.07, 0.01))
