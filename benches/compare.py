#!/usr/bin/env python3
"""Measures cubenote beside its peers, in CPU time, and prints Markdown tables.

It needs Linux, GNU time, cargo, pip and npm. Inputs and peers go to target/bench.
"""
import argparse
import csv
import os
import re
import shutil
import statistics
import sys
from itertools import cycle, islice
from pathlib import Path

sys.dont_write_bytecode = True
import shapes
from measure import ENV, agree, cpu, megabytes, race, run, table

ROOT = Path(__file__).resolve().parent.parent
PEERS = ROOT / "benches/peers"
WORK = ROOT / "target/bench"
RAPIDCUBE, CUBING_CRATE, CUBING_JS = "0.2.1", "0.15.2", "0.63.4"
COMMANDS = {"apply": "apply --format line", "count": "count", "normalize": "normalize"}
# For each event, how many further scrambles cubenote and cubing.js are timed on.
EVENTS = {"222": (10_000, 1000), "333": (2000, 100), "444": (100, 25), "pyram": (10_000, 1000), "skewb": (10_000, 1000), "sq1": (1000, 20), "fto": (200, 25)}


def cubenote(arguments, binary=None):
    return [binary or OPTIONS.cubenote, *arguments.split()]


def binaries():
    return [OPTIONS.cubenote] + [OPTIONS.old] * bool(OPTIONS.old)


def saved(name, text):
    path = WORK / name
    path.write_bytes(text.encode() if isinstance(text, str) else text)
    return path


def shape_file(name, copies):
    if name == "sheet" and OPTIONS.sheet:
        with open(OPTIONS.sheet, newline="") as sheet:
            rows = csv.DictReader(sheet, delimiter="\t", quoting=csv.QUOTE_NONE)
            text = "".join(row["sequence"] + "\n" for row in rows if row.get("puzzle", "3x3x3") == "3x3x3")
    else:
        kept = WORK / f"{name}.lines"
        if not kept.exists() or kept.stat().st_mtime < Path(shapes.__file__).stat().st_mtime:
            kept.write_text(shapes.lines(name))
        text = kept.read_text()
    return saved(f"{name}-{copies}.txt", shapes.SHAPES[name].header + text * copies)


def moves_in(path, options=""):
    counts = run(cubenote(f"count -q -m etm {options}"), path)
    return sum(map(int, re.findall(rb"(\d+)$", counts, re.MULTILINE)))


def rapidcube():
    folder = OPTIONS.peers / "python"
    if not folder.exists():
        run([sys.executable, "-m", "pip", "install", "--no-deps", "--target", folder, f"rapidcube=={RAPIDCUBE}"])
    ENV["PYTHONPATH"] = str(folder)
    return [sys.executable, PEERS / "rapidcube_apply.py"]


def cubing_crate():
    crate = OPTIONS.peers / "cubing-count"
    (crate / "src").mkdir(parents=True, exist_ok=True)
    shutil.copy2(PEERS / "cubing_count.rs", crate / "src/main.rs")
    (crate / "Cargo.toml").write_text(
        f'[package]\nname = "cubing-count"\nedition = "2024"\n[dependencies]\ncubing = "={CUBING_CRATE}"\n'
        "[profile.release]\nlto = true\ncodegen-units = 1\n[workspace]\n")
    run(["cargo", "build", "--release", "--manifest-path", crate / "Cargo.toml", "--target-dir", crate / "target"])
    return [crate / "target/release/cubing-count"]


def cubing_js():
    if not (OPTIONS.peers / "node_modules/cubing").exists():
        run(["npm", "install", "--prefix", OPTIONS.peers, f"cubing@{CUBING_JS}"])
    return ["node", shutil.copy(PEERS / "cubing_scramble.mjs", OPTIONS.peers)]


def against_old(times, key):
    """A last cell, if there is an old binary: how many times as long it takes."""
    return [f"{times[(OPTIONS.old, *key)] / times[(OPTIONS.cubenote, *key)]:.2f}"] if OPTIONS.old else []


