"""The roof: its floor, its railings, the stair head behind the player and the unseen screens."""

from furnishing import fixtures, walls
from modelling import palette, scene
from modelling.carving import block
from modelling.materials import Material
from modelling.model import Model
from modelling.primitives import about, box, decal, pipe, plate, rectangle, stroke

# More of the roof lies ahead than behind, so that its furniture frames the menu.
ACROSS = (-3.6, 3.6)
ALONG = (-4.6, 2.4)
STREET = -60.0
KERB = 0.3
SCREEN_HEIGHT = 6.0

DECK = palette.TILES.tinted(0.25, 0.28, 0.36)
SCREEN = Material("Screen", opacity=0.02).tinted(0.3, 0.4, 0.55)


def build(decor: Model) -> None:
    x, z = ((low - KERB, high + KERB) for low, high in (ACROSS, ALONG))
    scene.add_mesh("Floor", Model().add(DECK, box(x, (-0.4, 0), z)), surface="ground")
    decor.add(palette.TOWER, box(x, (STREET, -0.4), z))
    # A lidded box whose faces all point outwards: it collides, but from within nothing is drawn.
    screens = Model().add(SCREEN, box(ACROSS, (-0.2, SCREEN_HEIGHT), ALONG))
    scene.add_mesh("Screens", screens, shielded=True)

    width, length, middle = ACROSS[1] - ACROSS[0], ALONG[1] - ALONG[0], sum(ALONG) / 2
    _railing(decor.at((0, 0, ALONG[0])), width + 2 * KERB)
    _railing(decor.at((ACROSS[0], 0, middle), yaw=90), length)
    _railing(decor.at((ACROSS[1], 0, middle), yaw=-90), length)
    _stair_head(decor.at((0, 0, ALONG[1]), yaw=180), width + 2 * KERB)

    floor = decor.lying()
    fixtures.corner_marks(floor, palette.WHITE_PAINT, (1.3, 1.3), 0.04)
    walls.louvre(decor.lying((0.1, 0, -3.7)), 1.1, 0.55)


def _railing(edge: Model, length: float) -> None:
    x = about(0, length)
    edge.add(palette.DARK_WALL, box(x, (0, 0.4), (-KERB, 0)))
    edge.add(palette.STEEL, block(x, (0.4, 0.46), (-KERB - 0.03, 0.03), 0.015))
    edge.add(palette.STEEL, pipe([(x[0], 1.12, -0.06), (x[1], 1.12, -0.06)], 0.028))
    for y in (0.68, 0.9):
        edge.add(palette.DARK_METAL, pipe([(x[0], y, -0.06), (x[1], y, -0.06)], 0.008, 4))
    for bay in range(6):
        post = x[0] + 0.1 + bay * (length - 0.2) / 5
        edge.add(palette.DARK_METAL, box(about(post, 0.04), (0.46, 1.12), (-0.1, -0.02)))
        if bay:
            lamp = edge.at((post - length / 10, 0.27, 0))
            lamp.add(palette.DARK_METAL, plate(rectangle(about(0, 0.5), about(0, 0.09)), 0.02))
            lamp.add(palette.COLD_GLOW, stroke([(-0.2, 0), (0.2, 0)], 0.02, 0.024))


def _stair_head(wall: Model, width: float) -> None:
    x = about(0, width)
    wall.add(palette.SIDING, box(about(0, width - 0.01), (-0.4, 3.9), (-3, -0.002)))
    wall.add(palette.TOWER, box(x, (STREET, -0.4), (-3, -KERB)))
    wall.add(palette.DARK_METAL, block(about(0, width + 0.2), (3.9, 4.1), (-3.1, 0.15), 0.04))
    walls.portal(wall, 1.1, 2.1, palette.WARM_GLOW)
    wall.add(palette.STEEL, plate(rectangle((-0.55, 0.55), (0, 2.1)), 0.02))
    wall.add(palette.NAVY_PAINT, plate(rectangle((-0.42, 0.42), (0.2, 1.9), 0.08), 0.03, base=0.02))
    wall.add(palette.WARM_GLOW, decal(rectangle((-0.25, 0.25), (1.55, 1.65), 0.02), 0.035))
    for side in (-1, 1):
        walls.wainscot(wall, (side * 0.82, side * width / 2))
    walls.risers(wall.at((-2.2, 0, 0)))
    walls.fan(wall.at((2.2, 0, 0)))
    walls.pipe_run(wall.at((0, 3.6, 0)), width - 1, 0.07, palette.STEEL)
    fixtures.floodlight("DoorLamp", wall.at((0, 3.15, 0)), fixtures.WARM, 22)
