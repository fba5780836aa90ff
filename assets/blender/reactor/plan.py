"""Every room and every way between two of them, on a grid of cubes with the hall at its middle."""

from dataclasses import dataclass

from construction.doors import DOORWAY
from modelling.shape import Point, Span
from reactor.styles import COOLANT, MIND, OUTDOORS, POWER, SERVICE, STAFF, Style

BAY = 4.0
THICKNESS = 0.2


@dataclass(frozen=True)
class Room:
    """Rooms that touch and are equal are one. One with a `fence` height is open to the sky."""

    name: str
    style: Style
    fence: float = 0


@dataclass(frozen=True)
class Hole:
    width: float
    y: Span


@dataclass(frozen=True)
class Way:
    """A hole in the middle of a bay, and the name of its door or its pane."""

    hole: Hole
    name: str = ""
    locked: bool = False


DOOR = Hole(DOORWAY[0], (0, DOORWAY[1]))
WINDOW = Hole(3.0, (1.2, 2.8))
ARCH = Way(Hole(1.9, (0, 2.6)))
GATE = Way(Hole(2.8, (0, 2.7)))
VENT = Way(Hole(1.2, (0, 1.25)))
LADDER_HEAD = Way(Hole(1.2, (0, BAY)))

ROOF = Room("ROOF", OUTDOORS, fence=1)


def _yard(name: str) -> Room:
    return Room(name, OUTDOORS, fence=BAY)


# Each with its spans in x, y and z.
ROOMS: tuple[tuple[Room, Span, Span, Span], ...] = (
    (Room("WARDEN", MIND), (-14, 14), (0, 20), (-14, 14)),
    (Room("PUMP HALL", COOLANT), (-42, -22), (0, 8), (-14, 6)),
    (Room("SLUICES", COOLANT), (-42, -22), (0, 8), (6, 18)),
    (Room("FILTERS", COOLANT), (-22, -14), (0, 4), (-10, 2)),
    (Room("WORKSHOP", SERVICE), (-22, -14), (0, 4), (2, 14)),
    (Room("WATER LAB", COOLANT), (-22, -14), (4, 8), (-10, 2)),
    (Room("LOCKERS", STAFF), (-22, -14), (4, 8), (2, 14)),
    (Room("TURBINE HALL", POWER), (22, 42), (0, 12), (-18, 14)),
    (Room("SWITCHGEAR", POWER), (14, 22), (0, 4), (-2, 10)),
    (Room("BATTERIES", POWER), (14, 22), (0, 4), (-14, -2)),
    (Room("RELAYS", POWER), (14, 22), (4, 8), (-2, 10)),
    (Room("DISPATCH", STAFF), (14, 22), (4, 8), (-14, -2)),
    (Room("MEMORY VAULT", MIND), (-14, 14), (4, 12), (-30, -18)),
    (Room("VAULT LOBBY", MIND), (-22, 22), (4, 8), (-18, -14)),
    (Room("NORTH PASSAGE", SERVICE), (-22, 22), (0, 4), (-18, -14)),
    (Room("TAPES", MIND), (-14, -2), (0, 4), (-30, -18)),
    (Room("CABLES", SERVICE), (-2, 14), (0, 4), (-30, -18)),
    (Room("STORES", SERVICE), (-22, -14), (0, 4), (-30, -18)),
    (Room("FREIGHT", SERVICE), (14, 22), (0, 4), (-30, -22)),
    (Room("SOUTH PASSAGE", STAFF), (-22, 22), (0, 4), (14, 18)),
    (Room("CANTEEN", STAFF), (-22, -6), (0, 4), (18, 26)),
    (Room("LOBBY", STAFF), (-6, 6), (0, 4), (18, 26)),
    (Room("SECURITY", STAFF), (6, 14), (0, 4), (18, 26)),
    (Room("ARMOURY", SERVICE), (14, 22), (0, 4), (18, 26)),
    (Room("UPPER PASSAGE", STAFF), (-22, 22), (4, 8), (14, 18)),
    (Room("BARRACKS", STAFF), (-22, -6), (4, 8), (18, 26)),
    (Room("INFIRMARY", COOLANT), (-6, 6), (4, 8), (18, 26)),
    (Room("ENGINEER", STAFF), (6, 14), (4, 8), (18, 26)),
    (Room("MESS", STAFF), (14, 22), (4, 8), (18, 26)),
    (Room("CONTROL", MIND), (-14, 14), (8, 12), (14, 22)),
    (Room("WEST STAIRS", SERVICE), (-22, -14), (0, 16), (-14, -10)),
    (Room("EAST STAIRS", SERVICE), (14, 22), (0, 16), (10, 14)),
    (Room("NORTH STAIRS", SERVICE), (14, 22), (0, 12), (-22, -18)),
    (_yard("BIN YARD"), (-6, 6), (0, 4), (38, 46)),
    (_yard("FORECOURT"), (-22, 22), (0, 4), (26, 38)),
    (_yard("INTAKE"), (-42, -22), (0, 4), (18, 38)),
    (_yard("SWITCHYARD"), (22, 42), (0, 4), (14, 38)),
    (_yard("TANK FARM"), (-42, -22), (0, 4), (-34, -14)),
    (_yard("OIL YARD"), (22, 42), (0, 4), (-30, -18)),
    (_yard("RAIL DOCK"), (-22, 42), (0, 4), (-46, -30)),
    (ROOF, (-22, 22), (8, 12), (22, 26)),
    (ROOF, (-22, -14), (8, 12), (-10, 22)),
    (ROOF, (14, 22), (8, 12), (14, 22)),
    (ROOF, (14, 22), (8, 12), (-14, 10)),
    (ROOF, (-22, 22), (8, 12), (-18, -14)),
    (ROOF, (-42, -22), (8, 12), (-14, 18)),
    (ROOF, (-22, -14), (4, 8), (-30, -18)),
)

