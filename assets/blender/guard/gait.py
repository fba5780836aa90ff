"""Footfalls for walking on the spot. A planted foot slides back exactly as fast as the ground."""

from dataclasses import dataclass

import numpy as np

from guard.posing import Foot


def ease(value: float, start: float, end: float) -> float:
    share = min(max((value - start) / (end - start), 0), 1)
    return share * share * (3 - 2 * share)


@dataclass(frozen=True)
class Gait:
    stride: float
    # The part of a cycle that each foot spends on the ground.
    stance: float
    # How far ahead of the body a foot lands, and how far to the side.
    lead: float
    track: float
    strike_pitch: float
    push_pitch: float
    lift: float
    # Below one, the foot is highest early in its swing, as a runner's is.
    lift_skew: float = 1

    def _foot(self, phase: float, side: int) -> Foot:
        x, yaw = side * self.track, side * -6
        if phase <= self.stance:
            share = phase / self.stance
            pitch = self.strike_pitch * (1 - ease(share, 0, 0.22))
            pitch += self.push_pitch * max((share - 0.5) / 0.5, 0) ** 2
            return Foot(x, self.stride * phase - self.lead, yaw, pitch)
        share = (phase - self.stance) / (1 - self.stance)
        # Easing over the ground, not under the body, leaves and meets it without a skid.
        z = self.stride * (phase - ease(share, 0, 1)) - self.lead
        pitch = self.push_pitch + (self.strike_pitch - self.push_pitch) * ease(share, 0.1, 0.95)
        lift = self.lift * float(np.sin(np.pi * share**self.lift_skew)) ** 1.5
        return Foot(x, z, yaw, pitch, lift)

    def feet(self, phase: float) -> tuple[Foot, Foot]:
        """The left heel strikes at phase 0."""
        return self._foot(phase % 1, -1), self._foot((phase + 0.5) % 1, 1)
