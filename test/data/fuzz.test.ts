import { expect, test } from "vitest";
import { readReplayFile } from "../../src/formats/replays/formats.ts";
import { movesOfReplay } from "../../src/formats/replays/moves.ts";
import { LANGUAGES } from "../../src/i18n/languages.ts";
import { textsIn } from "../../src/i18n/texts.ts";
import { Refusal } from "../../src/rules/refusal.ts";
import { explain } from "../../views/ui/refusal.ts";
import { seededRandom } from "../support/boards.ts";
import { readReference, readReferenceFile } from "../support/reference.ts";

/** For a long run, set `FUZZ_ROUNDS` to the number of inputs to make from each sample, and `FUZZ_SEED` to any number. */
const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 60);
const SEED = Number(process.env.FUZZ_SEED ?? 1);
/** Values that end a field, or lie at the edge of a range. */
const TELLING_BYTES = [0, 1, 127, 128, 255, ...Buffer.from("\n\r -.:9")];

/** Cuts, changes, drops or repeats bytes, mostly near the two ends, where files keep their sizes and counts. */
function damaged(sample, random) {
  let bytes = Buffer.from(sample);
  for (let changes = 1 + random(3); changes > 0 && bytes.length > 0; changes--) {
    const depth = random(Math.min(bytes.length, [16, 128, 512, Infinity][random(4)]));
    const at = random(4) === 0 ? bytes.length - 1 - depth : depth;
    const kind = random(8);
    if (kind === 0) bytes = bytes.subarray(0, at);
    else if (kind === 1) bytes = Buffer.concat([bytes.subarray(0, at), bytes.subarray(at + 1 + random(16))]);
    else if (kind === 2) bytes = Buffer.concat([bytes.subarray(0, at + 1 + random(16)), bytes.subarray(at)]);
    else if (kind === 3) bytes[at] ^= 1 << random(8);
    else bytes[at] = kind < 6 ? random(256) : TELLING_BYTES[random(TELLING_BYTES.length)];
  }
  return bytes;
}

function expectGameOrRefusal(bytes, label) {
  try {
    const file = readReplayFile(bytes);
    if (!file) return;
    const cells = file.layout.width * file.layout.height;
    const moves = movesOfReplay(file);
    const isSound = ({ cell, ms }, index) =>
      Number.isInteger(cell) &&
      cell >= 0 &&
      cell < cells &&
      Number.isSafeInteger(ms) &&
      ms >= (moves[index - 1]?.ms ?? 0);
    expect(moves.find((move, index) => !isSound(move, index))).toBeUndefined();
    expect(new Date(file.playedAt ?? 0).getTime()).not.toBeNaN();
  } catch (error) {
    if (!(error instanceof Refusal)) throw new Error(label, { cause: error });
    for (const t of LANGUAGES.map(textsIn)) {
      const message = explain(t, error);
      expect(message, label).toMatch(/^.{1,400}$/s);
      expect(message, label).not.toMatch(/undefined|NaN|Infinity/);
    }
  }
}

test.each(readReference("replays.jsonl").map(({ file }, index) => [file, index]))(
  "%s, however damaged, gives a game or a refusal",
  (file, index) => {
    const sample = readReferenceFile(`replays/${file}`);
    const random = seededRandom(SEED * 1000 + index);
    for (let round = 0; round < ROUNDS; round++) expectGameOrRefusal(damaged(sample, random), `round ${round}`);
  },
  30_000 + 100 * ROUNDS,
);
