"""The rooms and the openings between them. Walls stand on the rooms' edges."""

import math
from dataclasses import dataclass
from enum import Enum, auto

from construction.doors import DOORWAY
from lab.finishes import CLEAN, FROZEN, GROWING, OPTICAL, PUBLIC, SERVICE, STUDY, Style
from modelling.shape import Point, Span

BASEMENT, GROUND, FIRST, SECOND = -4.0, 0.0, 4.0, 8.0
STOREY = 4.0

# Spans in x and z.
Area = tuple[Span, Span]


@dataclass(frozen=True)
class Room:
    """`well` is a hole in the floors between it and the rooms that stand on the same area."""

    name: str
    y: float
    x: Span
    z: Span
    style: Style
    well: Area | None = None
    has_skylight: bool = False

    @property
    def is_stairwell(self) -> bool:
        return self.well is not None and not self.has_skylight


class Kind(Enum):
    ARCH = auto()
    DOOR = auto()
    LOCKED = auto()
    GATE = auto()
    VENT = auto()
    WINDOW = auto()


@dataclass(frozen=True)
class Opening:
    kind: Kind
    place: Point
    width: float
    y: Span
    name: str = ""


def _door(name: str, x: float, y: float, z: float, kind: Kind = Kind.DOOR) -> Opening:
    return Opening(kind, (x, y, z), DOORWAY[0], (0, DOORWAY[1]), name)


def _locked(name: str, x: float, y: float, z: float) -> Opening:
    return _door(name, x, y, z, kind=Kind.LOCKED)


def _gate(name: str, x: float, y: float, z: float) -> Opening:
    return Opening(Kind.GATE, (x, y, z), 1.6, (0, DOORWAY[1]), name)


def _arch(x: float, y: float, z: float, width: float = 1.8) -> Opening:
    return Opening(Kind.ARCH, (x, y, z), width, (0, DOORWAY[1]))


def _vent(x: float, y: float, z: float) -> Opening:
    return Opening(Kind.VENT, (x, y, z), 1.2, (0, 1.25))


def _window(x: float, y: float, z: float, width: float = 3.6) -> Opening:
    return Opening(Kind.WINDOW, (x, y, z), width, (1.05, 3.0))


def bearing(place: Point) -> float:
    """Things made in this order round the atrium come into view in runs, which are drawn as one."""
    return math.atan2(place[0], place[2])


VOID: Area = ((-7, 7), (-7, 7))
GARDEN: Area = ((-29, -19), (-10, 6))
# Each stairwell's name, storeys, area, well and style.
STAIRWELLS: tuple[tuple[str, tuple[float, ...], Area, Span, Style], ...] = (
    ("WEST STAIRS", (GROUND, FIRST, SECOND), ((-19, -14), (-19, -10)), (-19, -14.4), CLEAN),
    ("EAST STAIRS", (BASEMENT, GROUND, FIRST, SECOND), ((14, 19), (10, 19)), (14.4, 19), CLEAN),
    ("SERVICE", (BASEMENT, GROUND), ((-24, -19), (10, 19)), (14.4, 19), SERVICE),
)

ROOMS = (
    *(
        Room(name, y, x, z, style, (x, well))
        for name, storeys, (x, z), well, style in STAIRWELLS
        for y in storeys
    ),
    Room("PUMPS", BASEMENT, (-19, -10), (10, 19), SERVICE),
    Room("COOLANT", BASEMENT, (-19, -10), (-2, 10), SERVICE),
    Room("UNDERCROFT", BASEMENT, (-10, 10), (-2, 10), SERVICE),
    Room("SWITCHGEAR", BASEMENT, (10, 19), (-2, 10), SERVICE),
    Room("STORES", BASEMENT, (-10, 2), (10, 19), SERVICE),
    Room("WASTE", BASEMENT, (2, 14), (10, 19), SERVICE),
    Room("ATRIUM", GROUND, (-10, 10), (-10, 10), PUBLIC, VOID, has_skylight=True),
    Room("GARDEN", GROUND, *GARDEN, GROWING, GARDEN, has_skylight=True),
    Room("LOCKERS", GROUND, (-19, -13), (10, 19), CLEAN),
    Room("SECURITY", GROUND, (-13, -6), (10, 19), FROZEN),
    Room("LOBBY", GROUND, (-6, 6), (10, 19), PUBLIC),
    Room("CANTEEN", GROUND, (6, 14), (10, 19), STUDY),
    Room("LASER HALL", GROUND, (-19, -10), (-10, 10), OPTICAL),
    Room("GRINDING", GROUND, (-14, -2), (-19, -10), CLEAN),
    Room("RECEIVING", GROUND, (-2, 10), (-19, -10), SERVICE),
    Room("LOADING", GROUND, (10, 19), (-19, -10), SERVICE),
    Room("CRYO STORE", GROUND, (10, 19), (-10, 6), FROZEN),
    Room("DECON", GROUND, (10, 19), (6, 10), CLEAN),
    Room("GALLERY", FIRST, (-10, 10), (-10, 10), PUBLIC, VOID, has_skylight=True),
    Room("LECTURES", FIRST, (-19, -6), (10, 19), STUDY),
    Room("OFFICES", FIRST, (-6, 6), (10, 19), PUBLIC),
    Room("DIRECTOR", FIRST, (6, 14), (10, 19), STUDY),
    Room("ARCHIVE", FIRST, (-19, -10), (-10, 10), STUDY),
    Room("GOWNING", FIRST, (-14, -6), (-19, -10), CLEAN),
    Room("CLEAN ROOM", FIRST, (-6, 10), (-19, -10), CLEAN),
    Room("COATING", FIRST, (10, 19), (-19, -10), FROZEN),
    Room("METROLOGY", FIRST, (10, 19), (-10, 2), CLEAN),
    Room("DARKROOM", FIRST, (10, 19), (2, 10), OPTICAL),
    Room("THE EYE", SECOND, (-10, 10), (-10, 10), PUBLIC, VOID, has_skylight=True),
    Room("MIRROR HALL", SECOND, (-19, -10), (-10, 0), OPTICAL),
    Room("MEMORY", SECOND, (-14, -2), (-19, -10), FROZEN),
    Room("CONTROL", SECOND, (-2, 10), (-19, -10), OPTICAL),
    Room("AIR PLANT", SECOND, (10, 19), (-19, -10), SERVICE),
)

