import type { Layout } from "../rules/layout.ts";
import { Refusal } from "../rules/refusal.ts";
import { couldBeMbf, isWholeMbf, readMbf, readMbfHex } from "./mbf.ts";
import { isRawvf, readRawvfBoard } from "./rawvf.ts";
import { decodeText, linesOf } from "./text.ts";

/** Room for the largest board as spaced hex in UTF-16, twice over. What comes later can only be a replay's events. */
const BOARD_WITHIN_BYTES = 256 * 1024;
/** A file cut off here is read as the whole file would be: the last byte shows that there is more. */
export const BOARD_FILE_BYTES_READ = BOARD_WITHIN_BYTES + 1;

/** Reads a board from MBF, binary or hex, or from a RAWVF replay. The content decides, never the file's name. */
export function readBoardFile(bytes: Uint8Array): Layout {
  if (isWholeMbf(bytes)) return readMbf(bytes);
  const lines = linesOf(decodeText(bytes.subarray(0, BOARD_WITHIN_BYTES)));
  if (isRawvf(lines)) return readRawvfBoard(lines);

  const content = lines.map((line) => line.text.replace(/\s/g, "")).join("");
  if (/[\p{Cc}\ufffd]/u.test(content)) {
    if (couldBeMbf(bytes)) return readMbf(bytes);
  } else if (bytes.length > BOARD_WITHIN_BYTES) {
    throw new Refusal("unknownFormat");
  } else if (content === "") {
    throw new Refusal("emptyFile");
  } else if (content.normalize("NFKC").replace(/0x|[\da-f,]/gi, "").length < content.length / 4) {
    // Mostly hex digits: if any are not, the reader names the first.
    return readMbfHex(lines.map((line) => line.text).join(" "));
  }
  throw new Refusal("unknownFormat");
}
