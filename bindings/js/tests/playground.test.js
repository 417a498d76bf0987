// Drives the playground in headless Chromium. SITE names its folder, and CHROMIUM the browser. With
// SCREENSHOTS, it saves a phone's and a desktop's view in that folder.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, test } from "node:test";

import { chromium } from "playwright-core";

import { EXAMPLES } from "../playground/examples.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const server = createServer(async ({ url }, response) => {
  const name = url === "/" ? "index.html" : new URL(url, "file:").pathname;
  const content = await readFile(join(process.env.SITE, name)).catch(() => undefined);
  response.writeHead(content ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
  response.end(content);
});
await once(server.listen(0, "127.0.0.1"), "listening");
const address = `http://127.0.0.1:${server.address().port}/`;
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage();
const faults = [];
page.on("pageerror", (error) => faults.push(error));
page.on("dialog", (dialog) => faults.push(dialog.message()));
page.on("request", (request) => request.url().includes(address.slice(0, -1)) || faults.push(request.url()));
after(async () => {
  await browser.close();
  server.close();
  assert.deepEqual(faults, []);
});

const done = () => page.locator("#stop:disabled").waitFor();

async function open(command, input) {
  await page.goto("about:blank");
  await page.goto(`${address}#${new URLSearchParams({ command, input })}`);
  await page.locator("#result > *").waitFor({ state: "attached" });
}

test("every example gives a result", async () => {
  await page.goto(address);
  for (const { name } of EXAMPLES) {
    await page.getByRole("button", { name }).click();
    await done();
    assert.equal(await page.locator("#result img, #result pre:not(:empty)").count(), 1, name);
    assert.equal(await page.locator("#messages .error").count(), Number(name === "Count moves"), name);
  }
});

test("the result follows the keyboard, and the address holds it", async () => {
  await open("cubenote invert | count --echo", "R");
  await page.locator("#input").press("End");
  await page.keyboard.type(" U2");
  await page.getByText("U2 R'\t2").waitFor();
  await page.reload();
  await page.getByText("U2 R'\t2").waitFor();
});

test("an error and a note are marked at their places", async () => {
  await open("count", "🙂: R Q U\nF r");
  assert.deepEqual(await page.locator("mark").allTextContents(), ["Q", "r"]);
  await page.locator("#messages .error").click();
  assert.equal(await page.locator("#input").evaluate((it) => it.value.slice(it.selectionStart, it.selectionEnd)), "Q");
});

test("pictures are pictures, and users' text stays text", async () => {
  const input = "<img src=x onerror=alert(1)>: R U";
  await open("draw --labels", input);
  assert.ok(await page.locator("#result img").evaluate((it) => it.decode().then(() => it.naturalWidth)));
  await open("draw --labels --format html", input);
  await page.frameLocator("iframe").getByText("onerror").waitFor();
  await open("invert --labels", `${input}\n<b>Q</b>`);
  assert.equal(await page.locator("main img, main b").count(), 0);
});

test("a long search can be stopped", async () => {
  await open("count", EXAMPLES.at(-1).input);
  await page.locator("#command").fill("solve --max 20 --memory 10MB");
  await page.locator("#stop").click();
  await page.getByText("(stopped)").waitFor();
  await page.locator("#pick").selectOption("invert");
  await page.locator("#result").getByText("F' U R").waitFor();
});

test("it fits a phone and a desktop", async () => {
  for (const [width, { command, input }] of [[375, EXAMPLES[0]], [1280, EXAMPLES[2]]]) {
    await page.setViewportSize({ width, height: 800 });
    await open(command, input);
    assert.ok((await page.locator("html").evaluate((it) => it.scrollWidth)) <= width);
    if (process.env.SCREENSHOTS) {
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${width}.png`), fullPage: true });
    }
  }
});
