"""The dressing of one face of one bay of wall."""

import bpy
import numpy as np

from construction.site import Site
from construction.stamping import stamp
from furnishing import walls
from furnishing.walls import Feature
from modelling import palette, scene
from modelling.lettering import lettering
from modelling.model import Model
from modelling.primitives import about, decal, plate, prism, rectangle, stroke
from modelling.shape import Array, Span
from reactor import finishes
from reactor.grid import CELLS, Cell, has_floor, is_on_site, style_of
from reactor.plan import BAY, THICKNESS, VENT, WINDOW, Hole, Way
from reactor.styles import Style

PIER = (1.7, BAY / 2)
DADO_HEIGHT = 1.05
CORNICE = 3.42
# A bay carries no feature if anything stands this near to the middle of its face.
ELBOW_ROOM = 1.7


def occupied_places() -> Array:
    """Where everything made so far stands."""
    places = np.array([each.matrix_world.translation for each in bpy.data.objects])
    return np.asarray(places @ scene.GLTF_TO_BLENDER[:3, :3])


def dress(bay: Site, here: Cell, beyond: Cell, way: Way | None, occupied: Array) -> None:
    if not is_on_site(here):
        return
    face = bay.at((0, 0, THICKNESS / 2))
    style = style_of(here)
    if way:
        stamp(_lower_bay, face, style, None if way.hole == WINDOW else way.hole)
        _frame(face, way, beyond)
        return
    offsets = occupied - face.decor.at((0, 1.2, 0)).frame[:3, 3]
    is_free = np.linalg.norm(offsets * (1, 0.6, 1), axis=1).min() > ELBOW_ROOM
    if has_floor(here):
        stamp(_lower_bay, face, style, None)
        if is_free:
            stamp(_feature, face, style.features[sum(here) % len(style.features)])
    else:
        is_blind = not is_free or (here not in CELLS and (here[0] + here[2]) % 2 == 1)
        stamp(_upper_bay, face, style, walls.blank if is_blind else style.clerestory)


def _frame(face: Site, way: Way, beyond: Cell) -> None:
    if way == VENT:
        stamp(_vent_mouth, face)
    elif way.hole != WINDOW:
        stamp(_portal, face, way.hole, way.locked)
        stamp(_nameplate, face.at((0, way.hole.y[1] + 0.42, 0)), CELLS[beyond].name)


def _portal(face: Site, hole: Hole, locked: bool) -> None:
    walls.portal(face.decor, hole.width, hole.y[1], palette.RED_GLOW if locked else finishes.COPPER)


def _nameplate(face: Site, name: str) -> None:
    board = rectangle(about(0, len(name) * 0.15 + 0.26), about(0, 0.3))
    face.decor.add(palette.RECESS, decal(board, 0.03))
    face.decor.add(palette.WARM_GLOW, lettering(name, 0.15, 0.036))


def _vent_mouth(face: Site) -> None:
    """Its grille has been swung up out of the way."""
    width, height = VENT.hole.width, VENT.hole.y[1]
    walls.portal(face.decor, width, height, palette.COLD_GLOW)
    walls.louvre(face.decor.at((0, height + 0.85, 0)), width - 0.1, 1.0)


def _piers(wall: Model, style: Style) -> None:
    """Half of one at each end, with a corbel under the cornice that they carry."""
    top = BAY - 0.01
    side = [(0, 0), (0.07, 0), (0.07, 2.75), (0.3, 3.3), (0.3, 3.62), (0.07, top), (0, top)]
    wall.add(finishes.IRON, prism(side, (-PIER[1], -PIER[0])).at(yaw=-90).with_mirror_image())
    span = about(0, 2 * PIER[0])
    wall.add(finishes.IRON, plate(rectangle(span, about(CORNICE, 0.26)), 0.06, 0.02))
    wall.add(style.glow, decal(rectangle(about(0, 2.6), about(CORNICE, 0.04)), 0.066))


def _dado(wall: Model, style: Style, x: Span) -> None:
    wall.add(style.dado, decal(rectangle(x, (0, DADO_HEIGHT)), 0.01))
    wall.add(finishes.IRON, plate(rectangle(x, (-0.05, 0.18)), 0.03, 0.01))
    wall.add(finishes.COPPER, plate(rectangle(x, about(DADO_HEIGHT, 0.06)), 0.025, 0.01))


def _lower_bay(face: Site, style: Style, hole: Hole | None) -> None:
    wall = face.decor
    _piers(wall, style)
    marker = stroke([(1.79, 0.35), (1.79, 0.95)], 0.03, 0.076)
    wall.add(style.glow, marker.with_mirror_image())
    if hole:
        _dado(wall, style, (-PIER[0], -hole.width / 2))
        _dado(wall, style, (hole.width / 2, PIER[0]))
    else:
        _dado(wall, style, about(0, 2 * PIER[0]))


def _feature(face: Site, feature: Feature) -> None:
    feature(face.decor)


def _upper_bay(face: Site, style: Style, feature: Feature) -> None:
    _piers(face.decor, style)
    feature(face.decor)
