"""The nook where the mission starts and ends, with the player's kit."""

from construction import finishes, freight, items
from construction.site import EAST, NORTH, SOUTH, WEST, Site
from furnishing import fixtures
from modelling import palette, scene
from modelling.primitives import about, box, decal, rectangle
from modelling.shape import pose

CRATE_TOP = 0.95
BRIEFING = "Plant the bomb on the core on the upper floor, then come back here before it goes off."
EPILOGUE = "WARDEN's freight stands still on every line. It is calling for help, from the Spire."
GOALS = "unseen, no_kills, no_alarms, under 420"
WAYS_IN = (
    "Bomb the core, upstairs\nAhead: a vent in the building's left wall.\n"
    "Right: the front door.\nFar right: a ladder to the roof."
)
LIGHT = "Light\nKeep to the dark. The gauge on your wrist shows how lit you are."
NOISE = "Noise\nGuards hear you run, and things that fall.\nSneak: {sneak}.\nThrow: {throw}."
KNIFE = "Knife\nStrike from behind, and hide the body.\nStab: {stab}.\nDrag: {drag}."
DOORS = "Doors and switches\nRed doors are locked. Switches put lamps out.\nUse: {use}."
DASH = "Dash and drone\nDash through thin walls: {dash}.\nHack locks and cameras: {panel}."
LAUNCHER = "Launcher\nPoint where the shell should land.\nNoise, EMP or smoke: {shell}."


def build(site: Site) -> None:
    spawn = pose((-21.5, 0, 19.5))
    scene.add_entity("Spawn", "spawn", spawn)
    words = {"title": "Depot 7", "briefing": BRIEFING, "epilogue": EPILOGUE, "goals": GOALS}
    scene.add_entity("Mission", "mission", spawn, fuse=120, **words)
    scene.add_entity("Exit", "exit", pose((-22, 0, 20.8)))

    freight.container(site.at((-19.17, 0, 15.2)), finishes.BLUE_FREIGHT, "")
    freight.container(site.at((-18.9, 2.6, 15.2)), finishes.RUST_FREIGHT, "KX 204")
    freight.container(site.at((-16.7, 0, 18.31), yaw=90), finishes.SLATE_FREIGHT, "", length=3.78)
    _kit(site)
    _launcher(site)

    for name, position, heading, text in (
        ("WaysInSign", (-21.0, 1.7, 16.45), SOUTH, WAYS_IN),
        ("LightSign", (-19.0, 1.7, 16.45), SOUTH, LIGHT),
        ("KnifeSign", (-17.95, 1.7, 18.5), WEST, KNIFE),
        ("NoiseSign", (-23.8, 1.7, 17.3), EAST, NOISE),
        ("DoorSign", (-23.8, 1.7, 19.4), EAST, DOORS),
        ("DashSign", (-22.6, 1.7, 21.8), NORTH, DASH),
        ("LauncherSign", (-20.5, 1.7, 21.8), NORTH, LAUNCHER),
    ):
        wall = site.facing(position, heading).decor
        fixtures.wall_sign(name, wall, text)
        wall.add(palette.DARK_METAL, box(about(0, 1.8), about(0, 1.1), (-0.04, 0)))


def _kit(site: Site) -> None:
    freight.crate(site.at((-20.6, 0, 18.3)), (1.6, CRATE_TOP, 0.7))
    top = CRATE_TOP
    # A pale cloth, so that dark steel shows against the lid.
    cloth = decal(rectangle(about(0, 1.42), about(0, 0.5), 0.04), 0.0035)
    site.decor.lying((-20.6, top, 18.33)).add(finishes.WORKTOP, cloth)
    scene.add_entity(
        "Revolver", "revolver", pose((-21.1, top + 0.03, 18.42), roll=-90), rounds="plain"
    )
    scene.add_entity("Knife", "knife", pose((-20.8, top + 0.02, 18.42), roll=-90))
    scene.add_entity("Bomb", "bomb", pose((-20.08, top + 0.05, 18.35), yaw=180, pitch=90))
    for x, size in ((-21.15, (0.28, 0.4)), (-20.8, (0.16, 0.4)), (-20.08, (0.3, 0.34))):
        fixtures.corner_marks(site.decor.lying((x, top, 18.35)), palette.GREEN_GLOW, size, 0.007)
    items.loader("Loader1", site, (-20.57, top, 18.46))
    items.loader("Loader2", site, (-20.39, top, 18.46))
    items.loader("Loader3", site, (-20.57, top, 18.26))
    items.loader("RicochetLoader1", site, (-20.39, top, 18.26), rounds="ricochet")


def _launcher(site: Site) -> None:
    freight.crate(site.at((-18.4, 0, 17.0)), (0.8, CRATE_TOP, 0.9))
    scene.add_entity("Launcher", "launcher", pose((-18.55, CRATE_TOP + 0.07, 17.2), roll=-90))
    scene.add_entity("Smoke1", "shells", pose((-18.2, CRATE_TOP + 0.015, 17.2)), rounds="smoke")
