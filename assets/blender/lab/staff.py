"""Guards and their rounds, cameras, wall panels and checkpoints."""

from construction.mission import FloorStop, add_patrol, on_floor
from construction.site import EAST, NORTH, SOUTH, WEST
from lab.plan import BASEMENT, FIRST, GROUND, SECOND
from modelling import scene
from modelling.shape import Point, pose

POSTS: dict[str, tuple[Point, float]] = {
    "Porter": ((1.9, GROUND, 20.2), SOUTH),
    "Receptionist": ((4.6, GROUND, 13), WEST),
    "Watchman": ((-9.2, GROUND, 16.8), SOUTH),
}

# fmt: off
PATROLS: dict[str, tuple[float, tuple[FloorStop, ...]]] = {
    "Forecourt": (GROUND, ((-9, 23, WEST, 5), (-4.4, 29.6, SOUTH, 2), (4.4, 29.6, EAST, 3), (16, 22, EAST, 5))),
    "Garden": (GROUND, ((-21.6, 1.4, SOUTH, 5), (-25.8, -7.6, NORTH, 3), (-26.5, -14, EAST, 0), (-12, -22, EAST, 9), (-31, -12.6, SOUTH, 0), (-31.4, 3, SOUTH, 7), (-30.8, -12, NORTH, 0))),
    "Yard": (GROUND, ((22, 4, SOUTH, 6), (22, -20.8, WEST, 0), (9, -22, WEST, 8), (22.2, -21, SOUTH, 0))),
    "Undercroft": (BASEMENT, ((0, 7, SOUTH, 4), (-8, 1.6, WEST, 0), (-12.2, 1, SOUTH, 0), (-12.4, 8, SOUTH, 5), (-8, 1, EAST, 0), (0, 0.6, NORTH, 3), (8, 6.6, EAST, 0), (16.4, 6.4, NORTH, 6))),
    "Waste": (BASEMENT, ((10.6, 16, SOUTH, 8), (-1, 16, WEST, 4), (-3.8, 12, NORTH, 6))),
    "Atrium": (GROUND, ((-3, 7.6, SOUTH, 4), (-8.2, 2, WEST, 3), (-8.2, -5.6, NORTH, 0), (4, -8.2, EAST, 5), (8.2, -4, EAST, 0), (8.2, 5, SOUTH, 4))),
    "Laser": (GROUND, ((-12, 6.8, EAST, 7), (-12, -6.8, NORTH, 4), (-16.8, -4, SOUTH, 0), (-16, 12, SOUTH, 9))),
    "Cryo": (GROUND, ((15.9, 2.4, SOUTH, 7), (16, -12, NORTH, 0), (5.6, -12.6, WEST, 6), (15.9, -8, SOUTH, 0))),
    "Gallery": (FIRST, ((0, 13.6, SOUTH, 7), (-8.5, 8.4, NORTH, 0), (-12, 0, WEST, 6), (-8.5, -8.3, EAST, 0), (8.3, -8.3, SOUTH, 4), (8, 5, SOUTH, 0))),
    "CleanRoom": (FIRST, ((-3, -12.2, WEST, 5), (6.6, -12.4, EAST, 3), (16.4, -12, SOUTH, 0), (16.6, -3, EAST, 9), (12, -17, WEST, 0), (1.2, -16.6, NORTH, 4))),
    "Bridge": (SECOND, ((0, -6, SOUTH, 5), (8.4, -8.2, SOUTH, 0), (8.5, 2, EAST, 4), (8.4, 8.4, WEST, 0), (-3, 8.5, NORTH, 7), (-8.5, 8.4, NORTH, 0), (-8.5, 2, EAST, 3), (-8.4, -8.2, EAST, 0))),
    "Control": (SECOND, ((1.4, -12.8, SOUTH, 7), (0, -17, WEST, 0), (-7.5, -16.6, WEST, 3), (-7.5, -12.8, WEST, 16), (-3.6, -16.8, EAST, 0))),
    "Terrace": (SECOND, ((11.6, 15, SOUTH, 5), (12.4, 0, NORTH, 6), (11.6, 12, WEST, 0), (-14, 12.6, WEST, 8))),
}
# fmt: on

