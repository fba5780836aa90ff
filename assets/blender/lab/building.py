"""Floors, ceilings, walls and stairs, and what fills each opening."""

import itertools
from collections.abc import Iterator

from construction import doors, stairs
from construction.finishes import GLASS
from construction.site import HEADROOM, NORTH, WEST, Site
from construction.stamping import stamp
from furnishing import walls
from lab import finishes
from lab.faces import HALF_WALL, Face, all_faces
from lab.plan import OPENINGS, ROOMS, STAIRWELLS, STOREY, Area, Kind, Opening, Room, bearing
from modelling import palette, scene
from modelling.lettering import lettering
from modelling.materials import Finish
from modelling.model import Model
from modelling.primitives import about, box, circle, decal, plate, rectangle, stroke, symmetric

# A floor and the ceiling under it are each this thick.
SKIN = 0.15
# Walls stop just short of the floor above, so that the two share no plane in a doorway.
WALL = (-0.01, STOREY - 0.01)
TREAD = 0.28

_panes = itertools.count(1)


def build(site: Site) -> None:
    for room in ROOMS:
        _floor_and_ceiling(site, room)
    sills = {}
    for face in all_faces(site):
        _wall(face)
        for x, opening in face.openings():
            _frame(face, x, opening)
            if face.heading in (NORTH, WEST):
                sills[opening] = face.site.at((x, opening.y[0], -HALF_WALL))
    for opening in sorted(OPENINGS, key=lambda each: (each.kind.value, bearing(each.place))):
        _fill(sills[opening], opening)
    _stairwells(site)


def _stairwells(site: Site) -> None:
    for _, storeys, (x, z), well, style in STAIRWELLS:
        edge, yaw = (well[0], 0) if well[1] == z[1] else (well[1], 180)
        for y in storeys[:-1]:
            stamp(_stairs, site.at((sum(x) / 2, y, edge), yaw), style.wall, style.glow)
        stairs.railing(site.at((sum(x) / 2, storeys[-1], edge), yaw).at((-2.4, 0, -0.05)), 2.4)


def _areas(room: Room, is_pierced: bool) -> Iterator[Area]:
    if not (room.well and is_pierced):
        yield room.x, room.z
        return
    x, z = room.well
    for area in (
        (room.x, (room.z[0], z[0])),
        (room.x, (z[1], room.z[1])),
        ((room.x[0], x[0]), z),
        ((x[1], room.x[1]), z),
    ):
        if all(low < high for low, high in area):
            yield area


def _floor_and_ceiling(site: Site, room: Room) -> None:
    stack = [other.y for other in ROOMS if other.well == room.well]
    for x, z in _areas(room, room.y > min(stack)):
        site.ground.add(room.style.floor, box(x, (room.y - SKIN, room.y), z))
    ceiling = room.y + HEADROOM
    for x, z in _areas(room, room.has_skylight or room.y < max(stack)):
        site.shielded.add(room.style.ceiling, box(x, (ceiling, ceiling + SKIN), z))


def _wall(face: Face) -> None:
    """The near half of a wall. It has no back, for the face beyond is that."""
    body = face.site.solid if face.room and face.beyond else face.site.shielded
    finish = face.room.style.wall if face.room else finishes.FACADE
    start, pieces = -face.length / 2, []
    for middle, opening in face.openings():
        x = about(middle, opening.width)
        pieces += [((start, x[0]), WALL), (x, (opening.y[1], WALL[1]))]
        if opening.y[0]:
            pieces.append((x, (WALL[0], opening.y[0])))
        start = x[1]
    for x, y in [*pieces, ((start, face.length / 2), WALL)]:
        body.add(finish, plate(rectangle(x, y), 0, 0, base=-HALF_WALL))


def _frame(face: Face, x: float, opening: Opening) -> None:
    sill, height = face.site.at((x, opening.y[0], 0)), opening.y[1] - opening.y[0]
    if opening.kind is Kind.WINDOW:
        stamp(_window_frame, sill, opening.width, height)
    elif opening.kind is Kind.VENT:
        stamp(_vent_frame, sill, opening.width, height)
    else:
        is_barred = opening.kind in (Kind.LOCKED, Kind.GATE)
        glow = face.beyond.style.glow if face.beyond else palette.COLD_GLOW
        stamp(_portal, sill, opening.width, height, palette.RED_GLOW if is_barred else glow)
        outside = "TERRACE" if opening.place[1] else "GROUNDS"
        stamp(
            _name_plate, sill.at((0, height + 0.5, 0)), face.beyond.name if face.beyond else outside
        )


