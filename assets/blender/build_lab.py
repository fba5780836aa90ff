"""Builds the laboratory mission. Usage: build_lab.py OUT.glb"""

import sys
from pathlib import Path

from construction.mission import add_sections
from lab import banks, building, dressing, eye, furnished, grounds, lighting, skyline, staff, start
from modelling import scene

SECTIONS = {
    "Start": start.build,
    "Grounds": grounds.build,
    "Building": building.build,
    "Dressing": dressing.build,
    "Rooms": furnished.build,
    "Eye": eye.build,
    "Banks": banks.build,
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
