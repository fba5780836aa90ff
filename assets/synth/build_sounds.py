"""Synthesises every sound as 16-bit FLAC. Usage: build_sounds.py FOLDER"""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

import ambience
import drone
import explosion
import floors
import guards
import launcher
import mission
import movement
import music
import panel
import security
import shotgun
import voice
import weapons
import world
from dsp import Signal, faded, normalised
from flac import write, write_at_level

SILENCE = 0.001
AMBIENCE_RMS = -41
# The game times these, so they keep their full length.
TIMED = ("guard_aim", "alarm", "drone_whirr", "supply", "hack_tick", "sonar")

# The mix: each sound's peak in dBFS, for playing all of them at the same gain.
ONE_SHOTS: dict[str, tuple[Callable[[], Signal], float]] = {
    "step1": (partial(movement.step, 1.0, 0.055), -19),
    "step2": (partial(movement.step, 0.9, 0.066), -19.5),
    "step3": (partial(movement.step, 1.11, 0.047), -20),
    "step_metal1": (partial(floors.metal, 1.0, 0.055), -21),
    "step_metal2": (partial(floors.metal, 0.92, 0.066), -21),
    "step_metal3": (partial(floors.metal, 1.09, 0.047), -20.5),
    "step_tile1": (partial(floors.tile, 1.0, 0.055), -20),
    "step_tile2": (partial(floors.tile, 0.9, 0.066), -20),
    "step_tile3": (partial(floors.tile, 1.11, 0.047), -19),
    "step_soft1": (partial(floors.soft, 1.0, 0.055), -25),
    "step_soft2": (partial(floors.soft, 0.9, 0.066), -23.5),
    "step_soft3": (partial(floors.soft, 1.11, 0.047), -25.5),
    "step_wood1": (partial(floors.wood, 1.0, 0.055), -21),
    "step_wood2": (partial(floors.wood, 0.92, 0.066), -20.5),
    "step_wood3": (partial(floors.wood, 1.09, 0.047), -21),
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
    "fuse_beep": (mission.fuse_beep, -16),
    "explosion": (explosion.explosion, -3),
    "won": (mission.won, -7),
    "lost": (mission.lost, -7),
    "checkpoint": (mission.checkpoint, -16),
    "spotted": (mission.spotted, -7),
    "guard_step1": (partial(guards.step, 1.0, 0.085), -13.5),
    "guard_step2": (partial(guards.step, 0.91, 0.097), -11),
    "guard_aim": (guards.aim, -11),
    "guard_shot": (guards.shot, -5),
    "guard_hit": (guards.hit, -8),
    "body_fall": (guards.body_fall, -8),
    "stab": (guards.stab, -10),
    "alarm": (security.alarm, -12),
    "camera_notice": (security.camera_notice, -14),
    "door_open": (security.door_open, -10),
    "door_shut": (security.door_shut, -10),
    "door_locked": (security.door_locked, -12),
    "unlock": (security.unlock, -11),
    "switch": (security.switch, -14),
    "terminal": (security.terminal, -17),
    "lamp_break": (security.lamp_break, -7),
    "dash": (movement.dash, -11),
    "dash_ready": (movement.dash_ready, -22),
    "shotgun": (shotgun.shot, -3.1),
    "shell_load": (shotgun.shell_load, -11),
    "shell_select": (shotgun.shell_select, -14),
    "launch": (launcher.launch, -7),
    "shell_land": (launcher.shell_land, -11),
    "noisemaker": (launcher.noisemaker, -8),
    "emp": (launcher.emp, -5),
    "smoke": (launcher.smoke, -9),
    "panel_open": (panel.opening, -17),
    "panel_close": (panel.closing, -19),
    "panel_hover": (panel.hover, -30),
    "panel_click": (panel.click, -18),
    "drone_accept": (drone.accept, -16),
    "drone_refuse": (drone.refuse, -17),
    "drone_whirr": (drone.whirr, -26),
    "supply": (drone.supply, -14),
    "hack_tick": (drone.hack_tick, -22),
    "hack_done": (drone.hack_done, -14),
    "barrier_up": (drone.barrier_up, -10),
    "barrier_down": (drone.barrier_down, -12),
    "barrier_hit": (drone.barrier_hit, -8),
    "sonar": (drone.sonar, -12),
    "mirror": (drone.mirror, -13),
    "drone_down": (drone.down, -8),
    "drone_up": (drone.up, -14),
    "mark": (drone.mark, -18),
}


def trimmed(signal: Signal) -> Signal:
    """Drops the inaudible tail, and starts and ends on zero."""
    last_audible = np.flatnonzero(np.abs(normalised(signal)) > SILENCE)[-1]
    return faded(signal[: last_audible + 1], 0.0003, 0.01)


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, (synthesise, peak) in ONE_SHOTS.items():
        signal = synthesise()
        write(folder / f"{name}.flac", signal if name in TIMED else trimmed(signal), peak)
    write_at_level(folder / "ambience.flac", ambience.outdoors(), AMBIENCE_RMS)
    write_at_level(folder / "ambience_indoors.flac", ambience.indoors(), AMBIENCE_RMS)
    music.build(folder)
    voice.build(folder)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
