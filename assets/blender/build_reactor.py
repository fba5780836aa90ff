"""Builds the last mission. Usage: build_reactor.py OUT.glb"""

import sys
from pathlib import Path

from construction.mission import add_sections
from modelling import scene
from reactor import (
    coolant,
    hall,
    lighting,
    markings,
    mind,
    quarters,
    railway,
    shell,
    sites,
    skyline,
    staff,
    turbines,
    vault,
    walkways,
    yards,
)

# The shell comes last, so that it can leave bare the walls that something stands against.
SECTIONS = {
    "Hall": hall.build,
    "Mind": mind.build,
    "Coolant": coolant.build,
    "Turbines": turbines.build,
    "Vault": vault.build,
    "Quarters": quarters.build,
    "Yards": yards.build,
    "Railway": railway.build,
    "Walkways": walkways.build,
    "Sites": sites.build,
    "Markings": markings.build,
    "Skyline": skyline.build,
    "Lighting": lighting.build,
    "Shell": shell.build,
}


def main(path: Path) -> None:
    scene.clear()
    staff.build()
    add_sections(SECTIONS)
    scene.export(path)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
