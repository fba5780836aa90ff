"""Builds the tower mission. Usage: build_tower.py OUT.glb"""

import sys
from pathlib import Path

from construction.mission import add_sections
from modelling import scene
from tower import (
    annex,
    ascent,
    crane,
    grounds,
    lighting,
    mast,
    rooms,
    shell,
    skyline,
    staff,
    stairwells,
    start,
    terraces,
)

SECTIONS = {
    "Start": start.build,
    "Grounds": grounds.build,
    "Shell": shell.build,
    "Stairwells": stairwells.build,
    "Rooms": rooms.build,
    "Terraces": terraces.build,
    "Ascent": ascent.build,
    "Mast": mast.build,
    "Annex": annex.build,
    "Crane": crane.build,
    "Skyline": skyline.build,
    "Lighting": lighting.build,
}


def main(path: Path) -> None:
    scene.clear()
    add_sections(SECTIONS)
    staff.build()
    scene.export(path)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
