#!/usr/bin/env python3
"""Measures cubenote beside its peers, in CPU time, and prints Markdown tables.

    python3 benches/compare.py [throughput] [start-up] [memory] [growth] [scrambles]

With no argument it runs every part. It needs Linux, GNU time, cargo, pip and npm; inputs and
peers go to target/bench. Set CUBENOTE to measure a binary that is already built.
"""
import os
import random
import re
import resource
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PEERS = ROOT / "benches/peers"
WORK = ROOT / "target/bench"
CUBENOTE = os.environ.get("CUBENOTE", ROOT / "target/release/cubenote")
RAPIDCUBE, CUBING_CRATE, CUBING_JS = "0.2.1", "0.15.2", "0.56.0"
LINES, MOVES_A_LINE, ROUNDS = 1_000_000, 20, 10
ENV = {name: value for name, value in os.environ.items() if name != "CUBENOTE_NOTATION"} | {"PYTHONPATH": str(WORK / "python")}
ENV.pop("PYTHONUNBUFFERED", None)


def run(command, stdin=os.devnull, stdout=subprocess.PIPE, status=0):
    with open(stdin, "rb") as source:
        done = subprocess.run([str(part) for part in command], stdin=source, stdout=stdout, stderr=subprocess.PIPE, env=ENV, cwd=ROOT)
    if done.returncode != status:
        sys.exit(f"{command} exited with {done.returncode}: {done.stderr[-2000:].decode(errors='replace')}")
    return done.stdout


def cpu(command, stdin=os.devnull, best_of=3, batch=1, status=0):
    """User and system seconds of the whole process, with all its threads."""
    def spent():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    def once():
        before = spent()
        for _ in range(batch):
            run(command, stdin, subprocess.DEVNULL, status)
        return (spent() - before) / batch

    return min(once() for _ in range(best_of))


def megabytes(command, stdin=os.devnull, status=0):
    """Peak resident memory. GNU time reports it without the pages of this script."""
    report = WORK / "memory.txt"
    run(["time", "-o", report, "-f", "%M", *command], stdin, subprocess.DEVNULL, status)
    return int(report.read_text().split()[-1]) * 1024 / 1e6


def table(title, header, rows):
    print(f"\n## {title}\n\n| {' | '.join(header)} |\n|{'---|' * len(header)}")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


def agree(what, ours, theirs):
    if not ours or ours != theirs:
        sys.exit(f"the answers differ: {what}")


def input_file(name, make):
    path = WORK / name
    if not path.exists():
        path.write_bytes(make())
    return path


def face_turns(rng, length):
    """Random turns in which no face follows itself. Some still cancel across the opposite face."""
    face, turns = 0, []
    for _ in range(length):
        face = (face + rng.randrange(1, 6)) % 6
        turns.append("URFDLB"[face] + rng.choice(["", "'", "2"]))
    return " ".join(turns)


def plain_lines():
    rng = random.Random(1)
    return input_file("3x3x3.txt", lambda: "".join(face_turns(rng, MOVES_A_LINE) + "\n" for _ in range(LINES)).encode())


def commutator_sheet():
    rng = random.Random(2)
    shapes = ["[{0}: [{1}, {2}]]", "[{1}, {2}]", "{0}: {1}, {2}", "[{0}: [{2}, {1}]]"]

    def line():
        parts = face_turns(rng, rng.randint(1, 3)), face_turns(rng, 3), rng.choice("UDEMS") + rng.choice(["", "'", "2"])
        return rng.choice(shapes).format(*parts) + "\n"

    return input_file("commutators.txt", lambda: "".join(line() for _ in range(LINES)).encode())


def rapidcube():
    if not (WORK / "python").exists():
        run([sys.executable, "-m", "pip", "install", "--no-deps", "--target", WORK / "python", f"rapidcube=={RAPIDCUBE}"])
    return [sys.executable, PEERS / "rapidcube_apply.py"]


def cubing_crate():
    crate = WORK / "cubing-count"
    (crate / "src").mkdir(parents=True, exist_ok=True)
    shutil.copy2(PEERS / "cubing_count.rs", crate / "src/main.rs")
    (crate / "Cargo.toml").write_text(
        f'[package]\nname = "cubing-count"\nedition = "2024"\n[dependencies]\ncubing = "={CUBING_CRATE}"\n'
        "[profile.release]\nlto = true\ncodegen-units = 1\n[workspace]\n")
    run(["cargo", "build", "--release", "--manifest-path", crate / "Cargo.toml", "--target-dir", crate / "target"])
    return [crate / "target/release/cubing-count"]


def cubing_js():
    if not (WORK / "node_modules").exists():
        run(["npm", "install", "--prefix", WORK, f"cubing@{CUBING_JS}"])
    return ["node", shutil.copy(PEERS / "cubing_scramble.mjs", WORK)]


