"""What the drone deploys, in metres: a petal mirror and a barrier."""

import itertools

import numpy as np

from kit.finishes import GUNMETAL
from kit.gunsmithing import CERAMIC
from modelling.materials import Material
from modelling.model import Model
from modelling.palette import CYAN_GLOW, MIRROR, STEEL, WHITE_GLOW
from modelling.primitives import circle, decal, hoop, loft, pipe, plate, prism, rod, stroke
from modelling.shape import Array, Shape, pose_along, unit

PETAL = [(0.05, -0.025), (0.245, -0.138), (0.294, -0.04)]
PETAL += [(x, -y) for x, y in reversed(PETAL)]
FACET = Material("Facet", 0.2, 0.4, glow=(0, 0.7, 0.9), glow_strength=0.26).tinted(*MIRROR.tint)
# Each edge of the icosahedron is cut into this many.
FREQUENCY = 5
STRUT_RADIUS = 0.0023
NODE_RADIUS = 0.011


def mirror() -> Model:
    """It reflects towards -Z. Its ribs reach back to the eye of a drone 0.14 behind it."""
    model = Model()
    face = model.at(yaw=180)
    face.add(GUNMETAL, prism(PETAL, (-0.004, -0.001)).around_z(6))
    face.add(MIRROR, decal(circle(0.044, 6), 0))
    pane = [(0.06, -0.025), (0.242, -0.13), (0.287, -0.038)]
    pane += [(x, -y) for x, y in reversed(pane)]
    # Halves of two shades glint like facets, as there is nothing for them to mirror.
    face.add(MIRROR, decal([*pane[:3], (0.287, 0), (0.06, 0)], 0).around_z(6))
    face.add(FACET, decal([*pane[3:], (0.06, 0), (0.287, 0)], 0).around_z(6))
    face.add(CYAN_GLOW, stroke(pane, 0.004, 0.001, closed=True).around_z(6))
    inlay = [(0.2, -0.07), (0.232, -0.02), (0.232, 0.02), (0.2, 0.07)]
    face.add(CYAN_GLOW, stroke(inlay, 0.002, 0.001).around_z(6))
    face.add(GUNMETAL, rod(0.058, (-0.012, -0.0005), 6))

    model.add(MIRROR, stroke(pane[1:5], 0.012, 0.005).scaled(0.95, 0.95, 1).around_z(6))
    spine = [(0.05, -0.014), (0.2, -0.024), (0.285, 0), (0.2, 0.024), (0.05, 0.014)]
    model.add(CERAMIC, plate(spine, 0.009, 0.004, base=0.003).around_z(6))
    model.add(STEEL, pipe([(0.17, 0, 0.008), (0.043, 0, 0.076)], 0.0025, 6).around_z(6))
    return model.add(GUNMETAL, hoop((0.04, 0.048), (0.072, 0.082), 24, 0.002))


def _geodesic_triangles() -> list[list[Array]]:
    golden = (1 + 5**0.5) / 2
    corners = [
        unit(np.roll((0, first, second * golden), shift))
        for first, second, shift in itertools.product((-1, 1), (-1, 1), range(3))
    ]
    triangles = []
    for face in itertools.combinations(corners, 3):
        if any(a @ b < 0.4 for a, b in itertools.combinations(face, 2)):
            continue
        for i, j in itertools.product(range(FREQUENCY), repeat=2):
            for cell in (
                ((i, j), (i + 1, j), (i, j + 1)),
                ((i + 1, j + 1), (i + 1, j), (i, j + 1)),
            ):
                if all(u + v <= FREQUENCY for u, v in cell):
                    weights = np.array([(u, v, FREQUENCY - u - v) for u, v in cell])
                    triangles.append([unit(point) for point in weights @ np.array(face)])
    return triangles


def _strut(start: Array, end: Array) -> Shape:
    length = float(np.linalg.norm(end - start))
    rings = [decal(circle(STRUT_RADIUS, 3), z).points for z in (0, length)]
    strut = loft(rings, (False, False)).smoothed(180)
    return strut.transformed(pose_along(start, end - start, start))


def barrier() -> Model:
    """A unit sphere of hexagons, made by joining the middles of a geodesic's triangles."""
    model = Model()
    middles = np.array([unit(np.sum(each, axis=0)) for each in _geodesic_triangles()])
    for index, middle in enumerate(middles):
        neighbours = np.argsort(-(middles @ middle))[1:4]
        ends = middles[neighbours]
        model.add(WHITE_GLOW, *(_strut(middle, end) for end in ends[neighbours > index]))
        node = np.array([middle + unit(end - middle) * NODE_RADIUS for end in ends])
        # Two faces with their own corners, so that it shows from both sides.
        model.add(WHITE_GLOW, Shape(np.vstack([node, node]), [(0, 1, 2), (5, 4, 3)]))
    return model
