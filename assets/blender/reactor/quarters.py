"""Where the garrison works, eats and sleeps."""

from construction import fittings, freight, items, machinery
from construction.finishes import WORKTOP
from construction.site import EAST, NORTH, SOUTH, WEST, Site
from furnishing import furniture
from modelling import palette, scene
from modelling.carving import block
from modelling.lettering import lettering
from modelling.model import Model
from modelling.primitives import about, box, circle, decal, plate, prism, rectangle, stroke
from modelling.shape import pose
from reactor import finishes
from reactor.placing import FIRST, GROUND, SECOND, THIRD


def build(site: Site) -> None:
    GROUND.put(fittings.reception, 3.6, 21.2, SOUTH)
    GROUND.put(fittings.sofa, -5.45, 23.6, EAST, 2.1)
    GROUND.put(_table, (-17, -13, -9), 23.2, EAST)
    GROUND.put(fittings.cabinet, -11.4, 18.5, SOUTH, 3.0)
    GROUND.put(fittings.vending_machine, -21.45, (19.2, 20.4), EAST)
    for x in (-12.6, -11.8):
        fittings.appliance(site.decor.at((x, 0.9, 18.5)))
    GROUND.put(_console, (9.4, 11.5), 25.3, NORTH)
    GROUND.put(fittings.lockers, 11.6, 18.4, SOUTH, 6)
    GROUND.put(fittings.sofa, (-8, 12), 14.55, SOUTH, 2.1)
    GROUND.put(fittings.vending_machine, (-4.4, 4.4), 17.45, NORTH)
    GROUND.put(freight.cartons, (-20, 18.4), 14.7, SOUTH, (1.1, 1.5, 1.1))
    GROUND.put(machinery.server, 6.55, (19.9, 20.9), EAST)
    GROUND.put(machinery.machine, -21.2, (5, 8.4), EAST)
    GROUND.put(fittings.cabinet, -18.2, 8, EAST, 3.0)
    GROUND.put(freight.rack, -19.6, 13.3, NORTH, 2, 2, 1)

    FIRST.put(_bunk, (-17.4, -15, -12.6, -10.2, -7.8), 24.85, NORTH)
    FIRST.put(fittings.lockers, (-15.4, -12.7), 18.4, SOUTH, 6)
    FIRST.put(_table, -20.2, 24.2, EAST)
    FIRST.put(_bunk, -21, 21.2, EAST)
    FIRST.put(fittings.sofa, (-12, 12), 14.55, SOUTH, 2.1)
    FIRST.put(_cot, (-4.4, -1.6, 1.2, 4), 24.85, NORTH)
    FIRST.put(fittings.desk, -5.45, 21.4, EAST, 2.2)
    FIRST.put(fittings.lockers, 5.6, 21.4, WEST, 6)
    FIRST.put(fittings.cabinet, (-3.8, 3.8), 18.5, SOUTH, 3.0)
    fittings.glassware(site.decor.at((3.8, 4.9, 18.5)))
    FIRST.put(fittings.sofa, (16.2, 19.4), 25.45, NORTH, 2.1)
    FIRST.put(_table, 16.6, 21.4, SOUTH)
    FIRST.put(fittings.vending_machine, 21.45, 22, WEST)
    FIRST.put(fittings.lockers, -21.6, (4.4, 8, 11.6), EAST, 6)
    FIRST.put(fittings.lockers, -18.4, 8, WEST, 6)
    FIRST.put(fittings.sofa, -17.7, 8, EAST, 2.1)
    FIRST.put(fittings.lockers, (-5, 5), 14.4, SOUTH, 6)

    SECOND.put(_console, (-4.2, -2.1, 0, 2.1, 4.2), 14.9, SOUTH)
    SECOND.put(_console, (-7.2, -5.1, 5.1, 7.2), 18.4, SOUTH)
    SECOND.put(machinery.server, (-11, -10, -9, 9, 10, 11), 21.45, NORTH)
    SECOND.put(_city_map, 0, 21.9, NORTH)
    for floor in (FIRST, SECOND, THIRD):
        floor.put(machinery.cooler, 12.6, -12.6, SOUTH, (1.8, 1.9, 1.8))
        floor.put(machinery.cooler, -12.6, 9.4, SOUTH, (1.8, 1.9, 1.8))
    _armoury(site)
    _engineers_office()
    _finds(site)


