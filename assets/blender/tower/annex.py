"""The unfinished building next door: its scaffold, its bridge to the tower, and its pad."""

from construction import finishes as shared
from construction import freight, items
from construction.site import EAST, NORTH, SLAB, SOUTH, WEST, Site
from construction.stamping import stamp
from furnishing import fixtures
from modelling import palette, scene
from modelling.lettering import lettering
from modelling.primitives import about, box, circle, decal, pipe, rectangle, stroke
from modelling.shape import pose
from tower import decks, finishes, outdoor, vehicles
from tower.pieces import Placing, grid, place, strut
from tower.plan import BAY, STOREY

X = (24, 33)
PAD = 20
# The line that the bridge, the hanging girder and the crane's jib all lie over.
CROSSING_Z = -1.5
# Each floor's height and its north edge, and the x of the ladder up to that edge.
FLOORS = ((4, -15, 0), (8, -12, 31.5), (12, -9, 25.5))
STACK = (1.1, 1.6, 1.1)
STORES: dict[int, tuple[Placing, ...]] = {
    0: (
        (freight.cartons, [(26, -4), (26, -5.3), (31, -10), (29.7, -10)], SOUTH, STACK),
        (outdoor.reel, [(30.5, -3), (26.5, -12)], EAST),
    ),
    4: (
        (freight.cartons, [(30.6, -4), (30.6, -5.2), (30.6, -9), (26, -13.6)], SOUTH, STACK),
        (outdoor.blockwork, [(28.5, -5.4), (28.5, -9.6)], EAST),
        (outdoor.reel, [(25.4, -1.6)], SOUTH),
    ),
    8: (
        (outdoor.blockwork, [(26.4, -5), (30.6, -7.5)], SOUTH),
        (freight.cartons, [(31.8, -1.4), (30.6, -1.4)], SOUTH, STACK),
    ),
    12: (
        (outdoor.reel, [(31.4, -7)], SOUTH),
        (freight.crate, [(29.5, -3.2)], SOUTH, (1.0, 1.0, 1.0)),
    ),
    PAD: (
        (freight.cartons, [(27.4, -4.2), (26.2, -4.2)], SOUTH, STACK),
        (freight.drum, [(33.2, -6), (33.2, -6.7), (32.5, -6.3)], SOUTH),
    ),
}


def build(site: Site) -> None:
    for y, north, ladder_x in FLOORS:
        _floor(site, y, north, ladder_x)
    for y, placings in STORES.items():
        place(site, y, placings)
    for x, z in grid([24.3, 32.7], [-14.7, -7.5, -0.3]):
        site.at((x, 0, z)).body(finishes.SCREED, (0.5, PAD - SLAB, 0.5))
    _scaffold(site)
    _bridge(site)
    _pad(site)
    items.spanner("SiteSpanner", (29.3, 13.0, -3.2), 30)
    items.loader("SiteLoader", site, (29.7, 13.0, -3.1), rounds="ricochet")


def _floor(site: Site, y: int, north: int, ladder_x: float) -> None:
    site.ground.add(finishes.SCREED, box(X, (y - SLAB, y), (north, 0)))
    decks.fence(site, X, y, (north, 0), "E")
    decks.fence(site, X, y, (north, -3), "W")
    decks.fence(site, X, y, (-3, 0), "W", gap=1.6 * (y > STOREY))
    for west in range(*X, BAY):
        gap = 1.4 * (west < ladder_x < west + BAY)
        decks.fence(site, (west, west + BAY), y, (north, 0), "N", gap)
    if ladder_x:
        decks.ladder(site, (ladder_x, y - STOREY, north), NORTH)
    words = lettering(f"DECK {y // STOREY}", 0.5, 0.006)
    site.decor.lying((28.5, y, -1.6)).add(shared.ROAD_PAINT, words)


