// The page. Whatever a user types reaches it only as text, or as a picture that cannot run.

import { EXAMPLES } from "./examples.js";
import { commandsOf } from "./shell.js";

/** @import { Done } from "./worker.js" */

const PAUSE = 150;
const MOST_MESSAGES = 50;
const MOST_CHARACTERS = 200_000;
const VERDICTS = ["", "(the answer is no)", "(with errors)"];

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new TypeError(`the page lacks ${id}`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 */
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

const [input, command] = ["input", "command"].map((id) => byId(id, HTMLTextAreaElement));
const [stop, help] = ["stop", "help"].map((id) => byId(id, HTMLButtonElement));
const [marks, messages, result, status, options] = ["marks", "messages", "result", "status", "options"].map((id) =>
  byId(id, HTMLElement),
);
const pick = byId("pick", HTMLSelectElement);

/** A worker that does one task at a time. A new task ends one that is still running. */
class Runner {
  /** @type {Worker | undefined} */
  #worker;
  #isBusy = false;

  /**
   * @param {string[][]} commands
   * @param {string} text
   * @param {(done: Done | string) => void} show
   */
  start(commands, text, show) {
    this.stop();
    this.#worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onerror = () => show("the worker cannot start; serve this page from a web server");
    this.#worker.onmessage = ({ data }) => {
      this.#isBusy = false;
      show(data);
    };
    this.#isBusy = true;
    this.#worker.postMessage({ commands, input: text });
  }

  stop() {
    if (!this.#isBusy) return;
    this.#worker?.terminate();
    [this.#worker, this.#isBusy] = [undefined, false];
  }
}

const [runner, helper] = [new Runner(), new Runner()];
let timer = 0;
let pictureAddress = "";

function update() {
  history.replaceState(null, "", `#${new URLSearchParams({ command: command.value, input: input.value })}`);
  try {
    const commands = commandsOf(command.value);
    status.textContent = "(working…)";
    stop.disabled = false;
    runner.start(commands.length ? commands : [["--help"]], input.value, show);
    if (!options.hidden) {
      helper.start([[...(commands.at(-1)?.slice(0, 1) ?? []), "-h"]], "", (done) => {
        options.textContent = typeof done === "string" ? done : done.stdout;
      });
    }
  } catch (error) {
    runner.stop();
    show(error instanceof Error ? error.message : String(error));
  }
}

/** @param {Done | string} done a result, or why there is none */
function show(done) {
  stop.disabled = true;
  const { stdout, status: code, notes } = typeof done === "string" ? { stdout: "", status: 2, notes: [] } : done;
  const hidden = notes.length - MOST_MESSAGES;
  status.textContent = `${VERDICTS[code]}${hidden > 0 ? ` (${hidden} more messages)` : ""}`;
  const shown = notes.slice(0, MOST_MESSAGES).map((note) => ({
    text: note.text.trimEnd(),
    kind: note.kind === "note" ? "note" : "error",
    range: note.step === 0 && note.source === "<stdin>" ? rangeAt(note.line ?? 1, note.column ?? 1) : undefined,
  }));
  if (typeof done === "string") shown.push({ text: `error: ${done}`, kind: "error", range: undefined });
  messages.replaceChildren(...shown.map(messageItem));
  mark(shown);
  URL.revokeObjectURL(pictureAddress);
  result.replaceChildren(view(stdout));
}

/** @typedef {{ text: string, kind: string, range: [number, number] | undefined }} Shown */

/**
 * The word at a place of the input. Columns count characters, and a string counts their halves.
 * @param {number} line
 * @param {number} column
 * @returns {[number, number]}
 */
function rangeAt(line, column) {
  const lines = input.value.split("\n", line);
  const own = lines.pop() ?? "";
  const within = Array.from(own).slice(0, column - 1).join("").length;
  const start = lines.reduce((length, earlier) => length + earlier.length + 1, within);
  return [start, start + (own.slice(within).match(/^\S+/)?.[0].length ?? 0)];
}

/** @param {Shown} shown */
function messageItem({ text, kind, range }) {
  const button = element("button", { type: "button", className: kind, textContent: text, disabled: !range });
  button.addEventListener("click", () => {
    input.focus();
    if (range) input.setSelectionRange(...range);
  });
  const item = element("li", {});
  item.append(button);
  return item;
}

/**
 * Underlines each place, on a copy of the input that lies behind it.
 * @param {Shown[]} shown
 */
function mark(shown) {
  const places = shown.flatMap(({ kind, range }) => (range ? [{ kind, range }] : []));
  let passed = 0;
  marks.replaceChildren();
  for (const { kind, range } of places.sort((one, other) => one.range[0] - other.range[0])) {
    if (range[0] < passed) continue;
    const word = element("mark", { className: kind, textContent: input.value.slice(...range) });
    marks.append(input.value.slice(passed, range[0]), word);
    passed = range[1];
  }
  marks.append(`${input.value.slice(passed)}\n`);
  marks.scrollTop = input.scrollTop;
}

/** @param {string} stdout */
function view(stdout) {
  if (/^(<\?xml[^>]*>\s*)?<svg/.test(stdout)) {
    pictureAddress = URL.createObjectURL(new Blob([stdout], { type: "image/svg+xml" }));
    return element("img", { src: pictureAddress, alt: "The picture that the command has drawn" });
  }
  if (/^<!doctype html>/i.test(stdout)) {
    const frame = element("iframe", { title: "The sheet that the command has drawn" });
    frame.setAttribute("sandbox", "");
    return Object.assign(frame, { srcdoc: stdout });
  }
  const isCut = stdout.length > MOST_CHARACTERS;
  return element("pre", { textContent: isCut ? `${stdout.slice(0, MOST_CHARACTERS)}\n… and more` : stdout });
}

/** @param {{ input: string, command: string }} state */
function load(state) {
  [input.value, command.value] = [state.input, state.command];
  update();
}

function loadAddress() {
  const keys = new URLSearchParams(location.hash.slice(1));
  load(keys.has("command") ? { input: keys.get("input") ?? "", command: keys.get("command") ?? "" } : EXAMPLES[0]);
}

for (const field of [input, command]) {
  field.addEventListener("input", () => {
    marks.replaceChildren();
    clearTimeout(timer);
    timer = window.setTimeout(update, PAUSE);
  });
}
input.addEventListener("scroll", () => (marks.scrollTop = input.scrollTop));
stop.addEventListener("click", () => {
  runner.stop();
  stop.disabled = true;
  status.textContent = "(stopped)";
  messages.replaceChildren();
  result.replaceChildren();
});
addEventListener("keydown", ({ key }) => key === "Escape" && stop.click());
help.addEventListener("click", () => {
  options.hidden = !options.hidden;
  help.setAttribute("aria-pressed", String(!options.hidden));
  update();
});
pick.addEventListener("change", () => {
  // After a `|` it adds a step.
  const before = command.value.trimEnd().endsWith("|") ? `${command.value.trimEnd()} ` : "";
  if (pick.value) load({ input: input.value, command: before + pick.value });
});
addEventListener("hashchange", loadAddress);
byId("examples", HTMLElement).append(
  ...EXAMPLES.map((example) => element("button", { type: "button", textContent: example.name, onclick: () => load(example) })),
);
loadAddress();

/** @type {{ name: string, about: string }[]} */
const listed = await (await fetch("commands.json")).json();
pick.append(...listed.map(({ name, about }) => element("option", { value: name, textContent: `${name}: ${about}` })));
