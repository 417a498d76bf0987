#!/usr/bin/env python3
"""Measures `cubenote solve` on six searches beside twips, in CPU time, and prints Markdown tables.

    python3 benches/search.py

It needs Linux, GNU time and cargo; the peer goes to target/bench. Set CUBENOTE or TWIPS to measure
a binary that is already built. Every run starts cold, with no tables.
"""
import json
import os
import re
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from measure import agree, cpu, megabytes, run, table

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / "target/bench"
CUBENOTE = os.environ.get("CUBENOTE", ROOT / "target/release/cubenote")
TWIPS = os.environ.get("TWIPS", WORK / "bin/twips")
TWIPS_VERSION, ROUNDS, PATIENCE = "0.12.3", 3, 120

CORNERS = "UFR UFL UBL UBR DFR DFL DBL DBR".split()
EDGES = "UR UF UL UB DR DF DL DB FR FL BL BR".split()
# For each place, where its piece comes from and how it twists: corners, then edges.
TURNS = {
    "U": ("30124567", "00000000", "3012456789ab", "000000000000"),
    "R": ("41207563", "20011002", "8123b56749a0", "000000000000"),
    "F": ("15230467", "12002100", "0923486715ab", "010001001100"),
    "D": ("01235674", "00000000", "0123567489ab", "000000000000"),
    "L": ("02634157", "01200210", "01a34597826b", "000000000000"),
    "B": ("01374526", "00120021", "012b456a8937", "000100010011"),
}


class Job(NamedTuple):
    name: str
    stage: str
    moves: str
    scrambles: list
    # twips takes one scramble a run, so it gets only the first few.
    sample: int


def look(stage, piece):
    """What the stage's goal sees of a piece: a name that alike pieces share, and whether it may twist."""
    is_cross = piece in ("DR", "DF", "DL", "DB")
    return {
        "cross": (piece, False) if is_cross else ("any", True),
        "xcross": (piece, False) if is_cross or piece in ("FR", "DFR") else ("any", True),
        "dr": (piece[0] in "UD", False),
        "oll": ("top" if piece[0] == "U" else piece, False),
        "solved": (piece, False),
    }[stage]


def definition(stage):
    """The cube as twips reads it, with the goal as its solved pattern."""
    def pattern(pieces):
        names, free = zip(*(look(stage, piece) for piece in pieces))
        ignored = {"orientationMod": list(map(int, free))} if any(free) else {}
        return {"pieces": [names.index(name) for name in names], "orientation": [0] * len(pieces)} | ignored

    def effect(sources, twists):
        return {"permutation": [int(digit, 16) for digit in sources], "orientationDelta": list(map(int, twists))}

    return {
        "name": stage,
        "orbits": [{"orbitName": "C", "numPieces": 8, "numOrientations": 3}, {"orbitName": "E", "numPieces": 12, "numOrientations": 2}],
        "defaultPattern": {"C": pattern(CORNERS), "E": pattern(EDGES)},
        "moves": {face: {"C": effect(*turn[:2]), "E": effect(*turn[2:])} for face, turn in TURNS.items()},
    }


def jobs():
    def scrambles(*options):
        lines = run([CUBENOTE, "scramble", "--seed", 1, *options]).decode().splitlines()
        return [line.split(": ")[-1] for line in lines]

    random, faces = scrambles("-n", 1000), "U,R,F,D,L,B"
    return [
        Job("cross, 1,000 scrambles", "cross", faces, random, 50),
        Job("xcross, 1,000", "xcross", faces, random, 20),
        Job("DR, 200", "dr", faces, random[:200], 10),
        Job("all 57 OLLs", "oll", faces, scrambles("--stage", "oll", "--each"), 8),
        Job("T perm in R, U and F", "solved", "R,U,F", ["R U R' U' R' F R2 U' R' U' R U R' F'"], 1),
        Job("Y perm", "solved", faces, ["F R' F' R U R U' R' F R U' R' U R U R' F'"], 1),
    ]


def solve(job, threads, *input):
    return [CUBENOTE, "solve", "--stage", job.stage, "--moves", job.moves, "-j", threads, *input]


def side_by_side(job, folder):
    """Each of the sample in a run of its own, by each program in turn."""
    puzzle = folder / "puzzle.json"
    puzzle.write_text(json.dumps(definition(job.stage)))
    ours = theirs = 0
    for scramble in job.scrambles[:job.sample]:
        # Without a number of solutions, twips prints them for ever.
        twips = ["timeout", PATIENCE, TWIPS, "search", "--min-num-solutions", 1, "--num-threads", 1, "--write-prune-tables", "never",
                 "--generator-moves", job.moves, "--scramble-alg", scramble, puzzle]
        before, answer = sum(os.times()[2:4]), run(twips).decode()
        times = [sum(os.times()[2:4]) - before]
        length = json.loads(run(solve(job, 1, "--json", scramble)))["length"]
        agree(f"{job.name}: {scramble}", [length], [len(moves.split()) for moves in re.findall(r"^(.*)// solution #1", answer, re.M)])
        # A run of seconds is steady, and too slow to repeat.
        repeats = times[0] < 2
        rounds = [(cpu(["timeout", PATIENCE, *solve(job, 1, scramble)]), cpu(twips) if repeats else times[0]) for _ in range(ROUNDS)]
        ours, theirs = ours + min(one for one, _ in rounds), theirs + min(other for _, other in rounds)
    return [job.name, str(job.sample), f"{ours / job.sample * 1e3:.1f}", f"{theirs / job.sample * 1e3:.0f}", f"{theirs / ours:.1f}"]


def whole(job, folder):
    """All of the job in one run, on one thread and on two."""
    path = folder / "scrambles.txt"
    path.write_text("".join(scramble + "\n" for scramble in job.scrambles))
    one, two = (solve(job, threads, "-f", path) for threads in (1, 2))
    agree(f"{job.name} on two threads", run(one), run(two))

    def timed(command):
        begun = time.perf_counter()
        return cpu(command), time.perf_counter() - begun

    rounds = [(*timed(one), timed(two)[1]) for _ in range(2 * ROUNDS)]
    seconds, wall_one, wall_two = map(min, zip(*rounds))
    return [job.name, f"{seconds * 1e3:.1f}", f"{wall_one / wall_two:.2f}", f"{megabytes(one):.0f}"]


def main():
    if "CUBENOTE" not in os.environ:
        subprocess.run(["cargo", "build", "--release"], cwd=ROOT, check=True)
    if not Path(TWIPS).exists():
        subprocess.run(["cargo", "install", "twips-cli", "--version", TWIPS_VERSION, "--no-default-features", "--root", WORK], check=True)
    with tempfile.TemporaryDirectory() as name:
        folder, all_jobs = Path(name), jobs()
        table("Searches: the whole job in one run", ["job", "CPU ms, one thread", "times faster by the clock on two", "peak MB"],
              (whole(job, folder) for job in all_jobs))
        table("Searches: one scramble a run, on one thread", ["job", "scrambles tried", "cubenote, CPU ms each", "twips, CPU ms each", "times faster"],
              (side_by_side(job, folder) for job in all_jobs))


if __name__ == "__main__":
    main()
