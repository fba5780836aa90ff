"""The contested middle: WARDEN's index, and the strongroom's door, which stands open."""

from construction import items
from construction.site import Site
from construction.stamping import stamp
from modelling import palette
from modelling.primitives import about, box, circle, decal, hoop, lathe, rectangle, rod, stroke
from vault import finishes
from vault.plan import ROUND

INDEX = (0, 0, -1.6)
CEILING = 7.7
PLINTH_HEIGHT = 0.9
DOOR_RADIUS = ROUND.width / 2
DOOR_MIDDLE = ROUND.y[1] - DOOR_RADIUS


def build(site: Site) -> None:
    _index(site.at(INDEX))
    items.loader("RicochetLoader", site, (-1.3, PLINTH_HEIGHT, INDEX[2]), rounds="ricochet")
    _door_frame(site.at((0, DOOR_MIDDLE, -8)))
    _door_leaf(site.at((2.05, DOOR_MIDDLE, -7.7), yaw=-55).at((DOOR_RADIUS + 0.2, 0, 0)))


def _index(floor: Site) -> None:
    """A trunk of drawers, under a crown of plates that widens to the ceiling."""
    solid, axis = floor.solid.lying(), floor.decor.lying()
    solid.add(finishes.PINE, rod(1.7, (0, PLINTH_HEIGHT), 8))
    solid.add(finishes.ONYX, rod(1.05, (PLINTH_HEIGHT, CEILING), 8))
    axis.add(finishes.ONYX, rod(1.76, (0, 0.16), 8))
    axis.add(finishes.NICKEL, hoop((1.62, 1.76), (PLINTH_HEIGHT - 0.08, PLINTH_HEIGHT + 0.01), 8))
    axis.add(finishes.ALABASTER, lathe([(1.71, 0.68), (1.71, 0.74)], 8, (False, False)))
    for facet in range(8):
        face = floor.decor.at(yaw=45 * facet).at((0, 0, 0.975))
        face.add(finishes.NICKEL, stroke(rectangle((-0.3, 0.3), (1.05, 3), 0.1), 0.03, 0.004, True))
        face.add(palette.VIOLET_GLOW, stroke([(0, 1.2), (0, 2.85)], 0.05, 0.008))
    for tier in range(5):
        radius, y, count = 1.35 + 0.42 * tier, 3.1 + 0.86 * tier, 16 + 4 * tier
        axis.add(finishes.NICKEL, hoop((radius - 0.12, radius + 0.12), (y + 0.62, y + 0.7), count))
        axis.add(
            finishes.ONYX, box((0.9, radius), about(0, 0.08), (y + 0.63, y + 0.69)).around_z(8)
        )
        for index in range(count):
            place = floor.at((0, y, 0), yaw=360 * index / count).at((0, 0, radius))
            stamp(_plate, place, (index + tier) % 6 == 0)
    axis.add(finishes.ONYX, decal(circle(2.9, 8), 0.004))
    axis.add(finishes.NICKEL, stroke([(1.9, 0), (2.7, 0)], 0.05, 0.009).around_z(32))
    axis.add(finishes.NICKEL, stroke(circle(2.9, 8), 0.08, 0.009, closed=True))


def _plate(place: Site, is_in_use: bool) -> None:
    place.decor.add(finishes.ONYX, box(about(0, 0.36), (0, 0.62), about(0, 0.05)))
    glow = palette.VIOLET_GLOW if is_in_use else finishes.ALABASTER
    place.decor.add(glow, box(about(0, 0.28), (-0.01, 0.2), about(0, 0.07)))
    for y, length in ((0.28, 0.28), (0.38, 0.14), (0.48, 0.22)):
        place.decor.add(glow, stroke([(-0.14, y), (length - 0.14, y)], 0.045, 0.03))


def _door_frame(middle: Site) -> None:
    middle.solid.add(palette.STEEL, hoop((DOOR_RADIUS - 0.02, 2.3), about(0, 0.56), 24))
    middle.decor.add(palette.COLD_GLOW, hoop((DOOR_RADIUS - 0.03, DOOR_RADIUS), about(0, 0.06), 24))
    for yaw in (0, 180):
        face = middle.decor.at(yaw=yaw).at((0, 0, 0.28))
        face.add(finishes.NICKEL, hoop((2.16, 2.34), (-0.2, 0.05), 24, 0.03))
        face.add(finishes.ONYX, stroke(circle(1.88, 24), 0.36, 0.005, closed=True))
        face.add(finishes.NICKEL, rod(0.08, (0, 0.05), 6).at((1.88, 0, 0)).around_z(20))
        face.add(palette.COLD_GLOW, stroke(circle(1.63, 24), 0.035, 0.005, closed=True))
    for y in (-0.6, 0.6):
        middle.decor.lying((2.05, y, 0.36)).add(finishes.NICKEL, rod(0.2, about(0, 0.5), 12, 0.04))


def _door_leaf(middle: Site) -> None:
    middle.solid.add(palette.STEEL, rod(DOOR_RADIUS, about(0, 0.5), 24))
    bolt = rod(0.09, (DOOR_RADIUS - 0.1, DOOR_RADIUS + 0.14), 8).at(yaw=90)
    middle.decor.add(palette.BRIGHT_METAL, bolt.around_z(16))
    for y in (-0.6, 0.6):
        middle.decor.add(
            finishes.ONYX, box((-DOOR_RADIUS - 0.2, -0.9), about(y, 0.26), about(0, 0.6))
        )
    for yaw in (0, 180):
        face = middle.decor.at(yaw=yaw).at((0, 0, 0.25))
        face.add(finishes.PINE, decal(circle(1.36, 24), 0.005))
        face.add(finishes.NICKEL, hoop((1.34, 1.46), (0, 0.04), 24))
        face.add(palette.BRIGHT_METAL, box((0.2, 1.34), about(0, 0.09), (0, 0.035)).around_z(8))
        face.add(palette.COLD_GLOW, stroke(circle(0.95, 24), 0.03, 0.01, closed=True))
        face.add(finishes.NICKEL, hoop((0.5, 0.58), (0.06, 0.13), 20, 0.02))
        face.add(finishes.NICKEL, box((0, 0.72), about(0, 0.06), (0.07, 0.12)).around_z(6))
        face.add(finishes.ONYX, rod(0.22, (0, 0.16), 12, 0.03))