def _armoury(site: Site) -> None:
    furniture.bench("ArmouryBench", site.decor, (16.4, 19.6), 0, (22.2, 23.1))
    top = furniture.BENCH_HEIGHT
    scene.add_entity("Shotgun", "shotgun", pose((17.3, top + 0.04, 22.5), yaw=90, roll=-90))
    scene.add_entity("Launcher", "launcher", pose((19, top + 0.07, 22.5), yaw=90, roll=-90))
    for x, rounds in ((17.6, "buckshot"), (18, "smoke"), (18.3, "emp")):
        scene.add_entity(rounds.title(), "shells", pose((x, top + 0.015, 22.4)), rounds=rounds)
    GROUND.put(_gun_rack, (17, 19.6), 25.65, NORTH)
    GROUND.put(fittings.lockers, 21.6, 22.6, WEST, 6)
    GROUND.put(freight.crate, 15.2, 19.2, SOUTH, (1.6, 1.2, 1.2))


def _engineers_office() -> None:
    """The player's own, boxed up since they were cast out."""
    FIRST.put(fittings.desk, 11.4, 24.6, NORTH, 2.2)
    FIRST.put(freight.cartons, 13.2, (19, 20.2), SOUTH, (1.1, 1.1, 1.1))
    FIRST.put(fittings.cabinet, 6.5, 23.6, EAST, 3.0)
    FIRST.put(freight.cartons, 11.9, 18.8, SOUTH, (1.1, 1.1, 1.1))
    FIRST.put(machinery.server, 13.45, (21.6, 22.6), WEST)
    FIRST.put(_console, 9.8, 21.4, SOUTH)
    book = Model().add(finishes.OXBLOOD, box(about(0, 0.2), about(0, 0.04), about(0, 0.28)))
    book.add(palette.GREEN_GLOW, box((0.04, 0.07), about(0, 0.044), about(0, 0.284)))
    scene.add_mesh("Logbook", book, pose((6.6, 4.925, 23.4), 15), entity="prop", mass=0.3)


def _finds(site: Site) -> None:
    items.loader("WorkshopLoader", site, (-18.2, 0.904, 7))
    items.loader("BarracksLoader", site, (-20.2, 4.784, 23.8))
    items.loader("DispatchLoader", site, (19.4, 4.904, -13.4))
    items.loader("FreightLoader", site, (16.6, 1.204, -28.9))
    THIRD.put(freight.crate, 9.6, 9.6, SOUTH, (1.0, 0.95, 0.7), finishes.OXBLOOD)
    items.loader("CatwalkLoader", site, (9.6, 12.954, 9.6), rounds="ricochet")
    items.can("CanteenCan", (-13, 0.78, 22.8))
    items.bottle("MessBottle", (16.2, 4.78, 21.4))
    items.spanner("WorkshopSpanner", (-18.2, 0.902, 8.8), 20)
    items.spanner("SluiceSpanner", (-36.95, 0.95, 11.6), 0)


def _table(floor: Site) -> None:
    floor.solid.add(WORKTOP, box(about(0, 2.4), (0.72, 0.78), about(0, 0.8)))
    floor.body(finishes.IRON, (1.8, 0.72, 0.12))
    for z in (-0.72, 0.72):
        floor.solid.add(finishes.OXBLOOD, box(about(0, 2.4), (0.4, 0.46), about(z, 0.32)))
    trestle = box((0.8, 0.9), (0, 0.4), about(0, 1.6))
    floor.decor.add(finishes.IRON, trestle.with_mirror_image())


