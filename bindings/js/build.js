// Builds the package into dist. With the name of a folder, it builds the playground there too.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

import { describe, init } from "./src/calls.js";

/** @typedef {{ name: string, help: string, takes: keyof typeof TYPES, is_required: boolean }} Parameter */
/**
 * @typedef {object} Command
 * @property {string} name
 * @property {string} about
 * @property {Parameter[]} arguments
 * @property {boolean} takes_input
 * @property {Parameter[]} options
 * @property {"results" | "list" | "text"} gives
 */

const TARGET = "wasm32-unknown-unknown";
const TYPES = { flag: "boolean", flag_or_value: "boolean | string", value: "Value", values: "Value" };
const here = fileURLToPath(new URL(".", import.meta.url));
const dist = join(here, "dist");

/** @param {string} name */
const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** @param {string} name */
function functionName(name) {
  try {
    new Function(`"use strict"; let ${camelCase(name)};`);
    return camelCase(name);
  } catch {
    return `${name}_`;
  }
}

/** @param {Command} command */
function exported({ name, arguments: before, takes_input }) {
  return `export const ${functionName(name)} = functionFor("${name}", ${before.length}, ${takes_input});\n`;
}

/** @param {Command} command */
function declared(command) {
  const comment = (/** @type {string} */ words) => `/** ${words.replaceAll("*/", "* /")} */`;
  const type = `${camelCase(`-${command.name}`)}Options`;
  const keys = command.options.map((it) => `  ${comment(it.help)}\n  ${camelCase(it.name)}?: ${TYPES[it.takes]};\n`);
  const before = command.arguments.map((it) => `${camelCase(it.name)}${it.is_required ? "" : "?"}: Word`);
  const [one, many] = { results: ["Result", "Result[]"], list: ["Result[]", "Result[]"], text: ["string", ""] }[command.gives];
  const options = `options?: ${type}`;
  /** @type {[string[], string][]} */
  const forms = [];
  if (!command.takes_input) {
    forms.push([[...before, options], one], [[options], one]);
  } else {
    if (command.options.some((it) => it.name === "summary")) {
      forms.push([[...before, "input: Input | Iterable<Input>", `options: ${type} & { summary: true }`], "Result"]);
    }
    forms.push([[...before, "input: string", options], one]);
    forms.push([[...before, "input: Iterable<Input>", options], many]);
    forms.push([[...before, "input: Result", options], one]);
  }
  const signatures = forms.map(
    ([parameters, gives]) =>
      `${comment(command.about)}\nexport function ${functionName(command.name)}(${parameters.join(", ")}): ${gives};\n`,
  );
  return `\nexport interface ${type} extends Options {\n${keys.join("")}}\n${signatures.join("")}`;
}

const target = resolve(process.env.CARGO_TARGET_DIR ?? join(here, "target"));
execFileSync("cargo", ["build", "--release", "--locked", "--target", TARGET, "--target-dir", target], {
  cwd: here,
  stdio: ["ignore", "ignore", "inherit"],
});
// Functions in the order of their names are most alike, and compress best.
const [built, shrunk] = ["cubenote_js.wasm", "shrunk.wasm"].map((name) => join(target, TARGET, "release", name));
const passes = ["-O1", "--reorder-functions-by-name", "--strip-debug", "--strip-producers"];
const { binaryen } = JSON.parse(readFileSync(join(here, "package.json"), "utf8")).devDependencies;
execFileSync("npx", ["--yes", `--package=binaryen@${binaryen}`, "wasm-opt", ...passes, built, "-o", shrunk], {
  cwd: here,
  stdio: ["ignore", "ignore", "inherit"],
  shell: process.platform === "win32",
});
const wasm = readFileSync(shrunk);
await init(wasm);
/** @type {Command[]} */
const commands = describe();

rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);
writeFileSync(join(dist, "cubenote.wasm"), wasm);
cpSync(join(here, "src/calls.js"), join(dist, "calls.js"));
cpSync(join(here, "../../LICENSE"), join(dist, "LICENSE"));
writeFileSync(
  join(dist, "index.js"),
  'import { functionFor } from "./calls.js";\n\n' +
    'export { CubenoteError as Error, init, init as default, run } from "./calls.js";\n' +
    commands.map(exported).join(""),
);
writeFileSync(join(dist, "index.d.ts"), readFileSync(join(here, "src/types.d.ts"), "utf8") + commands.map(declared).join(""));

if (process.argv[2]) {
  const site = resolve(process.argv[2]);
  cpSync(join(here, "playground"), site, { recursive: true });
  cpSync(dist, join(site, "cubenote"), { recursive: true });
  const listed = commands.filter(({ gives }) => gives !== "text").map(({ name, about }) => ({ name, about }));
  writeFileSync(join(site, "commands.json"), JSON.stringify(listed));
}
