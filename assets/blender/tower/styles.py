"""How each kind of room is lined."""

from dataclasses import dataclass

from furnishing import walls
from furnishing.walls import Feature, blank
from modelling import palette
from modelling.materials import Finish
from modelling.palette import COLD_GLOW, WARM_GLOW
from tower import finishes as f
from tower.hangings import baffles, crest, lift, pigeonholes, poster, sconce, screens


@dataclass(frozen=True)
class Style:
    floor: Finish
    wall: Finish
    dado: Finish
    glow: Finish
    # These take turns on the bays that have no opening.
    hangings: tuple[Feature, ...]
    # From outside, its blind bays are louvres and not shuttered windows.
    is_plant: bool = False


GRAND = Style(f.MARBLE, f.WALNUT, f.SLATE, WARM_GLOW, (sconce, crest, sconce, poster))
LIFTS = Style(f.MARBLE, f.WALNUT, f.SLATE, WARM_GLOW, (lift,))
PASSAGE = Style(f.PAVING, f.IVORY_WALL, f.PETROL, COLD_GLOW, (poster, blank, walls.vent))
LOCKERS = Style(
    f.MARBLE, f.IVORY_WALL, f.PETROL, WARM_GLOW, (blank, poster, screens, walls.vent, blank)
)
OFFICE = Style(
    f.PETROL_CARPET, f.IVORY_WALL, f.PETROL, WARM_GLOW, (screens, poster, screens, blank)
)
LOUNGE = Style(f.PLUM_CARPET, f.WALNUT, f.PLUM, f.ROSE_GLOW, (sconce, poster, sconce))
POST = Style(f.SCREED, f.IVORY_WALL, f.PLUM, WARM_GLOW, (pigeonholes, pigeonholes, walls.vent))
STUDIO = Style(f.PLUM_CARPET, f.BASALT, f.PLUM, f.ROSE_GLOW, (baffles, screens, baffles))
DATA = Style(f.PAVING, f.BASALT, f.SLATE, COLD_GLOW, (screens, walls.vent, blank))
PLANT = Style(f.SCREED, f.PETROL_WALL, f.SLATE, COLD_GLOW, (walls.fan, walls.risers, blank), True)
STAIRS = Style(palette.STEEL_FLOOR, f.PETROL_WALL, f.SLATE, COLD_GLOW, (blank,), True)
