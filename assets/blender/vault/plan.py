"""Every room with its lamps, and every way between two rooms.

Infiltrators start in the south and defenders in the north. Site A is west, and B is east.
"""

from dataclasses import dataclass

from construction.doors import DOORWAY
from construction.site import EAST, NORTH, SOUTH, UPPER, WEST
from furnishing.fixtures import COLD, WARM, Bulb
from modelling.shape import Point, Span
from vault import styles

# Rooms are whole bays long, wide and high.
BAY = UPPER
# Each room lines its own side of a wall, this thick.
LINING = 0.1

# A point on the face of a wall, and the way that the face looks.
Mount = tuple[Point, float]


@dataclass(frozen=True)
class Light:
    """In a yard it hangs from a wall, and has a heading."""

    x: float
    z: float
    bulb: Bulb
    watts: float
    heading: float = SOUTH


@dataclass(frozen=True)
class Room:
    name: str
    style: styles.Style
    x: Span
    y: Span
    z: Span
    lights: tuple[Light, ...]

    @property
    def is_yard(self) -> bool:
        return self.style == styles.STREET

    def lamp_names(self) -> list[str]:
        stem = self.name.title().replace(" ", "")
        return [f"{stem}Lamp{index + 1}" for index in range(len(self.lights))]


@dataclass(frozen=True)
class Hole:
    width: float
    y: Span


DOOR = Hole(DOORWAY[0], (0, DOORWAY[1]))
ARCH = Hole(1.9, (0, 2.5))
GATE = Hole(2.6, (0, 2.5))
ROUND = Hole(3.1, (0, 2.7))
VENT = Hole(1.2, (0, 1.2))
WINDOW = Hole(2.8, (1.15, 2.7))

LOW, HIGH, TALL = (0, BAY), (BAY, 2 * BAY), (0, 2 * BAY)

_LIGHTS = {
    "BACK LANE": (Light(2, 12.15, WARM, 110),),
    "LOADING YARD": (Light(-13.9, 8.1, WARM, 380), Light(-16, 19.9, COLD, 240, NORTH)),
    "CHILLER YARD": (Light(21.9, 10, COLD, 380, WEST), Light(10.1, 16, WARM, 240, EAST)),
    "LOBBY": (Light(-3.4, 8.4, WARM, 190), Light(6.4, 7.4, COLD, 130)),
    "INDEX HALL": (
        Light(-4.9, -2.4, WARM, 640),
        Light(4.9, -2.4, WARM, 640),
        Light(0, 2.2, COLD, 300),
    ),
    "INTAKE": (Light(-15, 1.2, COLD, 170), Light(-16.4, 6.2, WARM, 90)),
    "BATTERIES": (Light(15, 1.2, WARM, 170), Light(16.4, 6.2, COLD, 90)),
    "TAPE LIBRARY": (Light(-13.8, -10, WARM, 620), Light(-19, -6.6, WARM, 340)),
    "COLD STORE": (Light(13.8, -10, COLD, 560), Light(19, -6.6, WARM, 300)),
    "STRONGROOM": (Light(0, -10.2, COLD, 190),),
    "GUARDROOM": (Light(-2.8, -16.4, WARM, 480), Light(3.2, -17.6, COLD, 300)),
    "CONTROL": (Light(-4.6, -10, COLD, 130), Light(4.6, -10, WARM, 110)),
    "LEDGERS": (Light(-16, 2, WARM, 230),),
    "CABLE LOFT": (Light(14.6, 2, WARM, 230),),
}
ROOMS = {
    name: Room(name, style, x, y, z, _LIGHTS[name])
    for name, style, x, y, z in (
        ("BACK LANE", styles.STREET, (-10, 10), TALL, (12, 20)),
        ("LOADING YARD", styles.STREET, (-22, -10), TALL, (8, 20)),
        ("CHILLER YARD", styles.STREET, (10, 22), TALL, (8, 20)),
        ("LOBBY", styles.BANKING, (-10, 10), LOW, (4, 12)),
        ("INDEX HALL", styles.BANKING, (-10, 10), TALL, (-8, 4)),
        ("INTAKE", styles.SERVICE, (-22, -10), LOW, (-4, 8)),
        ("BATTERIES", styles.SERVICE, (10, 22), LOW, (-4, 8)),
        ("TAPE LIBRARY", styles.TAPES, (-22, -10), TALL, (-16, -4)),
        ("COLD STORE", styles.COLD, (10, 22), TALL, (-16, -4)),
        ("STRONGROOM", styles.STRONGROOM, (-10, 10), LOW, (-12, -8)),
        ("GUARDROOM", styles.WATCH, (-6, 6), TALL, (-20, -12)),
        ("CONTROL", styles.WATCH, (-10, 10), HIGH, (-12, -8)),
        ("LEDGERS", styles.BANKING, (-22, -10), HIGH, (-4, 8)),
        ("CABLE LOFT", styles.COLD, (10, 22), HIGH, (-4, 8)),
    )
}

# By the middle of a bay's foot. The west has the same ways as the east.
_EASTERN_WAYS: dict[Point, Hole] = {
    (0, 0, 12): DOOR,
    (10, 0, 14): ARCH,
    (16, 0, 8): GATE,
    (10, 0, 6): DOOR,
    (0, 0, 4): GATE,
    (20, 0, -4): ARCH,
    (12, 0, -4): VENT,
    (10, 0, -6): ARCH,
    (0, 0, -8): ROUND,
    (10, 0, -10): ARCH,
    (4, 0, -12): ARCH,
    (10, BAY, 2): ARCH,
    (12, BAY, -4): DOOR,
    (16, BAY, -4): WINDOW,
    (10, BAY, -10): ARCH,
    (8, BAY, -8): ARCH,
    (0, BAY, -8): WINDOW,
    (4, BAY, -12): DOOR,
}
WAYS = {(side * x, y, z): hole for (x, y, z), hole in _EASTERN_WAYS.items() for side in (-1, 1)}


def room_at(point: Point) -> Room | None:
    for room in ROOMS.values():
        spans = zip((room.x, room.y, room.z), point, strict=True)
        if all(low < value < high for (low, high), value in spans):
            return room
    return None
