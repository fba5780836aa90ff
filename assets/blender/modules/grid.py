"""The measures that every module keeps to, so that any of them fit together.

A cell is 4 m square, and a lane 1.5 m or more wide crosses it both ways. A wall's modules have
their origin on the cell's edge, and face +Z into the cell.
"""

from collections.abc import Callable

from construction.site import Site
from modelling.model import Model

Module = Callable[[Site], None]

CELL = 4.0
HALF = CELL / 2
# How far a wall's face, and a column's, stand from the line between two cells.
FACE = 0.1
COLUMN = 0.17


def on_wall(site: Site) -> Model:
    return site.decor.at((0, 0, FACE))


def against_wall(site: Site, depth: float, x: float = 0) -> Site:
    """The middle of something that deep. It may be 0.8 deep, and reach 1 to either side."""
    return site.at((x, 0, FACE + 0.06 + depth / 2))
