"""Buildings' colours. They are muted, so that none is taken for one that teaches a rule."""

from modelling import palette, textures
from modelling.materials import Material
from modelling.palette import CLADDING, PAINT, PANELS, TILES

CONCRETE = Material("Concrete", surface=textures.concrete, tile_metres=4)
DAMP_CONCRETE = Material("DampConcrete", surface=textures.damp_concrete, tile_metres=8)
GLASS = Material("Glass", roughness=0.1, opacity=0.12).tinted(0.3, 0.4, 0.55)

APRON = DAMP_CONCRETE.tinted(0.42, 0.42, 0.44)
SHOP_FLOOR = CONCRETE.tinted(0.52, 0.51, 0.5)
ROOFING = DAMP_CONCRETE.tinted(0.38, 0.38, 0.41)
PALE_TILES = TILES.tinted(0.52, 0.55, 0.62)
DARK_TILES = TILES.tinted(0.32, 0.35, 0.46)

BLUE_FREIGHT = CLADDING.tinted(0.12, 0.22, 0.45)
RUST_FREIGHT = CLADDING.tinted(0.36, 0.17, 0.13)
GREY_FREIGHT = CLADDING.tinted(0.44, 0.46, 0.5)
SLATE_FREIGHT = CLADDING.tinted(0.16, 0.24, 0.27)
FREIGHT = (BLUE_FREIGHT, GREY_FREIGHT, RUST_FREIGHT, SLATE_FREIGHT)

CASING = PANELS.tinted(0.36, 0.42, 0.52)
ENAMEL = palette.ENAMEL.tinted(0.16, 0.24, 0.42)
RED_ENAMEL = palette.ENAMEL.tinted(0.55, 0.03, 0.03)
CARTON = PAINT.tinted(0.36, 0.28, 0.21)
SHRINK_WRAP = PAINT.tinted(0.36, 0.4, 0.47)
TIMBER = PAINT.tinted(0.24, 0.19, 0.15)
WORKTOP = PAINT.tinted(0.42, 0.43, 0.46)
UPHOLSTERY = PAINT.tinted(0.13, 0.12, 0.2)
ROAD_PAINT = PAINT.tinted(0.74, 0.74, 0.74)
SCREEN = PAINT.tinted(0.02, 0.035, 0.08)
