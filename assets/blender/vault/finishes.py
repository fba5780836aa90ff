"""The bank's own materials: marble, dressed stone, nickel, and drawers full of WARDEN's memory."""

import numpy as np

from construction.finishes import CONCRETE
from modelling import palette
from modelling.materials import Material, glowing
from modelling.shape import Array
from modelling.textures import Surface

PIXELS = 512
DRAWERS_ACROSS, DRAWERS_UP = 4, 8


def _cells(across: int, up: int) -> tuple[Array, Array]:
    """Coordinates that count whole cells."""
    centres = (np.arange(PIXELS) + 0.5) / PIXELS
    u, v = np.meshgrid(centres * across, centres * up)
    return u, v


def _inside(u: Array, v: Array, aspect: float) -> Array:
    """How far each point is from its cell's edge, in cell heights."""
    return np.asarray(np.minimum(aspect * (0.5 - abs(u % 1 - 0.5)), 0.5 - abs(v % 1 - 0.5)))


def _patch(u: Array, v: Array, middle: tuple[float, float], half: tuple[float, float]) -> Array:
    return np.asarray((abs(u % 1 - middle[0]) < half[0]) & (abs(v % 1 - middle[1]) < half[1]))


def _veins() -> Array:
    u, v = (each * np.pi * 2 for each in _cells(1, 1))
    wander = np.sin(2 * u + np.sin(3 * v)) + 0.4 * np.sin(7 * v + 2 * np.sin(5 * u))
    return np.asarray(np.exp(-9 * abs(np.sin(2 * u + 3 * v + wander))))


def chequered_marble() -> Surface:
    x, y = _cells(2, 2)
    u, v = x + y, x - y
    slab = np.clip(_inside(u, v, 1) / 0.014, 0, 1)
    is_pale = (np.floor(u) + np.floor(v)) % 2
    shade = np.where(is_pale, 0.92 - 0.13 * _veins(), 0.5 + 0.1 * _veins().T)
    return Surface(shade * (0.55 + 0.45 * slab), 0.002 * slab, 0.8 - 0.5 * slab)


def dressed_stone() -> Surface:
    u, v = _cells(2, 4)
    u = u + np.floor(v) % 2 / 2
    face = np.clip((_inside(u, v, 2) - 0.004) / 0.022, 0, 1)
    quarry = np.random.default_rng(2).random((4, 2))[v.astype(int), u.astype(int) % 2]
    shade = (0.76 + 0.12 * quarry - 0.05 * _veins()) * (0.5 + 0.5 * face)
    return Surface(shade, 0.008 * face, 0.85 - 0.3 * face)


def drawer_fronts() -> Surface:
    u, v = _cells(DRAWERS_ACROSS, DRAWERS_UP)
    front = np.clip((_inside(u, v, 2) - 0.03) / 0.06, 0, 1)
    pull, label = _patch(u, v, (0.5, 0.3), (0.2, 0.05)), _patch(u, v, (0.3, 0.66), (0.16, 0.08))
    shade = (0.12 + 0.5 * front) * (1 - 0.8 * pull) + 0.35 * label
    return Surface(shade, 0.008 * front - 0.004 * pull, 0.8 - 0.42 * front)


def drawer_lights() -> Array:
    u, v = _cells(DRAWERS_ACROSS, DRAWERS_UP)
    colours = np.array([(0.5, 0.64, 1), (1, 0.72, 0.56), (0.3, 0.11, 1), (0.02, 0.025, 0.05)])
    shape = (DRAWERS_UP, DRAWERS_ACROSS)
    drawn = np.random.default_rng(6).choice(4, shape, p=(0.3, 0.15, 0.2, 0.35))
    lamp = _patch(u, v, (0.74, 0.66), (0.11, 0.05))
    return np.asarray(colours[drawn[v.astype(int), u.astype(int)]] * lamp[..., None])


MARBLE = Material("MarbleTiles", surface=chequered_marble, tile_metres=3)
STONE = Material("DressedStone", surface=dressed_stone, tile_metres=4)
DRAWERS = Material(
    "SteelDrawers",
    surface=drawer_fronts,
    tile_metres=2,
    glow_strength=1.6,
    glow_picture=drawer_lights,
)

GREY_MARBLE = MARBLE.tinted(0.52, 0.56, 0.54)
ROSE_MARBLE = MARBLE.tinted(0.5, 0.4, 0.36)
LIMESTONE = STONE.tinted(0.76, 0.68, 0.56)
GRANITE = STONE.tinted(0.42, 0.43, 0.48)
SANDSTONE = STONE.tinted(0.66, 0.46, 0.36)
FROSTED_PANELS = palette.PANELS.tinted(0.56, 0.66, 0.76)
FROSTED_TILES = palette.TILES.tinted(0.42, 0.52, 0.64)
PAVING = CONCRETE.tinted(0.38, 0.39, 0.43)
NICKEL_DRAWERS = DRAWERS.tinted(0.62, 0.58, 0.5)
BLUE_DRAWERS = DRAWERS.tinted(0.24, 0.32, 0.46)

NICKEL = palette.METAL.tinted(0.8, 0.72, 0.58)
ONYX = palette.ENAMEL.tinted(0.045, 0.052, 0.065)
PINE = palette.ENAMEL.tinted(0.04, 0.15, 0.14)
WINE = palette.ENAMEL.tinted(0.17, 0.05, 0.075)
INK = palette.ENAMEL.tinted(0.06, 0.11, 0.24)
CREAM = palette.ENAMEL.tinted(0.64, 0.6, 0.52)
FROST = palette.ENAMEL.tinted(0.6, 0.68, 0.76)
TAPE = palette.PAINT.tinted(0.13, 0.075, 0.05)

MOONLIT = glowing("Moonlit", (0.3, 0.42, 0.8), 0.34)
ALABASTER = glowing("Alabaster", (1, 0.66, 0.44), 0.75)
ICE = glowing("Ice", (0.36, 0.56, 1), 0.85)
