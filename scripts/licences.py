#!/usr/bin/env python3
"""Prints the licences of the crates that are built into the program, for one of Rust's targets."""

import json
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

LICENCE = re.compile(r"(?i)licen[cs]e|copying|copyright|notice|^ofl|^ufl|^hack-regular\.txt")
# These are in the crates' folders, and are not built in.
UNUSED = {"tests", "examples", "benches", "OpenXR-SDK"}
RULE = "=" * 78


def cargo(*words: str) -> str:
    command = ["cargo", *words, "--locked"]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def texts_in(folder: Path) -> Iterator[str]:
    for path in sorted(folder.rglob("*")):
        is_used = UNUSED.isdisjoint(path.relative_to(folder).parts)
        if is_used and path.is_file() and path.suffix != ".rs" and LICENCE.search(path.name):
            yield path.read_text(errors="replace").strip()


def main(target: str) -> None:
    tree = cargo("tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none")
    built_in = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", target))
    holders: dict[str, list[str]] = defaultdict(list)
    print("Outcast is built with these crates. Their licences follow the list.\n")
    for crate in metadata["packages"]:
        if crate["source"] and (crate["name"], f"v{crate['version']}") in built_in:
            authors = ", ".join(author.split(" <")[0] for author in crate["authors"])
            facts = [crate["license"], crate["repository"], authors]
            print(f"{crate['name']} {crate['version']}: {'; '.join(filter(None, facts))}")
            for text in dict.fromkeys(texts_in(Path(crate["manifest_path"]).parent)):
                holders[text].append(crate["name"])
    for text, names in holders.items():
        print(f"\n{RULE}\n{', '.join(dict.fromkeys(names))}\n{RULE}\n\n{text}")


if __name__ == "__main__":
    main(*sys.argv[1:])
