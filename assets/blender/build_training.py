"""Builds the training level. Usage: build_training.py OUT.glb"""

import sys
from pathlib import Path

from construction.site import Site
from modelling import scene
from training import (
    ascent,
    dash_room,
    drone_bay,
    firing_range,
    guard_hall,
    launcher_yard,
    mirror_room,
    roofs,
    shotgun_room,
    skyline,
    vault,
    yard,
)

SECTIONS = {
    "Yard": yard.build,
    "Ascent": ascent.build,
    "Roofs": roofs.build,
    "Range": firing_range.build,
    "MirrorRoom": mirror_room.build,
    "DashRoom": dash_room.build,
    "ShotgunRoom": shotgun_room.build,
    "LauncherYard": launcher_yard.build,
    "DroneBay": drone_bay.build,
    "GuardHall": guard_hall.build,
    "Vault": vault.build,
    "Skyline": skyline.build,
}


def main(path: Path) -> None:
    scene.clear()
    for name, build in SECTIONS.items():
        site = Site()
        build(site.decor)
        site.add_to_scene(name)
    scene.export(path)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
