"""Dishes and antennas, which look towards +Z."""

from construction.site import Site
from modelling import palette
from modelling.carving import block
from modelling.primitives import about, hoop, lathe, rod
from tower import finishes
from tower.pieces import strut


def reflector(mount: Site, radius: float, tilt: float) -> None:
    axis = mount.decor.at(pitch=-tilt)
    curve = [(radius * share, 0.3 + radius * 0.3 * share**2) for share in (0.1, 0.4, 0.7, 1)]
    hollow = [(across, out + 0.05) for across, out in reversed(curve)]
    axis.add(finishes.IVORY, lathe(curve + hollow, 20))
    rim, focus = curve[-1][1], 0.3 + radius * 0.85
    axis.add(finishes.DIM_COLD, hoop((radius - 0.03, radius + 0.02), (rim, rim + 0.07), 20))
    axis.add(palette.DARK_METAL, rod(radius * 0.2, (-0.15, 0.33), 8))
    axis.add(palette.STEEL, strut((0, radius * 0.9, rim), (0, 0, focus), 0.022).around_z(3))
    axis.add(palette.VIOLET_GLOW, rod(radius * 0.06, about(focus, 0.2), 8))


def dish(floor: Site, radius: float) -> None:
    """On a pedestal that is broad enough to hide behind."""
    floor.body(finishes.BASALT, (1.2, 1.5, 1.2))
    floor.decor.add(finishes.SLATE, block(about(0, 1.3), (1.42, 1.6), about(0, 1.3), 0.05))
    floor.decor.add(finishes.SLATE, block(about(0, 1.3), (-0.05, 0.2), about(0, 1.3), 0.05))
    height = 1.9 + radius * 0.55
    floor.decor.lying().add(finishes.IVORY, lathe([(0.45, 1.6), (0.25, 1.9), (0.22, height)], 12))
    reflector(floor.at((0, height, 0)), radius, 42)


def panel_mast(floor: Site) -> None:
    floor.body(palette.STEEL, (0.14, 4.2, 0.14))
    floor.decor.add(finishes.SLATE, block(about(0, 0.4), (-0.03, 0.25), about(0, 0.4), 0.03))
    for yaw in (0, 120, 240):
        arm = floor.decor.at(yaw=yaw)
        arm.add(finishes.IVORY, block(about(0, 0.3), (2.4, 4.0), (0.28, 0.4), 0.04))
        arm.add(palette.DARK_METAL, strut((0, 3.2, 0), (0, 3.2, 0.3), 0.04))
    floor.decor.lying().add(palette.WHITE_GLOW, rod(0.06, (4.2, 4.35), 6))
