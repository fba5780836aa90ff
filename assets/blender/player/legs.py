"""The legs, down to the tops of the boots. The outer thighs are bare for the holster."""

from guard.figure import Figure
from guard.hull import Hull, mirrored
from kit.finishes import ARMOUR, FABRIC, GRIP
from modelling.model import Model
from modelling.palette import COLD_GLOW
from player.limbs import Segment, joint_guard, sleeve
from player.skeleton import ANKLE, HIP, KNEE, blended, sides
from player.tailoring import SUIT, WEBBING, ball, bone_frame, clasp, line, panel

UPPER = Hull(
    (
        (-0.392, 0, 0, 0.051, 0.051, 0.051),
        (-0.36, 0, 0, 0.052, 0.053, 0.052),
        (-0.32, 0, 0, 0.055, 0.058, 0.056),
        (-0.22, 0, 0, 0.066, 0.072, 0.068),
        (-0.12, 0, 0, 0.074, 0.079, 0.078),
        (-0.06, 0, 0, 0.076, 0.079, 0.083),
        (-0.015, 0, 0, 0.075, 0.076, 0.084),
        (0.03, -0.005, 0, 0.066, 0.064, 0.072),
        (0.085, -0.014, 0, 0.058, 0.05, 0.058),
    ),
    squareness=2.1,
)
LOWER = Hull(
    (
        (-0.36, 0, 0, 0.03, 0.034, 0.034),
        (-0.26, 0, 0, 0.038, 0.04, 0.044),
        (-0.14, 0, 0, 0.051, 0.047, 0.064),
        (-0.07, 0, 0, 0.051, 0.049, 0.058),
        (-0.032, 0, 0, 0.05, 0.05, 0.052),
        (0, 0, 0, 0.051, 0.051, 0.051),
    ),
    squareness=2.1,
)
THIGH = Segment(UPPER, bone_frame(HIP, KNEE))
SHIN = Segment(LOWER, bone_frame(KNEE, ANKLE))
HIP_RADIUS = 0.071
KNEE_RADIUS = 0.052


def _thigh(leg: Model) -> None:
    leg.add(SUIT, ball(HIP_RADIUS, 10))
    pad = mirrored((0, -0.315, -0.09), (20, -0.312, -0.1), (38, -0.295, -0.12), (54, -0.26, -0.15))
    panel(leg, UPPER, FABRIC, pad, (0.004, 0.0045, 0.0045, 0.004))
    band = [(-0.176, 0), (-0.174, 0.007), (-0.15, 0.007), (-0.148, 0)]
    leg.add(WEBBING, UPPER.sleeve(16, band))
    clasp(leg.within(UPPER.frame(-8, -0.162, 0.008)), 0.036, 0.028)
    shell = mirrored((0, -0.305, -0.205), (15, -0.298, -0.195), (32, -0.268, -0.2))
    panel(leg, UPPER, ARMOUR, shell, (0.01, 0.012, 0.009))
    leg.add(GRIP, line(UPPER, [(0, -0.28), (0, -0.22)], 0.0128, 2))
    trim = [(46, -0.315), (62, -0.265), (64, -0.22), (64, -0.18)]
    leg.add(COLD_GLOW, line(UPPER, trim, 0.002, width=0.004))


def _shin(leg: Model) -> None:
    leg.add(SUIT, ball(KNEE_RADIUS * 0.96))
    joint_guard(leg, KNEE_RADIUS, 0)
    band = [(-0.112, 0), (-0.11, 0.005), (-0.09, 0.005), (-0.088, 0)]
    leg.add(WEBBING, LOWER.sleeve(16, band))
    greave = mirrored((0, -0.215, -0.07), (22, -0.208, -0.064), (48, -0.17, -0.075))
    panel(leg, LOWER, ARMOUR, greave, (0.008, 0.011, 0.009))
    leg.add(GRIP, line(LOWER, [(0, -0.19), (0, -0.095)], 0.012, 2))


def build(figure: Figure) -> None:
    for side, half in sides(figure):
        thigh, shin = f"thigh_{side}", f"shin_{side}"
        skin = blended("pelvis", (thigh, (-0.07, 0.08)), (shin, (-0.06, 0.06)))
        half.on(skin).add(SUIT, sleeve(SHIN, THIGH))
        _thigh(half.on(thigh).within(THIGH.frame))
        _shin(half.on(shin).within(SHIN.frame))
