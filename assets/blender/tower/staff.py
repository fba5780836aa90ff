"""Guards and their routes, cameras, wall panels and checkpoints."""

from collections.abc import Sequence

from construction.mission import Stop, add_patrol
from construction.site import EAST, NORTH, SOUTH, WEST
from modelling import scene
from modelling.shape import Point, pose

POSTS: dict[str, tuple[Point, float]] = {
    "Doorman": ((3.2, 0, 13.2), SOUTH),
    "SecurityGuard": ((-7.3, 0, -2.8), WEST),
}

# Each guard starts on its first stop.
PATROLS: dict[str, Sequence[Stop]] = {
    "Forecourt": (
        ((-9, 0, 18), WEST, 5),
        ((-2.4, 0, 22.4), EAST, 2),
        ((11, 0, 16.4), EAST, 5),
        ((1.5, 0, 15.8), SOUTH, 3),
    ),
    "Substation": (
        ((-25.7, 0, 3), SOUTH, 5),
        ((-25.7, 0, -11), EAST, 2),
        ((-10.5, 0, -15.4), EAST, 6),
        ((-20.4, 0, -3), SOUTH, 3),
    ),
    "Site": (((27, 0, 11.5), WEST, 6), ((21, 0, -6), NORTH, 5), ((34, 0, 5), SOUTH, 4)),
    "Lobby": (((-1, 0, 8.5), SOUTH, 6), ((-12, 0, 6), WEST, 5), ((4.5, 0, 5), SOUTH, 4)),
    "Concourse": (((9.4, 0, -2.6), NORTH, 5), ((-6, 0, 1.5), WEST, 4), ((0, 0, -5.9), NORTH, 5)),
    "Terrace": (((-1.5, 4, 9), SOUTH, 5), ((-14.6, 4, -0.4), NORTH, 4), ((14, 4, -6), NORTH, 5)),
    "Scaffold": (
        ((26.4, 4, -7.5), WEST, 6),
        ((28.5, 4, -12.6), NORTH, 3),
        ((26.8, 4, -3), WEST, 4),
    ),
    "Office": (((0, 4, -4.5), WEST, 4), ((-6.2, 4, 4.2), SOUTH, 6), ((7.5, 4, 4.4), SOUTH, 6)),
    "Server": (((-4, 8, 1.6), WEST, 5), ((-11, 8, -4), EAST, 4), ((7.5, 8, 4), SOUTH, 6)),
    "SkyLobby": (((-8, 12, 0), WEST, 6), ((-2, 12, -4.2), EAST, 3), ((3.6, 12, 0.8), SOUTH, 6)),
    "Garden": (((10.2, 12, -2), EAST, 5), ((-7, 12, 4.4), SOUTH, 7), ((7.4, 12, -1), NORTH, 3)),
    "Plant": (((0, 16, -1.2), EAST, 5), ((-9, 16, -2.6), NORTH, 5), ((-8, 16, -8.4), NORTH, 7)),
    "Control": (((0.8, 20, -2.6), SOUTH, 7), ((-9.2, 20, -7.6), WEST, 5), ((2, 20, 1.8), SOUTH, 6)),
    "Mast": (
        ((-1.6, 24, -2.8), WEST, 5),
        ((1.6, 28, -5), SOUTH, 6),
        ((1, 24, -11), NORTH, 7),
    ),
    "Pad": (((24.4, 20, -7), WEST, 7), ((33, 20, -14.4), NORTH, 7), ((24.4, 20, -14.4), WEST, 5)),
}

CAMERAS: dict[str, tuple[Point, float]] = {
    "LobbyCamera": ((0, 3.0, 3.35), SOUTH),
    "GalleryCamera": ((3, 7.0, -3.35), NORTH + 50),
    "ServerCamera": ((-6, 11.0, -5.65), SOUTH),
    "SkyCamera": ((-3, 15.0, -5.65), SOUTH),
}
CAMERA_PITCH = -25

ALARMS: dict[str, tuple[Point, float]] = {
    "LobbyAlarm": ((2.65, 1.35, 3.1), SOUTH),
    "YardAlarm": ((-24, 1.35, 11.9), NORTH),
    "GalleryAlarm": ((-0.35, 5.35, -5.9), SOUTH),
    "ServerAlarm": ((2.9, 9.35, 0.35), WEST),
    "SkyAlarm": ((3.35, 13.35, -5.9), SOUTH),
    "PlantAlarm": ((0.35, 17.35, -5.9), SOUTH),
    "ControlAlarm": ((-3.35, 21.35, -5.9), SOUTH),
}

SWITCHES: dict[str, tuple[Point, float, str]] = {
    "YardSwitch": ((-28, 1.25, 11.9), NORTH, "SubstationLamp,ForecourtLamp1,ForecourtLamp2"),
    "LobbySwitch": ((-8.9, 1.25, 9.35), EAST, "LobbyLamp1,LobbyLamp2"),
    "GallerySwitch": ((8.65, 5.25, -5.9), SOUTH, "GalleryLamp"),
    "VaultSwitch": ((6.35, 9.25, -6.1), NORTH, "VaultDoor"),
    "SkySwitch": ((-9.35, 13.25, -5.9), SOUTH, "SkyLobbyLamp1,SkyLobbyLamp2"),
    "MastSwitch": ((-0.1, 21.25, -8.65), WEST, "RoofLamp,MastLamp1,MastLamp2"),
}

TERMINALS: dict[str, tuple[Point, float, str]] = {
    "SecurityTerminal": ((-3.1, 1.3, -3), WEST, "LobbyCamera,GalleryCamera,VaultDoor"),
    "VaultTerminal": ((7.7, 9.3, -11.74), SOUTH, "ServerCamera,SkyCamera"),
}

CHECKPOINTS: dict[str, tuple[Point, float]] = {
    "PodiumCheckpoint": ((-16.8, 4, -7.8), EAST),
    "StairCheckpoint": ((10.5, 4, -7), SOUTH),
    "BalconyCheckpoint": ((9, 8, 7.2), EAST),
    "ScaffoldCheckpoint": ((31.2, 8, -10.8), WEST),
    "ShaftCheckpoint": ((-4.5, 8, -9.8), NORTH),
    "SkyCheckpoint": ((-7.5, 12, -7.2), SOUTH),
    "CatwalkCheckpoint": ((7.2, 16, -7), SOUTH),
    "CradleCheckpoint": ((-13.1, 16, -4.5), EAST),
    "TransmitterCheckpoint": ((-4.5, 20, -9.7), SOUTH),
    "TopStairCheckpoint": ((4.5, 20, -7.2), SOUTH),
}


def build() -> None:
    for name, (position, heading) in POSTS.items():
        scene.add_entity(name, "guard", pose(position, heading))
    for place, stops in PATROLS.items():
        add_patrol(place, stops)
    for name, (position, heading) in CAMERAS.items():
        scene.add_entity(name, "camera", pose(position, heading, CAMERA_PITCH))
    for entity, table in (("alarm", ALARMS), ("checkpoint", CHECKPOINTS)):
        for name, (position, heading) in table.items():
            scene.add_entity(name, entity, pose(position, heading))
    for entity, wired in (("switch", SWITCHES), ("terminal", TERMINALS)):
        for name, (position, heading, controls) in wired.items():
            scene.add_entity(name, entity, pose(position, heading), controls=controls)
