import { AVF } from "./avf.ts";
import { EVF } from "./evf.ts";
import { MVF } from "./mvf.ts";
import { RAWVF } from "./rawvf.ts";
import type { ReplayFile, ReplayFormat } from "./replay-file.ts";
import { RMV } from "./rmv.ts";

/** In the order in which they are tried: the fewer marks a format has to be known by, the later. */
const FORMATS: ReplayFormat[] = [RMV, MVF, AVF, RAWVF, EVF];

/** Undefined if the file is no replay. The content decides, never the file's name. */
export function readReplayFile(bytes: Uint8Array): ReplayFile | undefined {
  return FORMATS.find(({ matches }) => matches(bytes))?.read(bytes);
}
