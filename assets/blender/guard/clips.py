"""The animations. Each is a pose for every phase from 0 to 1."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from guard import stances
from guard.gait import Gait, ease
from guard.posing import Pose, plus, swayed
from modelling.shape import pose

FRAME_RATE = 30

WALK = Gait(1.4, 0.58, lead=0.345, track=0.105, strike_pitch=18, push_pitch=-42, lift=0.045)
PROWL = Gait(1.4, 0.6, lead=0.33, track=0.135, strike_pitch=14, push_pitch=-36, lift=0.06)
RUN = Gait(
    2.4, 0.34, lead=0.28, track=0.09, strike_pitch=8, push_pitch=-48, lift=0.24, lift_skew=0.8
)
# The middle of the left fist when its knuckles are on a wall panel.
PANEL = (-0.1, 1.35, -0.55)


@dataclass(frozen=True)
class Clip:
    frames: int
    pose_at: Callable[[float], Pose]


def _wave(phase: float, cycles: int = 1, delay: float = 0) -> float:
    return math.sin(math.tau * (phase * cycles - delay))


def _standing(body: Pose, phase: float, sway: float, sweep: float, breaths: int) -> Pose:
    weight, breath = _wave(phase), _wave(phase, breaths, 0.2)
    return swayed(
        body,
        shift=(sway * weight, 0.002 * breath - 0.15 * sway * weight**2, 0),
        hips=(0, 0, 80 * sway * weight),
        chest=(sweep * _wave(phase, 1, 0.15), 1.1 * breath, -30 * sway * weight),
        head=(0, 0.6 * _wave(phase, breaths, 0.3), 0),
        carbine=(0, 1.2 * _wave(phase, breaths, 0.4), 0),
    )


def _idle(phase: float) -> Pose:
    return _standing(stances.RELAXED, phase, sway=0.024, sweep=2, breaths=1)


def _wary(phase: float) -> Pose:
    return _standing(stances.WARY, phase, sway=0.018, sweep=3, breaths=2)


def _search(phase: float) -> Pose:
    return _standing(stances.SEARCH, phase, sway=0.012, sweep=6, breaths=2)


def _crouch(phase: float) -> Pose:
    return _standing(stances.CROUCH, phase, sway=0.006, sweep=1.5, breaths=2)


def _aim(phase: float) -> Pose:
    """He breathes behind a carbine that stays dead still."""
    breathing = _standing(stances.AIM, phase, sway=0.003, sweep=0, breaths=1)
    return replace(breathing, carbine=stances.AIM.carbine)


def _walk(phase: float) -> Pose:
    swing, weight = _wave(phase, 1, -0.25), _wave(phase, 1, 0.03)
    body = swayed(
        stances.RELAXED,
        shift=(-0.02 * weight, -0.019 + 0.018 * _wave(phase, 2, 0.27), 0),
        hips=(-7 * swing, -2, -2.5 * weight),
        chest=(4 * swing, -3 + 0.7 * _wave(phase, 2, 0.4), 1.2 * weight),
        carbine=(0, 2 * _wave(phase, 2, 0.45), 0),
    )
    return replace(body, feet=WALK.feet(phase))


def _prowl(phase: float) -> Pose:
    swing, weight = _wave(phase, 1, -0.25), _wave(phase, 1, 0.03)
    body = swayed(
        stances.SEARCH,
        shift=(0.02 - 0.018 * weight, 0.006 + 0.009 * _wave(phase, 2, 0.29), -0.01),
        hips=(12 - 6 * swing, 0, -2 * weight),
        chest=(1.5 * swing, 0, 0.8 * weight),
        carbine=(0, 0.8 * _wave(phase, 2, 0.45), 0),
    )
    return replace(body, feet=PROWL.feet(phase))


def _run(phase: float) -> Pose:
    swing, weight = _wave(phase, 1, -0.3), _wave(phase, 1, -0.08)
    body = swayed(
        stances.RUN,
        shift=(-0.012 * weight, 0.03 * _wave(phase, 2, 0.58), 0),
        hips=(-9 * swing, 0, -3 * weight),
        chest=(10 * swing, 1.5 * _wave(phase, 2, 0.7), 2 * weight),
        carbine=(0, 3 * _wave(phase, 2, 0.8), 0),
    )
    return replace(body, feet=RUN.feet(phase))


def _use(phase: float) -> Pose:
    out = ease(phase, 0, 0.4) - ease(phase, 0.62, 1)
    press = ease(phase, 0.36, 0.5) - ease(phase, 0.56, 0.7)
    body = swayed(
        _idle(0),
        shift=(0, -0.008 * out, -0.025 * out),
        hips=(-5 * out, 0, 0),
        chest=(-14 * out, -4 * out - 2 * press, 0),
        head=(4 * out, -10 * out, 0),
        carbine=(-4 * out, -16 * out, 0),
    )
    x, y, z = PANEL
    # The hand swings wide, round the barrel.
    fist = pose((x - 0.55 * (1 - out), y, z + 0.08 * (1 - press)), yaw=-8, pitch=14, roll=-60)
    elbow = plus(body.elbows[0], (-0.3, -1, -0.8), out)
    return replace(body, reach=(fist, out), elbows=(elbow, body.elbows[1]))


def _hit(phase: float) -> Pose:
    jolt = ease(phase, 0, 0.18) - ease(phase, 0.22, 0.95)
    whip = ease(phase, 0.04, 0.3) - ease(phase, 0.3, 1)
    return swayed(
        _search(0),
        shift=(0.01 * jolt, -0.025 * whip, 0.05 * jolt),
        hips=(-4 * jolt, 5 * jolt, 0),
        chest=(-12 * jolt, 19 * jolt, 6 * jolt),
        head=(-10 * whip, 16 * whip, 9 * whip),
        carbine=(10 * whip, -8 * whip, 10 * whip),
    )


CLIPS = {
    "idle": Clip(120, _idle),
    "walk": Clip(36, _walk),
    "wary": Clip(120, _wary),
    "search": Clip(120, _search),
    "prowl": Clip(40, _prowl),
    "run": Clip(22, _run),
    "aim": Clip(60, _aim),
    "crouch": Clip(90, _crouch),
    "use": Clip(30, _use),
    "hit": Clip(15, _hit),
}
