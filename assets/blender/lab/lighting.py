"""Every lamp. The dark between their pools is the way in."""

import bpy

from construction import lamps
from construction.lamps import Lamp
from construction.site import EAST, HEADROOM, NORTH, SOUTH, WEST, Site
from construction.stamping import stamp
from furnishing.fixtures import COLD, WARM
from lab import eye
from lab.finishes import COPPER, GRAPHITE, ORCHID, WHITE
from lab.plan import BASEMENT, FIRST, GROUND, SECOND, bearing
from modelling import palette, scene
from modelling.model import Model
from modelling.primitives import hoop, lathe, rod
from modelling.shape import Point, pose, pose_along

DROP = 0.4

# Each with the point on the floor that it hangs over.
HALOS: tuple[tuple[Lamp, Point], ...] = (
    (Lamp("PumpLamp", WARM, 90, 62, 6), (-13, BASEMENT, 12)),
    (Lamp("UndercroftLamp", COLD, 150, 70, 7), (0, BASEMENT, 6.8)),
    (Lamp("SwitchgearLamp", WARM, 120, 68, 6.5), (16.4, BASEMENT, 2.4)),
    (Lamp("WasteLamp", WARM, 110, 66, 6.5), (9.6, BASEMENT, 16)),
    (Lamp("LobbyLamp", WARM, 230, 82, 9), (0, GROUND, 14.5)),
    (Lamp("SecurityLamp", COLD, 110, 72, 6.5), (-9.5, GROUND, 16)),
    (Lamp("CanteenLamp", WARM, 110, 74, 6.5), (10, GROUND, 14.5)),
    (Lamp("LaserLamp1", ORCHID, 170, 70, 7), (-13.6, GROUND, 4)),
    (Lamp("LaserLamp2", COLD, 130, 62, 6.5), (-13.4, GROUND, -3)),
    (Lamp("GrindingLamp", WHITE, 130, 68, 6.5), (-7, GROUND, -12.6)),
    (Lamp("ReceivingLamp", WARM, 130, 68, 6.5), (5.4, GROUND, -12.6)),
    (Lamp("CryoLamp", COLD, 160, 76, 8), (15.8, GROUND, -1.5)),
    (Lamp("DeconLamp", WHITE, 110, 74, 6), (13.2, GROUND, 8)),
    (Lamp("GardenLamp1", ORCHID, 150, 68, 6.5), (-21.6, GROUND + 0.25, 1)),
    (Lamp("GardenLamp2", ORCHID, 150, 68, 6.5), (-25.6, GROUND + 0.25, -7)),
    (Lamp("GalleryLamp1", WARM, 110, 70, 6.5), (0, FIRST, 8.5)),
    (Lamp("GalleryLamp2", WARM, 110, 70, 6.5), (-8.5, FIRST, 0)),
    (Lamp("OfficeLamp", WARM, 130, 74, 7), (0, FIRST, 14)),
    (Lamp("LectureLamp", WARM, 110, 68, 6.5), (-16, FIRST, 14.5)),
    (Lamp("ArchiveLamp", WARM, 100, 70, 6), (-15, FIRST, 0)),
    (Lamp("CleanRoomLamp1", WHITE, 150, 76, 7), (-1.6, FIRST, -14.5)),
    (Lamp("CleanRoomLamp2", WHITE, 150, 76, 7), (5.4, FIRST, -14.5)),
    (Lamp("MetrologyLamp", COLD, 130, 70, 6.5), (15.8, FIRST, -4)),
    (Lamp("MirrorHallLamp", ORCHID, 130, 70, 6.5), (-14.6, SECOND, -4.2)),
    (Lamp("ControlLamp", COLD, 110, 64, 6), (2.4, SECOND, -12.8)),
    (Lamp("BridgeLamp", WHITE, 110, 55, 5.5), (0, SECOND, -8.4)),
    (Lamp("TerraceDoorLamp", WARM, 130, 72, 6.5), (0, SECOND, 8.5)),
)
BRACKETS: tuple[tuple[Lamp, Point, float], ...] = (
    (Lamp("DoorLamp", WARM, 240, 75, 8.5), (0, 3.75, 19.14), SOUTH),
    (Lamp("EastYardLamp", COLD, 220, 62, 7.5), (19.14, 3.75, -1), EAST),
    (Lamp("LoadingLamp", WARM, 220, 66, 8), (10.6, 3.75, -19.14), NORTH),
    (Lamp("RoofDoorLamp", WARM, 130, 68, 6.5), (13.9, SECOND + 3.3, 14.6), WEST),
    (Lamp("EastStairLamp", COLD, 110, 78, 6), (16.5, 5.2, 18.9), NORTH),
    (Lamp("WestStairLamp", COLD, 110, 78, 6), (-16.5, 5.2, -18.9), SOUTH),
)
POLES: tuple[tuple[Lamp, Point, float], ...] = (
    (Lamp("ForecourtLamp1", COLD, 340, 64, 9), (-7, GROUND, 26), EAST),
    (Lamp("ForecourtLamp2", COLD, 340, 64, 9), (7, GROUND, 26), WEST),
    (Lamp("WestYardLamp", WARM, 200, 55, 7.5), (-33.4, GROUND, 4), EAST),
)