def throughput():
    lines, executor, parser = plain_lines(), rapidcube(), cubing_crate()
    agree("counts", run([CUBENOTE, "count"], lines), run(parser, lines))
    sample = input_file("sample.txt", lambda: b"".join(lines.read_bytes().splitlines(True)[:50_000]))
    stickers = lambda net: re.sub(rb"\x1b\[[0-9;]*m|\s", b"", net)
    agree("states", stickers(run([CUBENOTE, "apply"], sample)), stickers(run([*executor, "--net"], sample)))
    normal = input_file("normal.txt", lambda: run([CUBENOTE, "normalize"], sample))
    agree("normal forms", run([*executor, "--net"], normal), run([*executor, "--net"], sample))

    scrambles = lambda event: input_file(f"{event}.txt", lambda: run([CUBENOTE, "scramble", event, "-n", 200_000, "--seed", 1]))
    peers = {"rapidcube": executor, "the cubing crate": parser}
    cases = [
        ("apply --format line", "3x3x3", lines, "rapidcube"),
        ("count", "3x3x3", lines, "the cubing crate"),
        ("normalize", "3x3x3", lines, "rapidcube"),
        ("apply --json", "3x3x3", lines, "rapidcube"),
        ("apply --format line -p 7", "7x7x7 scrambles", scrambles("777"), "rapidcube"),
        ("apply --format line", "Megaminx scrambles", scrambles("minx"), "rapidcube"),
        ("apply --format line", "commutators", commutator_sheet(), "rapidcube"),
    ]

    jobs = {name: (command, lines) for name, command in peers.items()}
    jobs |= {(command, name): ([CUBENOTE, *command.split()], path) for command, name, path, _ in cases}
    # Taking turns spreads a busy spell of the machine over all the contestants.
    rounds = [{key: cpu(*job, best_of=1) for key, job in jobs.items()} for _ in range(ROUNDS)]

    def per_move(key):
        moves = sum(map(int, run([CUBENOTE, "count", "-q", "-m", "etm"], jobs[key][1]).split()))
        return min(seconds[key] for seconds in rounds) / moves * 1e9

    def row(command, name, _, peer):
        ours, theirs = per_move((command, name)), per_move(peer)
        return f"`{command}`", name, f"{ours:.1f}", f"{peer}, {theirs:.0f}", f"{theirs / ours:.1f}"

    table("Throughput", ["command", "input", "ns a move", "peer, ns a move", "times as fast"], (row(*case) for case in cases))


def start_up():
    version, applied = (cpu([CUBENOTE, *arguments], batch=300) * 1e3 for arguments in (["--version"], ["apply", "R U"]))
    table("Start-up", ["`--version`", '`apply "R U"`', "ratio"], [(f"{version:.2f} ms", f"{applied:.2f} ms", f"{applied / version:.2f}")])


def memory():
    lines = plain_lines()
    tenfold = input_file("3x3x3-tenfold.txt", lambda: lines.read_bytes() * 10)
    row = lambda command: (f"`{command}`", *(f"{megabytes([CUBENOTE, *command.split()], path):.1f} MB" for path in (lines, tenfold)))
    table("Memory", ["command", "a million lines", "ten million"], map(row, ["count", "normalize", "apply --format line", "apply --json"]))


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
        figures = []
        for scale in (1, 10):
            path = WORK / "growth.txt"
            path.write_text(make(scale))
            call = [CUBENOTE, *command.split()]
            figures.append((cpu(call, path, status=status), megabytes(call, path, status)))
        (time, space), (more_time, more_space) = figures
        return name, f"{more_time:.2f} s", f"{more_time / time:.1f}", f"{more_space:.0f} MB", f"{more_space / space:.1f}"

    table("Growth", ["input", "time at ten times the size", "factor", "memory", "factor"], (row(*case) for case in cases))


def scrambles():
    peer = cubing_js()

    def row(event, our_count, their_count):
        ours = lambda count: [CUBENOTE, "scramble", event, "-n", count, "-j", 1, "--seed", 1]
        theirs = lambda count: [*peer, event, count]
        # The peer writes a Square-1 half turn as -6 at times, which only the strict check refuses.
        for maker, strictness in ((ours, ["--strict"]), (theirs, [])):
            (WORK / "made.txt").write_bytes(run(maker(3)))
            agree(f"{event} scrambles", run([CUBENOTE, "check", *strictness, "-N", "wca2025", "-p", event], WORK / "made.txt"), b"ok\n" * 3)
        first, their_first = cpu(ours(1)), cpu(theirs(1))
        each = (cpu(ours(our_count + 1), best_of=1) - first) / our_count
        their_each = (cpu(theirs(their_count + 1), best_of=1) - their_first) / their_count
        return (event, f"{first:.3f} s", f"{their_first:.2f} s", f"{their_first / first:.1f}", f"{each * 1e3:.3f} ms",
                f"{their_each * 1e3:.1f} ms", f"{their_each / each:.1f}", f"{megabytes(ours(20)):.0f} MB")

    cases = [("222", 20_000, 1000), ("333", 3000, 300), ("444", 150, 40), ("pyram", 20_000, 1000), ("skewb", 20_000, 1000), ("sq1", 1000, 60)]
    header = ["event", "first", "cubing.js", "times as fast", "each further", "cubing.js", "times as fast", "memory"]
    table("Scrambles", header, (row(*case) for case in cases))


PARTS = {"throughput": throughput, "start-up": start_up, "memory": memory, "growth": growth, "scrambles": scrambles}

if __name__ == "__main__":
    if any(name not in PARTS for name in sys.argv[1:]):
        sys.exit(__doc__)
    WORK.mkdir(parents=True, exist_ok=True)
    if "CUBENOTE" not in os.environ:
        run(["cargo", "build", "--release", "--locked"])
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
