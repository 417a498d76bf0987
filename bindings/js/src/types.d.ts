/** What cubenote has to say. Its place is counted from 1. */
export interface Note {
  /** `note`, `usage`, or the kind of an error. */
  kind: string;
  message: string;
  hint: string | null;
  /** The input or the option that it is about. */
  source: string | null;
  line: number | null;
  column: number | null;
  /** All of it, as a terminal would show it. */
  text: string;
}

/** Unreadable moves, or an option's value that cubenote refuses (of the kind `usage`). */
declare class CubenoteError extends globalThis.Error {
  kind: string;
  hint: string | null;
  line: number | null;
  column: number | null;
}
export { CubenoteError as Error };

/** What a command prints with `--json`. */
export interface Result {
  // Each command has its own keys.
  [key: string]: any;
}

export type Word = string | number | bigint;
export type Value = Word | readonly Word[] | Record<string, string> | null;
export type Input = string | Result;

export interface Options {
  /** Takes each note. Without it, they go to `console.warn`. */
  onNote?: (note: Note) => void;
}

/** Loads the WebAssembly, from beside this file unless its address or its bytes are given. */
export function init(source?: string | URL | ArrayBuffer | ArrayBufferView): Promise<void>;
export default init;

/** Runs any command line, with `input` as standard input. */
export function run(
  args: readonly (string | number)[],
  input?: string,
  options?: Options,
): { stdout: string; stderr: string; status: number };
