"""The building's floors, walls, doors and stairwell."""

from construction import finishes, stairs
from construction.partitions import OUTER, Opening, along_x, along_z, wall
from construction.site import HEADROOM, ROOF, SLAB, UPPER, Site
from modelling import palette
from modelling.materials import Finish
from modelling.primitives import about, box, decal, rectangle
from modelling.shape import Span

STAIR_X = 13.45
LANDING_EDGE = -4.4
TREAD = 0.28
HATCH: tuple[Span, Span] = ((14.2, 15.6), (-19.6, -18.2))
GLAZING = (1.0, 2.6)


def build(site: Site) -> None:
    _floors(site)
    _outer_walls(site)
    _ground_floor_walls(site)
    _upper_floor_walls(site)
    _stairwell(site)


def _slab(site: Site, finish: Finish, x: Span, y: float, z: Span) -> None:
    site.ground.add(finish, box(x, (y - SLAB, y), z))
    if y:
        underside = site.decor.at((0, y - SLAB, 0), pitch=90)
        underside.add(palette.CEILING, decal(rectangle(x, z), 0.006))


def _floors(site: Site) -> None:
    _slab(site, finishes.SHOP_FLOOR, (-16, -6), 0, (-20, 0))
    _slab(site, finishes.SHOP_FLOOR, (-6, 16), 0, (-20, -9))
    _slab(site, palette.TELEPORT_FLOOR, (-6, 16), 0, (-9, -6))
    _slab(site, finishes.PALE_TILES, (-6, 5), 0, (-6, 0))
    _slab(site, finishes.DARK_TILES, (5, 16), 0, (-6, 0))

    _slab(site, finishes.DARK_TILES, (-6.1, 5), UPPER, (-19.8, -9))
    _slab(site, finishes.PALE_TILES, (5, 15.8), UPPER, (-19.8, -9))
    _slab(site, palette.TELEPORT_FLOOR, (-6.1, 15.8), UPPER, (-9, -6))
    _slab(site, finishes.DARK_TILES, (-6.1, 5), UPPER, (-6, -0.2))
    _slab(site, finishes.PALE_TILES, (5, 11.1), UPPER, (-6, -0.2))
    _slab(site, palette.STEEL_FLOOR, (11.1, 15.8), UPPER, (-6, LANDING_EDGE))

    # The roof runs out over the walls, so that its edge is a hold at the top of the ladder.
    (west, east), (north, south) = HATCH
    for x, z in (
        ((-16.2, 11.1), (-20.2, 0.2)),
        ((11.1, west), (-20.2, south)),
        ((west, east), (-20.2, north)),
        ((east, 16.2), (-20.2, south)),
        ((11.1, 16.2), (south, LANDING_EDGE)),
        ((15.8, 16.2), (LANDING_EDGE, -0.2)),
        ((11.1, 16.2), (-0.2, 0.2)),
    ):
        _slab(site, finishes.ROOFING, x, ROOF, z)


def _outer_walls(site: Site) -> None:
    front = Opening(0, door="FrontDoor", labels=("RECEPTION", "YARD"))
    back = Opening(12, door="BackDoor", locked=True, labels=("YARD", "STORE"))
    vent = Opening(-12, 1.2, (0, 1.25), framed=False)
    windows = [
        Opening(-3.2, 3.2, GLAZING, pane="OfficeWindow1"),
        Opening(2.2, 3.2, GLAZING, pane="OfficeWindow2"),
        Opening(8, 3.2, GLAZING, pane="CanteenWindow"),
    ]
    finish = palette.OUTDOOR_WALL
    for line, span, openings in (
        (along_x(site, 0, 0), (-16.2, 16.2), [front]),
        (along_x(site, 0, -20), (-16.2, 16.2), [back]),
        (along_z(site, 0, -16), (-19.8, -0.2), [vent]),
        (along_z(site, 0, 16), (-19.8, -0.2), []),
    ):
        wall(line, span, openings, OUTER, UPPER, finish)
    for line, span, openings in (
        (along_x(site, UPPER, 0), (-16.2, 16.2), windows),
        (along_x(site, UPPER, -20), (-16.2, 16.2), []),
        (along_z(site, UPPER, -16), (-19.8, -0.2), []),
        (along_z(site, UPPER, 16), (-19.8, -0.2), []),
    ):
        wall(line, span, openings, OUTER, HEADROOM, palette.SIDING, dado=(False, False))


