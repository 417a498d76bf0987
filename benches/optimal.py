#!/usr/bin/env python3
"""Measures `cubenote solve --optimal`, and prints a Markdown table.

    python3 benches/optimal.py OLD_BIN NEW_BIN [--more]

The unit T is the CPU time in which OLD_BIN, version 0.2, solves five states of 14 moves with its
general search. The tables go to a scratch folder. `--more` adds random states and other amounts of
memory; it takes about ten minutes, and 4 GB of both memory and disk.
"""

import json
import os
import random
import resource
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple

UNIT = [
    "R' U' F F2 D2 R2 B R2 U2 B' L2 B D U' R' B2 F L2 D' B2 U' F R' U' F",
    "R' U' F F U2 F2 R D B L' B' U R2 F R2 F' R2 F2 L2 B' L2 B2 R' R' U' F",
    "R' U' F D L F' D F U' D L' B U2 B2 U2 D2 L2 B' U2 L2 F' R' U' F",
    "R' U' F L2 R2 U2 L2 F2 L2 F2 U' L2 D2 B' U B R' F L2 U' R2 D' R' U' F",
    "R' U' F F U2 B2 D2 L2 B' F2 U2 R2 U2 L2 B U' R B' D2 B L D' L2 R R' U' F",
]
THIRTEEN = "F R U' R' U' R U R' F' R U R' U' R' F R F'"
STATES = 30


class Run(NamedTuple):
    cpu: float
    clock: float
    solutions: list[str]


def solve(binary: str, options: str, scrambles: list[str]) -> Run:
    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    command = [binary, "solve", "-q", "--json", *options.split()]
    cpu, clock = spent(), time.monotonic()
    done = subprocess.run(
        command, input="\n".join(scrambles), stdout=subprocess.PIPE, text=True, check=True
    )
    solutions = [json.loads(line)["sequence"] for line in done.stdout.splitlines()]
    return Run(spent() - cpu, time.monotonic() - clock, solutions)


def turns(seed: int, count: int) -> str:
    """So many face turns, of which none cancel."""
    generator = random.Random(seed)
    faces: list[int] = []
    while len(faces) < count:
        face = generator.randrange(6)
        if not faces or faces[-1] not in (face, face + 3):
            faces.append(face)
    return " ".join("URFDLB"[face] + generator.choice(["", "2", "'"]) for face in faces)


def length(solution: str) -> int:
    return len(solution.split())


def measure(old: str, new: str, more: bool) -> None:
    known = solve(old, "--stage solved -j 1", UNIT)

    def row(what: str, seconds: float) -> None:
        ratio = seconds / known.cpu
        share = f"{ratio:.2f} T" if ratio > 0.2 else f"T/{1 / ratio:.0f}"
        print(f"| {what} | {seconds:.3f} s | {share} |", flush=True)

    def build(memory: str) -> None:
        built = solve(new, f"--optimal --memory {memory}", [THIRTEEN])
        row(f"building the table for {memory} ({built.clock:.1f} s by the clock)", built.cpu)

    print("| | CPU time | |\n|---|---|---|")
    row("version 0.2, five states of 14 moves", known.cpu)
    build("512MB")
    same = solve(new, "--optimal -j 1", UNIT)
    if list(map(length, same.solutions)) != list(map(length, known.solutions)):
        sys.exit("the lengths differ from those of the general search")
    row("the same five states", same.cpu)
    row("13 moves, with start-up", min(solve(new, "--optimal", [THIRTEEN]).cpu for _ in range(5)))

    sixteen: dict[str, float] = {}
    for scramble in (turns(seed, 16) for seed in range(10 * STATES)):
        alone = solve(new, "--optimal -j 1", [scramble])
        if length(alone.solutions[0]) > 16:
            sys.exit(f"the solution is longer than its scramble: {scramble}")
        if length(alone.solutions[0]) == 16:
            sixteen[scramble] = alone.cpu
        if len(sixteen) == STATES:
            break
    row(
        f"16 moves, mean of {STATES} in one run",
        solve(new, "--optimal -j 1", list(sixteen)).cpu / STATES,
    )
    row("16 moves, each in a run of its own", sum(sixteen.values()) / STATES)

    runs = [
        [solve(new, f"--optimal -j {threads}", [turns(3, 100)]) for threads in (1, 2)]
        for _ in range(2)
    ]
    if any(one.solutions != two.solutions for one, two in runs):
        sys.exit("the solution depends on the threads")
    gain = min(one.clock for one, _ in runs) / min(two.clock for _, two in runs)
    row(
        f"a random state of 18 moves; two cores end it {gain:.2f} times sooner",
        min(one.cpu for one, _ in runs),
    )

    if more:
        for seed in range(5):
            found = solve(new, "--optimal -j 1", [turns(seed, 100)])
            row(f"a random state, of {length(found.solutions[0])} moves", found.cpu)
        for memory in ("64MB", "512MB", "1GB", "4GB"):
            if memory != "512MB":
                build(memory)
            some = list(sixteen)[:10]
            row(
                f"16 moves, mean of 10, with {memory}",
                solve(new, f"--optimal -j 1 --memory {memory}", some).cpu / 10,
            )


def main() -> None:
    if len(sys.argv) < 3 or sys.argv[3:] not in ([], ["--more"]):
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CUBENOTE_CACHE"] = folder
        measure(sys.argv[1], sys.argv[2], more=len(sys.argv) > 3)


if __name__ == "__main__":
    main()
