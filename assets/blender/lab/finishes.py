"""The laboratory's white ceramic, copper and orchid light, and the style of each kind of room."""

from dataclasses import dataclass

import numpy as np

from construction.finishes import CONCRETE
from furnishing.fixtures import Bulb
from modelling import palette
from modelling.materials import Finish, Material, glowing
from modelling.textures import Surface


def ceramic_panels() -> Surface:
    """Two tall panels with rounded corners, and a gasket between them."""
    u, v = np.meshgrid(*[(np.arange(256) + 0.5) / 256] * 2)
    radius = 0.04
    x = np.maximum(np.abs(u % 0.5 - 0.25) - 0.25 + radius, 0)
    y = np.maximum(np.abs(v - 0.5) - 0.5 + radius, 0)
    raised = np.clip((radius - np.hypot(x, y)) / 0.006, 0, 1)
    shade = (0.88 - 0.05 * (u > 0.5)) * (0.35 + 0.65 * raised)
    return Surface(shade, 0.006 * raised, 0.8 - 0.42 * raised)


def honeycomb_tiles() -> Surface:
    """Seven hexagons by eight rows, which is square to within a hundredth."""
    u, v = np.meshgrid(*[(np.arange(512) + 0.5) / 512] * 2)
    reaches = []
    for shift in (0, 0.5):
        x, y = np.abs((u * 7 + shift) % 1 - 0.5), np.abs((v * 4 + shift) % 1 - 0.5)
        reaches.append(np.maximum(x, x / 2 + y * 1.5))
    raised = np.clip((0.5 - np.minimum(*reaches)) / 0.025, 0, 1)
    is_odd_row = reaches[0] < reaches[1]
    shade = (0.82 + 0.05 * is_odd_row) * (0.5 + 0.5 * raised)
    return Surface(shade, 0.003 * raised, 0.8 - (0.48 + 0.05 * is_odd_row) * raised)


CERAMIC = Material("Ceramic", surface=ceramic_panels, tile_metres=2)
HONEYCOMB = Material("HoneycombTile", surface=honeycomb_tiles, tile_metres=3.5)

FACADE = CERAMIC.tinted(0.66, 0.68, 0.72)
PAVING = CONCRETE.tinted(0.4, 0.41, 0.45)
DECKING = HONEYCOMB.tinted(0.34, 0.36, 0.42)
PORCELAIN = palette.ENAMEL.tinted(0.8, 0.81, 0.83)
GRAPHITE = palette.ENAMEL.tinted(0.06, 0.065, 0.085)
PLUM = palette.ENAMEL.tinted(0.22, 0.08, 0.24)
SLATE = palette.ENAMEL.tinted(0.13, 0.2, 0.3)
COPPER = palette.METAL.tinted(0.48, 0.29, 0.24)
SOIL = palette.PAINT.tinted(0.05, 0.04, 0.04)
BARK = palette.PAINT.tinted(0.42, 0.38, 0.4)
LEAVES = (palette.PAINT.tinted(0.14, 0.27, 0.25), palette.PAINT.tinted(0.36, 0.16, 0.4))
DARK_GLASS = Material("DarkGlass", roughness=0.12).tinted(0.02, 0.03, 0.07)
CRYSTAL = Material("Crystal", roughness=0.08, opacity=0.3).tinted(0.45, 0.55, 0.85)

ORCHID_GLOW = glowing("OrchidGlow", (0.85, 0.3, 1), 1.4)
DUSK_GLOW = glowing("DuskGlow", (0.22, 0.3, 0.7), 0.5)
EMBER_GLOW = glowing("EmberGlow", (1, 0.62, 0.46), 0.7)

ORCHID = Bulb(ORCHID_GLOW, (0.75, 0.668, 0.77))
WHITE = Bulb(palette.WHITE_GLOW, (0.92, 0.95, 1))


@dataclass(frozen=True)
class Style:
    wall: Finish
    floor: Finish
    ceiling: Finish
    accent: Finish
    glow: Finish


def _style(wall: Finish, floor: Finish, accent: Finish, glow: Finish) -> Style:
    return Style(wall, floor, CERAMIC.tinted(*(0.7 * part for part in wall.tint)), accent, glow)


_WHITE_WALL = CERAMIC.tinted(0.82, 0.84, 0.86)
_PALE_FLOOR = HONEYCOMB.tinted(0.6, 0.64, 0.7)
_DARK_FLOOR = HONEYCOMB.tinted(0.28, 0.29, 0.37)

PUBLIC = _style(_WHITE_WALL, _PALE_FLOOR, PLUM, palette.WARM_GLOW)
CLEAN = _style(_WHITE_WALL, HONEYCOMB.tinted(0.72, 0.76, 0.8), SLATE, palette.COLD_GLOW)
OPTICAL = _style(CERAMIC.tinted(0.4, 0.39, 0.5), _DARK_FLOOR, GRAPHITE, ORCHID_GLOW)
FROZEN = _style(CERAMIC.tinted(0.5, 0.62, 0.8), _PALE_FLOOR, SLATE, palette.COLD_GLOW)
STUDY = _style(CERAMIC.tinted(0.68, 0.58, 0.52), _DARK_FLOOR, PLUM, palette.WARM_GLOW)
GROWING = _style(FACADE, CONCRETE.tinted(0.46, 0.43, 0.44), PLUM, ORCHID_GLOW)
SERVICE = Style(
    CONCRETE.tinted(0.48, 0.46, 0.45),
    CONCRETE.tinted(0.36, 0.36, 0.38),
    palette.CEILING,
    SLATE,
    EMBER_GLOW,
)
