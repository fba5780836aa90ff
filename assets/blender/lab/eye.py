"""The atrium's landmark and the mission's goal: the Eye, its bridge, and the glass over it."""

import itertools
import math

from construction import stairs
from construction.finishes import GLASS
from construction.site import EAST, NORTH, SOUTH, WEST, Site
from construction.stamping import stamp
from furnishing import walls
from lab import apparatus, furniture
from lab.apparatus import OPEN
from lab.finishes import COPPER, CRYSTAL, DARK_GLASS, DECKING, DUSK_GLOW, GRAPHITE, PORCELAIN
from lab.plan import FIRST, GROUND, SECOND, STOREY
from modelling import palette, scene
from modelling.carving import block
from modelling.model import Model
from modelling.primitives import (
    about,
    arc,
    box,
    circle,
    decal,
    hoop,
    lathe,
    pipe,
    rectangle,
    rod,
    stroke,
)
from modelling.shape import pose

CENTRE = (0.0, 7.6, 1.0)
RADIUS = 3.0
# It looks down at the way in from the lobby.
DIP = 22.0
EAVES = SECOND + STOREY
SITE_Z = -2.9


def build(site: Site) -> None:
    globe = pose(CENTRE, pitch=DIP)
    site.solid.within(globe).add(GRAPHITE, lathe(arc(RADIUS - 0.08, (-80, 45), 6), 12))
    _globe(site.decor.within(globe))
    _halo(site)
    _stem(site.at((0, 0, CENTRE[2])))
    _bridge(site.at((0, SECOND, 0)))
    _galleries(site)
    _lantern(site.decor.at((0, EAVES, 0)))


def _globe(eye: Model) -> None:
    for finish, latitudes, steps in (
        (PORCELAIN, (-80, -12), 6),
        (GRAPHITE, (-12, -1), 1),
        (palette.VIOLET_GLOW, (-1, 1), 1),
        (GRAPHITE, (1, 12), 1),
        (PORCELAIN, (12, 48), 4),
    ):
        eye.add(finish, lathe(arc(RADIUS, latitudes, steps), 40, OPEN))
    rim = RADIUS * math.sin(math.radians(48))
    eye.add(COPPER, hoop((1.82, 2.1), (rim - 0.15, rim + 0.25), 40, 0.07))
    iris = eye.at((0, 0, rim))
    iris.add(GRAPHITE, decal(circle(1.9, 40), 0))
    blade = [(0.72, 0), (1.72, 0.3), (1.66, 0.56), (0.7, 0.1)]
    iris.add(palette.VIOLET_GLOW, decal(blade, 0.03).around_z(24))
    iris.add(palette.WHITE_GLOW, stroke(circle(0.7, 32), 0.06, 0.06, closed=True))
    iris.add(COPPER, stroke(circle(1.25, 40), 0.05, 0.06, closed=True))
    iris.add(DARK_GLASS, lathe([(0.66, 0.02), (0.5, 0.14), (0.2, 0.22)], 24, (False, True)))
    iris.add(
        CRYSTAL, lathe([(1.84, 0.2), (1.5, 0.45), (0.9, 0.68), (0.1, 0.78)], 40, (False, True))
    )
    clamp = block(about(0, 0.3), (2.0, 2.42), (rim - 0.55, rim + 0.12), 0.05)
    eye.add(GRAPHITE, clamp.around_z(8))


def _lesser_eye(centre: Site) -> None:
    apparatus.eyeball(centre.decor.at(pitch=DIP), 0.5)


def _halo(site: Site) -> None:
    """A ring of lesser eyes, which also carries the great one on its trunnions."""
    ring, radius = site.at(CENTRE), 4.3
    ring.decor.add(GRAPHITE, hoop((radius - 0.16, radius + 0.16), about(0, 0.4), 48, 0.06))
    ring.decor.add(palette.WHITE_GLOW, hoop((radius - 0.18, radius - 0.15), about(0, 0.08), 48))
    ring.decor.add(COPPER, rod(0.36, (RADIUS - 0.1, radius), 12).at(yaw=90).with_mirror_image())
    for x, y in arc(radius, (-60, 240), 10):
        stamp(_lesser_eye, ring.at((x, y, 0.45), yaw=x * 7))
    for x in (-1, 1):
        stay = [(x * 3.04, 3.04, 0), (x * 6.9, EAVES - CENTRE[1], 0)]
        ring.decor.add(palette.STEEL, pipe(stay, 0.04, 6))


def _stem(foot: Site) -> None:
    profile = [(2.3, 0), (2.3, 0.5), (1.1, 0.9), (0.6, 2.0), (0.6, 3.0), (1.0, 3.4)]
    foot.solid.lying().add(GRAPHITE, lathe([(r - 0.04, y - 0.02) for r, y in profile], 10))
    axis = foot.decor.lying()
    axis.add(PORCELAIN, lathe(profile, 32, (False, True)))
    axis.add(palette.VIOLET_GLOW, rod(0.32, (3.4, 4.8), 12), rod(2.31, about(0.3, 0.05), 32))
    axis.add(COPPER, *(stroke(circle(r, 48), 0.07, 0.004, closed=True) for r in (2.7, 3.7)))
    axis.add(DUSK_GLOW, stroke([(2.8, 0), (3.6, 0)], 0.06, 0.004).around_z(24))
    nerve = [(1.7, 0.6, 0), (0.8, 1.9, 0), (0.8, 3.0, 0), (1.5, 5.1, 0)]
    foot.decor.add(COPPER, *(pipe(nerve, 0.08).at(yaw=60 * turn) for turn in range(6)))


