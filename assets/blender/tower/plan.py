"""The tower's rooms and openings, on a grid of square cells. North is -Z."""

from dataclasses import dataclass, replace
from itertools import product

from modelling.shape import Point2, Span
from tower import styles as s
from tower.styles import Style

BAY = 3
STOREY = 4


@dataclass(frozen=True)
class Room:
    name: str
    x: tuple[int, int]
    z: tuple[int, int]
    style: Style
    # Stairs and shafts go on down through where the floor would be.
    has_floor: bool = True


@dataclass(frozen=True)
class Hole:
    width: float
    y: Span


DOOR = Hole(1.3, (0, 2.3))
ARCH = Hole(1.8, (0, 2.5))
VENT = Hole(1.2, (0, 1.25))
WINDOW = Hole(2.6, (0.8, 3.0))


@dataclass(frozen=True)
class Opening:
    """In the middle of a bay. `outside` names what an outer one leads to."""

    hole: Hole
    name: str = ""
    outside: str = ""
    locked: bool = False


@dataclass(frozen=True)
class Storey:
    y: int
    # Where two overlap, the later has the cell.
    rooms: tuple[Room, ...]
    openings: dict[Point2, Opening]
    # Bays that are climbed from outside, and other bays where the roof's railing has a gap.
    ladders: tuple[Point2, ...] = ()
    gaps: tuple[Point2, ...] = ()

    def cells(self) -> dict[Point2, Room]:
        """By their middles."""
        return {
            (x + BAY / 2, z + BAY / 2): room
            for room in self.rooms
            for x, z in product(range(*room.x, BAY), range(*room.z, BAY))
        }


def _door(name: str, outside: str = "") -> Opening:
    return Opening(DOOR, f"{name}Door", outside)


def _arches(*bays: Point2) -> dict[Point2, Opening]:
    return dict.fromkeys(bays, Opening(ARCH))


def _vents(*bays: Point2) -> dict[Point2, Opening]:
    return dict.fromkeys(bays, Opening(VENT))


def _window(name: str, *bays: Point2) -> dict[Point2, Opening]:
    return dict.fromkeys(bays, Opening(WINDOW, f"{name}Window"))


def _well(room: Room) -> Room:
    return replace(room, has_floor=False)


STAIR_A = Room("STAIR A", (6, 12), (-12, -6), s.STAIRS)
STAIR_B = Room("STAIR B", (-12, -6), (-12, -6), s.STAIRS)
STAIR_C = Room("STAIR C", (0, 6), (-12, -6), s.STAIRS)
SHAFT = Room("SHAFT", (-6, -3), (-12, -9), s.STAIRS)

