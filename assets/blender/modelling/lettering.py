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
    "5": "46 06 04 34 43 41 30 00",
    "6": "36 16 05 01 10 30 41 42 33 03",
    "7": "06 46 45 10",
    "8": "13 04 05 16 36 45 44 33/10 30 41 42 33 13 02 01 10",
    "9": "10 30 41 45 36 16 05 04 13 43",
    "A": "00 05 16 36 45 40/02 42",
    "B": "00 06 36 45 44 33 03/33 42 41 30 00",
    "C": "46 16 05 01 10 40",
    "D": "00 30 41 45 36 06 00",
    "E": "46 06 00 40/03 33",
    "F": "46 06 00/03 33",
    "G": "46 16 05 01 10 40 43 23",
    "H": "00 06/40 46/03 43",
    "I": "20 26/16 36/10 30",
    "K": "00 06/46 13 40/03 13",
    "L": "06 00 40",
    "M": "00 06 23 46 40",
    "N": "00 06 40 46",
    "O": "10 30 41 45 36 16 05 01 10",
    "P": "00 06 36 45 44 33 03",
    "R": "00 06 36 45 44 33 03/23 41 40",
    "S": "46 16 05 04 13 33 42 41 30 00",
    "T": "06 46/26 20",
    "U": "06 01 10 30 41 46",
    "V": "06 20 46",
    "W": "06 00 23 40 46",
    "X": "00 46/06 40",
    "Y": "06 23 46/23 20",
}
ADVANCE = 6
# Strokes that cross lie this far apart.
LAYER_GAP = 0.001


def lettering(text: str, height: float, z: float) -> Shape:
    """Text centred on the origin, facing +Z."""
    scale = height / 6
    strokes = []
    for index, letter in enumerate(text):
        if letter == " ":
            continue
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
