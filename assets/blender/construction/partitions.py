"""Walls with doors, arches and windows in them."""

from collections.abc import Sequence
from dataclasses import dataclass

from construction import doors
from construction.site import HEADROOM, Site
from furnishing import walls
from modelling import palette
from modelling.materials import Finish
from modelling.primitives import about, box, decal, rectangle
from modelling.shape import Span

INNER, OUTER = 0.2, 0.4


@dataclass(frozen=True)
class Opening:
    """A bare hole. `labels` are read from the south or west, then from the north or east."""

    middle: float
    width: float = doors.DOORWAY[0]
    y: Span = (0, doors.DOORWAY[1])
    labels: tuple[str, str] = ("", "")
    door: str = ""
    locked: bool = False
    pane: str = ""
    framed: bool = True


def along_x(site: Site, y: float, z: float) -> Site:
    return site.at((0, y, z))


def along_z(site: Site, y: float, x: float) -> Site:
    """A view whose X is the world's Z."""
    return site.at((x, y, 0), yaw=-90)


def wall(
    line: Site,
    span: Span,
    openings: Sequence[Opening] = (),
    thickness: float = INNER,
    height: float = HEADROOM,
    finish: Finish = palette.INDOOR_WALL,
    dado: tuple[bool, bool] = (True, True),
) -> None:
    """A wall along the view's X. Outer walls are the thick ones, and are shielded."""
    body = line.shielded if thickness == OUTER else line.solid
    depth = about(0, thickness)
    start = span[0]
    for opening in sorted(openings, key=lambda each: each.middle):
        x = about(opening.middle, opening.width)
        body.add(finish, box((start, x[0]), (0, height), depth))
        body.add(finish, box(x, (opening.y[1], height), depth))
        _wainscots(line, (start, x[0]), thickness, dado)
        if opening.y[0]:
            body.add(finish, box(x, (0, opening.y[0]), depth))
            _wainscots(line, x, thickness, dado)
        _fill(line.at((opening.middle, opening.y[0], 0)), opening, thickness)
        start = x[1]
    body.add(finish, box((start, span[1]), (0, height), depth))
    _wainscots(line, (start, span[1]), thickness, dado)


def _wainscots(line: Site, x: Span, thickness: float, wanted: tuple[bool, bool]) -> None:
    for yaw, side in zip((0, 180), wanted, strict=True):
        if side:
            face = line.decor.at((sum(x) / 2, 0, 0), yaw).at((0, 0, thickness / 2))
            walls.wainscot(face, about(0, x[1] - x[0]))


def _fill(sill: Site, opening: Opening, thickness: float) -> None:
    height = opening.y[1] - opening.y[0]
    if opening.pane:
        doors.window(opening.pane, sill.decor, opening.width, height, thickness)
        return
    if opening.door:
        doors.door(opening.door, sill.decor, opening.locked)
    if opening.framed:
        threshold = rectangle(about(0, opening.width), about(0, thickness))
        sill.decor.lying().add(palette.DARK_METAL, decal(threshold, 0.006))
        for yaw, label in zip((0, 180), opening.labels, strict=True):
            face = sill.decor.at(yaw=yaw).at((0, 0, thickness / 2))
            doors.surround(face, opening.width, height, label, opening.locked)
