#!/usr/bin/env python3
"""Measures records, threads and effort. Usage: records.py BINARY [RELEASED_BINARY]

It needs Linux, two cores, GNU time and jq. The programs take turns, and the best round counts.
"""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ROUNDS = 3
MILLION = 1_000_000


def measured(command: list[str], path: Path) -> tuple[float, float, float]:
    """Seconds by the clock, seconds of CPU, and megabytes."""
    with path.open("rb") as source:
        timed = ["time", "-f", "%e %U %S %M", *command]
        done = subprocess.run(
            timed, stdin=source, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True
        )
    clock, user, system, kibibytes = map(float, done.stderr.splitlines()[-1].split())
    return clock, user + system, kibibytes * 1024 / 1e6


def repeated(path: Path, lines: bytes, count: int) -> Path:
    path.write_bytes(lines * (count // lines.count(b"\n")))
    return path


def main(binary: str, released: str | None = None) -> None:
    def output(arguments: str, stdin: bytes = b"") -> bytes:
        command = [binary, *arguments.split()]
        return subprocess.run(command, input=stdin, stdout=subprocess.PIPE, check=True).stdout

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        scrambles = output("scramble 333 -n 1000 --seed 1 --json")
        records = repeated(folder / "records", scrambles, MILLION)
        lines = repeated(folder / "lines", output("normalize", scrambles), MILLION)
        found = output(
            "solve --stage ocll --moves R,U --slack 4",
            output("scramble --stage ocll -n 50 --seed 1"),
        )
        algorithms = repeated(folder / "algorithms", found, MILLION)
        export = json.loads((ROOT / "fixtures/samples/cstimer.txt").read_text())
        export["session1"] = (export["session1"] * 33_334)[:100_000]
        (folder / "export").write_text(json.dumps(export, separators=(",", ":")))

        jobs = {
            "`count`, a million records": ([binary, "count", "-j1"], records),
            "`jq -r .sequence`, the same": (["jq", "-r", ".sequence"], records),
            "`count`, an export of 100,000 solves": ([binary, "count", "-j1"], folder / "export"),
            "`apply --json`, a million lines": ([binary, "apply", "--json", "-j1"], lines),
            "the same on two threads": ([binary, "apply", "--json", "-j2"], lines),
            "`count -m effort`, a million algorithms": (
                [binary, "count", "-meffort", "-j1"],
                algorithms,
            ),
            "`select --by effort -n 10`, the same": (
                [binary, "select", "--by=effort", "-n10"],
                algorithms,
            ),
        }
        if released:
            jobs["`apply --json` of the other binary"] = ([released, "apply", "--json"], lines)
        rounds = [{title: measured(*job) for title, job in jobs.items()} for _ in range(ROUNDS)]
    print("| job | seconds | of CPU | MB |\n|---|---|---|---|")
    for title in jobs:
        clock, cpu, megabytes = min(times[title] for times in rounds)
        print(f"| {title} | {clock:.2f} | {cpu:.2f} | {megabytes:.0f} |")


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(*sys.argv[1:])
