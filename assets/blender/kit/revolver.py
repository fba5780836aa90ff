"""The revolver. Its barrel lies on the Z axis; side views are drawn as (z, y) in millimetres."""

from kit import finishes
from modelling import palette
from modelling.carving import block, slab, without
from modelling.model import Model, in_millimetres
from modelling.primitives import (
    about,
    box,
    circle,
    decal,
    hoop,
    plate,
    rectangle,
    rod,
    stroke,
)
from modelling.shape import joined, on_both_sides, pose

HANDLE = pose((0, -75, 35), pitch=-20)
CYLINDER_AXIS = -16
CHAMBER_OFFSET = 16


def frame() -> Model:
    gun = in_millimetres()
    _receiver(gun)
    _barrel(gun)
    pistol_grip(gun)
    _sights(gun)
    return gun


def pistol_grip(gun: Model) -> None:
    _handle(gun.within(HANDLE))
    _trigger(gun)


def _receiver(gun: Model) -> None:
    # The breech is narrow, so that the outer chambers show from behind.
    breech = [(-16, 14), (-7, 14), (-3, -4), (10, -10), (24, -24), (44, -29), (45, -34)]
    breech += [(36, -40), (32, -52), (-16, -52)]
    gun.add(finishes.GUNMETAL, slab(breech, 17, 1.8))
    strap = [(-80, 12.5), (-5, 12.5), (-7, 19), (-14, 21), (-80, 21)]
    gun.add(finishes.GUNMETAL, slab(strap, 19, 2))
    belly = [(-100, -34), (-72, -34), (-72, -44.5), (-14, -44.5), (-4, -32), (22, -28), (34, -36)]
    belly += [(32, -54), (-80, -54)]
    gun.add(finishes.GUNMETAL, slab(belly, 25, 2.2))
    yoke = [(-71.5, 17), (-71.5, -46), (-84, -46), (-100, -30), (-100, 17)]
    gun.add(finishes.GUNMETAL, slab(yoke, 31, 3))
    gun.add(palette.BRIGHT_METAL, rod(3.5, (-73, -14), 8).at((0, CYLINDER_AXIS, 0)))

    gun.add(
        finishes.CERAMIC,
        on_both_sides(
            plate([(-9, -45), (-1, -35), (19, -32), (23, -38), (14, -49), (-9, -49)], 14, base=12.5)
        ),
    )
    gun.add(
        palette.BRIGHT_METAL,
        on_both_sides(plate(rectangle((-2, 9), (-25, -17), 2), 11.5, 1, base=8.5)),
    )
    for z, y, depth in ((-81, -33, 15.5), (-81, 6, 15.5), (8, -41, 14)):
        screw = plate(circle(2.8, 8), depth + 0.9, base=depth).at((z, y, 0))
        gun.add(palette.STEEL, on_both_sides(screw))
        gun.add(
            palette.RECESS,
            on_both_sides(stroke([(z - 1.5, y - 1), (z + 1.5, y + 1)], 0.8, depth + 1.1)),
        )
    gun.add(palette.GREEN_GLOW, on_both_sides(stroke([(-68, -49.3), (-20, -49.3)], 1.6, 12.8)))


def _barrel(gun: Model) -> None:
    shroud = [(-90, 19), (-204, 19), (-212, 12), (-212, -12), (-196, -15), (-104, -15), (-90, -4)]
    gun.add(finishes.CERAMIC, slab(shroud, 34, 4.5))
    lug = [(-96, -10), (-208, -10), (-208, -22), (-198, -33), (-140, -33), (-132, -38), (-92, -38)]
    gun.add(finishes.GUNMETAL, slab(lug, 23, 3))
    gun.add(finishes.GUNMETAL, block((-5, 5), (17, 22.5), (-203, -76), 1.2))
    gun.add(finishes.GUNMETAL, hoop((6, 11.5), (-220, -210), 16, 1.5))
    gun.add(palette.RECESS, rod(6.5, (-213, -211), 12))
    gun.add(palette.COLD_GLOW, hoop((5, 6.3), (-217, -214), 12))

    channel = [(-106, 6), (-166, 6), (-170, 2), (-170, -3), (-112, -3), (-106, 2)]
    gun.add(palette.RECESS, on_both_sides(decal(channel, 17.25)))
    for z in range(-164, -112, 9):
        gun.add(palette.COLD_GLOW, on_both_sides(decal(rectangle((z, z + 6.5), (-0.2, 3.2)), 17.5)))
    for z in (-182, -190, -198):
        port = [(z, 10), (z - 3.5, 10), (z - 0.5, -6), (z + 3, -6)]
        gun.add(palette.RECESS, on_both_sides(decal(port, 17.25)))
    for z in range(-190, -140, 10):
        gun.add(
            palette.STEEL, on_both_sides(plate(rectangle((z, z + 6), (-29, -18)), 13, base=11.5))
        )
    gun.add(
        palette.BRIGHT_METAL, rod(2.4, (-136, -98), 8, 0.8).at((11.5, -24, 0)).with_mirror_image()
    )


