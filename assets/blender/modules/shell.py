"""Floors, ceilings, walls, columns and stairs. A wall is two faces, one for each room."""

import itertools
from dataclasses import dataclass
from functools import partial

from construction import finishes, machinery, stairs
from construction.site import HEADROOM, SLAB, UPPER, Site
from construction.stamping import stamp
from furnishing import furniture, walls
from modelling import palette, scene
from modelling.materials import Finish
from modelling.model import Model
from modelling.primitives import about, box, decal, pipe, plate, prism, rectangle, stroke
from modelling.shape import Shape, Span, joined, pose
from modules.grid import CELL, COLUMN, FACE, HALF, Module, on_wall
from modules.openings import HOLES

ACROSS = about(0, CELL)
# Where a hatch lies in its cell, in both x and z.
HATCH = (0.6, 1.8)
HATCHED = {"": False, "_hatched": True}
TREAD = 0.28
TREADS = 9


@dataclass(frozen=True)
class Style:
    wall: Finish
    dado: Finish | None
    glow: Finish | None = None
    outer: bool = False


STYLES = {
    "pale": Style(palette.INDOOR_WALL, palette.DADO),
    "warm": Style(palette.PANELS.tinted(0.6, 0.54, 0.48), finishes.RUST_FREIGHT),
    "works": Style(palette.OUTDOOR_WALL, finishes.SLATE_FREIGHT),
    "hall": Style(palette.INDOOR_WALL, palette.DADO, palette.COLD_GLOW),
    "vault": Style(palette.DARK_WALL, palette.DADO, palette.VIOLET_GLOW),
    "base": Style(palette.OUTDOOR_WALL, palette.DADO, outer=True),
    "siding": Style(palette.SIDING, None, palette.COLD_GLOW, outer=True),
    "fence": Style(palette.PANELS.tinted(0.38, 0.38, 0.4), None, outer=True),
}
INDOOR_HOLES = ("plain", "door", "arch", "window", "vent")
OUTDOOR_HOLES = {
    "base": ("plain", "door", "window", "vent"),
    "siding": ("plain", "window"),
    "fence": ("plain", "gate"),
}
FLOORS = {
    "concrete": finishes.SHOP_FLOOR,
    "pale": finishes.PALE_TILES,
    "dark": finishes.DARK_TILES,
    "blue": palette.TELEPORT_FLOOR,
    "steel": palette.STEEL_FLOOR,
}


def _inside_out(shape: Shape) -> Shape:
    return Shape(shape.points, [face[::-1] for face in shape.faces])


def _wall(style: Style, hole: str, site: Site) -> None:
    body = site.shielded if style.outer else site.solid
    face = on_wall(site)
    walls.band(face, ACROSS, (UPPER if style.outer else HEADROOM) - 0.15, style.glow)
    if hole == "plain":
        _stretch(style, body, face, ACROSS, UPPER)
        return
    width, (sill, head) = HOLES[hole]
    x = about(0, width)
    for beside in ((-HALF, x[0]), (x[1], HALF)):
        _stretch(style, body, face, beside, UPPER)
    body.add(style.wall, decal(rectangle(x, (head, UPPER)), FACE))
    if sill:
        _stretch(style, body, face, x, sill)
    # A doorway's reveal goes on under the floor.
    reveal = prism(rectangle(x, (sill or -0.02, head)), (0, FACE), capped=False)
    body.add(palette.DARK_METAL, _inside_out(reveal))


def _stretch(style: Style, body: Model, face: Model, x: Span, top: float) -> None:
    body.add(style.wall, decal(rectangle(x, (0, top)), FACE))
    face.add(palette.DARK_METAL, plate(rectangle(x, (-0.05, 0.2)), 0.03, 0))
    if style.dado:
        face.add(style.dado, decal(rectangle(x, (0, walls.DADO_HEIGHT)), 0.008))
        face.add(palette.BRIGHT_METAL, plate(rectangle(x, about(walls.DADO_HEIGHT, 0.07)), 0.02))


def _shaft_wall(site: Site) -> None:
    site.solid.add(palette.INDOOR_WALL, decal(rectangle(ACROSS, (0, UPPER)), FACE))


def _column(site: Site) -> None:
    """It hides the joints, and stops short of the floor above."""
    side = about(0, 2 * COLUMN)
    outline = rectangle(side, side)
    site.solid.lying().add(palette.DARK_METAL, prism(outline, (-0.02, UPPER - 0.02)))
    for face, _ in furniture.upright_faces(site.decor, (2 * COLUMN, UPPER, 2 * COLUMN)):
        face.add(palette.STEEL, plate(rectangle(about(0, 0.26), (0.12, 0.98)), 0.014))
        face.add(palette.STEEL, decal(rectangle(about(0, 0.16), (1.2, 3.3), 0.04), 0.004))
        face.add(palette.WARM_GLOW, stroke([(0, 2.0), (0, 2.6)], 0.016, 0.008))


def _deck(hatched: bool) -> Shape:
    """A cell's square, as `lying` sees it."""
    if not hatched:
        return decal(rectangle(ACROSS, ACROSS), 0)
    near, far = HATCH
    strips = (
        ((-HALF, near), ACROSS),
        ((far, HALF), ACROSS),
        (HATCH, (-near, HALF)),
        (HATCH, (-HALF, -far)),
    )
    return joined([decal(rectangle(x, y), 0) for x, y in strips])


