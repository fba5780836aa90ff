"""Tiling pictures as linear values, indexed [v, u]. Light and shade are painted into the seams."""

import numpy as np

from modelling.shape import Array, Span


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


def _embossed(height: Array, strength: float) -> Array:
    slope = np.roll(height, 1, axis=0) - np.roll(height, -1, axis=0)
    slope += 0.4 * (np.roll(height, -1, axis=1) - np.roll(height, 1, axis=1))
    return np.asarray(1 + strength * slope, dtype=np.float64)


def _bolts(u: Array, v: Array, across: Span, up: Span, inset: float) -> Array:
    x = np.minimum(np.abs(u - across[0] - inset), np.abs(u - across[1] + inset))
    y = np.minimum(np.abs(v - up[0] - inset), np.abs(v - up[1] + inset))
    return _ramp(np.hypot(x, y), 0.008, 0.004)


def wall_panels() -> Array:
    u, v = _grid(512)
    panels = [
        ((0.0, 0.5), (0.0, 0.625), 0.86),
        ((0.5, 1.0), (0.0, 0.625), 0.79),
        ((0.0, 1.0), (0.625, 0.875), 0.9),
        ((0.0, 0.25), (0.875, 1.0), 0.66),
        ((0.25, 1.0), (0.875, 1.0), 0.74),
    ]
    height, tone = np.zeros_like(u), np.zeros_like(u)
    for across, up, shade in panels:
        depth = _depth_inside(u, v, across, up, corner=0.014)
        height += _ramp(depth, 0.001, 0.007) - 0.5 * _bolts(u, v, across, up, 0.03)
        tone += (depth > 0) * shade * (0.88 + 0.12 * _ramp(depth, 0, 0.07))
    for row in range(4):
        slot = _depth_inside(u, v, (0.76, 0.92), (0.7 + row * 0.028, 0.714 + row * 0.028), 0.004)
        height -= 0.8 * _ramp(slot, 0, 0.004)
    shading = (0.25 + 0.75 * height) * _embossed(height, 0.4)
    return np.asarray(
        np.maximum(tone, 0.6) * shading * (1 + 0.03 * _mottle(512, 1, stretch=4)), dtype=np.float64
    )


def floor_tiles() -> Array:
    u, v = _grid(512)
    tile_u, tile_v = u * 2 % 1, v * 2 % 1
    depth = _depth_inside(tile_u, tile_v, (0, 1), (0, 1), corner=0.07)
    chequer = (np.floor(u * 2) + np.floor(v * 2)) % 2
    seams = 0.3 + 0.7 * _ramp(depth, 0.004, 0.013)
    inlay = 1 - 0.16 * _ramp(np.abs(depth - 0.075), 0.007, 0.002)
    worn_edge = 1 + 0.1 * _ramp(depth, 0.035, 0.015)
    shade: Array = (0.82 + 0.07 * chequer) * seams * inlay * worn_edge
    return shade * (1 + 0.03 * _mottle(512, 2))


def ribbed_steel() -> Array:
    u, v = _grid(256)
    ribs = _ramp(_depth_inside(u * 2 % 1 * 5, v * 10 % 1, (0.3, 4.7), (0.2, 0.8), 0.2), 0, 0.14)
    seams = 0.35 + 0.65 * _ramp(_depth_inside(u, v, (0, 1), (0, 1), 0), 0.002, 0.01)
    return np.asarray(
        (0.5 + 0.32 * ribs) * _embossed(ribs, 0.35) * seams * (1 + 0.04 * _mottle(256, 3)),
        dtype=np.float64,
    )


def cladding() -> Array:
    u, v = _grid(256)
    folds = _ramp(np.abs(u * 8 % 1 - 0.5), 0.36, 0.26)
    joint = 0.4 + 0.6 * _ramp(np.minimum(v, 1 - v), 0.002, 0.012)
    streaks = 1 + 0.035 * _mottle(256, 4, stretch=6)
    return np.asarray(
        (0.58 + 0.28 * folds) * _embossed(folds, 0.9) * joint * streaks, dtype=np.float64
    )


def hazard_stripes() -> Array:
    u, v = _grid(128)
    white = _ramp(np.abs((u + v) % 1 - 0.5), 0.243, 0.257)[..., None]
    return np.asarray(
        white * np.array([0.6, 0.6, 0.6]) + (1 - white) * np.array([0.5, 0.03, 0.03]),
        dtype=np.float64,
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


def concrete() -> Array:
    """One poured slab, with sawn joints round it and stains on it."""
    u, v = _grid(512)
    depth = _depth_inside(u, v, (0, 1), (0, 1), corner=0)
    joints = (0.4 + 0.6 * _ramp(depth, 0.001, 0.004)) * (0.92 + 0.08 * _ramp(depth, 0, 0.04))
    stains = 1 - 0.14 * _ramp(_mottle(512, 7), 0.9, 1.9)
    shade: Array = 0.82 * joints * stains
    return shade * (1 + 0.05 * _mottle(512, 6))