_ARCHES: dict[float, tuple[tuple[float, float], ...]] = {
    0: (
        *((-4, 38), (-22, 16), (-6, 20), (-16, 18), (16, 14), (14, 12), (16, 10), (-16, 14)),
        *((-16, 2), (-40, 6), (-32, 6), (-28, -14), (20, -2), (20, -14), (-14, -12), (-16, -14)),
        *((8, -18), (-2, -28), (-20, -18), (16, -18), (16, -22), (36, -18), (-8, -18)),
    ),
    4: (
        *((16, 14), (14, 12), (16, 10), (0, 14), (-20, 18), (0, 18), (-16, 14), (-16, 2)),
        *((-14, 0), (-22, -4), (14, 0), (22, 4), (16, -2), (16, -14), (22, -16), (-14, -12)),
        *((-16, -14), (16, -18), (20, 18)),
    ),
    8: ((14, 12), (-14, -12), (-12, 14), (12, 14), (14, -20), (16, 10), (-16, -10)),
    12: ((14, 12), (-14, -12)),
}
_GATES = (
    *((-22, 36), (22, 36), (0, 18), (0, 14), (-14, 0), (-22, 0), (14, 0), (22, 0), (0, -14)),
    *((20, -30), (28, -30), (-22, -32)),
)
_VENTS = ((-40, 0, 18), (14, 0, 24), (14, 0, -28), (-14, 4, -24), (-8, 8, -18), (-20, 0, 26))

WAYS: dict[Point, Way] = {
    **{(x, y, z): ARCH for y, places in _ARCHES.items() for x, z in places},
    **{(x, 0, z): GATE for x, z in _GATES},
    **dict.fromkeys(_VENTS, VENT),
    (0, 4, -14): GATE,
    (0, 0, 26): Way(DOOR, "FrontDoor"),
    (-24, 0, 18): Way(DOOR, "SluiceDoor"),
    (22, 0, 16): Way(DOOR, "SwitchyardDoor", locked=True),
    (40, 0, 14): Way(DOOR, "TurbineDoor", locked=True),
    (8, 0, 18): Way(DOOR, "SecurityDoor"),
    (20, 0, 18): Way(DOOR, "ArmouryDoor", locked=True),
    (-22, 0, -24): Way(DOOR, "StoresDoor"),
    (-8, 4, 18): Way(DOOR, "BarracksDoor"),
    (8, 4, 18): Way(DOOR, "EngineerDoor"),
    (0, 4, -18): Way(DOOR, "VaultDoor", locked=True),
    (14, 4, -20): Way(DOOR, "VaultSideDoor"),
    (16, 8, 14): Way(DOOR, "EastRoofDoor"),
    (-16, 8, -14): Way(DOOR, "WestRoofDoor"),
    (-14, 8, 20): Way(DOOR, "ControlDoor"),
    (-12, 0, 26): Way(WINDOW, "CanteenWindow"),
    (6, 0, 24): Way(WINDOW, "SecurityWindow"),
    (12, 4, 26): Way(WINDOW, "EngineerWindow"),
    (22, 4, -8): Way(WINDOW, "DispatchWindow"),
    (-4, 8, 14): Way(WINDOW, "ControlWindow1"),
    (0, 8, 14): Way(WINDOW, "ControlWindow2"),
    (4, 8, 14): Way(WINDOW, "ControlWindow3"),
    (22, 8, 24): LADDER_HEAD,
    (-40, 8, -14): LADDER_HEAD,
    (-22, 4, -28): LADDER_HEAD,
}
