import { LIMITS } from "../../../src/rules/limits.ts";

const bytesOf = (text) => Buffer.from(text, "latin1");

/** `mines` are `[x, y]`, and `events` are `[ms, code, x, y]` in pixels. Texts hold one character for each byte. */
export function buildAvf({
  start = [52, 9, 9, 9, 9],
  level = 6,
  width = 4,
  height = 3,
  mines = [[0, 0]],
  hasQuestionMarks = false,
  date = "7.3.2019.21:05:09:1234",
  events = [],
  lines = ["RealTime: 1.00", "Skin: 3.1", "Ada", "Minesweeper Arbiter 0.52.3. Copyright \xa9"],
}) {
  const size = level === 6 ? [width - 1, height - 1, mines.length >> 8, mines.length] : [];
  const summary = `[${level - 3}|${date}|7.21:05:10:1234|B1T2,00]`;
  const records = Buffer.alloc(8 * events.length);
  for (const [index, [ms, code, x, y]] of events.entries()) {
    const seconds = Math.floor(ms / 1000) + 1;
    records.set([code, x >> 8, seconds, x, (ms % 1000) / 10, y >> 8, seconds >> 8, y], 8 * index);
  }
  return Buffer.concat([
    Buffer.from([...start, level, ...size, ...mines.flatMap(([x, y]) => [y + 1, x + 1])]),
    bytesOf("\x07[\x05"),
    Buffer.from([hasQuestionMarks ? 17 : 127, summary.length]),
    bytesOf(`${summary}\x04\x03\x09`),
    records,
    bytesOf("\x01\0\0\0\0\0\0\x00123\rcs="),
    Buffer.alloc(start[0] === 0 ? events.length + 19 : 16, 0xda),
    bytesOf(`\r${lines.join("\r")}`),
  ]);
}

/** The largest file that we take, in which every record is a button event and none is a move. */
export function costliestAvf() {
  const length = LIMITS.fileBytes / 8 - 32;
  return buildAvf({ events: Array.from({ length }, (_, index) => [0, index % 2 ? 5 : 3, 100, 100]) });
}
