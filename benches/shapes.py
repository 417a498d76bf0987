#!/usr/bin/env python3
"""The benchmark's input: 3x3x3 sequences, written in each of the ways that people write them.

    python3 benches/shapes.py SHAPE [COPIES] > input.txt

prints 20,000 lines of one shape, COPIES times over, and on standard error the options that read it.
"""
import random
import sys
from itertools import accumulate
from typing import Callable, NamedTuple

LINES = 20_000

# How often algorithm sheets use each move, in thousandths.
SHEET_MOVES = {
    "R": 158, "R'": 152, "U'": 144, "U": 141, "U2": 74, "R2": 33, "F": 32, "F'": 31, "L": 25, "D": 23,
    "D'": 22, "L'": 21, "r'": 14, "r": 14, "M'": 8, "M": 7, "F2": 6, "L2": 4, "B2": 2, "U2'": 5,
    "R2'": 4, "S": 1, "S'": 1, "D2": 3, "M2": 2, "r2": 1, "l'": 1, "l": 1, "y": 2, "y'": 2, "x'": 2,
    "x": 1, "B": 1, "B'": 1, "f": 1, "f'": 1, "u'": 1, "u": 1, "Rw": 0.4, "Rw'": 0.4,
}
AMOUNTS = ["", "'", "2"]


def face_turns(rng, length=20, faces="URFDLB"):
    """Random turns in which no face follows itself. Some still cancel across the opposite face."""
    steps = accumulate(rng.choices(range(1, len(faces)), k=length), initial=rng.randrange(len(faces)))
    return [faces[face % len(faces)] + amount for face, amount in zip(steps, rng.choices(AMOUNTS, k=length))]


def plain(rng):
    return " ".join(face_turns(rng))


def algorithm(rng, length):
    turns = []
    while len(turns) < length:
        for turn in rng.choices(list(SHEET_MOVES), SHEET_MOVES.values(), k=length):
            if not turns or turn[0] != turns[-1][0]:
                turns.append(turn)
    return turns[:length]


def in_groups(rng, turns, chance):
    words = []
    while turns:
        size = rng.randint(3, 5)
        group, turns = " ".join(turns[:size]), turns[size:]
        words.append(f"({group})" if rng.random() < chance else group)
    return " ".join(words)


def commutator(rng, forms=("[{0}: [{1}, {2}]]", "[{1}, {2}]", "{0}: {1}, {2}", "[{0}: [{2}, {1}]]")):
    setup, insert = (" ".join(face_turns(rng, length)) for length in (rng.randint(1, 3), 3))
    return rng.choice(forms).format(setup, insert, rng.choice("UDEMS") + rng.choice(AMOUNTS))


def sheet_row(rng):
    """Mixes the habits of published sheets, in about the shares that they have there."""
    turns, kind = algorithm(rng, rng.randint(7, 17)), rng.random()
    if kind < 0.075:
        return commutator(rng, ["[{0} : [{1}, {2}]]", "[{0} : [{2}, {1}]]", "[{1}, {2}]"])
    if kind < 0.17:
        return commutator(rng, ["{0}: {1}, {2}", "{0}: {2}, {1}", "{1}, {2}"])
    if kind < 0.215:
        return f"{' '.join(face_turns(rng, 2))}: {rng.choice('RL')}{rng.choice(AMOUNTS[:2])}/{rng.choice('ES')}"
    if kind < 0.34:
        return "".join(face_turns(rng, rng.randint(5, 8)))
    if kind < 0.40:
        return "".join(face_turns(rng, 2)) + f"({' '.join(turns)})" + "".join(face_turns(rng, 2))
    if kind < 0.45:
        return f"(U{rng.choice(AMOUNTS)}) {' '.join(turns)}"
    return in_groups(rng, turns, 0.7 if kind < 0.48 else 0)


def timed(rng):
    turns = face_turns(rng)
    return " ".join(f"{turn}@{time}" for turn, time in zip(turns, accumulate(rng.choices(range(60, 300), k=len(turns)))))


class Shape(NamedTuple):
    title: str
    line: Callable
    options: str = ""
    header: str = ""


SHAPES = {
    "sheet": Shape("algorithm sheets", sheet_row, "-N sign"),
    "plain": Shape("plain face turns", plain),
    "commutators": Shape("commutators", commutator),
    "labels": Shape("a label and a comment", lambda rng: f"case {rng.randrange(500)}: {plain(rng)} // from the back"),
    "table": Shape("a column of a table", lambda rng: f"{rng.randrange(10**6)},{plain(rng)},{rng.uniform(6, 30):.2f}", "-c scramble", "id,scramble,time\n"),
    "groups": Shape("groups in parentheses", lambda rng: in_groups(rng, face_turns(rng), 1)),
    "lowercase": Shape("lowercase `r`, default notation", lambda rng: " ".join(face_turns(rng, faces="URFDLr"))),
    "double-spaces": Shape("double spaces", lambda rng: "  ".join(face_turns(rng))),
    "no-spaces": Shape("no spaces", lambda rng: "".join(face_turns(rng))),
    "times": Shape("times, as in `R@137`", timed),
}


def lines(name):
    rng = random.Random(name)
    return "".join(SHAPES[name].line(rng) + "\n" for _ in range(LINES))


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in SHAPES:
        sys.exit(f"{__doc__}\nThe shapes are {', '.join(SHAPES)}.")
    shape = SHAPES[sys.argv[1]]
    print(f"options: {shape.options or 'none'}", file=sys.stderr)
    sys.stdout.write(shape.header + lines(sys.argv[1]) * int((sys.argv[2:] or [1])[0]))
