"""The sleeves. The last stretch of each is bare and narrow, to go inside the glove's cuff."""

from guard.figure import Figure
from guard.hull import Hull, mirrored
from kit.finishes import ARMOUR, FABRIC, GRIP, GUNMETAL
from modelling.model import Model
from modelling.palette import COLD_GLOW
from modelling.primitives import about, plate, rectangle, stroke
from player.limbs import Segment, globe, joint_guard, sleeve
from player.skeleton import ELBOW, SHOULDER, WRIST, blended, sides
from player.tailoring import SUIT, WEBBING, ball, bone_frame, line, panel

UPPER = Hull(
    (
        (-0.294, 0, 0, 0.038, 0.038, 0.038),
        (-0.268, 0, 0, 0.038, 0.038, 0.038),
        (-0.235, 0, 0, 0.038, 0.04, 0.04),
        (-0.16, 0, 0, 0.042, 0.047, 0.046),
        (-0.08, 0, 0, 0.045, 0.048, 0.048),
        (-0.04, 0, 0, 0.047, 0.048, 0.048),
        (0, 0, 0, 0.046, 0.046, 0.046),
        (0.03, 0, 0, 0.03, 0.03, 0.03),
    ),
    squareness=2,
)
FORE = Hull(
    (
        (-0.256, 0, 0, 0.02, 0.022, 0.022),
        (-0.248, 0, 0, 0.027, 0.029, 0.029),
        (-0.185, 0, 0, 0.028, 0.03, 0.03),
        (-0.13, 0, 0, 0.035, 0.037, 0.037),
        (-0.065, 0, 0, 0.04, 0.042, 0.042),
        (-0.028, 0, 0, 0.039, 0.039, 0.039),
        (0, 0, 0, 0.038, 0.038, 0.038),
    ),
    squareness=2,
)
UPPER_ARM = Segment(UPPER, bone_frame(SHOULDER, ELBOW))
FOREARM = Segment(FORE, bone_frame(ELBOW, WRIST))
SHOULDER_RADIUS = 0.055
ELBOW_RADIUS = 0.04


def _shoulder(arm: Model) -> None:
    arm.add(SUIT, ball(SHOULDER_RADIUS, 18))
    # Tipped so that the cap sits on the outer top, clear of the knife and of a raised arm's root.
    cap, hull = arm.at(roll=22), globe(SHOULDER_RADIUS)
    base = [(90 + turn, -0.04, 0.047) for turn in range(-100, 101, 25)]
    panel(cap, hull, GUNMETAL, base, (0.004, 0.005, 0.005, 0.005, 0.005, 0.004), 0.002)
    shell = mirrored(
        (90, -0.04, 0.04), (114, -0.038, 0.039), (138, -0.03, 0.034), (160, -0.012, 0.02)
    )
    panel(cap, hull, ARMOUR, shell, (0.009, 0.011, 0.011, 0.011, 0.009))
    cap.add(COLD_GLOW, line(hull, [(42, 0.018), (90, 0.024), (138, 0.018)], 0.0118, 4))
    lame = mirrored((90, -0.125, -0.04), (115, -0.118, -0.04), (145, -0.085, -0.04))
    panel(arm, UPPER, GUNMETAL, lame, (0.005, 0.008, 0.009))


def _upper_arm(arm: Model) -> None:
    band = [(-0.172, 0), (-0.17, 0.004), (-0.148, 0.004), (-0.146, 0)]
    arm.add(WEBBING, UPPER.sleeve(16, band))
    arm.add(COLD_GLOW, line(UPPER, [(-50, -0.159), (110, -0.159)], 0.005, 8))
    for low, high in ((-0.135, -0.07), (-0.225, -0.183)):
        pad = mirrored((-10, low, high), (12, low, high), (34, low + 0.008, high - 0.008))
        panel(arm, UPPER, FABRIC, pad, (0.0045, 0.0045), 0.002)


def _bracer(arm: Model) -> None:
    """Its plate is on the thumb's side, which is uppermost when the hand is held out."""
    arm.add(FABRIC, FORE.sleeve(16, [(-0.168, 0), (-0.13, 0.002), (-0.065, 0.002), (-0.06, 0)]))
    for y in (-0.155, -0.09):
        arm.add(WEBBING, FORE.sleeve(16, [(y, 0), (y + 0.002, 0.005), (y + 0.016, 0.005)]))
        arm.add(WEBBING, FORE.sleeve(16, [(y + 0.016, 0.005), (y + 0.018, 0)]))
    shell = mirrored(
        (35, -0.168, -0.06), (57, -0.168, -0.06), (80, -0.162, -0.066), (104, -0.14, -0.08)
    )
    panel(arm, FORE, ARMOUR, shell, (0.008, 0.01, 0.009))
    inset = arm.within(FORE.frame(12, -0.113, 0.01))
    body = rectangle(about(0, 0.02), about(0, 0.066), 0.005)
    inset.add(GUNMETAL, plate(body, 0.0025, 0.0015, base=-0.004))
    inset.add(COLD_GLOW, stroke([(0, -0.024), (0, 0.006)], 0.0036, 0.003))
    for y in (0.014, 0.022):
        inset.add(COLD_GLOW, stroke([(-0.004, y), (0.004, y)], 0.003, 0.003))
    for bearing in (57, 70):
        arm.add(GRIP, line(FORE, [(bearing, -0.135), (bearing, -0.09)], 0.0105, 2, 0.002))


def build(figure: Figure) -> None:
    for side, half in sides(figure):
        upper, fore = f"upper_arm_{side}", f"forearm_{side}"
        skin = blended("chest", (upper, (-0.04, 0.035)), (fore, (-0.05, 0.05)))
        half.on(skin).add(SUIT, sleeve(FOREARM, UPPER_ARM))
        _shoulder(half.on(upper).within(UPPER_ARM.frame))
        _upper_arm(half.on(upper).within(UPPER_ARM.frame))
        forearm = half.on(fore).within(FOREARM.frame)
        forearm.add(SUIT, ball(ELBOW_RADIUS * 0.94))
        joint_guard(forearm, ELBOW_RADIUS, 180)
        _bracer(forearm)
