// Writes static/sound/. Run it with `npm run sounds`.
import { mkdirSync, writeFileSync } from "node:fs";
import { packagePath } from "../paths.ts";

const RATE = 11_025;

/** A plucked note: when it starts and how long it rings, in seconds, its MIDI pitch, and its loudness from 0 to 1. */
type Note = [start: number, length: number, pitch: number, loudness: number];

/** Notes that ring past the end wrap round to the start, so that a loop has no seam. */
function perform(seconds: number, notes: Note[]): Float64Array {
  const samples = new Float64Array(Math.round(seconds * RATE));
  for (const [start, length, pitch, loudness] of notes) {
    const radians = (2 * Math.PI * 440 * 2 ** ((pitch - 69) / 12)) / RATE;
    for (let at = 0; at < length * RATE; at++) {
      const envelope = Math.min(1, at / (0.004 * RATE)) * (1 - at / (length * RATE)) ** 3;
      const wave = Math.sin(radians * at) + 0.25 * envelope * Math.sin(2 * radians * at);
      samples[(Math.round(start * RATE) + at) % samples.length] += loudness * envelope * wave;
    }
  }
  return samples;
}

/** A thud under noise that grows duller as it fades. */
function explosion(): Float64Array {
  let seed = 1;
  let rumble = 0;
  return perform(0.9, [[0, 0.5, 36, 0.3]]).map((thud, at, all) => {
    const left = 1 - at / all.length;
    seed = (seed * 48_271) % 2_147_483_647;
    rumble += (seed / 2 ** 30 - 1 - rumble) * (0.04 + 0.3 * left ** 4);
    return thud + 0.7 * rumble * left ** 2;
  });
}

/** Eight slow bars: a broken chord under a melody, with 0 for a rest. */
function tune(): Float64Array {
  const BEAT = 0.625;
  const bars: [chord: number[], melody: number[]][] = [
    [
      [48, 55, 64, 55],
      [76, 0, 79, 74],
    ],
    [
      [45, 52, 60, 52],
      [72, 0, 0, 76],
    ],
    [
      [41, 48, 57, 48],
      [81, 0, 79, 72],
    ],
    [
      [43, 50, 59, 50],
      [74, 0, 0, 0],
    ],
    [
      [48, 55, 64, 55],
      [76, 79, 84, 0],
    ],
    [
      [45, 52, 60, 52],
      [81, 0, 76, 0],
    ],
    [
      [41, 48, 57, 48],
      [72, 74, 76, 69],
    ],
    [
      [43, 50, 59, 50],
      [74, 0, 67, 0],
    ],
  ];
  const line = (pitches: number[], loudness: number): Note[] =>
    pitches.map((pitch, beat) => [beat * BEAT, 3 * BEAT, pitch, pitch === 0 ? 0 : loudness]);
  const [chords, melody] = [0, 1].map((part) => bars.flatMap((bar) => bar[part]));
  return perform(melody.length * BEAT, [...line(chords, 0.045), ...line(melody, 0.05)]);
}

/** 16-bit mono PCM, which every browser plays. */
function wav(samples: Float64Array): Buffer {
  const file = Buffer.alloc(44 + 2 * samples.length);
  file.write("RIFF....WAVEfmt ");
  file.writeUInt32LE(file.length - 8, 4);
  file.writeUInt32LE(16, 16); // The format chunk's length.
  file.writeUInt16LE(1, 20); // PCM.
  file.writeUInt16LE(1, 22); // Channels.
  file.writeUInt32LE(RATE, 24);
  file.writeUInt32LE(2 * RATE, 28); // Bytes a second.
  file.writeUInt16LE(2, 32); // Bytes a sample.
  file.writeUInt16LE(16, 34); // Bits a sample.
  file.write("data", 36);
  file.writeUInt32LE(2 * samples.length, 40);
  for (const [at, sample] of samples.entries()) file.writeInt16LE(Math.round(sample * 32_767), 44 + 2 * at);
  return file;
}

const sounds = {
  open: perform(0.08, [[0, 0.07, 81, 0.25]]),
  flag: perform(0.15, [
    [0, 0.06, 72, 0.25],
    [0.05, 0.09, 79, 0.25],
  ]),
  won: perform(
    1.1,
    [72, 76, 79, 84].map((pitch, step) => [step * 0.11, 0.3 + step * 0.15, pitch, 0.25]),
  ),
  lost: explosion(),
  music: tune(),
};

mkdirSync(packagePath("static/sound"), { recursive: true });
for (const [name, samples] of Object.entries(sounds))
  writeFileSync(packagePath(`static/sound/${name}.wav`), wav(samples));
