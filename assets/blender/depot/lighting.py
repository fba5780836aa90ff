"""Every lamp. Each is (name, bulb, watts, half angle, reach); the gaps between are the way in."""

from construction import lamps
from construction.lamps import Lamp
from construction.site import EAST, HEADROOM, NORTH, ROOF, SLAB, SOUTH, UPPER, WEST, Site
from furnishing.fixtures import COLD, WARM, Bulb
from modelling import palette

VIOLET = Bulb(palette.VIOLET_GLOW, palette.LILAC_LIGHT)

# Each with the (x, z) that it hangs at.
GROUND_FLOOR = (
    (Lamp("LobbyLamp1", WARM, 180, 80, 8), (-3.2, -2.6)),
    (Lamp("LobbyLamp2", WARM, 180, 80, 8), (0.9, -2.6)),
    (Lamp("CorridorLamp1", COLD, 140, 73, 7), (0, -7.5)),
    (Lamp("CorridorLamp2", COLD, 140, 73, 7), (10.4, -7.5)),
    (Lamp("SecurityLamp1", COLD, 140, 73, 7), (8.3, -1.9)),
    (Lamp("WorkshopLamp1", WARM, 160, 76, 7), (-0.2, -13.0)),
    (Lamp("WorkshopLamp2", COLD, 120, 71, 6.5), (1.2, -18.2)),
    (Lamp("StoreLamp1", WARM, 140, 73, 7), (8.0, -14.4)),
    (Lamp("StoreLamp2", COLD, 100, 69, 6), (12.0, -18.4)),
)
UPPER_FLOOR = (
    (Lamp("UpperCorridorLamp1", COLD, 140, 69, 6.5), (0, -7.5)),
    (Lamp("UpperCorridorLamp2", WARM, 140, 71, 6.5), (12.8, -7.5)),
    (Lamp("OfficeLamp1", WARM, 160, 80, 7), (-2.6, -2.4)),
    (Lamp("OfficeLamp2", COLD, 100, 73, 6), (2.6, -2.2)),
    (Lamp("CanteenLamp1", WARM, 140, 77, 7), (8.2, -2.2)),
    (Lamp("LabLamp1", COLD, 160, 67, 7), (10.4, -13.5)),
    (Lamp("LabLamp2", COLD, 130, 67, 6.5), (14.0, -12.6)),
    (Lamp("CoreLamp1", VIOLET, 240, 71, 7), (-2.6, -12.4)),
    (Lamp("CoreLamp2", COLD, 160, 71, 7), (1.4, -12.4)),
    (Lamp("CoreLamp3", VIOLET, 9, 50, 3.2), (-0.5, -16.9)),
)
WAREHOUSE = (
    (Lamp("WarehouseLamp1", WARM, 420, 60, 9), (-9.6, -3.4)),
    (Lamp("WarehouseLamp2", WARM, 350, 60, 8.5), (-9.9, -8.4)),
    (Lamp("WarehouseLamp3", COLD, 240, 60, 7.5), (-10.8, -15.6)),
)


def build(site: Site) -> None:
    _outdoors(site)
    for floor, table in ((0, GROUND_FLOOR), (UPPER, UPPER_FLOOR)):
        for lamp, (x, z) in table:
            lamps.strip(lamp, site.at((x, floor + HEADROOM, z)))
    for (lamp, (x, z)), drop in zip(WAREHOUSE, (2.7, 3.0, 3.7), strict=True):
        lamps.pendant(lamp, site.at((x, ROOF - SLAB, z)), drop)
    # This one hangs beyond the railing, and leaves a dark strip along the wall.
    catwalk = site.at((-8.5, ROOF - SLAB, -12.6))
    lamps.pendant(Lamp("CatwalkLamp1", COLD, 90, 45, 4.8), catwalk, 0.7, radius=0.28)
    for number, y in enumerate((5.0, 9.2), start=1):
        wall = site.facing((13.45, y, -0.2), NORTH)
        lamps.bracket(Lamp(f"StairLamp{number}", COLD, 130, 80, 7.5), wall)


def _outdoors(site: Site) -> None:
    container = site.facing((-20.58, 2.75, 16.42), SOUTH)
    lamps.work_light(Lamp("StartLamp1", WARM, 14, 45, 3.2), container, reach=1.88)
    lamps.gantry(Lamp("YardLamp2", COLD, 610, 65, 11), site.at((0, 0, 7.5)))
    lamps.gantry(Lamp("YardLamp3", COLD, 610, 62, 10.5), site.at((0, 0, 14.0)))
    lamps.pole(Lamp("RoofLamp2", COLD, 270, 70, 8.5), site.facing((1.0, ROOF, -9.4), NORTH), 3.8)
    for lamp, position, heading in (
        (Lamp("YardLamp1", WARM, 240, 77, 8.5), (0, 3.7, 0.2), SOUTH),
        (Lamp("YardLamp4", WARM, 270, 67, 8.5), (-10.2, 4.5, 0.2), SOUTH),
        (Lamp("WestYardLamp1", WARM, 240, 65, 8), (-16.2, 4.2, -4.0), WEST),
        (Lamp("EastYardLamp1", COLD, 240, 65, 8), (16.2, 4.2, -5.0), EAST),
        (Lamp("BackYardLamp1", COLD, 240, 65, 8), (-6.0, 4.2, -20.2), NORTH),
        (Lamp("BackYardLamp2", WARM, 190, 65, 7.5), (12.0, 3.8, -20.2), NORTH),
        (Lamp("RoofLamp1", WARM, 130, 71, 7), (13.45, ROOF + 2.95, -6.1), NORTH),
    ):
        lamps.bracket(lamp, site.facing(position, heading))