def _portal(sill: Site, width: float, height: float, glow: Finish) -> None:
    inner, outer = width / 2, width / 2 + 0.3
    half = [(inner, height), (inner, -0.05), (outer, -0.05), (outer, height - 0.05)]
    half += [(outer - 0.1, height + 0.2), (outer - 0.35, height + 0.3)]
    outline = symmetric(half)
    sill.decor.add(finishes.GRAPHITE, plate(outline, 0.045, 0.02))
    x = inner + 0.12
    line = [(x, 0.15), (x, height - 0.02), (x - 0.05, height + 0.08), (x - 0.16, height + 0.13)]
    sill.decor.add(glow, stroke(symmetric(line), 0.035, 0.05))
    threshold = rectangle(about(0, width), (0, HALF_WALL))
    sill.decor.lying().add(finishes.COPPER, decal(threshold, 0.006))


def _name_plate(wall: Site, name: str) -> None:
    outline = rectangle(about(0, len(name) * 0.14 + 0.3), about(0, 0.28), 0.09)
    wall.decor.add(finishes.GRAPHITE, plate(outline, 0.03))
    wall.decor.add(palette.WHITE_GLOW, lettering(name, 0.14, 0.034))


def _window_frame(sill: Site, width: float, height: float) -> None:
    outline = rectangle(about(0, width), (0, height), 0.12)
    sill.decor.add(finishes.GRAPHITE, stroke(outline, 0.2, 0.034, closed=True))
    lights = round(width / 1.3)
    for index in range(1, lights):
        x = about(index * width / lights - width / 2, 0.05)
        sill.decor.add(finishes.COPPER, plate(rectangle(x, (0, height)), -0.05, 0, -HALF_WALL))


def _vent_frame(sill: Site, width: float, height: float) -> None:
    walls.portal(sill.decor, width, height, finishes.DUSK_GLOW)
    walls.louvre(sill.decor.at((0, height + 0.62, 0)), width, 0.44)


def _fill(sill: Site, opening: Opening) -> None:
    x, height = about(0, opening.width), opening.y[1] - opening.y[0]
    if opening.kind in (Kind.DOOR, Kind.LOCKED):
        doors.door(opening.name, sill.decor, opening.kind is Kind.LOCKED)
    elif opening.kind is Kind.GATE:
        leaf = _gate_leaf(opening.width, height)
        scene.add_mesh(opening.name, leaf, sill.decor.frame, entity="gate", shielded=True)
    elif opening.kind is Kind.WINDOW:
        pane = Model().add(GLASS, box(x, (0, height), about(0, 0.02)))
        name = f"Pane{next(_panes)}"
        scene.add_copy(name, f"Pane{opening.width}Wide", pane, sill.decor.frame, glass=True)


def _gate_leaf(width: float, height: float) -> Model:
    """A shutter with an iris on it. All of it collides, so its details are flat."""
    leaf = Model().add(palette.STEEL, box(about(0, width), (-0.02, height - 0.02), about(0, 0.1)))
    for face in (leaf, leaf.at(yaw=180)):
        face.add(palette.HAZARD, decal(rectangle(about(0, width), (0.06, 0.3)), 0.055))
        iris = face.at((0, 1.3, 0))
        iris.add(finishes.GRAPHITE, decal(circle(0.68, 16), 0.055))
        iris.add(palette.RED_GLOW, stroke([(0.2, 0), (0.3, 0.52)], 0.03, 0.06).around_z(8))
        iris.add(palette.RED_GLOW, stroke(circle(0.62, 16), 0.04, 0.064, closed=True))
    return leaf


def _stairs(edge: Site, wall: Finish, glow: Finish) -> None:
    """One storey of a well five metres wide: away along +Z on the left, and back on the right."""
    turn, half = 9 * TREAD, STOREY / 2
    stairs.flight(edge.at((-1.25, 0, 0), yaw=-90), 9, TREAD, 2.3)
    edge.ground.add(palette.STEEL_FLOOR, box((-2.4, 2.4), (half - 0.3, half), (turn, 4.5)))
    stairs.flight(edge.at((1.25, half, turn), yaw=90), 9, TREAD, 2.3)
    edge.solid.add(wall, box(about(0, 0.2), (0, STOREY), (0.01, turn - 0.01)))
    for z in (0.01, turn - 0.01):
        edge.decor.add(glow, box(about(0, 0.04), (0, STOREY - 0.01), about(z, 0.02)))