def _bed(frame: Site, y: float, cover: bool) -> None:
    frame.solid.add(palette.STEEL, box(about(0, 0.9), (y - 0.1, y), about(0, 2.0)))
    frame.decor.add(finishes.IVORY, block(about(0, 0.84), (y, y + 0.12), about(0, 1.94), 0.04))
    frame.decor.add(finishes.IVORY, block(about(0, 0.6), (y + 0.1, y + 0.2), (-0.9, -0.55), 0.04))
    if cover:
        frame.decor.add(finishes.BLANKET, block(about(0, 0.88), (y, y + 0.14), (-0.4, 0.98), 0.04))


def _bunk(floor: Site) -> None:
    for y in (0.4, 1.45):
        _bed(floor, y, cover=True)
    for z in (-0.98, 0.98):
        floor.decor.add(
            finishes.IRON, box((0.42, 0.48), (0, 1.9), about(z, 0.06)).with_mirror_image()
        )


def _cot(floor: Site) -> None:
    _bed(floor, 0.65, cover=False)
    floor.body(finishes.SEA, (0.6, 0.55, 1.4))
    floor.solid.add(finishes.SEA, box((1.2, 1.25), (0, 1.9), (-1.0, 0.6)))
    fittings.display(floor.decor.at((0, 1.6, -1.0)), 0.7, 0.45)


def _console(floor: Site) -> None:
    side = [(-0.45, 0), (0.25, 0), (0.45, 0.72), (0.45, 0.8), (-0.2, 1.05), (-0.45, 1.05)]
    floor.solid.add(finishes.IVORY, prism(side, about(0, 2.0)).at(yaw=-90))
    desk = floor.decor.at((0, 0.925, 0.125), pitch=-69)
    desk.add(finishes.IRON, plate(rectangle(about(0, 1.9), about(0, 0.62)), 0.012))
    for x in (-0.6, 0.6):
        fittings.display(desk.at((x, 0, 0.012)), 0.6, 0.46)
    for key in range(9):
        outline = rectangle(about(key % 3 * 0.15 - 0.15, 0.09), about(key // 3 * 0.15 - 0.15, 0.09))
        desk.add(palette.VIOLET_GLOW if key % 4 else palette.WARM_GLOW, decal(outline, 0.018))


def _city_map(wall: Site) -> None:
    """Everyone whom WARDEN is watching."""
    face = wall.decor.at((0, 2.0, 0.08))
    face.add(finishes.IRON, plate(rectangle(about(0, 7), about(0, 2.3), 0.2), 0.04, base=-0.08))
    face.add(finishes.TRACES, decal(rectangle(about(0, 6.6), about(0, 1.9), 0.15), 0.045))
    face.add(palette.COLD_GLOW, lettering("WATCH LISTS", 0.16, 0.055).at((-2.1, 0.72, 0)))
    for index in range(14):
        mark = stroke(circle(0.07 + 0.03 * (index % 3), 8), 0.02, 0.055, closed=True)
        face.add(palette.WHITE_GLOW, mark.at((index * 0.45 - 2.9, index * 0.53 % 1.2 - 0.75, 0)))


def _gun_rack(floor: Site) -> None:
    """Carbines behind a locking bar."""
    floor.body(finishes.IRON, (2.2, 2.1, 0.4))
    front = floor.decor.at((0, 0, 0.2))
    front.add(finishes.EMBER_WINDOW, decal(rectangle(about(0, 2.0), (0.75, 1.95)), 0.006))
    gun = [(-0.05, 0.8), (0.07, 0.8), (0.03, 1.1), (0.12, 1.2), (0.04, 1.3), (0.04, 1.6)]
    gun += [(0.01, 1.6), (0.01, 1.85), (-0.02, 1.85), (-0.05, 1.5)]
    for index in range(7):
        front.add(palette.RECESS, prism(gun, (0, 0.04)).at((index * 0.27 - 0.83, 0, 0)))
    front.add(palette.STEEL, box(about(0, 2.1), (1.38, 1.44), (0, 0.05)))
