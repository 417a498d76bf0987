// Prints COUNT scrambles for EVENT with cubing.js.
import { randomScrambleForEvent } from "cubing/scramble";
import { setSearchDebug } from "cubing/search";

setSearchDebug({ logPerf: false, scramblePrefetchLevel: "none" });
const [event, count] = process.argv.slice(2);
for (let made = 0; made < Number(count); made++) {
  console.log((await randomScrambleForEvent(event)).toString());
}
process.exit(0);
