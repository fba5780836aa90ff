"""Alarms, switches and terminals, in millimetres. Each is drawn face on, then turned to face -Z."""

from kit import finishes
from modelling import palette
from modelling.carving import bevelled, block
from modelling.model import Model, in_millimetres
from modelling.primitives import (
    about,
    arc,
    circle,
    decal,
    lathe,
    plate,
    prism,
    rectangle,
    rod,
    stroke,
)

RED_PAINT = palette.PAINT.tinted(0.5, 0.03, 0.03)
BUTTON = (0, -45, 0)
BEACON = (0, 168, 45)
ALARM_FACE = 62
SCREEN = 72


def _facing_out() -> Model:
    return in_millimetres().at(yaw=180)


def _screws(front: Model, x: float, heights: tuple[float, float], z: float, radius: float) -> None:
    for y in heights:
        screw = plate(circle(radius, 6), z + radius / 2, base=z).at((x, y, 0))
        front.add(palette.BRIGHT_METAL, screw.with_mirror_image())


def alarm_panel() -> Model:
    front = _facing_out()
    front.add(finishes.GUNMETAL, plate(rectangle((-160, 160), (-225, 175), 26), 16, 6))
    case = prism(rectangle((-146, 146), (-211, 165), 22), (8, ALARM_FACE))
    front.add(RED_PAINT, bevelled(case, 9))
    _screws(front, 118, (-118, 136), ALARM_FACE, 7)
    front.add(palette.RECESS, decal(rectangle((-124, 124), (-192, -142)), ALARM_FACE + 1))
    for x in range(-120, 90, 42):
        stripe = [(x, -188), (x + 21, -188), (x + 51, -146), (x + 30, -146)]
        front.add(palette.WHITE_PAINT, decal([(min(u, 120), v) for u, v in stripe], ALARM_FACE + 2))

    button = front.at(BUTTON)
    button.add(finishes.GUNMETAL, lathe([(84, ALARM_FACE), (78, 72)], 20, (False, True)))
    cap = [(42, 72), (52, 78), (50, 85), (34, 90), (12, 92)]
    button.add(palette.PAINT.tinted(0.75, 0.05, 0.04), lathe(cap, 20, (False, True)))

    horn = front.at((0, 98, 0))
    flare = [(38, ALARM_FACE), (48, 86), (42, 86), (18, 64), (10, 64), (5, 80)]
    horn.add(palette.STEEL, lathe(flare[:3], 12, (False, False)).scaled(1.9, 1, 1))
    horn.add(palette.RECESS, lathe(flare[2:4], 12, (False, True)).scaled(1.9, 1, 1))
    horn.add(palette.STEEL, lathe(flare[4:], 12, (False, True)).scaled(1.9, 1, 1))
    front.add(finishes.GUNMETAL, rod(44, (-6, 12), 12, 3).upright(BEACON))
    return front


def alarm_light() -> Model:
    front = _facing_out()
    dome = lathe([(37, 12), (35, 42), (26, 55), (10, 60)], 12, (False, True))
    front.add(palette.WHITE_GLOW, dome.upright(BEACON))
    ring = lathe([(72, 72), (69, 76), (61, 76), (58, 72)], 20, (False, False))
    return front.add(palette.WHITE_GLOW, ring.at(BUTTON))


def switch_plate() -> Model:
    front = _facing_out()
    front.add(finishes.GUNMETAL, plate(rectangle((-70, 70), (-100, 100), 14), 10, 4))
    front.add(finishes.CERAMIC, plate(rectangle((-60, 60), (-90, 90), 11), 22, 6, base=10))
    _screws(front, 43, (-72, 72), 22, 5)
    front.add(palette.RECESS, decal(rectangle((-18, 18), (-46, 46), 4), 22.6))
    cheek = prism([(20, -52), (40, -30), (40, 30), (20, 52)], (18, 31)).at(yaw=-90)
    front.add(finishes.GUNMETAL, bevelled(cheek, 2.5).with_mirror_image())
    front.add(palette.RECESS, decal(rectangle((-29, 29), (59, 79), 5), 22.6))
    bolt = [(4, -55), (-8, -70), (-1, -70), (-4, -81), (8, -66), (1, -66)]
    return front.add(palette.RECESS, decal(bolt, 22.6))


