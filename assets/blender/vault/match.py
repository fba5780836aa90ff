"""Where each side starts, what it is told, and what it can pick up."""

import itertools

from construction import items
from construction.site import NORTH, SOUTH, Site
from furnishing.furniture import BENCH_HEIGHT, bench
from modelling import scene
from modelling.shape import pose
from vault.furniture import COUNTER_HEIGHT

BRIEFING = (
    "WARDEN's backups are kept here: on tape at A, to the west, and in the cold at B, to the east. "
    "A bomb burns for 40 seconds. Alone, you must bomb both."
)
# Each with its x, its z and its heading. The first spawn is where a lone player starts.
TEAMS = (("infiltrators", 0, 18.6, NORTH), ("defenders", -3.6, -17.4, SOUTH))
ABREAST = (0, -1.2, 1.2)


def build(site: Site) -> None:
    for number, ((team, x, z, heading), aside) in enumerate(itertools.product(TEAMS, ABREAST), 1):
        scene.add_entity(f"Spawn{number}", "spawn", pose((x + aside, 0, z), heading), team=team)
    scene.add_entity(
        "Mission",
        "mission",
        scene.SAME_PLACE,
        title="The Vault",
        briefing=BRIEFING,
        fuse=40,
        loadout="revolver, loader, loader, knife, bomb, bomb",
    )
    for room, x, z in (("Lobby", 4, 11.4), ("Guardroom", 0, -12.6)):
        bench(f"{room}Bench", site.decor, (x - 0.9, x + 0.9), 0, (z - 0.35, z + 0.35))
        lying = pose((x, BENCH_HEIGHT + 0.04, z), yaw=90, roll=-90)
        scene.add_entity(f"{room}Shotgun", "shotgun", lying)
    items.can("LobbyCan", (0.3, COUNTER_HEIGHT, 8))
    items.can("HallCan", (4.6, COUNTER_HEIGHT, -1.2))
    items.bottle("LaneBottle", (-4.2, 0.9, 19.3))
    items.bottle("LedgersBottle", (-16, 4 + COUNTER_HEIGHT, 0.4))
    items.spanner("YardSpanner", (12, 0.9, 19.3), 30)
    items.spanner("IntakeSpanner", (-14.2, 1.1, -2.4), 70)
