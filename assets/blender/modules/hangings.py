"""What hangs flat on a wall."""

from functools import partial

from construction import fittings, items
from construction.site import Site
from construction.stamping import stamp
from furnishing import fixtures, walls
from modelling import palette
from modelling.lettering import lettering
from modelling.model import Model
from modelling.primitives import about, circle, decal, pipe, plate, rectangle, stroke
from modules.grid import FACE, Module, on_wall


def notices(wall: Model) -> None:
    wall.add(palette.STEEL, plate(rectangle(about(0, 1.5), (1.35, 2.25)), 0.02))
    wall.add(palette.NAVY_PAINT, decal(rectangle(about(0, 1.4), (1.4, 2.2)), 0.024))
    for x, y, tilt in ((-0.46, 1.72, -3), (-0.12, 1.9, 4), (0.2, 1.68, 2), (0.5, 1.88, -5)):
        sheet = wall.at((x, y, 0), roll=tilt)
        sheet.add(palette.WHITE_PAINT, decal(rectangle(about(0, 0.24), about(0, 0.33)), 0.028))
        for line in (-0.06, 0.01, 0.08):
            sheet.add(palette.DARK_METAL, stroke([(-0.08, line), (0.08, line)], 0.012, 0.032))


def tools(wall: Model) -> None:
    wall.add(palette.NAVY_PAINT, plate(rectangle(about(0, 1.9), (1.2, 2.1), 0.05), 0.02))
    for index in range(8):
        x, length = index * 0.22 - 0.77, 0.25 + 0.07 * (index * 3 % 5)
        wall.add(palette.BRIGHT_METAL, stroke([(x, 1.9), (x, 1.9 - length)], 0.028, 0.028))
        head = rectangle(about(x, 0.07 + 0.04 * (index % 3)), about(1.92, 0.07))
        wall.add(palette.BRIGHT_METAL, plate(head, 0.04, 0.004, base=0.02))


def _emblem(wall: Model) -> None:
    board = wall.at((0, 2.1, 0))
    board.add(palette.NAVY_PAINT, plate(rectangle(about(0, 2.8), about(0, 0.9), 0.12), 0.03))
    board.add(palette.WARM_GLOW, lettering("MERIDIAN", 0.22, 0.035).at((0.36, 0, 0)))
    badge = board.at((-0.95, 0, 0))
    badge.add(palette.WHITE_PAINT, stroke(circle(0.28, 6), 0.04, 0.035, closed=True))
    badge.add(palette.WHITE_PAINT, fixtures.chevron(0.28, 0.09, 0.035).at((0, -0.02, 0)))


def _shutters(wall: Model) -> None:
    walls.lit_window(wall.at((0, 2.2, 0)), 2.4, palette.COLD_GLOW)


def _mains(wall: Model) -> None:
    walls.pipe_run(wall.at((0, 3.1, 0)), 3.2, 0.09, palette.BRIGHT_METAL)
    walls.pipe_run(wall.at((0, 2.8, 0)), 3.2, 0.06, palette.NAVY_PAINT)


def _conduit(wall: Model) -> None:
    """The cable to a switch or a panel at chest height."""
    wall.add(palette.BRIGHT_METAL, pipe([(0, 1.35, 0), (0, 3.45, 0)], 0.018, 6))
    wall.add(palette.STEEL, plate(rectangle(about(0, 0.2), about(2.5, 0.26), 0.03), 0.045))


def _sign_board(wall: Model) -> None:
    outline = rectangle(about(0, 1.94), about(1.7, 1.24), 0.06)
    wall.add(palette.STEEL, plate(outline, fixtures.SIGN_DEPTH, 0.012))


def _mirror(site: Site) -> None:
    items.mirror("Mirror", site.at((0, 1.5, FACE + 0.04)))


def _hung(site: Site, feature: walls.Feature) -> None:
    feature(on_wall(site))


def hang(feature: walls.Feature, site: Site) -> None:
    stamp(_hung, site, feature)


FEATURES: dict[str, walls.Feature] = {
    "notices": notices,
    "screens": fittings.screens,
    "emblem": _emblem,
    "shutters": _shutters,
    "mains": _mains,
    "conduit": _conduit,
    "sign_board": _sign_board,
    "grille": walls.vent,
    "fan": walls.fan,
    "risers": walls.risers,
    "readout": walls.readout,
    "keep_clear": walls.stencil("KEEP CLEAR", 0.26),
    "bay": walls.stencil("B2", 0.7),
}
MODULES: dict[str, Module] = {
    **{name: partial(hang, feature) for name, feature in FEATURES.items()},
    "mirror": _mirror,
}
