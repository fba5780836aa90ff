"""The game's colours. Four of them teach a rule, and are used for nothing else.

Amber is a hold, cyan reflects a beam, green can be taken, and red is a target, a lock or a hazard.
Violet belongs to the reactor and to the floor lights that lead to it.
"""

from modelling import textures
from modelling.materials import Colour, Material, glowing

# The game picks footsteps by words in these names: metal, steel, ribs, grate, tile, wood, carpet
# and rubber. Anything else sounds like concrete.
PAINT = Material("Paint", roughness=0.6)
ENAMEL = Material("PaintedSteel", roughness=0.4)
METAL = Material("Metal", roughness=0.38, metallic=0.9)
PANELS = Material("Panels", surface=textures.wall_panels, tile_metres=2)
CLADDING = Material("SteelCladding", surface=textures.cladding, tile_metres=2)
TILES = Material("Tiles", surface=textures.floor_tiles, tile_metres=2)
RIBS = Material("Ribs", metallic=0.9, surface=textures.ribbed_steel)
STRIPES = Material("Stripes", surface=textures.hazard_stripes, tile_metres=0.5)
WINDOWS = Material(
    "Windows", roughness=1, tile_metres=48, glow_strength=1.2, glow_picture=textures.lit_windows
)

TELEPORT_FLOOR = TILES.tinted(0.36, 0.46, 0.62)
STEEL_FLOOR = RIBS.tinted(0.38, 0.4, 0.43)
OUTDOOR_WALL = PANELS.tinted(0.46, 0.45, 0.46)
INDOOR_WALL = PANELS.tinted(0.58, 0.58, 0.6)
DARK_WALL = PANELS.tinted(0.22, 0.23, 0.29)
SIDING = CLADDING.tinted(0.24, 0.29, 0.39)
DADO = CLADDING.tinted(0.13, 0.19, 0.33)
CEILING = CLADDING.tinted(0.24, 0.25, 0.28)
HAZARD = STRIPES.tinted(1, 1, 1)
TOWER = WINDOWS.tinted(0.06, 0.07, 0.1)

RECESS = PAINT.tinted(0.03, 0.033, 0.04)
WHITE_PAINT = PAINT.tinted(0.62, 0.63, 0.65)
NAVY_PAINT = PAINT.tinted(0.1, 0.16, 0.3)
DARK_METAL = METAL.tinted(0.2, 0.215, 0.26)
STEEL = METAL.tinted(0.48, 0.5, 0.56)
BRIGHT_METAL = METAL.tinted(0.76, 0.78, 0.82)

# Holds and mirrors glow faintly all over, so that they read in shadow too.
HOLD = Material("SteelHold", glow=(1, 0.5, 0.02), glow_strength=0.14).tinted(0.55, 0.27, 0.015)
MIRROR = Material("Mirror", 0.2, 0.4, glow=(0, 0.7, 0.9), glow_strength=0.4).tinted(
    0.05, 0.45, 0.55
)

AMBER_GLOW = glowing("AmberGlow", (1, 0.55, 0.03), 1.2)
CYAN_GLOW = glowing("CyanGlow", (0.02, 0.8, 1), 1.6)
GREEN_GLOW = glowing("GreenGlow", (0.06, 1, 0.2), 1.4)
RED_GLOW = glowing("RedGlow", (1, 0.03, 0.025), 2)
VIOLET_GLOW = glowing("VioletGlow", (0.3, 0.11, 1), 1.9)
WARM_GLOW = glowing("WarmGlow", (1, 0.72, 0.56), 1.7)
COLD_GLOW = glowing("ColdGlow", (0.5, 0.64, 1), 1.4)
WHITE_GLOW = glowing("WhiteGlow", (1, 1, 1), 1.5)

WARM_LIGHT: Colour = (1, 0.78, 0.62)
COLD_LIGHT: Colour = (0.68, 0.8, 1)
RED_LIGHT: Colour = (1, 0.08, 0.05)
VIOLET_LIGHT: Colour = (0.52, 0.36, 1)
# For lamps that light a whole room. In pure violet, a lit floor is hard to tell from a dark one.
LILAC_LIGHT: Colour = (0.47, 0.412, 0.63)
