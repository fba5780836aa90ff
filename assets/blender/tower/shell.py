"""Makes floors, walls, doors, windows and the roofs' railings from the plan."""

import itertools
import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from construction import doors, stairs
from construction.finishes import GLASS
from construction.partitions import INNER, OUTER
from construction.site import HEADROOM, SLAB, Site
from construction.stamping import stamp
from furnishing import walls
from modelling import palette, scene
from modelling.materials import Finish
from modelling.model import Model
from modelling.primitives import about, box
from modelling.shape import Point2
from tower import decks, finishes, linings, styles
from tower.linings import EDGE
from tower.pieces import BACK, FRONT, UNDERSIDE, add_faced
from tower.plan import BAY, DOOR, STOREY, STOREYS, VENT, WINDOW, Hole, Opening, Room, Storey

# Each side of a cell: the step to its neighbour, and the yaw that turns +Z that way.
SIDES = (((0, 1), 0), ((1, 0), 90), ((0, -1), 180), ((-1, 0), -90))
SHUTTERS = ((finishes.DIM_WARM, 8), (finishes.DIM_COLD, 5), (finishes.DIM_WARM, 6))
ROOFS = {4: finishes.PAVING, 12: finishes.DECKING}


@dataclass(frozen=True)
class Side:
    """A room's side of a bay of wall. The view's +Z points out of the room."""

    middle: Point2
    cell: Point2
    view: Site
    room: Room
    beyond: Room | None


def build(site: Site) -> None:
    cells = [storey.cells() for storey in STOREYS]
    _floors(site, 0, cells[0], {})
    for storey, here, above in zip(STOREYS, cells, [*cells[1:], {}], strict=True):
        _floors(site, storey.y + STOREY, above, here)
        _corners(site, storey.y, here)
        panes: dict[str, Model] = defaultdict(Model)
        hangings = {room: itertools.cycle(room.style.hangings) for room in storey.rooms}
        for number, side in enumerate(_sides(site, storey)):
            opening = storey.openings.get(side.middle)
            _lining(side, opening, hangings[side.room])
            if side.beyond is None or side.room.name < side.beyond.name:
                _wall(side, opening, panes, storey.y)
            if side.beyond is None:
                _facade(side, opening, number, side.middle in storey.ladders)
            if side.beyond is None and side.cell not in above:
                is_open = side.middle in (*storey.ladders, *storey.gaps)
                stamp(decks.railing, side.view.at((0, STOREY, 0.1)), BAY, 1.4 * is_open)
        for name, pane in panes.items():
            scene.add_mesh(name, pane, glass=True)


def _sides(site: Site, storey: Storey) -> Iterator[Side]:
    cells = storey.cells()
    for ((x, z), room), ((east, south), yaw) in itertools.product(cells.items(), SIDES):
        beyond = cells.get((x + east * BAY, z + south * BAY))
        if beyond != room:
            middle = (x + east * EDGE, z + south * EDGE)
            yield Side(middle, (x, z), site.at((middle[0], storey.y, middle[1]), yaw), room, beyond)


def _floors(site: Site, y: int, rooms: dict[Point2, Room], below: dict[Point2, Room]) -> None:
    """One slab for each run of like cells, going east."""

    def finish_at(cell: Point2) -> Finish | None:
        if cell not in rooms:
            return ROOFS.get(y, finishes.SCREED)
        return rooms[cell].style.floor if rooms[cell].has_floor else None

    cells = sorted({*rooms, *below}, key=lambda cell: cell[::-1])
    for (z, finish), run in itertools.groupby(cells, lambda cell: (cell[1], finish_at(cell))):
        xs = [x for x, _ in run]
        if finish:
            slab = box((xs[0] - EDGE, xs[-1] + EDGE), (y - SLAB, y), about(z, BAY))
            add_faced(site.ground, slab, finish, {UNDERSIDE: finishes.SOFFIT})


