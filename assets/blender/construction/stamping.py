"""Furniture that stands in many places, and is stored in the file once."""

import functools
import itertools
from collections.abc import Callable, Hashable

from construction.site import Site
from modelling import scene

Build = Callable[..., None]

_copies = itertools.count(1)
_pieces = itertools.count(1)


@functools.cache
def _piece(build: Build, *arguments: Hashable) -> tuple[str, Site]:
    site = Site()
    build(site, *arguments)
    return f"{build.__name__.title()}{next(_pieces)}", site


def stamp(build: Build, place: Site, *arguments: Hashable) -> None:
    """As `build(place, *arguments)`, for a function that adds shapes and no objects.

    The meshes are named after `build`, so renaming it changes the export.
    """
    (name, piece), number = _piece(build, *arguments), next(_copies)
    for suffix, model, properties in piece.meshes():
        mesh = f"{name}{suffix}"
        scene.add_copy(f"{mesh}.{number}", mesh, model, place.decor.frame, **properties)
