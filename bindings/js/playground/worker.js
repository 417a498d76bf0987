// Runs pipelines away from the page, which can then end this worker to stop one.

import { init, run } from "./cubenote/index.js";

/** @import { Note } from "./cubenote/index.js" */
/** @typedef {{ commands: string[][], input: string }} Task */
/** @typedef {{ stdout: string, status: number, notes: (Note & { step: number })[] }} Done */

const loaded = init();

addEventListener("message", async (/** @type {MessageEvent<Task>} */ { data }) => {
  /** @type {Done} */
  const done = { stdout: data.input, status: 0, notes: [] };
  try {
    await loaded;
    for (const [step, words] of data.commands.entries()) {
      const { stdout, status } = run(words, done.stdout, { onNote: (note) => done.notes.push({ ...note, step }) });
      Object.assign(done, { stdout, status: Math.max(status, done.status) });
    }
    postMessage(done);
  } catch (error) {
    postMessage(String(error));
  }
});
