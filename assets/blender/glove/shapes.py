"""The palm, the cuff and the digits, each on its bone."""

import math

import numpy as np

from glove.gestures import Curl, Gesture
from glove.skeleton import DIGITS, FINGERS, ROOT, Digit, frames_in, knuckle_frame
from guard.figure import Figure
from kit import finishes
from modelling import palette
from modelling.model import Model, in_millimetres
from modelling.primitives import about, hoop, lathe, loft, plate, rectangle, scute, stroke
from modelling.shape import Array, Point, Shape


def _section(centre: Point, thickness: float, height: float, rake: float) -> Array:
    """A rounded oblong across the arm."""
    angles = np.linspace(0, 2 * math.pi, 16, endpoint=False)
    x, y = (np.sign(wave) * np.abs(wave) ** 0.7 for wave in (np.cos(angles), np.sin(angles)))
    ring = np.column_stack([x * thickness / 2, y * height / 2, np.zeros_like(x)])
    return Shape(ring, []).at(centre, pitch=-rake).points


def _palm(glove: Model) -> None:
    sections = [
        _section((31, -1, -11), 12, 70, 22),
        _section((30, -1, -5), 25, 82, 22),
        _section((30, -1, 12), 29, 85, 15),
        _section((28, -2, 36), 33, 83, 6),
        _section((22, -3, 60), 41, 73, 0),
        _section((18, -3, 76), 39, 58, 0),
        _section((17, -3, 88), 39, 55, 0),
    ]
    glove.add(finishes.FABRIC, loft(sections).smoothed(70))
    back = glove.at((42.3, -1, 30), yaw=86)
    shield = [(-30, -20), (-30, 18), (-6, 31), (30, 31), (22, 0), (10, -33), (-10, -32)]
    back.add(finishes.ARMOUR, scute(shield, (-4, 5.5), 5))
    back.add(finishes.GUNMETAL, plate(rectangle((-21, 11), about(0, 13), 3), 7, base=5.5))
    back.add(palette.COLD_GLOW, stroke([(-17, 0), (7, 0)], 3.6, 7.3))
    for y in (-18, 17):
        back.add(finishes.FABRIC, stroke([(-12, y * 0.8), (8 + y / 3, y * 1.1)], 1.6, 5.8))
    pad = glove.at((15, -6, 14), yaw=-98)
    pad.add(finishes.GRIP, scute(rectangle((-14, 22), (-27, 24), 9), (-3, 2), 3))


def _cuff(glove: Model) -> None:
    bands = (
        (finishes.GRIP, ((76, 41), (79, 43), (86, 43))),
        (finishes.ARMOUR, ((84, 42), (87, 49), (101, 51), (102, 49))),
        (palette.COLD_GLOW, ((101, 49.5), (105, 49.5))),
        (finishes.GUNMETAL, ((104, 49), (105, 52), (118, 54), (122, 49))),
        # The end faces the player all the time, so it is closed with a dome, a rim and a light.
        (finishes.GRIP, ((121, 46), (126, 45))),
        (finishes.ARMOUR, ((125, 46), (127, 48), (135, 45), (143, 38), (149, 29), (151, 23))),
    )
    for finish, stations in bands:
        rings = [_section((17, -3, z), size, size + 17, 0) for z, size in stations]
        glove.add(finish, loft(rings).smoothed(40))
    port = glove.at((17, -3, 148))
    rim = [(14.5, -4), (14, 4), (12.5, 6.5), (10.5, 6.5), (9.5, 4.5)]
    port.add(finishes.GUNMETAL, lathe(rim, 20))
    port.add(palette.COLD_GLOW, hoop((6.4, 8.4), (4, 5.4), 20))
    port.add(finishes.GUNMETAL, lathe([(5.4, 4), (4.6, 6.4), (2, 7.4)], 12))
    for y in (-1, 1):
        latch = glove.at((17, -3 + y * 27, 140), pitch=-y * 64)
        latch.add(finishes.GUNMETAL, scute(rectangle(about(0, 15), about(0, 19), 3), (-3, 3), 2))


def _phalanx(bone: Model, length: float, root: float, tip: float) -> None:
    """A capsule from one radius to another, with a plate on its back."""
    profile = [(root * 0.6, -root * 0.75), (root, 0), (tip, length)]
    profile += [(tip * 0.8, length + tip * 0.6), (tip * 0.35, length + tip * 0.95)]
    bone.add(finishes.FABRIC, lathe(profile, 10).smoothed(75))
    if root < 14:
        slope = math.degrees(math.atan2(root - tip, length))
        outline = rectangle(about(0, tip * 1.62), about(0, length * 0.9), tip * 0.35)
        top = bone.at((0, (root + tip) / 2, length * 0.54), pitch=slope - 90)
        top.add(finishes.ARMOUR, scute(outline, (-3.4, 1.5), 2.2))


def _stud(glove: Figure, finger: Digit, curl: Curl) -> None:
    """It covers the knuckle, and so turns half as far as the finger does."""
    knuckle = glove.on(lambda _: {ROOT: 0.5, finger.bones[0]: 0.5})
    outline = rectangle(about(0, 17), about(0, finger.radii[1] * 1.85), 4)
    stud = knuckle.within(knuckle_frame(finger, curl)).at(yaw=90 + curl[1] / 2)
    stud.add(finishes.GUNMETAL, scute(outline, (6, 14), 3))


def glove_in(gesture: Gesture) -> Figure:
    glove = Figure(frame=in_millimetres().frame)
    _palm(glove.on(ROOT))
    _cuff(glove.on(ROOT))
    frames = frames_in(gesture)
    for digit in DIGITS:
        for index, (bone, length) in enumerate(zip(digit.bones, digit.lengths, strict=True)):
            _phalanx(glove.on(bone).within(frames[bone]), length, *digit.radii[index : index + 2])
    for finger, curl in zip(FINGERS, gesture.curls, strict=True):
        _stud(glove, finger, curl)
    return glove
