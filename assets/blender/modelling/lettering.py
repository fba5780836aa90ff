"""Stencil lettering, drawn as strokes on a grid four wide and six tall."""

from modelling.primitives import stroke
from modelling.shape import Shape, joined

# Each pair of digits is a point; a slash lifts the pen.
GLYPHS = {
    "0": "10 30 41 45 36 16 05 01 10",
    "1": "15 26 20",
    "2": "05 16 36 45 44 01 00 40",
    "3": "06 36 45 44 33 13/33 42 41 30 00",
    "4": "06 02 42/35 30",
    "A": "00 05 16 36 45 40/02 42",
    "C": "46 16 05 01 10 40",
    "E": "46 06 00 40/03 33",
    "G": "46 16 05 01 10 40 43 23",
    "I": "20 26/16 36/10 30",
    "M": "00 06 23 46 40",
    "N": "00 06 40 46",
    "O": "10 30 41 45 36 16 05 01 10",
    "R": "00 06 36 45 44 33 03/23 41 40",
    "T": "06 46/26 20",
}
ADVANCE = 6
# Strokes that cross lie this far apart.
LAYER_GAP = 0.001


def lettering(text: str, height: float, z: float) -> Shape:
    """Text centred on the origin, facing +Z."""
    scale = height / 6
    strokes = []
    for index, letter in enumerate(text):
        left = (index - len(text) / 2) * ADVANCE + 1
        for layer, line in enumerate(GLYPHS[letter].split("/")):
            path = [
                ((left + int(x)) * scale, (int(y) - 3) * scale) for x, y in map(list, line.split())
            ]
            closed = path[0] == path[-1]
            strokes.append(
                stroke(path[:-1] if closed else path, scale * 0.9, z + layer * LAYER_GAP, closed)
            )
    return joined(strokes)