def switch_lever() -> Model:
    front = _facing_out()
    front.add(palette.STEEL, rod(30, about(0, 30), 16, 2).at(yaw=90))
    front.add(palette.BRIGHT_METAL, block(about(0, 18), about(0, 13), (24, 72), 3))
    grip = front.at((0, 0, 76), yaw=90)
    grip.add(palette.RECESS, rod(13, about(0, 60), 12))
    return grip.add(palette.BRIGHT_METAL, *(rod(14, about(z, 10), 12, 2) for z in (-33, 33)))


def switch_light() -> Model:
    lamp = plate(rectangle((-25, 25), (62, 76), 4), 28, 2, base=22)
    return _facing_out().add(palette.WHITE_GLOW, lamp)


def terminal() -> Model:
    front = _facing_out()
    front.add(finishes.GUNMETAL, plate(rectangle((-235, 235), (-210, 195), 30), 30, 4))
    case = prism(rectangle((-250, 250), (-115, 210), 30), (16, SCREEN - 3))
    front.add(finishes.CERAMIC, bevelled(case, 10))
    front.add(finishes.GUNMETAL, plate(rectangle((-216, 216), (-88, 184), 20), SCREEN - 1, base=68))
    glass = palette.ENAMEL.tinted(0.01, 0.014, 0.025)
    front.add(glass, decal(rectangle((-202, 202), (-74, 170), 14), SCREEN))
    for y in range(10, 90, 16):
        front.add(palette.RECESS, stroke([(222, y), (236, y)], 6, SCREEN - 2).with_mirror_image())

    wedge = prism([(20, -112), (60, -112), (160, -162), (160, -182), (20, -204)], about(0, 450))
    front.add(palette.STEEL, bevelled(wedge, 6).at(yaw=-90))
    shelf = front.at((0, -137, 110), pitch=-63.4)
    shelf.add(palette.RECESS, decal(rectangle((-206, 206), (-44, 38), 6), 1))
    for y in (-28, -3, 22):
        for x in range(-184, 90, 33):
            key = plate(rectangle(about(x, 28), about(y, 20)), 7, 3, base=1)
            shelf.add(finishes.CERAMIC if (x + y) % 7 else palette.STEEL, key)
    return shelf.add(palette.NAVY_PAINT, plate(rectangle((112, 196), (-38, 32), 8), 6, base=1))


def terminal_light() -> Model:
    z = SCREEN + 1.5
    corner = stroke([(150, 112), (182, 112), (192, 102), (192, 76)], 3, z).with_mirror_image()
    marks = [corner.around_z(2).at((0, 48, 0)), stroke([(-22, -44), (-22, 140)], 2, z)]
    for row, length in enumerate((170, 112, 146, 76)):
        y = 134 - row * 20
        marks += [
            stroke([(0, y), (8, y)], 8, z),
            stroke([(16, y), (length, y)], 5 if row else 9, z),
        ]
    for column, height in enumerate((26, 48, 38, 70, 56, 84, 44, 62)):
        marks.append(decal(rectangle(about(8 + column * 22, 15), (-44, height - 44)), z))
    # The padlock's body is two halves, which leave a keyhole between them.
    half = [(0, -52), (44, -52), (52, -44), (52, 16), (44, 24), (0, 24), (0, 6), (8, 3), (12, -6)]
    body = decal([*half, (5, -15), (7, -34), (0, -34)], z).with_mirror_image()
    shackle = stroke([(32, -18), *arc(32, (0, 180), 8), (-32, -18)], 13, z).at((0, 46, 0))
    marks += [shape.at((-106, 34, 0)) for shape in (body, shackle)]
    return _facing_out().add(palette.WHITE_GLOW, *marks)
