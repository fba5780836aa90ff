"""The security camera, in millimetres. The head swivels on a ball at the origin."""

from kit import finishes
from modelling import palette
from modelling.carving import bevelled, block
from modelling.model import Model, in_millimetres
from modelling.primitives import (
    about,
    arc,
    circle,
    decal,
    hoop,
    lathe,
    pipe,
    plate,
    prism,
    rectangle,
    rod,
    stroke,
)

LENS = palette.ENAMEL.tinted(0.015, 0.02, 0.04)


def mount() -> Model:
    model = in_millimetres()
    wall = model.at((0, 0, 250), yaw=180)
    wall.add(finishes.GUNMETAL, plate(rectangle((-62, 62), (-125, 65), 20), 14))
    wall.add(finishes.CERAMIC, plate(rectangle((-38, 38), (-100, 42), 12), 34, base=14))
    for x, y in ((-45, 44), (45, 44), (-45, -104), (45, -104)):
        wall.add(palette.BRIGHT_METAL, plate(circle(6, 6), 18, 1.5, base=13).at((x, y, 0)))
    arm = [(84, 16), (220, 22), (220, -84), (200, -84), (150, -26), (84, -16)]
    model.add(palette.STEEL, bevelled(prism(arm, about(0, 34)), 5).at(yaw=-90))
    model.add(finishes.GUNMETAL, rod(24, (62, 92), 12, 4))
    model.add(palette.BRIGHT_METAL, rod(13, (20, 64), 10))
    model.add(palette.DARK_METAL, lathe(arc(36, (-75, 75), 6), 12))
    cable = [(0, 14, 76), (0, 48, 110), (0, 54, 190), (0, 52, 240)]
    return model.add(palette.RECESS, pipe(cable, 6, 6))


def head() -> Model:
    model = in_millimetres()
    model.add(finishes.GUNMETAL, lathe([(46, -40), (46, -14), (39, 4)], 12))
    model.add(
        finishes.GUNMETAL, bevelled(prism(rectangle((-54, 54), (-54, 50), 16), (-270, -34)), 7)
    )
    hood = [(-44, 62), (-316, 62), (-316, 50), (-262, 44), (-236, -26), (-120, -26), (-100, -8)]
    shell = bevelled(prism([*hood, (-44, -8)], about(0, 124)), 6)
    model.add(finishes.CERAMIC, shell.at(yaw=-90))
    model.add(
        palette.STEEL, lathe([(30, -280), (34, -292), (44, -292), (47, -286), (47, -268)], 16)
    )
    model.add(LENS, lathe([(8, -291), (20, -288), (30, -281)], 16))
    model.add(finishes.GUNMETAL, block(about(0, 44), (58, 70), (-220, -110), 4))
    marks = [stroke([(z, 8), (z + 8, 44)], 6, 62.5) for z in (-92, -78, -64)]
    marks.append(decal(rectangle((-226, -124), (4, 34), 7), 62.5))
    return model.add(palette.RECESS, *(mark.at(yaw=-90).with_mirror_image() for mark in marks))


def light() -> Model:
    model = in_millimetres()
    tally = plate(rectangle((-220, -130), (10, 28), 5), 67, 2, base=62)
    return model.add(
        palette.WHITE_GLOW,
        hoop((33, 43), (-297, -290), 16, 2),
        rod(7, (-293, -290), 8),
        tally.at(yaw=-90).with_mirror_image(),
        block(about(0, 28), (68, 84), (-208, -122), 6),
    )
