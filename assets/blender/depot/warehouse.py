"""The double-height warehouse, its catwalk, and the vent that leads into it."""

from depot import finishes, freight, items, stairs
from depot.site import EAST, NORTH, UPPER, Site
from modelling import palette
from modelling.primitives import about, box

VENT_X = (-17.2, -14.8)
VENT_Z = -12.0
VENT_SIZE = (1.0, 1.15)


def build(site: Site) -> None:
    _vent(site)
    _catwalk(site)
    freight.rack(site.at((-12.65, 0, -12.6), yaw=90), 3, 3, seed=1)
    freight.rack(site.at((-12.65, 0, -5.0), yaw=90), 2, 3, seed=2)
    freight.rack(site.at((-9.35, 0, -12.9), yaw=90), 2, 3, seed=3)
    freight.crate(site.at((-15.15, 0, -8.6)), (1.1, 1.0, 1.2))
    freight.crate(site.at((-15.1, 0, -1.1)), (1.2, 1.9, 1.4), finishes.RUST_FREIGHT)
    freight.crate(site.at((-7.0, 0, -1.2)), (1.5, 1.9, 1.6), finishes.GREY_FREIGHT)
    freight.crate(site.at((-6.85, 0, -2.75), yaw=5), (1.1, 1.0, 1.1))
    freight.crate(site.at((-7.0, 0, -19.0)), (1.4, 1.2, 1.3), finishes.SLATE_FREIGHT)
    freight.cartons(site.at((-9.3, 0, -6.0)), (1.1, 1.5, 1.1))
    freight.drum(site.at((-15.4, 0, -13.3)))
    items.spanner("WarehouseSpanner", (-15.0, 1.0, -8.8), 30)
    items.can("WarehouseCan", (-15.35, 0.9, -13.3))
    # One turns a shot from the dark west aisle along the cross aisle; one faces the middle aisle.
    items.mirror("WarehouseMirror1", site.facing((-15.25, 1.4, -6.9), EAST + 45), 1.2)
    items.mirror("WarehouseMirror2", site.facing((-10.6, 1.5, -0.24), NORTH))


def _vent(site: Site) -> None:
    width, height = VENT_SIZE
    duct = site.at((0, 0, VENT_Z))
    for side in (-1, 1):
        cheek = box(VENT_X, (0, height), (side * width / 2, side * (width / 2 + 0.1)))
        duct.shielded.add(palette.SIDING, cheek)
    duct.shielded.add(palette.SIDING, box(VENT_X, (height, height + 0.1), about(0, width + 0.2)))


def _catwalk(site: Site) -> None:
    site.ground.add(palette.STEEL_FLOOR, box((-8.2, -6.1), (UPPER - 0.15, UPPER), (-19.8, -6)))
    stairs.flight(site.at((-14.2, 0, -18.85)), 20, 0.3, 1.9)
    stairs.railing(site.at((-14.2, 0.1, -17.93)), 6, rise=3.9)
    stairs.railing(site.at((-8.17, UPPER, -17.93), yaw=-90), 11.93)
    stairs.railing(site.at((-8.14, UPPER, -6.03)), 2.04)
    for z in (-17.9, -14.0, -10.0, -6.1):
        post = box(about(-8.1, 0.16), (0, UPPER - 0.15), about(z, 0.16))
        site.solid.add(palette.DARK_METAL, post)