def _bridge(deck: Site) -> None:
    deck.ground.add(DECKING, box((-2, 2), (-0.3, 0), (-5, -1.9)), box((-1, 1), (-0.3, 0), (-7, -5)))
    for start, yaw, length in (
        ((-1, 0, -7), -90, 2.0),
        ((1, 0, -7), -90, 2.0),
        ((-2, 0, -5), 0, 0.92),
        ((1.08, 0, -5), 0, 0.92),
        ((-2, 0, -4.92), -90, 3.0),
        ((2, 0, -3.4), -90, 1.48),
        ((-1.92, 0, -1.95), 0, 1.0),
        ((0.92, 0, -1.95), 0, 1.0),
    ):
        stamp(furniture.balustrade, deck.at(start, yaw), length)
    deck.solid.add(PORCELAIN, box((1.6, 2), (-SECOND, -0.3), (-4.8, -3.6)).with_mirror_image())
    stairs.ladder(deck.facing((2, -SECOND, -4.2), EAST), SECOND)

    deck.solid.add(GRAPHITE, box(about(0, 1.7), (0, 2.1), (SITE_Z, -0.8)))
    deck.decor.add(PORCELAIN, block(about(0, 1.84), (0.1, 2.25), (SITE_Z + 0.06, -0.6), 0.12, 2))
    hatch = deck.facing((0, 0, SITE_Z), NORTH).decor
    hatch.add(palette.HAZARD, stroke(rectangle(about(0, 0.7), about(1.2, 0.7)), 0.1, 0.006, True))
    hatch.add(palette.VIOLET_GLOW, stroke(circle(0.7, 24), 0.04, 0.006, True).at((0, 1.2, 0)))
    walls.louvre(hatch.at((0, 0.26, 0)), 1.2, 0.22)
    for x in (-0.5, 0, 0.5):
        nerve = [(x, 2.2, -2.2), (x, 3.3, -2.6), (x, 3.4, -7), (x, 3.75, -7.6)]
        deck.decor.add(COPPER if x else palette.VIOLET_GLOW, pipe(nerve, 0.09 if x else 0.05))
    scene.add_entity("BombSite", "bomb_site", pose((0, SECOND + 1.2, SITE_Z), NORTH))


def _galleries(site: Site) -> None:
    for y, heading in itertools.product((FIRST, SECOND), (NORTH, EAST, SOUTH, WEST)):
        side = site.at((0, y, 0), heading)
        has_bridge = (y, heading) == (SECOND, NORTH)
        for x, length in ((-7, 5.92), (1.08, 5.92)) if has_bridge else ((-7, 14.0),):
            stamp(furniture.balustrade, side.at((x, 0, -7)), length)
    for y, x, z in itertools.product((GROUND, FIRST, SECOND), (-7, 7), (-7, 7)):
        stamp(furniture.column, site.at((x, y, z)))


def _lantern(eaves: Model) -> None:
    """A ribbed glass dome on a square kerb, with a beacon that shows the goal from the grounds."""
    for quarter in range(4):
        side = eaves.at(yaw=90 * quarter)
        side.add(PORCELAIN, box((-6.9, 7.5), (-0.36, 0.5), (6.9, 7.5)))
        side.add(palette.COLD_GLOW, box((-6.9, 6.9), about(0.1, 0.06), (6.88, 7.52)))
    profile = [(7.2 * math.cos(a), 0.5 + 10.5 * math.sin(a)) for a in (0, 0.3, 0.6, 0.9, 1.2, 1.45)]
    skin = [(half * math.sqrt(2), y) for half, y in profile]
    eaves.lying().add(GLASS, lathe(skin, 4, OPEN), lathe(skin[::-1], 4, OPEN))
    for quarter in range(4):
        side = eaves.at(yaw=90 * quarter)
        for share in (-0.5, 0, 0.5, 1):
            rib = pipe([(half * share, y, half) for half, y in profile], 0.09, 4)
            side.add(palette.COLD_GLOW if share == 1 else PORCELAIN, rib)
        for half, y in profile[1:]:
            side.add(PORCELAIN, pipe([(-half, y, half), (half, y, half)], 0.06, 4))
    spire = eaves.lying((0, 10.9, 0))
    spire.add(PORCELAIN, lathe([(1.3, 0), (0.3, 0.8), (0.04, 6)], 8))
    spire.add(
        palette.VIOLET_GLOW, *(rod(0.7 - 0.12 * y, about(y, 0.14), 12) for y in (1.5, 2.5, 3.5))
    )
