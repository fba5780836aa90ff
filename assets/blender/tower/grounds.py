"""The yards round the podium, on a platform high above the streets."""

from construction import finishes as shared
from construction import freight, items, machinery
from construction.partitions import OUTER, Opening, along_x, along_z, wall
from construction.site import EAST, NORTH, SLAB, SOUTH, WEST, Site
from construction.stamping import stamp
from modelling import palette
from modelling.lettering import lettering
from modelling.primitives import about, box, decal, plate, rectangle, stroke
from tower import finishes, hangings, outdoor, vehicles
from tower.pieces import Placing, grid, place

X = (-33, 39)
Z = (-21, 27)
PANEL = 6
WALL_HEIGHT = 2.6
STACK = (1.1, 1.6, 1.1)

YARDS: dict[str, tuple[Placing, ...]] = {
    "Forecourt": (
        (outdoor.globe, [(1.5, 19.5)], SOUTH, 1.9),
        (outdoor.hedge, grid([-7.5, -4.5, 7.5, 10.5], [23.6]), SOUTH),
        (outdoor.hedge, grid([-1.5, 1.5, 4.5], [24.4]), SOUTH),
        (outdoor.hedge, grid([-7.5, -4.5, 7.5], [14.6]), SOUTH),
        (outdoor.cherry, grid([-6, 9], [19.5]), SOUTH),
        (outdoor.bench, grid([-4.4, 7.4], [19.5]), EAST),
        (vehicles.car, [(-18, 22), (17.5, 21)], NORTH, finishes.PLUM),
        (vehicles.car, [(-15, 22)], NORTH, finishes.IVORY),
        (vehicles.car, [(-12, 22.2), (14.5, 21.2)], SOUTH, finishes.PETROL),
    ),
    "Substation": (
        (outdoor.transformer, grid([-28.5, -23], [6, 0, -6]), EAST),
        (outdoor.reel, [(-31.4, -12), (-29.6, -13)], SOUTH),
        (machinery.tank, [(-29.5, -17.8), (-25.5, -17.8)], SOUTH, 1.5, 3.0, "FUEL"),
        (freight.crate, [(-20, 9.5)], SOUTH, (1.0, 1.0, 1.0)),
    ),
    "RearYard": (
        (outdoor.skip, [(-9, -13.2), (-6.4, -13.2), (6, -19.8), (8.6, -19.8)], SOUTH),
        (freight.cartons, [(-17, -13.2), (0, -13.2), (1.2, -13.2), (14, -13.2)], SOUTH, STACK),
        (vehicles.car, [(-6, -19.2)], EAST, finishes.IVORY),
    ),
    "BuildingSite": (
        (freight.container, [(34.5, 22), (27.5, 15.5)], SOUTH, finishes.HOARDING, "SITE 2"),
        (freight.container, [(36.8, 10)], EAST, shared.GREY_FREIGHT, "SITE 2"),
        (outdoor.reel, [(23.5, 9), (31, 8), (21, -17)], SOUTH),
        (freight.cartons, [(24, 4.5), (22.8, 4.5), (32, 13), (27, 25.6)], SOUTH, STACK),
        (outdoor.blockwork, [(28, 5.6)], SOUTH),
        (outdoor.skip, [(24, 25.6)], SOUTH),
    ),
}


def build(site: Site) -> None:
    for finish, x, z in (
        (finishes.PAVING, (X[0], 18), (12, Z[1])),
        (finishes.SCREED, (X[0], -18), (Z[0], 12)),
        (finishes.SCREED, (-18, 18), (Z[0], -12)),
        (finishes.SCREED, (18, X[1]), Z),
    ):
        site.ground.add(finish, box(x, (-SLAB, 0), z))
    _boundary(site)
    _yard_walls(site)
    for placings in YARDS.values():
        place(site, 0, placings)
    _markings(site)
    _canopy(site.facing((1.5, 3.3, 12.2), SOUTH))
    items.spanner("SubstationSpanner", (-20, 1.0, 9.5), 50)


