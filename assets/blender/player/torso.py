"""The trunk, its collar and its harness.

The chest stops under the eyes, so that it hides neither the belt nor the feet. Its upper slope is
what the player sees most, and the breastbone is left plain for the bomb.
"""

from guard.figure import Figure
from guard.hull import Hull, mirrored
from kit.finishes import ARMOUR, FABRIC, GRIP, GUNMETAL
from modelling.model import Model
from modelling.palette import COLD_GLOW
from modelling.primitives import lathe
from player.skeleton import blended, sides
from player.tailoring import SUIT, WEBBING, clasp, line, panel, strap

TRUNK = Hull(
    (
        (0.795, 0, 0.062, 0.03, 0.035, 0.04),
        (0.835, 0, 0.062, 0.09, 0.066, 0.08),
        (0.88, 0, 0.062, 0.16, 0.087, 0.102),
        (0.94, 0, 0.06, 0.158, 0.089, 0.101),
        (1.0, 0, 0.06, 0.146, 0.089, 0.088),
        (1.05, 0, 0.06, 0.132, 0.086, 0.079),
        (1.1, 0, 0.06, 0.126, 0.083, 0.076),
        (1.16, 0, 0.06, 0.13, 0.08, 0.08),
        (1.22, 0, 0.062, 0.14, 0.078, 0.087),
        (1.28, 0, 0.065, 0.15, 0.078, 0.092),
        (1.33, 0, 0.068, 0.157, 0.077, 0.094),
        (1.375, 0, 0.072, 0.165, 0.073, 0.091),
        (1.41, 0, 0.075, 0.17, 0.066, 0.084),
        (1.438, 0, 0.077, 0.165, 0.057, 0.073),
        (1.458, 0, 0.078, 0.13, 0.047, 0.061),
        (1.478, 0, 0.078, 0.05, 0.036, 0.044),
    ),
    squareness=2.6,
)
SPINE = blended("pelvis", ("spine", (-0.08, 0.06)), ("chest", (-0.1, 0.02)))
SHOULDER_STRAP = (
    (38, 1.27),
    (39, 1.33),
    (39, 1.375),
    (39, 1.41),
    (43, 1.438),
    (56, 1.457),
    (76, 1.462),
    (104, 1.462),
    (124, 1.457),
    (138, 1.438),
    (144, 1.41),
    (147, 1.375),
    (150, 1.33),
    (152, 1.27),
)


def _collar(chest: Model) -> None:
    """Closed like the gloves' cuffs, since it is just under the eyes."""
    neck = chest.at((0, 1.48, 0.084), pitch=-98)
    rolls = [(0.054, -0.04), (0.056, -0.012), (0.055, -0.002), (0.05, 0.003)]
    neck.add(GRIP, lathe(rolls, 32, caps=(False, True)).smoothed(80))
    rim = [(0.051, 0.001), (0.0505, 0.008), (0.047, 0.012), (0.043, 0.012), (0.041, 0.007)]
    neck.add(GUNMETAL, lathe(rim, 32, caps=(False, False)))
    neck.add(COLD_GLOW, lathe([(0.04, 0.008), (0.0385, 0.008)], 32, caps=(False, False)))
    lining = [(0.042, 0.006), (0.034, 0.007), (0.03, 0.011), (0.018, 0.014), (0.004, 0.015)]
    neck.add(WEBBING, lathe(lining, 24, caps=(False, True)))


def _breast(chest: Model) -> None:
    yoke = [(3, 1.372, 1.44), (10, 1.376, 1.444), (19, 1.388, 1.449), (28, 1.404, 1.45)]
    panel(chest, TRUNK, ARMOUR, yoke, (0.006, 0.008, 0.008, 0.006), 0.002)
    chest.add(
        GRIP, line(TRUNK, [(4, 1.394), (10, 1.397), (19, 1.406), (27, 1.419)], 0.009, 1, 0.0015)
    )
    for bearing in (16, 19, 22):
        chest.add(GRIP, line(TRUNK, [(bearing, 1.424), (bearing + 2, 1.44)], 0.009, 2, 0.0025))
    chest.add(COLD_GLOW, line(TRUNK, [(2, 1.361), (10, 1.365), (19, 1.377), (29, 1.394)], 0.003))
    pad = [(3, 1.285, 1.35), (11, 1.285, 1.355), (20, 1.288, 1.366), (30, 1.295, 1.382)]
    panel(chest, TRUNK, FABRIC, pad, (0.004, 0.005, 0.004))
    flank = [(50, 1.3, 1.42), (60, 1.3, 1.4), (72, 1.3, 1.35)]
    panel(chest, TRUNK, FABRIC, flank, (0.004, 0.005, 0.005, 0.004))


def _harness(chest: Model) -> None:
    chest.add(WEBBING, strap(TRUNK, SHOULDER_STRAP, 0.034, 0.007))
    chest.add(FABRIC, line(TRUNK, SHOULDER_STRAP, 0.0078, width=0.008))
    clasp(chest.within(TRUNK.frame(39, 1.395, 0.008)), 0.038, 0.026)
    for keeper in (((41.5, 1.436), (43, 1.44)), ((39, 1.342), (39, 1.35))):
        chest.add(GUNMETAL, strap(TRUNK, keeper, 0.041, 0.0095))


def _back(chest: Model) -> None:
    shell = mirrored((180, 1.29, 1.43), (196, 1.3, 1.43), (212, 1.345, 1.42))
    panel(chest, TRUNK, ARMOUR, shell, (0.011, 0.015, 0.015, 0.011), 0.005)
    chest.add(COLD_GLOW, line(TRUNK, [(180, 1.32), (180, 1.41)], 0.0165, 3))


def _midriff(waist: Model) -> None:
    """Soft quilting, which can bend with the waist as a plate could not."""
    for low in (1.045, 1.095, 1.145, 1.195):
        rib = [(3, low, low + 0.036), (16, low + 0.004, low + 0.04), (30, low + 0.014, low + 0.047)]
        panel(waist, TRUNK, FABRIC, rib, (0.006, 0.004))
    heights = (1.0, 1.05, 1.1, 1.16, 1.22, 1.27)
    for bearing in (40, 152):
        waist.add(WEBBING, strap(TRUNK, [(bearing, y) for y in heights], 0.026, 0.005))
    waist.add(COLD_GLOW, line(TRUNK, [(54, y) for y in heights], 0.002))


def build(figure: Figure) -> None:
    band = [(1.25, 0), (1.253, 0.006), (1.277, 0.006), (1.28, 0)]
    figure.on(SPINE).add(SUIT, TRUNK.solid(28)).add(WEBBING, TRUNK.sleeve(24, band))
    zip_line = [(0, station[0]) for station in TRUNK.stations[4:-1]]
    figure.on(SPINE).add(GUNMETAL, strap(TRUNK, zip_line, 0.005, 0.003))
    _collar(figure.on("chest"))
    _back(figure.on("chest"))
    for _, half in sides(figure):
        _breast(half.on("chest"))
        _harness(half.on("chest"))
        _midriff(half.on(SPINE))
