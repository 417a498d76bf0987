// From JavaScript's values to the command layer's, and back.

/** @import { Note } from "./types.js" */

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} reserve
 * @property {() => number} buffer
 * @property {(length: number) => number} seed
 * @property {(length: number) => number} describe
 * @property {(length: number) => number} call
 * @property {(length: number) => number} run
 */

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
 * @param {"seed" | "describe" | "call" | "run"} name
 * @param {string} request
 * @returns {string}
 */
function ask(name, request) {
  if (!module) throw new Error("cubenote is not loaded; `await init()` comes first");
  if (!instance) {
    instance = /** @type {Exports} */ (new WebAssembly.Instance(module).exports);
    crypto.getRandomValues(bytesAt(instance.reserve(32), 32));
    instance.seed(32);
  }
  try {
    // UTF-8 takes at most three bytes for each unit of a string.
    const most = 3 * request.length;
    const length = instance[name](encoder.encodeInto(request, bytesAt(instance.reserve(most), most)).written);
    return decoder.decode(bytesAt(instance.buffer(), length));
  } catch {
    // An instance that has run out of memory cannot go on, so the next call gets a new one.
    instance = undefined;
    const message = "this needs more memory than WebAssembly has";
    throw new CubenoteError({ kind: "limit", message, hint: null, line: null, column: null });
  }
}

/**
 * WebAssembly gives its numbers with a sign.
 * @param {number} address
 * @param {number} length
 */
function bytesAt(address, length) {
  return new Uint8Array(/** @type {Exports} */ (instance).memory.buffer, address >>> 0, length >>> 0);
}

/** Every command with its options. The build makes the exports and the types from it. */
export function describe() {
  return JSON.parse(ask("describe", ""));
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
  const words = wellFormedJson(args.map((each) => word("each of `args`", each)));
  const answer = ask("run", `${words}\n${withoutMark(input)}`);
  const end = answer.indexOf("\n");
  /** @type {[number, Note[]]} */
  const [status, notes] = JSON.parse(answer.slice(0, end));
  const stdout = answer.slice(end + 1);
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
  throw new TypeError(`${name} must be text or a number`);
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function option(name, value) {
  if (typeof value === "boolean") return value;
  name = `\`${name}\``;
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
      arguments: given.filter((it) => it !== undefined).map((it) => word(`each argument of ${command}() but its input`, it)),
      options: Object.entries(options)
        .filter(([, value]) => value !== undefined && value !== null)
        .map(([name, value]) => [name, option(name, value)]),
    };
    const [failure, notes, value] = JSON.parse(ask("call", wellFormedJson(request)));
    if (failure) throw failure.error ? new CubenoteError(failure.error) : new TypeError(failure.type);
    for (const note of notes) onNote(note);
    return value;
  };
}

/** @param {Note} note */
function warn(note) {
  console.warn(note.text.trimEnd());
}
