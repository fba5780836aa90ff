"""The beds under everything. Each part repeats a whole number of times, so they have no seam."""

import numpy as np

from dsp import (
    RATE,
    Signal,
    band,
    burst,
    buzz,
    clock,
    mix,
    noise,
    normalised,
    ring,
    swelled,
    thump,
    whoosh,
)
from loops import from_zero, hall, looped, wave

# Long enough that the siren is not heard as a repeat.
OUTDOOR_SECONDS = 30
INDOOR_SECONDS = 12


def _wind(seconds: float) -> Signal:
    """Uneven gusts, which rise in pitch as they grow and whistle at their height."""
    swell = wave(seconds, 3) + 0.7 * wave(seconds, 5, 2) + 0.4 * wave(seconds, 8, 4)
    gust = 0.5 + 0.5 * normalised(swell + 0.6 * noise(seconds, 0.6, 1.5))
    pitch = 330 + 420 * gust
    turns = np.cumsum(pitch) / RATE
    turns *= np.round(turns[-1]) / turns[-1]
    whistle = noise(seconds, 1, 22) * np.sin(2 * np.pi * turns)
    return mix(
        (0, 1, noise(seconds, 130, 420) * (0.15 + gust)),
        (0, 0.9, noise(seconds, 420, 1100) * gust**2),
        (0, 0.25, noise(seconds, 1300, 3800) * gust**3),
        (0, 0.6, whistle * gust**2),
    )


def _siren(seconds: float) -> Signal:
    """Slow and streets away, so that it is not taken for the alarm."""
    pitch = 620 - 110 * np.cos(2 * np.pi * clock(seconds) / 2.6) - 6 * clock(seconds)
    return swelled(buzz(np.cumsum(pitch) * 2 * np.pi / RATE, 2), 0.5)


def outdoors() -> Signal:
    seconds = OUTDOOR_SECONDS
    horn = buzz(2 * np.pi * 110 * clock(2.2), 5) + buzz(2 * np.pi * 165 * clock(2.2), 3)
    far = looped(
        seconds,
        [
            (4.5, 0.06, _siren(7)),
            (13.0, 0.4, swelled(whoosh(6.0, 620, 300, width=0.08), 0.5)),
            (20.5, 0.25, ring(0.7, 210)),
            (21.1, 0.16, ring(0.7, 212)),
            (25.0, 0.07, swelled(horn, 0.3)),
        ],
    )
    traffic = noise(seconds, 35, 150) * (1 + 0.25 * wave(seconds, 2))
    city = 0.5 * traffic + _wind(seconds) + 0.6 * far + 0.6 * hall(far, 2.5, "city")
    return from_zero(band(city, 25, 5000))


def indoors() -> Signal:
    seconds = INDOOR_SECONDS

    def tone(pitch: float) -> Signal:
        return wave(seconds, round(pitch * seconds), pitch)

    fan = 1 + 0.15 * tone(7.25)
    vent = noise(seconds, 70, 380) * fan + 0.12 * noise(seconds, 700, 2400)
    duct = noise(seconds, 1, 9) * tone(330)
    # The mains is at 55 Hz, a low A, so that the hum is in tune with the music.
    harmonics = ((55, 0.5), (110, 1), (110.25, 0.3), (165, 0.25), (220, 0.5), (440, 0.12))
    hum = np.sum([gain * tone(pitch) for pitch, gain in harmonics], axis=0)
    # A slow attack and a slow beat keep the press from being taken for a guard's steps.
    press = mix((0, 1, swelled(thump(0.9, 105, 60), 0.08)), (0, 0.3, burst(0.9, 120, 450, 0.06)))
    works = looped(
        seconds,
        [
            *[(0.8 + 3 * stroke, 0.7, press) for stroke in range(4)],
            *[(2.0 + 6 * stroke, 0.2, burst(1.8, 900, 2600, 0.25)) for stroke in range(2)],
            (4.6, 0.16, swelled(whoosh(3.0, 240, 310, width=0.03))),
            (10.3, 0.12, swelled(ring(1.6, 185), 0.05)),
        ],
    )
    room = 0.5 * vent + 0.1 * duct + 0.08 * hum + 0.4 * works + 0.7 * hall(works, 2, "works")
    return from_zero(band(room, 25, 5000))
