"""The warm corner, ahead and to the left: a bench under an awning, where the raid is planned."""

import numpy as np

from furnishing import furniture
from modelling import palette, scene
from modelling.carving import block
from modelling.materials import Material, glowing
from modelling.model import Model
from modelling.primitives import about, box, decal, hoop, lathe, pipe, plate, rectangle, rod, stroke
from modelling.shape import Point

TOP = 0.92
TIMBER = Material("Wood").tinted(0.34, 0.22, 0.13)
RUST = palette.CLADDING.tinted(0.4, 0.17, 0.11)
BULB = glowing("BulbGlow", (1, 0.6, 0.3), 3)
DISPLAY = glowing("DisplayGlow", (0.1, 0.2, 0.6), 0.1)


def build(decor: Model) -> None:
    bench = decor.at((-2.62, 0, -3.5), yaw=40)
    _bench(bench)
    _screens(bench.at((0, TOP, -0.25)))
    _hologram(bench.at((0.52, TOP, 0.1)))
    _clutter(bench.at((0, TOP, 0)))
    _awning(bench)
    furniture.crate("Crate1", decor.at((-3.05, 0, -1.7), yaw=8), (0.8, 0.75, 0.8), RUST)
    furniture.crate("Crate2", decor.at((-3.05, 0, -0.6), yaw=-4), (0.85, 0.9, 1.1))
    furniture.crate("Crate3", decor.at((-3.1, 0.91, -0.65), yaw=14), (0.6, 0.5, 0.7), RUST)
    stool = bench.lying((0.15, 0, 0.85))
    stool.add(TIMBER, rod(0.18, (0.55, 0.6), 14, 0.015))
    stool.add(palette.STEEL, pipe([(0.2, 0, 0), (0.11, 0, 0.55)], 0.014, 6).around_z(4))
    stool.add(palette.STEEL, hoop((0.155, 0.175), (0.2, 0.22), 14))
    _festoon(decor, tuple(bench.at((-0.95, 2.26, 0.2)).frame[:3, 3]), (-3.5, 3.4, 2.4))


def _bench(bench: Model) -> None:
    body = Model(frame=bench.frame).add(TIMBER, block((-0.9, 0.9), (0.86, TOP), (-0.4, 0.4), 0.01))
    for x in (-0.62, 0.62):
        body.add(palette.NAVY_PAINT, box(about(x, 0.48), (0, 0.86), (-0.36, 0.34)))
        for y in (0.2, 0.45, 0.7):
            drawer = bench.at((x, y, 0.34))
            drawer.add(palette.STEEL, plate(rectangle(about(0, 0.42), about(0, 0.22)), 0.015))
            drawer.add(palette.RECESS, stroke([(-0.08, 0.04), (0.08, 0.04)], 0.025, 0.018))
    scene.add_mesh("Bench", body)


def _screens(back: Model) -> None:
    plan = [(-0.2, -0.11), (-0.2, 0.11), (0.04, 0.11), (0.04, 0.05), (0.2, 0.05), (0.2, -0.11)]
    route = [
        (-0.24, -0.06),
        (-0.1, -0.06),
        (-0.1, 0.02),
        (-0.02, 0.02),
        (0.04, -0.04),
        (0.12, -0.04),
    ]
    left, right = back.at((-0.56, 0.38, 0.06), yaw=18), back.at((0.04, 0.42, 0))
    for screen in (left, right):
        screen.add(palette.DARK_METAL, block(about(0, 0.58), about(0, 0.38), (-0.04, 0), 0.012))
        screen.add(palette.DARK_METAL, box(about(0, 0.05), (-0.42, 0), (-0.07, -0.04)))
        screen.add(DISPLAY, decal(rectangle(about(0, 0.53), about(0, 0.33), 0.01), 0.002))
    right.add(palette.COLD_GLOW, stroke(plan, 0.007, 0.004, closed=True))
    right.add(palette.WARM_GLOW, stroke(route, 0.008, 0.006))
    right.add(palette.VIOLET_GLOW, hoop((0.018, 0.032), (0.003, 0.007), 10).at((0.15, -0.04, 0)))
    for row, length in enumerate((0.3, 0.42, 0.2, 0.36, 0.14, 0.27, 0.08)):
        y = 0.12 - row * 0.04
        left.add(palette.COLD_GLOW, stroke([(-0.22, y), (length - 0.22, y)], 0.008, 0.004))


