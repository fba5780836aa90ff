"""Every lamp. Each is (name, bulb, watts, half angle, reach); the gaps between are the way up."""

from construction import lamps
from construction.lamps import Lamp
from construction.site import EAST, HEADROOM, NORTH, SOUTH, WEST, Site
from furnishing.fixtures import COLD, WARM, Bulb
from modelling import palette
from tower import finishes

ROSE = Bulb(finishes.ROSE_GLOW, finishes.ROSE_LIGHT)
VIOLET = Bulb(palette.VIOLET_GLOW, palette.VIOLET_LIGHT)

# Each with the point on the floor that it hangs over.
CEILINGS = (
    (Lamp("LobbyLamp1", WARM, 200, 80, 8), (-3, 0, 9)),
    (Lamp("LobbyLamp2", WARM, 200, 80, 8), (3, 0, 6)),
    (Lamp("CanteenLamp", WARM, 150, 78, 7), (-15, 0, 6)),
    (Lamp("GeneratorLamp", COLD, 140, 74, 7), (-13.5, 0, -3)),
    (Lamp("ConcourseLamp", COLD, 130, 73, 7), (0, 0, 1.5)),
    (Lamp("SecurityLamp", COLD, 100, 70, 6), (-6, 0, -3)),
    (Lamp("MailLamp", WARM, 140, 74, 7), (0, 0, -6)),
    (Lamp("LiftLamp", WARM, 120, 72, 6.5), (9, 0, -3)),
    (Lamp("LoadingLamp", COLD, 140, 74, 7), (13.5, 0, 9)),
    (Lamp("GalleryLamp", COLD, 140, 74, 7), (0, 4, -4.5)),
    (Lamp("OfficeLamp", WARM, 170, 78, 7.5), (-6, 4, 3)),
    (Lamp("BoardroomLamp", WARM, 140, 77, 7), (7.5, 4, 3)),
    (Lamp("ServerLamp", COLD, 170, 78, 7.5), (-3, 8, 1.6)),
    (Lamp("ExchangeLamp", WARM, 140, 75, 7), (7.5, 8, 3)),
    (Lamp("SkyLobbyLamp1", WARM, 180, 77, 7), (-6, 12, 0)),
    (Lamp("SkyLobbyLamp2", WARM, 180, 77, 7), (1.5, 12, 0)),
    (Lamp("BarLamp", ROSE, 70, 66, 5.5), (-1.5, 12, -9)),
    (Lamp("PlantLamp", COLD, 150, 76, 7), (0, 16, -1.2)),
    (Lamp("StudioLamp", ROSE, 170, 72, 6.5), (-10, 16, -3)),
    (Lamp("ControlLamp", COLD, 140, 76, 7), (0, 20, -2.6)),
    (Lamp("ScaffoldLamp", WARM, 130, 72, 6.5), (26.6, 4, -7.5)),
)
BRACKETS = (
    (Lamp("RearLamp", COLD, 220, 68, 8), (-10.5, 3.6, -12.2), NORTH),
    (Lamp("TerraceLamp1", WARM, 170, 70, 7), (-1.5, 7.2, 6.2), SOUTH),
    (Lamp("TerraceLamp2", COLD, 170, 70, 7), (12.2, 7.2, -7.5), EAST),
    (Lamp("DishLamp", COLD, 190, 70, 7.5), (-6.2, 23.4, -1.5), WEST),
    (Lamp("StairLampA", COLD, 120, 80, 7), (9, 6, -11.8), SOUTH),
    (Lamp("StairLampB", COLD, 120, 80, 7), (-9, 9.2, -11.8), SOUTH),
    (Lamp("StairLampC", COLD, 120, 80, 7), (3, 17.2, -11.8), SOUTH),
    (Lamp("RoofLamp", WARM, 170, 72, 7), (-1.6, 27.6, -4), SOUTH),
)
# Each with its height.
POLES = (
    (Lamp("StartLamp", WARM, 30, 55, 3.8), (-30.6, 0, 20.7), EAST, 2.7),
    (Lamp("ForecourtLamp1", COLD, 420, 66, 10), (-10, 0, 17), EAST, 5.2),
    (Lamp("ForecourtLamp2", COLD, 420, 66, 10), (12.4, 0, 17.6), WEST, 5.2),
    (Lamp("SubstationLamp", WARM, 360, 64, 9.5), (-27.2, 0, 3), EAST, 4.8),
    (Lamp("SiteLamp", WARM, 400, 66, 10), (29, 0, 11), WEST, 5.0),
    (Lamp("GardenLamp", WARM, 200, 70, 8), (11.8, 12, -3.4), WEST, 3.9),
    (Lamp("PadLamp", COLD, 400, 66, 10), (23.4, 20, -12.4), EAST, 5.0),
)


def build(site: Site) -> None:
    for lamp, (x, y, z) in CEILINGS:
        lamps.pendant(lamp, site.at((x, y + HEADROOM, z)), 0.5, radius=0.3)
    for lamp, position, heading in BRACKETS:
        lamps.bracket(lamp, site.facing(position, heading))
    for lamp, position, heading, height in POLES:
        lamps.pole(lamp, site.facing(position, heading), height)
    lamps.strip(Lamp("PorchLamp", WARM, 220, 80, 8), site.at((1.5, 3.28, 13.6)))
    lamps.pendant(Lamp("MastLamp1", VIOLET, 260, 72, 7), site.at((0, 31, -4.15)), 0.4, 0.25)
    lamps.pendant(Lamp("MastLamp2", COLD, 110, 66, 6), site.at((0, 31, -9.85)), 0.4, 0.25)