def _corners(site: Site, y: int, cells: dict[Point2, Room]) -> None:
    """A post wherever a room juts out, to close the notch between its two walls."""
    for ((x, z), room), east, south in itertools.product(cells.items(), (-1, 1), (-1, 1)):
        steps = ((east, 0), (0, south), (east, south))
        around = {cells.get((x + across * BAY, z + down * BAY)) for across, down in steps}
        if len(around) == 1 and room not in around:
            yaw = math.degrees(math.atan2(east, south)) - 45
            foot = site.at((x + east * EDGE, y, z + south * EDGE), yaw)
            stamp(_outer_post if None in around else _inner_post, foot)


def _inner_post(foot: Site) -> None:
    foot.body(palette.DARK_METAL, (0.3, HEADROOM + SLAB / 2, 0.3))


def _outer_post(foot: Site) -> None:
    """The corner points between +X and +Z."""
    across = (-0.15, 0.32)
    foot.solid.add(finishes.IVORY, box(across, (0, STOREY - 0.004), across))
    foot.decor.add(palette.COLD_GLOW, box((0.22, 0.33), (0.15, STOREY - 0.15), (0.22, 0.33)))


def _masonry(line: Site, inside: Finish, outside: Finish, hole: Hole | None, outer: bool) -> None:
    blocks = [((-EDGE, EDGE), (0.0, HEADROOM))]
    if hole:
        half = hole.width / 2
        blocks = [((-EDGE, -half), (0, HEADROOM)), ((half, EDGE), (0, HEADROOM))]
        blocks += [((-half, half), y) for y in ((0, hole.y[0]), (hole.y[1], HEADROOM)) if y[1]]
    body, depth = (line.shielded, about(0, OUTER)) if outer else (line.solid, about(0, INNER))
    for x, y in blocks:
        add_faced(body, box(x, y, depth), finishes.BASALT, {BACK: inside, FRONT: outside})
    if outer:
        # The floor above runs out over the wall, so that its edge is a hold.
        line.ground.add(finishes.BASALT, box((-EDGE, EDGE), (HEADROOM, STOREY), (0, OUTER / 2)))


def _wall(side: Side, opening: Opening | None, panes: dict[str, Model], y: int) -> None:
    facing = finishes.CERAMIC if y else finishes.BASALT
    outside = side.beyond.style.wall if side.beyond else facing
    hole = opening.hole if opening else None
    stamp(_masonry, side.view, side.room.style.wall, outside, hole, side.beyond is None)
    if opening and hole == DOOR:
        doors.door(opening.name, side.view.decor, opening.locked)
    if opening and hole == WINDOW:
        pane = box(about(0, WINDOW.width), WINDOW.y, about(0, 0.02))
        panes[opening.name].within(side.view.decor.frame).add(GLASS, pane)


def _gap(opening: Opening | None) -> float:
    return opening.hole.width if opening and opening.hole != WINDOW else 0


def _frame(face: Site, opening: Opening, label: str) -> None:
    if opening.hole == WINDOW:
        stamp(linings.window, face)
    elif opening.hole == VENT:
        stamp(linings.vent, face, VENT)
    else:
        stamp(linings.doorway, face, opening.hole, label, opening.locked)


def _lining(side: Side, opening: Opening | None, hangings: Iterator[walls.Feature]) -> None:
    style = side.room.style
    face = side.view.at(yaw=180).at((0, 0, (INNER if side.beyond else OUTER) / 2))
    if style == styles.STAIRS:
        stamp(linings.stairwell, face)
    else:
        stamp(linings.indoors, face, style.dado, style.glow, _gap(opening))
    if opening:
        _frame(face, opening, side.beyond.name if side.beyond else opening.outside)
    elif (feature := next(hangings)) != walls.blank:
        stamp(linings.hanging, face, feature)


def _facade(side: Side, opening: Opening | None, number: int, is_climbed: bool) -> None:
    face = side.view.at((0, 0, OUTER / 2))
    stamp(linings.outdoors, face, _gap(opening))
    if opening:
        _frame(face, opening, side.room.name)
    elif is_climbed:
        stamp(stairs.ladder, face, STOREY)
    elif side.room.style.is_plant:
        stamp(linings.louvres, face)
    else:
        stamp(linings.shutter, face, *SHUTTERS[number % len(SHUTTERS)])