def _hologram(base: Model) -> None:
    """The reactor stack that stands on the skyline, as the target."""
    stand = base.lying()
    stand.add(palette.DARK_METAL, lathe([(0.16, 0), (0.16, 0.03), (0.12, 0.055)], 16))
    for radius, z in ((0.11, 0.055), (0.1, 0.13), (0.065, 0.24), (0.05, 0.35), (0.065, 0.46)):
        stand.add(palette.VIOLET_GLOW, hoop((radius - 0.008, radius), (z, z + 0.008), 12))
    rib = pipe([(0.096, 0, 0.13), (0.06, 0, 0.24), (0.046, 0, 0.35), (0.06, 0, 0.46)], 0.002, 3)
    stand.add(palette.VIOLET_GLOW, rib.around_z(6), rod(0.003, (0.46, 0.58), 4))


def _clutter(top: Model) -> None:
    keys = top.lying((-0.15, 0, 0.18)).at(roll=6)
    keys.add(palette.DARK_METAL, plate(rectangle(about(0, 0.42), about(0, 0.15), 0.01), 0.02))
    for y in (-0.035, 0, 0.035):
        keys.add(palette.STEEL, stroke([(-0.17, y), (0.17, y)], 0.022, 0.022))
    mug = top.lying((-0.55, 0, 0.22))
    mug.add(palette.WHITE_PAINT, hoop((0.036, 0.042), (0, 0.1), 12))
    mug.add(palette.RECESS, rod(0.037, (0, 0.08), 12))
    top.at((-0.76, 0, 0.12), yaw=20).add(
        RUST, block(about(0, 0.18), (0, 0.12), about(0, 0.3), 0.01)
    )


def _awning(bench: Model) -> None:
    for x in (-0.95, 0.95):
        frame = [(x, 0, -0.42), (x, 2.14, -0.42), (x, 2.27, 0.2)]
        bench.add(palette.STEEL, pipe(frame, 0.022, 6))
        bench.add(palette.STEEL, pipe([(x, 1.8, -0.42), (x, 2.22, 0)], 0.012, 4))
    sheet = bench.at((0, 2.24, -0.12), pitch=-12)
    sheet.add(RUST, box(about(0, 2.05), about(0, 0.02), about(0, 0.72)))
    shade = bench.lying((-0.05, 1.93, 0.1))
    shade.add(palette.STEEL, lathe([(0.17, 0), (0.15, 0.06), (0.04, 0.13), (0.03, 0.19)], 14))
    shade.add(palette.DARK_METAL, rod(0.006, (0.19, 0.35), 4))
    shade.add(BULB, lathe([(0.03, -0.05), (0.08, -0.03), (0.11, 0)], 12))
    scene.add_lamp("BenchLamp", shade.at((0, 0, -0.14)).frame, 34, (1, 0.62, 0.36))
    ends = (bench.at((x, 2.26, 0.22)).frame[:3, 3] for x in (-0.95, 0.95))
    _festoon(Model(bench.parts), *(tuple(end) for end in ends))


def _festoon(decor: Model, start: Point, end: Point) -> None:
    span = np.subtract(end, start)
    length = float(np.linalg.norm(span))
    shares = np.linspace(0, 1, round(length / 0.3) + 1)
    points = [start + span * t - (0, length * 0.3 * t * (1 - t), 0) for t in shares]
    decor.add(palette.RECESS, pipe([tuple(point) for point in points], 0.005, 3))
    bulb = lathe([(0.008, -0.065), (0.02, -0.045), (0.008, -0.005)], 6)
    decor.add(BULB, *(bulb.upright(tuple(point)) for point in points[1:-1]))
