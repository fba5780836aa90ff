"""Mirrors, each turned so that a beam from a mark on the floor goes on to something worth hitting."""

from dataclasses import dataclass

import numpy as np

from construction.finishes import GLASS
from construction.site import HEADROOM, Site
from lab.finishes import COPPER, GRAPHITE
from lab.lighting import position_of
from lab.plan import BASEMENT, FIRST, GROUND, SECOND
from lab.staff import CAMERAS
from modelling import palette, scene
from modelling.model import Model
from modelling.primitives import about, box, circle, decal, hoop, pipe, rod, stroke
from modelling.shape import Array, Point, pose_along, unit

MUZZLE_HEIGHT = 1.5
MIRROR_RADIUS = 0.7
TARGET_RADIUS = 0.4


@dataclass(frozen=True)
class Bank:
    """With a `gate`, a target stands at `end`. `mount` is the height that mirrors are fixed to."""

    name: str
    mark: Point
    mirrors: tuple[Point, ...]
    end: Point
    mount: float
    gate: str = ""


ROOF = SECOND + HEADROOM
# fmt: off
BANKS = (
    Bank("Garden", (-26, GROUND, 2), ((-27.4, 2.8, -3),), (-23.2, 2.8, -3), 3.95, "GardenGate"),
    Bank("MirrorHall", (-16.5, SECOND, -7), ((-17.4, 10.6, -2), (-12, 10.8, -1.3)), (-12, 10.8, -5), ROOF, "MirrorGate"),
    Bank("Forecourt", (-12, GROUND, 28.4), ((5.6, 3.2, 28),), CAMERAS["DoorCamera"][0], GROUND),
    Bank("LaserHall", (-17.2, GROUND, -6), ((-17.4, 2.7, 8.6),), CAMERAS["LaserCamera"][0], HEADROOM),
    Bank("Undercroft", (-8.6, BASEMENT, 1), ((8.6, -1.3, 0.6),), position_of("UndercroftLamp"), BASEMENT + HEADROOM),
    Bank("CleanRoom", (-4.6, FIRST, -16.4), ((8.6, 6.7, -16),), CAMERAS["CleanRoomCamera"][0], FIRST + HEADROOM),
    Bank("Bridge", (-8.6, SECOND, 5), ((-8.4, 10.8, -5.4),), position_of("BridgeLamp"), ROOF),
    Bank("EastGallery", (8.6, SECOND, 8.4), ((7.8, 10.8, -2),), CAMERAS["BridgeCamera"][0], ROOF),
)
# fmt: on


def build(site: Site) -> None:
    for bank in BANKS:
        muzzle = np.add(bank.mark, (0, MUZZLE_HEIGHT, 0))
        path = [np.array(point, dtype=np.float64) for point in (muzzle, *bank.mirrors, bank.end)]
        for number, (before, here, after) in enumerate(
            zip(path, path[1:], path[2:], strict=False), start=1
        ):
            frame = pose_along(here, unit(before - here) + unit(after - here))
            _mirror(f"{bank.name}Mirror{number}", site, frame, bank.mount)
        ahead = (path[1] - muzzle) * (1, 0, 1)
        _mark(site.decor.within(pose_along(bank.mark, -ahead)).lying())
        if bank.gate:
            _receiver(site, bank, pose_along(bank.end, path[-2] - path[-1]))


def _mirror(name: str, site: Site, frame: Array, mount: float) -> None:
    disc = Model().add(palette.MIRROR, rod(MIRROR_RADIUS, (-0.04, 0), 16))
    scene.add_copy(name, "MirrorDisc", disc, frame, ricochet=True)
    trim = Model().add(GRAPHITE, rod(MIRROR_RADIUS + 0.07, (-0.12, -0.01), 16, 0.03))
    trim.add(COPPER, rod(0.12, (-0.36, -0.1), 8))
    trim.add(palette.CYAN_GLOW, *(stroke(circle(r, 16), 0.025, 0.005, True) for r in (0.2, 0.64)))
    trim.add(palette.CYAN_GLOW, stroke([(0.27, 0), (0.5, 0)], 0.02, 0.005).around_z(4))
    scene.add_copy(f"{name}Trim", "MirrorTrim", trim, frame, surface="decor")
    x, y, z, _ = frame @ (0, 0, -0.3, 1)
    site.solid.add(palette.STEEL, pipe([(x, y, z), (x, mount, z)], 0.05, 6))
    site.decor.lying((x, mount, z)).add(GRAPHITE, rod(0.2, about(0, 0.1), 8))


def _mark(floor: Model) -> None:
    floor.add(GRAPHITE, decal(circle(0.44, 16), 0.007))
    floor.add(palette.CYAN_GLOW, stroke(circle(0.37, 16), 0.035, 0.012, closed=True))
    floor.add(palette.CYAN_GLOW, stroke([(-0.16, -0.06), (0, 0.14), (0.16, -0.06)], 0.05, 0.012))


def _receiver(site: Site, bank: Bank, frame: Array) -> None:
    """A target deep in a tube of armoured glass, which only a level beam gets down."""
    scene.add_entity(
        f"{bank.name}Target",
        "target",
        pose_along(bank.end, -frame[:3, 2]),
        radius=TARGET_RADIUS,
        controls=bank.gate,
    )
    site.solid.within(frame).add(GLASS, hoop((0.56, 0.58), (-0.5, 1.6), 8))
    site.solid.within(frame).add(GRAPHITE, rod(0.62, (-0.62, -0.5), 8))
    tube = site.decor.within(frame)
    tube.add(palette.STEEL, rod(0.06, (-0.5, 0), 6))
    for z in (0.55, 1.6):
        tube.add(GRAPHITE, hoop((0.55, 0.64), about(z, 0.12), 8))
        tube.add(palette.RED_GLOW, hoop((0.54, 0.65), about(z, 0.03), 8))
    top = bank.mount - bank.end[1]
    tube.add(palette.STEEL, box(about(0, 0.1), (0.55, top), about(-0.56, 0.1)))
    tube.add(palette.STEEL, box(about(0, 0.1), (0.55, top), about(1.6, 0.1)))
