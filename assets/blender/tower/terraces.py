"""What stands on the roofs that the tower's setbacks leave."""

from construction import items, machinery
from construction.site import EAST, NORTH, SOUTH, WEST, Site
from modelling import palette
from modelling.lettering import lettering
from modelling.primitives import about, box
from tower import aerials, finishes, furniture, hangings, outdoor
from tower.pieces import Placing, grid, place
from tower.plan import ROOF

COOLER = (1.8, 1.7, 2.6)

TERRACES: dict[int, tuple[Placing, ...]] = {
    4: (
        (machinery.cooler, [(-16.4, -3.4), (-16.4, 2.6), (15, -9), (16.2, 3)], SOUTH, COOLER),
        (aerials.dish, [(-16.2, 10.2), (15.8, 10.4)], SOUTH, 1.5),
        (outdoor.hedge, grid([-9, -3, 3, 9], [11.3]), SOUTH),
        (furniture.cafe_table, [(-6, 10.8), (6, 10.8)], EAST),
        (aerials.panel_mast, [(-17.2, -11.2), (17.2, -11.2)], SOUTH),
    ),
    12: (
        (outdoor.cherry, [(11, -10.8), (11, -5), (8.4, 4.9), (-11, 5.1)], SOUTH),
        (outdoor.hedge, [(9, -7.6), (9, -3), (11.4, 1.8)], EAST),
        (outdoor.bench, [(-4.5, 5.5), (1.5, 5.5)], SOUTH),
        (outdoor.bench, [(11.5, -7.9)], WEST),
    ),
    20: (
        (aerials.dish, [(-10.7, -10.6)], WEST + 20, 2.0),
        (aerials.dish, [(-10.7, 1.7)], WEST + 40, 2.0),
        (aerials.panel_mast, [(-7, 2.4), (5.4, 2.5)], SOUTH),
        (machinery.cooler, [(-10.2, -1.4)], SOUTH, (1.2, 1.7, 1.6)),
    ),
    ROOF: (
        (machinery.cooler, [(-2.6, -0.9)], EAST, (1.2, 1.7, 1.6)),
        (aerials.dish, [(-5, -11)], NORTH + 40, 1.5),
        (aerials.panel_mast, [(5.4, -11.4), (-5.4, -0.6)], SOUTH),
    ),
}


def build(site: Site) -> None:
    for y, placings in TERRACES.items():
        place(site, y, placings)
    items.bottle("TerraceBottle", (-6.2, 4 + furniture.TABLE_HEIGHT, 10.6))
    items.can("GardenCan", (11.5, 12.45, -7.5))
    _name(site.facing((0, 18, 3.55), SOUTH))


def _name(wall: Site) -> None:
    """In lights, on a board before the plant floor's louvres."""
    wall.decor.add(finishes.SLATE, box(about(0, 11.4), about(0, 2.3), (-0.35, 0)))
    wall.decor.add(finishes.ROSE_GLOW, lettering("MERIDIAN", 1.05, 0.02).at((1.05, 0, 0)))
    hangings.emblem(wall.decor.at((-4.4, 0, 0)), 0.75, palette.WARM_GLOW)