def position_of(name: str) -> Point:
    x, y, z = next(floor for lamp, floor in HALOS if lamp.name == name)
    return (x, y + HEADROOM - DROP, z)


def build(site: Site) -> None:
    for lamp, _ in sorted(HALOS, key=lambda halo: bearing(halo[1])):
        _halo(site, lamp, position_of(lamp.name))
    for lamp, position, heading in BRACKETS:
        lamps.bracket(lamp, site.facing(position, heading))
    for lamp, position, heading in POLES:
        lamps.pole(lamp, site.facing(position, heading), 4.4)
    start = site.facing((-33.8, 2.9, 30), EAST)
    lamps.work_light(Lamp("StartLamp", WARM, 12, 45, 3.4), start, reach=1.0)
    _aimed(Lamp("GazeLamp", ORCHID, 800, 34, 13), (0, 6.3, 4.2), (0, 0, 7))
    for number, x in enumerate((-6.3, 6.3), start=1):
        place = (x, eye.EAVES - 0.1, 6.3)
        _aimed(Lamp(f"EyeLamp{number}", WHITE, 420, 36, 17), place, (0, 6, 1))
        head = site.decor.within(pose_along(place, (-x, 6 - place[1], -5.3)))
        head.add(GRAPHITE, lathe([(0.08, -1.0), (0.1, -0.5), (0.3, -0.4), (0.3, -0.1)], 10))
        head.add(palette.WHITE_GLOW, rod(0.25, (-0.1, -0.08), 10))


def _halo_housing(centre: Site) -> None:
    axis = centre.decor.lying()
    axis.add(GRAPHITE, lathe([(0.62, 0.12), (0.62, 0.18), (0.12, 0.26)], 12))
    axis.add(COPPER, rod(0.05, (0.24, DROP), 6))


def _halo(site: Site, lamp: Lamp, centre: Point) -> None:
    stamp(_halo_housing, site.at(centre))
    scene.add_spot(lamp.name, centre, lamp.watts, lamp.bulb.light, lamp.half_angle, lamp.reach)
    ring = Model()
    ring.lying().add(lamp.bulb.lens, hoop((0.42, 0.56), (0.07, 0.12), 12), rod(0.14, (0.04, 0.12)))
    lens, mesh = f"{lamp.name}Lens", f"Halo{lamp.bulb.lens.material.name}"
    scene.add_copy(lens, mesh, ring, pose(centre), surface="decor")
    scene.attach(lens, lamp.name)


def _aimed(lamp: Lamp, position: Point, toward: Point) -> None:
    scene.add_spot(lamp.name, position, lamp.watts, lamp.bulb.light, lamp.half_angle, lamp.reach)
    # A Blender lamp shines along its own -Z.
    back = [here - there for here, there in zip(position, toward, strict=True)]
    frame = scene.GLTF_TO_BLENDER @ pose_along(position, back)
    bpy.data.objects[lamp.name].matrix_world = frame.T.tolist()
