"""Trim for every wall and ceiling, indoors and out, which keeps clear of what hangs there."""

import itertools
from collections.abc import Iterator

from construction.site import HEADROOM, Site
from construction.stamping import stamp
from furnishing import walls
from lab import finishes, furnished, grounds, staff
from lab.faces import Face, all_faces
from lab.finishes import COPPER, GRAPHITE, PORCELAIN, SERVICE, Style
from lab.plan import GROUND, ROOMS, STOREY, Room
from modelling import palette
from modelling.materials import Finish
from modelling.primitives import about, box, circle, decal, pipe, plate, rectangle, stroke

BAY = 2.0
COVE = 0.42


def build(site: Site) -> None:
    corners: set[tuple[int, int, int]] = set()
    for face in all_faces(site):
        if face.room:
            _lining(face, face.room)
        elif face.beyond and face.beyond.y >= GROUND:
            _facade(face)
            for x in about(0, face.length):
                east, up, south = face.site.decor.at((x, 0, -0.1)).frame[:3, 3].round()
                corners.add((int(east), int(up), int(south)))
    for corner in sorted(corners):
        stamp(_pier, site.at(corner))
    for room in ROOMS:
        if not room.well:
            _ceiling(site.at((sum(room.x) / 2, room.y + HEADROOM, sum(room.z) / 2)), room)


def _free_bays(face: Face) -> Iterator[Site]:
    taken = [(x, opening.width / 2 + 0.3) for x, opening in face.openings()]
    for point, half_width in (*staff.on_walls(), *furnished.on_walls(), *grounds.on_walls()):
        if (x := face.across(point)) is not None:
            taken.append((x, half_width))
    count = int((face.length - 0.5) / BAY)
    for index in range(count):
        middle = (index + 0.5 - count / 2) * BAY
        if all(abs(middle - x) > half_width + 0.72 for x, half_width in taken):
            yield face.site.at((middle, 0, 0))


def _lining(face: Face, room: Room) -> None:
    wall, style = face.site.decor, room.style
    for x in face.runs(0.5):
        wall.add(style.accent, decal(rectangle(x, (0, 0.85)), 0.008))
        wall.add(GRAPHITE, plate(rectangle(x, (-0.05, 0.16)), 0.028))
        wall.add(COPPER, decal(rectangle(x, about(0.87, 0.04)), 0.012))
    if room.is_stairwell:
        wall.add(style.glow, decal(rectangle(about(0, face.length), about(3.3, 0.03)), 0.008))
        return
    stamp(_mains if style is SERVICE else _cove, face.site, face.length, style)
    features = (
        (_service_light, _fan, _service_light, _risers) if style is SERVICE else (_niche, _grille)
    )
    for bay, feature in zip(_free_bays(face), itertools.cycle(features)):
        stamp(feature, bay, style.glow)


def _cove(wall: Site, length: float, style: Style) -> None:
    """A sloping cornice, with a line of light along it."""
    slope = wall.decor.at((0, HEADROOM - COVE / 2, COVE / 2), pitch=45)
    slope.add(PORCELAIN, decal(rectangle(about(0, length), about(0, COVE * 1.42)), 0))
    slope.add(GRAPHITE, decal(rectangle(about(0, length), about(-0.14, 0.16)), 0.005))
    slope.add(style.glow, decal(rectangle(about(0, length), about(-0.14, 0.045)), 0.01))


def _mains(wall: Site, length: float, style: Style) -> None:
    for finish, y, radius in ((style.accent, 3.5, 0.12), (COPPER, 3.26, 0.05)):
        ends = [(x, y, radius) for x in about(0, length)]
        wall.decor.add(finish, pipe(ends, radius))
    for x in about(0, length * 0.4):
        wall.decor.add(palette.DARK_METAL, box(about(x, 0.1), (3.18, 3.66), (0, 0.26)))


def _niche(wall: Site, glow: Finish) -> None:
    wall.decor.add(GRAPHITE, plate(rectangle(about(0, 0.26), (1.15, 2.95), 0.1), 0.03))
    wall.decor.add(glow, stroke([(0, 1.35), (0, 2.75)], 0.04, 0.035))
    wall.decor.add(COPPER, stroke([(0.2, 1.5), (0.2, 2.6)], 0.02, 0.006).with_mirror_image())