# Each with its heading and its sweep.
CAMERAS: dict[str, tuple[Point, float, float]] = {
    "DoorCamera": ((-1.9, 3.1, 19.35), SOUTH, 45),
    "LobbyCamera": ((2.1, 2.9, 10.35), SOUTH, 45),
    "AtriumCamera": ((0, 2.7, 1.85), SOUTH, 60),
    "DeconCamera": ((18.65, 2.9, 8.6), WEST, 20),
    "LaserCamera": ((-10.35, 2.9, 2.2), WEST, 50),
    "LoadingCamera": ((8, 3.1, -19.35), NORTH, 60),
    "UndercroftCamera": ((-1.6, BASEMENT + 2.9, 9.65), NORTH, 55),
    "GalleryCamera": ((-9.65, FIRST + 2.9, 8.6), EAST + 45, 45),
    "CleanRoomCamera": ((1.2, FIRST + 2.9, -18.65), SOUTH, 50),
    "BridgeCamera": ((9.65, SECOND + 2.9, -8.6), WEST + 58, 58),
}
CAMERA_PITCH = -25

ALARMS: dict[str, tuple[Point, float]] = {
    "LobbyAlarm": ((1.7, 1.35, 18.9), NORTH),
    "AtriumAlarm": ((2.8, 1.35, -9.9), SOUTH),
    "UndercroftAlarm": ((9.9, BASEMENT + 1.35, 4), WEST),
    "GalleryAlarm": ((9.9, FIRST + 1.35, 5), WEST),
    "BridgeAlarm": ((-4, SECOND + 1.35, -9.9), SOUTH),
}

# Each with what it controls.
Panel = tuple[Point, float, str]
SWITCHES: dict[str, Panel] = {
    "PumpDoorSwitch": ((-18.9, BASEMENT + 1.25, 13.5), EAST, "PumpDoor"),
    "FireDoorSwitch": ((18.9, 1.25, 13.5), WEST, "FireDoor,CanteenDoor"),
    "LaserSwitch": ((-10.1, 1.25, -1.5), WEST, "LaserDoor"),
    "GardenGateSwitch": ((-18.9, 1.25, -8.8), EAST, "GardenGate"),
    "LobbySwitch": ((-1.7, 1.25, 18.9), NORTH, "LobbyLamp,DoorLamp"),
    "CleanRoomSwitch": ((-6.1, FIRST + 1.25, -12.4), WEST, "CleanRoomLamp1,CleanRoomLamp2"),
    "MemorySwitch": ((-13.9, SECOND + 1.25, -13.6), EAST, "MemoryDoor"),
    "MirrorGateSwitch": ((-9.9, SECOND + 1.25, -6.6), EAST, "MirrorGate"),
}
TERMINALS: dict[str, Panel] = {
    "SecurityTerminal": (
        (-11, 1.3, 10.1),
        SOUTH,
        "DoorCamera,LobbyCamera,AtriumCamera,DeconCamera,LoadingCamera,LaserDoor",
    ),
    "SwitchgearTerminal": (
        (15.6, BASEMENT + 1.3, -1.9),
        SOUTH,
        "UndercroftCamera,LaserCamera,CleanRoomCamera,DirectorDoor",
    ),
    "ArchiveTerminal": ((-18.9, FIRST + 1.3, -4.9), EAST, "GalleryCamera"),
    "ControlTerminal": ((4, SECOND + 1.3, -18.9), SOUTH, "BridgeCamera,BridgeAlarm"),
}

CHECKPOINTS: dict[str, tuple[Point, float]] = {
    "ServiceCheckpoint": ((-20.6, BASEMENT, 12), EAST),
    "GardenCheckpoint": ((-26.5, GROUND, 8), NORTH),
    "WestStairCheckpoint": ((-16.5, GROUND, -12.4), NORTH),
    "EastStairCheckpoint": ((16.5, FIRST, 12.4), NORTH),
    "GowningCheckpoint": ((-16, FIRST, -12.4), NORTH),
    "TopStairCheckpoint": ((-16.5, SECOND, -12.4), SOUTH),
    "LadderCheckpoint": ((18, SECOND, 7), NORTH),
    "PlantCheckpoint": ((16.5, SECOND, -11.6), NORTH),
}


def on_walls() -> list[tuple[Point, float]]:
    """Where things hang, each with half its width."""
    tables = (CAMERAS, ALARMS, SWITCHES, TERMINALS)
    return [(entry[0], 0.15) for table in tables for entry in table.values()]


def build() -> None:
    for kind, places in (("guard", POSTS), ("alarm", ALARMS), ("checkpoint", CHECKPOINTS)):
        for name, (position, heading) in places.items():
            scene.add_entity(name, kind, pose(position, heading))
    for kind, panels in (("switch", SWITCHES), ("terminal", TERMINALS)):
        for name, (position, heading, controls) in panels.items():
            scene.add_entity(name, kind, pose(position, heading), controls=controls)
    for name, (position, heading, sweep) in CAMERAS.items():
        scene.add_entity(name, "camera", pose(position, heading, CAMERA_PITCH), sweep=sweep)
    for place, (y, stops) in PATROLS.items():
        add_patrol(place, on_floor(y, stops))
