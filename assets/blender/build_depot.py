"""Builds the depot mission. Usage: build_depot.py OUT.glb"""

import sys
from pathlib import Path

from construction.mission import add_sections
from depot import (
    building,
    core,
    exterior,
    ground_floor,
    interior,
    lighting,
    markings,
    roof,
    skyline,
    staff,
    start,
    upper_floor,
    warehouse,
    yard,
)
from modelling import scene

SECTIONS = {
    "Start": start.build,
    "Yard": yard.build,
    "Building": building.build,
    "Warehouse": warehouse.build,
    "GroundFloor": ground_floor.build,
    "UpperFloor": upper_floor.build,
    "Core": core.build,
    "Roof": roof.build,
    "Exterior": exterior.build,
    "Interior": interior.build,
    "Markings": markings.build,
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