def _grille(wall: Site, glow: Finish) -> None:
    port = wall.decor.at((0, 2.35, 0))
    port.add(PORCELAIN, plate(circle(0.46, 16), 0.03))
    port.add(palette.RECESS, decal(circle(0.36, 16), 0.034))
    port.add(palette.STEEL, stroke([(0.09, 0), (0.25, 0.25)], 0.05, 0.038).around_z(10))
    port.add(glow, decal(circle(0.035, 8), 0.038))


def _service_light(wall: Site, glow: Finish) -> None:
    wall.decor.add(palette.DARK_METAL, plate(rectangle(about(0, 0.5), about(2.4, 0.2), 0.05), 0.04))
    for x in (-0.14, 0, 0.14):
        wall.decor.add(glow, decal(rectangle(about(x, 0.11), about(2.4, 0.1)), 0.045))
    wall.decor.add(palette.STEEL, pipe([(0, 2.5, 0), (0, HEADROOM, 0)], 0.02, 6))


def _risers(wall: Site, _: Finish) -> None:
    walls.risers(wall.decor.at((0, -0.15, 0)))


def _fan(wall: Site, _: Finish) -> None:
    walls.fan(wall.decor)


def _ceiling(middle: Site, room: Room) -> None:
    width, depth = room.x[1] - room.x[0], room.z[1] - room.z[0]
    ribs = round(width / 4.5)
    for index in range(1, ribs):
        rib = box(about(index * width / ribs - width / 2, 0.2), (-0.12, 0), about(0, depth))
        middle.decor.add(GRAPHITE, rib)
    if room.style is SERVICE:
        return
    outline = rectangle(about(0, width - 2.4), about(0, depth - 2.4), 0.6)
    underside = middle.decor.at(pitch=90)
    underside.add(GRAPHITE, stroke(outline, 0.3, 0.006, closed=True))
    underside.add(finishes.DUSK_GLOW, stroke(outline, 0.08, 0.012, closed=True))
    floor = middle.decor.lying((0, -HEADROOM, 0))
    floor.add(room.style.accent, stroke(outline, 0.12, 0.003, closed=True))


def _facade(face: Face) -> None:
    wall, whole = face.site.decor, about(0, face.length)
    wall.add(GRAPHITE, plate(rectangle(whole, (3.55, STOREY + 0.004)), 0.04, 0))
    wall.add(palette.COLD_GLOW, decal(rectangle(whole, about(3.66, 0.04)), 0.046))
    for x in face.runs(0.5):
        wall.add(finishes.PLUM, plate(rectangle(x, (0, 0.6)), 0.02, 0))
    if face.beyond and face.beyond.is_stairwell:
        for bay in _free_bays(face):
            stamp(_niche, bay, palette.COLD_GLOW)
        return
    glazings = (finishes.DARK_GLASS, finishes.DUSK_GLOW, finishes.DARK_GLASS, finishes.EMBER_GLOW)
    for bay, glazing in zip(_free_bays(face), itertools.cycle((*glazings, finishes.DUSK_GLOW))):
        stamp(_shuttered_light, bay, glazing)


def _shuttered_light(wall: Site, glazing: Finish) -> None:
    wall.decor.add(GRAPHITE, plate(rectangle(about(0, 1.4), (0.95, 3.2), 0.22), 0.025))
    wall.decor.add(glazing, decal(rectangle(about(0, 1.2), (1.05, 3.1), 0.17), 0.03))
    for row in range(6):
        slat = rectangle(about(0, 1.24), about(1.33 + row * 0.3, 0.06 + row * 0.03))
        wall.decor.add(palette.STEEL, decal(slat, 0.04))


def _pier(foot: Site) -> None:
    shaft = rectangle(about(0, 0.36), about(0, 0.36), 0.05)
    foot.decor.lying().add(PORCELAIN, plate(shaft, STOREY + 0.008, 0))