def old_header():
    return ["old ÷ new"] * bool(OPTIONS.old)


def throughput():
    """Each shape of input, beside rapidcube on plain lines."""
    executor, sample, plain = rapidcube(), shape_file("plain", 1), shape_file("plain", OPTIONS.copies)
    stickers = lambda net: re.sub(rb"\x1b\[[0-9;]*m|\s", b"", net)
    theirs = run([*executor, "--net"], sample)
    agree("states", stickers(run(cubenote("apply"), sample)), stickers(theirs))
    agree("normal forms", run([*executor, "--net"], saved("normal.txt", run(cubenote("normalize"), sample))), theirs)

    names, commands = OPTIONS.shape or list(shapes.SHAPES), OPTIONS.command or list(COMMANDS)
    files = {name: shape_file(name, OPTIONS.copies) for name in names}
    jobs = {"rapidcube": (executor, plain), "python": (executor,)}
    for command in commands:
        for name in names:
            arguments = f"{COMMANDS[command]} {shapes.SHAPES[name].options}"
            jobs |= {(binary, command, name): (cubenote(arguments, binary), files[name]) for binary in binaries()}
    times = race(jobs, OPTIONS.rounds)
    peer = (times["rapidcube"] - times["python"]) / moves_in(plain) * 1e9
    moves = {name: moves_in(files[name], shapes.SHAPES[name].options) for name in names}

    def row(name):
        cells = [shapes.SHAPES[name].title]
        for command in commands:
            ours = times[OPTIONS.cubenote, command, name] / moves[name] * 1e9
            cells += [f"{ours:.1f}", f"{peer / ours:.1f}", *against_old(times, (command, name))]
        return cells

    header = [cell for command in commands for cell in [f"`{command}`, ns a move", "times as fast", *old_header()]]
    table(f"Throughput, beside rapidcube's {peer:.0f} ns a move", ["input", *header], map(row, names))


def others():
    """Other puzzles and outputs, and the parser of the cubing crate."""
    plain, parser = shape_file("plain", OPTIONS.copies), cubing_crate()
    agree("counts", run(cubenote("count"), plain), run(parser, plain))
    scrambles = lambda event: saved(f"{event}.txt", run(cubenote(f"scramble {event} -n {4000 * OPTIONS.copies} --seed 1")))
    cases = [("count", "plain face turns", plain), ("apply --json", "plain face turns", plain),
             ("apply --format line -p 7", "7x7x7 scrambles", scrambles("777")), ("apply --format line", "Megaminx scrambles", scrambles("minx"))]
    jobs = {(binary, command): (cubenote(command, binary), path) for command, _, path in cases for binary in binaries()}
    times = race(jobs | {"crate": (parser, plain)}, OPTIONS.rounds)
    rows = [[f"`{command}`", name, f"{times[OPTIONS.cubenote, command] / moves_in(path) * 1e9:.1f}", *against_old(times, (command,))] for command, name, path in cases]
    rows.insert(1, ["the `cubing` crate's parser", "plain face turns", f"{times['crate'] / moves_in(plain) * 1e9:.1f}", *[""] * len(old_header())])
    table("Other puzzles and outputs", ["command", "input", "ns a move", *old_header()], rows)


def start_up():
    calls = [["--version"], ["apply", "R U"], ["count", "R U"], ["case", "R U R' U R U2 R'"], ["case", "R U R' U' R' F R2 U' R' U' R U R' F'"]]
    jobs = {(OPTIONS.cubenote, at): ([OPTIONS.cubenote, *call],) for at, call in enumerate(calls)}
    released = range(3 if OPTIONS.old else 0)
    times = race(jobs | {(OPTIONS.old, at): ([OPTIONS.old, *calls[at]],) for at in released}, OPTIONS.rounds, batch=100)

    def row(at, call):
        seconds, words = times[OPTIONS.cubenote, at], " ".join(f'"{word}"' if " " in word else word for word in call)
        old = against_old(times, (at,)) if at in released else [""] * len(old_header())
        return f"`{words}`", f"{seconds * 1e3:.2f} ms", f"{seconds / times[OPTIONS.cubenote, 0]:.2f}", *old

    table("Start-up", ["call", "time", "times `--version`", *old_header()], (row(*call) for call in enumerate(calls)))


