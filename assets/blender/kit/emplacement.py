"""What carries the launcher as a cannon, in millimetres. It fits the barrel scaled by 1.78."""

from kit.finishes import GUNMETAL
from kit.gunsmithing import CERAMIC, GRIP, RECESS, screws
from modelling.carving import block, slab
from modelling.model import Model, in_millimetres
from modelling.palette import BRIGHT_METAL, GREEN_GLOW, STEEL
from modelling.primitives import decal, lathe, pipe, plate, rectangle, rod, stroke
from modelling.shape import on_both_sides

SIDES = 16


def mount() -> Model:
    model = in_millimetres()
    _yoke(model)
    _handlebars(model)
    collar = model.lying()
    neck = [(56, -350), (64, -342), (64, -300), (52, -288), (52, -246), (76, -226), (76, -208)]
    collar.add(GUNMETAL, lathe(neck, SIDES))
    collar.add(BRIGHT_METAL, rod(55, (-276, -260), SIDES, 3))
    collar.add(
        STEEL, plate(rectangle((-8, 8), (-8, 8), 4), 68, base=62).upright((0, 0, -321)).around_z(4)
    )
    return model


def _yoke(model: Model) -> None:
    arm = [(-52, -196), (52, -196), (52, -130), (34, -60), (40, 0), (28, 30), (0, 41), (-28, 30)]
    arm += [(-40, 0), (-52, -120)]
    model.add(CERAMIC, slab(arm, 26, 6).at((93, 0, 0)).with_mirror_image())
    model.add(GUNMETAL, block((-112, 112), (-212, -172), (-60, 60), 12))
    model.add(GUNMETAL, on_both_sides(rod(29, (104, 116), 12, 4)))
    screws(model, 0, 0, 116, 14)
    inset = [(-32, -156), (32, -156), (32, -132), (16, -62), (-24, -62), (-32, -122)]
    model.add(GUNMETAL, on_both_sides(plate(inset, 110, base=106)))
    for y in (-142, -126, -110):
        model.add(RECESS, on_both_sides(decal(rectangle((-20, 18), (y, y + 7)), 110.4)))
    model.add(GREEN_GLOW, on_both_sides(stroke([(-14, -82), (9, -82)], 5, 110.4)))


def _handlebars(model: Model) -> None:
    bar = pipe([(93, -95, 30), (140, -95, 200), (140, 50, 200)], 11)
    model.add(STEEL, bar.with_mirror_image())
    ribs = [
        (radius, z + rise)
        for z in range(-48, 48, 24)
        for radius, rise in ((15, 0), (17.5, 5), (17.5, 19))
    ]
    for finish, shape in (
        (GRIP, lathe([*ribs, (15, 48)], 10)),
        (GUNMETAL, lathe([(14, -60), (22, -54), (22, -48)], 10)),
        (CERAMIC, lathe([(20, 48), (20, 58), (15, 64)], 10)),
        (GREEN_GLOW, rod(9, (63, 66), 10)),
    ):
        model.add(finish, shape.upright((140, 0, 200)).with_mirror_image())


def post() -> Model:
    """Its details run lengthways, so that stretching does not spoil them."""
    model = in_millimetres()
    column = model.lying()
    column.add(BRIGHT_METAL, rod(42, (-220, 0), SIDES, 4))
    column.add(GUNMETAL, lathe([(58, -960), (58, -240), (66, -230), (66, -190), (46, -170)], 8))
    column.add(GUNMETAL, lathe([(210, -1000), (210, -984), (196, -972), (90, -960)], SIDES))
    cover = plate(rectangle((-18, 18), (290, 760), 8), 60, base=53.5).upright()
    column.add(CERAMIC, cover.around_z(4))
    column.add(GREEN_GLOW, stroke([(0, 320), (0, 420)], 5, 60.4).upright().around_z(4))
    column.add(RECESS, stroke([(0, 450), (0, 730)], 5, 60.4).upright().around_z(4))
    gusset = slab([(50, -975), (184, -975), (176, -950), (92, -900), (66, -790), (50, -780)], 22, 4)
    bolt = rod(13, (-975, -958), 6, 3).upright((0, 0, 160))
    for yaw in range(0, 360, 90):
        model.add(STEEL, gusset.at(yaw=yaw + 45)).add(BRIGHT_METAL, bolt.at(yaw=yaw))
    return model
