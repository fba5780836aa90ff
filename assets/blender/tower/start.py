"""The dark corner where the mission starts, and the mission itself."""

from construction import freight, items
from construction.site import EAST, NORTH, SOUTH, WEST, Site, standing_box
from furnishing import fixtures
from modelling import scene
from modelling.shape import pose
from tower import finishes, outdoor
from tower.pieces import grid, place

BRIEFING = (
    "WARDEN speaks to the city through the Spire. Climb it, plant the bomb on the mast's deck, "
    "and cross the crane to the flyer."
)
EPILOGUE = (
    "The mast goes dark, and every screen in the city with it. WARDEN has lost its voice. "
    "It still has its eyes."
)
GOALS = (
    "unseen",
    "no_kills",
    "under 360",
    "VaultTerminal: Copy WARDEN's keys",
    "Vintage: Find the chairman's wine",
)
WAYS_UP = (
    "Three ways up\nThe face: amber, from the substation.\nThe stairs: lit and guarded.\n"
    "The scaffold: far right, then the shaft."
)
GAPS = "Gaps\nJump: {jump}.\nTeleport: {teleport}.\nOr take the amber rail."
FALLS = "Falls\nOne storey is safe, but loud. Two will hurt.\nLook before you let go."
WAY_OUT = "The way out\nThe crane's jib leads from the roof to a flyer on the pad next door."


def build(site: Site) -> None:
    spawn = pose((-30.5, 0, 24.5), -40)
    scene.add_entity("Spawn", "spawn", spawn)
    scene.add_entity(
        "Mission",
        "mission",
        spawn,
        title="The Spire",
        briefing=BRIEFING,
        epilogue=EPILOGUE,
        goals=", ".join(GOALS),
        fuse=90,
        loadout="revolver, loader, loader, knife, bomb",
    )
    site.solid.add(finishes.HOARDING, standing_box((0.2, 2.4, 4.6)).at((-25, 0, 22.3)))
    place(site, 0, [(outdoor.hedge, grid([-29, -26.3], [19.6]), SOUTH)])
    freight.crate(site.at((-29.5, 0, 20.7)), (1.2, 0.95, 0.7))
    items.bottle("StartBottle", (-29.8, 0.95, 20.8))
    items.loader("StartLoader", site, (-29.3, 0.95, 20.8), rounds="ricochet")
    for name, position, heading, text in (
        ("WaysUpSign", (-25.1, 1.6, 21.2), WEST, WAYS_UP),
        ("WayOutSign", (-25.1, 1.6, 23.4), WEST, WAY_OUT),
        ("GapsSign", (-32.98, 1.6, 21), EAST, GAPS),
        ("FallsSign", (-28, 1.6, 26.98), NORTH, FALLS),
    ):
        fixtures.wall_sign(name, site.facing(position, heading).decor, text)
    fixtures.floor_lights(site.decor, 0, [(-31.6, 21.2), (-31.6, 19.5)])
    fixtures.floor_lights(site.decor, 0, [(-26, 25.8), (-24.3, 25.8)])
