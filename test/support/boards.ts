import { writeMbfHex } from "../../src/formats/mbf.ts";
import { STATE_NAMES } from "../../src/rules/cell.ts";
import { layoutOf } from "../../src/rules/layout.ts";

/** A layout from rows such as "*.. ...", where * is a mine. */
export function layoutFrom(picture) {
  const rows = Array.isArray(picture) ? picture : picture.split(" ");
  const mines = [...rows.join("")].flatMap((symbol, cell) => (symbol === "*" ? [cell] : []));
  return layoutOf({ width: rows[0].length, height: rows.length, mines: mines.length }, mines);
}

export function boardPath(picture) {
  return `/?board=${writeMbfHex(layoutFrom(picture))}`;
}

const SYMBOLS = { hidden: "#", flag: "F", question: "?", mine: "*", exploded: "X", "wrong-flag": "W" };

/** Cells, as codes or as data-state names, drawn as rows such as "F10 110". */
export function pictureOf(cells, width) {
  const symbols = [...cells].map((state) => (typeof state === "number" ? STATE_NAMES[state] : state));
  return symbols
    .map((name) => SYMBOLS[name] ?? name)
    .join("")
    .match(new RegExp(`.{${width}}`, "g"))
    .join(" ");
}

/** A small seeded generator of whole numbers below a bound. */
export function seededRandom(seed) {
  let state = seed >>> 0;
  return (bound) => {
    state = (state + 0x9e3779b9) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return Math.floor((((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32) * bound);
  };
}

/** What a player sees, from rows such as "1H F?". */
export function positionFrom(picture, mines) {
  const rows = Array.isArray(picture) ? picture : picture.split(" ");
  const symbols = rows.join("");
  const cells = new Uint8Array(symbols.length);
  for (let cell = 0; cell < cells.length; cell++) cells[cell] = "012345678HF?".indexOf(symbols[cell]);
  return { width: rows[0].length, height: rows.length, mines, cells };
}
