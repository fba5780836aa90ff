"""The station's own materials: glazed brick, heavy enamel, and the traces of WARDEN's thought."""

import numpy as np

from construction.finishes import CONCRETE
from modelling import palette
from modelling.materials import Material, glowing
from modelling.shape import Array
from modelling.textures import Surface


def glazed_brick() -> Surface:
    centres = (np.arange(256) + 0.5) / 256
    u, v = np.meshgrid(centres * 4, centres * 8)
    u = u + np.floor(v) % 2 / 2
    inside = np.minimum(2 * np.minimum(u % 1, 1 - u % 1), np.minimum(v % 1, 1 - v % 1))
    face = np.clip((inside - 0.015) / 0.06, 0, 1)
    firing = np.random.default_rng(3).random((8, 4))[v.astype(int), u.astype(int) % 4]
    return Surface((0.7 + 0.16 * firing) * (0.5 + 0.5 * face), 0.006 * face, 0.85 - 0.52 * face)


def traces() -> Array:
    """Tracks that run upwards with a jog now and then, and end in a pad."""
    size, pitch = 512, 16
    chance = np.random.default_rng(9)
    strength = np.full((size, size), 0.012)
    for lane in range(0, size, pitch):
        y, end = int(chance.integers(size)), 0
        while end < size - 120:
            length, level = int(chance.integers(40, 120)), chance.choice((0.1, 0.1, 0.25, 1.0))
            jog = chance.choice((-1, 0, 1))
            for step in range(length):
                x = lane + jog * np.clip(step - length // 2, 0, pitch // 2)
                half = 3 if min(step, length - 1 - step) < 6 else 1
                strength[(y + end + step) % size, np.arange(x - half, x + half) % size] = level
            end += length + int(chance.integers(12, 60))
    return np.asarray(strength[..., None] * np.array([0.3, 0.11, 1.0]))


BRICK = Material("GlazedBrick", surface=glazed_brick, tile_metres=2)
TRACES = Material("Traces", 0.3, tile_metres=4, glow_strength=1.5, glow_picture=traces).tinted(
    0.03, 0.03, 0.05
)
WATER = Material("Water", roughness=0.06, glow=(0.1, 0.2, 0.42), glow_strength=0.16).tinted(
    0.02, 0.05, 0.09
)
THOUGHT = glowing("Thought", (0.5, 0.32, 1), 2.2)
DIM_WINDOW = glowing("DimWindow", (0.3, 0.4, 0.8), 0.3)
EMBER_WINDOW = glowing("EmberWindow", (1, 0.62, 0.42), 0.42)

IVORY_BRICK = BRICK.tinted(0.7, 0.65, 0.56)
SEA_BRICK = BRICK.tinted(0.42, 0.54, 0.55)
CLAY_BRICK = BRICK.tinted(0.46, 0.3, 0.24)
RAW_CONCRETE = CONCRETE.tinted(0.47, 0.45, 0.44)
WET_FLOOR = CONCRETE.tinted(0.34, 0.42, 0.45)
YARD_FLOOR = CONCRETE.tinted(0.38, 0.38, 0.41)
CLAY_TILES = palette.TILES.tinted(0.46, 0.37, 0.33)
BLACK_TILES = palette.TILES.tinted(0.25, 0.24, 0.33)

OXBLOOD = palette.ENAMEL.tinted(0.2, 0.065, 0.075)
SEA = palette.ENAMEL.tinted(0.09, 0.22, 0.25)
IVORY = palette.ENAMEL.tinted(0.62, 0.59, 0.52)
IRON = palette.ENAMEL.tinted(0.12, 0.125, 0.15)
PLUM = palette.ENAMEL.tinted(0.11, 0.085, 0.2)
SOOT = palette.PAINT.tinted(0.012, 0.014, 0.014)
GRAPHITE = palette.PAINT.tinted(0.05, 0.06, 0.05)
STONE = palette.PAINT.tinted(0.3, 0.29, 0.3)
COPPER = palette.METAL.tinted(0.7, 0.42, 0.32)
BLANKET = palette.PAINT.tinted(0.2, 0.22, 0.3)
