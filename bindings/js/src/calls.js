// From JavaScript's values to the command layer's, and back.

/** @import { Note } from "./types.js" */

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} reserve
 * @property {() => number} buffer
 * @property {() => number} seed
 * @property {() => number} describe
 * @property {() => number} call
 * @property {() => number} run
 */

const LINE_BREAK = 10;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** @type {Promise<void> | undefined} */
let loading;
/** @type {WebAssembly.Module | undefined} */
let module;
/** @type {Exports | undefined} */
let instance;

/** Unreadable moves, or an option's value that cubenote refuses (of the kind `usage`). */
export class CubenoteError extends Error {
  /** @param {Pick<Note, "kind" | "message" | "hint" | "line" | "column">} said */
  constructor({ kind, message, hint, line, column }) {
    super(`${line ? `${line}:${column}: ` : ""}${message}${hint ? `; ${hint}` : ""}`);
    this.name = "CubenoteError";
    this.kind = kind;
    this.hint = hint;
    this.line = line;
    this.column = column;
  }
}

/**
 * Loads the WebAssembly, from beside this file unless its address or its bytes are given.
 * @param {string | URL | BufferSource} [source]
 * @returns {Promise<void>}
 */
export function init(source = new URL("cubenote.wasm", import.meta.url)) {
  loading ??= bytesOf(source).then(WebAssembly.compile).then(
    (compiled) => void (module = compiled),
    (error) => {
      loading = undefined;
      throw error;
    },
  );
  return loading;
}

/**
 * @param {string | URL | BufferSource} source
 * @returns {Promise<BufferSource>}
 */
async function bytesOf(source) {
  if (source instanceof URL && source.protocol === "file:") {
    // A name that is not spelt out keeps bundlers from looking for it.
    const files = "node:fs/promises";
    return (await import(/* @vite-ignore */ /* webpackIgnore: true */ files)).readFile(source);
  }
  if (typeof source !== "string" && !(source instanceof URL)) return source;
  const response = await fetch(source);
  if (!response.ok) throw new Error(`cannot load ${source}: ${response.status}`);
  return response.arrayBuffer();
}

/**
 * The answer is valid until the next request.
 * @param {"seed" | "describe" | "call" | "run"} name
 * @param {Uint8Array[]} parts
 * @returns {Uint8Array}
 */
function ask(name, ...parts) {
  if (!module) throw new Error("cubenote is not loaded; `await init()` comes first");
  if (!instance) {
    instance = /** @type {Exports} */ (new WebAssembly.Instance(module).exports);
    ask("seed", crypto.getRandomValues(new Uint8Array(32)));
  }
  try {
    let at = instance.reserve(parts.reduce((length, part) => length + part.length, 0)) >>> 0;
    for (const part of parts) {
      new Uint8Array(instance.memory.buffer).set(part, at);
      at += part.length;
    }
    const length = instance[name]() >>> 0;
    return new Uint8Array(instance.memory.buffer, instance.buffer() >>> 0, length);
  } catch {
    // An instance that has run out of memory cannot go on, so the next call gets a new one.
    instance = undefined;
    const message = "this needs more memory than WebAssembly has";
    throw new CubenoteError({ kind: "limit", message, hint: null, line: null, column: null });
  }
}

/** Every command with its options. The build makes the exports and the types from it. */
export function describe() {
  return JSON.parse(decoder.decode(ask("describe")));
}

/**
 * Runs any command line, with `input` as standard input.
 * @param {readonly (string | number)[]} args
 * @param {string} [input]
 * @param {{ onNote?: (note: Note) => void }} [options] hears of each error and note too
 * @returns {{ stdout: string, stderr: string, status: number }}
 */
export function run(args, input = "", { onNote } = {}) {
  if (!Array.isArray(args)) throw new TypeError('`args` is a list of words, as in ["count", "R U"]');
  if (typeof input !== "string") throw new TypeError("`input` is text");
  const words = encoder.encode(`${wellFormedJson(args.map((each) => word("args", each)))}\n`);
  const answer = ask("run", words, encoder.encode(withoutMark(input)));
  const end = answer.indexOf(LINE_BREAK);
  /** @type {[number, Note[]]} */
  const [status, notes] = JSON.parse(decoder.decode(answer.subarray(0, end)));
  const stdout = decoder.decode(answer.subarray(end + 1));
  notes.forEach((note) => onNote?.(note));
  return { stdout, stderr: notes.map((note) => note.text).join(""), status };
}

/**
 * Half a character becomes U+FFFD, as it does when text is encoded.
 * @param {unknown} value
 */
function wellFormedJson(value) {
  const json = JSON.stringify(value);
  if (!json.includes("\\ud")) return json;
  return JSON.stringify(value, (_, it) => (typeof it === "string" ? decoder.decode(encoder.encode(it)) : it));
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
function isRecord(value) {
  return typeof value === "object" && value !== null && !(Symbol.iterator in value);
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function word(name, value) {
  if (["string", "number", "bigint"].includes(typeof value)) return String(value);
  throw new TypeError(`\`${name}\` cannot be ${value === null ? "null" : `a ${typeof value}`}`);
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function option(name, value) {
  if (typeof value === "boolean") return value;
  if (Array.isArray(value)) return value.map((item) => word(name, item));
  if (!isRecord(value)) return word(name, value);
  return Object.entries(value).map(([key, item]) => `${key}=${word(name, item)}`);
}

/**
 * Node leaves a byte order mark in the text of a file.
 * @param {string} text
 */
function withoutMark(text) {
  return text.startsWith("\ufeff") ? text.slice(1) : text;
}

/** @param {unknown} value */
function text(value) {
  if (typeof value === "string") return withoutMark(value);
  if (!isRecord(value)) throw new TypeError("the input is text, a record or a list of them");
  const json = JSON.stringify(value);
  // With no key at all, it would read as an empty group of moves.
  return json === "{}" ? '{"sequence":null}' : json;
}

/** @param {unknown} value */
function input(value) {
  const isList = typeof value === "object" && value !== null && !isRecord(value);
  return isList ? Array.from(/** @type {Iterable<unknown>} */ (value), text) : text(value);
}

/**
 * @param {string} command
 * @param {number} beforeInput how many arguments come before its input
 * @param {boolean} takesInput
 * @returns {(...given: unknown[]) => unknown}
 */
export function functionFor(command, beforeInput, takesInput) {
  const needed = takesInput ? beforeInput + 1 : 0;
  return (...given) => {
    while (given.length > needed && given.at(-1) === undefined) given.pop();
    const last = given.at(-1);
    const hasOptions = given.length > needed && isRecord(last);
    const { onNote = warn, ...options } = hasOptions ? last : {};
    if (typeof onNote !== "function") throw new TypeError("`onNote` is a function");
    if (hasOptions) given.pop();
    const request = {
      command,
      input: takesInput && given.length === needed ? input(given.pop()) : null,
      arguments: given.filter((it) => it !== undefined).map((it) => word("an argument", it)),
      options: Object.entries(options)
        .filter(([, value]) => value !== undefined && value !== null)
        .map(([name, value]) => [name, option(name, value)]),
    };
    const answer = ask("call", encoder.encode(wellFormedJson(request)));
    const [failure, notes, value] = JSON.parse(decoder.decode(answer));
    if (failure) throw failure.error ? new CubenoteError(failure.error) : new TypeError(failure.type);
    for (const note of notes) onNote(note);
    return value;
  };
}

/** @param {Note} note */
function warn(note) {
  console.warn(note.text.trimEnd());
}
