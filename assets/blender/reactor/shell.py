"""Floors, ceilings and walls, worked out from the plan."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar

from construction import doors
from construction.partitions import along_x, along_z
from construction.site import SLAB, Site
from construction.stamping import stamp
from modelling import palette
from modelling.materials import Finish
from modelling.model import Model
from modelling.primitives import about, box, decal, rectangle
from modelling.shape import Shape, Span
from reactor import bays, finishes
from reactor.grid import ACROSS, CELLS, STOREYS, Cell, is_indoors, raised, style_of, wall_height
from reactor.plan import BAY, DOOR, THICKNESS, WAYS, WINDOW, Way

Kind = TypeVar("Kind")


@dataclass(frozen=True)
class Wall:
    height: float
    front: Finish
    back: Finish
    is_outer: bool
    has_coping: bool


def build(site: Site) -> None:
    occupied = bays.occupied_places()
    for storey, row in itertools.product(STOREYS, ACROSS):
        _slabs(site, storey, row)
        y, edge = storey * BAY, (row + 0.5) * BAY
        south_north = [((each, storey, row + 1), (each, storey, row)) for each in ACROSS]
        west_east = [((row, storey, each), (row + 1, storey, each)) for each in ACROSS]
        for line, pairs in (
            (along_x(site, y, edge), south_north),
            (along_z(site, y, edge), west_east),
        ):
            _walls(line, pairs)
            for index, (front, back) in zip(ACROSS, pairs, strict=True):
                if wall_height(front, back) == BAY:
                    bay = line.at((index * BAY, 0, 0))
                    bays.dress(bay, front, back, _way(bay), occupied)
                    bays.dress(bay.at(yaw=180), back, front, _way(bay), occupied)
        _quoins(site, storey, row)


def _way(bay: Site) -> Way | None:
    x, y, z = bay.decor.frame[:3, 3].round()
    return WAYS.get((x, y, z))


def _runs(kinds: list[Kind | None]) -> Iterator[tuple[Kind, range, Span]]:
    """Each stretch of a row that is all of one kind, with its indices and its span."""
    start = ACROSS.start
    for kind, alike in itertools.groupby(kinds):
        end = start + len(list(alike))
        if kind:
            yield kind, range(start, end), ((start - 0.5) * BAY, (end - 0.5) * BAY)
        start = end


def _two_faced(model: Model, slab: Shape, front: Finish, back: Finish) -> None:
    """A prism whose two ends differ. Its rim is finished like its front."""
    *rim, near, far = slab.faces
    model.add(front, Shape(slab.points, [*rim, far]))
    model.add(back, Shape(slab.points, [near]))


def _slabs(site: Site, storey: int, row: int) -> None:
    def floor(cell: Cell) -> Finish | None:
        below = raised(cell, -1)
        is_needed = CELLS.get(cell) != CELLS.get(below) and (cell in CELLS or is_indoors(below))
        return style_of(cell).floor if is_needed else None

    level = site.ground.lying((0, storey * BAY, row * BAY))
    for finish, _, x in _runs([floor((each, storey, row)) for each in ACROSS]):
        _two_faced(level, box(x, about(0, BAY), (-SLAB, 0)), finish, palette.CEILING)
        if storey:
            soffit = site.decor.at((0, storey * BAY - SLAB, row * BAY))
            for z in (-1, 1):
                soffit.add(finishes.IRON, box(x, (-0.16, 0.01), about(z, 0.22)))


def _wall_between(front: Cell, back: Cell) -> Wall | None:
    height = wall_height(front, back)
    if not height:
        return None
    is_outer = not (is_indoors(front) and is_indoors(back))
    is_topmost = height < BAY or not wall_height(raised(front, 1), raised(back, 1))
    if is_topmost and not is_outer:
        # It ends inside the slab, so that its top shares no plane with the floor above.
        height -= SLAB / 2
    return Wall(
        height, style_of(front).wall, style_of(back).wall, is_outer, is_outer and is_topmost
    )


def _walls(line: Site, pairs: list[tuple[Cell, Cell]]) -> None:
    for wall, indices, (start, end) in _runs([_wall_between(*pair) for pair in pairs]):
        for index in indices:
            bay = line.at((index * BAY, 0, 0))
            if way := _way(bay):
                x = about(index * BAY, way.hole.width)
                _panel(line, wall, (start, x[0]), (0, wall.height))
                _panel(line, wall, x, (0, way.hole.y[0]))
                _panel(line, wall, x, (way.hole.y[1], wall.height))
                _fill(bay.decor.at((0, way.hole.y[0], 0)), way)
                start = x[1]
        _panel(line, wall, (start, end), (0, wall.height))


def _panel(line: Site, wall: Wall, x: Span, y: Span) -> None:
    if y[1] <= y[0]:
        return
    body = line.shielded if wall.is_outer else line.solid
    _two_faced(body, box(x, y, about(0, THICKNESS)), wall.front, wall.back)
    if wall.has_coping and y[1] == wall.height:
        coping = box((x[0] - 0.04, x[1] + 0.04), (y[1] - 0.12, y[1] + 0.03), about(0, 0.32))
        line.decor.add(finishes.STONE, coping)


def _fill(sill: Model, way: Way) -> None:
    width, (bottom, top) = way.hole.width, way.hole.y
    if way.hole == WINDOW:
        doors.window(way.name, sill, width, top - bottom, THICKNESS)
        return
    threshold = rectangle(about(0, width), about(0, THICKNESS + 0.02))
    sill.lying().add(palette.DARK_METAL, decal(threshold, 0.006))
    if way.hole == DOOR:
        doors.door(way.name, sill, way.locked)


def _quoin(corner: Site) -> None:
    corner.decor.add(finishes.STONE, box(about(0, 0.4), (0, BAY + 0.05), about(0, 0.4)))


def _quoins(site: Site, storey: int, row: int) -> None:
    """Posts that close the outside corners of buildings."""
    for column in ACROSS:
        around = itertools.product((column, column + 1), [storey], (row, row + 1))
        if sum(map(is_indoors, around)) == 1:
            stamp(_quoin, site.at(((column + 0.5) * BAY, storey * BAY, (row + 0.5) * BAY)))
