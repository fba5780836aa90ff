"""The two roofs, the chasm to teleport across, and the throwing lesson."""

import numpy as np

from furnishing import fixtures, furniture, walls
from modelling import palette, scene
from modelling.carving import block
from modelling.model import Model
from modelling.primitives import (
    about,
    arc,
    box,
    circle,
    decal,
    lathe,
    pipe,
    prism,
    rectangle,
    stroke,
)
from modelling.shape import Span, pose
from training import gates, structure
from training.structure import COURSE_END, FENCE_TOP, FOOTING, ROOF, SLAB, WIDTH

NEAR = (-20.0, -26.0)
CHASM = (-26.0, -33.0)
FAR = (-33.0, -41.0)
PARAPET = ROOF + 1.1
BAR = 0.045
WIDEST_GAP = 0.3
FACADE_TOP = 12.2


def build(decor: Model) -> None:
    for name, z in (("NearRoof", NEAR), ("FarRoof", FAR)):
        _roof(name, decor, z)
    # Bars alone flank the chasm, so that a falling player finds no ledge.
    _fences("Chasm", decor, FOOTING, CHASM)
    _chasm(decor)
    _landing_pad(decor)
    _facade(decor)
    _throwing_lesson(decor)

    fixtures.floor_lights(decor, ROOF, [(0, -20.6), (0, -25.5)])
    fixtures.floor_lights(decor, ROOF, [(0, -35.6), (0, -40.8)])
    furniture.cooler("NearRoofCooler", decor.at((3.2, ROOF, -22.2)), (1.1, 0.9, 1.6))
    furniture.crate("FarRoofCrate", decor.at((3.2, ROOF, -40.1), yaw=4), (1.0, 0.9, 1.1))
    left, right = structure.on_left_wall, structure.on_right_wall
    fixtures.floodlight("NearRoofLamp", right(decor, 10.9, -23), fixtures.WARM, 230)
    fixtures.floodlight("PadLamp", right(decor, 10.9, -33.25), fixtures.COLD, 220)
    fixtures.floodlight("TableLamp", left(decor, 10.9, -37), fixtures.WARM, 190)
    fixtures.floodlight("FacadeLamp", decor.at((2.2, 10.9, -41)), fixtures.COLD, 120)
    fixtures.floodlight("ParapetLamp", left(decor, 10.9, -20.2), fixtures.COLD, 110)
    fixtures.standing_sign(
        "TeleportSign",
        decor.at((-2.3, ROOF, -24.7), yaw=30),
        "Teleport\nToo far to jump. Pale floor takes a teleport.\nTeleport: {teleport}.",
    )


def _fences(name: str, decor: Model, foot: float, z: Span) -> None:
    """Bars flush with the course's edge, with rails outside them."""
    start, end = z[0] - WIDEST_GAP / 2, z[1] + WIDEST_GAP / 2
    gaps = int(np.ceil((start - end) / (WIDEST_GAP + BAR)))
    for side, sign in structure.SIDES:
        fence = Model()
        for middle in np.linspace(start, end, gaps + 1):
            section = rectangle((sign * 4, sign * (4 + BAR)), about(-middle, BAR))
            fence.lying().add(palette.DARK_METAL, prism(section, (foot, FENCE_TOP), capped=False))
        scene.add_mesh(f"{name}Fence{side}", fence, shielded=True)
    for wall in structure.on_both_walls(decor, 0, sum(z) / 2):
        x = about(0, z[0] - z[1])
        wall.add(
            palette.DARK_METAL, block(x, (FENCE_TOP - 0.05, FENCE_TOP + 0.16), (-0.3, 0.04), 0.03)
        )
        wall.add(
            palette.COLD_GLOW,
            stroke([(x[0] + 0.3, FENCE_TOP + 0.05), (x[1] - 0.3, FENCE_TOP + 0.05)], 0.03, 0.046),
        )
        for y in np.arange(FENCE_TOP - 1.3, foot - 0.1, -3.4):
            wall.add(palette.DARK_METAL, box(x, about(y, 0.1), (-0.14, -0.04)))


def _roof(name: str, decor: Model, z: Span) -> None:
    length = z[0] - z[1]
    structure.ground(name, ROOF, z)
    structure.side_walls(name, palette.OUTDOOR_WALL, (FOOTING, PARAPET), z)
    _fences(name, decor, PARAPET, z)
    structure.gutters(decor, ROOF, z)
    for wall in structure.on_both_walls(decor, ROOF, sum(z) / 2):
        walls.wainscot(wall, about(0, length))
        wall.add(palette.STEEL, block(about(0, length - 0.1), (1.04, 1.14), (-0.44, 0.025), 0.02))
        for x in (0.2 - length / 2, 0, length / 2 - 0.2):
            wall.add(palette.DARK_METAL, block(about(x, 0.44), (0, 4.75), (-0.42, 0.04), 0.035))
            wall.add(palette.COLD_GLOW, decal(rectangle(about(x, 0.035), (1.5, 2.5)), 0.046))


