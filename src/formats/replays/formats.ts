import { AVF } from "./avf.ts";
import { MVF } from "./mvf.ts";
import { RAWVF } from "./rawvf.ts";
import type { ReplayFile, ReplayFormat } from "./replay-file.ts";

/** In the order in which they are tried. */
const FORMATS: ReplayFormat[] = [MVF, AVF, RAWVF];

/** Undefined if the file is no replay. The content decides, never the file's name. */
export function readReplayFile(bytes: Uint8Array): ReplayFile | undefined {
  return FORMATS.find(({ matches }) => matches(bytes))?.read(bytes);
}
