/** One for each kind of user. The first is shown when the address holds nothing. */
export const EXAMPLES = [
  {
    name: "Count moves",
    input: "R U R' U'\nH perm: M2 U M2 U2 M2 U M2\n[R U R', D]\nR U Q",
    command: "count -m htm,stm --echo",
  },
  {
    name: "Script scrambles",
    input: "",
    command: "scramble skewb -n 3 --seed 1 --json | solve --echo",
  },
  {
    name: "Draw a sheet",
    input:
      "T perm: R U R' U' R' F R2 U' R' U' R U R' F'\nUa perm: M2 U M U2 M' U M2\nH perm: M2 U M2 U2 M2 U M2",
    command: "draw -N sign --stage pll",
  },
  {
    name: "Find a cross",
    input: "F D' F L U2 F' U2 L' B U' D2 F2 R2 B2 L' F2 L' B2 L' U2 R2",
    command: "solve --stage cross --bottom any",
  },
  {
    name: "Blindfold memo",
    input: "D2 F' U2 L2 F D2 B R2 F2 U' B' L D R' B2 F' U L' D Rw Uw",
    command: "memo",
  },
  {
    name: "Fewest Moves",
    input: "R' U' F D2 L2 F R2 U2 R2 B D2 L B2 D' B2 L' R' B D2 B U2 L U2 R' U' F",
    command: "solve --stage eo --axis any --side both --slack 1 --json | select --by htm -n 5 --json | normalize --keep",
  },
];