def _floor(finish: Finish, hatched: bool, site: Site) -> None:
    site.ground.lying().add(finish, _deck(hatched))


def _apron(x: int, z: int, hatched: bool, _: Site) -> None:
    """Its picture is two cells wide, so each quarter is made where that quarter lies."""
    middle = (HALF + x * CELL, 0, HALF + z * CELL)
    quarter = Model()
    quarter.lying(middle).add(finishes.APRON, _deck(hatched))
    scene.add_mesh("Apron", quarter, pose((-middle[0], 0, -middle[2])), surface="ground")


def _ceiling(hatched: bool, site: Site) -> None:
    """With half a beam along two edges, which a wall there hides."""
    underside = site.solid.at((0, HEADROOM, 0), pitch=90)
    underside.add(palette.CEILING, _deck(hatched).scaled(1, -1, 1))
    beam = box((HALF - 0.09, HALF), (HEADROOM - 0.16, HEADROOM + 0.01), ACROSS)
    site.decor.add(palette.DARK_METAL, beam.with_mirror_image())


def _pipes(site: Site) -> None:
    for z, radius, finish in (
        (-1.55, 0.09, palette.BRIGHT_METAL),
        (-1.32, 0.06, palette.NAVY_PAINT),
        (-1.14, 0.05, palette.BRIGHT_METAL),
    ):
        y = HEADROOM - 0.16 - radius
        site.decor.add(finish, pipe([(-HALF, y, z), (HALF, y, z)], radius))
    site.decor.add(palette.DARK_METAL, box(about(0, 0.08), (3.34, HEADROOM), (-1.68, -1.05)))


def _duct(site: Site) -> None:
    machinery.duct(site.at((-HALF, HEADROOM + 0.01, -1.3)), CELL, girth=0.4)


def _hatch(site: Site) -> None:
    """Lines the hole in a floor, and stands a ladder in it on the floor below."""
    middle, half = sum(HATCH) / 2, (HATCH[1] - HATCH[0]) / 2
    hole = site.at((middle, 0, middle))
    lining = prism(rectangle(about(0, 2 * half), about(0, 2 * half)), (-SLAB, 0), capped=False)
    hole.solid.lying().add(palette.STEEL, _inside_out(lining))
    rim = rectangle(about(0, 2 * half + 0.18), about(0, 2 * half + 0.18))
    hole.decor.lying().add(palette.HAZARD, stroke(rim, 0.18, 0.006, closed=True))
    foot = hole.at((0, -UPPER, half), yaw=180)
    stamp(stairs.ladder, foot, UPPER)
    post = box((0.5, 0.58), (0, HEADROOM), (-0.05, 0.08))
    foot.decor.add(palette.DARK_METAL, post.with_mirror_image())
    foot.decor.add(palette.DADO, box((-0.5, 0.5), (0, HEADROOM), (-0.02, -0.002)))


def _stairs(site: Site) -> None:
    """From the +Z edge up one side to a half landing, and back up the other."""
    turn, inside = HALF - TREADS * TREAD, HALF - FACE
    width, middle = inside - FACE, HALF / 2
    stairs.flight(site.at((-middle, 0, HALF), yaw=90), TREADS, TREAD, width)
    stairs.flight(site.at((middle, UPPER / 2, turn), yaw=-90), TREADS, TREAD, width)
    landing = box((-inside, inside), (UPPER / 2 - SLAB, UPPER / 2), (-inside, turn))
    site.ground.add(palette.STEEL_FLOOR, landing)
    site.solid.add(palette.DARK_METAL, box(ACROSS, (HEADROOM - 0.01, UPPER - 0.004), (HALF, 2.1)))
    site.solid.add(palette.DARK_WALL, box(about(0, 2 * FACE), (0, UPPER), (turn + 0.01, 1.99)))
    for x, y in itertools.product((-1, 1), (2.9, 3.1)):
        glint = stroke([(x - 0.6, y), (x + 0.6, y)], 0.025, 0.006)
        site.decor.at((0, 0, -inside)).add(palette.COLD_GLOW, glint)


def _stairhead(site: Site) -> None:
    """A rail across the well, and a lid over it and its landing."""
    stairs.railing(site.at((FACE - HALF, 0, HALF + 0.06)), HALF)
    lid = box(about(0, CELL + 0.44), (UPPER - 0.04, UPPER + 0.14), (-HALF - 0.22, 3 * HALF + 0.22))
    site.ground.add(palette.STEEL_FLOOR, lid)


MODULES: dict[str, Module] = {
    **{
        f"wall_{name}_{hole}": partial(_wall, style, hole)
        for name, style in STYLES.items()
        for hole in OUTDOOR_HOLES.get(name, INDOOR_HOLES)
    },
    **{
        f"floor_{name}{suffix}": partial(_floor, finish, hatched)
        for (name, finish), (suffix, hatched) in itertools.product(FLOORS.items(), HATCHED.items())
    },
    **{
        f"apron_{x}{z}{suffix}": partial(_apron, x, z, hatched)
        for x, z, (suffix, hatched) in itertools.product((0, 1), (0, 1), HATCHED.items())
    },
    **{f"ceiling{suffix}": partial(_ceiling, hatched) for suffix, hatched in HATCHED.items()},
    "wall_shaft_plain": _shaft_wall,
    "column": _column,
    "pipes": _pipes,
    "duct": _duct,
    "hatch": _hatch,
    "stairs": _stairs,
    "stairhead": _stairhead,
}
