"""The crane. Its jib is the way from the roof to the pad, and its load is a bridge."""

from construction.site import NORTH, WEST, Site
from construction.stamping import stamp
from furnishing import fixtures
from modelling import palette
from modelling.carving import block
from modelling.lettering import lettering
from modelling.primitives import about, box, decal, plate, rectangle
from tower import decks, finishes
from tower.annex import CROSSING_Z, PAD
from tower.pieces import strut
from tower.plan import BAY, ROOF

MAST_X = 36.2
TIP_X = 6.2
HALF = 0.85
RIDGE = 3.0
LADDER_X = 31.7
GIRDER = (14.0, 22.2)


def build(site: Site) -> None:
    line = site.at((0, 0, CROSSING_Z))
    _mast(line.at((MAST_X, 0, 0)))
    _jib(line.at((0, ROOF, 0)))
    _load(line)
    decks.ladder(line, (LADDER_X, PAD, -HALF), NORTH)
    fixtures.floor_lights(site.decor, ROOF, [(4.2, CROSSING_Z), (5.9, CROSSING_Z)])


def _mast_section(foot: Site) -> None:
    for yaw in range(0, 360, 90):
        foot.decor.at(yaw=yaw).add(
            finishes.IVORY,
            strut((HALF, 0, HALF), (HALF, 2, HALF), 0.11),
            strut((HALF, 2, HALF), (-HALF, 2, HALF), 0.05),
            strut((HALF, 0, HALF), (-HALF, 2, HALF), 0.05),
        )


def _mast(foot: Site) -> None:
    foot.body(finishes.SCREED, (2.8, 2.0, 2.8))
    for y in range(2, ROOF, 2):
        stamp(_mast_section, foot.at((0, y, 0)))
    top = foot.at((0, ROOF, 0))
    top.solid.add(finishes.PETROL, box((-0.02, 1.6), (-0.3, 2.4), about(0, 2.0)))
    for yaw in (0, 180):
        side = top.decor.at((0.8, 0, 0), yaw).at((0, 0, 1.0))
        side.add(finishes.DIM_WARM, plate(rectangle(about(0, 1.2), (1.1, 2.1), 0.15), 0.02))
    door = top.facing((-0.02, 0, 0), WEST).decor
    door.add(palette.DARK_METAL, plate(rectangle(about(0, 0.9), (0.1, 2.1), 0.1), 0.03))
    door.add(finishes.DIM_WARM, decal(rectangle(about(0, 0.6), (1.3, 1.9)), 0.036))
    peak = (0.6, 8, 0)
    for z in (-HALF, HALF):
        top.decor.add(finishes.IVORY, strut((0.6, 2.4, z), peak, 0.11))
        top.decor.add(finishes.IVORY, strut((1.6, 0, z), (9, 0, z), 0.14))
    for anchor in ((-10.5, RIDGE, 0), (-22.5, RIDGE, 0), (8, 0.8, 0)):
        top.decor.add(palette.STEEL, strut(peak, anchor, 0.035))
    top.decor.add(palette.WHITE_GLOW, box(about(0.6, 0.25), (8, 8.3), about(0, 0.25)))
    for x in (6.9, 7.7, 8.5):
        top.decor.add(finishes.SCREED, block(about(x, 0.7), (-1.4, 0.9), about(0, 1.5), 0.05))


def _jib_section(middle: Site) -> None:
    """A walkway under a ridge, with room to stand."""
    end = BAY / 2
    decks.deck(middle, (-end, end), 0, (-HALF, HALF))
    middle.decor.add(finishes.IVORY, strut((-end, RIDGE, 0), (end, RIDGE, 0), 0.1))
    middle.decor.add(
        palette.WARM_GLOW, box(about(0, 0.5), about(RIDGE - 0.1, 0.05), about(0, 0.06))
    )
    for z in (-HALF - 0.06, HALF + 0.06):
        middle.decor.add(
            finishes.IVORY,
            strut((-end, -0.15, z), (end, -0.15, z), 0.11),
            strut((-end, 2.2, z), (end, 2.2, z), 0.05),
            strut((end, -0.15, z), (end, 2.2, z), 0.06),
            strut((end, 2.2, z), (0, RIDGE, 0), 0.045).with_mirror_image(),
        )


def _jib(line: Site) -> None:
    for index in range(round((MAST_X - TIP_X) / BAY)):
        x = TIP_X + (index + 0.5) * BAY
        stamp(_jib_section, line.at((x, 0, 0)))
        gap = 1.3 * (abs(x - LADDER_X) < 1)
        decks.fence(line, about(x, BAY), 0, (-HALF, HALF), "N", gap)
        decks.fence(line, about(x, BAY), 0, (-HALF, HALF), "S")
    line.decor.add(finishes.PETROL, box(about(25.7, 4), (-1.1, -0.2), about(HALF + 0.2, 0.04)))
    words = lettering("SKYHOOK", 0.45, HALF + 0.23).at((25.7, -0.65, 0))
    line.decor.add(palette.COLD_GLOW, words)


def _load(line: Site) -> None:
    """A girder left hanging a short jump from the annex, and from the sky garden."""
    middle, y = sum(GIRDER) / 2, 12
    line.ground.add(palette.STEEL_FLOOR, box(GIRDER, (y - 0.08, y), about(0, 1.0)))
    line.decor.add(finishes.PLUM, box(GIRDER, (y - 0.6, y - 0.08), about(0, 0.1)))
    line.decor.add(finishes.PLUM, box(GIRDER, (y - 0.68, y - 0.6), about(0, 1.0)))
    hook = (middle, y + 5, 0)
    for x in about(middle, 6):
        line.decor.add(palette.STEEL, *(strut((x, y, z), hook, 0.02) for z in (-0.48, 0.48)))
    line.decor.add(
        palette.HAZARD, block(about(middle, 0.5), (y + 4.9, y + 5.7), (-0.15, 0.15), 0.08)
    )
    for x in about(middle, 0.3):
        line.decor.add(palette.STEEL, strut((x, y + 5.6, 0), (x, ROOF - 0.5, 0), 0.02))
    trolley = block(about(middle, 1.4), (ROOF - 0.65, ROOF - 0.24), about(0, 1.9), 0.06)
    line.decor.add(finishes.PETROL, trolley)