def _tubes(foot: Site) -> None:
    """One bay of scaffold, a storey high, in the plane z = 0."""
    for x in about(0, BAY):
        foot.decor.add(palette.BRIGHT_METAL, strut((x, 0, 0), (x, STOREY, 0), 0.04))
    for y in (2.4, STOREY - 0.3):
        foot.decor.add(palette.BRIGHT_METAL, strut((-1.6, y, 0.05), (1.6, y, 0.05), 0.035))
    foot.decor.add(palette.STEEL, strut((-1.5, 0.2, 0.1), (1.5, STOREY - 0.3, 0.1), 0.03))
    foot.decor.add(palette.WARM_GLOW, box(about(0, 0.3), about(2.33, 0.06), (0.02, 0.08)))


def _scaffold(site: Site) -> None:
    for y in (4, 8, 12):
        site.ground.add(finishes.DECKING, box((27, 33), (y - 0.1, y), (0, 2)))
        decks.fence(site, (27, 33), y, (0, 2), "SE" if y == STOREY else "SEW")
        decks.fence(site, (24, 27), y, (-3, 0), "S")
    decks.ladder(site, (27, 0, 1), WEST)
    for y in range(0, PAD, STOREY):
        place(site, y, [(_tubes, grid([28.5, 31.5], [2.05]), SOUTH)])
        place(site, y, [(_tubes, grid([25.5, 28.5, 31.5], [-15.05]), NORTH)])
        place(site, y, [(_tubes, grid([33.05], [-13.5, -10.5, -7.5, -4.5]), EAST)])
        place(site, y, [(_tubes, grid([23.95], [-13.5, -10.5, -7.5]), WEST)])
    banner = site.facing((30, 17.6, 2.2), SOUTH).decor
    banner.add(finishes.PLUM, box(about(0, 5.8), about(0, 2.6), (-0.02, 0)))
    for lift, words in ((0.5, "MERIDIAN"), (-0.5, "IS GROWING")):
        banner.add(finishes.DIM_WARM, lettering(words, 0.5, 0.01).at((0, lift, 0)))


def _bridge(site: Site) -> None:
    decks.deck(site, (12.2, 24), 8, about(CROSSING_Z, 2.4), "NS")
    for index, finish in enumerate((finishes.PLUM, finishes.PETROL, palette.RECESS)):
        z = CROSSING_Z - 0.5 + index * 0.5
        site.decor.add(finish, pipe([(12.2, 7.6, z), (24, 7.6, z)], 0.13))
    for z in about(CROSSING_Z, 2.2):
        site.at((17.4, STOREY, z)).body(palette.STEEL, (0.16, STOREY - 0.2, 0.16))


def _pad_light(floor: Site) -> None:
    floor.decor.lying().add(palette.DARK_METAL, decal(circle(0.16, 8), 0.012))
    floor.decor.lying().add(palette.WHITE_GLOW, decal(circle(0.09, 8), 0.018))


def _pad(site: Site) -> None:
    x, z = (23, 34), (-15.6, 2.3)
    site.ground.add(finishes.PAVING, box(x, (PAD - SLAB, PAD), z))
    site.decor.add(palette.COLD_GLOW, box((22.98, 34.02), about(PAD - 0.2, 0.06), (-15.62, 2.32)))
    decks.fence(site, x, PAD, z, "NESW")
    middle = site.at((28.5, PAD, -10.4))
    middle.decor.lying().add(finishes.PETROL, decal(circle(4.4, 32), 0.004))
    middle.decor.lying().add(shared.ROAD_PAINT, stroke(circle(4.0, 32), 0.2, 0.008, closed=True))
    for yaw in range(0, 360, 30):
        stamp(_pad_light, middle.at(yaw=yaw).at((0, 0, 4.7)))
    vehicles.flyer(middle.facing((0, 0, -1.7), WEST))
    for side, distance in grid([-1.6, 1.6], [0.6, 1.1]):
        mark = rectangle(about(side, 0.8), about(-distance, 0.2))
        middle.decor.lying().add(shared.ROAD_PAINT, decal(mark, 0.008))
    fixtures.floor_lights(site.decor, PAD, [(31.5, -3.4), (29.9, -6)])
    scene.add_entity("Exit", "exit", pose((28.8, PAD, -7.6)))
