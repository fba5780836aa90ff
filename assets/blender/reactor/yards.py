"""The bin yard where the mission starts, the forecourt, and the roofs."""

from construction import freight, items, machinery
from construction.finishes import GREY_FREIGHT, RUST_FREIGHT
from construction.site import EAST, NORTH, SOUTH, WEST, Site
from furnishing import fixtures
from modelling import palette, scene
from modelling.carving import block
from modelling.lettering import lettering
from modelling.primitives import about, arc, box, decal, hoop, lathe, prism, rectangle, rod
from modelling.shape import pose
from reactor import finishes
from reactor.placing import GROUND, SECOND

BRIEFING = (
    "WARDEN lives on coolant, power and memory. Bomb all three, in any order. "
    "The last bomb starts the fuse: run for the train at the north dock."
)
EPILOGUE = (
    "The train pulls out as the violet light dies. Across the city, every camera droops. "
    "You built WARDEN, and you have ended it. Tonight, nobody is watching."
)
GOALS = (
    "unseen, no_kills, under 480, "
    "Logbook: Take back your logbook, WatchTerminal: Erase the watch lists"
)
FUSE_SECONDS = 78

SITES = (
    "Three bombs\nWest: the main pump.\nEast: the turbines' governor.\nNorth, upstairs: the vault."
)
WAYS_IN = "Ways in\nLeft: a vent by the sluices.\nAhead: the lobby.\nRight: a ladder to the roof."
ORDER = "In any order\nNothing ticks until the third is armed, so learn the way out first."
WAY_OUT = f"The way out\nThe last bomb leaves you {FUSE_SECONDS} seconds. Follow the white arrows."


def build(site: Site) -> None:
    _start(site)
    GROUND.put(_globe, 0, 32.6, SOUTH)
    GROUND.put(freight.container, -5.6, 34.4, SOUTH, GREY_FREIGHT, "MERIDIAN")
    GROUND.put(freight.container, 13, 34.2, SOUTH, RUST_FREIGHT, "MP 0451")
    GROUND.put(_barrier, (-17.6, -13, 5.6, 19), 34.4, SOUTH)
    GROUND.put(_barrier, (-5, 5), 28.4, EAST)
    GROUND.put(_portico, 0, 26.1, SOUTH)
    name = site.facing((0, 17.9, 14.45), SOUTH).decor
    name.add(finishes.IRON, prism(rectangle(about(0, 19), about(0, 3.6), 0.5), (-0.3, 0)))
    name.add(palette.VIOLET_GLOW, lettering("WARDEN", 2.4, 0.05))
    _crown(site.at((0, 20, 0)))

    SECOND.put(machinery.cooler, 19.6, (-9, -1, 5), SOUTH, (2.4, 1.9, 3.0))
    SECOND.put(machinery.tank, -40.4, (-2, 0.4, 2.8, 14), EAST, 0.95, 2.8, "FILTER")
    SECOND.put(freight.drum, (-9, -8.3, 6.4), 22.7, SOUTH)
    SECOND.put(machinery.cooler, -18, (-4, 8), SOUTH, (2.4, 1.9, 3.0))
    SECOND.put(machinery.tank, 20.4, (17, 19.6), WEST, 0.95, 2.8, "FILTER")
    SECOND.put(machinery.cooler, (-4, 7), -15.1, SOUTH, (1.8, 1.9, 1.8))


