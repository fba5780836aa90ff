"""Synthesises every sound as mono 16-bit WAV. Usage: build_sounds.py FOLDER"""

import sys
import wave
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

import mission
import movement
import weapons
import world
from dsp import RATE, Signal, faded, normalised

SILENCE = 0.001
AMBIENCE_PEAK = -28

# The mix: each sound's peak in dBFS, for playing all of them at the same gain.
ONE_SHOTS: dict[str, tuple[Callable[[], Signal], float]] = {
    "step1": (partial(movement.step, 1.0, 0.055), -19),
    "step2": (partial(movement.step, 0.9, 0.066), -19.5),
    "step3": (partial(movement.step, 1.11, 0.047), -20),
    "jump": (movement.jump, -16),
    "land": (movement.land, -11),
    "grab": (movement.grab, -13),
    "release": (movement.release, -22),
    "mantle": (movement.mantle, -14),
    "turn": (movement.turn, -25),
    "teleport_aim": (movement.teleport_aim, -23),
    "teleport": (movement.teleport, -10),
    "refused": (movement.refused, -17),
    "hurt": (movement.hurt, -7),
    "pick_up": (world.pick_up, -13),
    "drop": (world.drop, -19),
    "holster": (world.holster, -13),
    "impact": (world.impact, -10),
    "gate": (world.gate, -6),
    "shot": (weapons.shot, -3.2),
    "beam": (weapons.beam, -5),
    "ricochet": (weapons.ricochet, -9),
    "bullet_hit": (weapons.bullet_hit, -10),
    "dry_fire": (weapons.dry_fire, -12),
    "cylinder_open": (weapons.cylinder_open, -11),
    "cylinder_load": (weapons.cylinder_load, -11),
    "cylinder_close": (weapons.cylinder_close, -9),
    "target_hit": (weapons.target_hit, -8),
    "glass": (weapons.glass, -6),
    "arm_tick": (mission.arm_tick, -15),
    "bomb_armed": (mission.bomb_armed, -7),
    "won": (mission.won, -7),
    "lost": (mission.lost, -7),
}


def trimmed(signal: Signal) -> Signal:
    """Drops the inaudible tail, and starts and ends on zero."""
    last_audible = np.flatnonzero(np.abs(normalised(signal)) > SILENCE)[-1]
    return faded(signal[: last_audible + 1], 0.0003, 0.01)


def write(path: Path, signal: Signal, peak_decibels: float) -> None:
    samples = np.round(normalised(signal) * 10 ** (peak_decibels / 20) * 32767).astype("<i2")
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(samples.tobytes())


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, (synthesise, peak) in ONE_SHOTS.items():
        write(folder / f"{name}.wav", trimmed(synthesise()), peak)
    write(folder / "ambience.wav", world.ambience(), AMBIENCE_PEAK)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