def sheets():
    """The commands that work on a whole sheet of algorithms."""
    last_layer = saved("ll.txt", run(cubenote("scramble --stage ll --each --seed 1")))
    with open(ROOT / "fixtures/case-names.tsv", newline="") as names:
        algorithms = [row["sequence"] + "\n" for row in csv.DictReader(names, delimiter="\t")]
    million = saved("million.txt", "".join(islice(cycle(algorithms), 1_000_000)))
    # A few of the random commutators cancel to nothing.
    expanded = saved("expanded.txt", re.sub(rb"^(\(\))?\n", b"", run(cubenote("normalize"), shape_file("commutators", 1)), flags=re.MULTILINE))
    jobs = {
        "apply --format line -N sign": ("a million OLLs and PLLs", million),
        "case -N sign": ("a million OLLs and PLLs", million),
        "draw --stage ll --format html": ("every last-layer case", last_layer),
        "commutator": ("expanded commutators", expanded),
    }
    times = race({command: (cubenote(command), path) for command, (_, path) in jobs.items()}, min(OPTIONS.rounds, 3))

    def row(command, name, path):
        lines, seconds = path.read_bytes().count(b"\n"), times[command]
        return f"`{command}`", name, f"{lines:,}", f"{seconds:.2f} s", f"{lines / seconds:,.0f}", f"{megabytes(cubenote(command), path):.0f} MB"

    table("Sheets", ["command", "input", "lines", "time", "lines a second", "memory"], (row(command, *job) for command, job in jobs.items()))
    print(f"\n`case` takes {times['case -N sign'] / times['apply --format line -N sign']:.1f} times as long as `apply --format line`.")


def memory():
    files = shape_file("sheet", 10), shape_file("sheet", 100)
    row = lambda command: (f"`{command}`", *(f"{megabytes(cubenote(command + ' -N sign'), path):.1f} MB" for path in files))
    header = (f"{len(path.read_bytes().splitlines()):,} lines" for path in files)
    table("Memory", ["command", *header], map(row, [*COMMANDS.values(), "apply --json"]))


def growth():
    """Awkward inputs, each at one size and at ten times that."""
    ranges = " ".join(f"{first}-{last}Rw" for last in range(128, 0, -1) for first in range(last, 0, -1)) + " "
    cases = [
        ("a long line", "normalize", 0, lambda scale: "R U F' " * 300_000 * scale),
        ("brackets 100 deep", "normalize", 0, lambda scale: "(" * 100 + "R U " * 200_000 * scale + ")'" * 100),
        ("commuting cube moves", "normalize", 0, lambda scale: ranges * 40 * scale),
        ("commuting Megaminx moves", "normalize -p minx", 0, lambda scale: "D DL " * 100_000 * scale + "U F " * 100_000 * scale),
        ("a huge comment", "count", 0, lambda scale: "R // " + "so long, " * 700_000 * scale),
        ("unclosed quotes in a table", "count -c 2", 2, lambda scale: 'x","R U\n' * 20_000 * scale),
        ("128x128x128", "apply --format line -p 128", 0, lambda scale: "R 40Uw 9Fw' " * 5_000 * scale),
    ]

    def row(name, command, status, make):
        jobs = {scale: (cubenote(command), saved(f"growth-{scale}.txt", make(scale)), status) for scale in (1, 10)}
        times, space = race(jobs, 2), {scale: megabytes(*job) for scale, job in jobs.items()}
        return name, f"{times[10]:.2f} s", f"{times[10] / times[1]:.1f}", f"{space[10]:.0f} MB", f"{space[10] / space[1]:.1f}"

    table("Growth", ["input", "time at ten times the size", "factor", "memory", "factor"], (row(*case) for case in cases))


