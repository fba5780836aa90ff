"""The double-height warehouse, its catwalk, and the vent that leads into it."""

from construction import finishes, freight, items, machinery, stairs
from construction.site import EAST, NORTH, ROOF, SLAB, SOUTH, UPPER, WEST, Site
from furnishing import walls
from modelling import palette
from modelling.primitives import about, box, decal, pipe, rectangle, stroke, symmetric

VENT_X = (-17.2, -14.8)
VENT_Z = -12.0
VENT_SIZE = (1.0, 1.15)


def build(site: Site) -> None:
    _vent(site)
    _catwalk(site)
    _steelwork(site)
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
    stand = site.facing((-15.25, 0, -7.55), EAST + 45)
    items.mirror("WarehouseMirror1", stand.at((0, 1.4, 0)), 1.2)
    leg = box(about(0.45, 0.08), (0, 2.2), (-0.07, 0.005))
    stand.decor.add(palette.STEEL, leg.with_mirror_image())
    items.mirror("WarehouseMirror2", site.facing((-10.6, 1.5, -0.24), NORTH))


def _vent(site: Site) -> None:
    width, height = VENT_SIZE
    duct = site.at((0, 0, VENT_Z))
    for side in (-1, 1):
        cheek = box(VENT_X, (0, height), (side * width / 2, side * (width / 2 + 0.1)))
        duct.shielded.add(palette.SIDING, cheek)
    duct.shielded.add(palette.SIDING, box(VENT_X, (height, height + 0.1), about(0, width + 0.2)))
    duct.decor.lying().add(palette.STEEL_FLOOR, decal(rectangle(VENT_X, about(0, width)), 0.006))
    for x, heading in zip(VENT_X, (WEST, EAST), strict=True):
        mouth = duct.facing((x, 0, 0), heading).decor
        half = [(width / 2 + 0.05, 0), (width / 2 + 0.05, height + 0.05)]
        frame = symmetric(half)
        mouth.add(palette.DARK_METAL, stroke(frame, 0.1, 0.006))
        mouth.add(palette.VIOLET_GLOW, stroke(frame, 0.03, 0.012))
    for x in (-16.9, -16.0, -15.1):
        rib = duct.decor.at((x, 0, 0), yaw=90)
        inner, outer = width / 2 - 0.015, width / 2 + 0.12
        upright = box((inner, outer), (0, height - 0.015), about(0, 0.08))
        rib.add(palette.BRIGHT_METAL, upright.with_mirror_image())
        rib.add(
            palette.STEEL, box((-outer, outer), (height - 0.015, height + 0.12), about(0, 0.08))
        )


def _catwalk(site: Site) -> None:
    site.ground.add(palette.STEEL_FLOOR, box((-8.2, -6.1), (UPPER - 0.15, UPPER), (-19.8, -6)))
    stairs.flight(site.at((-14.2, 0, -18.85)), 20, 0.3, 1.9)
    stairs.railing(site.at((-14.2, 0.1, -17.93)), 6, rise=3.9)
    stairs.railing(site.at((-8.17, UPPER, -17.93), yaw=-90), 11.93)
    stairs.railing(site.at((-8.14, UPPER, -6.03)), 2.04)
    for z in (-17.9, -14.0, -10.0, -6.1):
        post = box(about(-8.1, 0.16), (0, UPPER - 0.15), about(z, 0.16))
        site.solid.add(palette.DARK_METAL, post)
        site.decor.add(palette.HAZARD, box(about(-8.1, 0.18), (0, 1), about(z, 0.18)))
        site.decor.add(
            palette.STEEL, box((-8.1, -6.1), (UPPER - 0.32, UPPER - 0.15), about(z, 0.12))
        )


def _steelwork(site: Site) -> None:
    ceiling = ROOF - SLAB
    for z in (-17.2, -14.2, -10.2, -5.4, -2.2):
        truss = site.decor.at((-15.8, ceiling - 0.7, z))
        for y in (0, 0.64):
            truss.add(palette.STEEL, box((0, 9.7), about(y, 0.12), about(0, 0.16)))
        for index in range(10):
            x, rising = index * 0.97, index % 2
            web = [(x, 0.64 * rising, 0), (x + 0.97, 0.64 - 0.64 * rising, 0)]
            truss.add(palette.STEEL, pipe(web, 0.035, 4))
        walls.pilaster(site.facing((-15.8, 0, z), EAST).decor, ceiling, palette.STEEL)
    machinery.duct(site.at((-14.6, ceiling - 0.74, -19.8), yaw=-90), 19.6, girth=0.7)
    for position, heading, length in (
        ((-15.8, 0, -10), EAST, 19.6),
        ((-6.1, 0, -10), WEST, 19.6),
        ((-10.95, 0, -0.2), NORTH, 9.7),
        ((-10.95, 0, -19.8), SOUTH, 9.7),
    ):
        walls.band(site.facing(position, heading).decor, about(0, length), UPPER - 0.15)
    gable = site.facing((-10.95, 3.6, -0.2), NORTH).decor
    walls.stencil("01", 1.3)(gable)
    for x in (-3.2, 3.2):
        walls.fan(gable.at((x, 0, 0)))