def _handle(handle: Model) -> None:
    core = [
        (-17, 34),
        (-16, 12),
        (-14.5, 0),
        (-16, -20),
        (-15, -42),
        (19, -42),
        (19, -15),
        (16, 12),
        (14, 26),
        (17, 40),
    ]
    handle.add(finishes.GRIP, slab(core, 28, 7.5, segments=3))
    handle.add(finishes.GUNMETAL, block((-15, 15), (-50, -40), (-19, 21), 3))
    handle.add(
        finishes.CERAMIC, on_both_sides(plate(rectangle((-7, 9), (-33, 14), 3.5), 15.3, base=13.6))
    )
    for y in range(-26, 10, 7):
        handle.add(finishes.GRIP, on_both_sides(stroke([(-3.5, y), (5.5, y + 2)], 2, 15.55)))
    handle.add(palette.GREEN_GLOW, on_both_sides(stroke([(-11, -45), (13, -45)], 1.6, 15.25)))


def _trigger(gun: Model) -> None:
    outer = [
        (-62, -52),
        (-62, -70),
        (-52, -80),
        (-16, -80),
        (-6, -68),
        (-3, -59),
        (14, -57),
        (14, -52),
    ]
    inner = [(-9, -52), (-10, -66), (-18, -76), (-50, -76), (-57, -68.5), (-55, -52)]
    gun.add(finishes.GUNMETAL, slab(outer + inner, 11, 1))
    blade = [
        (-24, -52),
        (-22.5, -61),
        (-24.5, -68),
        (-29, -73),
        (-22, -70),
        (-17.5, -62),
        (-16, -52),
    ]
    gun.add(palette.BRIGHT_METAL, slab(blade, 7, 0.6))


def _sights(gun: Model) -> None:
    gun.add(finishes.GUNMETAL, slab([(-203, 21), (-200, 30), (-192, 30), (-190, 21)], 3.6, 0.5))
    gun.add(palette.GREEN_GLOW, rod(1.3, (-196, -190.6), 8).at((0, 28, 0)))
    ear = slab([(-27, 20), (-19, 30), (-14, 30), (-13, 20)], 5, 0.7).at((5.2, 0, 0))
    gun.add(finishes.GUNMETAL, ear.with_mirror_image())
    gun.add(palette.GREEN_GLOW, rod(1, (-16, -13.2), 8).at((5.2, 28, 0)).with_mirror_image())


def cylinder() -> Model:
    chambers = rod(6.5, (-30, 30), 14).at((0, CHAMBER_OFFSET, 0)).around_z(6)
    flutes = rod(7.5, (-32, 13), 12, 4).at((30.5, 0, 0)).around_z(6)
    drum = without(rod(27, (-25, 25), 36, 2), joined([chambers, flutes]))
    model = in_millimetres().add(palette.METAL.tinted(0.6, 0.62, 0.68), drum)
    model.add(finishes.GUNMETAL, rod(6, (-25.8, 26.5), 6, 0.6))
    model.add(finishes.GUNMETAL, hoop((26, 27.15), (16, 20), 36))
    model.add(palette.COLD_GLOW, box((-0.8, 0.8), (26, 27.15), (-14, 8)).around_z(6))
    return model


def hammer() -> Model:
    body = [
        (-6, -4),
        (-7, 16),
        (-3, 20),
        (3, 17),
        (10, 17),
        (19, 22),
        (21, 19),
        (13, 11),
        (7, 7),
        (7, -4),
    ]
    model = in_millimetres().add(palette.BRIGHT_METAL, slab(body, 6, 0.7))
    spur = model.at((0, 20, 15.5), pitch=-29)
    spur.add(finishes.GUNMETAL, block((-5, 5), (-1.5, 1.2), (-6, 6.5), 0.8))
    spur.add(palette.STEEL, *(box((-4, 4), (1, 1.9), about(z, 1.3)) for z in (-3.5, -1, 1.5, 4)))
    return model