def _panel(foot: Site) -> None:
    foot.shielded.add(finishes.BASALT, box(about(0, PANEL), (-SLAB, WALL_HEIGHT), (-OUTER, 0)))
    coping = box(about(0, PANEL), about(WALL_HEIGHT, 0.12), (-OUTER - 0.05, 0.05))
    foot.decor.add(finishes.IVORY, coping)
    foot.decor.add(finishes.SLATE, decal(rectangle(about(0, PANEL), (0, 0.4)), 0.01))
    foot.decor.add(finishes.DIM_COLD, decal(rectangle(about(0, PANEL - 1), about(2.4, 0.05)), 0.01))
    pier = box(about(PANEL / 2, 0.4), (-SLAB, WALL_HEIGHT + 0.4), (-OUTER - 0.08, 0.08))
    foot.decor.add(finishes.IVORY, pier)
    beacon = box(about(PANEL / 2, 0.2), (WALL_HEIGHT + 0.4, WALL_HEIGHT + 0.5), (-0.3, -0.1))
    foot.decor.add(palette.WARM_GLOW, beacon)


def _boundary(site: Site) -> None:
    xs, zs = (range(low + PANEL // 2, high, PANEL) for low, high in (X, Z))
    for spots, heading in (
        (grid(xs, [Z[0]]), SOUTH),
        (grid(xs, [Z[1]]), NORTH),
        (grid([X[0]], zs), EAST),
        (grid([X[1]], zs), WEST),
    ):
        place(site, 0, [(_panel, spots, heading)])


def _yard_walls(site: Site) -> None:
    def gateway(middle: float, *labels: str) -> Opening:
        return Opening(middle, 2.2, (0, 2.4), (labels[0], labels[1]))

    crawl = Opening(25.6, 1.2, (0, 1.25))
    for line, span, openings in (
        (along_x(site, 0, 12), (X[0], -18.3), [gateway(-26, "SUBSTATION", "FORECOURT")]),
        (along_z(site, 0, -18), (Z[0], -12.3), [gateway(-16.5, "REAR YARD", "SUBSTATION")]),
        (along_z(site, 0, 18), (Z[0], -12.3), [gateway(-16.5, "BUILDING SITE", "REAR YARD")]),
        (along_z(site, 0, 20), (11.9, Z[1]), [gateway(16, "BUILDING SITE", "FORECOURT"), crawl]),
        (along_x(site, 0, 12), (18.3, 19.9), []),
    ):
        wall(line, span, openings, height=3.2, finish=finishes.HOARDING, dado=(False, False))
        line.decor.add(finishes.IVORY, box(span, (3.2, 3.27), about(0, 0.28)))


def _markings(site: Site) -> None:
    ground = site.decor.lying()
    ground.add(finishes.MARBLE, decal(rectangle((-3, 6), (-23.2, -12.2)), 0.004))
    ground.add(finishes.DIM_WARM, stroke(rectangle((-3, 6), (-23.2, -12.4)), 0.05, 0.008, True))
    for x in (-19.5, -16.5, -13.5, -10.5, 13, 16, 19):
        ground.add(shared.ROAD_PAINT, stroke([(x, -19), (x, -24.6)], 0.1, 0.005))
    for x in (-26.8, -24.7):
        ground.add(shared.ROAD_PAINT, stroke([(x, -11), (x, 13)], 0.1, 0.005))
    stamp(_great_gate, site.facing((0, 0, Z[1]), NORTH))


def _great_gate(wall: Site) -> None:
    wall.decor.add(finishes.BRONZE, plate(rectangle(about(0, 5.4), (-0.1, 2.52)), 0.04))
    wall.decor.add(palette.RECESS, stroke([(0, 0), (0, 2.5)], 0.04, 0.044))
    hangings.emblem(wall.decor.at((0, 1.3, 0.02)), 0.75, finishes.DIM_WARM)


def _canopy(wall: Site) -> None:
    wall.solid.add(finishes.SLATE, box(about(0, 5.6), (0, 0.5), (0, 2.4)))
    wall.decor.add(finishes.BRONZE, box(about(0, 5.7), (-0.04, 0.03), (0, 2.45)))
    wall.decor.add(palette.WARM_GLOW, lettering("THE SPIRE", 0.3, 2.41).at((0, 0.27, 0)))
