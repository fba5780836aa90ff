"""Every lamp. Each is (name, bulb, watts, half angle, reach); the gaps between are the way in."""

from construction import lamps
from construction.lamps import Lamp
from construction.site import EAST, HEADROOM, NORTH, SOUTH, WEST, Site
from furnishing.fixtures import COLD, WARM, Bulb
from modelling import palette, scene
from modelling.shape import pose
from reactor import mind

VIOLET = Bulb(palette.VIOLET_GLOW, palette.LILAC_LIGHT)

# Each with the point on the floor under it.
BATTENS = (
    (Lamp("LobbyLamp", WARM, 190, 78, 7.5), (1.4, 0, 21.4)),
    (Lamp("CanteenLamp", WARM, 160, 76, 7), (-12, 0, 22)),
    (Lamp("SecurityLamp", COLD, 130, 74, 6.5), (10.4, 0, 22.4)),
    (Lamp("ArmouryLamp", WARM, 140, 76, 6.5), (18, 0, 22.2)),
    (Lamp("SouthPassageLamp", WARM, 130, 72, 6.5), (9, 0, 16)),
    (Lamp("WorkshopLamp", WARM, 130, 72, 6.5), (-19.4, 0, 7.6)),
    (Lamp("FiltersLamp", COLD, 130, 72, 6.5), (-18, 0, -4)),
    (Lamp("SwitchgearLamp", WARM, 130, 72, 6.5), (18, 0, 1.6)),
    (Lamp("NorthPassageLamp", COLD, 130, 72, 6.5), (0, 0, -16)),
    (Lamp("BarracksLamp", WARM, 140, 76, 7), (-14, 4, 22)),
    (Lamp("EngineerLamp", WARM, 130, 76, 6), (9.6, 4, 23.6)),
    (Lamp("VaultLobbyLamp", COLD, 160, 74, 7), (0, 4, -16)),
    (Lamp("ControlLamp", COLD, 170, 78, 7.5), (0, 8, 17.8)),
)
# Each with the point on the ceiling over it, and how far below that it hangs.
PENDANTS = (
    (Lamp("SluiceLamp", COLD, 600, 66, 10), (-31, 7.7, 10), 2.2),
    (Lamp("PumpLamp1", COLD, 700, 64, 10), (-30.6, 7.7, -5.2), 2.2),
    (Lamp("PumpLamp2", WARM, 520, 66, 9.5), (-38.4, 7.7, -9), 2.4),
    (Lamp("PumpLamp3", COLD, 480, 64, 9.5), (-35, 7.7, 0.4), 2.4),
    (Lamp("TurbineLamp1", WARM, 900, 64, 12), (33.6, 11.7, 7.6), 4.6),
    (Lamp("TurbineLamp2", WARM, 900, 64, 12), (33.6, 11.7, -2), 4.6),
    (Lamp("TurbineLamp3", COLD, 640, 58, 11), (29.4, 11.7, -11.6), 4.6),
    (Lamp("VaultLamp1", VIOLET, 700, 64, 10), (0, 11.7, -24.2), 1.8),
    (Lamp("VaultLamp2", COLD, 340, 56, 8.5), (8.5, 11.7, -22.6), 2.4),
    (Lamp("VaultLamp3", COLD, 340, 56, 8.5), (-8.5, 11.7, -22.6), 2.4),
    (Lamp("HallLamp1", WARM, 170, 72, 7), (-8.6, 3.7, 0), 0.5),
    (Lamp("HallLamp2", WARM, 170, 72, 7), (8.6, 3.7, 0), 0.5),
    (Lamp("HallLamp3", WARM, 170, 72, 7), (0, 7.7, -12.2), 0.5),
)
BRACKETS = (
    (Lamp("BinYardLamp", WARM, 30, 62, 5), (2, 3.1, 38.3), SOUTH),
    (Lamp("DoorLamp", WARM, 240, 74, 8), (2, 3.3, 26.4), SOUTH),
    (Lamp("ForecourtLamp1", COLD, 330, 64, 9), (-14, 5.4, 26.2), SOUTH),
    (Lamp("ForecourtLamp2", COLD, 330, 64, 9), (14, 5.4, 26.2), SOUTH),
    (Lamp("IntakeLamp", COLD, 330, 68, 9), (-26, 4.9, 18.2), SOUTH),
    (Lamp("SwitchyardLamp", WARM, 330, 68, 9), (38, 4.9, 14.2), SOUTH),
    (Lamp("OilYardLamp", WARM, 260, 62, 8), (30, 4.9, -18.2), NORTH),
    (Lamp("DockLamp", COLD, 330, 66, 9), (-2, 4.9, -30.2), NORTH),
    (Lamp("RoofLamp", COLD, 160, 68, 7), (14.3, 11.3, -2), EAST),
)
POLES = (
    (Lamp("BusbarLamp", COLD, 330, 64, 9), (31.5, 0, 26.4), NORTH),
    (Lamp("TankLamp", WARM, 300, 66, 9), (-32.6, 0, -17.4), WEST),
    (Lamp("PlatformLamp", WARM, 300, 68, 9), (7.4, 0.2, -40.4), WEST),
)


def build(site: Site) -> None:
    scene.add_lamp("WardenLight", pose((0, mind.HEIGHT, 0)), 340, palette.LILAC_LIGHT)
    scene.add_spot("WellLight", (0, 8, 0), 700, palette.LILAC_LIGHT, 60, 12)
    for lamp, (x, y, z) in BATTENS:
        lamps.strip(lamp, site.at((x, y + HEADROOM, z)))
    for lamp, ceiling, drop in PENDANTS:
        lamps.pendant(lamp, site.at(ceiling), drop, radius=min(0.5, drop / 2))
    for lamp, position, heading in BRACKETS:
        lamps.bracket(lamp, site.facing(position, heading))
    for lamp, foot, heading in POLES:
        lamps.pole(lamp, site.facing(foot, heading), 4.8)
