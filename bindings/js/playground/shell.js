/**
 * Cuts a pipeline into its commands, and those into words, with a shell's quotes; but a `'` right
 * after a move is a prime, which a shell would drop. A command may begin with `cubenote`.
 * @param {string} line
 * @returns {string[][]}
 */
export function commandsOf(line) {
  const piece = /"((?:[^"\\]|\\.)*)"|'([^']*)'|\\\n|\\(.)|(\|)|(\s+)|((?:[\w)\]]'|[^"'\\|\s])+)|(.)/gs;
  /** @type {string[][]} */
  const commands = [[]];
  let isInWord = false;
  for (const [, double, single, escaped, pipe, , plain, stray] of line.matchAll(piece)) {
    if (stray) throw new SyntaxError(`a ${stray} is never closed; put moves in double quotes, as in "R U R'"`);
    const text = double?.replace(/\\(["\\])/g, "$1") ?? single ?? escaped ?? plain;
    const words = commands[commands.length - 1];
    if (text !== undefined) words.push(isInWord ? words.pop() + text : text);
    if (pipe) commands.push([]);
    isInWord = text !== undefined;
  }
  return commands.map((words) => words.slice(words[0] === "cubenote" ? 1 : 0)).filter((words) => words.length);
}
