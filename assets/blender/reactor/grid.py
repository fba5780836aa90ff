"""The plan as cubes: which room each belongs to."""

import itertools

from modelling.shape import Span
from reactor.plan import BAY, ROOMS, Room
from reactor.styles import OUTDOORS, Style

# Counted east, up and south from the middle of the hall's floor.
Cell = tuple[int, int, int]

ACROSS = range(-12, 13)
STOREYS = range(6)


def _indices(span: Span, first_edge: float) -> range:
    return range(round((span[0] - first_edge) / BAY), round((span[1] - first_edge) / BAY))


CELLS: dict[Cell, Room] = {
    cell: room
    for room, x, y, z in ROOMS
    for cell in itertools.product(_indices(x, -BAY / 2), _indices(y, 0), _indices(z, -BAY / 2))
}


def raised(cell: Cell, storeys: int) -> Cell:
    return (cell[0], cell[1] + storeys, cell[2])


def style_of(cell: Cell) -> Style:
    return CELLS[cell].style if cell in CELLS else OUTDOORS


def is_indoors(cell: Cell) -> bool:
    return cell in CELLS and not CELLS[cell].fence


def has_floor(cell: Cell) -> bool:
    return cell in CELLS and CELLS[cell] != CELLS.get(raised(cell, -1))


def is_on_site(cell: Cell) -> bool:
    return (cell[0], 0, cell[2]) in CELLS


def wall_height(one: Cell, other: Cell) -> float:
    if CELLS.get(one) == CELLS.get(other):
        return 0
    return max(CELLS[cell].fence or BAY for cell in (one, other) if cell in CELLS)
