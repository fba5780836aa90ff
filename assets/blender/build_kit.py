"""Builds the hand-held and placed models, all at the origin. Usage: build_kit.py OUT.glb"""

import sys
from pathlib import Path

from kit import (
    ammunition,
    bomb,
    camera,
    controls,
    drone,
    drone_gear,
    emplacement,
    gauge,
    knife,
    launcher,
    markers,
    revolver,
    shells,
    shotgun,
)
from modelling import scene


def main(path: Path) -> None:
    scene.clear()
    models = {
        "revolver_frame": revolver.frame(),
        "revolver_cylinder": revolver.cylinder(),
        "revolver_hammer": revolver.hammer(),
        "round_plain": ammunition.plain_round(),
        "round_ricochet": ammunition.ricochet_round(),
        "round_spent": ammunition.spent_round(),
        "loader": ammunition.loader(),
        "bomb": bomb.bomb(),
        "bomb_light": bomb.bomb_light(),
        "bomb_site": bomb.bomb_site(),
        "exit": markers.exit_ring(),
        "target_frame": markers.target_frame(),
        "target_core": markers.target_core(),
        "holster": markers.holster(),
        "knife": knife.knife(),
        "camera_mount": camera.mount(),
        "camera_head": camera.head(),
        "camera_light": camera.light(),
        "alarm_panel": controls.alarm_panel(),
        "alarm_light": controls.alarm_light(),
        "switch_plate": controls.switch_plate(),
        "switch_lever": controls.switch_lever(),
        "switch_light": controls.switch_light(),
        "terminal": controls.terminal(),
        "terminal_light": controls.terminal_light(),
        "gauge": gauge.gauge(),
        "shotgun": shotgun.shotgun(),
        "shell": shells.shell(),
        "shell_light": shells.shell_light(),
        "shell_clip": shells.clip(),
        "launcher_grip": launcher.grip(),
        "launcher_barrel": launcher.barrel(),
        "launcher_light": launcher.light(),
        "launcher_mount": emplacement.mount(),
        "launcher_post": emplacement.post(),
        "drone": drone.body(),
        "drone_light": drone.light(),
        "drone_mirror": drone_gear.mirror(),
        "barrier": drone_gear.barrier(),
    }
    for name, model in models.items():
        scene.add_mesh(name, model)
    scene.export(path)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
