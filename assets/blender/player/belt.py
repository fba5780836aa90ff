"""The belt. Its front and hips are bare, for the loaders and the holster that the game draws."""

from guard.figure import Figure
from kit.finishes import FABRIC, GUNMETAL
from modelling.model import Model
from modelling.palette import COLD_GLOW
from modelling.primitives import about, plate, rectangle
from player.skeleton import sides
from player.tailoring import WEBBING, clasp, line, strap
from player.torso import TRUNK

LOW, HIGH = 0.955, 1.005
MIDDLE = (LOW + HIGH) / 2
THICKNESS = 0.014


def _pouch(mount: Model) -> None:
    mount.add(FABRIC, plate(rectangle(about(0, 0.07), (-0.045, 0.025), 0.008), 0.028, 0.005, -0.01))
    flap = [(-0.037, 0.028), (-0.037, 0), (0, -0.014), (0.037, 0), (0.037, 0.028)]
    mount.add(GUNMETAL, plate(flap, 0.033, 0.004))


def build(figure: Figure) -> None:
    hips = figure.on("pelvis")
    band = [(LOW, -0.002), (LOW + 0.003, THICKNESS), (HIGH - 0.005, THICKNESS), (HIGH, -0.002)]
    hips.add(WEBBING, TRUNK.sleeve(28, band))
    # The top edge is all that shows from above, so the light runs along it.
    hips.add(COLD_GLOW, TRUNK.sleeve(28, [(HIGH - 0.003, 0.0115), (HIGH - 0.002, 0.009)]))
    clasp(hips.within(TRUNK.frame(0, MIDDLE, THICKNESS + 0.003)), 0.062, 0.054)
    for _, half in sides(figure):
        hip = half.on("pelvis")
        for bearing in (20, 40, 62, 118):
            loop = [(bearing, LOW - 0.002), (bearing, HIGH + 0.002)]
            hip.add(GUNMETAL, strap(TRUNK, loop, 0.012, THICKNESS + 0.003))
        hip.add(FABRIC, line(TRUNK, [(14, MIDDLE), (130, MIDDLE)], THICKNESS + 0.001, 10, 0.014))
        _pouch(hip.within(TRUNK.frame(156, MIDDLE, THICKNESS)))
