"""What fits in a corner, 0.7 square, and what can be thrown."""

from functools import partial

from construction import finishes, fittings, freight, items
from construction.stamping import stamp
from modelling.shape import ORIGIN
from modules import furniture
from modules.grid import Module

MODULES: dict[str, Module] = {
    "plant": partial(stamp, furniture.plant),
    "drum": partial(stamp, freight.drum),
    "case": lambda site: freight.crate(site, (0.62, 0.7, 0.62), finishes.SLATE_FREIGHT),
    "parcels": lambda site: freight.cartons(site, (0.66, 1.05, 0.66)),
    "drawers": lambda site: fittings.cabinet(site, 0.6, 0.6, 1.2),
    "can": lambda _: items.can("Can", ORIGIN),
    "bottle": lambda _: items.bottle("Bottle", ORIGIN),
    "spanner": lambda _: items.spanner("Spanner", ORIGIN, 70),
}
