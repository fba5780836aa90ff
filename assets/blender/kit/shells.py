"""Shells and their belt clip, in millimetres, with the tips towards -Z."""

from kit.finishes import BRASS, GUNMETAL
from kit.gunsmithing import CERAMIC
from modelling.carving import block, without
from modelling.model import Model, in_millimetres
from modelling.palette import BRIGHT_METAL, GREEN_GLOW, WHITE_GLOW
from modelling.primitives import box, lathe, rod
from modelling.shape import joined

SIDES = 14
SEATS = (-36, -12, 12, 36)


def shell() -> Model:
    model = in_millimetres()
    model.add(GUNMETAL, lathe([(5, -30), (8.6, -27.5), (10.4, -22), (10.4, 17)], SIDES))
    head = [
        (10.4, 16),
        (10.8, 17),
        (10.8, 25),
        (9.6, 26),
        (9.6, 27),
        (11, 27.5),
        (11, 29),
        (10, 30),
    ]
    model.add(BRASS, lathe(head, SIDES))
    return model.add(CERAMIC, rod(10.8, (-19, -14), SIDES, 0.6))


def shell_light() -> Model:
    """A core, hidden inside the shell, joins the tip and band, so that alone it is a cartridge."""
    tip = [(5.3, -30.6), (9.1, -28), (11, -22.2), (11, -20), (4, -19.5)]
    band = [(4, -9.5), (11.4, -9), (11.4, 9), (4, 9.5)]
    primer = [(4, 25), (9, 25), (9, 29), (5, 29), (4.5, 30.6)]
    return in_millimetres().add(WHITE_GLOW, lathe(tip + band + primer, SIDES))


def clip() -> Model:
    """Open on top, so that the shells' bands show."""
    seats = joined([rod(11.5, (-20, 20), SIDES).at((x, 0, 0)) for x in SEATS])
    model = in_millimetres().add(GUNMETAL, without(block((-52, 52), (-15, 5), (-14, 14), 2), seats))
    model.add(CERAMIC, block((49, 55), (-15.5, 11), (-15, 15), 2).with_mirror_image())
    model.add(GREEN_GLOW, box((51.2, 52.8), (10, 11.3), (-10, 10)).with_mirror_image())
    model.add(GREEN_GLOW, box((54, 55.3), (-3, -1), (-10, 10)).with_mirror_image())
    return model.add(BRIGHT_METAL, block((-22, 22), (-17, -14), (-11, 11), 1))
