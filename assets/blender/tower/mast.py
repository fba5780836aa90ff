"""The roof's stairs, and the uplink mast with the bomb site on its deck."""

import itertools
import math

from construction.site import EAST, NORTH, SOUTH, WEST, Site
from construction.stamping import stamp
from furnishing import walls
from modelling import palette, scene
from modelling.lettering import lettering
from modelling.primitives import about, circle, decal, hoop, lathe, plate, rectangle, rod, stroke
from modelling.shape import pose
from tower import aerials, decks, finishes
from tower.pieces import strut
from tower.plan import ROOF, STOREY

DECK = ROOF + STOREY
CENTRE_Z = -7.0
APOTHEM = 0.9
RADIUS = APOTHEM / math.cos(math.pi / 8)
# Up from the roof: each height, and how far the legs stand from the middle there.
LATTICE = ((7, 2.85), (10, 2.0), (13, 1.45), (16, 1.1), (19, 0.8), (22, 0.55), (25, 0.35))


def build(site: Site) -> None:
    _roof_stair(site)
    _deck(site)
    foot = site.at((0, ROOF, CENTRE_Z))
    _column(foot)
    _lattice(foot)
    _aerials(foot)
    scene.add_entity("BombSite", "bomb_site", pose((0, DECK + 1.2, CENTRE_Z + APOTHEM), SOUTH))


def _roof_stair(site: Site) -> None:
    foot = -10.55
    decks.open_stair(site.at((-7.0, ROOF - STOREY, foot), yaw=-90), 1.6, (1,))
    decks.deck(site, (-7.8, -6.2), ROOF, (foot + decks.RUN, -3.6), "WS")
    stamp(decks.bracket, site.facing((-6.2, ROOF, -3.8), WEST), 1.6)


def _deck(site: Site) -> None:
    foot = -3.1
    head = foot - decks.RUN
    decks.deck(site, (-3, 3), DECK, (-10, -4), "N")
    decks.fence(site, (-3, 3), DECK, (-10, -4), "WS", gap=1.3)
    decks.fence(site, (-3, 3), DECK, (head, -4), "E")
    decks.deck(site, (3.03, 4.6), DECK, (-10, head), "NE")
    decks.open_stair(site.at((3.85, ROOF, foot), yaw=90), 1.5, (1, -1))
    decks.ladder(site, (-3, ROOF, CENTRE_Z), WEST)


def _column(foot: Site) -> None:
    """The amplifier: a cabinet on each floor, and above them a violet tube."""
    top = STOREY + 1.9
    foot.solid.lying().add(finishes.BASALT, rod(RADIUS, (0, top), 8))
    foot.solid.lying().add(palette.VIOLET_GLOW, rod(0.55, (top, top + 2), 8))
    axis = foot.decor.lying()
    axis.add(palette.VIOLET_GLOW, lathe([(0.5, top + 2), (0.16, 13), (0.1, 25)], 8))
    for y in (0.15, 3.6, STOREY + 0.15, top):
        axis.add(finishes.BRONZE, rod(RADIUS + 0.08, about(y, 0.3), 8, 0.06))
    for index in range(5):
        axis.add(
            finishes.IVORY, hoop((0.55, 0.95 - index * 0.05), about(6.4 + index * 0.4, 0.1), 16)
        )
    for eighth, y in itertools.product(range(8), (0, STOREY)):
        face = foot.decor.at((0, y, 0), yaw=45 * eighth).at((0, 0, APOTHEM))
        if eighth % 2:
            face.add(palette.DARK_METAL, plate(rectangle(about(0, 0.3), (0.4, 1.65), 0.06), 0.02))
            face.add(palette.VIOLET_GLOW, decal(rectangle(about(0, 0.08), (0.5, 1.55)), 0.026))
        elif eighth or not y:
            walls.louvre(face.at((0, 1.0, 0)), 0.44, 1.0)
    face = foot.decor.at((0, STOREY + 0.6, APOTHEM))
    face.add(palette.WHITE_PAINT, lettering("UPLINK", 0.1, 0.006))
    ring = stroke(circle(1.45, 8), 0.05, 0.008, closed=True)
    foot.decor.lying((0, STOREY, 0)).add(palette.VIOLET_GLOW, ring)


def _leg(middle: Site) -> None:
    """One corner of the mast, with the bracing from it to the next."""
    height, out = LATTICE[0]
    middle.at((out, 0, out)).body(finishes.IVORY, (0.26, height, 0.26))
    middle.decor.add(finishes.IVORY, strut((out, 3.7, out), (-out, 3.7, out), 0.1))
    for (low, wide), (high, narrow) in itertools.pairwise(LATTICE):
        middle.decor.add(
            finishes.IVORY,
            strut((wide, low, wide), (narrow, high, narrow), 0.15),
            strut((wide, low, wide), (-wide, low, wide), 0.09),
            strut((wide, low, wide), (-narrow, high, narrow), 0.05).with_mirror_image(),
        )
        edge = (wide + 0.1, low + 0.3, wide + 0.1), (narrow + 0.13, high - 0.3, narrow + 0.13)
        middle.decor.add(palette.COLD_GLOW, strut(*edge, 0.04))


def _lattice(foot: Site) -> None:
    for quarter in range(4):
        stamp(_leg, foot.at(yaw=90 * quarter))
    axis = foot.decor.lying()
    for y, radius in ((13, 3.3), (16, 2.5), (19, 1.8)):
        axis.add(finishes.SLATE, hoop((radius - 0.35, radius), about(y, 0.4), 24))
        axis.add(palette.VIOLET_GLOW, hoop((radius - 0.38, radius + 0.03), about(y, 0.14), 24))
        for yaw in (45, 135):
            spoke = strut((-radius + 0.2, y, 0), (radius - 0.2, y, 0), 0.06)
            foot.decor.at(yaw=yaw).add(finishes.IVORY, spoke)
    axis.add(finishes.IVORY, lathe([(0.55, 24.8), (0.55, 25.2), (0.12, 26), (0.03, 32)], 8))
    axis.add(palette.WHITE_GLOW, rod(0.16, (32, 32.4), 8, 0.06))


def _aerials(foot: Site) -> None:
    for heading, y, out, radius in (
        (SOUTH, 10, 2.0, 1.5),
        (WEST, 10, 2.0, 1.2),
        (EAST, 10, 2.0, 1.2),
        (NORTH, 10, 2.0, 1.5),
        (WEST, 22, 0.55, 0.6),
        (EAST, 22, 0.55, 0.6),
    ):
        stamp(aerials.reflector, foot.facing((0, y, 0), heading).at((0, 0, out)), radius, 15)