PODIUM = Storey(
    0,
    (
        Room("GENERATORS", (-18, -9), (-12, 0), s.PLANT),
        Room("CANTEEN", (-18, -9), (0, 12), s.PASSAGE),
        Room("LOBBY", (-9, 9), (3, 12), s.GRAND),
        Room("CONCOURSE", (-9, 12), (0, 3), s.PASSAGE),
        Room("SECURITY", (-9, -3), (-6, 0), s.DATA),
        Room("LOCKERS", (-9, -3), (-12, -6), s.LOCKERS),
        Room("MAIL ROOM", (-3, 6), (-12, 0), s.POST),
        Room("LIFTS", (6, 12), (-6, 0), s.LIFTS),
        Room("LOADING BAY", (9, 18), (3, 12), s.PLANT),
        Room("WORKSHOP", (12, 18), (-12, 3), s.PLANT),
        STAIR_A,
    ),
    {
        (1.5, 12): _door("Front", "FORECOURT"),
        (-13.5, -12): _door("Rear", "REAR YARD"),
        (18, -7.5): _door("Workshop", "BUILDING SITE"),
        (13.5, 12): Opening(ARCH, outside="FORECOURT"),
        (-4.5, 0): _door("Security"),
        **_arches((-9, 7.5), (-9, 1.5), (-9, -7.5), (-3, -10.5), (1.5, 0), (6, -1.5), (10.5, 0)),
        **_arches((7.5, -6), (-4.5, 3), (4.5, 3), (16.5, 3), (-13.5, 0), (-4.5, -6), (10.5, 3)),
        **_vents((-18, 1.5), (12, -1.5)),
        **_window("Lobby", (-7.5, 12), (-4.5, 12), (-1.5, 12), (4.5, 12), (7.5, 12)),
        **_window("Canteen", (-16.5, 12), (-13.5, 12)),
    },
    ladders=((-18, -7.5), (18, 7.5)),
)
OFFICES = Storey(
    4,
    (
        Room("ARCHIVE", (-6, 6), (-12, -6), s.POST),
        Room("GALLERY", (-12, 12), (-6, -3), s.PASSAGE),
        Room("OFFICES", (-12, 3), (-3, 6), s.OFFICE),
        Room("BOARDROOM", (3, 12), (-3, 6), s.LOUNGE),
        _well(STAIR_A),
        STAIR_B,
    ),
    {
        (-1.5, 6): _door("Office", "TERRACE"),
        (12, -4.5): _door("Gallery", "TERRACE"),
        **_arches((10.5, -6), (-10.5, -6), (-4.5, -6), (4.5, -6), (-7.5, -3), (1.5, -3)),
        **_arches((3, 4.5), (7.5, -3)),
        **_window("Office", (-10.5, 6), (-7.5, 6), (-4.5, 6)),
        **_window("Boardroom", (4.5, 6), (7.5, 6), (10.5, 6)),
    },
)
DATA_FLOOR = Storey(
    8,
    (
        Room("BATTERIES", (-6, 3), (-12, -6), s.PLANT),
        Room("KEY VAULT", (3, 12), (-12, -6), s.DATA),
        Room("SERVER HALL", (-12, 3), (-6, 6), s.DATA),
        Room("EXCHANGE", (3, 12), (-6, 6), s.OFFICE),
        _well(STAIR_B),
        SHAFT,
    ),
    {
        (-4.5, 6): _door("Balcony", "BALCONY"),
        (12, -1.5): _door("Bridge", "CABLE BRIDGE"),
        (7.5, -6): Opening(DOOR, "VaultDoor", locked=True),
        **_arches((-1.5, -6), (-4.5, -9), (3, 4.5), (3, -4.5), (-7.5, -6)),
        **_vents((3, -10.5)),
        **_window("Server", (-1.5, 6), (1.5, 6), (4.5, 6), (7.5, 6)),
    },
    ladders=((10.5, 6),),
    gaps=((12, -1.5),),
)
SKY_FLOOR = Storey(
    12,
    (
        Room("BAR", (-6, 0), (-12, -6), s.LOUNGE),
        Room("SKY LOBBY", (-12, 6), (-6, 3), s.GRAND),
        _well(STAIR_B),
        STAIR_C,
        _well(SHAFT),
    ),
    {
        (6, 1.5): _door("Garden", "SKY GARDEN"),
        (-10.5, 3): _door("Promenade", "PROMENADE"),
        (-12, -4.5): _door("Gantry", "GANTRY"),
        **_arches((-7.5, -6), (1.5, -6), (-1.5, -6)),
        **_vents((-4.5, -9)),
        **_window("SkyWest", (-12, -1.5), (-12, 1.5)),
        **_window("SkySouth", (-7.5, 3), (-4.5, 3), (-1.5, 3), (1.5, 3), (4.5, 3)),
    },
)
PLANT_FLOOR = Storey(
    16,
    (
        Room("PUMPS", (-12, 0), (-12, -6), s.PLANT),
        Room("AIR PLANT", (-6, 6), (-6, 3), s.PLANT),
        Room("STUDIO", (-12, -6), (-6, 3), s.STUDIO),
        _well(STAIR_C),
        _well(SHAFT),
    ),
    {
        (6, -1.5): _door("Plant", "CATWALK"),
        (-12, 1.5): _door("Cradle", "CRADLE"),
        **_arches((-1.5, -6), (-7.5, -6), (-6, 1.5), (4.5, -6)),
    },
    ladders=((-12, -4.5),),
)
CONTROL_FLOOR = Storey(
    20,
    (
        Room("TRANSMITTER", (-6, 0), (-12, -6), s.PLANT),
        Room("CONTROL", (-6, 6), (-6, 0), s.DATA),
        _well(STAIR_C),
        _well(SHAFT),
    ),
    {
        (-6, -1.5): _door("Control", "DISH FARM"),
        **_arches((4.5, -6), (-1.5, -6), (-4.5, -9)),
        **_window("Control", (-4.5, 0), (-1.5, 0), (1.5, 0), (6, -4.5), (6, -1.5)),
    },
    ladders=((4.5, 0),),
    gaps=((-6, -4.5), (6, -1.5)),
)
STOREYS = (PODIUM, OFFICES, DATA_FLOOR, SKY_FLOOR, PLANT_FLOOR, CONTROL_FLOOR)
ROOF = CONTROL_FLOOR.y + STOREY