def _chasm(decor: Model) -> None:
    structure.solid(
        "FarBuilding", palette.OUTDOOR_WALL, WIDTH, (FOOTING, ROOF - SLAB), (FAR[0], COURSE_END)
    )
    for brink in (decor.at((0, ROOF, CHASM[0]), yaw=180), decor.at((0, ROOF, CHASM[1]))):
        brink.lying().add(palette.HAZARD, decal(rectangle(WIDTH, (-0.008, 0.3)), 0.011))
        brink.add(palette.HAZARD, decal(rectangle(WIDTH, (-0.25, 0.011)), 0.008))
        walls.band(brink, WIDTH, -0.42, palette.COLD_GLOW)
        for storey, y in enumerate((-1.7, -3.9, -6.1)):
            walls.band(brink, WIDTH, y - 1)
            walls.lit_window(brink.at((-1.9, y, 0)), 2.4, palette.WARM_GLOW)
            if storey % 2:
                walls.lit_window(brink.at((1.9, y, 0)), 2.4, palette.COLD_GLOW)
            else:
                walls.louvre(brink.at((1.9, y, 0)), 2.4, 0.7)
        for x in (-0.15, 0.15):
            brink.add(palette.BRIGHT_METAL, pipe([(x, -0.55, -0.02), (x, -7, -0.02)], 0.07))
    fixtures.floodlight("ChasmLamp", decor.at((-3.55, 3.0, CHASM[1])), fixtures.COLD, 140)


def _landing_pad(decor: Model) -> None:
    pad = decor.lying((0, ROOF, -34.3))
    pad.add(palette.WHITE_PAINT, stroke(circle(0.58, 24), 0.07, 0.006, closed=True))
    pad.add(palette.WHITE_PAINT, stroke([(0.12, 0), (0.4, 0)], 0.07, 0.006).around_z(4))
    pad.add(palette.DARK_METAL, stroke(circle(0.83, 32), 0.22, 0.006, closed=True))
    pad.add(palette.VIOLET_GLOW, stroke(arc(0.83, (8, 82), 7), 0.1, 0.012).around_z(4))


def _facade(decor: Model) -> None:
    gates.gated_wall("Gate1", decor, FAR[1], (-0.9, 0.9), FACADE_TOP, "RANGE")
    face = decor.at((0, ROOF, FAR[1]))
    face.add(palette.SIDING, decal(rectangle(WIDTH, (3.7, FACADE_TOP - ROOF)), 0.008))
    walls.band(face, WIDTH, 3.6)
    walls.band(face, WIDTH, 5.15, palette.COLD_GLOW)
    walls.stencil("03", 0.4)(face.at((-3.35, 0.5, 0)))
    walls.lit_window(face.at((-1.4, 4.4, 0)), 3.6, palette.WARM_GLOW)


def _canister() -> Model:
    canister = Model()
    sections = (
        (palette.STEEL, [(0.035, -0.08), (0.035, -0.05)], (True, False)),
        (palette.WHITE_PAINT, [(0.035, -0.05), (0.035, 0.005)], (False, False)),
        (palette.GREEN_GLOW, [(0.035, 0.005), (0.035, 0.04)], (False, False)),
        (palette.STEEL, [(0.035, 0.04), (0.035, 0.062), (0.02, 0.08)], (False, True)),
    )
    for finish, profile, caps in sections:
        canister.lying().add(finish, lathe(profile, 10, caps))
    return canister


def _throwing_lesson(decor: Model) -> None:
    furniture.bench("CanisterTable", decor, (-2.6, -1.4), ROOF, (-36.9, -36.3))
    for number, x in enumerate((-2.3, -2.0, -1.7), start=1):
        place = pose((x, 7.78, -36.5))
        scene.add_mesh(f"Canister{number}", _canister(), place, entity="prop", mass=0.5, respawn=4)
    gates.wall_target("ThrowTarget", decor, (-2, 8.6, -40.45), FAR[1], "Gate1", radius=0.5)
    gates.conduit(decor.at((0, 0, FAR[1])), [(-2, 9.2), (-2, 9.55), (-1.5, 9.55), (-1.08, 9.13)])
    fixtures.standing_sign(
        "ThrowSign",
        decor.at((2.25, ROOF, -37.4), yaw=-38),
        "Throw\nHit the red target with a canister.\nTake: {take}.\nThrow: {throw}.",
    )
