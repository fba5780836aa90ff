#!/usr/bin/env python3
"""Has Outcast and Bevy draw the same frames of `reactor` in turn, and prints what each took.

Options that are not listed here go to the Bevy program.
"""

import argparse
import json
import statistics
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
OUTCAST = ROOT / "target/release/outcast"
PEER = ROOT / "target/peer/release/outcast-peer"
NAMES = ("Bevy, the level", "Outcast, the level", "Outcast, the whole game")


@dataclass(frozen=True)
class Cost:
    """Of the median frame, in milliseconds."""

    whole: float
    cpu: float


def build() -> None:
    cargo = ["cargo", "build", "--locked", "--release"]
    subprocess.run(cargo, cwd=ROOT, check=True)
    peer = ["--manifest-path", "tests/peer/Cargo.toml", "--target-dir", "target/peer"]
    subprocess.run(cargo + peer, cwd=ROOT, check=True)


def figures_of(*command: str | Path) -> Any:
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def one_round(frames: int, folder: Path, peer_options: list[str]) -> tuple[Cost, Cost, Cost]:
    bench = ["bench", "--json", "--only", "calm", "--frames", str(frames)]
    bare = figures_of(OUTCAST, *bench, "--bare", "--set", "graphics.depth=false", "--views", folder)
    bevy = figures_of(PEER, ROOT / "assets/levels/reactor.glb", folder, *peer_options)
    game = figures_of(OUTCAST, *bench)["calm"]
    if bevy["adapter"] != bare["drawing"]["adapter"]:
        raise SystemExit("they chose different adapters: leave one in VK_DRIVER_FILES")
    print(f"{bevy['frames']} frames with {bare['drawing']}")
    return (
        Cost(bevy["whole_ms"]["median"], bevy["prepare_ms"]["median"]),
        Cost(bare["calm"]["whole_ms"]["median"], bare["calm"]["prepare_ms"]["median"]),
        Cost(game["whole_ms"]["median"], game["prepare_ms"]["median"]),
    )


def spread(values: list[float]) -> str:
    return f"{statistics.median(values):.2f} ({min(values):.2f} to {max(values):.2f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--frames", type=int, default=100)
    parser.add_argument("--pictures", type=Path, default=ROOT / "target/comparison")
    options, peer_options = parser.parse_known_args()
    build()
    rounds = [
        one_round(options.frames, options.pictures, peer_options) for _ in range(options.rounds)
    ]
    for number, name in enumerate(NAMES):
        print(f"\n{name}")
        print("  whole frame, ms:", spread([costs[number].whole for costs in rounds]))
        print("  CPU, ms:        ", spread([costs[number].cpu for costs in rounds]))
        if number > 0:
            print("  times as fast:  ", spread([it[0].whole / it[number].whole for it in rounds]))
            print("  times less CPU: ", spread([it[0].cpu / it[number].cpu for it in rounds]))
    print(f"\nPictures from both are in {options.pictures}")


if __name__ == "__main__":
    main()
