"""The Spire's colours: pale ceramic outside, and wood, plum and petrol blue within."""

import numpy as np

from construction.finishes import CONCRETE
from modelling import palette
from modelling.materials import Material, glowing
from modelling.palette import CLADDING, ENAMEL, METAL, PAINT, PANELS, TILES
from modelling.textures import Surface

PIXELS = 256


def carpet_tiles() -> Surface:
    """Four squares, laid with their ribs turned by turns."""
    v, u = np.indices((PIXELS, PIXELS))
    is_turned = (u * 2 // PIXELS + v * 2 // PIXELS) % 2
    ribs = np.random.default_rng(1).uniform(-1, 1, PIXELS // 4)[np.where(is_turned, u, v) // 4]
    return Surface(0.76 + 0.08 * is_turned + 0.07 * ribs, 0.0006 * ribs, 0.92 + 0.02 * ribs)


def planks() -> Surface:
    v, u = np.indices((PIXELS, PIXELS))
    chance, width = np.random.default_rng(2), PIXELS // 8
    along = (u + v // width * 3 * width) % PIXELS
    board = (v % width > 0) & (along > 0)
    tone = chance.uniform(0.66, 0.92, 8)[v // width] + chance.normal(0, 0.025, PIXELS)[v]
    return Surface(tone * (0.35 + 0.65 * board), 0.004 * board, 0.85 - 0.45 * tone * board)


CARPET = Material("Carpet", surface=carpet_tiles, tile_metres=2)
WOOD = Material("Wood", surface=planks, tile_metres=2)

CERAMIC = PANELS.tinted(0.62, 0.66, 0.72)
BASALT = PANELS.tinted(0.2, 0.22, 0.27)
IVORY_WALL = PANELS.tinted(0.68, 0.63, 0.56)
PETROL_WALL = PANELS.tinted(0.3, 0.45, 0.5)
WALNUT = WOOD.tinted(0.36, 0.21, 0.13)
DECKING = WOOD.tinted(0.42, 0.33, 0.26)
PLUM_CARPET = CARPET.tinted(0.3, 0.15, 0.26)
PETROL_CARPET = CARPET.tinted(0.15, 0.27, 0.34)
MARBLE = TILES.tinted(0.66, 0.62, 0.58)
PAVING = TILES.tinted(0.36, 0.39, 0.45)
SCREED = CONCRETE.tinted(0.44, 0.44, 0.46)
SOFFIT = PANELS.tinted(0.36, 0.37, 0.41)
HOARDING = CLADDING.tinted(0.15, 0.27, 0.33)

PLUM = PAINT.tinted(0.2, 0.07, 0.16)
PETROL = ENAMEL.tinted(0.07, 0.2, 0.26)
SLATE = PAINT.tinted(0.09, 0.1, 0.14)
IVORY = ENAMEL.tinted(0.72, 0.7, 0.66)
BRONZE = METAL.tinted(0.5, 0.36, 0.28)
DARK_GLASS = Material("DarkGlass", roughness=0.12).tinted(0.02, 0.035, 0.07)
LEAVES = (PAINT.tinted(0.08, 0.17, 0.14), PAINT.tinted(0.12, 0.22, 0.17))
BLOSSOM = (PAINT.tinted(0.62, 0.34, 0.48), PAINT.tinted(0.72, 0.5, 0.6))

ROSE_GLOW = glowing("RoseGlow", (1, 0.25, 0.7), 1.3)
DIM_WARM = glowing("DimWarmGlow", palette.WARM_LIGHT, 0.4)
DIM_COLD = glowing("DimColdGlow", (0.36, 0.52, 1), 0.35)
ROSE_LIGHT = (1, 0.52, 0.8)
