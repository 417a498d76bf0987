"""Tests of the installed package. CUBENOTE names the binary that it must agree with."""

from __future__ import annotations

import json
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path
from typing import Any

import cubenote
import pytest

CALLS = json.loads((Path(__file__).parents[2] / "calls.json").read_text(encoding="utf-8"))
# It would take years.
LONG_SEARCH = "F D' F L U2 F' U2 L' B U' D2 F2 R2 B2 L' F2 L' B2 L' U2 R2"


@pytest.mark.parametrize("case", CALLS, ids=lambda case: " ".join(case["line"]))
def test_a_function_gives_what_the_binary_prints(case: dict[str, Any]) -> None:
    line = [os.environ["CUBENOTE"], case["line"][0], "--json", *case["line"][1:]]
    done = subprocess.run(line, input=case["stdin"], capture_output=True, encoding="utf-8")
    printed = [json.loads(line) for line in done.stdout.splitlines()]
    name, *arguments = case["call"]
    for _ in range(2):
        given = getattr(cubenote, name)(*arguments, **case["options"])
        assert given == (printed if case["gives"] == "list" else printed[0]) and given
    streams = {"stdout": done.stdout, "stderr": done.stderr, "status": done.returncode}
    assert cubenote.run(line[1:], case["stdin"]) == streams


def test_an_error_has_its_kind_and_place() -> None:
    with pytest.raises(cubenote.Error, match="`Q` is not a move") as raised:
        cubenote.count("R U\nF Q")
    assert (raised.value.kind, raised.value.line, raised.value.column) == ("syntax", 2, 3)
    with pytest.raises(cubenote.Error, match="`Q`"):
        cubenote.verify(["R"], scramble="Q")


def test_a_blank_gives_nothing_and_any_iterable_a_list() -> None:
    assert cubenote.count("// so") is None
    assert [result["htm"] for result in cubenote.count(iter(["R", {"input": "R U"}]))] == [1, 2]
    assert cubenote.count([]) == []


def test_a_note_is_a_warning_on_every_call() -> None:
    for _ in range(2):
        with pytest.warns(cubenote.Note, match="inner layer"):
            cubenote.count("r")


@pytest.mark.parametrize(
    ("arguments", "options", "name"),
    [
        (["R"], {"metrik": "htm"}, "metrik"),
        (["R"], {"up_to": "all"}, "up_to"),
        (["R"], {"labels": "yes"}, "labels"),
        (["R"], {"metric": True}, "metric"),
        (["R"], {"metric": object()}, "metric"),
        ([3], {}, "int"),
        ([], {}, "count"),
        (["R", "U"], {}, "count"),
    ],
)
def test_a_wrong_call_names_its_fault(arguments: Any, options: Any, name: str) -> None:
    with pytest.raises((TypeError, cubenote.Error), match=name):
        cubenote.count(*arguments, **options)


def test_files_are_read_and_written(tmp_path: Path) -> None:
    (tmp_path / "in.txt").write_text("R U\n")
    assert cubenote.count(file=tmp_path / "in.txt")[0]["htm"] == 2
    assert cubenote.draw("R", output=tmp_path / "out.png") is None
    assert (tmp_path / "out.png").read_bytes() == cubenote.run(["draw", "--format=png", "R"]).stdout


@pytest.mark.parametrize("lines", [LONG_SEARCH, ["R", LONG_SEARCH, LONG_SEARCH]])
def test_another_thread_runs_during_a_search_and_can_interrupt_it(lines: str | list[str]) -> None:
    threading.Timer(0.5, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        cubenote.solve(lines, max=20, memory="10MB")
    assert cubenote.solve("R U", max=20, memory="10MB")["length"] == 2


def test_the_command_is_installed() -> None:
    command = [str(Path(sys.executable).with_name("cubenote")), "count"]
    done = subprocess.run(command, input="R U\nQ\n", capture_output=True, text=True)
    assert (done.stdout, done.returncode) == ("2\n\n", 2)
