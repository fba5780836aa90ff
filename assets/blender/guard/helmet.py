"""The helmet: a scowling visor between a heavy brow and a respirator."""

from guard.figure import BLACK, DARK, GLOW, GREY, NAVY, WHITE, Figure
from guard.hull import Hull, mirrored
from modelling.model import Model
from modelling.primitives import circle, decal, plate, prism, stroke, symmetric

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
    columns = mirrored(*((bearing, low, 1.803) for bearing, low in BROW))
    head.add(WHITE, SKULL.patch(columns, (0.017, 0.014, 0.013, 0.013, 0.012)).smoothed(40))
    underside = [(bearing, low - 0.003, low) for bearing, low, _ in columns]
    head.add(BLACK, SKULL.patch(underside, (-0.004, 0.017)))
    peak = mirrored((0, 1.706, 1.748), (22, 1.717, 1.754), (50, 1.728, 1.758), (84, 1.722, 1.738))
    SKULL.armour(head, DARK, peak, (0.034, 0.022), 0.004)
    crest = [(-0.128, 1.76), (-0.085, 1.808), (-0.02, 1.822), (0.07, 1.82), (0.13, 1.79)]
    crest += [(0.148, 1.74), (0.142, 1.665), (0.09, 1.665), (0, 1.74)]
    cheek = plate(crest, 0.028, 0.006, base=0.019).at(yaw=-90)
    ridge = prism(crest, (-0.019, 0.019), capped=False).at(yaw=-90)
    head.add(GREY, cheek.with_mirror_image(), ridge)
    # Upright, so that nobody mistakes it for the visor and the back of his head for his face.
    lamp = [(0.085, 1.817), (0.133, 1.793), (0.152, 1.741), (0.147, 1.68), (0.1, 1.74)]
    head.add(GLOW, prism(lamp, (-0.017, 0.017)).at(yaw=-90))


def _cheek(head: Model) -> None:
    jaw = [(14, 1.578, 1.648), (44, 1.582, 1.662), (72, 1.598, 1.682), (108, 1.622, 1.672)]
    SKULL.armour(head, GREY, jaw, (0.014, 0.019, 0.011), 0.004)
    for bearing in (44, 55, 66):
        low = 1.602 + (bearing - 44) * 0.0006
        gill = [(bearing, low + 0.018, low + 0.044), (bearing + 5, low + 0.02, low + 0.046)]
        head.add(BLACK, SKULL.patch(gill, (0.0205, 0.0165)))
    ear = head.within(SKULL.frame(100, 1.688, 0.008))
    housing = [(-0.05, 0.034), (-0.036, -0.016), (0, -0.044), (0.034, -0.026), (0.036, 0.018)]
    ear.add(DARK, plate([*housing, (0.016, 0.034)], 0.024, 0.007, base=-0.006))
    ear.add(NAVY, plate(circle(0.023, 8), 0.03, base=0.024))
    ear.add(GLOW, decal(circle(0.012, 8), 0.031))


def _face(head: Model) -> None:
    visor = mirrored((0, 1.645, 1.706), (22, 1.65, 1.715), (48, 1.664, 1.724), (84, 1.688, 1.72))
    head.add(GLOW, SKULL.patch(visor, (0.008, 0.011)))
    snout = head.at((0, 1.608, -0.12), yaw=180, pitch=12)
    half = [(0.024, -0.044), (0.046, 0.012), (0.026, 0.044)]
    outline = symmetric(half)
    snout.add(DARK, plate(outline, 0.03, 0.011, base=-0.012))
    for y, x in ((0.018, 0.022), (0.002, 0.023), (-0.014, 0.017)):
        snout.add(WHITE, stroke([(-x, y), (x, y)], 0.006, 0.031))


def build(figure: Figure) -> None:
    head = figure.on("head")
    head.add(BLACK, SKULL.solid(14))
    _dome(head)
    _face(head)
    for _, half in figure.sides():
        _cheek(half.on("head"))
    nape = mirrored((180, 1.612, 1.684), (208, 1.612, 1.68), (244, 1.622, 1.668))
    SKULL.armour(head, DARK, nape, (0.03, 0.01), 0.004)
