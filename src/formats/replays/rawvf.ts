import type { Result } from "../../rules/cell.ts";
import type { Stated } from "../../rules/discrepancy.ts";
import { excerpt, Refusal } from "../../rules/refusal.ts";
import type { Shape } from "../../rules/size.ts";
import { PIXELS_A_CELL } from "../rawvf.ts";
import { isRawvf, type RawvfHead, readRawvfHead } from "../rawvf-head.ts";
import { BOARD_WITHIN_BYTES, decodeText, latin1, lineNumberAt } from "../text.ts";
import {
  addEvents,
  type Button,
  type ButtonEvent,
  cellUnder,
  decodeName,
  type ReplayFile,
  type ReplayFormat,
  shiftedRelease,
} from "./replay-file.ts";

type Header = RawvfHead["header"];

/** These modes change how the mines are laid, or what the player knew, and never what a click does. */
const USUAL_MODES = /^(classic|upk|cheat|density|lucky|win7|no.?guess|eff boards|race|shared|imported|$)/i;
const OPTIONS_WE_LACK = ["Autoflag", "ElmarTechnique", "Lawnmower", "NonoMouse", "SuperFlag"];
const PROGRAMS = [
  "Hypermines",
  "Minesweeper Arbiter",
  "Minesweeper Clone",
  "Minesweeper X",
  "Viennasweeper",
  "FreeSweeper",
  "LlamaSweeper",
];

/** A line with a time and a two-letter code, apart from motion and scrolling. The others say what the clicks did. */
const MOUSE_EVENT = /^[\t\p{Zs}]*(-?\d+(?:[.,]\d+)?)[\t\p{Zs}]+(?!mv|sx|sy)([a-z]{2})\b(.*)/gimu;
/** The column and row from 1, or the pixels, or both. */
const PLACE = /^(?:(-?\d+)\s+(-?\d+)\s*)?(?:\(\s*(-?\d+)[\s,]+(-?\d+)\s*\)|$)/;
const BUTTONS: Record<string, Button | undefined> = { l: "left", r: "right", m: "middle" };
const ENDING = /^[\t\p{Zs}]*(?:-?[\d.,]+[\t\p{Zs}]+)?(won|boom|nonstandard)\b/imu;
/** The words of an ending, and of the header's status. */
const RESULTS = new Map<string | undefined, Result>([
  ["won", "won"],
  ["boom", "lost"],
  ["lost", "lost"],
  ["nonstandard", "unfinished"],
]);
const LONGEST_MS = 2 ** 32 - 1;

export const RAWVF: ReplayFormat = { matches: isRawvf, read };

function read(bytes: Uint8Array): ReplayFile {
  const { header, layout } = readRawvfHead(bytes);
  checkRules(header);
  const program = header.get("program")?.toLowerCase().replace("vienna mine", "vienna");
  const text = decodeText(bytes);
  // Zeros in the middle stand where a disk or a download lost some events.
  if (/\0\s?[^\0\s]/.test(text)) throw new Refusal("replayDamaged", { format: "RAWVF", atByte: text.indexOf("\0") });
  return {
    layout,
    events: eventsIn(text, layout, header),
    stated: statedIn(text, header),
    flags: [],
    hasQuestionMarks: hasMarks(header),
    chordsOnLeftClick: isOn(header, "SuperClick"),
    program: PROGRAMS.find((name) => program?.includes(name.toLowerCase())) ?? "RAWVF",
    player: playerIn(bytes, header),
    playedAt: instantOf(header.get("timestamp") ?? ""),
  };
}

function statedIn(text: string, header: Header): Stated {
  const word = ENDING.exec(text)?.[1] ?? header.get("status");
  const ms = Math.round(1000 * Number.parseFloat(header.get("time")?.replace(",", ".") ?? ""));
  return { result: RESULTS.get(word?.toLowerCase()), ms: ms >= 0 && ms <= LONGEST_MS ? ms : undefined };
}

function isOn(header: Header, key: string): boolean {
  return /^(on|true|yes|1)$/i.test(header.get(key.toLowerCase()) ?? "");
}

function hasMarks(header: Header): boolean {
  return isOn(header, "Marks") || isOn(header, "QuestionMarks");
}

