"""The helmet: a scowling visor between a heavy brow and a respirator."""

from guard.figure import BLACK, DARK, GLOW, GREY, NAVY, WHITE, Figure
from guard.hull import Hull, mirrored
from modelling.model import Model
from modelling.primitives import circle, decal, lathe, plate, prism, stroke

SKULL = Hull(
    (
        (1.572, 0, -0.02, 0.055, 0.085, 0.05),
        (1.61, 0, 0, 0.088, 0.12, 0.09),
        (1.66, 0, 0, 0.101, 0.125, 0.112),
        (1.72, 0, 0, 0.103, 0.124, 0.12),
        (1.76, 0, 0, 0.092, 0.108, 0.11),
        (1.79, 0, 0.002, 0.064, 0.074, 0.08),
        (1.804, 0, 0.004, 0.025, 0.03, 0.032),
    ),
    squareness=2.2,
)
# Bearings round the right half, and the height of the dome's edge at each.
BROW = (
    (0, 1.708),
    (22, 1.718),
    (48, 1.728),
    (74, 1.722),
    (100, 1.7),
    (126, 1.68),
    (153, 1.694),
    (180, 1.696),
)


def _dome(head: Model) -> None:
    half = [(bearing, low, 1.803) for bearing, low in BROW]
    columns = mirrored(*half)
    head.add(WHITE, SKULL.patch(columns, (0.02, 0.014, 0.013, 0.013, 0.012)).smoothed(40))
    lip = [(bearing, low - 0.005, low) for bearing, low, _ in columns]
    head.add(WHITE, SKULL.patch(lip, (0.016, 0.02)))
    underside = [(bearing, low - 0.006, low - 0.005) for bearing, low, _ in columns]
    head.add(BLACK, SKULL.patch(underside, (-0.004, 0.016)))
    crest = [(-0.142, 1.742), (-0.12, 1.784), (-0.07, 1.813), (0, 1.823), (0.07, 1.816)]
    crest += [(0.122, 1.782), (0.139, 1.735), (0, 1.74)]
    side = plate(crest, 0.036, 0.006, base=0.028).at(yaw=-90)
    head.add(
        NAVY,
        side.with_mirror_image(),
        prism(crest, (-0.028, 0.028), False).at(yaw=-90).smoothed(45),
    )


def _face(head: Model) -> None:
    visor = mirrored((0, 1.666, 1.706), (22, 1.67, 1.714), (48, 1.682, 1.722), (72, 1.697, 1.716))
    head.add(GLOW, SKULL.patch(visor, (0.007, 0.008)))
    for side in (-1, 1):
        cheek = [(20, 1.585, 1.652), (46, 1.585, 1.666), (74, 1.598, 1.68), (104, 1.618, 1.67)]
        SKULL.armour(
            head,
            WHITE,
            sorted((side * at, low, high) for at, low, high in cheek),
            (0.012, 0.017, 0.012),
            0.004,
        )
        ear = head.within(SKULL.frame(side * 96, 1.682, 0.008))
        ear.add(DARK, lathe([(0.04, 0), (0.037, 0.02), (0.03, 0.025)], 10, (False, True)))
        ear.add(GREY, plate(circle(0.023, 10), 0.031, base=0.025))
        ear.add(GLOW, decal(circle(0.011, 6), 0.032))
        vent = head.within(SKULL.frame(side * 36, 1.606, 0.008))
        vent.add(GREY, lathe([(0.022, 0), (0.02, 0.022), (0.016, 0.025)], 8, (False, True)))
        vent.add(BLACK, decal(circle(0.012, 8), 0.026))
    snout = head.at((0, 1.612, -0.118), yaw=180, pitch=10)
    outline = [
        (-0.026, -0.046),
        (0.026, -0.046),
        (0.042, 0),
        (0.02, 0.046),
        (-0.02, 0.046),
        (-0.042, 0),
    ]
    snout.add(GREY, plate(outline, 0.032, 0.012, base=-0.01))
    for x in (-0.012, 0, 0.012):
        snout.add(BLACK, stroke([(x * 0.8, -0.026), (x, 0.012)], 0.006, 0.033))


def build(figure: Figure) -> None:
    head = figure.on("head")
    head.add(BLACK, SKULL.solid(14))
    _dome(head)
    _face(head)
    nape = mirrored((180, 1.606, 1.652), (208, 1.606, 1.65), (244, 1.616, 1.646))
    SKULL.armour(head, GREY, nape, (0.028, 0.012), 0.004)
    head.add(
        GLOW,
        SKULL.patch(
            mirrored((180, 1.665, 1.684), (205, 1.663, 1.682), (222, 1.661, 1.673)), (0.008, 0.008)
        ),
    )
