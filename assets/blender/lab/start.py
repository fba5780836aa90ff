"""The corner where the mission starts, with its signs, and the gate where it ends."""

from construction import freight
from construction.finishes import SLATE_FREIGHT
from construction.site import EAST, NORTH, SOUTH, WEST, Site
from furnishing import fixtures, walls
from lab import finishes
from lab.furniture import emblem
from lab.plan import SECOND
from modelling import palette, scene
from modelling.primitives import about, box, plate, rectangle
from modelling.shape import pose

BRIEFING = (
    "WARDEN sees the city through the Eye, which hangs in this atrium. Plant the bomb behind it, "
    "from the top gallery, then leave by the south gate."
)
EPILOGUE = (
    "The Eye is shards, and ten thousand cameras stare at nothing. WARDEN is deaf and blind now, "
    "but it still thinks. Only the reactor is left."
)
GOALS = (
    "unseen, no_kills, under 420, ArchiveTerminal: Wipe the watch lists, "
    "PrototypeLens: Take the prototype lens"
)
LOADOUT = "revolver, loader, loader, ricochet, knife, bomb"

WAYS_IN = (
    "Bomb the Eye, on the top floor\nAhead: the garden's gate, and the service stairs' lock.\n"
    "Right: the front door.\nRound the far side: a ladder."
)
MIRRORS = (
    "Mirrors\nLoad cyan rounds, stand on a cyan mark and aim at its mirror. "
    "Guards search by the mirror, not by you."
)
LOCKS = "Locks and cameras\nThe drone hacks red doors, cameras and terminals: {panel}."
GARDEN = "Optical lock\nOnly a level beam gets down the tube. Stand on the cyan mark, and bank one."
MIRROR_HALL = "Two mirrors\nA beam turns up to three times. Fire when its path goes green."


def build(site: Site) -> None:
    spawn = pose((-31.4, 0, 31.4))
    scene.add_entity("Spawn", "spawn", spawn)
    scene.add_entity(
        "Mission",
        "mission",
        spawn,
        title="Glasshouse",
        briefing=BRIEFING,
        epilogue=EPILOGUE,
        fuse=180,
        loadout=LOADOUT,
        goals=GOALS,
    )
    freight.container(site.at((-27.6, 0, 28.6), yaw=90), SLATE_FREIGHT, "")
    for name, position, heading, text in (
        ("MirrorSign", (-33.78, 1.7, 30), EAST, MIRRORS),
        ("MirrorHallSign", (-18.86, SECOND + 1.7, -8), EAST, MIRROR_HALL),
        ("LockSign", (-28.85, 1.7, 29.6), WEST, LOCKS),
    ):
        wall = site.facing(position, heading).decor
        fixtures.wall_sign(name, wall, text)
        wall.add(palette.DARK_METAL, box(about(0, 1.8), about(0, 1.1), (-0.04, 0)))
    fixtures.standing_sign("WaysInSign", site.facing((-32.4, 0, 27.6), SOUTH).decor, WAYS_IN)
    fixtures.standing_sign("GardenSign", site.facing((-24.5, 0, -3.9), SOUTH - 25).decor, GARDEN)
    _gate(site.facing((12, 0, 33.8), NORTH))
    scene.add_entity("Exit", "exit", pose((12, 0, 32.8), SOUTH))


def _gate(wall: Site) -> None:
    wall.decor.add(palette.SIDING, plate(rectangle(about(0, 2.4), (0, 2.5)), 0.03, 0))
    walls.portal(wall.decor.at((0, 0, 0.02)), 2.4, 2.5, finishes.ORCHID_GLOW)
    emblem(wall.at((0, 3.15, 0.02)), "EXIT", 0.24)
