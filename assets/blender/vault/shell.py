"""Floors, ceilings and walls. Each room builds its own side of them, a bay at a time."""

import itertools
import math
from collections.abc import Iterator

import numpy as np

from construction import doors
from construction.site import EAST, NORTH, SLAB, SOUTH, WEST, Site
from construction.stamping import stamp
from furnishing import walls
from modelling import palette
from modelling.primitives import about, box, decal, rectangle
from modelling.shape import Point, Shape, Span
from vault import dressing, security, signs, sites
from vault.plan import BAY, DOOR, LINING, ROOMS, WAYS, WINDOW, Hole, Mount, Room, room_at

OUTER_DEPTH = 0.3
# What a yard's wall has above its first bay: too much to get over from anything in the yard.
PARAPET = 2.2
MOUNTS = (*security.MOUNTS, *signs.MOUNTS, *sites.MIRRORS)


def build(site: Site) -> None:
    for room in ROOMS.values():
        _slabs(site, room)
        for index, (foot, heading) in enumerate(_bays(room)):
            _bay(site.facing(foot, heading), room, foot, index)
    for number, (foot, hole) in enumerate(WAYS.items(), 1):
        is_along_x = foot[2] % BAY == 0
        _fill(site.at(foot, 0 if is_along_x else 90), hole, number)


def _middles(span: Span) -> list[float]:
    return [float(each) for each in np.arange(span[0] + BAY / 2, span[1], BAY)]


def _bays(room: Room) -> Iterator[Mount]:
    for y in (middle - BAY / 2 for middle in _middles(room.y)):
        for z, heading in zip(room.z, (SOUTH, NORTH), strict=True):
            yield from (((x, y, z), heading) for x in _middles(room.x))
        for x, heading in zip(room.x, (EAST, WEST), strict=True):
            yield from (((x, y, z), heading) for z in _middles(room.z))


def _slabs(site: Site, room: Room) -> None:
    bottom, top = room.y
    site.ground.add(room.style.floor, box(room.x, (bottom - SLAB / 2, bottom), room.z))
    if room.is_yard:
        return
    site.shielded.add(palette.CEILING, box(room.x, (top - SLAB, top - SLAB / 2), room.z))
    for x, z in itertools.product(_middles(room.x), _middles(room.z)):
        stamp(dressing.coffer, site.at((x, top - SLAB, z)))


def _point(view: Site, local: Point) -> Point:
    x, y, z = view.decor.at(local).frame[:3, 3]
    return (x, y, z)


def _bay(line: Site, room: Room, foot: Point, index: int) -> None:
    beyond, next_door = (room_at(_point(line, (0, y, -1))) for y in (1, 1 - foot[1]))
    is_raised, hole, face = foot[1] > room.y[0], WAYS.get(foot), line.at((0, 0, LINING))
    if room.is_yard and is_raised and (not next_door or next_door.is_yard):
        _panel(line, room, beyond, about(0, BAY), (0, PARAPET))
        stamp(dressing.parapet, face, PARAPET)
        return
    _wall(line, room, beyond, hole)
    stamp(dressing.piers, face, room.style)
    if not is_raised:
        stamp(dressing.dado, face, room.style, hole.width if hole and hole != WINDOW else 0)
    if hole and beyond:
        dressing.doorway(face, hole, beyond.name)
    elif all(math.dist(point, _point(face, (0, 2, 0))) > BAY / 2 for point, _ in MOUNTS):
        features = (room.style.clerestory,) if is_raised else room.style.features
        stamp(dressing.featured, face, features[index % len(features)])
    if room.is_yard and is_raised:
        walls.band(face.decor, about(0, BAY), BAY - 0.15, palette.COLD_GLOW)


def _wall(line: Site, room: Room, beyond: Room | None, hole: Hole | None) -> None:
    if not hole:
        _panel(line, room, beyond, about(0, BAY), (0, BAY))
        return
    left, right = about(0, hole.width)
    for x in ((-BAY / 2, left), (right, BAY / 2)):
        _panel(line, room, beyond, x, (0, BAY))
    _panel(line, room, beyond, (left, right), (hole.y[1], BAY))
    if hole.y[0]:
        _panel(line, room, beyond, (left, right), (0, hole.y[0]))


def _panel(line: Site, room: Room, beyond: Room | None, x: Span, y: Span) -> None:
    if not beyond:
        line.shielded.add(room.style.wall, box(x, y, (-OUTER_DEPTH, LINING)))
        return
    # With no backs, two rooms' linings are one thin wall, which can be dashed through.
    lining = box(x, y, (0, LINING))
    *rim, _, front = lining.faces
    body = line.shielded if room.is_yard or beyond.is_yard else line.solid
    body.add(room.style.wall, Shape(lining.points, [*rim, front]))


def _fill(foot: Site, hole: Hole, number: int) -> None:
    bottom, top = hole.y
    sill = foot.decor.at((0, bottom, 0))
    if hole == WINDOW:
        doors.window(f"Window{number}", sill, hole.width, top - bottom, 2 * LINING)
        return
    threshold = rectangle(about(0, hole.width), about(0, 2 * LINING + 0.02))
    sill.lying().add(palette.DARK_METAL, decal(threshold, 0.006))
    if hole == DOOR:
        doors.door(f"Door{number}", sill, locked=False)
