"""Puts the guards' lines end to end in voice.flac, and lists them in voice.toml."""

import json
from pathlib import Path

import numpy as np

from dsp import RATE, Signal, faded, resampled
from flac import write
from lines import TOPICS, Mood
from radio import transmitted
from speech import spoken

VOICE_RATE = 16_000
# Lines fill whole hundredths of a second, so that the times in the list are exact.
GRID = VOICE_RATE // 100
GAP = VOICE_RATE // 10
HEADER = "# Written by assets/synth/voice.py. Times are seconds into voice.flac.\n"


def _take(text: str, mood: Mood) -> Signal:
    speech = spoken(text, mood.words_per_minute, mood.pitch)
    call = transmitted(speech, mood.drive, mood.level, mood.dying)
    take = resampled(call, RATE, VOICE_RATE)
    return np.pad(faded(take, 0.001, 0.005, VOICE_RATE), (0, -len(take) % GRID))


def _entry(topic: str, text: str, first: int, length: int) -> str:
    return (
        "[[line]]\n"
        f'topic = "{topic}"\n'
        f"text = {json.dumps(text)}\n"
        f"start = {first / VOICE_RATE}\n"
        f"seconds = {length / VOICE_RATE}\n"
    )


def build(folder: Path) -> None:
    takes: list[Signal] = []
    entries: list[str] = []
    for topic, (mood, texts) in TOPICS.items():
        for text in texts:
            take = _take(text, mood)
            entries.append(_entry(topic, text, sum(map(len, takes)), len(take)))
            takes += [take, np.zeros(GAP)]
    reel = np.concatenate(takes[:-1])
    # The moods have set the levels, so the reel keeps the peak that it has.
    write(folder / "voice.flac", reel, 20 * np.log10(np.abs(reel).max()), VOICE_RATE)
    (folder / "voice.toml").write_text(HEADER + "\n".join(entries), encoding="utf-8")
