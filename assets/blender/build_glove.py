"""Builds the skinned glove, with a clip for each gesture. Usage: build_glove.py OUT.glb"""

import sys
from pathlib import Path

from glove.gestures import GESTURES, OPEN
from glove.rigging import BONES, add_clip
from glove.shapes import glove_in
from guard import rigging
from modelling import scene


def main(path: Path) -> None:
    scene.clear()
    rig = rigging.add_armature(BONES)
    rigging.add_skin("glove", glove_in(OPEN), rig)
    for name, gesture in GESTURES.items():
        add_clip(name, gesture, rig)
    rigging.export(path)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
