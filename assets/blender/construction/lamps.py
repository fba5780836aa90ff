"""Spot lamps and their housings. Each lens is its lamp's child, so that it dies with it."""

from dataclasses import dataclass

from construction.site import Site
from furnishing.fixtures import Bulb
from modelling import palette, scene
from modelling.carving import block
from modelling.model import Model
from modelling.primitives import about, box, lathe, pipe, plate, prism, rectangle, rod
from modelling.shape import Shape, pose

# How far above the light its housing's underside is.
HOUSING_GAP = 0.1


@dataclass(frozen=True)
class Lamp:
    name: str
    bulb: Bulb
    watts: float
    half_angle: float
    reach: float


def _shine(lamp: Lamp, centre: Model, lens: Shape) -> None:
    x, y, z = centre.frame[:3, 3]
    scene.add_spot(lamp.name, (x, y, z), lamp.watts, lamp.bulb.light, lamp.half_angle, lamp.reach)
    name = f"{lamp.name}Lens"
    scene.add_mesh(name, Model().add(lamp.bulb.lens, lens), centre.frame, surface="decor")
    scene.attach(name, lamp.name)


def _oblong_head(lamp: Lamp, centre: Model, width: float, length: float) -> None:
    top = HOUSING_GAP + 0.12
    shell = block(about(0, width), (HOUSING_GAP, top), about(0, length), 0.03)
    centre.add(palette.STEEL, shell)
    lens = plate(rectangle(about(0, width - 0.1), about(0, length - 0.12), 0.03), 0.07, 0.03)
    _shine(lamp, centre, lens.transformed(pose((0, HOUSING_GAP, 0), pitch=90)))


def strip(lamp: Lamp, ceiling: Site) -> None:
    """A batten along X, hung just below the origin."""
    _oblong_head(lamp, ceiling.decor.at((0, -0.35, 0), yaw=90), 0.34, 1.2)
    hanger = box(about(0.42, 0.04), (-0.14, 0), about(0, 0.12))
    ceiling.decor.add(palette.DARK_METAL, hanger.with_mirror_image())


def pendant(lamp: Lamp, ceiling: Site, drop: float, radius: float = 0.4) -> None:
    """A round shade, `drop` metres below the origin."""
    centre = ceiling.decor.at((0, -drop, 0))
    shade = [(1, 0), (0.95, 0.2), (0.4, 0.65), (0.3, 1)]
    outline = [(across * radius, HOUSING_GAP + up * radius) for across, up in shade]
    centre.lying().add(palette.STEEL, lathe(outline, 12))
    centre.lying().add(palette.DARK_METAL, rod(0.018, (HOUSING_GAP + radius, drop), 6))
    dome = lathe([(radius * 0.45, 0.02), (radius * 0.85, HOUSING_GAP)], 12, (True, False))
    _shine(lamp, centre, dome.upright())


def bracket(lamp: Lamp, wall: Site) -> None:
    """A head on an arm. The light is level with the origin, and 1.1 out from it."""
    mount = wall.decor.at((0, HOUSING_GAP + 0.04, 0))
    mount.add(palette.STEEL, plate(rectangle((-0.1, 0.1), (-0.5, 0.16), 0.04), 0.05))
    arm = [(0, -0.4), (0.45, 0), (0.75, 0), (0.75, 0.07), (0.4, 0.07), (0, -0.26)]
    mount.add(palette.DARK_METAL, prism(arm, about(0, 0.08)).at(yaw=-90))
    _oblong_head(lamp, wall.decor.at((0, 0, 1.1)), 0.42, 0.8)


def post(floor: Site, height: float) -> None:
    floor.body(palette.DARK_METAL, (0.22, height, 0.22))
    floor.decor.add(palette.STEEL, block(about(0, 0.32), (-0.03, 0.3), about(0, 0.32), 0.03))
    floor.decor.add(palette.HAZARD, box(about(0, 0.235), (0.3, 1.2), about(0, 0.235)))


def pole(lamp: Lamp, floor: Site, height: float) -> None:
    post(floor, height + 0.35)
    bracket(lamp, floor.at((0, height, 0.11)))


def gantry(lamp: Lamp, floor: Site) -> None:
    """A lattice girder over the road, with a floodlight under its middle."""
    for x in (-5.2, 5.2):
        post(floor.at((x, 0, 0)), 6.6)
    for y in (5.9, 6.5):
        floor.decor.add(palette.STEEL, box((-5.2, 5.2), about(y, 0.12), about(0, 0.18)))
    for index in range(13):
        x, rising = index * 0.8 - 5.2, index % 2
        ends = [(x, 5.9 + 0.6 * rising, 0), (x + 0.8, 6.5 - 0.6 * rising, 0)]
        floor.decor.add(palette.STEEL, pipe(ends, 0.035, 4))
    _oblong_head(lamp, floor.decor.at((0, 5.63, 0), yaw=90), 0.6, 1.5)


def work_light(lamp: Lamp, wall: Site, reach: float) -> None:
    """A small shade on a stayed jib, which stands `reach` metres out from the origin."""
    wall.decor.add(palette.STEEL, plate(rectangle(about(0, 0.14), (-0.1, 0.62), 0.03), 0.04))
    wall.decor.add(palette.STEEL, rod(0.022, (0, reach + 0.06), 8))
    wall.decor.add(palette.DARK_METAL, pipe([(0, 0.54, 0), (0, 0, reach - 0.3)], 0.009, 6))
    pendant(lamp, wall.at((0, 0, reach)), 0.3, radius=0.12)
