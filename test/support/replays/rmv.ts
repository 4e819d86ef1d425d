import { mineCells } from "../../../src/rules/layout.ts";
import { bigEndian, joined } from "./bytes.ts";

const CODES = { mv: 1, lc: 2, lr: 3, rc: 4, rr: 5, mc: 6, mr: 7 };

/** `x` and `y` are in the file's own pixels. */
export function rmvEvent(name, ms, x, y) {
  return joined(CODES[name], bigEndian(ms, 3), 0, bigEndian(x, 2), bigEndian(y, 2));
}

export function rmvFile(layout, events, options = {}) {
  const { version = 2, names = ["Ada"], flags = [], marks = 0, mode = 0, cellPixels = 16, seconds = 1e9 } = options;
  const places = (cells) =>
    joined(bigEndian(cells.length, 2), ...cells.map((cell) => [cell % layout.width, Math.floor(cell / layout.width)]));
  const counted = (text) => joined(Buffer.from(text).length, text);
  const isOld = version === 1;
  const sections = [
    ...(isOld ? [joined("\nLEVEL:Custom#\n")] : []),
    joined("A test"),
    joined(bigEndian(names.length, 2), ...names.map(counted)),
    joined(bigEndian(seconds, 4), layout.width, layout.height, places(mineCells(layout))),
    isOld && flags.length === 0 ? joined() : places(flags),
    joined(marks, 0, mode, 3, isOld ? [] : [1, 0, cellPixels]),
    ...(isOld ? [] : [joined(0, 1, counted("skin"), counted("plain"))]),
  ];
  const recording = joined(...events, 17, bigEndian(0, 3));
  const lengths = sections.map(({ length }) => bigEndian(length, 2));
  const rest = joined(...lengths, bigEndian(recording.length, 4), 0, 0, ...sections, recording);
  const start = joined("*rmv", 0, version, isOld ? [] : [1, 5]);
  return joined(start, bigEndian(start.length + 4 + rest.length, 4), rest);
}
