"""Guards and their routes, cameras, wall panels and checkpoints."""

from collections.abc import Sequence

from construction.mission import FloorStop, add_patrol, on_floor
from construction.site import EAST, NORTH, SOUTH, WEST
from modelling import scene
from modelling.shape import Point, pose

# Each with the height of its floor. A guard starts on its first stop.
PATROLS: dict[str, tuple[float, Sequence[FloorStop]]] = {
    "Forecourt": (0, ((2.2, 28, SOUTH, 6), (15, 29.6, EAST, 6), (-14, 29.6, WEST, 6))),
    "Intake": (0, ((-24.6, 21, SOUTH, 6), (-32.1, 32.4, NORTH, 0), (-32.1, 21, NORTH, 6))),
    "Switchyard": (0, ((39.6, 17.4, SOUTH, 7), (39.4, 25, WEST, 0), (25, 25.4, WEST, 4))),
    "Lobby": (0, ((-1.6, 22.6, SOUTH, 6), (-18.6, 20.4, WEST, 12))),
    "Security": (0, ((10.4, 23.8, SOUTH, 20), (8, 23.6, WEST, 4))),
    "HallFloor": (
        0,
        ((0, 9, SOUTH, 4), (9, 0, EAST, 4), (0, -9, NORTH, 4), (-9, 0, WEST, 4)),
    ),
    "Bridge": (4, ((-8, 0, WEST, 5), (0, -12.6, NORTH, 4), (8, 0, EAST, 5), (0, 12.6, NORTH, 4))),
    "Catwalk": (
        8,
        ((0, -12.4, SOUTH, 6), (12.4, 0, WEST, 5), (0, 12.4, NORTH, 5), (-12.4, 0, EAST, 5)),
    ),
    "Control": (8, ((0, 16.4, NORTH, 10), (-11, 18, WEST, 9), (-4, 20.2, EAST, 3))),
    "Pump": (0, ((-31, -3, NORTH, 5), (-39.4, -8, SOUTH, 4), (-32, 9, SOUTH, 9))),
    "PumpGallery": (4, ((-24, -6, WEST, 6), (-18.4, -4.8, EAST, 8), (-16, 6, SOUTH, 6))),
    "Turbine": (0, ((33.6, 8, SOUTH, 5), (33.6, -11.6, WEST, 3), (26, -11, SOUTH, 5))),
    "TurbineGallery": (4, ((24, 8, EAST, 6), (24, -12, EAST, 5), (17, -16, WEST, 7))),
    "Vault": (4, ((0, -23, NORTH, 6), (-12, -22, NORTH, 5), (-12, -28, EAST, 5))),
    "Barracks": (4, ((-12, 21.6, WEST, 12), (-19, 16, EAST, 3), (-2, 16.2, EAST, 5))),
    "Roof": (8, ((16.2, -2, EAST, 6), (16.2, -16, WEST, 4), (16.2, 6, SOUTH, 6))),
    "Tanks": (0, ((-34, -16, WEST, 7), (-34, -25.8, WEST, 6), (-26.4, -25.8, EAST, 4))),
    "Dock": (0, ((-2, -32, WEST, 7), (17, -31.8, EAST, 5), (-14, -32, WEST, 5))),
}

CAMERAS: dict[str, tuple[Point, float]] = {
    "LobbyCamera": ((5.65, 3.0, 19.0), WEST),
    "SwitchyardCamera": ((36, 3.1, 14.35), SOUTH),
    "VaultLobbyCamera": ((2.8, 7.0, -17.65), SOUTH),
    "VaultCamera": ((8.5, 7.6, -29.65), SOUTH),
}
CAMERA_PITCH = -25

ALARMS: dict[str, tuple[Point, float]] = {
    "LobbyAlarm": ((-3, 1.4, 18.1), SOUTH),
    "HallAlarm": ((4, 1.4, -13.9), SOUTH),
    "PumpAlarm": ((-41.9, 1.4, -4), EAST),
    "TurbineAlarm": ((22.1, 1.4, -4), EAST),
    "VaultAlarm": ((-3, 5.4, -18.1), NORTH),
    "ControlAlarm": ((-8, 9.4, 14.1), SOUTH),
    "DockAlarm": ((4, 1.4, -30.1), NORTH),
}

SWITCHES: dict[str, tuple[Point, float, str]] = {
    "LobbySwitch": ((-1.35, 1.35, 25.9), NORTH, "LobbyLamp"),
    "PumpSwitch": ((-41.9, 1.35, 4), EAST, "PumpLamp1,PumpLamp2,PumpLamp3"),
    "TurbineSwitch": ((22.1, 5.35, 0), EAST, "TurbineLamp1,TurbineLamp2,TurbineLamp3"),
    "VaultSwitch": ((-4, 9.35, -18.1), NORTH, "VaultLamp1,VaultLamp2,VaultLamp3"),
    "HallSwitch": ((0, 13.35, -13.9), SOUTH, "HallLamp1,HallLamp2,HallLamp3,WellLight"),
    "TurbineDoorSwitch": ((38.7, 1.35, 13.9), NORTH, "TurbineDoor"),
}
TERMINALS: dict[str, tuple[Point, float, str]] = {
    "SecurityTerminal": (
        (13.9, 1.4, 20.6),
        WEST,
        "LobbyCamera,SwitchyardCamera,ArmouryDoor,SwitchyardDoor",
    ),
    "WatchTerminal": ((4.8, 9.4, 21.9), NORTH, "VaultLobbyCamera,VaultCamera,VaultDoor"),
}

CHECKPOINTS: dict[str, tuple[Point, float]] = {
    "SluiceCheckpoint": ((-40, 0, 16), NORTH),
    "PassageCheckpoint": ((0, 0, 16), NORTH),
    "RoofCheckpoint": ((20.4, 8, 24), WEST),
    "FiltersCheckpoint": ((-20.6, 0, 0), EAST),
    "SwitchgearCheckpoint": ((21.2, 0, 0), EAST),
    "WestStairsCheckpoint": ((-16, 4, -12), EAST),
    "EastStairsCheckpoint": ((16, 4, 12), WEST),
    "NorthStairsCheckpoint": ((16, 4, -20), WEST),
    "VaultCheckpoint": ((-8, 8, -19.4), WEST),
}


def build() -> None:
    for place, (y, stops) in PATROLS.items():
        add_patrol(place, on_floor(y, stops))
    for name, (position, heading) in CAMERAS.items():
        scene.add_entity(name, "camera", pose(position, heading, CAMERA_PITCH))
    for entity, table in (("alarm", ALARMS), ("checkpoint", CHECKPOINTS)):
        for name, (position, heading) in table.items():
            scene.add_entity(name, entity, pose(position, heading))
    for entity, panels in (("switch", SWITCHES), ("terminal", TERMINALS)):
        for name, (position, heading, controls) in panels.items():
            scene.add_entity(name, entity, pose(position, heading), controls=controls)