def _start(site: Site) -> None:
    spawn = pose((0.6, 0, 42.6))
    scene.add_entity("Spawn", "spawn", spawn)
    scene.add_entity(
        "Mission",
        "mission",
        spawn,
        title="Warden",
        briefing=BRIEFING,
        epilogue=EPILOGUE,
        fuse=FUSE_SECONDS,
        loadout="revolver, loader, loader, knife, bomb, bomb, bomb",
        goals=GOALS,
    )
    for name, position, heading, text in (
        ("SitesSign", (-1.0, 1.8, 38.19), SOUTH, SITES),
        ("WaysInSign", (1.0, 1.8, 38.19), SOUTH, WAYS_IN),
        ("OrderSign", (3.8, 1.8, 38.19), SOUTH, ORDER),
        ("WayOutSign", (-5.81, 1.8, 40.2), EAST, WAY_OUT),
    ):
        wall = site.facing(position, heading).decor
        fixtures.wall_sign(name, wall, text)
        wall.add(palette.DARK_METAL, box(about(0, 1.8), about(0, 1.1), (-0.09, 0)))
    GROUND.put(_bin, 5.2, (41.4, 43.8), WEST)
    GROUND.put(_bin, -4, 45.2, NORTH)
    GROUND.put(freight.crate, 2.8, 40.2, SOUTH, (1.0, 0.95, 0.7), finishes.OXBLOOD)
    items.bottle("YardBottle", (2.6, 0.95, 40.2))
    items.can("YardCan", (3.0, 0.95, 40.3))


def _bin(floor: Site) -> None:
    side = [(-0.55, 0.15), (0.45, 0.15), (0.6, 1.15), (-0.55, 1.35)]
    floor.solid.add(finishes.SEA, prism(side, about(0, 2.0)).at(yaw=-90))
    lid = block((0.02, 1.03), (0, 0.07), about(0, 1.24), 0.02).at((0, 1.25, 0.02), pitch=10)
    floor.decor.add(finishes.IRON, lid.with_mirror_image())
    for z in (-0.4, 0.3):
        wheel = rod(0.09, about(0, 0.08), 8).at((0.8, 0.09, z), yaw=90)
        floor.decor.add(palette.RECESS, wheel.with_mirror_image())


def _barrier(floor: Site) -> None:
    side = [(-0.4, 0), (0.4, 0), (0.4, 0.2), (0.18, 0.5), (0.14, 1.3), (-0.14, 1.3), (-0.18, 0.5)]
    floor.solid.add(finishes.RAW_CONCRETE, prism([*side, (-0.4, 0.2)], about(0, 3)).at(yaw=-90))
    floor.decor.add(palette.HAZARD, box(about(0, 2.8), (0.95, 1.15), about(0, 0.33)))


def _globe(floor: Site) -> None:
    """The Combine's emblem: the world, caged in meridians."""
    floor.solid.lying().add(finishes.STONE, rod(1.7, (0, 0.9), 8))
    floor.solid.lying().add(finishes.IRON, lathe([(0.9, 0.9), (0.3, 2.2)], 8))
    floor.decor.lying().add(palette.WARM_GLOW, hoop((1.6, 1.72), about(0.75, 0.04), 8))
    centre = floor.decor.at((0, 3.6, 0), roll=20)
    for yaw in range(0, 180, 30):
        centre.add(finishes.COPPER, hoop((1.42, 1.52), about(0, 0.06), 20).at(yaw=yaw))
    centre.add(palette.VIOLET_GLOW, lathe(arc(0.7, (-80, 80), 6), 12))


def _portico(wall: Site) -> None:
    wall.decor.add(finishes.IRON, block(about(0, 7.6), (3.7, 4.6), (0, 1.6), 0.08))
    wall.decor.add(palette.WARM_GLOW, lettering("MERIDIAN POWER", 0.42, 1.61).at((0, 4.15, 0)))
    wall.decor.lying().add(palette.RECESS, decal(rectangle(about(0, 1.8), (-1.1, -0.1)), 0.006))


def _crown(roof: Site) -> None:
    """The lantern over WARDEN, which shows from every yard."""
    axis = roof.decor.lying()
    axis.add(finishes.STONE, lathe([(12.5, 0), (11.5, 2), (8, 3)], 8))
    axis.add(palette.VIOLET_GLOW, rod(6.6, (3, 6.5), 16))
    axis.add(finishes.IRON, box((6.4, 7.6), about(0, 0.9), (2.8, 6.8)).around_z(16))
    axis.add(finishes.IRON, lathe([(8.2, 6.5), (8.2, 7.1), (3, 9.5), (0.6, 11), (0.1, 22)], 16))
    for y in (13, 15.5, 18):
        axis.add(palette.VIOLET_GLOW, rod(2.9 - y / 8, about(y, 0.2), 12))
