"""A parked freight hauler, with its cab towards +Z."""

from depot import finishes, freight
from depot.site import Site
from modelling import palette
from modelling.primitives import about, box, prism

BED = 1.15
# The cab from the side, as (z, y).
CAB = [(2.2, 0.45), (4.5, 0.45), (4.5, 1.7), (4.0, 2.9), (2.2, 2.9)]


def build(floor: Site) -> None:
    floor.solid.add(palette.DARK_METAL, box(about(0, 2.0), (0, BED), (-4.2, 4.1)))
    floor.solid.add(finishes.ENAMEL, prism(CAB, about(0, 2.4)).at(yaw=-90))
    freight.container(floor.at((0, BED, -1.2), yaw=90), finishes.GREY_FREIGHT, "OSL 770")
