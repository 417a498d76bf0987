#!/usr/bin/env python3
"""Measures naming a case, a training scramble and a sheet of pictures, and prints Markdown tables.

    python3 benches/cases.py

Times are the CPU seconds of a whole run, which starts with no tables. Set CUBENOTE to measure a
binary other than the release build.
"""

import json
import os
import resource
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CUBENOTE = os.environ.get("CUBENOTE", str(ROOT / "target/release/cubenote"))
ROUNDS = 3


def run(*arguments: str) -> str:
    """The output of a run. Status 1 only says that an algorithm solves no case."""
    done = subprocess.run([CUBENOTE, *arguments], capture_output=True, text=True, check=False)
    if done.returncode > 1:
        raise SystemExit(f"{arguments}: {done.stderr}")
    return done.stdout


def spent() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def cpu(*arguments: str) -> float:
    before = spent()
    run(*arguments)
    return spent() - before


def main() -> None:
    slowest: dict[str, list[tuple[float, str]]] = {}
    for row in map(json.loads, run("stages", "--json").splitlines()):
        if not row["cases"]:
            continue
        puzzle, stage = row["puzzle"], row["stage"]
        options = ["-p", puzzle, "--stage", stage]
        case = min(cpu("case", *options, "()") for _ in range(ROUNDS))
        seeds = [] if stage == "l2e" else range(ROUNDS)
        scramble = max(
            (cpu("scramble", *options, "--seed", str(seed)) for seed in seeds), default=0.0
        )
        known = slowest.get(puzzle, [(0.0, ""), (0.0, "")])
        slowest[puzzle] = [max(known[0], (case, stage)), max(known[1], (scramble, stage))]
    print("| puzzle | slowest `case` | slowest `scramble --stage` |\n|---|---|---|")
    for puzzle, times in slowest.items():
        cells = (f"{seconds:.3f} s (`{stage}`)" if seconds else "" for seconds, stage in times)
        print(f"| {puzzle} | {' | '.join(cells)} |")

    with tempfile.TemporaryDirectory() as folder:
        sheet, page = Path(folder, "pbl.jsonl"), Path(folder, "pbl.html")
        sheet.write_text(
            run("scramble", "sq1", "--stage", "pbl", "--each", "--seed", "1", "--json")
        )
        draw = ["draw", "--inverse", "--stage", "pbl", "-f", str(sheet), "-o", str(page)]
        seconds = min(cpu(*draw) for _ in range(ROUNDS))
        print(
            f"\nA sheet of {page.read_text().count('<svg'):,} Square-1 PBL cases: {seconds:.2f} s"
        )


if __name__ == "__main__":
    main()
