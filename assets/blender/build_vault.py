"""Builds the level for versus. Usage: build_vault.py OUT.glb"""

import sys
from pathlib import Path

from construction.mission import add_sections
from modelling import scene
from vault import (
    furnished,
    galleries,
    hall,
    lighting,
    match,
    security,
    shell,
    signs,
    sites,
    skyline,
)

SECTIONS = {
    "Match": match.build,
    "Shell": shell.build,
    "Galleries": galleries.build,
    "Hall": hall.build,
    "Sites": sites.build,
    "Rooms": furnished.build,
    "Signs": signs.build,
    "Skyline": skyline.build,
    "Lighting": lighting.build,
}


def main(path: Path) -> None:
    scene.clear()
    add_sections(SECTIONS)
    security.build()
    scene.export(path)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
