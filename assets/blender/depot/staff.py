"""Guards and their routes, cameras, wall panels and checkpoints."""

from collections.abc import Sequence

from construction.mission import Stop, add_patrol
from construction.site import EAST, NORTH, ROOF, SOUTH, UPPER, WEST
from modelling import scene
from modelling.shape import Point, pose

POSTS: dict[str, tuple[Point, float]] = {
    "Gatekeeper": ((1.9, 0, 1.0), SOUTH),
    "LobbyGuard": ((-4.0, 0, -4.6), SOUTH + 40),
    "SecurityGuard": ((8.2, 0, -1.9), SOUTH),
}

# Each guard starts on its first stop. A stop with no wait only steers it.
PATROLS: dict[str, Sequence[Stop]] = {
    "Yard": (
        ((-3.2, 0, 5.5), WEST, 4),
        ((-3.2, 0, 14.5), SOUTH, 3),
        ((3.2, 0, 14.5), EAST, 4),
        ((3.2, 0, 5.5), NORTH, 3),
    ),
    "Perimeter": (
        ((-18.2, 0, -4.0), SOUTH, 7),
        ((-19.2, 0, -9.0), NORTH, 0),
        ((-19.0, 0, -22.6), EAST, 0),
        ((-6.0, 0, -22.4), EAST, 6),
        ((11.0, 0, -22.4), EAST, 6),
        ((-19.0, 0, -22.8), SOUTH, 0),
        ((-19.2, 0, -9.2), SOUTH, 0),
    ),
    "Corridor": (
        ((10.4, 0, -7.5), EAST, 5),
        ((1.6, 0, -7.4), WEST, 3),
        ((0, 0, -14.2), NORTH, 6),
        ((8.0, 0, -14.8), EAST, 5),
    ),
    "Warehouse": (
        ((-10.0, 0, -3.4), SOUTH, 7),
        ((-7.3, 0, -5.0), NORTH, 0),
        ((-7.2, 0, -9.6), NORTH, 3),
        ((-7.2, 0, -16.4), WEST, 0),
        ((-11.0, 0, -16.0), SOUTH, 4),
        ((-11.0, 0, -8.4), EAST, 4),
    ),
    "Upper": (
        ((12.4, UPPER, -7.5), EAST, 6),
        ((-7.6, UPPER, -12.6), WEST, 5),
        ((-1.2, UPPER, -1.6), SOUTH, 8),
    ),
    "Core": (
        ((-2.6, UPPER, -12.2), WEST, 6),
        ((2.0, UPPER, -12.4), SOUTH, 4),
        ((2.6, UPPER, -16.4), EAST, 0),
        ((8.4, UPPER, -14.4), EAST, 0),
        ((14.0, UPPER, -13.4), SOUTH, 8),
        ((9.4, UPPER, -13.7), SOUTH, 3),
        ((2.2, UPPER, -14.0), SOUTH, 0),
    ),
    "Roof": (
        ((12.4, ROOF, -8.2), EAST, 5),
        ((14.6, ROOF, -15.4), EAST, 4),
        ((8.6, ROOF, -12.6), WEST, 0),
        ((1.0, ROOF, -11.4), WEST, 6),
        ((-10.0, ROOF, -10.0), WEST, 4),
        ((-5.0, ROOF, -2.4), SOUTH, 4),
        ((8.4, ROOF, -2.4), SOUTH, 3),
    ),
}

CAMERAS: dict[str, tuple[Point, float]] = {
    "LobbyCamera": ((3.2, 3.0, -5.65), SOUTH),
    "UpperCamera": ((15.55, UPPER + 3.0, -7.5), WEST),
    "YardCamera": ((-2.6, 3.4, 0.45), SOUTH),
}
CAMERA_PITCH = -25

ALARMS: dict[str, tuple[Point, float]] = {
    "LobbyAlarm": ((-1.7, 1.35, -5.9), SOUTH),
    "SecurityAlarm": ((10.9, 1.35, -2.3), WEST),
    "WarehouseAlarm": ((-6.1, 1.35, -5.2), WEST),
    "UpperAlarm": ((10.6, UPPER + 1.35, -8.9), SOUTH),
}

SWITCHES: dict[str, tuple[Point, float, str]] = {
    "LobbySwitch": ((1.4, 1.25, -0.2), NORTH, "LobbyLamp1,LobbyLamp2"),
    "WarehouseSwitch": ((-6.1, 1.25, -9.0), WEST, "WarehouseLamp1,WarehouseLamp2,WarehouseLamp3"),
    "UpperSwitch": ((-4.6, UPPER + 1.25, -6.1), NORTH, "UpperCorridorLamp1,UpperCorridorLamp2"),
    "BackDoorSwitch": ((13.4, 1.25, -19.8), SOUTH, "BackDoor"),
}

CHECKPOINTS: dict[str, tuple[Point, float]] = {
    "FenceCheckpoint": ((-23.1, 0, 14.5), NORTH),
    "AlleyCheckpoint": ((-14.8, 0, 20.4), EAST),
    "HallCheckpoint": ((8.0, UPPER, -8.0), NORTH),
    "VentCheckpoint": ((-14.1, 0, -12), NORTH),
    "RoofCheckpoint": ((14.9, ROOF, -16), NORTH),
    "LabCheckpoint": ((13.6, UPPER, -18.8), WEST),
}


def build() -> None:
    for name, (position, heading) in POSTS.items():
        scene.add_entity(name, "guard", pose(position, heading))
    for place, stops in PATROLS.items():
        add_patrol(place, stops)
    for name, (position, heading) in CAMERAS.items():
        scene.add_entity(name, "camera", pose(position, heading, CAMERA_PITCH))
    for name, (position, heading) in ALARMS.items():
        scene.add_entity(name, "alarm", pose(position, heading))
    for name, (position, heading, controls) in SWITCHES.items():
        scene.add_entity(name, "switch", pose(position, heading), controls=controls)
    scene.add_entity("RoofCannon", "launcher", pose((-9.0, ROOF + 1.4, -1.0), SOUTH), mounted=True)
    terminal = pose((5.1, 1.3, -4.4), EAST)
    controls = ",".join([*CAMERAS, "CoreDoor"])
    scene.add_entity("SecurityTerminal", "terminal", terminal, controls=controls)
    for name, (position, heading) in CHECKPOINTS.items():
        scene.add_entity(name, "checkpoint", pose(position, heading))
