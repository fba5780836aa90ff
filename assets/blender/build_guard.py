"""Builds the skinned and animated guard. Usage: build_guard.py OUT.glb"""

import sys
from pathlib import Path

from guard import arms, carbine, helmet, legs, rigging, torso
from guard.clips import CLIPS
from guard.figure import Figure
from guard.skeleton import BONES
from modelling import scene


def main(path: Path) -> None:
    scene.clear()
    figure = Figure()
    for part in (torso, helmet, arms, legs, carbine):
        part.build(figure)
    rig = rigging.add_armature(BONES)
    rigging.add_skin("guard", figure, rig)
    for name, clip in CLIPS.items():
        rigging.add_clip(name, clip, rig)
    rigging.export(path)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
