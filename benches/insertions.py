#!/usr/bin/env python3
"""Measures `cubenote insert`, and a pipeline that solves step by step, in CPU time.

    cargo build --release && python3 benches/insertions.py

It needs Linux and GNU time. Set CUBENOTE to measure another binary.
Every run starts cold, on one thread.
"""

import json
import os
import shlex
import statistics
from pathlib import Path

from measure import cpu, megabytes, run, table

CUBENOTE = os.environ.get(
    "CUBENOTE", str(Path(__file__).resolve().parent.parent / "target/release/cubenote")
)
SKELETON = "D' R F' L2 D' L2 F2 U B U2 R' F R2 B D2 L U' B2 R D"
CORNERS, EDGES = "[R U R', D]", "[M', U2]"
FAULTS = [
    CORNERS,
    EDGES,
    f"{CORNERS} [B2 L: {CORNERS}]",
    f"{CORNERS} {EDGES}",
    f"{CORNERS} [B2 L: {CORNERS}] {EDGES}",
]
STEPS = [
    "solve --stage eo --axis any --side mixed --slack 1 --append --json",
    "solve --stage dr --axis any --side both --append --json",
    "select --by htm -n 30",
    "solve --stage solved --axis any --append --json",
    "select --by htm -n 1",
]


def insertion(fault: str) -> list[str]:
    scramble = f"{fault} ({SKELETON})'"
    left = json.loads(run([CUBENOTE, "analyze", "--json", "-N", "sign", fault]))["left"]
    command = [CUBENOTE, "insert", "--json", "-j1", "-N", "sign", "--scramble", scramble, SKELETON]
    seconds = min(cpu(command) for _ in range(3))
    return [
        left,
        str(json.loads(run(command))["htm"]),
        f"{seconds:.2f}",
        f"{megabytes(command):.0f}",
    ]


def pipeline(seed: int) -> tuple[int, float]:
    commands = [f"scramble 333fm --seed {seed} --json", *STEPS]
    shell = [
        "sh",
        "-c",
        " | ".join(f"{shlex.quote(CUBENOTE)} {command} -j1" for command in commands),
    ]
    return json.loads(run(shell))["htm"], cpu(shell)


def main() -> None:
    table("Insertions in 20 moves", ["left", "moves", "seconds", "MB"], map(insertion, FAULTS))
    lengths, seconds = zip(*map(pipeline, range(1, 11)))
    row = [
        f"{statistics.mean(lengths):.1f}",
        f"{statistics.median(seconds):.2f}",
        f"{max(seconds):.2f}",
    ]
    table(
        "EO, DR and finish, for ten scrambles",
        ["mean moves", "median seconds", "most seconds"],
        [row],
    )


if __name__ == "__main__":
    main()
