"""What fills a hole in a wall, on both its faces, and the names over doors."""

from functools import partial

from construction import doors
from construction.site import Site
from furnishing import walls
from modelling import palette
from modelling.materials import Finish
from modelling.model import Model
from modelling.primitives import about, decal, plate, rectangle, stroke
from modelling.shape import Span
from modules.grid import FACE, Module, on_wall

HEAD = doors.DOORWAY[1]
# Each hole's width, sill and head.
HOLES: dict[str, tuple[float, Span]] = {
    "door": (doors.DOORWAY[0], (0, HEAD)),
    "arch": (1.6, (0, HEAD)),
    "gate": (2.6, (0, 3.0)),
    "window": (2.0, (1.0, 2.5)),
    "vent": (1.2, (0, 1.25)),
}
NAMES = (
    *("ARCHIVE", "ARMOURY", "BUNKS", "CANTEEN", "CORE", "CORRIDOR", "LAB", "LOUNGE", "OFFICE"),
    *("PLANT", "RECEPTION", "ROOF", "SECURITY", "SERVERS", "SICK BAY", "STAIRS", "STORE"),
    *("WORKSHOP", "YARD"),
)


def _faces(site: Site) -> list[Model]:
    return [on_wall(site.at(yaw=yaw)) for yaw in (0, 180)]


def _frame(hole: str, line: Finish, site: Site) -> None:
    width, (_, head) = HOLES[hole]
    threshold = rectangle(about(0, width), about(0, 2 * FACE))
    site.decor.lying().add(palette.DARK_METAL, decal(threshold, 0.006))
    for face in _faces(site):
        walls.portal(face, width, head, line)


def _door(locked: bool, site: Site) -> None:
    _frame("door", palette.RED_GLOW if locked else palette.BRIGHT_METAL, site)
    doors.door("Door", site.decor, locked)


def _gate(site: Site) -> None:
    _frame("gate", palette.COLD_GLOW, site)
    for face in _faces(site):
        face.add(palette.HAZARD, decal(rectangle(about(0, 2.6), (3.34, 3.56)), 0.006))


def _window(site: Site) -> None:
    width, (sill, head) = HOLES["window"]
    doors.window("Pane", site.decor.at((0, sill, 0)), width, head - sill, 2 * FACE)


def _vent(site: Site) -> None:
    """Its grille is slid up out of the way."""
    _frame("vent", palette.STEEL, site)
    for face in _faces(site):
        walls.louvre(face.at((0, 2.05, 0)), 1.1, 0.88)
        rail = plate(rectangle((0.64, 0.7), (1.5, 2.7)), 0.05, 0.005)
        face.add(palette.DARK_METAL, rail.with_mirror_image())
        face.add(palette.COLD_GLOW, stroke([(-0.3, 1.44), (0.3, 1.44)], 0.02, 0.048))


def _name_board(name: str, site: Site) -> None:
    doors.name_board(on_wall(site), HEAD, name)


MODULES: dict[str, Module] = {
    "door": partial(_door, False),
    "locked_door": partial(_door, True),
    "arch": partial(_frame, "arch", palette.BRIGHT_METAL),
    "gate": _gate,
    "window": _window,
    "vent": _vent,
    **{f"name_{name}": partial(_name_board, name) for name in NAMES},
}