function checkRules(header: Header): void {
  const mode = header.get("mode") ?? "";
  const option = OPTIONS_WE_LACK.find((key) => isOn(header, key));
  if (option) throw new Refusal("replayVariant", { variant: option });
  if (Number(header.get("lives")) > 1) throw new Refusal("replayVariant", { variant: "Lives" });
  if (header.get("level")?.toLowerCase() === "marathon") throw new Refusal("replayVariant", { variant: "Marathon" });
  if (!USUAL_MODES.test(mode)) throw new Refusal("replayVariant", { variant: excerpt(mode) });
}

function eventsIn(text: string, shape: Shape, header: Header): ButtonEvent[] {
  const cellPixels = Number(header.get("squaresize") || PIXELS_A_CELL);
  if (!Number.isInteger(cellPixels) || cellPixels < 1)
    throw new Refusal("badField", { field: "SquareSize", expected: "1, 2, 3…" });
  const events: ButtonEvent[] = [];
  let isShifted = false;
  let hasQuestionMarks = hasMarks(header);

  for (const { 0: line, 1: seconds, 2: given, 3: place, index } of text.matchAll(MOUSE_EVENT)) {
    const code = given.toLowerCase();
    if (code === "mt") {
      hasQuestionMarks = !hasQuestionMarks;
      continue;
    }
    const ms = Math.round(Number(seconds.replace(",", ".")) * 1000);
    const cell = cellAt(place, shape, cellPixels);
    // A left press with Shift held chords, as the middle button does.
    const button = code === "sc" ? "middle" : BUTTONS[code[0]];
    if (!button || !"cr".includes(code[1]) || cell === undefined || Math.abs(ms) > LONGEST_MS) {
      const isCut = cell === undefined && index + line.length === text.length;
      if (isCut) throw new Refusal("replayCutShort", { format: "RAWVF", bytes: Buffer.byteLength(text) });
      throw new Refusal("badEvent", { found: excerpt(line.trim()) }).onLine(lineNumberAt(text, index));
    }

    if (code === "lr" && isShifted) addEvents(events, ...shiftedRelease(ms, cell));
    else addEvents(events, { ms, button, isPress: code[1] === "c", cell, hasQuestionMarks });
    isShifted = code === "sc" || (isShifted && code !== "lr");
  }
  return events;
}

/** Undefined if `place` names none. Pixels count first, because programs disagree on where columns start. */
function cellAt(place: string, shape: Shape, cellPixels: number): number | null | undefined {
  const [, column, row, x, y] = PLACE.exec(place.trim()) ?? [];
  if (x !== undefined) return cellUnder(shape, cellPixels, Number(x), Number(y));
  return column === undefined ? undefined : cellUnder(shape, 1, Number(column) - 1, Number(row) - 1);
}

/** A converter copies the name's bytes, whatever their encoding. */
function playerIn(bytes: Uint8Array, header: Header): string {
  const player = header.get("player") ?? "";
  if (!player.includes("\ufffd")) return player;
  const head = latin1(bytes.subarray(0, BOARD_WITHIN_BYTES));
  const [, name = ""] = /^[ \t]*player[ \t]*:(.*)/im.exec(head) ?? [];
  return decodeName(Buffer.from(name, "latin1")).trim();
}

/** Takes seconds since 1970, or a date with the year first, or with the day first and dots. With no zone it is UTC. */
function instantOf(timestamp: string): number | null {
  if (/^\d{9,10}$/.test(timestamp)) return Number(timestamp) * 1000;
  const yearFirst = timestamp.replace(/^(\d\d?)\.(\d\d?)\.(\d{4})/, "$3-$2-$1");
  const found = /^(\d{4})[-./](\d\d?)[-./](\d\d?)(?:[T .](\d\d?):(\d\d?):(\d\d?)[.:\d]*([+-]\d\d:\d\d)?)?/i.exec(
    yearFirst,
  );
  if (!found) return null;
  const [year, month, day, hour, minute, second] = found.slice(1, 7).map((part = "") => part.padStart(2, "0"));
  return Date.parse(`${year}-${month}-${day}T${hour}:${minute}:${second}${found[7] ?? "Z"}`) || null;
}
