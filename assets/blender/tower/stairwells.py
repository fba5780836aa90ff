"""The three stairs, none of which goes all the way, and the service shaft."""

from construction import stairs
from construction.site import NORTH, SLAB, SOUTH, Site
from construction.stamping import stamp
from modelling import palette
from modelling.lettering import lettering
from modelling.primitives import about, box, decal, pipe, rectangle
from tower import decks, finishes
from tower.pieces import strut
from tower.plan import SHAFT, STAIR_A, STAIR_B, STAIR_C, STOREY

# Each stair, and the floors that it rises from.
STAIRS = ((STAIR_A, (0,)), (STAIR_B, (4, 8)), (STAIR_C, (12, 16)))
# From the middle of a stairwell, south to its landing's edge and north to its turn.
LANDING, TURN = 1.26, -1.26


def build(site: Site) -> None:
    for room, floors in STAIRS:
        for y in floors:
            middle = site.at((sum(room.x) / 2, y, sum(room.z) / 2))
            stamp(_switchback, middle)
            words = lettering(f"UP TO {y // STOREY + 1}", 0.3, 0.01).at((1.5, 3.1, -2.8))
            middle.decor.add(finishes.DIM_WARM, words)
        stairs.railing(middle.at((-2.85, STOREY, LANDING + 0.05)), 2.75)
    _shaft(site.at((sum(SHAFT.x) / 2, 0, sum(SHAFT.z) / 2)))


def _switchback(middle: Site) -> None:
    """North up the west side, and back south up the east."""
    stairs.flight(middle.at((-1.525, 0, LANDING), yaw=90), 9, decks.TREAD, 2.85)
    stairs.flight(middle.at((1.525, 2, TURN), yaw=-90), 9, decks.TREAD, 2.85)
    for y, z in ((2, (-2.95, TURN)), (STOREY, (LANDING, 3.0))):
        middle.ground.add(palette.STEEL_FLOOR, box((-2.99, 2.99), (y - SLAB, y), z))
    middle.solid.add(
        finishes.BASALT, box(about(0, 0.2), (0, STOREY), (TURN + 0.01, LANDING - 0.01))
    )
    for yaw in (0, 180):
        end = middle.decor.at(yaw=yaw)
        low = 2 * (yaw == 0)
        for x in (0.14, 2.76):
            rail = strut((x, low + 1.1, TURN), (x, low + 2.9, LANDING), 0.025)
            end.add(finishes.DIM_WARM, rail)
        end.add(palette.COLD_GLOW, decal(rectangle(about(0, 0.04), (0.3, 3.7)), LANDING))


def _shaft(middle: Site) -> None:
    """Half landings on opposite sides by turns, so that no fall is more than a storey."""
    for y, z, x, heading in (
        (12, (0, 1.5), -0.65, NORTH),
        (16, (-1.4, 0), 0.7, SOUTH),
        (20, (0, 1.5), -0.65, NORTH),
    ):
        decks.deck(middle, (-1.42, 1.42), y, z)
        decks.ladder(middle, (x, y - STOREY, 0), heading)
    for x, finish in ((0.9, palette.BRIGHT_METAL), (1.05, finishes.PLUM), (1.2, finishes.PETROL)):
        middle.decor.add(finish, pipe([(x, 8, -1.28), (x, 23.7, -1.28)], 0.05))
    middle.decor.add(palette.COLD_GLOW, decal(rectangle(about(0.1, 0.04), (8.4, 23.4)), -1.29))
