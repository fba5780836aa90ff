"""Finishes for things that are seen from close by."""

from modelling.materials import Material
from modelling.palette import METAL, PAINT

RUBBER = Material("Rubber", roughness=0.85)

GUNMETAL = METAL.tinted(0.28, 0.3, 0.36)
CERAMIC = PAINT.tinted(0.56, 0.58, 0.61)
GRIP = RUBBER.tinted(0.06, 0.063, 0.075)
BRASS = METAL.tinted(0.85, 0.62, 0.26)
COPPER = METAL.tinted(0.82, 0.4, 0.24)
SOOT = METAL.tinted(0.22, 0.16, 0.1)
FABRIC = RUBBER.tinted(0.2, 0.21, 0.24)
ARMOUR = PAINT.tinted(0.48, 0.5, 0.54)
