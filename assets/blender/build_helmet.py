"""Builds the head that other players see. Usage: build_helmet.py OUT.glb"""

import sys
from pathlib import Path

from modelling import scene
from player import helmet


def main(path: Path) -> None:
    scene.clear()
    scene.add_mesh("helmet", helmet.build())
    scene.export(path)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
