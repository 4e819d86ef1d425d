import { mineCells } from "../../../src/rules/layout.ts";
import { bigEndian, joined } from "./bytes.ts";

const NAMES = ["mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m"];

/** From version 4, the time and the place are steps from the event before. */
export function evfEvent(version, name, ms, x, y) {
  return joined(NAMES.indexOf(name) + 1, bigEndian(ms, version < 4 ? 3 : 1), bigEndian(x, 2), bigEndian(y, 2));
}

export function evfFile(layout, events, options = {}) {
  const { version = 4, software = "元3.2.1", player = "Ada", settings = 0, mode = 0, cellPixels = 16 } = options;
  const { microseconds = 1e15, convertedFrom, figures = [] } = options;
  const texts = (...list) => joined(...list.flatMap((text) => [text, 0]));
  const bits = Buffer.alloc(Math.ceil((layout.width * layout.height) / 8));
  for (const cell of mineCells(layout)) bits[cell >> 3] |= 0x80 >> (cell & 7);
  const start = joined(version, convertedFrom ? 0x88 : 0x80, version < 3 ? [] : settings, layout.height, layout.width);
  const header = joined(start, bigEndian(layout.mines, 2), cellPixels, bigEndian(mode, 2), bigEndian(1, 2));
  if (version < 4) {
    const labels = texts(software, player, "", "", `${microseconds}`, "", "AT", ...(version < 2 ? [] : ["device"]));
    return joined(header, bigEndian(0, 3), labels, bits, ...events, 255);
  }
  const times = joined(bigEndian(0, 4), "AT", bigEndian(microseconds, 8), bigEndian(microseconds, 8));
  const labels = texts(software, ...(convertedFrom ? ["A converter", convertedFrom] : []), player, "", "");
  const figureNames = joined(bigEndian(figures.length, 2), texts(...figures));
  return joined(header, times, labels, 0, 6, "device", bits, figureNames, ...events, 0, 0, 0);
}
