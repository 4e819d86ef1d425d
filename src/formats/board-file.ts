import type { Layout } from "../rules/layout.ts";
import { Refusal } from "../rules/refusal.ts";
import { couldBeMbf, hasMbfHeader, isWholeMbf, readMbf, readMbfHex, runsPastMbf } from "./mbf.ts";
import { isRawvf, readRawvfHead } from "./rawvf-head.ts";
import { AVF } from "./replays/avf.ts";
import { readReplayFile } from "./replays/formats.ts";
import { BOARD_WITHIN_BYTES, decodeBeginning } from "./text.ts";

/** Reads a board from MBF, a link to a board, or any replay. The content decides, never the file's name. */
export function readBoardFile(bytes: Uint8Array): Layout {
  if (isWholeMbf(bytes)) return readMbf(bytes);
  // Its events are not read, so damage there costs nothing.
  if (isRawvf(bytes)) return readRawvfHead(bytes).layout;
  return boardOfReplay(bytes) ?? readOtherBoard(bytes);
}

function boardOfReplay(bytes: Uint8Array): Layout | undefined {
  try {
    return readReplayFile(bytes)?.layout;
  } catch (error) {
    // An EVF or an early MVF has no signature, so a damaged MBF can be taken for one. An AVF has ruled that out.
    const mayBeMbf = !AVF.matches(bytes) && hasMbfHeader(bytes) && couldBeMbf(bytes) && !runsPastMbf(bytes);
    if (error instanceof Refusal && mayBeMbf) return readMbf(bytes);
    throw error;
  }
}

function readOtherBoard(bytes: Uint8Array): Layout {
  const text = decodeBeginning(bytes).replaceAll("\x1a", "");
  const content = text.replace(/\s/g, "");
  const linked = /[?&]board=([\w%+,]*)/i.exec(text);
  if (/[\p{Cc}\ufffd]/u.test(content)) {
    if (couldBeMbf(bytes)) return readMbf(bytes);
  } else if (bytes.length > BOARD_WITHIN_BYTES) {
    throw new Refusal("unknownFormat");
  } else if (content === "") {
    throw new Refusal("emptyFile");
  } else if (linked) {
    return readMbfHex(new URLSearchParams(`board=${linked[1]}`).get("board") ?? "");
  } else if (content.normalize("NFKC").replace(/0x|[\da-f,]/gi, "").length < content.length / 4) {
    // Mostly hex digits: if any are not, the reader names the first.
    return readMbfHex(text);
  }
  throw new Refusal("unknownFormat");
}
