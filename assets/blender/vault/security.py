"""Guards and their routes, cameras and wall panels. All are on the defenders' side."""

from collections.abc import Sequence

from construction.mission import FloorStop, add_patrol, on_floor
from construction.site import EAST, NORTH, SOUTH, UPPER, WEST
from modelling import scene
from modelling.shape import pose
from vault.plan import ROOMS, Mount

# Each with the height of its floor. A guard starts on its first stop.
PATROLS: dict[str, tuple[float, Sequence[FloorStop]]] = {
    "Library": (0, ((-14.4, -9, SOUTH, 7), (-20.4, -9.4, NORTH, 4), (-15.4, -1.6, SOUTH, 8))),
    "ColdStore": (0, ((15.4, -1.6, SOUTH, 8), (14.4, -9, SOUTH, 7), (8.6, -9.2, WEST, 6))),
    "Hall": (0, ((0, -4.8, NORTH, 6), (-8.4, -2, EAST, 5), (0, 6, EAST, 5), (8.4, -2, NORTH, 5))),
    "Yard": (0, ((-20.4, 5.8, NORTH, 9), (-16.6, 11, SOUTH, 5), (-12.6, 3.6, NORTH, 7))),
    "Gallery": (UPPER, ((-8.4, -4, EAST, 6), (2, -9.6, SOUTH, 5), (14.4, 2, EAST, 9))),
}
CAMERAS: dict[str, Mount] = {
    "LobbyCamera": ((4, 3.0, 4.35), SOUTH),
    "ChillerCamera": ((12.4, 3.0, 8.35), SOUTH),
}
CAMERA_PITCH = -25
ALARM: Mount = ((0, 1.4, -11.9), SOUTH)
# By the room whose lamps each works.
SWITCHES: dict[str, Mount] = {
    "TAPE LIBRARY": ((-21.9, 1.35, -6), EAST),
    "COLD STORE": ((21.9, 1.35, -6), WEST),
    "INDEX HALL": ((9.9, 1.35, 2), WEST),
    "LOBBY": ((-4, 1.35, 11.9), NORTH),
}
MOUNTS = (ALARM, *CAMERAS.values(), *SWITCHES.values())


def build() -> None:
    for place, (y, stops) in PATROLS.items():
        add_patrol(place, on_floor(y, stops))
    for name, mount in CAMERAS.items():
        scene.add_entity(name, "camera", pose(*mount, CAMERA_PITCH))
    scene.add_entity("Alarm", "alarm", pose(*ALARM))
    for room, mount in SWITCHES.items():
        name, lamps = room.title().replace(" ", ""), ",".join(ROOMS[room].lamp_names())
        scene.add_entity(f"{name}Switch", "switch", pose(*mount), controls=lamps)