OPENINGS = (
    _locked("PumpDoor", -19, BASEMENT, 12),
    _door("SwitchgearDoor", 16.5, BASEMENT, 10),
    _vent(-10, BASEMENT, 17),
    *(
        _arch(x, BASEMENT, z)
        for x, z in ((-13, 10), (-10, 1), (10, 7), (-4, 10), (2, 16), (14, 12))
    ),
    _door("ServiceDoor", -24, GROUND, 12),
    _door("GardenDoor", -26.5, GROUND, 6),
    _door("FrontDoor", 0, GROUND, 19),
    _door("SecurityDoor", -6, GROUND, 17),
    _door("LockerDoor", -16, GROUND, 10),
    _door("OuterLockDoor", 10, GROUND, 8),
    _door("InnerLockDoor", 16.5, GROUND, 10),
    _door("WestStairDoor", -16.5, GROUND, -10),
    _door("ReceivingDoor", 5, GROUND, -10),
    _door("LoadingDoor", 13, GROUND, -19),
    _locked("CanteenDoor", 14, GROUND, 12),
    _locked("FireDoor", 19, GROUND, 12),
    _locked("LaserDoor", -10, GROUND, 0),
    _gate("GardenGate", -19, GROUND, -7),
    _vent(13, GROUND, 6),
    _vent(19, GROUND, -7),
    _arch(0, GROUND, 10, 3.0),
    *(
        _arch(x, GROUND, z)
        for x, z in ((-26.5, -10), (-13, 12), (6, 16), (-14, -12), (-2, -17), (10, -13), (16, -10))
    ),
    *(_window(x, GROUND, z, 3.0) for x in (-3.9, 3.9) for z in (10, 19)),
    *(_window(-10, GROUND, z) for z in (-5, 5)),
    _window(10, GROUND, -2, 9.6),
    *(_window(-29, GROUND, z, 7.4) for z in (-5.9, 1.9)),
    _window(-22.2, GROUND, 6, 5.0),
    _window(-6, GROUND, 13, 3.0),
    _door("DarkroomDoor", 16.5, FIRST, 10),
    _door("StudyDoor", 6, FIRST, 17),
    _door("CleanRoomDoor", -6, FIRST, -14),
    _door("CoatingDoor", 10, FIRST, -17),
    _door("GowningDoor", -8.4, FIRST, -10),
    _door("ArchiveDoor", -16.5, FIRST, -10),
    _locked("DirectorDoor", 14, FIRST, 12),
    *(
        _arch(x, FIRST, z)
        for x, z in (
            *((10, 8), (12.5, 2), (16.5, -10), (-14, -12), (-10, 0)),
            *((-12, 10), (-6, 17), (0, 10)),
        )
    ),
    *(_window(x, FIRST, 10, 3.0) for x in (-3.7, 3.7)),
    _window(0, FIRST, 19, 10.4),
    _window(2, FIRST, -10, 13.0),
    _locked("MemoryDoor", -14, SECOND, -12),
    _door("ControlDoor", 6, SECOND, -10),
    _door("PlantDoor", 10, SECOND, -17),
    _door("TerraceDoor", 0, SECOND, 10),
    _door("RoofDoor", 14, SECOND, 12),
    _gate("MirrorGate", -10, SECOND, -8.4),
    _vent(16.5, SECOND, -10),
    _arch(-16.5, SECOND, -10),
    _arch(-2, SECOND, -17),
    *(_window(x, SECOND, 10, 7.4) for x in (-5.5, 5.5)),
    _window(10, SECOND, 0, 11.6),
    _window(-10, SECOND, 5, 6.0),
    _window(1.5, SECOND, -10, 5.0),
)
