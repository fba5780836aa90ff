"""The boots, whose toes and insteps are what shows past the knees."""

from guard.figure import Figure
from guard.hull import Hull, mirrored
from kit.finishes import ARMOUR, FABRIC, GRIP, GUNMETAL
from modelling.model import Model
from modelling.palette import COLD_GLOW
from modelling.primitives import prism, scute, symmetric
from player.skeleton import ANKLE, blended, sides
from player.tailoring import SUIT, WEBBING, clasp, line, panel, strap

# This one lies down: its heights run from the heel to the toe, and a bearing of 180 is on top.
FOOT = Hull(
    (
        (-0.122, 0, 0.034, 0.018, 0.016, 0.03),
        (-0.108, 0, 0.034, 0.033, 0.018, 0.052),
        (-0.07, 0, 0.034, 0.04, 0.018, 0.072),
        (-0.02, 0, 0.034, 0.041, 0.018, 0.072),
        (0.025, 0, 0.032, 0.045, 0.018, 0.05),
        (0.065, 0, 0.03, 0.047, 0.018, 0.036),
        (0.1, 0, 0.028, 0.04, 0.016, 0.03),
        (0.122, 0, 0.027, 0.028, 0.014, 0.022),
        (0.132, 0, 0.026, 0.014, 0.012, 0.01),
    ),
    squareness=2.6,
)
SHAFT = Hull(
    (
        (0.05, 0.1, 0.07, 0.036, 0.05, 0.042),
        (0.085, 0.1, 0.069, 0.039, 0.054, 0.043),
        (0.12, 0.1, 0.064, 0.038, 0.045, 0.042),
        (0.16, 0.1, 0.059, 0.04, 0.044, 0.046),
        (0.235, 0.1, 0.05, 0.047, 0.048, 0.055),
    ),
    squareness=2.2,
)
HALF_SOLE = (
    (0.018, -0.128),
    (0.037, -0.112),
    (0.044, -0.07),
    (0.043, -0.02),
    (0.052, 0.065),
    (0.046, 0.103),
    (0.033, 0.128),
    (0.015, 0.14),
)


def _sole(foot: Model) -> None:
    outline = symmetric(HALF_SOLE)
    foot.add(WEBBING, prism(outline, (0, 0.014)).smoothed(50))
    foot.add(GUNMETAL, scute(outline, (0.014, 0.026), 0.003).smoothed(50))


def _upper(foot: Model) -> None:
    foot.add(SUIT, FOOT.solid(16))
    cap = mirrored((180, 0.066, 0.126), (204, 0.066, 0.125), (232, 0.072, 0.122), (262, 0.08, 0.12))
    panel(foot, FOOT, ARMOUR, cap, (0.004, 0.005, 0.005, 0.004))
    foot.add(COLD_GLOW, line(FOOT, [(118, 0.06), (180, 0.054), (242, 0.06)], 0.003, 4, 0.005))
    tongue = mirrored((180, -0.02, 0.044), (208, -0.02, 0.044))
    panel(foot, FOOT, FABRIC, tongue, (0.004, 0.004, 0.004))
    for y in (-0.004, 0.028):
        foot.add(WEBBING, strap(FOOT, [(92, y), (268, y)], 0.016, 0.007, 8))
    clasp(foot.within(FOOT.frame(180, 0.028, 0.008)), 0.03, 0.02)


def _shaft(shaft: Model) -> None:
    shaft.add(GRIP, SHAFT.solid(16))
    shaft.add(GUNMETAL, SHAFT.sleeve(16, [(0.212, 0), (0.215, 0.005), (0.235, 0.004)], True))
    shaft.add(COLD_GLOW, SHAFT.sleeve(16, [(0.204, 0.001), (0.208, 0.001)]))
    for low in (0.128, 0.166):
        rib = mirrored((0, low, low + 0.026), (26, low, low + 0.026), (54, low + 0.006, low + 0.02))
        panel(shaft, SHAFT, FABRIC, rib, (0.005, 0.004))


def build(figure: Figure) -> None:
    for side, half in sides(figure):
        foot = half.on(f"foot_{side}").lying((ANKLE[0], 0, 0))
        _sole(foot)
        _upper(foot)
        _shaft(half.on(blended(f"shin_{side}", (f"foot_{side}", (-0.055, 0.01)))))
