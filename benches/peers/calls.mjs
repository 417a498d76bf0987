// Times one call for each scramble of standard input, in cubenote and in cubing.js.
import { readFileSync } from "node:fs";

import { apply, count, init } from "cubenote";
import { cube3x3x3 } from "cubing/puzzles";

await init();
const puzzle = await cube3x3x3.kpuzzle();
const scrambles = readFileSync(0, "utf8").split("\n");
/** @type {Record<string, (scramble: string) => unknown>} */
const calls = {
  "`count`": (scramble) => count(scramble),
  "`apply`": (scramble) => apply(scramble),
  "cubing.js": (scramble) => puzzle.defaultPattern().applyAlg(scramble),
};
const best = Object.fromEntries(Object.keys(calls).map((name) => [name, Infinity]));
for (let round = 0; round < 50; round++) {
  for (const [name, call] of Object.entries(calls)) {
    const begun = performance.now();
    scrambles.forEach(call);
    best[name] = Math.min(best[name], ((performance.now() - begun) / scrambles.length) * 1e3);
  }
}
for (const [name, time] of Object.entries(best)) console.log(`| Node | ${name} | ${time.toFixed(1)} |`);
