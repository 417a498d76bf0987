"""Running programs, timing them and printing tables, for the benchmarks."""
import os
import resource
import subprocess
import sys
import tempfile

ENV = {name: value for name, value in os.environ.items() if name not in ("CUBENOTE_NOTATION", "PYTHONUNBUFFERED")}


def run(command, stdin=os.devnull, stdout=subprocess.PIPE, status=0):
    with open(stdin, "rb") as source:
        done = subprocess.run([str(part) for part in command], stdin=source, stdout=stdout, stderr=subprocess.PIPE, env=ENV)
    if done.returncode != status:
        sys.exit(f"{command} exited with {done.returncode}: {done.stderr[-2000:].decode(errors='replace')}")
    return done.stdout


def cpu(command, stdin=os.devnull, status=0, batch=1):
    """User and system seconds of the whole process, with all its threads."""
    def spent():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = spent()
    for _ in range(batch):
        run(command, stdin, subprocess.DEVNULL, status)
    return (spent() - before) / batch


def race(jobs, rounds, batch=1):
    """The best time of each job. Taking turns spreads a busy spell of the machine over them all."""
    times = [{name: cpu(*job, batch=batch) for name, job in jobs.items()} for _ in range(rounds)]
    return {name: min(seconds[name] for seconds in times) for name in jobs}


def megabytes(command, stdin=os.devnull, status=0):
    """Peak resident memory. GNU time reports it without the pages of this script."""
    with tempfile.NamedTemporaryFile("r") as report:
        run(["time", "-o", report.name, "-f", "%M", *command], stdin, subprocess.DEVNULL, status)
        return int(report.read().split()[-1]) * 1024 / 1e6


def table(title, header, rows):
    print(f"\n### {title}\n\n| {' | '.join(header)} |\n|{'---|' * len(header)}")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


def agree(what, ours, theirs):
    if not ours or ours != theirs:
        sys.exit(f"the answers differ: {what}")
