// It only has to pass the type checker.

import { case_, count, Error, run, scramble, solve } from "../dist/index.js";

export const stm: number = count("M2 U M2", { metric: ["htm", "stm"], upTo: "auf" }).stm;
export const lengths: number[] = count(["R", "U"]).map((result) => result.htm);
export const name: string = case_(solve(scramble({ stage: "pll" })[0]), { onNote: (note) => note.line }).case;
export const status: number = run(["count", "R"]).status;
export const kind = (error: unknown) => error instanceof Error && error.kind;
// @ts-expect-error There is no such option.
count("R", { metrik: "htm" });
