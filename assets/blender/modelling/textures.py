"""Tiling pictures as linear values, indexed [v, u]."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from modelling.shape import Array, Span


@dataclass(frozen=True)
class Surface:
    """Its colour is darker in cavities, but has no light or shade: those come from its height."""

    colour: Array
    height_metres: Array
    roughness: Array
    # The share of the material's own metallic value.
    bareness: Array | float = 1

    def normals(self, tile_metres: float) -> Array:
        """In tangent space, with +X along u and +Y along v."""
        height = self.height_metres
        two_pixels = 2 * tile_metres / len(height)
        x, y = (np.roll(height, 1, axis) - np.roll(height, -1, axis) for axis in (1, 0))
        normals = np.dstack([x, y, np.full_like(x, two_pixels)])
        return np.asarray(normals / np.linalg.norm(normals, axis=2, keepdims=True))


def _grid(size: int) -> tuple[Array, Array]:
    centres = (np.arange(size, dtype=np.float64) + 0.5) / size
    u, v = np.meshgrid(centres, centres)
    return u, v


def _ramp(values: Array, start: float, end: float) -> Array:
    return np.clip((values - start) / (end - start), 0, 1)


def _mottle(size: int, seed: int, stretch: float = 1) -> Array:
    """Soft noise of unit deviation, which tiles because it is made of whole waves."""
    white = np.random.default_rng(seed).normal(size=(size, size))
    waves = np.fft.fftfreq(size, 1 / size)
    frequency = np.hypot(waves[None, :], waves[:, None] * stretch)
    noise: Array = np.fft.ifft2(np.fft.fft2(white) / (4 + frequency) ** 1.7).real
    return noise / float(noise.std())


def _depth_inside(u: Array, v: Array, across: Span, up: Span, corner: float) -> Array:
    """Distance in from the edge of a rectangle with cut corners; negative outside."""
    x = np.minimum(u - across[0], across[1] - u)
    y = np.minimum(v - up[0], up[1] - v)
    depth: Array = np.minimum(np.minimum(x, y), (x + y - corner) * 0.707)
    return depth


def _swell(size: int, seed: int, waves_across: float) -> Array:
    """Like `_mottle`, with no grain: nothing in it is much finer than `waves_across` a tile."""
    white = np.random.default_rng(seed).normal(size=(size, size))
    waves = np.fft.fftfreq(size, 1 / size) / waves_across
    kept = np.exp(-(waves[None, :] ** 2) - waves[:, None] ** 2)
    noise: Array = np.fft.ifft2(np.fft.fft2(white) * kept).real
    return (noise - float(noise.mean())) / float(noise.std())


def _with_mean(shade: ArrayLike, mean: float) -> Array:
    """The palette's tints were chosen against these means."""
    values = np.asarray(shade, dtype=np.float64)
    return values * (mean / float(values.mean()))


def _bolts(u: Array, v: Array, across: Span, up: Span, inset: float) -> Array:
    x = np.minimum(np.abs(u - across[0] - inset), np.abs(u - across[1] + inset))
    y = np.minimum(np.abs(v - up[0] - inset), np.abs(v - up[1] + inset))
    return _ramp(np.hypot(x, y), 0.008, 0.004)


def wall_panels() -> Surface:
    u, v = _grid(512)
    panels = [
        ((0.0, 0.5), (0.0, 0.625), 0.86, 0.6),
        ((0.5, 1.0), (0.0, 0.625), 0.79, 0.67),
        ((0.0, 1.0), (0.625, 0.875), 0.9, 0.54),
        ((0.0, 0.25), (0.875, 1.0), 0.66, 0.7),
        ((0.25, 1.0), (0.875, 1.0), 0.74, 0.63),
    ]
    raised, tone, finish, rim = (np.zeros_like(u) for _ in range(4))
    for across, up, shade, roughness in panels:
        depth = _depth_inside(u, v, across, up, corner=0.014)
        raised += _ramp(depth, 0.001, 0.007) - 0.5 * _bolts(u, v, across, up, 0.03)
        tone += (depth > 0) * shade * (0.93 + 0.07 * _ramp(depth, 0, 0.07))
        finish += (depth > 0) * roughness
        rim += (depth > 0) * _ramp(depth, 0.022, 0.008)
    for row in range(4):
        slot = _depth_inside(u, v, (0.76, 0.92), (0.7 + row * 0.028, 0.714 + row * 0.028), 0.004)
        raised -= 0.8 * _ramp(slot, 0, 0.004)
    cavity = 0.25 + 0.75 * _ramp(raised, 0, 0.8)
    streaks = _mottle(512, 1, stretch=4)
    wear = rim * _ramp(_mottle(512, 11), -0.8, 0.8)
    smudges = _ramp(_mottle(512, 12), 0.6, 1.8)
    face = finish + 0.025 * streaks - 0.2 * wear - 0.14 * smudges
    return Surface(
        _with_mean(np.maximum(tone, 0.6) * cavity * (1 + 0.03 * streaks), 0.763),
        0.009 * raised + 0.0004 * _swell(512, 13, 4),
        0.9 + (face - 0.9) * _ramp(raised, 0.1, 0.7),
    )


