#!/usr/bin/env python3
"""Measures single calls from Python and Node, beside their peers. Usage: calls.py FOLDER

Run it in a Python that has cubenote, magiccube and rapidcube. FOLDER is one where npm has
installed cubenote and cubing.
"""

from __future__ import annotations

import importlib
import shutil
import subprocess
import sys
import time
from pathlib import Path
from typing import Any, Callable

ROUNDS = 7


def main(folder: str) -> None:
    cubenote, magiccube, rapidcube = map(
        importlib.import_module, ["cubenote", "magiccube", "rapidcube"]
    )
    made = (record["sequence"] for record in cubenote.scramble("333", n=1000, seed=1))
    scrambles = [scramble for scramble in made if len(scramble.split()) == 20]

    def by_magiccube(scramble: str) -> Any:
        cube = magiccube.Cube(3)
        cube.rotate(scramble)
        return cube

    def by_rapidcube(scramble: str) -> object:
        cube = rapidcube.Cube3x3()
        cube.do_moves(scramble)
        return cube

    for scramble in scrambles[:20]:
        if (
            cubenote.apply(scramble)["state"]
            != by_magiccube(scramble).get_kociemba_facelet_positions()
        ):
            sys.exit(f"the answers differ: {scramble}")

    def microseconds(call: Callable[[str], object]) -> float:
        begun = time.process_time()
        for scramble in scrambles:
            call(scramble)
        return (time.process_time() - begun) / len(scrambles) * 1e6

    calls = {
        "`count`": cubenote.count,
        "`apply`": cubenote.apply,
        "magiccube": by_magiccube,
        "rapidcube": by_rapidcube,
    }
    rounds = [{name: microseconds(call) for name, call in calls.items()} for _ in range(ROUNDS)]
    print("| from | call | µs |\n|---|---|---|")
    for name in calls:
        print(f"| Python | {name} | {min(times[name] for times in rounds):.1f} |", flush=True)
    script = shutil.copy(Path(__file__).parent / "peers/calls.mjs", folder)
    subprocess.run(["node", script], input="\n".join(scrambles), text=True, check=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
