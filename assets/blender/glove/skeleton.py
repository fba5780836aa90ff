"""The bones, and where a gesture puts them."""

from dataclasses import dataclass

import numpy as np

from glove.gestures import Curl, Gesture
from modelling.shape import Array, Point, pose, pose_along, unit

ROOT = "root"
# A handle leans this way in the fist.
RAKE = pose(pitch=-20)


@dataclass(frozen=True)
class Digit:
    name: str
    knuckle: Point
    lengths: tuple[float, float, float]
    # At each joint, and at the tip.
    radii: tuple[float, ...]

    @property
    def bones(self) -> list[str]:
        return [f"{self.name}{number}" for number in (1, 2, 3)]


def _tapering(radius: float) -> tuple[float, ...]:
    return tuple(radius * taper for taper in (1.1, 1, 0.93, 0.84))


THUMB = Digit("thumb", (17, 15, 62), (39, 33, 24), (18, 12.8, 11, 9.4))
# Their knuckles are given within the rake.
FINGERS = (
    Digit("index", (31, 31, -5), (41, 26, 19), _tapering(9.6)),
    Digit("middle", (33, 10.5, -6), (44, 28, 20), _tapering(9.9)),
    Digit("ring", (32, -10, -3), (41, 27, 19), _tapering(9.4)),
    Digit("little", (28, -29, 2), (35, 21, 17), _tapering(8.4)),
)
DIGITS = (THUMB, *FINGERS)
# Parents come before their children.
PARENTS: dict[str, str | None] = {ROOT: None} | {
    bone: parent
    for digit in DIGITS
    for bone, parent in zip(digit.bones, [ROOT, *digit.bones], strict=False)
}


def knuckle_frame(finger: Digit, curl: Curl) -> Array:
    return RAKE @ pose(finger.knuckle, pitch=curl[0])


def _finger_frames(finger: Digit, curl: Curl) -> list[Array]:
    joint, frames = np.zeros(3), []
    for length, heading in zip(finger.lengths, np.radians(curl[1:]), strict=True):
        along = -np.array([np.sin(heading), 0, np.cos(heading)])
        back = (np.cos(heading), 0, -np.sin(heading))
        frames.append(knuckle_frame(finger, curl) @ pose_along(joint, along, back))
        joint = joint + length * along
    return frames


def _thumb_frames(aims: tuple[Point, Point, Point]) -> list[Array]:
    joint, frames = np.array(THUMB.knuckle, dtype=np.float64), []
    for length, aim in zip(THUMB.lengths, aims, strict=True):
        along = unit(np.subtract(aim, joint))
        frames.append(pose_along(joint, along, (-0.55, 1, 0.2)))
        joint = joint + length * along
    return frames


def frames_in(gesture: Gesture) -> dict[str, Array]:
    """Each bone starts at its frame's origin and runs along its +Z, with its back to +Y."""
    chains = [_thumb_frames(gesture.thumb), *map(_finger_frames, FINGERS, gesture.curls)]
    frames = {ROOT: np.eye(4)}
    for digit, chain in zip(DIGITS, chains, strict=True):
        frames.update(zip(digit.bones, chain, strict=True))
    return frames
