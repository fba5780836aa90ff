"""The cold corner, ahead and to the right: coolers, pipes and the aerial."""

from furnishing import furniture
from modelling import palette, scene
from modelling.carving import block
from modelling.model import Model
from modelling.primitives import about, box, hoop, lathe, pipe, rod

MAST_HEIGHT = 4.4


def build(decor: Model) -> None:
    furniture.cooler("Cooler1", decor.at((2.55, 0, -3.55), yaw=-8), (1.1, 0.85, 0.9))
    furniture.cooler("Cooler2", decor.at((3.0, 0, 0.9)), (0.9, 1.2, 1.5))
    furniture.crate("Case", decor.at((1.5, 0, -4.1), yaw=12), (0.6, 0.5, 0.6))
    for x, finish in ((3.42, palette.STEEL), (3.22, palette.NAVY_PAINT)):
        run = [
            (2.9, 0.3, -0.05 - x),
            (x, 0.3, -0.05 - x),
            (x, 0.3, -2.5),
            (x, 0.16, -2.1),
            (x, 0.16, 0.2),
        ]
        decor.add(finish, pipe(run, 0.065))
    for z in (-1.5, -0.5):
        decor.add(palette.DARK_METAL, block((3.1, 3.55), (0, 0.25), about(z, 0.07), 0.015))
    _flue(decor.lying((2.75, 0, -1.3)))
    _aerial(decor.at((3.4, 0, -3.85)))


def _flue(foot: Model) -> None:
    stack = Model(frame=foot.frame).add(palette.STEEL, rod(0.14, (0, 0.9), 12))
    scene.add_mesh("Flue", stack)
    foot.add(palette.DARK_METAL, lathe([(0.24, 0), (0.15, 0.12)], 12))
    for z in (0.82, 0.9, 0.98):
        foot.add(palette.BRIGHT_METAL, lathe([(0.25, z), (0.12, z + 0.07)], 12))


def _aerial(foot: Model) -> None:
    mast = foot.lying()
    mast.add(palette.STEEL, pipe([(0.16, 0, 0), (0.05, 0, MAST_HEIGHT)], 0.016, 5).around_z(3))
    for rung in range(11):
        low, high = (0.16 - 0.01 * step for step in (rung, rung + 1))
        brace = [(low, 0, rung * 0.4), (-high / 2, high * 0.87, rung * 0.4 + 0.4)]
        mast.add(palette.STEEL, pipe(brace, 0.008, 3).around_z(3))
    mast.add(palette.BRIGHT_METAL, rod(0.01, (MAST_HEIGHT, MAST_HEIGHT + 1), 4))
    mast.add(palette.WHITE_GLOW, rod(0.03, about(MAST_HEIGHT + 1, 0.07), 6))
    boom = foot.at((0, 3.75, 0), yaw=60)
    boom.add(palette.STEEL, rod(0.012, (-0.5, 0.5), 4))
    for index in range(6):
        element = box(
            about(0, 0.35 + index * 0.06), about(0, 0.012), about(index * 0.18 - 0.45, 0.012)
        )
        boom.add(palette.BRIGHT_METAL, element)

    dish = foot.at((-0.08, 1.6, 0.18), yaw=-80, pitch=-20)
    bowl = [(0.05, 0), (0.25, 0.04), (0.44, 0.14), (0.43, 0.15), (0.24, 0.06), (0.02, 0.025)]
    dish.add(palette.WHITE_PAINT, lathe(bowl, 28))
    dish.add(palette.DARK_METAL, hoop((0.425, 0.45), (0.135, 0.16), 28), rod(0.06, (-0.15, 0), 8))
    dish.add(palette.DARK_METAL, pipe([(0.42, 0, 0.15), (0, 0, 0.45)], 0.007, 4).around_z(3))
    dish.add(palette.COLD_GLOW, rod(0.025, (0.42, 0.5), 8))

    arm = foot.at((0, 2.95, 0), yaw=-25)
    arm.add(palette.STEEL, pipe([(0, -0.25, 0), (0, 0.04, 0.3), (0, 0.04, 0.5)], 0.014, 6))
    arm.add(palette.DARK_METAL, block(about(0, 0.16), (0, 0.07), (0.45, 0.8), 0.02))
    arm.add(palette.COLD_GLOW, block(about(0, 0.11), (-0.02, 0.01), (0.48, 0.77), 0.01))
    scene.add_lamp("MastLamp", arm.at((0, -0.3, 0.9)).frame, 48, (0.42, 0.64, 1))
