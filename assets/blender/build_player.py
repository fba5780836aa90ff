"""Builds the player's own skinned body. Usage: build_player.py OUT.glb"""

import sys
from pathlib import Path

from guard import rigging
from guard.figure import Figure
from modelling import scene
from player import arms, belt, boots, legs, torso
from player.skeleton import BONES


def main(path: Path) -> None:
    scene.clear()
    figure = Figure()
    for part in (torso, belt, arms, legs, boots):
        part.build(figure)
    rigging.add_skin("player", figure, rigging.add_armature(BONES))
    scene.export(path)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