def scrambles():
    peer = cubing_js()

    def row(event):
        ours = lambda count, seed=1: cubenote(f"scramble {event} -n {count} -j 1 --seed {seed}")
        theirs = lambda count: [*peer, event, count]
        # The peer writes a Square-1 half turn as -6 at times, which only the strict check refuses.
        for maker, strictness in ((ours, "--strict"), (theirs, "")):
            agree(f"{event} scrambles", run(cubenote(f"check {strictness} -N wca2025 -p {event}"), saved("made.txt", run(maker(1)))), b"ok\n")
        # A first scramble depends on the state that is drawn, so the best time would be the luckiest.
        firsts = [(cpu(ours(1, seed)), cpu(theirs(1))) for seed in range(OPTIONS.rounds)]
        first, their_first = map(statistics.median, zip(*firsts))
        count, their_count = EVENTS[event]
        each = (cpu(ours(count + 1)) - first) / count
        their_each = (cpu(theirs(their_count + 1)) - their_first) / their_count
        return (event, f"{first:.3f} s", f"{their_first:.2f} s", f"{their_first / first:.1f}", f"{each * 1e3:.3g} ms",
                f"{their_each * 1e3:.4g} ms", f"{their_each / each:.1f}", f"{megabytes(ours(20)):.0f} MB")

    header = ["event", "first", "cubing.js", "times as fast", "each further", "cubing.js", "times as fast", "memory"]
    table("Scrambles", header, map(row, OPTIONS.event or EVENTS))


def machine():
    info = Path("/proc/cpuinfo").read_text()
    field = lambda name: (re.findall(rf"^{name}\s*: (.*)", info, re.MULTILINE) or ["unknown"])[0]
    sets = [name for name in ("avx2", "avx512vbmi", "asimd") if name in info.split()]
    print(f"Processor: {field('model name')} (family {field('cpu family')}), {os.cpu_count()} cores, with {' and '.join(sets) or 'no vectors'}.")
    print(f"Instruction set: {ENV.get('CUBENOTE_SIMD', 'the best that it has')}.")


PARTS = {"throughput": throughput, "others": others, "start-up": start_up, "sheets": sheets, "memory": memory, "growth": growth, "scrambles": scrambles}


def options():
    path = lambda text: Path(text).resolve()
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} (default: all)")
    add("--cubenote", type=path, default=os.environ.get("CUBENOTE"), metavar="BINARY", help="measure this binary instead of building one")
    add("--old", type=path, metavar="BINARY", help="another cubenote, which takes turns with it in throughput, others and start-up")
    add("--simd", choices=["portable", "avx2", "avx512", "neon"], help="the instruction set, if the processor has it")
    add("--sheet", type=path, metavar="FILE", help="a real sheet in place of the generated one: a TSV with a column `sequence`")
    add("--shape", action="append", choices=shapes.SHAPES, help="only this shape of input (repeatable)")
    add("--command", action="append", choices=COMMANDS, help="only this command on each shape (repeatable)")
    add("--event", action="append", choices=EVENTS, help="only the scrambles of this event (repeatable)")
    add("--rounds", type=int, default=5, metavar="N", help="how often each program is run (default: 5)")
    add("--copies", type=int, default=10, metavar="N", help="how often the 20,000 lines of a shape are repeated (default: 10)")
    add("--peers", type=path, default=WORK, metavar="FOLDER", help="where the peers are, or get installed")
    chosen = parser.parse_args()
    for part in set(chosen.parts) - set(PARTS):
        parser.error(f"there is no part {part}: choose from {', '.join(PARTS)}")
    return chosen


if __name__ == "__main__":
    OPTIONS = options()
    WORK.mkdir(parents=True, exist_ok=True)
    if OPTIONS.simd:
        ENV["CUBENOTE_SIMD"] = OPTIONS.simd
    if not OPTIONS.cubenote:
        run(["cargo", "build", "--release", "--locked", "--manifest-path", ROOT / "Cargo.toml"])
        OPTIONS.cubenote = ROOT / "target/release/cubenote"
    machine()
    # cubenote would use every core on a large input.
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    for part in OPTIONS.parts or PARTS:
        PARTS[part]()
