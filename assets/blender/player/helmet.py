"""The helmet that other players see, about the point between the eyes.

It is dark, smooth and swept back, where a guard's is white, crested and snouted.
"""

import numpy as np

from guard.hull import Hull, mirrored
from kit.finishes import ARMOUR, FABRIC, GRIP, GUNMETAL
from modelling.materials import glowing
from modelling.model import Model
from modelling.palette import PAINT
from modelling.primitives import circle, decal, plate, prism
from player.tailoring import SUIT, WEBBING, line, panel

SHELL = PAINT.tinted(0.085, 0.095, 0.13)
# White, so that the game can give it a team's colour.
TEAM_GLOW = glowing("TeamGlow", (1, 1, 1), 2)

SKULL = Hull(
    (
        (-0.128, 0, 0.03, 0.03, 0.052, 0.04),
        (-0.1, 0, 0.06, 0.064, 0.092, 0.07),
        (-0.06, 0, 0.07, 0.083, 0.111, 0.094),
        (-0.02, 0, 0.074, 0.091, 0.119, 0.112),
        (0.02, 0, 0.077, 0.093, 0.119, 0.126),
        (0.055, 0, 0.08, 0.088, 0.11, 0.13),
        (0.085, 0, 0.084, 0.075, 0.092, 0.118),
        (0.108, 0, 0.088, 0.054, 0.066, 0.09),
        (0.122, 0, 0.09, 0.028, 0.034, 0.048),
        (0.126, 0, 0.09, 0.006, 0.008, 0.01),
    ),
    squareness=2.05,
)
# Long enough to stay in the suit's collar as the head tilts.
NECK = Hull(((-0.21, 0, 0.084, 0.04, 0.04, 0.04), (-0.08, 0, 0.08, 0.054, 0.058, 0.056)), 2)


def _seal(head: Model) -> None:
    folds = [(float(y), 0.005 * (fold % 2)) for fold, y in enumerate(np.linspace(-0.21, -0.13, 7))]
    head.add(SUIT, NECK.sleeve(16, [*folds, (-0.08, 0)], capped=True))
    head.add(GUNMETAL, NECK.sleeve(16, [(-0.136, 0), (-0.131, 0.011), (-0.112, 0.012), (-0.1, 0)]))
    head.add(TEAM_GLOW, NECK.sleeve(16, [(-0.125, 0.0125), (-0.12, 0.013)]))


def _face(head: Model) -> None:
    """The visor is a Y, since a guard's is a bar."""
    mask = mirrored(
        (0, -0.098, 0.03),
        (9, -0.092, 0.031),
        (20, -0.05, 0.034),
        (36, -0.034, 0.04),
        (54, -0.02, 0.046),
        (72, -0.002, 0.052),
        (90, 0.026, 0.056),
    )
    panel(head, SKULL, WEBBING, mask, (0.004,) * 6, 0.002)
    visor = mirrored(
        (0, -0.028, 0.008),
        (9, -0.022, 0.013),
        (20, -0.017, 0.019),
        (36, -0.011, 0.027),
        (54, 0.002, 0.035),
        (72, 0.02, 0.042),
        (85, 0.041, 0.046),
    )
    head.add(TEAM_GLOW, SKULL.patch(visor, (0.0065,) * 3))
    stem = mirrored((0, -0.086, -0.028), (3, -0.076, -0.026), (9, -0.023, -0.022))
    head.add(TEAM_GLOW, SKULL.patch(stem, (0.0065,) * 3))


def _side(head: Model) -> None:
    jaw = [(17, -0.112, -0.084), (28, -0.108, -0.056), (48, -0.102, -0.038), (70, -0.09, -0.022)]
    panel(head, SKULL, ARMOUR, [*jaw, (88, -0.066, -0.03)], (0.005, 0.008, 0.008, 0.005))
    for bearing in (42, 51, 60):
        head.add(GRIP, line(SKULL, [(bearing, -0.082), (bearing + 5, -0.06)], 0.0095, 2, 0.004))
    ear = head.within(SKULL.frame(102, -0.008, 0.002))
    ear.add(GUNMETAL, plate(circle(0.03, 12), 0.011, 0.005, base=-0.008))
    ear.add(TEAM_GLOW, decal(circle(0.019, 12), 0.012))
    ear.add(SHELL, plate(circle(0.015, 12), 0.016, 0.003, base=0.011))
    fin = [(0.1, 0.008), (0.125, -0.012), (0.215, 0.066), (0.205, 0.072)]
    head.add(ARMOUR, prism(fin, (-0.099, -0.09)).at(yaw=-90))
    crown = [(13, 0.046), (15, 0.066), (18, 0.085), (28, 0.108), (56, 0.12), (90, 0.122)]
    crown += [(135, 0.119), (160, 0.108), (167, 0.085), (170, 0.055), (171, 0.02)]
    head.add(TEAM_GLOW, line(SKULL, crown, 0.002, width=0.005))


def build() -> Model:
    head = Model().add(SHELL, SKULL.solid(24))
    _seal(head)
    _face(head)
    for sign in (-1, 1):
        _side(head.within(np.diag([sign, 1, 1, 1.0])))
    nape = mirrored(
        (180, -0.092, 0), (200, -0.092, -0.004), (220, -0.088, -0.02), (242, -0.08, -0.05)
    )
    panel(head, SKULL, FABRIC, nape, (0.005, 0.008, 0.008, 0.005))
    return head
