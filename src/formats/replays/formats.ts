import { AVF } from "./avf.ts";
import { EVF, EVFS } from "./evf.ts";
import { MVF } from "./mvf.ts";
import { RAWVF } from "./rawvf.ts";
import type { ReplayFile, ReplayFormat } from "./replay-file.ts";
import { RMV } from "./rmv.ts";

/** In the order in which they are tried: the fewer marks a format has to be known by, the later. */
const FORMATS: ReplayFormat[] = [RMV, EVFS, MVF, AVF, RAWVF, EVF];

/** A date outside these comes from a clock that was never set, from damage, or from a writer that used another unit. */
const [EARLIEST, LATEST] = [Date.UTC(1990, 0), Date.UTC(2200, 0)];

/** Undefined if the file is no replay. The content decides, never the file's name. */
export function readReplayFile(bytes: Uint8Array): ReplayFile | undefined {
  const file = FORMATS.find(({ matches }) => matches(bytes))?.read(bytes);
  if (!file || file.playedAt === null) return file;
  return file.playedAt >= EARLIEST && file.playedAt < LATEST ? file : { ...file, playedAt: null };
}
