"""Builds the level behind the title screen. Usage: build_title.py OUT.glb"""

import sys
from pathlib import Path

from modelling import scene
from modelling.model import Model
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
        decor = Model()
        build(decor)
        # Untextured parts are most of the vertices; kept apart, they carry no UVs.
        for suffix, textured in (("Facing", True), ("Trim", False)):
            parts = [part for part in decor.parts if part[0].material.textured == textured]
            if parts:
                scene.add_mesh(f"{name}{suffix}", Model(parts), surface="decor")
    haze.build()
    scene.add_entity("Spawn", "spawn", pose())
    scene.export(path)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
