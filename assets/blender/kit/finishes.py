"""Finishes for things that are seen from close by."""

from modelling.materials import Material
from modelling.palette import METAL, PAINT

RUBBER = Material("Rubber", roughness=0.85)

GUNMETAL = METAL.tinted(0.17, 0.185, 0.23)
CERAMIC = PAINT.tinted(0.56, 0.58, 0.61)
GRIP = RUBBER.tinted(0.06, 0.063, 0.075)
BRASS = METAL.tinted(0.6, 0.42, 0.17)
COPPER = METAL.tinted(0.55, 0.25, 0.14)
SOOT = METAL.tinted(0.12, 0.09, 0.06)
FABRIC = RUBBER.tinted(0.2, 0.21, 0.24)
ARMOUR = PAINT.tinted(0.48, 0.5, 0.54)
