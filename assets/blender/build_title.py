"""Builds the level behind the title screen. Usage: build_title.py OUT.glb"""

import sys
from pathlib import Path

from construction.site import Site
from modelling import scene
from modelling.shape import pose
from title import billboard, city, haze, plant, roof, workshop

SECTIONS = {
    "Roof": roof.build,
    "Workshop": workshop.build,
    "Plant": plant.build,
    "Billboard": billboard.build,
    "City": city.build,
}


def main(path: Path) -> None:
    scene.clear()
    for name, build in SECTIONS.items():
        site = Site()
        build(site.decor)
        site.add_to_scene(name)
    haze.build()
    scene.add_entity("Spawn", "spawn", pose())
    scene.export(path)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
