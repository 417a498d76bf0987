// Tests of the installed package. CUBENOTE names the binary that it must agree with, and CALLS the
// list of calls.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import * as cubenote from "cubenote";

assert.throws(() => cubenote.count("R"), /init/);
await cubenote.init();

const camelCase = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

for (const { call, options, gives, line, stdin } of JSON.parse(readFileSync(process.env.CALLS))) {
  test(`as the binary: ${line.join(" ")}`, () => {
    const words = [line[0], "--json", ...line.slice(1)];
    const { stdout, stderr, status } = spawnSync(process.env.CUBENOTE, words, { input: stdin, encoding: "utf8" });
    const printed = stdout.trimEnd().split("\n").map((each) => JSON.parse(each));
    const own = Object.fromEntries(Object.entries(options).map(([name, value]) => [camelCase(name), value]));
    const given = () => cubenote[call[0] === "case" ? "case_" : call[0]](...call.slice(1), own);
    assert.deepEqual([given(), given()], Array(2).fill(gives === "list" ? printed : printed[0]));
    assert.deepEqual(cubenote.run(words, stdin), { stdout, stderr, status });
  });
}

test("an error has its kind and place", () => {
  assert.throws(() => cubenote.count("R U\nF Q"), { kind: "syntax", line: 2, column: 3 });
  assert.throws(() => cubenote.count("R \ud800"), cubenote.Error);
  assert.throws(() => cubenote.count("R", { defines: "words.txt" }), /no files/);
});

test("a blank gives nothing, and any iterable a list", () => {
  assert.equal(cubenote.count("// so"), null);
  assert.deepEqual(cubenote.count(new Set(["R", { input: "R U" }])).map(({ htm }) => htm), [1, 2]);
});

test("a note goes to onNote, or else to the console", (context) => {
  const [notes, warn] = [[], context.mock.method(console, "warn", () => {})];
  cubenote.count("U r", { onNote: (note) => notes.push([note.line, note.column]) });
  cubenote.count("U r");
  assert.deepEqual([notes, warn.mock.callCount()], [[[1, 3]], 1]);
});

test("a wrong call names its fault", () => {
  assert.throws(() => cubenote.count("R", { metrik: "htm" }), /metrik/);
  assert.throws(() => cubenote.count("R", { upTo: "all" }), /upTo/);
  assert.throws(() => cubenote.count("R", { labels: "yes" }), /labels/);
  assert.throws(() => cubenote.count("R", { metric: () => {} }), /metric/);
  assert.throws(() => cubenote.count(3), TypeError);
  assert.throws(() => cubenote.count(), TypeError);
});

test("scrambles without a seed differ", () => {
  assert.notDeepEqual(cubenote.scramble("555"), cubenote.scramble("555"));
});

test("too much output is a limit error, and the next call works", () => {
  assert.throws(() => cubenote.invert(Array(20).fill("(R U)4999999")), { kind: "limit" });
  assert.equal(cubenote.count("R U").htm, 2);
});
