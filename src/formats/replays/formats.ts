import { AVF } from "./avf.ts";
import { evf } from "./evf.ts";
import { MVF } from "./mvf.ts";
import { RAWVF } from "./rawvf.ts";
import type { ReplayFile, ReplayFormat } from "./replay-file.ts";
import { rmv } from "./rmv.ts";

/** In the order in which they are tried. */
const FORMATS: ReplayFormat[] = [rmv, MVF, AVF, RAWVF, evf];

/** Undefined if the file is no replay. The content decides, never the file's name. */
export function readReplayFile(bytes: Uint8Array): ReplayFile | undefined {
  return FORMATS.find(({ matches }) => matches(bytes))?.read(bytes);
}