def _arch() -> Opening:
    return Opening(STAIR_X, 1.8, (0, 2.5), labels=("", "STAIRS"))


def _ground_floor_walls(site: Site) -> None:
    warehouse = Opening(-7.5, door="WarehouseDoor", labels=("CORRIDOR", "01 WAREHOUSE"))
    wall(along_z(site, 0, -6), (-19.8, -0.2), [warehouse])
    south = [
        Opening(0, door="LobbyDoor", labels=("STAFF ONLY", "02 LOBBY")),
        Opening(8, door="SecurityDoor", labels=("", "03 SECURITY")),
        _arch(),
    ]
    wall(along_x(site, 0, -6), (-5.9, 15.8), south)
    north = [
        Opening(0, door="WorkshopDoor", labels=("04 WORKSHOP", "CORRIDOR")),
        Opening(8, door="StoreDoor", labels=("05 STORE", "CORRIDOR")),
    ]
    wall(along_x(site, 0, -9), (-5.9, 15.8), north)
    between = Opening(-15, door="StoreSideDoor", labels=("05 STORE", "04 WORKSHOP"))
    wall(along_z(site, 0, 5), (-19.8, -9.1), [between])
    wall(along_z(site, 0, 5), (-5.9, -0.2))
    wall(along_z(site, 0, 11), (-5.9, -0.2), dado=(True, False))


def _upper_floor_walls(site: Site) -> None:
    catwalk = Opening(-7.5, door="CatwalkDoor", labels=("UPPER FLOOR", "CATWALK"))
    wall(along_z(site, UPPER, -6), (-19.8, -0.2), [catwalk])
    south = [
        Opening(0, door="OfficeDoor", labels=("", "11 OFFICE")),
        Opening(8, door="CanteenDoor", labels=("", "12 CANTEEN")),
        _arch(),
    ]
    wall(along_x(site, UPPER, -6), (-5.9, 15.8), south)
    north = [
        Opening(0, door="CoreDoor", locked=True, labels=("14 CORE", "CORRIDOR")),
        Opening(8, door="LabDoor", labels=("13 LAB", "CORRIDOR")),
    ]
    wall(along_x(site, UPPER, -9), (-5.9, 15.8), north)
    between = Opening(-17, door="CoreSideDoor", labels=("13 LAB", "14 CORE"))
    wall(along_z(site, UPPER, 5), (-19.8, -9.1), [between])
    wall(along_z(site, UPPER, 5), (-5.9, -0.2))
    wall(along_z(site, UPPER, 11), (-5.9, -0.2), dado=(True, False))


def _stairwell(site: Site) -> None:
    """Each storey goes south up the west side, and back north up the east."""
    turn = LANDING_EDGE + 9 * TREAD
    for y in (0, UPPER):
        stairs.flight(site.at((12.225, y, LANDING_EDGE), yaw=-90), 9, TREAD, 2.25)
        _slab(site, palette.STEEL_FLOOR, (11.1, 15.8), y + 2, (turn, -0.2))
        stairs.flight(site.at((14.675, y + 2, turn), yaw=90), 9, TREAD, 2.25)
    spine = box(about(STAIR_X, 0.2), (0, ROOF + 1.05), (LANDING_EDGE + 0.01, turn - 0.01))
    site.solid.add(palette.DARK_WALL, spine)
    stairs.railing(site.at((11.1, ROOF, LANDING_EDGE - 0.05)), 2.3)
