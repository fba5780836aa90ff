"""Builds the pieces that contracts are made of. Usage: build_modules.py OUT.glb

Each is an empty at the origin, with its parts as children. src/workshop/contract places them.
"""

import sys
from pathlib import Path

import bpy

from construction.site import Site
from modelling import scene
from modules import hangings, islands, lights, openings, outdoors, sets, shell, sites, small
from modules.grid import Module

CATALOGUES = (shell, openings, lights, hangings, sets, small, islands, outdoors, sites)


def _add(name: str, build: Module) -> None:
    """A part is called `module/Part`, and a copy of it takes its name from what follows the /."""
    earlier = set(bpy.data.objects)
    site = Site()
    build(site)
    site.add_to_scene(f"{name}/")
    parts = [each for each in bpy.data.objects if each not in earlier]
    root = bpy.data.objects.new(name, None)
    bpy.context.scene.collection.objects.link(root)
    for part in parts:
        part.name = f"{name}/{part.name.rpartition('/')[2]}"
        if part.parent is None:
            part.parent = root


def main(path: Path) -> None:
    scene.clear()
    for catalogue in CATALOGUES:
        for name, build in catalogue.MODULES.items():
            _add(name, build)
    scene.export(path)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