def floor_tiles() -> Surface:
    u, v = _grid(512)
    tile_u, tile_v = u * 2 % 1, v * 2 % 1
    depth = _depth_inside(tile_u, tile_v, (0, 1), (0, 1), corner=0.07)
    chequer = (np.floor(u * 2) + np.floor(v * 2)) % 2
    raised = _ramp(depth, 0.004, 0.017)
    inlay = _ramp(np.abs(depth - 0.075), 0.008, 0.002)
    cavity = (0.3 + 0.7 * _ramp(depth, 0.004, 0.013)) * (1 - 0.16 * inlay)
    wear = _ramp(depth, 0.045, 0.015) * _ramp(_mottle(512, 21), -1, 0.8)
    scuffs = _ramp(_mottle(512, 22, stretch=2), 0.3, 1.8)
    face = 0.36 + 0.07 * chequer + 0.2 * wear + 0.18 * scuffs + 0.2 * inlay
    return Surface(
        _with_mean((0.82 + 0.07 * chequer) * cavity * (1 + 0.03 * _mottle(512, 2)), 0.83),
        0.005 * raised - 0.0015 * inlay + 0.0003 * _swell(512, 23, 4),
        0.9 + (face - 0.9) * raised,
    )


def ribbed_steel() -> Surface:
    """Boots polish the ribs, and dirt gathers between them."""
    u, v = _grid(256)
    ribs = _ramp(_depth_inside(u * 2 % 1 * 5, v * 10 % 1, (0.3, 4.7), (0.2, 0.8), 0.2), 0, 0.14)
    plate = _ramp(_depth_inside(u, v, (0, 1), (0, 1), 0), 0.002, 0.01)
    dirt = (1 - ribs) * _ramp(_mottle(256, 31), -1.5, 1.5)
    shade = (0.6 + 0.2 * ribs) * (0.35 + 0.65 * plate) * (1 + 0.04 * _mottle(256, 3))
    return Surface(
        _with_mean(shade, 0.621),
        0.007 * ribs + 0.005 * plate,
        0.5 - 0.16 * ribs + 0.2 * dirt + 0.25 * (1 - plate) + 0.035 * _mottle(256, 32, 0.3),
        1 - 0.1 * dirt,
    )


def cladding() -> Surface:
    u, v = _grid(512)
    from_crest = np.abs(u * 8 % 1 - 0.5)
    folds = _ramp(from_crest, 0.38, 0.26)
    sheet = _ramp(np.minimum(v, 1 - v), 0.002, 0.008)
    streaks = _mottle(512, 4, stretch=6)
    wear = _ramp(np.abs(from_crest - 0.26), 0.05, 0.01) * _ramp(_mottle(512, 41), -0.6, 1)
    cavity = (0.76 + 0.24 * _ramp(folds, 0, 0.7)) * (0.4 + 0.6 * sheet)
    return Surface(
        _with_mean(cavity * (1 + 0.035 * streaks), 0.755),
        0.022 * folds + 0.005 * sheet + 0.0005 * _swell(512, 42, 5),
        0.5 + 0.12 * (1 - folds) + 0.3 * (1 - sheet) - 0.17 * wear - 0.045 * streaks,
    )


def hazard_stripes() -> Surface:
    """The red is a second coat, over the white."""
    u, v = _grid(128)
    red = _ramp(np.abs((u + v) % 1 - 0.5), 0.257, 0.243)
    coat = red[..., None]
    return Surface(
        coat * np.array([0.5, 0.03, 0.03]) + (1 - coat) * np.array([0.6, 0.6, 0.6]),
        0.0008 * red + 0.0001 * _swell(128, 51, 12),
        0.58 - 0.12 * red + 0.2 * _ramp(_mottle(128, 52), 0.3, 1.8),
    )


def lit_windows() -> Array:
    """Sixteen storeys of thirty-two windows, lit in runs as offices are."""
    random = np.random.default_rng(5)
    # The unlit wall glows faintly, as haze would make it, so that towers keep their outline.
    picture = np.tile(np.array([0.006, 0.009, 0.019]), (512, 512, 1))
    colours = np.array([(1.0, 0.74, 0.58), (0.5, 0.66, 1.0), (0.85, 0.88, 1.0)])
    for storey in range(16):
        colour, busy, lit = colours[random.integers(3)], random.uniform(0.05, 0.6), False
        for column in range(32):
            if random.random() < 0.45:
                lit = random.random() < busy
            pane = colour * random.uniform(0.15, 0.8) if lit else (0.012, 0.019, 0.038)
            picture[storey * 32 + 10 : storey * 32 + 24, column * 16 + 2 : column * 16 + 14] = pane
    return picture


def _slabs(count: int, wetness: Array | float) -> Surface:
    """Poured slabs, `count` to a side, with sawn joints round them and stains on them."""
    size = 512 * count
    u, v = _grid(size)
    depth = _depth_inside(u * count % 1, v * count % 1, (0, 1), (0, 1), corner=0)
    slab = _ramp(depth, 0.001, 0.004)
    pits = _ramp(_swell(size, 61, 110 * count), 2.7, 3.6)
    cavity = (0.4 + 0.6 * slab) * (0.92 + 0.08 * _ramp(depth, 0, 0.04)) * (1 - 0.15 * pits)
    stains = _ramp(_mottle(size, 7), 0.9, 1.9)
    mottle = _mottle(size, 6)
    shade = cavity * (1 - 0.14 * stains) * (1 + 0.05 * mottle) * (1 - 0.16 * wetness)
    unevenness = 0.0005 * _swell(size, 62, 22 * count) - 0.002 * pits
    dry = 0.8 - 0.03 * mottle - 0.18 * stains + 0.12 * (1 - slab)
    return Surface(
        _with_mean(shade, 0.797),
        0.008 * slab + unevenness * (1 - 0.85 * wetness),
        dry + (0.22 - dry) * wetness,
    )


def concrete() -> Surface:
    return _slabs(1, wetness=0)


def damp_concrete() -> Surface:
    """Four slabs, so that the damp patches seldom repeat in one view."""
    hollows = _swell(1024, 63, 4.5) + 0.3 * _mottle(1024, 64) + 0.12 * _swell(1024, 65, 30)
    return _slabs(2, wetness=_ramp(hollows, 0.35, 1.05))
