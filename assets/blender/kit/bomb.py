"""The bomb and its bracket, in millimetres. Each is drawn face on, then turned to face -Z."""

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

DIAL = (0, 34, 0)
FACE = 37


def bomb() -> Model:
    model = in_millimetres()
    front = model.at(yaw=180)
    front.add(
        finishes.GUNMETAL, bevelled(prism(rectangle((-80, 80), (-100, 100), 22), (-45, -22)), 4)
    )
    front.add(
        finishes.CERAMIC, bevelled(prism(rectangle((-48, 48), (-90, 90), 14), (-24, FACE)), 6)
    )
    _charges(front)

    dial = front.at(DIAL)
    dial.add(finishes.GUNMETAL, hoop((32, 40), (FACE - 1, 45), 24, 2))
    dial.add(palette.RECESS, decal(circle(33, 24), FACE + 1))
    front.add(palette.RECESS, plate(rectangle((-35, 35), (-34, -14), 3), FACE + 1.5, base=FACE))
    for x in (-24, 0, 24):
        key = rectangle(about(x, 19), (-57, -42), 2)
        front.add(palette.STEEL, plate(key, FACE + 4, 1.5, base=FACE))
    front.add(palette.GREEN_GLOW, stroke([(-28, -71), (28, -71)], 5, FACE + 0.5))
    for y in (-1, 1):
        for x in (-20, -10, 0, 10, 20):
            rib = block(about(x, 5), (y * 86, y * 94), (-24, 24), 1.5)
            front.add(finishes.GUNMETAL, rib)
    return model


def _charges(front: Model) -> None:
    """A capsule strapped to each side, wired into the body."""
    for side in (-1, 1):
        charge = front.lying((side * 60, 0, -3))
        charge.add(palette.NAVY_PAINT, rod(18, (-66, 66), 14, 5))
        charge.add(palette.GREEN_GLOW, rod(18.5, (-5, 5), 14))
        for end in (-1, 1):
            charge.add(palette.BRIGHT_METAL, rod(20, about(end * 42, 13), 14, 1.5))
            wire = [(side * 60, end * 64, 0), (side * 60, end * 79, 0), (side * 40, end * 79, 8)]
            front.add(finishes.GRIP, pipe(wire, 3.5, 6))


def bomb_light() -> Model:
    model = in_millimetres()
    front = model.at(yaw=180)
    dial = front.at(DIAL)
    dial.add(palette.WHITE_GLOW, stroke(arc(25, (5, 40), 3), 6, FACE + 2).around_z(8))
    dial.add(palette.WHITE_GLOW, lathe([(14, FACE), (13, FACE + 4), (9, FACE + 7), (3, 45)], 16))
    for x in range(-25, 26, 10):
        front.add(palette.WHITE_GLOW, decal(rectangle(about(x, 7), (-29, -19)), FACE + 2.2))
    return model


def bomb_site() -> Model:
    model = in_millimetres()
    front = model.at(yaw=180)
    front.add(finishes.GUNMETAL, plate(rectangle(about(0, 450), about(0, 450), 50), 14))
    front.add(
        palette.RED_GLOW, stroke(rectangle(about(0, 390), about(0, 390), 42), 16, 16, closed=True)
    )
    front.add(
        palette.PAINT.tinted(0.45, 0.03, 0.03),
        decal(rectangle(about(0, 350), about(0, 350), 34), 16),
    )
    front.add(palette.RECESS, decal(rectangle((-88, 88), (-108, 108), 24), 18))
    front.add(palette.RED_GLOW, stroke(rectangle((-80, 80), (-100, 100), 22), 6, 20, closed=True))
    front.add(palette.RED_GLOW, stroke(circle(30, 20), 10, 20, closed=True))
    front.add(palette.RED_GLOW, decal([(122, 0), (160, -30), (160, 30)], 18).with_mirror_image())
    clamp = [(45, 112), (72, 112), (92, 92), (92, 60), (118, 60), (118, 104), (84, 138), (45, 138)]
    front.add(palette.BRIGHT_METAL, plate(clamp, 40, 5, base=14).with_mirror_image().around_z(2))
    return model
